//! Each fast way to an impartial answer, against the slow one that follows the definition.

use std::{cell::Cell, collections::BTreeSet};

use cgt_games::{
    Budget, Equality, Method, Nimber, Outcome, Play, Position, Reach, Separation, ValueTable,
    classes,
    impartial::{
        Absorption, Counters, Genus, Heap, HeapQuotient, Heaps, Move, PassValues, Ruleset, Solver,
        Summaries, Summary, signatures,
    },
    partizan::Arena,
    separate,
};
use itertools::iproduct;
use quickcheck::{Arbitrary, Gen};
use rstest::rstest;

use crate::{
    cases::{PLAYS, below, heaps, ruleset},
    check,
    twin::impartial::{Rules, Sum},
};

fn seeded() -> Gen {
    Gen::from_size_and_seed(24, 1901)
}

/// The method of a verdict that the budget allows, which must be the plain search's move for move.
#[track_caller]
fn method_that_agrees(solver: &mut Solver, sum: &Heaps, play: Play, budget: u64) -> Option<Method> {
    let position = Position::from(sum.clone());
    let verdict = position.decide(&mut Arena::default(), play, &Budget::of(budget)).ok()?;
    let winning = solver.winning_moves(sum).unwrap().into_iter().map(|choice| match choice {
        Move::Pass => Move::Pass,
        Move::To(option) => Move::To(option.into()),
    });
    let expected = (solver.outcome(sum).unwrap(), winning.collect());
    assert_eq!((verdict.outcome, verdict.left_moves), expected, "{sum} with a budget of {budget}");
    Some(verdict.method)
}

/// Small budgets stop the quotient part of the way, so that the search has to end in it.
#[rstest]
#[case(Play::Misere, Method::Quotient)]
#[case(Play::Pass, Method::PassQuotient)]
fn every_route_to_a_verdict_agrees_with_the_plain_search(
    #[case] play: Play,
    #[case] whole: Method,
) {
    let (g, mut methods) = (&mut seeded(), vec![]);
    for _ in 0..120 {
        let [one, other] = [(); 2].map(|()| Rules::arbitrary(g));
        let sizes = [(one, 17), (one, 9), (other, 9), (Rules::Nim, 7)];
        let sum = heaps(&Sum::new(sizes.map(|(rules, bound)| (rules, below(g, bound)))));
        let solver = &mut Solver::new(play, &Budget::default());
        let budgets = [600, 3_000, 30_000, 12_000_000].into_iter();
        methods.extend(budgets.filter_map(|budget| method_that_agrees(solver, &sum, play, budget)));
    }
    for method in [Method::Search, Method::SearchEndingInAQuotient, whole] {
        let times = methods.iter().filter(|&&used| used == method).count();
        assert!(times >= 5, "only {times} verdicts were by {method}");
    }
}

#[rstest]
fn small_heaps_with_the_trees_of_nim_heaps_are_played_as_those(
    #[values(Play::Misere, Play::Pass)] play: Play,
) {
    let (g, solver) = (&mut seeded(), &mut Solver::new(play, &Budget::default()));
    let mut by_a_rule_of_nim = 0;
    for _ in 0..300 {
        let [one, other] = [(); 2].map(|()| Rules::arbitrary(g));
        let sizes = [(one, 5), (other, 4), (Rules::Nim, 4), (Rules::Nim, 14), (Rules::Nim, 14)];
        let sum = heaps(&Sum::new(sizes.map(|(rules, bound)| (rules, below(g, bound)))));
        let method = method_that_agrees(solver, &sum, play, 100_000);
        let is_a_rule = matches!(method, Some(Method::Bouton | Method::NimTable));
        by_a_rule_of_nim += usize::from(is_a_rule && !sum.is_nim());
        let by_definition: Genus = Summaries::new(&Budget::default()).of(&sum).unwrap();
        assert_eq!(sum.genus(&Budget::default()), Ok(by_definition), "{sum}");
    }
    assert!(by_a_rule_of_nim >= 30, "only {by_a_rule_of_nim} mixed sums were played as Nim");
}

