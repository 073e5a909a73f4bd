//! Where the essay is wrong. None of it disturbs the comparison between the two kinds of play.

use std::num::NonZero;

use cgt_claims::{
    Outcome::P,
    impartial::{Cost, Counters, Heaps, Ruleset},
};
use itertools::Itertools;

use super::costs::{costs, dearest, mean, reachable};
use crate::{
    harness::erratum,
    vocabulary::{
        heaps::{sum, sums_of},
        periods::Periodic,
    },
};

/// The values 0 to 3 are all there is up to heap twelve, but not for ever. Nine values occur among
/// the heaps, and their nim-sums make sixteen kinds of position.
#[test]
fn dawsons_values_pass_three_at_heap_thirteen() {
    erratum(|claim| {
        claim.normal("dawson(13) + nim(4)", P);
        let values = Periodic::proved(&claim.given("game"), claim.given("certificate_heaps"))
            .unwrap_or_else(|| claim.refuse("certificate_heaps", "too few to prove a period"));
        let occurring = values.occurring();
        let largest = *occurring.last().unwrap();
        let first_worth = |least| (0..).find(|&heap| values.of(heap).0 >= least).unwrap();
        claim.figure("values", occurring.len());
        claim.figure("largest", largest);
        claim.figure("first_heap_above_three", first_worth(largest.0.min(4)));
        claim.figure("first_heap_of_largest_value", first_worth(largest.0));
        let nim_sums = occurring.iter().powerset().map(|some| some.iter().fold(0, |x, y| x ^ y.0));
        claim.figure("kinds_of_position", nim_sums.unique().count());
    });
}

/// In the code 0.137 only the third digit allows two heaps to be left. A single counter can be
/// taken only when it stands alone.
#[test]
fn only_taking_three_counters_splits_a_dawson_heap() {
    erratum(|claim| {
        let game: Ruleset = claim.given("game");
        let taken_by_splits = game.heaps_to(claim.given("max_heap")).flat_map(|heap| {
            let splits = game.moves(heap.size).filter(|pieces| pieces.sizes().count() == 2);
            splits.map(move |pieces| heap.size.0 - pieces.smaller.0 - pieces.larger.0)
        });
        claim.figures("taken_by_a_split", taken_by_splits.unique());
    });
}

/// The growth slows as it goes. Three more heaps multiply the mean cost by far more than ten at
/// first, and by about ten only at the far end of the essay's range.
#[test]
fn the_mean_cost_grows_by_a_falling_factor() {
    erratum(|claim| {
        let (game, largest) = (claim.given("game"), claim.given("max_heap"));
        let means = (1..=claim.given("heaps")).map(|k| mean(&costs(&game, k, largest)));
        let factors = means.tuple_windows().map(|(from, _, _, to)| to / from).collect_vec();
        claim.holds(factors.is_sorted_by(|a, b| a > b), "each factor is below the last");
        claim.figures("factors", factors.iter().map(|factor| format!("{factor:.1}")));
    });
}

/// Weigh a heap as its counters plus three. No move adds weight and no heap weighs less than four,
/// so k heaps of up to nine counters never become more than 3k heaps. There are only C(3k + 9, 9)
/// such positions: a polynomial in k whose degree is nine, whatever k may be.
#[test]
fn the_heap_limit_bounds_the_degree_of_the_growth() {
    erratum(|claim| {
        let (game, largest): (Ruleset, Counters) = (claim.given("game"), claim.given("max_heap"));
        let weight = |position: &Heaps| position.sizes().map(|size| size.0 + 3).sum::<u64>();
        for heap in game.heaps_to(largest).map(Heaps::from) {
            let no_heavier = heap.options().all(|option| weight(&option) <= weight(&heap));
            claim.holds(no_heavier, format!("no move in {heap} adds weight"));
        }
        let pieces = weight(&sum(&game, [largest.0])) / weight(&sum(&game, [1]));
        claim.figure("most_pieces_of_a_heap", pieces);
        for k in 1..=claim.given::<u64>("heaps") {
            let reached = reachable(sums_of(&game.heaps_to(largest).collect_vec(), k as usize));
            let longest = reached.iter().map(|position| position.heaps().len() as u64).max();
            claim.equal(longest, Some(pieces * k));
            let binomial = (1..=largest.0).fold(1, |ways, i| ways * (pieces * k + i) / i);
            claim.holds(reached.len() as u64 <= binomial, "the count is within the polynomial");
        }
    });
}

/// Search every sum, and dearer ones turn up than the essay names. Its own seem to come from a
/// sample: they are the dearest of a couple of hundred sums, evenly spaced in dictionary order.
#[test]
fn dearer_sums_of_four_and_of_eight_heaps_exist() {
    erratum(|claim| {
        let (game, largest) = (claim.given("game"), claim.given("max_heap"));
        let [four, eight] = [4, 8].map(|count| costs(&game, count, largest));
        claim.figure("dearest_of_four", dearest(&four).0);
        claim.figure("dearest_of_eight", dearest(&eight).0);
        claim.figures("their_costs", [dearest(&four).1, dearest(&eight).1]);

        let sampled = [four, eight].map(|Cost { each, .. }| {
            let step = each.len().div_ceil(claim.given::<NonZero<usize>>("sample").get()).max(1);
            each.into_iter().step_by(step).max_by_key(|&(_, cost)| cost).unwrap_or_default()
        });
        claim.figures("dearest_in_the_sample", sampled.iter().map(|(sum, _)| sum));
        claim.figures("costs_in_the_sample", sampled.iter().map(|(_, cost)| cost));
    });
}
