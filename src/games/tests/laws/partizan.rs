//! Forms, values and sum tables.

use std::cmp::Ordering;

use cgt_games::{
    Ending, Outcome,
    partizan::{Arena, Cell, Day, SumRule, SumTable},
};
use itertools::{Itertools, iproduct};
use rstest::rstest;

use crate::{
    cases::{form, tree_of},
    check,
    twin::partizan::{Tree, outcome},
};

#[test]
fn sums_and_negatives_are_the_twins() {
    fn law(g: Tree, h: Tree) {
        let arena = &mut Arena::default();
        let (a, b) = (form(arena, &g), form(arena, &h));
        let (sum, negative) = (arena.sum(a, b).unwrap(), arena.negative(a).unwrap());
        assert_eq!(tree_of(arena, negative), g.negative());
        if arena.tree_size(sum) < 5_000 {
            assert_eq!(tree_of(arena, sum), g.plus(&h));
        }
        for ending in Ending::BOTH {
            assert_eq!(
                arena.outcome(sum, ending).to_string(),
                outcome(&[&g, &h], ending == Ending::Misere)
            );
        }
    }
    check(300, law as fn(_, _));
}

#[test]
fn addition_is_commutative_and_associative() {
    fn law(g: Tree, h: Tree, k: Tree) -> bool {
        let arena = &mut Arena::default();
        let [g, h, k] = [g, h, k].map(|tree| form(arena, &tree));
        arena.sum_all([g, h, k]) == arena.sum_all([k, h, g])
    }
    check(100, law as fn(_, _, _) -> _);
}

#[test]
fn comparison_is_the_twins() {
    fn law(g: Tree, h: Tree) -> bool {
        let arena = &mut Arena::default();
        let (a, b) = (form(arena, &g), form(arena, &h));
        let order = arena.compare(a, b).unwrap();
        (order.is_some_and(Ordering::is_le), order.is_some_and(Ordering::is_ge))
            == (g.at_most(&h), h.at_most(&g))
    }
    check(1_000, law as fn(_, _) -> _);
}

#[test]
fn a_value_equals_its_game_and_cannot_be_simplified() {
    fn law(g: Tree) -> bool {
        let arena = &mut Arena::default();
        let game = form(arena, &g);
        let value = arena.value(game).unwrap();
        let simplest = tree_of(arena, value.form());
        simplest.at_most(&g) && g.at_most(&simplest) && simplest.is_canonical()
    }
    check(1_000, law as fn(_) -> _);
}

#[test]
fn values_add_as_their_games_do() {
    fn law(g: Tree, h: Tree) -> bool {
        let arena = &mut Arena::default();
        let (g, h) = (form(arena, &g), form(arena, &h));
        let (sum, a, b) =
            (arena.sum(g, h).unwrap(), arena.value(g).unwrap(), arena.value(h).unwrap());
        arena.add(a, b) == arena.value(sum)
    }
    check(500, law as fn(_, _) -> _);
}

/// Names are added and compared by arithmetic, which the recursion on their trees must confirm.
#[test]
fn names_are_canonical_and_their_arithmetic_is_the_twins() {
    let arena = &mut Arena::default();
    let names = iproduct!(
        ["0", "1", "-1", "1/2", "-3/4"],
        ["", "^", "^^", "v", "v3"],
        ["", "*", "*2", "*3"]
    );
    let names = names
        .map(|(number, ups, star)| arena.read(&format!("{number}{ups}{star}")).unwrap())
        .collect_vec();
    for &name in &names {
        assert!(tree_of(arena, name).is_canonical(), "{:?}", arena.write(name));
    }
    for (&g, &h) in iproduct!(&names, &names) {
        let at_most = tree_of(arena, g).at_most(&tree_of(arena, h));
        assert_eq!(arena.compare(g, h).unwrap().is_some_and(Ordering::is_le), at_most);
        let (sum, a, b) =
            (arena.sum(g, h).unwrap(), arena.value(g).unwrap(), arena.value(h).unwrap());
        assert_eq!(arena.add(a, b), arena.value(sum));
    }
}

#[rstest]
#[case("0", true)]
#[case("-3/4", true)]
#[case("*", false)]
#[case("1^", false)]
#[case("+-1", false)]
fn only_numbers_are_numbers(#[case] game: &str, #[case] is_number: bool) {
    let arena = &mut Arena::default();
    let form = arena.read(game).unwrap();
    let value = arena.value(form).unwrap();
    assert_eq!(arena.is_number(value), is_number);
}

