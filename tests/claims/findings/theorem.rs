//! What the page proves: verified quotients, periods and closed forms.

use cgt_claims::{
    Budget, Nimber, Outcome, Play,
    impartial::{Counters, HeapQuotient, Heaps, Ruleset},
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    harness::{Claim, theorem_in_steps},
    vocabulary::{
        InBudget,
        heaps::{Searcher, grundy, quotient_under, sum},
        periods::CertifiesValues,
    },
};

/// The order of a quotient is the number of misère classes among sums of every length.
#[test]
fn small_heaps_have_finite_misere_quotients() {
    theorem_in_steps(|claim| {
        let games = claim.given_list::<Ruleset>("games");
        let largest = games.iter().map(|game| game.heap(claim.given("max_heap")));
        let (mut search, mut orders) = (Searcher::new(Play::Misere), Vec::new());
        for heap in [Ruleset::NIM.heap(claim.given("nim_heap"))].into_iter().chain(largest) {
            let game = std::slice::from_ref(&heap.ruleset);
            let quotient = quotient_under(Play::Misere, game, heap.size);
            claim.certificate(format!("the quotient to {heap} passes the verifier"), |claim| {
                claim.equal(quotient.verify(&Budget::default()), Ok(()));
            });
            claim.for_all(sums(game, 5, heap.size.0), |claim, sum| {
                claim.equal(quotient.outcome(&sum), Some(search.outcome(&sum)));
            });
            orders.push(quotient.order());
        }
        claim.figures("orders", orders);
    });
}

/// Values that repeat for long enough repeat for ever, so a finite table speaks for every heap.
#[test]
fn dawsons_chess_and_kayles_are_periodic_and_so_is_misere_kayles() {
    theorem_in_steps(|claim| {
        let largest: usize = claim.given("certificate_heaps");
        let games = [Ruleset::DAWSON, Ruleset::KAYLES];
        let [dawson, kayles] = games.each_ref().map(|game| claim.certified_values(game, largest));
        claim.figures("periods", [dawson.period, kayles.period]);
        claim.figure("largest_dawson_value", dawson.occurring().pop_last().unwrap_or_default());
        claim.certificate(
            "the misère quotient of Kayles and its period pass the verifier",
            |claim| {
                let misere = quotient_under(Play::Misere, &games[1..], Counters(largest as u64));
                claim.equal(misere.verify(&Budget::default()), Ok(()));
                claim.holds(misere.period(&Ruleset::KAYLES).is_some(), "every heap is covered");
                claim.figure("kayles_order", misere.order());
            },
        );
        claim.for_all(0..300_usize, |claim, heap| {
            for (game, values) in games.iter().zip([&dawson, &kayles]) {
                claim.equal(values.by_options(game, heap), values.of(heap));
            }
        });
    });
}

/// Sums of one to `count` heaps of these games.
fn sums(games: &[Ruleset], count: usize, largest: u64) -> impl Strategy<Value = Heaps> + use<> {
    let heap = (select(games.to_vec()), 1..=largest);
    let heap = heap.prop_map(|(game, size)| game.heap(Counters(size)));
    vec(heap, 1..=count).prop_map(Heaps::from_iter)
}

/// The verifier is the proof. Apart from it, small sums are checked against a search, and sums too
/// large for that against the rule of play.
fn a_monoid_decides_every_sum(claim: &Claim) -> HeapQuotient {
    let (games, budget) = (claim.given_list::<Ruleset>("games"), &Budget::default());
    let quotient = claim.certificate("the quotient and its periods pass the verifier", |claim| {
        let quotient = quotient_under(Play::Pass, &games, Counters::LIMIT);
        claim.equal(quotient.verify(budget), Ok(()));
        claim.holds(
            games.iter().all(|game| quotient.period(game).is_some()),
            "every heap is covered",
        );
        claim.figure("order", quotient.order());
        quotient
    });

    let mut search = Searcher::new(Play::Pass);
    let doubled = sums(&games, 3, 6).prop_map(|half| &half + &half);
    claim.for_all(
        prop_oneof![3 => sums(&games, 6, 6), 3 => sums(&games, 2, 15), 1 => doubled],
        |claim, sum| {
            // Few random sums are lost, so each brings one that is, where it can.
            let lost = sum.options().find(|to| search.outcome(to) == Outcome::P);
            for sum in lost.into_iter().chain([sum]) {
                let outcome = search.outcome(&sum);
                claim.equal(quotient.outcome(&sum), Some(outcome));
                claim.hard_case(
                    "the mover loses, and would win with no pass",
                    outcome == Outcome::P && grundy(&sum) != Nimber::ZERO,
                );
                claim.hard_case(
                    "passing wins",
                    outcome == Outcome::N && grundy(&sum) == Nimber::ZERO,
                );
            }
        },
    );

    let a_loss_below =
        |sum: &Heaps| sum.options().find(|to| quotient.outcome(to) == Some(Outcome::P));
    let listed = quotient.certificate().games.iter().map(|game| game.last_heap()).max();
    claim.for_all(sums(&games, 3, 400), |claim, sum| {
        for sum in a_loss_below(&sum).into_iter().chain([sum]) {
            let passing_wins = sum.options().next().is_some() && grundy(&sum) == Nimber::ZERO;
            let wins = passing_wins || a_loss_below(&sum).is_some();
            claim.equal(quotient.outcome(&sum), Some(Outcome::impartial(wins)));
            claim
                .hard_case("a loss that only a period covers", !wins && sum.sizes().max() > listed);
        }
    });
    quotient
}

fn a_periodic_monoid_decides_every_sum_of_one_game(claim: &Claim) {
    let quotient = a_monoid_decides_every_sum(claim);
    let period = quotient.certificate().games[0].period.unwrap();
    claim.figure("period", period.length);
    claim.figure("start", period.start);
}

/// Multiply the values of the rows, however many and however long, and the product says who wins
/// with the pass unspent. The table says nothing of a sum that has a heap of another game.
#[test]
fn with_a_pass_a_finite_monoid_decides_every_sum_of_kayles_rows() {
    theorem_in_steps(a_periodic_monoid_decides_every_sum_of_one_game);
}

/// The same holds of Dawson's chess, among its own heaps.
#[test]
fn with_a_pass_a_finite_monoid_decides_every_sum_of_dawson_heaps() {
    theorem_in_steps(a_periodic_monoid_decides_every_sum_of_one_game);
}

/// Neither game's own table speaks for a sum that mixes the two. The table for both is larger, and
/// still finite.
#[test]
fn with_a_pass_a_finite_monoid_decides_every_mixed_sum_of_kayles_and_dawson_heaps() {
    theorem_in_steps(|claim| {
        a_monoid_decides_every_sum(claim);
    });
}

// Included, and not a module, so that each test is named `findings::theorem::<name>`.
include!("theorem/infinite_quotients.rs");
include!("theorem/universes.rs");
