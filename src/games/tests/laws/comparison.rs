//! `compare` beside the twin. The misère orders are sampled among the claims, in `findings`.

use cgt_games::{
    Budget, Position, compare,
    partizan::{Arena, Form, MisereOrder, Universe},
};

use crate::{
    cases::{form, tree_of},
    check,
    twin::partizan::{Tree, outcome},
};

#[test]
fn a_normal_comparison_agrees_with_the_twin_and_its_companies_play_as_it_says() {
    fn law(g: Tree, h: Tree) {
        let arena = &mut Arena::default();
        let pair = [&g, &h].map(|tree| Position::from(form(arena, tree)));
        let found = compare(arena, &pair, &Budget::default()).unwrap();
        assert_eq!(found.not_at_least.is_none(), h.at_most(&g));
        assert_eq!(found.not_at_most.is_none(), g.at_most(&h));
        for refutation in found.not_at_least.iter().chain(&found.not_at_most) {
            let company = refutation.company.form(arena).map(|it| tree_of(arena, it)).unwrap();
            let played = [&g, &h].map(|tree| outcome(&[tree, &company], false));
            assert_eq!(refutation.outcomes.map(|outcome| outcome.to_string()), played);
        }
    }
    check(200, law as fn(_, _));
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
