//! Random impartial games for theorems. They shrink towards small codes and few, small heaps.

use cgt_claims::impartial::{Counters, Heaps, Ruleset};
use proptest::{collection::vec, prelude::*};

use super::heaps::sum;

/// An octal game of up to three places, which may also split a heap without taking from it.
pub fn octal_game() -> impl Strategy<Value = Ruleset> {
    (prop_oneof![4 => Just(0), 1 => Just(4)], vec(0..8_u8, 1..=3))
        .prop_map(|(first, rest)| Ruleset::octal(&[vec![first], rest].concat()).unwrap())
}

/// A subtraction game with up to four amounts, none above seven.
pub fn subtraction_game() -> impl Strategy<Value = Ruleset> {
    vec((1..8_u64).prop_map(Counters), 1..=4)
        .prop_map(|amounts| Ruleset::subtraction(amounts).unwrap())
}

/// Any heap game.
pub fn ruleset() -> impl Strategy<Value = Ruleset> {
    let named = proptest::sample::select(vec![Ruleset::NIM, Ruleset::KAYLES, Ruleset::DAWSON]);
    prop_oneof![named, subtraction_game(), octal_game()]
}

/// A sum of up to `count` heaps of one ruleset, each of up to `largest` counters.
pub fn sum_in(ruleset: Ruleset, count: usize, largest: u64) -> impl Strategy<Value = Heaps> {
    vec(1..=largest, 0..=count).prop_map(move |sizes| sum(&ruleset, sizes))
}

/// A sum of up to `count` heaps of any rulesets, each of up to `largest` counters.
pub fn mixed_sum(count: usize, largest: u64) -> impl Strategy<Value = Heaps> {
    vec(
        (ruleset(), 1..=largest).prop_map(|(ruleset, size)| ruleset.heap(Counters(size))),
        0..=count,
    )
    .prop_map(Heaps::from_iter)
}