#[test]
fn the_values_born_by_each_day_are_canonical_and_as_many_as_are_known() {
    let arena = &mut Arena::default();
    for (day, known) in [(Day(0), 1), (Day(1), 4), (Day(2), 22), (Day(3), 1_474)] {
        let born = arena.born_by(day).unwrap();
        assert_eq!(born.iter().unique().count(), known);
        assert!(born.iter().map(|value| arena.birthday(value.form())).chain([day]).is_sorted());
        assert!(born.iter().all(|value| tree_of(arena, value.form()).is_canonical()));
    }
}

#[test]
fn a_sum_table_counts_what_the_twin_counts() {
    fn law(pool: Vec<Tree>) {
        let arena = &mut Arena::default();
        let forms = pool.iter().map(|tree| form(arena, tree)).collect_vec();
        for (ending, misere) in [(Ending::Normal, false), (Ending::Misere, true)] {
            let table = SumTable::of(arena, &forms, ending, SumRule::True).unwrap();
            let entry = |g: &Tree, h: &Tree| {
                format!(
                    "{}+{}={}",
                    outcome(&[g], misere),
                    outcome(&[h], misere),
                    outcome(&[g, h], misere)
                )
            };
            let counts = iproduct!(&pool, &pool).counts_by(|(g, h)| entry(g, h));
            for sum in Outcome::ALL {
                let by_cell = Cell::all().filter_map(|cell| counts.get(&format!("{cell}={sum}")));
                assert_eq!(table.total(sum) as usize, by_cell.sum::<usize>());
            }
            for (cell, sum) in iproduct!(Cell::all(), Outcome::ALL) {
                let expected = format!("{cell}={sum}");
                assert_eq!(table.sums(cell, sum) as usize, *counts.get(&expected).unwrap_or(&0));
                let witnessed = table.witness(cell, sum).map(|[g, h]| entry(&pool[g], &pool[h]));
                assert_eq!(witnessed, counts.contains_key(&expected).then_some(expected));
            }
            for cell in Cell::all() {
                let is_reached = counts.keys().any(|sum| sum.starts_with(&cell.to_string()));
                assert_eq!(table.outcomes(cell).is_empty(), !is_reached);
            }
        }
    }
    check(30, law as fn(_));
}

#[test]
fn over_day_two_just_the_cells_that_are_theorems_are_determined() {
    let arena = &mut Arena::default();
    let pool = arena.born_by(Day(2)).unwrap().iter().map(|value| value.form()).collect_vec();
    let table = SumTable::of(arena, &pool, Ending::Normal, SumRule::True).unwrap();
    let (theorems, others): (Vec<_>, Vec<_>) =
        Cell::all().partition(|cell| cell.is_theorem(Ending::Normal));
    assert_eq!((table.determined().collect_vec(), table.ambiguous().collect()), (theorems, others));
    assert!(!Cell::all().any(|cell| cell.is_theorem(Ending::Misere)));
}

/// The table fills 64 games at a time, so this pool and its followers each span several words.
#[test]
fn a_wide_table_agrees_with_building_every_sum() {
    let arena = &mut Arena::default();
    let day_three =
        arena.born_by(Day(3)).unwrap().into_iter().map(|value| value.form()).collect_vec();
    let pool = day_three
        .chunks_exact(10)
        .map(|games| arena.form(&games[..1], &games[9..]).unwrap())
        .chain(day_three[..9].to_vec())
        .collect_vec();
    for (ending, rule) in [(Ending::Normal, SumRule::True), (Ending::Misere, SumRule::True)] {
        let table = SumTable::of(arena, &pool, ending, rule).unwrap();
        let places = iproduct!(0..pool.len(), 0..pool.len()).sorted_by_key(|&(g, h)| g.max(h));
        let sums = places.map(|(g, h)| {
            let cell = Cell(arena.outcome(pool[g], ending), arena.outcome(pool[h], ending));
            ((cell, arena.outcome_of_sum(pool[g], pool[h], ending, rule).unwrap()), [g, h])
        });
        for ((cell, sum), pairs) in sums.into_group_map() {
            assert_eq!(
                (table.sums(cell, sum), table.witness(cell, sum)),
                (pairs.len() as u64, Some(pairs[0]))
            );
        }
    }
}
