//! A theorem is tried on enough cases that meet its hypothesis.

use crate::{
    harness::{give_up, theorem, theorem_in_steps},
    trial::Trial,
};

const IT: &str = "pebbles::theorem::it";
const PROOF: &str = "proof: By copying.";

#[test]
fn a_false_theorem_is_red_with_a_shrunk_counterexample_even_if_no_cases_are_asked_for() {
    let trial = Trial::of(IT, || theorem(0..1000, |claim, n| claim.holds(n < 700, "it is small")));
    let smallest = ["it is small\n  The smallest counterexample found is 700"];
    trial.run("theorem", PROOF).expect_red(&smallest);
    trial.run_with("theorem", PROOF, &[("PROPTEST_CASES", "0")]).expect_red(&smallest);
}

#[test]
fn a_panic_in_a_case_is_a_counterexample() {
    let trial = Trial::of(IT, || theorem(0..99_usize, |claim, n| claim.equal([0; 50][n], 0)));
    trial.run("theorem", PROOF).expect_red(&["counterexample found is 50"]);
}

#[test]
fn the_sample_is_the_same_every_time_and_can_be_enlarged() {
    let trial = Trial::of(IT, || {
        theorem(0..u64::MAX, |claim, n| {
            claim.suppose(n % 2 == 0);
            claim.equal(n / 2 * 2, n);
            claim.line(n);
        });
    });
    let first = trial.run("theorem", PROOF).expect_green();
    assert_eq!(first.cases, 256);
    assert_eq!(trial.run("theorem", PROOF).expect_green(), first);
    let more = trial.run_with("theorem", PROOF, &[("PROPTEST_CASES", "300")]).expect_green();
    assert_eq!(more.cases, 300);
}

#[test]
fn too_few_distinct_cases_are_red() {
    let trial = Trial::of(IT, || theorem(0..3, |claim, n| claim.equal(n ^ n, 0)));
    trial.run("theorem", PROOF).expect_red(&["too few cases: 3 distinct"]);
}

#[test]
fn cases_that_miss_the_hypothesis_are_red() {
    let trial = Trial::of(IT, || {
        theorem(0..100_000, |claim, n| {
            claim.equal(n + 1, 1 + n);
            claim.suppose(n % 100 == 0);
        });
    });
    trial.run("theorem", PROOF).expect_red(&["too few cases meet the hypothesis"]);
}

#[test]
fn cases_that_reach_no_check_are_red() {
    let trial = Trial::of(IT, || {
        theorem(0..1000, |claim, n| {
            if n > 1000 {
                claim.holds(false, "anything at all");
            }
        });
    });
    trial.run("theorem", PROOF).expect_red(&["too few cases meet the hypothesis"]);
}

#[test]
fn a_certificate_marks_a_theorem_certified_and_can_fail() {
    let trial = Trial::of(IT, || {
        theorem_in_steps(|claim| {
            claim.certificate("one period", |claim| claim.figure("period", 2));
            claim.for_all(0..1000, |claim, n| claim.equal((n + 2) % 2, n % 2));
        });
    });
    let run = |period| trial.run("theorem", &format!("{PROOF}, stated: {{period: {period}}}"));
    assert_eq!(run(2).expect_green().certificates, ["one period"]);
    run(3).expect_red(&["states period = 3; computed 2"]);
}

#[test]
fn an_empty_certificate_expect_red() {
    let trial = Trial::of(IT, || theorem_in_steps(|claim| claim.certificate("trust", |_| ())));
    trial.run("theorem", PROOF).expect_red(&["the certificate checks nothing"]);
}

#[test]
fn a_theorem_with_no_sample_expect_red() {
    let trial = Trial::of(IT, || theorem_in_steps(|claim| claim.equal(1, 1)));
    trial.run("theorem", PROOF).expect_red(&["samples no cases"]);
}

#[test]
fn a_hard_case_that_the_sample_seldom_reaches_is_red() {
    let trial = Trial::of(IT, || {
        theorem_in_steps(|claim| {
            let step: u32 = claim.given("step");
            claim.for_all(0..48_u32, |claim, n| {
                claim.hard_case("it is round", n % step == 0);
                claim.hard_case("it is dropped", n == 1 || step == 6);
                claim.suppose(n != 1);
                claim.equal(n + 1 - 1, n);
            });
        });
    });
    let evidence = trial.run("theorem", &format!("{PROOF}, given: {{step: 6}}")).expect_green();
    assert_eq!(evidence.hard_cases["it is round"], 8);
    let problems = ["where it is dropped: 0 distinct", "where it is round: 7 distinct"];
    trial.run("theorem", &format!("{PROOF}, given: {{step: 7}}")).expect_red(&problems);
}

#[test]
fn a_case_that_spends_its_budget_is_no_counterexample_and_no_pass() {
    let trial = Trial::of(IT, || {
        theorem(
            0..1000,
            |claim, n| if n < 900 { claim.equal(n + 1 - 1, n) } else { give_up("too large") },
        );
    });
    assert_eq!(trial.run("theorem", PROOF).expect_red(&["too large"]).limits, ["too large"]);
}
