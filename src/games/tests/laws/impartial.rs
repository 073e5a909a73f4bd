//! Heap games: searches, costs, Grundy values, genera and misère canonical forms.

use cgt_games::{
    Budget, Nimber, Outcome, Play,
    impartial::{
        Cost, Counters, Genus, GrundyValues, MisereForm, MisereForms, PassValues, Solver,
        Summaries, Tameness, signatures,
    },
};
use itertools::Itertools;
use rstest::rstest;

use crate::{
    cases::{PLAYS, heaps, ruleset, state, twin_outcome},
    check,
    companies::company_lost_only_beside,
    twin::impartial::{Rules, Search, Sum},
};

#[test]
fn a_misere_form_counts_each_of_its_positions_once() {
    let forms = &mut MisereForms::new(&Budget::default());
    // The two heaps cancel to nothing in the first sum, and not in the second.
    for (text, size) in [("0", 1), ("nim(5)", 6), ("nim(1,1)", 1), ("nim(2,2)", 5)] {
        let form = forms.of(&text.parse().unwrap()).unwrap();
        assert_eq!(forms.size(form), size, "{text}");
    }
}

#[test]
fn the_solver_finds_the_twins_winner_under_every_play() {
    fn law(sum: Sum) -> bool {
        PLAYS.into_iter().all(|play| {
            Solver::new(play, &Budget::default()).outcome(&heaps(&sum))
                == Ok(twin_outcome(&mut Search::default(), &sum, play))
        })
    }
    check(300, law as fn(_) -> _);
}

#[test]
fn signatures_are_the_twins_outcomes() {
    fn law(first: Sum, second: Sum, company: (Rules, u8)) {
        let companies = [Sum::default(), Sum::new([(company.0, usize::from(company.1 % 5))])];
        let subjects = [first, second];
        for play in PLAYS {
            let found = signatures(
                &subjects.each_ref().map(heaps),
                &companies.each_ref().map(heaps),
                play,
                &Budget::default(),
            )
            .unwrap();
            for (place, subject) in subjects.iter().enumerate() {
                let twin = &mut Search::default();
                assert_eq!(
                    found.signature(place),
                    companies.each_ref().map(|company| twin_outcome(
                        twin,
                        &subject.plus(company),
                        play
                    ))
                );
            }
        }
    }
    check(60, law as fn(_, _, _));
}

/// Counts of 40 sizes of heap take two words, of 90 three, and of 120 too many to pack.
#[rstest]
fn signatures_are_right_however_many_words_a_position_takes(#[values(40, 90, 120)] largest: usize) {
    let rules = Rules::Subtraction(0b1101);
    let singles = (largest - 6..=largest).map(|size| Sum::new([(rules, size)])).collect_vec();
    let library = singles.iter().map(heaps).collect_vec();
    for play in PLAYS {
        let found = signatures(&library, &library, play, &Budget::default()).unwrap();
        let twin = &mut Search::default();
        for (place, subject) in singles.iter().enumerate() {
            assert_eq!(
                found.signature(place),
                singles
                    .iter()
                    .map(|company| twin_outcome(twin, &subject.plus(company), play))
                    .collect_vec()
            );
        }
    }
}

fn assert_costs_are_the_twins(rules: Rules, count: usize, largest: usize) {
    let cost =
        Cost::each(&ruleset(rules), count, Counters(largest as u64), &Budget::default()).unwrap();
    let sums = (1..=largest)
        .map(|size| (rules, size))
        .combinations_with_replacement(count)
        .map(Sum::new)
        .collect_vec();
    let mut shared = Search::default();
    let losing = sums.iter().filter(|sum| !shared.wins(&state(sum, Play::Misere))).count();
    assert_eq!(
        [cost.sums, cost.losing, cost.shared],
        [sums.len(), losing, shared.wins.len()].map(|count| count as u64)
    );
    let own_cost = |sum| {
        let mut fresh = Search::default();
        fresh.wins(&state(sum, Play::Misere));
        (heaps(sum), fresh.wins.len() as u64)
    };
    assert_eq!(cost.each, sums.iter().map(own_cost).collect_vec());
}

#[test]
fn a_search_costs_what_the_twins_does() {
    fn law(rules: Rules, count: u8, largest: u8) {
        assert_costs_are_the_twins(rules, usize::from(count % 4), usize::from(largest % 7));
    }
    check(100, law as fn(_, _, _));
}

#[rstest]
#[case::more_sums_than_one_batch(Rules::Octal([0, 1, 3, 7]), 5, 7)]
#[case::too_many_sizes_to_pack(Rules::Subtraction(0b101), 1, 80)]
fn larger_searches_cost_what_the_twins_do(
    #[case] rules: Rules,
    #[case] count: usize,
    #[case] largest: usize,
) {
    assert_costs_are_the_twins(rules, count, largest);
}

