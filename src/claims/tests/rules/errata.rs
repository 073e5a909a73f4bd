//! An erratum's correction is right, and the essay's figure is still wrong.

use crate::{harness::erratum, trial::Trial};

fn five_moves() -> Trial {
    Trial::of("pebbles::erratum::it", || erratum(|claim| claim.figure("moves", 5)))
}

#[test]
fn a_stated_figure_that_has_become_right_says_to_retire_the_erratum() {
    let trial = five_moves();
    trial.run("erratum", "stated: {moves: 4}, correct: {moves: 5}").expect_green();
    trial
        .run("erratum", "stated: {moves: 5}, correct: {moves: 5}")
        .expect_red(&["retire the erratum with `corrected: true`"]);
    trial.run("erratum", "stated: {moves: over 4}, correct: {moves: 5}").expect_red(&["retire"]);
}

#[test]
fn a_wrong_correction_expect_red() {
    five_moves()
        .run("erratum", "sentences: [9a], stated: {moves: 4}, correct: {moves: 6}")
        .expect_red(&["pebbles:9 is corrected to moves = 6; computed 5"]);
}

#[test]
fn a_correction_that_is_missing_or_never_computed_expect_red() {
    five_moves()
        .run("erratum", "correct: {heaps: 2}")
        .expect_red(&["has no `moves` under `correct`", "never computes `heaps`"]);
}
