//! A test against its entry: the rules that hold for every kind.

use cgt_harness::{
    index::{Evidence, Grid, Plot},
    prose::{Essay, Record},
};

use crate::{
    harness::{erratum, witness},
    trial::Trial,
};

const IT: &str = "pebbles::witness::it";

fn doubling() -> Trial {
    Trial::of(IT, || witness(|claim| claim.figure("twice", 2 * claim.given::<u32>("heap"))))
}

#[test]
fn a_wrong_figure_names_the_essay_the_line_and_both_values() {
    let trial = doubling();
    let entry =
        |twice| format!("sentences: [77b], given: {{heap: 639}}, stated: {{twice: {twice}}}");
    trial.run("witness", &entry("1278")).expect_green();
    trial.run("witness", &entry("about 1300")).expect_green();
    trial
        .run("witness", &entry("1279"))
        .expect_red(&["pebbles:77 states twice = 1279; computed 1278"]);
}

#[test]
fn a_wrong_figure_is_placed_where_its_sentences_now_stand() {
    let trial = doubling();
    let essay = Essay::parse("Two heaps.\n\nThere are 7 ways.\n\nAgain, seven.");
    let record = Record::first(&essay).to_string().replace("a, line", "0a, line");
    std::fs::write(trial.path("claims/sentences/pebbles.yaml"), record).unwrap();
    trial
        .run("witness", "sentences: [10a, 30a, 50a], given: {heap: 3}, stated: {twice: 7}")
        .expect_red(&[
            "pebbles:3 states twice = 7; computed 6 (also pebbles:5)",
            "unread, since its sentences or their ties have changed",
        ]);
}

#[test]
fn an_entry_that_is_never_used_expect_red() {
    doubling()
        .run("witness", "given: {heap: 1, width: 3}, stated: {twice: 2, thrice: 3}")
        .expect_red(&["claims/pebbles.yaml:4: it never reads `width`", "never computes `thrice`"]);
}

#[test]
fn a_figure_cannot_be_excused_by_deleting_it() {
    doubling()
        .run("witness", "given: {heap: 1}")
        .expect_red(&["does not state `twice`; computed 2"]);
}

#[test]
fn a_bound_that_is_missing_or_unreadable_expect_red() {
    let trial = doubling();
    trial.run("witness", "").expect_red(&["`heap` under `given`: it is missing"]);
    trial.run("witness", "given: {heap: many}").expect_red(&["cannot read `many`"]);
    trial.run("witness", "given: {heap: [1, 2]}").expect_red(&["found the list [1, 2]"]);
}

#[test]
fn lists_are_read_as_written_and_compared_in_order() {
    let echo = || witness(|claim| claim.figures("codes", claim.given_list::<String>("codes")));
    let trial = Trial::of(IT, echo);
    let evidence =
        trial.run("witness", "given: {codes: 0.10}, stated: {codes: 0.10}").expect_green();
    assert_eq!(evidence.computed[0].1.to_string(), "[0.10]");
    let verdict = trial.run("witness", "given: {codes: [1, 2]}, stated: {codes: [2, 1]}");
    verdict.expect_red(&["states codes = [2, 1]; computed [1, 2]"]);
}

#[test]
fn every_failed_check_is_listed_with_its_place() {
    let trial = Trial::of(IT, || {
        witness(|claim| {
            claim.equal(1 + 1, 3);
            claim.equal(1 + 1, 2);
            claim.holds(false, "pigs fly");
            claim.differ('P', 'P');
            claim.differ('P', 'N');
            panic!("out of pebbles");
        });
    });
    let problems = ["expected 3; computed 2", "entries.rs:", "both are 'P'", "out of pebbles"];
    trial.run("witness", "").expect_red(&problems);
}

#[test]
fn a_test_that_checks_nothing_expect_red() {
    let trial = Trial::of(IT, || witness(|claim| claim.line("looks fine")));
    trial.run("witness", "").expect_red(&["checks nothing"]);
}

#[test]
fn a_test_with_no_claim_expect_red() {
    let trial = Trial::of("pebbles::witness::other", || witness(|claim| claim.equal(1, 1)));
    trial.run("witness", "").expect_red(&["pebbles::witness::other has no claim"]);
}

#[test]
fn a_kind_that_disagrees_with_the_file_expect_red() {
    doubling()
        .run("search", "")
        .expect_red(&["is a witness, but claims/pebbles.yaml:4 has `kind: search`"]);
}

#[test]
fn a_kind_that_disagrees_with_the_call_expect_red() {
    let trial = Trial::of(IT, || erratum(|claim| claim.equal(1, 1)));
    trial.run("witness", "").expect_red(&["calls `erratum`; call `witness`"]);
}

#[test]
fn a_repeated_name_expect_red() {
    let twice = "}\n  - {name: it, kind: search, says: Again.";
    doubling()
        .run("witness", twice)
        .expect_red(&["pebbles.yaml:5: `it` is the name of an earlier claim"]);
}

#[test]
fn a_second_call_of_the_harness_expect_red() {
    let trial = Trial::of(IT, || (0..2).for_each(|_| witness(|claim| claim.equal(1, 1))));
    trial.run("witness", "").expect_red(&["calls the harness twice"]);
}

#[test]
fn a_case_may_leave_entries_to_the_other_cases() {
    let trial = Trial::of("pebbles::witness::it::case_1", || witness(|claim| claim.figure("a", 1)));
    trial.run("witness", "stated: {a: 1, b: 2}").expect_green();
    trial.run("witness", "stated: {a: 2, b: 2}").expect_red(&["states a = 2; computed 1"]);
}

#[test]
fn a_chart_that_cannot_be_drawn_expect_red() {
    let trial = Trial::of(IT, || {
        witness(|claim| {
            claim.chart(Plot::lines("Cost", "x", "y").log_scale().point("zero", 1, 0));
            claim.chart(Plot::lines("Cost", "x", "y").point("zero", 1, 0));
            claim.chart(Grid::new("Sums", "none"));
        });
    });
    trial.run("witness", "").expect_red(&["off its axes", "the chart is empty"]);
}

#[test]
fn a_flood_of_problems_is_cut_short_and_hides_no_figure() {
    let trial = Trial::of(IT, || {
        witness(|claim| {
            (0..claim.given("count")).for_each(|n: u32| claim.holds(false, n));
            claim.figure("last", 1);
        });
    });
    let mut problems = vec!["does not hold"; 60];
    problems.push("states last = 2");
    trial.run("witness", "given: {count: 60}, stated: {last: 2}").expect_red(&problems);
    problems.insert(60, "and 40 more");
    trial.run("witness", "given: {count: 100}, stated: {last: 2}").expect_red(&problems);
}

#[test]
fn the_evidence_of_a_claims_cases_adds_up() {
    let case = r#"{"checks": 3, "cases": 5, "hard_cases": {"wild": 7}}"#;
    let mut together = Evidence::default();
    (0..2).for_each(|_| together.add(None, serde_json::from_str(case).unwrap()));
    assert_eq!([together.checks, together.cases, together.hard_cases["wild"]], [6, 10, 14]);
}

/// Under nextest, or beside a filter, no other test would say so.
#[test]
fn a_claim_whose_record_is_lost_is_not_checked() {
    let trial = doubling();
    std::fs::remove_file(trial.path("claims/sentences/pebbles.yaml")).unwrap();
    trial
        .run("witness", "given: {heap: 1}, stated: {twice: 2}")
        .expect_red(&["is missing; restore"]);
}
