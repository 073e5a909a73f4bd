//! The first large questions that a reader asks about heaps.

use cgt_games::{
    Budget, Outcome, Play, Position, ValueTable, classes,
    impartial::{Counters, Genus, Heap, HeapQuotient, Heaps, Ruleset},
    partizan::Arena,
};

fn outcome(text: &str, play: Play) -> Outcome {
    let position = Position::from(text.parse::<Heaps>().unwrap());
    position.decide(&mut Arena::default(), play, &Budget::default()).unwrap().outcome
}

#[divan::bench(args = ["nim(1000,999)", "nim(1000,2000,3000)", "nim(20,40,60,80,100)", "kayles(1000000,70)"], sample_count = 5)]
fn held_pass_outcome(text: &str) -> Outcome {
    outcome(text, Play::Pass)
}

#[divan::bench(args = ["kayles(100) + nim(3)", "0.07(100)"], sample_count = 3)]
fn misere_outcome(text: &str) -> Outcome {
    outcome(text, Play::Misere)
}

#[divan::bench(args = ["kayles(100)", "kayles(1000000)"], sample_count = 5)]
fn genus(text: &str) -> Genus {
    text.parse::<Heaps>().unwrap().genus(&Budget::default()).unwrap()
}

#[divan::bench(args = [Play::Misere, Play::Pass], sample_count = 3)]
fn values_of_kayles(play: Play) -> ValueTable {
    ValueTable::of(&Ruleset::KAYLES, Counters(50), play, &Budget::default()).unwrap()
}

#[divan::bench(sample_count = 5)]
fn held_pass_quotient_of_dawsons_chess() -> HeapQuotient {
    HeapQuotient::of(Play::Pass, &[Ruleset::DAWSON], Counters::LIMIT, &Budget::default()).unwrap()
}

#[divan::bench(args = [20, 24], sample_count = 3)]
fn refined_held_pass_classes(largest: u64) -> usize {
    let (games, budget) = ([Ruleset::NIM, Ruleset::KAYLES, Ruleset::DAWSON], &Budget::default());
    let pool = Heap::up_to(&games, Counters(largest), budget).unwrap();
    let subjects = Heaps::sums_of(&pool, 1, budget).unwrap();
    let companies = Heaps::sums_up_to(&pool, 2, budget).unwrap();
    classes(&subjects, &companies, Play::Pass, budget).unwrap().len()
}
