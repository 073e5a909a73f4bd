//! Misère comparison. Every sample starts from an order that remembers nothing.

use cgt_games::{
    Ending,
    partizan::{
        Arena, Day, Form, Member, MisereOrder, SumRule, SumTable,
        within::{DeadEnding, Dicot},
    },
};
use divan::Bencher;
use itertools::{Itertools, iproduct};
use quickcheck::Gen;

fn dicots_of_day_three(arena: &mut Arena) -> Vec<Member<Dicot>> {
    MisereOrder::new(Dicot, arena).born_by(arena, Day(3)).unwrap()
}

#[divan::bench(sample_count = 20)]
fn dicot_table() -> SumTable {
    let arena = &mut Arena::default();
    let pool = dicots_of_day_three(arena).into_iter().map(Member::form).collect_vec();
    SumTable::of(arena, &pool, Ending::Misere, SumRule::True).unwrap()
}

/// All 1,268² ordered pairs.
#[divan::bench(sample_count = 5)]
fn dicot_comparisons(bencher: Bencher) {
    let arena = &mut Arena::default();
    let values = dicots_of_day_three(arena);
    bencher.bench_local(|| {
        let mut order = MisereOrder::new(Dicot, arena);
        iproduct!(&values, &values).filter(|&(&g, &h)| order.at_least(arena, g, h).unwrap()).count()
    });
}

/// 4,000 random pairs of day 4, with the check that each game is dead-ending.
#[divan::bench(sample_count = 20)]
fn dead_ending_comparisons(bencher: Bencher) {
    let (arena, random) = (&mut Arena::default(), &mut Gen::from_size_and_seed(0, 1901));
    let mut order = MisereOrder::new(DeadEnding, arena);
    let mut games = vec![Form::ZERO];
    for day in 1..=4 {
        let older = games.clone();
        while games.len() < older.len() + 8_000 {
            let [left, right] = [(); 2].map(|()| {
                let count = *random.choose(&[0, 1, 2]).unwrap();
                (0..count).map(|_| *random.choose(&older).unwrap()).collect_vec()
            });
            let game = arena.form(&left, &right).unwrap();
            if arena.birthday(game) == Day(day) && order.member(arena, game).is_ok() {
                games.push(game);
            }
        }
        if day < 4 {
            games = games.into_iter().unique().collect();
        } else {
            games.drain(..older.len());
        }
    }
    bencher.bench_local(|| {
        let mut order = MisereOrder::new(DeadEnding, arena);
        let holds = |&(&g, &h): &(&Form, &Form)| {
            let [g, h] = [g, h].map(|game| order.member(arena, game).unwrap());
            order.at_least(arena, g, h).unwrap()
        };
        games.iter().tuples().filter(holds).count()
    });
}