/// The larger heaps take the table across the boundaries of its words.
#[rstest]
#[case(&[150, 150])]
#[case(&[4, 140, 140])]
#[case(&[45, 45, 70])]
#[case(&[4, 7, 9, 12, 20])]
fn the_table_of_nim_with_a_pass_agrees_with_the_plain_search(#[case] bounds: &[usize]) {
    let (g, solver) = (&mut seeded(), &mut Solver::new(Play::Pass, &Budget::default()));
    for _ in 0..60 {
        let sum =
            Ruleset::NIM.sum(bounds.iter().map(|&bound| Counters(1 + below(g, bound) as u64)));
        let lost = sum.options().find(|option| solver.outcome(option) == Ok(Outcome::P));
        for sum in [sum].into_iter().chain(lost).filter(|sum| !sum.heaps().is_empty()) {
            assert_eq!(method_that_agrees(solver, &sum, Play::Pass, 1_000), Some(Method::NimTable));
        }
    }
}

#[test]
fn a_genus_from_a_quotient_is_the_genus_by_definition() {
    let (g, small, mut beyond_the_definition) = (&mut seeded(), &Budget::of(10_000), 0);
    for name in ["kayles", "dawson", "0.26", "4.7", "0.75"] {
        let (game, genera) =
            (name.parse::<Ruleset>().unwrap(), &mut Summaries::new(&Budget::default()));
        for _ in 0..12 {
            let own = game.sum([13, 11, 9].map(|bound| Counters(2 + below(g, bound) as u64)));
            let sum = &own + &Ruleset::NIM.sum([Counters(below(g, 5) as u64)]);
            let Ok(genus) = sum.genus(small) else { continue };
            assert_eq!(Ok(genus), genera.of(&sum), "{sum}");
            beyond_the_definition += usize::from(Summaries::<Genus>::new(small).of(&sum).is_err());
        }
    }
    assert!(beyond_the_definition >= 3, "only {beyond_the_definition} needed a quotient");
}

#[test]
fn a_table_of_values_is_the_mex_rules_and_its_period_goes_on() {
    thread_local!(static PERIODS: Cell<usize> = const { Cell::new(0) });
    fn law(rules: Rules) {
        let (game, budget) = (ruleset(rules), &Budget::default());
        let (genera, held) =
            (&mut Summaries::<Genus>::new(budget), &mut Summaries::<PassValues>::new(budget));
        for play in PLAYS {
            let table = ValueTable::of(&game, Counters(17), play, &Budget::of(400_000)).unwrap();
            PERIODS
                .set(PERIODS.get() + usize::from(play != Play::Normal && table.period.is_some()));
            for size in (0..=if table.period.is_some() { 24 } else { 17 }).map(Counters) {
                let heap = game.sum([size]);
                let expected = match play {
                    Play::Normal => held.of(&heap).unwrap().grundy,
                    Play::Misere => genera.of(&heap).unwrap().tail()[0],
                    Play::Pass => held.of(&heap).unwrap().held,
                };
                let listed = table.period.map_or(size, |period| period.reduce(size));
                assert_eq!(table.values[listed.0 as usize], expected, "{heap}, {play}");
            }
        }
    }
    check(40, law as fn(_));
    assert!(PERIODS.take() >= 5);
}

/// Early values can repeat by chance: under misère play 0.1 has 1, 0, 1, and then 1 for ever.
#[test]
fn a_period_that_a_short_table_proves_holds_in_a_long_one() {
    for (first, second, play) in iproduct!(0..4, 0..4, [Play::Misere, Play::Pass]) {
        let game = Ruleset::octal(&[0, first, second]).unwrap();
        let table = |to| ValueTable::of(&game, Counters(to), play, &Budget::default()).unwrap();
        let long = table(40).values;
        for period in (0..12).filter_map(|to| table(to).period) {
            let repeated = (0..=40).map(|size| long[period.reduce(Counters(size)).0 as usize]);
            assert_eq!(Vec::from_iter(repeated), long, "{game}, {play}");
        }
    }
}

#[test]
fn the_period_of_a_game_that_splits_comes_from_its_quotient() {
    let table = ValueTable::of(&Ruleset::KAYLES, Counters(200), Play::Pass, &Budget::default());
    assert_eq!(table.unwrap().period.map(|period| period.length), Some(Counters(12)));
}

#[test]
fn refining_the_classes_finds_those_of_the_whole_signatures() {
    fn law(one: Rules, other: Rules) {
        let budget = &Budget::default();
        let pool = Heap::up_to(&[ruleset(one), ruleset(other)], Counters(5), budget).unwrap();
        let sums = Heaps::sums_up_to(&pool, 2, budget).unwrap();
        assert_eq!(sums.len(), 1 + 10 + 55);
        for play in PLAYS {
            let whole = signatures(&sums, &sums, play, budget).unwrap().classes();
            assert_eq!(classes(&sums, &sums, play, &Budget::of(200_000)), Ok(whole));
        }
    }
    check(20, law as fn(_, _));
}

