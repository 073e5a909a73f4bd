//! The quotients of the held pass that hold for heaps of every size.

use cgt_claims::{
    Budget, Nimber, Outcome, Play,
    impartial::{Counters, HeapQuotient, Heaps, Ruleset},
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    harness::{Claim, theorem_in_steps},
    vocabulary::heaps::{Searcher, grundy},
};

/// The verified quotient of these games' heaps up to `largest`.
pub fn quotient_under(play: Play, games: &[Ruleset], largest: Counters) -> HeapQuotient {
    HeapQuotient::of(play, games, largest, &Budget::default()).map_err(|it| it.cause).in_budget()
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
    claim.for_all(prop_oneof![sums(&games, 6, 6), sums(&games, 2, 15)], |claim, sum| {
        let outcome = search.outcome(&sum);
        claim.equal(quotient.outcome(&sum), Some(outcome));
        claim.hard_case("the mover loses, and would win with no pass", outcome == Outcome::P);
        claim.hard_case("passing wins", grundy(&sum) == Nimber::ZERO);
    });

    let a_loss_below =
        |sum: &Heaps| sum.options().find(|to| quotient.outcome(to) == Some(Outcome::P));
    let listed = quotient.certificate().games.iter().map(|game| game.last_heap()).max();
    claim.for_all(sums(&games, 3, 400), |claim, sum| {
        // Few random sums are lost, so each brings one that is, where it can.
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
