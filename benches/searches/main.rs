//! The searches that bound how far a pool can grow, beside a plain search of one of them.

mod plain;

use cgt_claims::{
    Budget, Ending, Play,
    impartial::{Cost, Counters, Heap, Heaps, Quotient, Ruleset, signatures},
    partizan::{Arena, Day, Form, SumRule, SumTable},
};
use divan::Bencher;

fn main() {
    divan::main();
}

#[divan::bench(args = [8, 10, 12], sample_count = 3)]
fn plain_search(bencher: Bencher, heaps: usize) {
    // The comparison is fair only if both searches visit the same positions.
    let positions = shared_cost(heaps).shared;
    bencher.bench(|| assert_eq!(plain::positions_searched(heaps) as u64, positions));
}

#[divan::bench(args = [8, 10, 12, 14], sample_count = 5)]
fn shared_cost(heaps: usize) -> Cost {
    Cost::shared(&Ruleset::DAWSON, heaps, Counters(9), &Budget::default()).unwrap()
}

#[divan::bench(sample_count = 5)]
fn each_cost() -> Cost {
    Cost::each(&Ruleset::DAWSON, 8, Counters(9), &Budget::default()).unwrap()
}

fn day_three(arena: &mut Arena) -> Vec<Form> {
    arena.born_by(Day(3)).unwrap().into_iter().map(|value| value.form()).collect()
}

#[divan::bench(args = Ending::BOTH, sample_count = 20)]
fn day_three_table(ending: Ending) -> SumTable {
    let arena = &mut Arena::default();
    let pool = day_three(arena);
    SumTable::of(arena, &pool, ending, SumRule::True).unwrap()
}

/// Distinct games {G | H}, with G and H spread over day 3.
#[divan::bench(args = [1_474, 3_750, 7_500, 15_000], sample_count = 5)]
fn growing_table(bencher: Bencher, games: usize) {
    let arena = &mut Arena::default();
    let options = day_three(arena);
    let option = |place: usize| [options[place % options.len()]];
    let game = |n: usize| arena.form(&option(n), &option(7 * n + n / options.len())).unwrap();
    let pool: Vec<Form> = (0..games).map(game).collect();
    bencher.bench_local(|| SumTable::of(arena, &pool, Ending::Misere, SumRule::True).unwrap());
}

#[divan::bench(sample_count = 5)]
fn quotient_of_dawsons_kayles() -> Quotient {
    Quotient::of(&"0.07".parse().unwrap(), Counters(33), &Budget::default()).unwrap()
}

#[divan::bench(args = [12, 20], sample_count = 3)]
fn held_pass_classes(largest: u64) -> usize {
    let budget = &Budget::default();
    let pool =
        Heap::up_to(&[Ruleset::NIM, Ruleset::KAYLES, Ruleset::DAWSON], Counters(largest), budget)
            .unwrap();
    let (subjects, companies) =
        (Heaps::sums_of(&pool, 1, budget).unwrap(), Heaps::sums_up_to(&pool, 2, budget).unwrap());
    signatures(&subjects, &companies, Play::Pass, budget).unwrap().classes().len()
}
