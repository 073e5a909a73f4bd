//! The partizan fast paths, each against a route that takes no shortcut.
//!
//! The outcome of a true sum is read off its tree, with no stop, name or canonical form involved.

use std::cmp::Ordering;

use cgt_games::{
    Budget, Ending, Outcome, Play, Player, Position,
    impartial::Move,
    partizan::{Arena, Cell, Day, Form, SumRule, SumTable},
};
use itertools::{Itertools, iproduct};
use quickcheck::{Arbitrary, Gen};
use rayon::ThreadPoolBuilder;
use rstest::rstest;

use crate::{cases::below, check};

/// A game with names for leaves, so that it is often hot. Two of its numbers round to one stop.
#[derive(Debug, Clone)]
struct Hot(String);

fn hot(g: &mut Gen, height: usize) -> String {
    if height == 0 || below(g, 4) == 0 {
        let parts: [&[&str]; 3] = [
            &["0", "0", "0", "1", "-1", "2", "-1/2", "1/8192", "-1/8192"],
            &["", "", "", "^", "v", "^^"],
            &["", "", "*", "*2", "*5"],
        ];
        return parts.iter().map(|part| g.choose(part).unwrap()).join("");
    }
    let mut side = || (0..=below(g, 2)).map(|_| hot(g, height - 1)).join(",");
    format!("{{{}|{}}}", side(), side())
}

impl Arbitrary for Hot {
    fn arbitrary(g: &mut Gen) -> Self {
        Self(hot(g, 2))
    }
}

fn order_by_play(arena: &mut Arena, g: Form, h: Form) -> Option<Ordering> {
    let minus_h = arena.negative(h).unwrap();
    let difference = arena.sum(g, minus_h).unwrap();
    match arena.outcome(difference, Ending::Normal) {
        Outcome::P => Some(Ordering::Equal),
        Outcome::L => Some(Ordering::Greater),
        Outcome::R => Some(Ordering::Less),
        Outcome::N => None,
    }
}

#[test]
fn values_compare_as_the_difference_of_their_games_is_played() {
    fn law(g: Hot, h: Hot) -> bool {
        let arena = &mut Arena::default();
        let [g, h] = [g, h].map(|game| arena.read(&game.0).unwrap());
        let [a, b] = [g, h].map(|form| arena.value(form).unwrap().form());
        arena.compare(a, b).unwrap() == order_by_play(arena, g, h)
    }
    check(1_000, law as fn(_, _) -> _);
}

#[test]
fn a_translated_value_is_the_canonical_form_of_the_true_sum() {
    fn law(g: Hot, number: u8) {
        let number = ["1", "-2", "3/4", "-1/8192"][usize::from(number % 4)];
        // Each route has its own arena, or one could take a form as canonical on the other's word.
        let [translated, simplified] = [true, false].map(|keep_apart| {
            let arena = &mut Arena::default();
            let mut position = Position::read(arena, &format!("{} + {number}", g.0)).unwrap();
            if !keep_apart {
                position = position.form(arena).unwrap().into();
            }
            position.write_value(arena, &Budget::default()).unwrap()
        });
        assert_eq!(translated, simplified);
    }
    check(500, law as fn(_, _));
}

/// Translates are added through the value that they came from, in whatever order they were met.
#[test]
fn sums_of_translates_equal_the_true_sums() {
    fn law(g: Hot, h: Hot, shifts: Vec<u8>) {
        let arena = &mut Arena::default();
        let [g, h] = [g, h].map(|game| arena.read(&game.0).unwrap());
        let [mut g, mut h] = [g, h].map(|form| arena.value(form).unwrap());
        for shift in shifts.into_iter().take(4) {
            let number = arena.read(["1", "-1", "1/2", "-2"][usize::from(shift % 4)]).unwrap();
            let number = arena.value(number).unwrap();
            (g, h) = (h, arena.add(g, number).unwrap());
            let (added, tree) = (arena.add(g, h).unwrap(), arena.sum(g.form(), h.form()).unwrap());
            assert_eq!(arena.value(tree), Ok(added));
        }
    }
    check(150, law as fn(_, _, _));
}

#[test]
fn the_winning_moves_in_a_total_are_those_of_its_tree() {
    fn law(g: Hot, h: Hot, star: u8, heap: u8) {
        let arena = &mut Arena::default();
        let text = format!("{} + *{} + {} + nim({})", g.0, star % 12, h.0, heap % 4);
        let position = Position::read(arena, &text).unwrap();
        let verdict = position.decide(arena, Play::Normal, &Budget::default()).unwrap();
        let whole = position.form(arena).unwrap();
        assert_eq!(verdict.outcome, arena.outcome(whole, Ending::Normal));
        for mover in Player::BOTH {
            let mut winning = arena.options(whole, mover).to_vec();
            winning.retain(|&to| !arena.outcome(to, Ending::Normal).wins_first(mover.opponent()));
            let listed = verdict.moves(mover).iter().map(|choice| match choice {
                Move::To(option) => option.form(arena).unwrap(),
                Move::Pass => panic!("there is no pass"),
            });
            assert_eq!(listed.sorted().dedup().collect_vec(), winning);
        }
    }
    check(100, law as fn(_, _, _, _));
}

