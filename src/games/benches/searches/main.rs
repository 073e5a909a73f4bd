//! The searches that bound how far a pool can grow, beside a plain search of one of them.

mod heaps;
mod plain;
mod universes;

use cgt_games::{
    Budget, Ending, Play, Position, Verdict,
    impartial::{Cost, Counters, Heap, HeapQuotient, Heaps, Ruleset, signatures},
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

#[divan::bench(sample_count = 3)]
fn day_three_reduced_table() -> SumTable {
    let arena = &mut Arena::default();
    let pool = day_three(arena);
    SumTable::of(arena, &pool, Ending::Misere, SumRule::Reduced).unwrap()
}

fn normal_verdict(text: &str) -> Verdict {
    let arena = &mut Arena::default();
    Position::read(arena, text).unwrap().decide(arena, Play::Normal, &Budget::default()).unwrap()
}

#[divan::bench(args = ["*2000 + ^", "*2000 + {1|0}", "^*1000 + *1001"], sample_count = 5)]
fn large_nimber(text: &str) -> Verdict {
    normal_verdict(text)
}

#[divan::bench(args = [14, 20, 30], sample_count = 5)]
fn switches(count: u32) -> Verdict {
    normal_verdict(&Vec::from_iter((1..=count).map(|n| format!("+-{n}"))).join(" + "))
}

#[divan::bench(args = [50, 100], sample_count = 5)]
fn wythoff_from_its_rules(side: u32) -> Form {
    let options = |&(a, b): &(u32, u32)| {
        let from_one = (0..a).map(move |less| (less, b)).chain((0..b).map(move |less| (a, less)));
        from_one.chain((1..=a.min(b)).map(move |taken| (a - taken, b - taken)))
    };
    Arena::default().form_of_impartial((side, side), options).unwrap()
}

#[divan::bench(sample_count = 5)]
fn quotient_of_dawsons_kayles() -> HeapQuotient {
    HeapQuotient::of(Play::Misere, &["0.07".parse().unwrap()], Counters(33), &Budget::default())
        .unwrap()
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
