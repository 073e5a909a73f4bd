//! Games that a caller gives as a function from a position to its options.

use std::iter;

use cgt_games::{
    Budget, Ending, Error, Exhausted, Outcome, Player,
    partizan::{Arena, Day},
};

use crate::{
    cases::{form, heaps},
    check,
    twin::{
        impartial::{Rules, Sum},
        partizan::Tree,
    },
};

#[test]
fn a_tree_given_by_its_options_is_the_tree_that_is_read() {
    fn law(g: Tree) -> bool {
        let arena = &mut Arena::default();
        let read = form(arena, &g);
        let copy = arena.clone();
        let options = |&form: &_, player| copy.options(form, player).to_vec();
        let other = &mut Arena::default();
        let walked = other.form_of_partizan(read, options).unwrap();
        walked == form(other, &g)
    }
    check(300, law as fn(_) -> _);
}

#[test]
fn heaps_given_by_their_options_have_the_tree_and_the_value_of_the_heaps() {
    fn law(rules: Rules, first: u8, second: u8) {
        let sum = Sum::new([first, second].map(|size| (rules, usize::from(size % 7))));
        let arena = &mut Arena::default();
        let walked = arena.form_of_impartial(sum.clone(), Sum::options).unwrap();
        assert_eq!(arena.form_of_heaps(&heaps(&sum)), Ok(walked));
        assert_eq!(
            arena.grundy_value(walked).unwrap(),
            heaps(&sum).grundy_value(&Budget::default()).unwrap()
        );
    }
    check(100, law as fn(_, _, _));
}

#[test]
fn several_positions_share_one_visit_to_each_follower() {
    let (arena, mut visits) = (&mut Arena::default(), 0);
    let nim = |&heap: &u32| {
        visits += 1;
        0..heap
    };
    let forms = arena.forms_of_impartial([40, 3, 40], nim).unwrap();
    assert_eq!(forms, ["*40", "*3", "*40"].map(|name| arena.read(name).unwrap()));
    assert_eq!(visits, 41);
}

#[test]
fn a_partizan_form_has_no_grundy_value() {
    let arena = &mut Arena::default();
    let up = arena.read("^").unwrap();
    assert_eq!(arena.grundy_value(up), Err(Error::NotImpartial));
}

#[test]
fn a_position_that_can_recur_is_named() {
    let arena = &mut Arena::default();
    let round = arena.form_of_impartial(9, |&n| [if n == 3 { 5 } else { n - 1 }]);
    assert_eq!(round, Err(Error::Loopy("5".to_owned())));
    let idle = arena.form_of_partizan("on", |&at, player| (player == Player::Left).then_some(at));
    assert!(idle.unwrap_err().to_string().contains("return to the position \"on\""));
}

#[test]
fn a_game_may_last_as_long_as_a_line_of_play_and_no_longer() {
    let arena = &mut Arena::default();
    let longest = arena.form_of_impartial(200_000_u32, |n| n.checked_sub(1)).unwrap();
    assert_eq!(arena.birthday(longest), Day(200_000));
    assert_eq!(arena.outcome(longest, Ending::Normal), Outcome::P);
    let endless = arena.form_of_impartial(0_u64, |n| [n + 1]);
    assert!(matches!(endless, Err(Error::Exhausted(Exhausted::Depth { .. }))));
}

#[test]
fn endless_options_spend_the_budget_and_the_arena_gets_it_back() {
    let arena = &mut Arena::new(&Budget::of(1_000));
    let distinct = arena.form_of_impartial(0_u64, |&n| 1..if n == 0 { u64::MAX } else { 0 });
    let repeated =
        arena.form_of_impartial(true, |&live| iter::repeat(false).take_while(move |_| live));
    for refusal in [distinct, repeated] {
        assert!(matches!(refusal, Err(Error::Exhausted(Exhausted::Positions { .. }))));
    }
    assert!(arena.read("*20").is_ok());
}
