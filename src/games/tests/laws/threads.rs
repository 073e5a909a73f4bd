//! The parallel searches give one answer, however many threads share the work.

use cgt_games::{
    Budget, Ending,
    impartial::{Cost, Counters, Ruleset},
    partizan::{Arena, Day, SumRule, SumTable},
};
use rayon::ThreadPoolBuilder;
use rstest::rstest;

fn on_threads<T: Send>(count: usize, search: fn() -> T) -> T {
    ThreadPoolBuilder::new().num_threads(count).build().unwrap().install(search)
}

#[rstest]
fn the_cost_of_each_sum_is_the_same(#[values(2, 7)] threads: usize) {
    let costs = || Cost::each(&Ruleset::DAWSON, 5, Counters(9), &Budget::default()).unwrap();
    assert_eq!(on_threads(threads, costs), on_threads(1, costs));
}

#[rstest]
fn a_table_and_its_witnesses_are_the_same(#[values(2, 7)] threads: usize) {
    let table = || {
        let arena = &mut Arena::default();
        let pool = Vec::from_iter(arena.born_by(Day(3)).unwrap().iter().map(|value| value.form()));
        SumTable::of(arena, &pool, Ending::Misere, SumRule::True).unwrap()
    };
    assert_eq!(on_threads(threads, table), on_threads(1, table));
}
