//! `compare` beside the twin.

use cgt_games::{Budget, Position, compare, partizan::Arena};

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
