//! Verdicts and separations, which each choose among several methods.

use std::collections::HashSet;

use cgt_games::{
    Budget, Equality, Error, Method, Outcome, Play, Player, Position, Reach, Separation,
    impartial::{Counters, Move},
    partizan::Arena,
    separate,
};
use itertools::Itertools;
use rstest::rstest;

use crate::{
    cases::{PLAYS, heaps, tree_of, twin_outcome},
    check,
    twin::{
        impartial::{Rules, Search, Sum},
        partizan::{Tree, outcome},
    },
};

fn tree_of_heaps(sum: &Sum) -> Tree {
    let options = sum.options().iter().map(tree_of_heaps).collect_vec();
    Tree::new(options.clone(), options)
}

fn assert_verdict_is_the_twins(sum: &Sum, play: Play) {
    let twin = &mut Search::default();
    let verdict =
        Position::from(heaps(sum)).decide(&mut Arena::default(), play, &Budget::default()).unwrap();
    assert_eq!(verdict.outcome, twin_outcome(twin, sum, play));
    let lost =
        sum.options().into_iter().filter(|option| twin_outcome(twin, option, play) == Outcome::P);
    let mut winning: HashSet<_> =
        lost.map(|option| Move::To(Position::from(heaps(&option)))).collect();
    if play == Play::Pass
        && !sum.options().is_empty()
        && twin_outcome(twin, sum, Play::Normal) == Outcome::P
    {
        winning.insert(Move::Pass);
    }
    assert_eq!(verdict.left_moves.len(), winning.len());
    assert_eq!(HashSet::from_iter(verdict.right_moves), winning);
}

#[test]
fn the_winning_moves_in_heaps_are_the_twins() {
    fn law(sum: Sum) {
        for play in PLAYS {
            assert_verdict_is_the_twins(&sum, play);
        }
    }
    check(150, law as fn(_));
}

#[test]
fn the_winning_moves_in_misere_nim_are_the_twins() {
    for sizes in (0..5).combinations_with_replacement(4) {
        assert_verdict_is_the_twins(
            &Sum::new(sizes.into_iter().map(|size| (Rules::Nim, size))),
            Play::Misere,
        );
    }
}

#[test]
fn a_verdict_on_games_and_a_heap_is_the_twins() {
    fn law(g: Tree, h: Tree, rules: Rules, size: u8) {
        let heap = Sum::new([(rules, usize::from(size % 5))]);
        let arena = &mut Arena::default();
        let position = Position::read(arena, &format!("{g} + {h} + {heap}")).unwrap();
        for (play, misere) in [(Play::Normal, false), (Play::Misere, true)] {
            let verdict = position.decide(arena, play, &Budget::default()).unwrap();
            assert_eq!(
                verdict.outcome.to_string(),
                outcome(&[&g, &h, &tree_of_heaps(&heap)], misere)
            );
            let whole = position.form(arena).unwrap();
            for mover in Player::BOTH {
                let lost = |&option: &_| {
                    !arena.outcome(option, play.ending()).wins_first(mover.opponent())
                };
                let winning: HashSet<_> =
                    arena.options(whole, mover).iter().copied().filter(lost).collect();
                let listed = verdict.moves(mover).iter().map(|choice| match choice {
                    Move::To(option) => option.form(arena).unwrap(),
                    Move::Pass => panic!("there is no pass"),
                });
                assert_eq!(HashSet::from_iter(listed), winning);
            }
        }
    }
    check(100, law as fn(_, _, _, _));
}

#[test]
fn the_moves_that_balance_large_nim_heaps_are_found_beside_a_game() {
    let arena = &mut Arena::default();
    let position = Position::read(arena, "{-1|1} + *2 + nim(1000,1000000)").unwrap();
    let verdict = position.decide(arena, Play::Normal, &Budget::default()).unwrap();
    let balanced = Position::read(arena, "{-1|1} + *2 + nim(1000,1002)").unwrap();
    assert_eq!(verdict.left_moves, [Move::To(balanced)]);
}

#[test]
fn an_impartial_tree_has_the_pass_outcome_and_genus_of_its_heaps() {
    fn law(rules: Rules, first: u8, second: u8) {
        let sum = Sum::new([first, second].map(|size| (rules, usize::from(size % 4) + 1)));
        let arena = &mut Arena::default();
        let tree = arena.form_of_heaps(&heaps(&sum)).unwrap();
        assert_eq!(tree_of(arena, tree), tree_of_heaps(&sum));
        let [as_tree, as_heaps] =
            [Position::from(tree), Position::from(heaps(&sum))].map(|position| {
                let verdict = position.decide(arena, Play::Pass, &Budget::default()).unwrap();
                (
                    verdict.outcome,
                    verdict.left_moves.contains(&Move::Pass),
                    position.genus(arena, &Budget::default()).unwrap(),
                )
            });
        assert_eq!(as_tree, as_heaps);
    }
    check(100, law as fn(_, _, _));
}

/// The smaller budget leaves too little for a search, so the quotient answers.
#[test]
fn the_quotient_finds_the_moves_that_a_search_finds() {
    let arena = &mut Arena::default();
    for text in ["kayles(9,11,12)", "dawson(9,13,14,14)", "0.123(20,21,30,31)"] {
        let position = Position::read(arena, text).unwrap();
        let [searched, multiplied] = [100_000_000, 50_000]
            .map(|positions| position.decide(arena, Play::Misere, &Budget::of(positions)).unwrap());
        assert_eq!((searched.method, multiplied.method), (Method::Search, Method::Quotient));
        assert_eq!(
            (searched.outcome, searched.left_moves),
            (multiplied.outcome, multiplied.left_moves)
        );
    }
}

