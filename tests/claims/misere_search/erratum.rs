//! Where the essay is wrong. None of it disturbs the comparison between the two kinds of play.

use std::num::NonZero;

use cgt_claims::{
    Budget,
    Outcome::P,
    Play,
    impartial::{Cost, Counters, Heaps, MisereForms, Ruleset},
};
use itertools::Itertools;

use super::{
    classes::universe,
    costs::{costs, dearest, mean},
    memo::{Memo, Order},
};
use crate::{
    harness::erratum,
    vocabulary::{
        InBudget, Plays,
        heaps::{Searcher, heaps, sums_of},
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
/// taken only when it stands alone. A heap with two counters to spare shows every kind of split.
#[test]
fn only_taking_three_counters_splits_a_dawson_heap() {
    erratum(|claim| {
        let game: Ruleset = claim.given("game");
        let longest = game.longest_take().unwrap_or_else(|| claim.refuse("game", "not octal"));
        let heap = Counters(longest.0 + 2);
        let splits = game.moves(heap).filter(|pieces| pieces.sizes().count() == 2);
        let taken = splits.map(|pieces| heap.0 - pieces.smaller.0 - pieces.larger.0);
        claim.figures("taken_by_a_split", taken.unique());
    });
}

/// The growth slows as it goes. Three more heaps multiply the mean cost by far more than ten at
/// first, and by about ten only at the far end of the essay's range. No order of moves brings the
/// first factor near ten.
#[test]
fn the_mean_cost_grows_by_a_falling_factor_over_short_dawson_sums() {
    erratum(|claim| {
        let (game, largest) = (claim.given("game"), claim.given("max_heap"));
        let means = (1..=claim.given("heaps")).map(|k| mean(&costs(&game, k, largest)));
        let (means, step): (Vec<_>, usize) = (means.collect(), claim.given("step"));
        let factors = means.windows(step + 1).map(|run| run[step] / run[0]).collect_vec();
        claim.holds(factors.is_sorted_by(|a, b| a > b), "each factor is below the last");
        claim.figures("factors", factors.iter().map(|factor| format!("{factor:.1}")));

        let sums = [1, 1 + step].map(|count| sums_of(&game.heaps_to(largest).collect_vec(), count));
        let factors = Order::all().map(|order| {
            let mut memo = Memo::new(&game, 1 + step, largest, order);
            let [short, long] = sums.each_ref().map(|sums| {
                sums.iter().map(|sum| memo.cost_of([sum])).sum::<usize>() as f64 / sums.len() as f64
            });
            long / short
        });
        claim.figure("least_first_factor", format!("{:.1}", factors.fold(f64::MAX, f64::min)));
    });
}

/// The misère canonical form of a position is worked out from its own moves, with no family of sums
/// in view, and can stand for it in any sum of heaps. It tells one heap of three from three of them,
/// and the forms of a sum's heaps settle who wins. What it does not promise is a quick way to add.
#[test]
fn the_misere_canonical_form_of_each_part_alone_determines_a_sum_of_heaps() {
    erratum(|claim| {
        let form_alone = |position: &Heaps| {
            let mut forms = MisereForms::new(&Budget::default());
            let form = forms.of(position).in_budget();
            forms.size(form)
        };
        let pair = claim.given_list::<Heaps>("split_pair");
        let sizes = pair.iter().map(form_alone).collect_vec();
        claim.holds(sizes.iter().all_unique(), "the forms of the pair differ in size");

        let (game, largest) = (claim.given("game"), claim.given("max_heap"));
        let (mut forms, mut misere) =
            (MisereForms::new(&Budget::default()), Searcher::new(Play::Misere));
        for sum in universe(&game, claim.given("heaps"), largest) {
            let total =
                sum.heaps().iter().fold(forms.of(&heaps("0")).in_budget(), |total, heap| {
                    let part = forms.of(&heap.clone().into()).in_budget();
                    forms.sum(total, part).in_budget()
                });
            claim.equal(forms.outcome(total), misere.outcome(&sum));
        }
    });
}

/// Search every sum, and dearer ones turn up than the essay names. Its own seem to come from a
/// sample: they are the dearest of a couple of hundred sums, evenly spaced in dictionary order.
/// Its sum of eight is outdone whatever the order of moves.
#[test]
fn dearer_sums_of_four_and_of_eight_heaps_exist() {
    erratum(|claim| {
        let (game, largest) = (claim.given("game"), claim.given("max_heap"));
        let [four, eight] = [4, 8].map(|count| costs(&game, count, largest));
        claim.figure("dearest_of_four", dearest(&four).0);
        claim.figure("dearest_of_eight", dearest(&eight).0);
        claim.figures("their_costs", [dearest(&four).1, dearest(&eight).1]);

        let rivals = [heaps("dawson(5,5,6,7,7,9,9,9)"), dearest(&eight).0];
        for order in Order::all() {
            let mut memo = Memo::new(&game, rivals[1].heaps().len(), largest, order);
            let [named, ours] = rivals.each_ref().map(|sum| memo.cost_of([sum]));
            claim.holds(
                named < ours,
                format!("the essay's sum is the cheaper in the order: {order}"),
            );
        }

        let sampled = [four, eight].map(|Cost { each, .. }| {
            let step = each.len().div_ceil(claim.given::<NonZero<usize>>("sample").get()).max(1);
            each.into_iter().step_by(step).max_by_key(|&(_, cost)| cost).unwrap_or_default()
        });
        claim.figures("dearest_in_the_sample", sampled.iter().map(|(sum, _)| sum));
        claim.figures("costs_in_the_sample", sampled.iter().map(|(_, cost)| cost));
    });
}
