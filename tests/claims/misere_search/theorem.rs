//! What holds for sums of every length, or for heaps of every size.

use cgt_claims::{
    Nimber, Outcome, Play,
    impartial::{Counters, Heaps, Ruleset},
};

use super::classes::long_sum;
use crate::{
    harness::theorem_in_steps,
    vocabulary::heaps::{Searcher, by_mex},
};

/// One Grundy value for each heap size is worked out before any sum is seen. However many heaps a
/// sum then has, the mover loses it exactly when their values cancel, and nothing is searched.
#[test]
fn one_table_of_grundy_values_decides_every_normal_sum() {
    theorem_in_steps(|claim| {
        let (game, largest): (Ruleset, Counters) = (claim.given("game"), claim.given("max_heap"));
        let values = by_mex(&game, largest.0 as usize);
        let mut normal = Searcher::new(Play::Normal);
        claim.for_all(long_sum(&game, largest, claim.given("sample_counters")), |claim, sum| {
            let total: Nimber = sum.sizes().map(|size| values[size.0 as usize]).sum();
            claim.equal(normal.outcome(&sum) == Outcome::P, total == Nimber::ZERO);
        });
    });
}

/// The values of Dawson's chess repeat every thirty-four heaps, for ever. No shorter distance will
/// do, and heap 51 is the last exception.
#[test]
fn dawsons_values_have_period_thirty_four() {
    theorem_in_steps(|claim| {
        let values = claim.certified_values(&claim.given("game"), claim.given("certificate_heaps"));
        claim.figure("period", values.period);
        claim.equal(values.start, 52);
        let plain = by_mex(&claim.given("game"), claim.given("sample_heaps"));
        claim.for_all(0..plain.len(), |claim, heap| claim.equal(values.of(heap), plain[heap]));
    });
}

/// Once the period is proved, every value that will ever occur has been seen by the end of its
/// first round. The largest is nine.
#[test]
fn no_dawson_heap_is_worth_more_than_nine() {
    theorem_in_steps(|claim| {
        let values = claim.certified_values(&claim.given("game"), claim.given("certificate_heaps"));
        let largest = values.occurring().into_iter().max().unwrap();
        claim.figure("largest", largest);
        let plain = by_mex(&claim.given("game"), claim.given("sample_heaps"));
        claim.for_all(0..plain.len(), |claim, heap| {
            claim.holds(plain[heap] <= largest, "the heap's value is within the bound");
        });
    });
}

/// With a quotient in hand, misère play looks like normal play: multiply the heaps' classes, one
/// look-up for each plus sign, and ask whether the product is a losing class.
#[test]
fn multiplying_the_heaps_classes_decides_a_misere_sum() {
    theorem_in_steps(|claim| {
        let (game, largest) = (claim.given("game"), claim.given("max_heap"));
        let quotient = claim.certified_quotient(&game, largest);
        let mut misere = Searcher::new(Play::Misere);
        claim.for_all(long_sum(&game, largest, claim.given("sample_counters")), |claim, sum| {
            claim.suppose(sum != Heaps::default());
            let classes = sum.sizes().map(|size| quotient.value(size).unwrap());
            let product = classes.reduce(|x, y| quotient.product(x, y)).unwrap();
            claim.equal(misere.outcome(&sum) == Outcome::P, quotient.is_losing(product));
        });
    });
}
