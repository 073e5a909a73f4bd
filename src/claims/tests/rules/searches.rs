//! A search has a snapshot, and its stated figures as well.

use std::fs;

use crate::{
    harness::{row, search},
    trial::Trial,
};

const SNAPSHOT: &str = "snapshots/pebbles/it.snap";
const PENDING: &str = "snapshots/pebbles/it.snap.new";

fn squares() -> Trial {
    Trial::of("pebbles::search::it", || {
        search(|claim| {
            let heaps = 1..=claim.given::<u32>("max_heap");
            claim.figure("heaps", heaps.clone().count());
            claim.figure("pebbles", heaps.clone().sum::<u32>());
            let rows = heaps.map(|heap| row![format!("nim({heap})"), heap * heap]);
            claim.table("Squares", ["heap", "square"], rows);
        });
    })
}

fn entry(max_heap: u32) -> String {
    let stated = "stated: {heaps: 3, pebbles: 6}";
    format!("sentences: [7a], input: stand_in, given: {{max_heap: {max_heap}}}, {stated}")
}

fn accept(trial: &Trial) {
    fs::rename(trial.path(PENDING), trial.path(SNAPSHOT)).unwrap();
}

#[test]
fn a_search_is_red_until_its_snapshot_is_accepted() {
    let trial = squares();
    trial.run("search", &entry(3)).expect_red(&["it.snap is missing"]);
    accept(&trial);
    let body = "\
input: stand-in
given max_heap = 3

computed heaps = 3
computed pebbles = 6

Squares
  heap    square
  nim(1)       1
  nim(2)       4
  nim(3)       9";
    assert_eq!(trial.run("search", &entry(3)).expect_green().output, body);
    assert!(fs::read_to_string(trial.path(SNAPSHOT)).unwrap().contains(body));
}

#[test]
fn accepting_the_snapshot_does_not_hide_a_stale_figure() {
    let trial = squares();
    trial.run_with("search", &entry(3), &[("INSTA_UPDATE", "always")]).expect_red(&["unread"]);
    trial.run("search", &entry(3)).expect_green();
    let heaps = "pebbles:7 states heaps = 3; computed 4";
    let pebbles = "pebbles:7 states pebbles = 6; computed 10";
    trial.run("search", &entry(4)).expect_red(&[
        heaps,
        pebbles,
        "- given max_heap = 3\n  + given max_heap = 4",
    ]);
    accept(&trial);
    trial.run("search", &entry(4)).expect_red(&[heaps, pebbles]);
}

#[test]
fn telling_insta_to_pass_does_not_hide_a_stale_figure() {
    let verdict = squares().run_with("search", &entry(4), &[("INSTA_FORCE_PASS", "1")]);
    verdict.expect_red(&["states heaps = 3", "states pebbles = 6", "is missing"]);
}

#[test]
fn a_search_with_no_bound_expect_red() {
    let trial = Trial::of("pebbles::search::it", || search(|claim| claim.equal(1, 1)));
    trial.run("search", "").expect_red(&["needs its bounds", "it.snap is missing"]);
}

#[test]
fn each_case_has_a_snapshot_of_its_own() {
    let body = || search(|claim| claim.equal(claim.given::<u8>("heap"), 1));
    let trial = Trial::of("pebbles::search::it::case_2", body);
    trial.run("search", "given: {heap: 1}").expect_red(&["snapshots/pebbles/it@case_2.snap"]);
    assert!(trial.path("snapshots/pebbles/it@case_2.snap.new").exists());
}

#[test]
fn telling_insta_to_pass_does_not_hide_a_false_snapshot() {
    let trial = squares();
    let forced = [("CI", "true"), ("INSTA_UPDATE", "auto"), ("INSTA_FORCE_PASS", "1")];
    trial.run("search", &entry(3)).expect_red(&["it.snap is missing"]);
    accept(&trial);
    trial.run_with("search", &entry(3), &forced).expect_green();
    let snapshot = fs::read_to_string(trial.path(SNAPSHOT)).unwrap();
    fs::write(trial.path(SNAPSHOT), snapshot.replace("  9", " 10")).unwrap();
    trial.run_with("search", &entry(3), &forced).expect_red(&["is out of date"]);
}

#[test]
fn cargo_insta_forgives_nothing_when_it_only_checks() {
    let checking = [("INSTA_CARGO_INSTA", "1"), ("INSTA_UPDATE", "no")];
    squares().run_with("search", &entry(3), &checking).expect_red(&["it.snap is missing"]);
}

#[test]
fn cargo_insta_collects_a_difference_that_names_its_claim() {
    let trial = squares();
    let collecting = [("INSTA_CARGO_INSTA", "1"), ("INSTA_FORCE_PASS", "1")];
    let evidence = trial.run_with("search", &entry(3), &collecting).expect_green();
    assert_eq!(evidence.stale_snapshots.len(), 1);
    let pending = fs::read_to_string(trial.path(PENDING)).unwrap();
    assert!(
        pending.contains(r"pebbles::search::it (claims/pebbles.yaml:4)\nIt is so."),
        "{pending}"
    );
}
