//! Below a limit nothing overflows the stack. Past one comes a refusal that names it.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use cgt_games::{
    Budget, Ending, Error, Exhausted, Outcome, Play, Position, ValueTable,
    impartial::{
        Cost, Counters, Genus, GrundyValues, Heaps, MisereForms, Ruleset, Solver, Summaries,
    },
    partizan::{Arena, Day, Form},
};
use rstest::rstest;

#[rstest]
#[case("{", "|}")]
#[case("(", ")")]
#[case("+-", "")]
fn an_expression_nests_two_hundred_deep(#[case] open: &str, #[case] close: &str) {
    let nested =
        |depth| Arena::default().read(&format!("{}*{}", open.repeat(depth), close.repeat(depth)));
    assert!(nested(200).is_ok());
    assert!(nested(201).unwrap_err().to_string().contains("limit of 200"));
}

#[test]
fn a_short_expression_may_print_too_deep_to_be_read_again() {
    let arena = &mut Arena::default();
    let form = arena.read("+-+-(* + 0v286)").unwrap();
    let written = arena.write(form).unwrap();
    assert!(arena.read(&written).unwrap_err().to_string().contains("limit of 200"));
}

#[test]
fn an_expression_may_fill_sixty_four_kibibytes() {
    let padded = |length| Arena::default().read(&format!("{:length$}", "1"));
    assert!(padded(65_535).is_ok());
    assert!(
        Arena::default().read(&"0+".repeat(40_000)).unwrap_err().to_string().contains("64 KiB")
    );
}

#[rstest]
#[case("2000", 2000)]
#[case("-3997/2", 2000)]
#[case("^1999", 2000)]
#[case("1998v*", 2000)]
#[case("^1998*2", 2000)]
fn a_name_may_be_born_on_day_two_thousand(#[case] name: &str, #[case] day: u32) {
    let arena = &mut Arena::default();
    let form = arena.read(name).unwrap();
    assert_eq!((arena.birthday(form), arena.write(form).unwrap().as_str()), (Day(day), name));
}

#[test]
fn long_games_do_not_overflow_the_stack() {
    let arena = &mut Arena::default();
    let star = arena.read("*").unwrap();
    let tower = (0..30_000).fold(star, |below, _| arena.form(&[below], &[]).unwrap());
    let negative = arena.negative(tower).unwrap();
    let sum = arena.sum(negative, star).unwrap();
    assert_eq!(arena.outcome(sum, Ending::Normal), Outcome::R);
    assert_eq!(arena.compare(tower, negative), Ok(Some(std::cmp::Ordering::Greater)));
    assert_eq!(
        arena.value(tower).map(|value| arena.write(value.form())),
        Ok(Ok("29999".to_owned()))
    );
    assert_eq!(arena.write(tower), Err(Error::TooLongToWrite));

    let (long, budget) = ("sub{1}(50001)".parse().unwrap(), &Budget::default());
    assert_eq!(Solver::new(Play::Misere, budget).outcome(&long), Ok(Outcome::P));
    assert_eq!(Summaries::<Genus>::new(budget).of(&long).unwrap().outcome(), Outcome::P);
    assert_ne!(arena.form_of_heaps(&long), Ok(Form::ZERO));
}

#[test]
fn a_line_of_play_past_the_limit_is_refused() {
    let too_long = "sub{1}(200001)".parse().unwrap();
    assert!(matches!(
        Solver::new(Play::Misere, &Budget::default()).outcome(&too_long),
        Err(Exhausted::Depth { .. })
    ));
    assert!(matches!(Arena::default().form_of_heaps(&too_long), Err(Exhausted::Depth { .. })));
}

#[test]
fn a_misere_form_may_be_as_deep_as_a_line_of_play_and_no_deeper() {
    let forms = &mut MisereForms::new(&Budget::default());
    let two = forms.of(&"nim(2)".parse().unwrap()).unwrap();
    let deepest = (2..200_000).fold(two, |below, _| forms.with_options(&[below]).unwrap());
    assert!(matches!(forms.with_options(&[deepest]), Err(Exhausted::Depth { .. })));
}

#[test]
fn every_search_stops_at_its_budget() {
    let (budget, wide) = (&Budget::of(1_000), "kayles(18,19,20)".parse().unwrap());
    let stopped = [
        Solver::new(Play::Misere, budget).outcome(&wide).err(),
        Summaries::<Genus>::new(budget).of(&wide).err(),
        MisereForms::new(budget).of(&wide).err(),
        Arena::new(budget).form_of_heaps(&wide).err(),
        Cost::shared(&Ruleset::DAWSON, 4, Counters(9), budget).err(),
        GrundyValues::of(&"0.6".parse().unwrap(), Counters::LIMIT, budget).err(),
    ];
    for limit in stopped {
        assert!(
            matches!(limit, Some(Exhausted::Positions { budget: 1_000, reached: 900..=1_000 })),
            "{limit:?}"
        );
    }
}

#[test]
fn a_search_with_few_positions_and_many_moves_stops_too() {
    let limit = GrundyValues::of(&"0.6".parse().unwrap(), Counters::LIMIT, &Budget::of(10_000));
    assert!(matches!(limit, Err(Exhausted::Moves { reached: 7_000..9_000, .. })), "{limit:?}");
}

#[test]
fn long_runs_of_zeros_in_a_code_or_in_its_values_are_paid_for() {
    let budget = &Budget::of(100_000);
    let long_code = format!("0.{}6", "0".repeat(50_000)).parse().unwrap();
    assert!(matches!(
        GrundyValues::of(&long_code, Counters::LIMIT, budget),
        Err(Exhausted::Moves { .. })
    ));
    let long_runs =
        GrundyValues::of(&"sub{300000}".parse().unwrap(), Counters::LIMIT, &Budget::default());
    assert_eq!(long_runs.unwrap().period().unwrap().length, Counters(600_000));
}

#[test]
fn too_many_sums_or_games_are_refused_before_any_is_listed() {
    let sums = Cost::shared(&Ruleset::DAWSON, 60, Counters(9), &Budget::default());
    assert!(matches!(sums, Err(Exhausted::Sums { sums: 7_392_009_768, .. })));
    assert_eq!(Arena::default().born_by(Day(4)), Err(Error::TooManyGames(Day(4))));
    let values = ValueTable::of(&Ruleset::NIM, Counters(1 << 20), Play::Misere, &Budget::of(1_000));
    assert!(matches!(values, Err(Exhausted::Positions { reached: 0, .. })));
}

#[test]
fn an_empty_pool_has_no_sums_however_long() {
    assert_eq!(Heaps::sums_of(&[], usize::MAX, &Budget::default()), Ok(vec![]));
}

#[test]
fn a_remote_nimber_is_never_built() {
    let (arena, budget) = (&mut Arena::default(), &Budget::default());
    let position = Position::read(arena, "^ + nim(1000000000000)").unwrap();
    assert!(matches!(position.value(arena, budget), Err(Exhausted::Positions { .. })));
    assert_eq!(
        position.decide(arena, Play::Normal, budget).map(|verdict| verdict.outcome),
        Ok(Outcome::L)
    );
}

#[test]
fn a_long_search_reports_its_progress() {
    let held = Arc::new(AtomicU64::new(0));
    let watched = Arc::clone(&held);
    let budget =
        Budget::default().watched(move |positions| watched.store(positions, Ordering::Relaxed));
    let cost = Cost::shared(&Ruleset::DAWSON, 8, Counters(9), &budget).unwrap();
    assert!((1_000..cost.shared).contains(&held.load(Ordering::Relaxed)));
}