/// Tree n has tree k as an option when bit k of n is set, so those below 2¹⁶ are all born by day 4.
#[test]
fn beside_a_tree_that_absorbs_the_pass_the_losses_have_value_one() {
    let options = |tree: usize| (0..16).filter(move |option| tree >> option & 1 == 1);
    let mut grundy: Vec<Nimber> = vec![];
    for tree in 0..1 << 16 {
        grundy.push(Nimber::mex(options(tree).map(|k| grundy[k])));
    }
    let (mut summaries, mut lost) = (vec![], Vec::<[bool; 16]>::new());
    let mut values = BTreeSet::new();
    for tree in 0..1 << 16 {
        let below: Vec<Absorption> =
            options(tree).map(|k| Absorption::clone(&summaries[k])).collect();
        summaries.push(Absorption::from_options(&below));
        let value = |company: usize| grundy[tree] + grundy[company];
        let mut row = [false; 16];
        for company in 0..16 {
            let by_a_move =
                options(tree).any(|k| lost[k][company]) || options(company).any(|k| row[k]);
            let by_passing = tree + company > 0 && value(company) == Nimber::ZERO;
            row[company] = !by_a_move && !by_passing;
        }
        if let Some(own) = summaries[tree].value() {
            assert_eq!(
                row,
                std::array::from_fn(|company| value(company) == Nimber::STAR),
                "{tree}"
            );
            values.insert(own);
        }
        lost.push(row);
    }
    assert!(values.len() > 1, "{values:?}");
}

fn separation(pair: [&str; 2], play: Play) -> Separation {
    let arena = &mut Arena::default();
    let pair = pair.map(|text| Position::read(arena, text).unwrap());
    let mut reach = Reach::default();
    reach.counters = Counters(1);
    separate(arena, &pair, play, &reach, &Budget::of(400_000)).unwrap()
}

#[rstest]
#[case("dawson(4)", "dawson(8)")]
#[case("nim(1,1) + kayles(1000000)", "nim(1,1,1)")]
#[case("{{{*}}} + * + *", "dawson(8)")]
fn positions_that_absorb_the_pass_are_equal_if_their_values_are(#[case] g: &str, #[case] h: &str) {
    let proof = Equality::SameValueAbsorbingThePass;
    assert_eq!(separation([g, h], Play::Pass), Separation::Equal(proof));
    assert!(matches!(
        separation([g, &format!("{h} + *2")], Play::Pass),
        Separation::Separated { .. }
    ));
}

/// Every pair is either parted by a company, which the plain search confirms, or equal within Kayles.
#[rstest]
fn the_quotient_reaches_past_the_companies_tried(#[values(Play::Misere, Play::Pass)] play: Play) {
    let (solver, mut far) = (&mut Solver::new(play, &Budget::default()), 0);
    for (one, other) in iproduct!(1..=9, 10..=13) {
        let pair = [one, other].map(|size| Ruleset::KAYLES.sum([Counters(size)]));
        match separation(
            pair.each_ref().map(ToString::to_string).each_ref().map(String::as_str),
            play,
        ) {
            Separation::Separated { company, outcomes } => {
                let company = company.heaps();
                assert_eq!(pair.map(|sum| solver.outcome(&(&sum + company)).unwrap()), outcomes);
                assert_ne!(outcomes[0], outcomes[1]);
                far += usize::from(company.counters() > Counters(1));
            }
            Separation::Unknown(_, coverage) => {
                assert_eq!(coverage.unwrap().to_string(), "kayles heaps of every size");
            }
            Separation::Equal(_) => {
                let quotient =
                    HeapQuotient::covering(play, &(&pair[0] + &pair[1]), &Budget::default());
                let [x, y] = pair.map(|sum| quotient.as_ref().unwrap().value_of(&sum).unwrap());
                assert_eq!(x, y);
            }
        }
    }
    assert!(far > 0);
}

/// The budget is too small for the definition, so a quotient gives the table.
#[test]
fn the_genera_of_many_heaps_are_those_of_the_definition() {
    let rows =
        Vec::from_iter([0, 20, 38, 39, 40].map(|size| Ruleset::KAYLES.sum([Counters(size)])));
    let definition = &mut Summaries::<Genus>::new(&Budget::default());
    let expected = Vec::from_iter(rows.iter().map(|row| definition.of(row).unwrap()));
    let budget = &Budget::of(100_000);
    assert!(Summaries::<Genus>::new(budget).of(&rows[4]).is_err());
    assert_eq!(Genus::of_each(&rows, budget), Ok(expected));
}
