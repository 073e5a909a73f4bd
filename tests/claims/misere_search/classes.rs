//! Classes of positions, found by search or read from a quotient.

use cgt_claims::{
    Play,
    impartial::{Counters, Heaps, Ruleset},
};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*};

use crate::vocabulary::heaps::{signatures, sum, sums_up_to};

/// Every sum of at most `count` heaps, none above `largest`, the fewest heaps first.
pub fn universe(game: &Ruleset, count: usize, largest: Counters) -> Vec<Heaps> {
    sums_up_to(&game.heaps_to(largest).collect_vec(), count)
}

/// The misère classes into which `tests` sort `positions`, as places in that list.
pub fn classes(positions: &[Heaps], tests: &[Heaps]) -> Vec<Vec<usize>> {
    signatures(positions, tests, Play::Misere).classes()
}

/// Each position that is not the first of its class, paired with the one that is.
pub fn substitutions(classes: &[Vec<usize>]) -> Vec<(usize, usize)> {
    classes.iter().flat_map(|class| class[1..].iter().map(|&other| (other, class[0]))).collect()
}

/// A sum of any number of heaps, none above `largest`, that stays within `counters` in all.
/// It is the counters, more than the heaps, that make a sum slow to search.
pub fn long_sum(
    game: &Ruleset,
    largest: Counters,
    counters: u64,
) -> impl Strategy<Value = Heaps> + use<> {
    let game = game.clone();
    vec(1..=largest.0, 0..=16).prop_map(move |sizes| {
        let fitting = sizes.into_iter().scan(counters, |left, size| {
            let fits = size <= *left;
            *left -= if fits { size } else { 0 };
            Some(fits.then_some(size))
        });
        sum(&game, fitting.flatten())
    })
}
