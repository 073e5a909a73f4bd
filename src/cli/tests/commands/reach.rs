//! A search's statement apart from its figures, and how far it reaches. The suite is `tests/primes.rs`.

use std::process::Command;

use cgt_commands::claims::prose::Record;
use serde_json::{Value, json};

use crate::{desk::Desk, programs::program, sums::assert_says};

const FILE: &str = "suite/claims/primes.yaml";

const CLAIMS: &str = "format: 3
title: Primes
claims:
  - name: the_quadratic_gives_only_primes
    kind: search
    says: Each value is prime.
    given: {last: 30, constants: [41]}
    stated: {largest: about 1000}
    reach: {last: {holds_at: 39, fails_at: 40}}
    among: the constants tried
  - name: the_small_primes_are_counted
    kind: search
    says: They are few.
    given: {top: 24}
    stated: {primes: 9}
    input: stand_in
";

struct Primes(Desk, &'static str);

impl Primes {
    fn new() -> Self {
        let desk = Desk::empty();
        desk.write(FILE, CLAIMS);
        desk.write("suite/claims/sentences/primes.yaml", Record::default().to_string());
        for (name, body) in [
            (
                "the_quadratic_gives_only_primes",
                "stated\ngiven constants = [41]\ngiven last = 30\n\ncomputed largest = 971",
            ),
            ("the_small_primes_are_counted", "stand-in\ngiven top = 24\n\ncomputed primes = 9"),
        ] {
            let snapshot = format!("---\nsource: primes\n---\ninput: {body}\n");
            desk.write(&format!("suite/snapshots/primes/{name}.snap"), snapshot);
        }
        let primes = Self(desk, "");
        primes.run("commands", "relink --reviewed primes", 0);
        primes
    }

    #[track_caller]
    fn run(&self, name: &str, arguments: &str, code: i32) -> String {
        let output = Command::new(program(name))
            .args(arguments.split_whitespace())
            .current_dir(self.0.path("suite"))
            .env_clear()
            .envs([
                ("CGT_CLAIMS_BINARY", program("primes")),
                ("INSTA_WORKSPACE_ROOT", self.0.path("suite")),
            ])
            .envs([("FAULT", self.1), ("INSTA_UPDATE", "no")])
            .output()
            .unwrap();
        let [result, errors] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert_eq!(output.status.code(), Some(code), "{result}{errors}");
        if code == 2 { errors } else { result }
    }

    #[track_caller]
    fn json(&self, arguments: &str, code: i32) -> Value {
        serde_json::from_str(&self.run("commands", &format!("{arguments} --format json"), code))
            .unwrap()
    }

    /// These keys of what `reach` finds for the one bound that the arguments pick.
    #[track_caller]
    fn reach(&self, arguments: &str, keys: &str) -> Value {
        let found = self.json(&format!("reach {arguments}"), 0)["searches"].clone();
        assert_eq!(found.as_array().unwrap().len(), 1, "{found}");
        keys.split(' ').map(|key| found[0][key].clone()).collect()
    }
}

#[test]
fn the_index_shows_the_reach_the_exact_figure_and_which_searches_only_count() {
    let primes = Primes::new();
    assert_says(
        &primes.run("primes", "", 0),
        &[
            "bounded search; constants = [41] (1 of them); last = 30; also holds at 39; false at 40;",
            "largest = 971, stated as about 1000",
            "bounded count on stand-in input; top = 24",
            "Searches that only count: 1.",
            "Searches known to break there: 1.",
        ],
    );
    let search = &primes.json("report", 0)["claims"][0];
    assert_eq!(search["reach"], json!({"last": {"holds_at": 39, "fails_at": 40}}));
    assert!(search["counterexamples"]["last"].as_str().unwrap().ends_with("found 1681"));
}

#[test]
fn a_reach_that_is_untrue_or_idle_is_red() {
    for (from, to, problem) in [
        ("holds_at: 39", "holds_at: 41", "`holds_at: 41` for last, but there:"),
        ("fails_at: 40", "fails_at: 38", "`fails_at: 38` for last, but there: the statement holds"),
        ("fails_at: 40", "fails_at: many", "cannot read `many`"),
        ("input: stand_in", "input: stand_in\n    reach: {top: {holds_at: 25}}", "it only counts"),
        ("reach: {last:", "reach: {first:", "has `first` under `reach` but not under `given`"),
        ("{holds_at: 39, fails_at: 40}", "{}", "neither `holds_at` nor `fails_at`"),
    ] {
        let primes = Primes::new();
        primes.0.edit(FILE, from, to);
        assert_says(&primes.run("primes", "primes::", 101), &[problem]);
    }
}

#[test]
fn under_nextest_one_test_checks_the_reach() {
    let primes = Primes::new();
    let passes = || {
        let mut test = Command::new(program("primes"));
        test.arg("index::the_run_is_judged").current_dir(primes.0.path("suite")).env_clear();
        test.env("NEXTEST", "1").output().unwrap().status.success()
    };
    assert!(passes());
    primes.0.edit(FILE, "holds_at: 39", "holds_at: 41");
    assert!(!passes());
}

#[test]
fn moved_figures_a_false_statement_and_a_spent_budget_are_different_verdicts() {
    for (last, fault, verdict, words) in [
        (35, "", "figures_moved", "figures moved: claims/primes.yaml:4 states largest"),
        (40, "", "false", "expected no composite value; found 1681"),
        (35, "budget", "out_of_budget", "out of budget: no more divisions"),
    ] {
        let primes = Primes(Primes::new().0, fault);
        primes.0.edit(FILE, "last: 30", &format!("last: {last}"));
        let search = &primes.json("report", 1)["claims"][0];
        assert_eq!([&search["result"], &search["verdict"]], ["fail", verdict]);
        assert_says(&primes.run("primes", "", 101), &[words]);
    }
}

#[test]
fn advice_is_given_once_however_many_claims_need_it() {
    let primes = Primes::new();
    primes.0.edit(FILE, "last: 30", "last: 35");
    primes.0.edit(FILE, "top: 24", "top: 30");
    let index = primes.run("primes", "primes::", 101);
    assert_says(&index, &["- given top = 24 + given top = 30", "Of the others, figures moved: 2."]);
    assert_eq!(index.matches("cargo claims review").count(), 1, "{index}");
}

#[test]
fn input_is_pinned_down_only_by_a_claim_that_names_its_family_and_holds() {
    let primes = Primes::new();
    let pin = "stand_in\n    pinned_by: primes::search::the_quadratic_gives_only_primes";
    primes.0.edit(FILE, "stand_in", pin);
    primes.run("commands", "relink --reviewed primes", 0);
    let pinned = "on input pinned down among the constants tried";
    assert_says(&primes.run("primes", "primes::", 0), &[pinned]);
    primes.0.edit(FILE, "last: 30", "last: 40");
    assert_says(&primes.run("primes", "primes::", 101), &["bounded count on stand-in input"]);
    primes.0.edit(FILE, "    among: the constants tried\n", "");
    assert_says(&primes.run("primes", "counted", 101), &["which is no claim with `among`"]);
}

#[test]
fn reach_finds_the_first_false_value_and_writes_nothing() {
    let primes = Primes::new();
    let before = primes.0.contents();
    let keys = "bound holds_to fails_at figures_move ended";
    assert_eq!(primes.reach("quadratic", keys), json!(["last", 39, 40, true, "false"]));
    assert_eq!(primes.reach("quadratic --to 33", keys), json!(["last", 33, null, true, "holds"]));
    assert_eq!(primes.reach("counted --to 28", "figures_move count"), json!([false, true]));
    assert_eq!(primes.reach("counted --to 29", "figures_move count"), json!([true, true]));
    assert_says(
        &primes.run("commands", "reach", 0),
        &["last = 30: holds to 39; figures move; FALSE at 40", "found 1681", "1 of 2 searches"],
    );
    assert_eq!(primes.0.contents(), before);
}

#[test]
fn a_bound_that_is_no_number_is_tried_at_the_values_named() {
    let found = Primes::new()
        .reach("--bound constants --at [41,41] --at [41,17] --at 3", "holds_to fails_at");
    assert_eq!(found, json!([["41", "41"], ["41", "17"]]));
    assert_says(&Primes::new().run("commands", "reach --bound last --at 35", 0), &["holds at 35"]);
}

#[test]
fn a_step_that_meets_a_limit_decides_nothing() {
    for (fault, options, cause) in [
        ("budget", "", "no more divisions"),
        ("slow", "--seconds 5", "out of time"),
        ("greedy", "--memory 100", "out of memory, at 100 MiB"),
    ] {
        let primes = Primes(Primes::new().0, fault);
        let found =
            primes.reach(&format!("quadratic {options}"), "holds_to fails_at ended undecided");
        assert_eq!(found, json!([31, null, "out_of_budget", format!("at 32: {cause}")]));
    }
}

#[test]
fn reach_says_why_it_has_nothing_to_try() {
    let primes = Primes::new();
    for (arguments, cause) in [
        ("cubic", "no search has `cubic`"),
        ("--bound first", "they have constants, last, top"),
        ("--bound constants", "--at VALUE"),
        ("--to 20", "room to rise"),
    ] {
        assert_says(&primes.run("commands", &format!("reach {arguments}"), 2), &[cause]);
    }
}
