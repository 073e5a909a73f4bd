//! The games that the essay names, and the families from which its unnamed ones may come.

use cgt_claims::impartial::{Counters, Ruleset};
use itertools::Itertools;

use crate::harness::Claim;

/// The claim's `games`, apart from Nim.
pub fn other_games(claim: &Claim) -> Vec<Ruleset> {
    claim.given_list("games").into_iter().filter(|game| *game != Ruleset::NIM).collect()
}

/// Every set of amounts up to `largest`, the shortest sets first.
pub fn sets_of_amounts(largest: u64) -> impl Iterator<Item = Vec<Counters>> {
    (1..=largest).map(Counters).powerset().skip(1)
}

pub fn taking(amounts: Vec<Counters>) -> Ruleset {
    Ruleset::subtraction(amounts).expect("the amounts are positive")
}

/// Every octal game with a move whose code has at most this many places, all after the point.
pub fn octal_games(places: usize) -> impl Iterator<Item = Ruleset> {
    let codes = (0..places).map(|_| 0..8).multi_cartesian_product().skip(1);
    codes.map(|code| Ruleset::octal(&[vec![0], code].concat()).expect("the digits are octal"))
}

/// What the unnamed subtraction game may be, and what the unnamed octal game may be.
pub fn candidates(claim: &Claim) -> [Vec<Ruleset>; 2] {
    let subtraction_games = sets_of_amounts(claim.given("largest_amount")).map(taking);
    [subtraction_games.collect(), octal_games(claim.given("code_places")).collect()]
}
