//! Particular sequences and positions.

use cgt_claims::{
    Ending,
    Outcome::{N, P},
    impartial::{Counters, Ruleset, bouton},
};
use rstest::rstest;

use super::sweep::Sweep;
use crate::{
    harness::witness,
    vocabulary::heaps::{by_mex, grundy, heaps},
};

/// The first values of five games, by the mex rule. Each is confirmed by play: a heap beside the Nim
/// heap of its value is lost.
#[rstest]
#[case::nim("nim", "nim")]
#[case::one_to_three("one_to_three", "sub{1,2,3}")]
#[case::one_or_two("one_or_two", "sub{1,2}")]
#[case::kayles("kayles", "kayles")]
#[case::dawson("dawson", "dawson")]
fn the_mex_rule_gives_the_quoted_sequences(#[case] key: &str, #[case] game: Ruleset) {
    witness(|claim| {
        let values = by_mex(&game, claim.given("max_heap"));
        claim.figures(key, &values);
        for (size, value) in values.iter().enumerate() {
            claim.normal(&format!("{game}({size}) + nim({value})"), P);
        }
    });
}

/// Kayles and the game of taking one, two or three leave Nim at the same three heaps, and still the
/// rule with sizes does better on Kayles.
#[test]
fn equal_departures_can_give_unequal_accuracies() {
    witness(|claim| {
        let [kayles, one_to_three] =
            ["kayles", "sub{1,2,3}"].map(|game| Sweep::new(game.parse().unwrap(), 3, Counters(6)));
        claim.equal([kayles.departure(), one_to_three.departure()], [3, 3]);
        claim.equal([kayles.by_sizes().right(), one_to_three.by_sizes().right()], [78, 73]);
    });
}

/// Bouton also solved misère Nim, and there the swap fails. Given Grundy values, his misère rule
/// calls each of these positions a win, and each is lost.
#[rstest]
#[case::kayles("kayles(1)", "kayles(5)")]
#[case::dawson("dawson(1)", "dawson(9)")]
fn grundy_values_do_not_carry_the_misere_rule_to_other_games(#[case] a: &str, #[case] b: &str) {
    witness(|claim| {
        claim.equal(bouton([a, b].map(|heap| grundy(&heaps(heap))), Ending::Misere), N);
        claim.misere(&format!("{a} + {b}"), P);
    });
}
