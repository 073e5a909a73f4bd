//! Particular sequences and positions.

use std::iter::zip;

use cgt_claims::{
    Ending,
    Outcome::{self, N, P},
    impartial::{Counters, Ruleset, bouton},
};
use itertools::{Itertools, izip};
use rstest::rstest;

use super::{
    sweep::{Sweep, sizes},
    wythoff,
};
use crate::{
    harness::witness,
    vocabulary::{
        Plays,
        heaps::{by_mex, grundy, heaps},
    },
};

/// The first values of five games, by the mex rule. Each is confirmed by play: a heap beside the Nim
/// heap of its value is lost.
#[test]
fn the_mex_rule_gives_the_quoted_sequences() {
    witness(|claim| {
        let games = claim.given_list::<Ruleset>("games");
        let sequences =
            games.iter().map(|game| by_mex(game, claim.given("max_heap"))).collect_vec();
        let keys = ["nim", "one_to_three", "one_or_two", "kayles", "dawson"];
        for (key, game, values) in izip!(keys, &games, &sequences) {
            claim.figures(key, values);
            for (size, value) in values.iter().enumerate() {
                claim.normal(&format!("{game}({size}) + nim({value})"), P);
            }
        }
        let alike = zip(&sequences[0], &sequences[1]).take_while(|(nim, other)| nim == other);
        claim.figure("terms_as_in_nim", alike.count());
    });
}

/// Kayles and the game of taking one, two or three leave Nim at the same three heaps, and still the
/// rule with sizes does better on Kayles.
#[test]
fn equal_departures_can_give_unequal_accuracies() {
    witness(|claim| {
        let [kayles, one_to_three] =
            ["kayles", "sub{1,2,3}"].map(|game| Sweep::new(game.parse().unwrap(), 3, Counters(6)));
        claim.equal(kayles.departure(), one_to_three.departure());
        let is_better = kayles.by_sizes().right() > one_to_three.by_sizes().right();
        claim.holds(is_better, "the rule does better on Kayles");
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

/// A move in Wythoff's game may take from both heaps, so they are not independent parts. On these
/// two boards it and Nim have opposite winners, and each rule is right about its own game only.
#[rstest]
#[case::equal_heaps((1, 1), P, N)]
#[case::one_and_two((1, 2), N, P)]
fn the_rules_of_bouton_and_wythoff_each_fail_on_the_others_game(
    #[case] board: wythoff::Board,
    #[case] in_nim: Outcome,
    #[case] in_wythoff: Outcome,
) {
    witness(|claim| {
        let nim = format!("nim({},{})", board.0, board.1);
        claim.normal(&nim, in_nim);
        claim.equal(bouton(sizes(&heaps(&nim)), Ending::Normal), in_nim);
        claim.equal([wythoff::played_to(2)[&board], wythoff::rule(board)], [in_wythoff; 2]);
    });
}