/// A period is proved from at most 120 heaps, and must then predict three times as many.
#[test]
fn grundy_values_and_their_periods_are_the_twins() {
    fn law(rules: Rules) {
        let table = GrundyValues::of(&ruleset(rules), Counters(120), &Budget::default()).unwrap();
        let twin = rules.grundy_values(if table.period().is_some() { 360 } else { 120 });
        for (size, &value) in twin.iter().enumerate() {
            assert_eq!(table.value(Counters(size as u64)), Some(Nimber(value as u64)));
        }
        if let Some(period) = table.period() {
            let (start, length) = (period.start.0 as usize, period.length.0 as usize);
            assert!(start == 0 || twin[start - 1] != twin[start - 1 + length], "an earlier start");
            assert!(
                (1..length)
                    .all(|shorter| twin[start..][..length] != twin[start + shorter..][..length]),
                "a shorter period"
            );
        }
    }
    check(200, law as fn(_));
}

#[rstest]
#[case::guy_and_smith("dawson", 2 * 52 + 2 * 34 + 3 - 1)]
#[case::from_heap_zero("0.33", 2 + 2 * 3 + 2 - 1)]
#[case::subtraction("sub{1,3,4}", 7 + 4 - 1)]
fn a_period_is_reported_once_it_is_proved_and_no_sooner(#[case] rules: &str, #[case] needed: u64) {
    let period = |largest| {
        GrundyValues::of(&rules.parse().unwrap(), Counters(largest), &Budget::default())
            .unwrap()
            .period()
    };
    assert_eq!(period(needed - 1), None);
    assert!(period(needed).is_some());
}

#[test]
fn pass_values_are_the_twins() {
    fn law(sum: Sum) -> bool {
        let PassValues { grundy, held } =
            Summaries::new(&Budget::default()).of(&heaps(&sum)).unwrap();
        let twin = &mut Search::default();
        [grundy, held]
            == [Play::Normal, Play::Pass].map(|play| Nimber(twin.value(&state(&sum, play)) as u64))
    }
    check(100, law as fn(_) -> _);
}

#[test]
fn a_genus_is_what_the_twin_finds_beside_heaps_of_two() {
    fn law(rules: Rules, size: u8) {
        let sum = Sum::new([(rules, usize::from(size % 12))]);
        let genus: Genus = Summaries::new(&Budget::default()).of(&heaps(&sum)).unwrap();
        let twin = &mut Search::default();
        assert_eq!(genus.grundy().0, twin.value(&state(&sum, Play::Normal)) as u64);
        assert_eq!(genus.outcome(), twin_outcome(twin, &sum, Play::Misere));
        for copies in 0..genus.tail().len() + 3 {
            let beside = sum.plus(&Sum::new(vec![(Rules::Nim, 2); copies]));
            assert_eq!(
                genus.beside_twos(copies).0,
                twin.value(&state(&beside, Play::Misere)) as u64
            );
        }
    }
    check(150, law as fn(_, _));
}

#[test]
fn nim_is_hereditarily_tame_and_stands_for_itself() {
    fn law(sizes: (u8, u8, u8)) {
        let nim = heaps(&Sum::new(
            [sizes.0, sizes.1, sizes.2].map(|size| (Rules::Nim, usize::from(size % 6))),
        ));
        let Tameness { genus, hereditary, .. } =
            Summaries::new(&Budget::default()).of(&nim).unwrap();
        assert!(hereditary);
        assert_eq!(Genus::of_nim(nim.sizes()), genus);
        assert_eq!(Genus::of_nim(genus.stands_for().unwrap().sizes()), genus);
    }
    check(100, law as fn(_));
}

#[rstest]
#[case("0", "0^120", true)]
#[case("nim(9)", "9^(9,11)", true)]
#[case("kayles(5)", "4^146", false)]
#[case("kayles(7)", "2^20", false)]
fn a_genus_prints_folded_and_wild_options_spoil_heredity(
    #[case] position: &str,
    #[case] symbol: &str,
    #[case] hereditary: bool,
) {
    let found: Tameness =
        Summaries::new(&Budget::default()).of(&position.parse().unwrap()).unwrap();
    assert_eq!((found.genus.to_string().as_str(), found.hereditary), (symbol, hereditary));
}

#[test]
fn a_misere_form_keeps_the_outcome_of_every_sum() {
    fn law(sum: Sum, company: (Rules, u8)) -> bool {
        let company = Sum::new([(company.0, usize::from(company.1 % 5))]);
        let forms = &mut MisereForms::new(&Budget::default());
        let (g, h) = (forms.of(&heaps(&sum)).unwrap(), forms.of(&heaps(&company)).unwrap());
        let total = forms.sum(g, h).unwrap();
        forms.outcome(total)
            == twin_outcome(&mut Search::default(), &sum.plus(&company), Play::Misere)
    }
    check(150, law as fn(_, _) -> _);
}

/// The counts are Conway's. A missed simplification would raise them, and an unsound one lower them.
#[test]
fn the_misere_forms_born_by_each_day_are_as_many_as_are_known() {
    let forms = &mut MisereForms::new(&Budget::default());
    let mut born = vec![MisereForm::ZERO];
    for known in [2, 3, 5, 22] {
        born = born
            .into_iter()
            .powerset()
            .map(|options| forms.with_options(&options).unwrap())
            .unique()
            .collect();
        assert_eq!(born.len(), known);
    }
    for [&g, &h] in born.iter().array_combinations() {
        let company = company_lost_only_beside(forms, g, h);
        let outcomes = [g, h].map(|form| forms.sum(form, company).map(|sum| forms.outcome(sum)));
        assert_eq!(outcomes, [Ok(Outcome::P), Ok(Outcome::N)]);
    }
}