#[rstest]
fn a_huge_heap_has_a_hundred_winning_moves_listed(
    #[values(Play::Normal, Play::Misere)] play: Play,
) {
    let arena = &mut Arena::default();
    let verdict = Position::read(arena, "kayles(1000000000000)")
        .unwrap()
        .decide(arena, play, &Budget::default())
        .unwrap();
    assert_eq!((verdict.left_moves.len(), verdict.more_moves), (100, true));
    let Move::To(option) = &verdict.left_moves[99] else { panic!("there is no pass") };
    assert_eq!(option.decide(arena, play, &Budget::default()).unwrap().outcome, Outcome::P);
}

fn small_reach() -> Reach {
    let mut reach = Reach::default();
    (reach.counters, reach.heaps) = (Counters(5), 3);
    reach
}

/// The twin tries every company in reach, the ones with identical trees included.
#[test]
fn a_separating_company_is_a_smallest_one() {
    fn law(rules: Rules, first: u8, second: u8) {
        let pair = [first, second].map(|size| Sum::new([(rules, usize::from(size % 8))]));
        let rulesets = [rules, Rules::Nim, Rules::Octal([0, 7, 7, 0]), Rules::Octal([0, 1, 3, 7])];
        let size = |sum: &Sum| (sum.0.iter().map(|heap| heap.1).sum::<usize>(), sum.0.len());
        let companies = rulesets
            .into_iter()
            .cartesian_product(0..=5)
            .combinations_with_replacement(3)
            .map(Sum::new);
        let companies = companies
            .filter(|company| size(company).0 <= 5)
            .unique()
            .sorted_by_key(size)
            .collect_vec();
        for play in PLAYS {
            let twin = &mut Search::default();
            let smallest = companies.iter().find(|company| {
                twin_outcome(twin, &pair[0].plus(company), play)
                    != twin_outcome(twin, &pair[1].plus(company), play)
            });
            let positions = pair.each_ref().map(|sum| Position::from(heaps(sum)));
            let found = match separate(
                &mut Arena::default(),
                &positions,
                play,
                &small_reach(),
                &Budget::default(),
            )
            .unwrap()
            {
                Separation::Separated { company, .. } => {
                    Some((company.heaps().counters().0 as usize, company.heaps().heaps().len()))
                }
                _ => None,
            };
            assert_eq!(
                found.filter(|&(counters, heaps)| counters <= 5 && heaps <= 3),
                smallest.map(size)
            );
        }
    }
    check(60, law as fn(_, _, _));
}

#[test]
fn games_are_separated_under_normal_play_exactly_when_the_twin_finds_them_unequal() {
    fn law(g: Tree, h: Tree) -> bool {
        let arena = &mut Arena::default();
        let pair = [&g, &h].map(|tree| Position::read(arena, &tree.to_string()).unwrap());
        let mut reach = small_reach();
        reach.day = None;
        match separate(arena, &pair, Play::Normal, &reach, &Budget::default()).unwrap() {
            Separation::Equal(_) => g.at_most(&h) && h.at_most(&g),
            Separation::Separated { company, outcomes } => {
                let company = company.form(arena).map(|form| tree_of(arena, form)).unwrap();
                outcomes.map(|found| found.to_string())
                    == [&g, &h].map(|tree| outcome(&[tree, &company], false))
            }
            Separation::Unknown(..) => false,
        }
    }
    check(200, law as fn(_, _) -> _);
}

#[rstest]
#[case("^ + *", "^*", Play::Normal, Some(Equality::SameValue))]
#[case("kayles(8)", "nim(2,3)", Play::Misere, Some(Equality::SameMisereForm))]
#[case("{*|*}", "0", Play::Misere, Some(Equality::SameMisereForm))]
#[case("kayles(2) + dawson(2)", "* + *2", Play::Pass, Some(Equality::SameTree))]
#[case("kayles(7)", "nim(2)", Play::Misere, None)]
#[case("nim(1,1,1,1)", "nim(1,1)", Play::Pass, Some(Equality::SameValueAbsorbingThePass))]
fn equality_is_reported_only_with_a_proof(
    #[case] one: &str,
    #[case] other: &str,
    #[case] play: Play,
    #[case] proof: Option<Equality>,
) {
    let arena = &mut Arena::default();
    let pair = [one, other].map(|text| Position::read(arena, text).unwrap());
    let mut reach = small_reach();
    (reach.counters, reach.day) = (Counters(0), None);
    match separate(arena, &pair, play, &reach, &Budget::default()).unwrap() {
        Separation::Unknown(searched, _) => assert_eq!((searched, proof), (reach, None)),
        found => assert_eq!(Some(found), proof.map(Separation::Equal)),
    }
}

#[test]
fn a_proof_of_equality_has_a_budget_apart_from_the_arenas() {
    let arena = &mut Arena::new(&Budget::of(1));
    let pair = ["kayles(2) + nim(4)", "nim(2,4)"].map(|text| Position::read(arena, text).unwrap());
    assert_eq!(
        separate(arena, &pair, Play::Pass, &small_reach(), &Budget::default()),
        Ok(Separation::Equal(Equality::SameTree))
    );
}

#[test]
fn a_partizan_position_has_no_pass_and_no_genus() {
    let (arena, budget) = (&mut Arena::default(), &Budget::default());
    let pair = ["{*|0} + nim(2)", "nim(2)"].map(|text| Position::read(arena, text).unwrap());
    assert_eq!(pair[0].decide(arena, Play::Pass, budget), Err(Error::NotImpartial));
    assert_eq!(pair[0].genus(arena, budget), Err(Error::NotImpartial));
    assert_eq!(
        separate(arena, &pair, Play::Pass, &small_reach(), budget),
        Err(Error::NotImpartial)
    );
}