#[test]
fn a_set_of_nimbers_has_a_name_exactly_when_none_is_missing() {
    fn law(present: u8, number: bool) -> bool {
        let (arena, number) = (&mut Arena::default(), if number { "1" } else { "" });
        let stars = (0..5).filter(|star| present >> star & 1 == 1).collect_vec();
        let side = stars.iter().map(|star| format!("{number}*{star}")).join(",");
        let form = arena.read(&format!("{{{side}|{side}}}")).unwrap();
        arena.write(form).unwrap().contains('{') != stars.iter().copied().eq(0..stars.len())
    }
    check(300, law as fn(_, _) -> _);
}

fn assert_the_reduced_table_is_that_of_every_sum(arena: &mut Arena, pool: &[Form]) {
    let (ending, rule) = (Ending::Misere, SumRule::Reduced);
    let table = SumTable::of(&mut arena.clone(), pool, ending, rule).unwrap();
    let places = iproduct!(0..pool.len(), 0..pool.len()).sorted_by_key(|&(g, h)| g.max(h));
    let sums = places.into_group_map_by(|&(g, h)| {
        let cell = Cell(arena.outcome(pool[g], ending), arena.outcome(pool[h], ending));
        (cell, arena.outcome_of_sum(pool[g], pool[h], ending, rule).unwrap())
    });
    for (cell, outcome) in iproduct!(Cell::all(), Outcome::ALL) {
        let pairs = sums.get(&(cell, outcome)).map_or(&[][..], Vec::as_slice);
        assert_eq!(table.sums(cell, outcome), pairs.len() as u64);
        assert_eq!(table.witness(cell, outcome), pairs.first().map(|&pair| pair.into()));
    }
}

#[test]
fn a_reduced_table_counts_every_sum_of_a_pool_with_repeats_and_some_negatives() {
    fn law(games: Vec<(Hot, u8)>) {
        let (arena, mut pool) = (&mut Arena::default(), Vec::new());
        for (Hot(game), extra) in games.into_iter().take(10) {
            let texts = [game.clone(), format!("-({game})"), game];
            pool.extend(texts[..=usize::from(extra % 3)].iter().map(|g| arena.read(g).unwrap()));
        }
        assert_the_reduced_table_is_that_of_every_sum(arena, &pool);
    }
    check(40, law as fn(_));
}

/// The pairs are taken in squares of 64, so this pool spans several.
#[rstest]
fn a_wide_reduced_table_counts_every_sum(#[values(1, 7)] threads: usize) {
    let arena = &mut Arena::default();
    let born = arena.born_by(Day(3)).unwrap();
    let mut pool = born.iter().step_by(16).map(|value| value.form()).collect_vec();
    for place in 0..50 {
        pool.push(arena.negative(pool[place]).unwrap());
    }
    let threads = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    threads.install(|| assert_the_reduced_table_is_that_of_every_sum(arena, &pool));
}

/// The players take the switches in turn, hottest first, so the mover ends ten ahead of any number.
#[rstest]
#[case("0", Outcome::N)]
#[case("9", Outcome::N)]
#[case("10", Outcome::L)]
#[case("-10*", Outcome::N)]
#[case("-11", Outcome::R)]
fn twenty_switches_need_a_small_budget(#[case] beside: &str, #[case] outcome: Outcome) {
    let budget = &Budget::of(300_000);
    let arena = &mut Arena::new(budget);
    let text = format!("{beside} + {}", (1..=20).map(|n| format!("+-{n}")).join(" + "));
    let position = Position::read(arena, &text).unwrap();
    assert_eq!(position.decide(arena, Play::Normal, budget).unwrap().outcome, outcome);
}

#[rstest]
#[case("*2000 + ^", Outcome::L)]
#[case("*2000 + *1999 + v", Outcome::R)]
#[case("^*1000 + *1001", Outcome::N)]
#[case("*2000 + {1|0} - 1/2", Outcome::N)]
#[case("*2000 + Tiny(1)", Outcome::N)]
fn a_large_nimber_beside_a_game_costs_little_more_than_its_own_tree(
    #[case] text: &str,
    #[case] outcome: Outcome,
) {
    let budget = &Budget::of(300_000);
    let arena = &mut Arena::new(budget);
    let position = Position::read(arena, text).unwrap();
    assert_eq!(position.decide(arena, Play::Normal, budget).unwrap().outcome, outcome);
}
