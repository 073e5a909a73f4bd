//! The misère orders beside the twin. Their theorems are sampled among the claims, in `findings`.

use cgt_games::partizan::{Arena, Day, Form, MisereOrder, Universe, UniverseError};
use rstest::rstest;

use crate::{
    cases::{form, tree_of},
    check,
    twin::partizan::{Tree, outcome},
};

fn belongs(game: &Tree, universe: Universe) -> bool {
    let Tree { left, right } = game;
    let is_allowed = match universe {
        Universe::All => true,
        Universe::DeadEnding => {
            (!left.is_empty() || right.iter().all(|it| it.left.is_empty()))
                && (!right.is_empty() || left.iter().all(|it| it.right.is_empty()))
        }
        Universe::Dicot => left.is_empty() == right.is_empty(),
        _ => left == right,
    };
    is_allowed && left.iter().chain(right).all(|option| belongs(option, universe))
}

#[test]
fn a_universe_admits_just_the_games_that_keep_its_rule() {
    fn law(g: Tree) {
        let arena = &mut Arena::default();
        let game = form(arena, &g);
        for universe in Universe::EACH {
            let member = MisereOrder::new(universe, arena).member(arena, game);
            assert_eq!(member.is_ok(), belongs(&g, universe), "{universe}");
        }
    }
    check(500, law as fn(_));
}

#[rstest]
#[case(Universe::All, &[1, 4, 256])]
#[case(Universe::DeadEnding, &[1, 4, 196])]
#[case(Universe::Dicot, &[1, 2, 9, 1268])]
#[case(Universe::Impartial, &[1, 2, 3, 5, 22])]
fn the_values_born_by_each_day_are_as_many_as_are_known(
    #[case] universe: Universe,
    #[case] counts: &[usize],
) {
    let arena = &mut Arena::default();
    let mut order = MisereOrder::new(universe, arena);
    for (day, &count) in (0..).zip(counts) {
        assert_eq!(order.born_by(arena, Day(day)).unwrap().len(), count);
    }
    let too_late = order.born_by(arena, Day(counts.len() as u32));
    assert!(matches!(too_late, Err(UniverseError::TooManyValues { .. })));
}

#[test]
fn two_games_have_one_simplest_form_or_a_company_that_the_twin_confirms() {
    fn law(g: Tree, h: Tree) {
        let arena = &mut Arena::default();
        let mut order = MisereOrder::new(Universe::All, arena);
        let forms = [form(arena, &g), form(arena, &h)];
        let [a, b] = forms.map(|form| order.member(arena, form).unwrap());
        let are_equal = order.simplest(arena, a) == order.simplest(arena, b);
        let found = order.separate(arena, a, b).unwrap();
        assert_eq!(found.is_none(), are_equal);
        if let Some(found) = found {
            let company = tree_of(arena, found.company.form());
            let played = [&g, &h].map(|game| outcome(&[game, &company], true));
            assert_eq!(found.outcomes.map(|outcome| outcome.to_string()), played);
            assert_ne!(played[0], played[1]);
        }
    }
    check(100, law as fn(_, _));
}

/// Both are misère wins for the mover, so only the recursive test can tell them apart.
#[test]
fn two_stars_are_at_least_zero_among_dicots_and_not_among_all_games() {
    for (universe, expected) in [(Universe::Dicot, true), (Universe::All, false)] {
        let arena = &mut Arena::default();
        let stars = arena.read("* + *").unwrap();
        let mut order = MisereOrder::new(universe, arena);
        let [stars, zero] = [stars, Form::ZERO].map(|form| order.member(arena, form).unwrap());
        assert_eq!(order.at_least(arena, stars, zero), Ok(expected));
    }
}

#[test]
#[should_panic(expected = "the universe that admitted it")]
fn a_member_of_one_universe_is_not_taken_by_another() {
    let arena = &Arena::default();
    let zero = MisereOrder::new(Universe::Dicot, arena).member(arena, Form::ZERO).unwrap();
    let _ = MisereOrder::new(Universe::All, arena).at_least(arena, zero, zero);
}
