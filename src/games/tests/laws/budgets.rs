//! What a budget buys. A script that passes `--budget` relies on these prices, so they are recorded:
//! they are measurements of this library, and not facts about the games.

use std::iter;

use cgt_games::{
    Budget, Ending, Play, Position, Reach, Separation, classes,
    impartial::{
        Cost, Counters, Genus, GrundyValues, HeapQuotient, Heaps, MisereForm, MisereForms, Ruleset,
        Solver, Summaries, signatures,
    },
    partizan::{Arena, Day, SumRule, SumTable},
    separate,
};
use itertools::Itertools;

/// The least budget that is `enough`, by bisection.
fn least(enough: impl Fn(&Budget) -> bool) -> u64 {
    let (mut short, mut ample) = (0, 1 << 17);
    assert!(enough(&Budget::of(ample)));
    while ample - short > 1 {
        let between = short.midpoint(ample);
        *(if enough(&Budget::of(between)) { &mut ample } else { &mut short }) = between;
    }
    ample
}

fn heaps(text: &str) -> Heaps {
    text.parse().unwrap()
}

fn day_two_table(rule: SumRule, budget: &Budget) -> Option<SumTable> {
    let arena = &mut Arena::new(budget);
    let pool = arena.born_by(Day(2)).ok()?.iter().map(|value| value.form()).collect_vec();
    SumTable::of(arena, &pool, Ending::Misere, rule).ok()
}

fn are_separated(pair: [&str; 2], budget: &Budget) -> bool {
    let pair = pair.map(|text| Position::from(heaps(text)));
    separate(&mut Arena::default(), &pair, Play::Misere, &Reach::default(), budget).is_ok()
}

#[test]
fn each_search_needs_the_budget_on_record() {
    let sum = &heaps("kayles(7,9) + dawson(8)");
    let few = &["nim(2)", "kayles(4)", "kayles(5) + dawson(6)"].map(heaps);
    let (kayles, dawson) = (&Ruleset::KAYLES, &Ruleset::DAWSON);
    let (row, wild) = (&heaps("kayles(500)"), &heaps("0.07(30)"));
    let prices = [
        ("misère search", 778, least(|it| Solver::new(Play::Misere, it).outcome(sum).is_ok())),
        ("held-pass search", 538, least(|it| Solver::new(Play::Pass, it).outcome(sum).is_ok())),
        ("genus", 5691, least(|it| Summaries::<Genus>::new(it).of(sum).is_ok())),
        ("misère form", 299, least(|it| MisereForms::new(it).of(sum).is_ok())),
        ("game tree", 4030, least(|it| Arena::new(it).form_of_heaps(sum).is_ok())),
        ("classes", 135, least(|it| signatures(few, few, Play::Pass, it).is_ok())),
        ("shared cost", 3074, least(|it| Cost::shared(dawson, 14, Counters(4), it).is_ok())),
        ("each cost", 1091, least(|it| Cost::each(dawson, 3, Counters(9), it).is_ok())),
        ("period", 175, least(|it| GrundyValues::of(kayles, Counters::LIMIT, it).is_ok())),
        ("quotient", 661, least(|it| HeapQuotient::covering(Play::Misere, row, it).is_ok())),
        (
            "large quotient",
            50925,
            least(|it| HeapQuotient::covering(Play::Misere, wild, it).is_ok()),
        ),
        ("true sums", 42, least(|it| day_two_table(SumRule::True, it).is_some())),
        ("reduced sums", 350, least(|it| day_two_table(SumRule::Reduced, it).is_some())),
        ("separation", 116, least(|it| are_separated(["kayles(4)", "nim(1)"], it))),
    ];
    let changed = prices.iter().filter(|(_, recorded, needed)| recorded != needed).collect_vec();
    assert!(changed.is_empty(), "(search, recorded, needed): {changed:?}");
}

/// Time is paid for too, or a loop that stores nothing would never stop.
#[test]
fn work_that_stores_nothing_still_spends_the_budget() {
    let budget = &Budget::of(1_000);
    let forms = &mut MisereForms::new(budget);
    let [one, three] = ["nim(1)", "nim(3)"].map(|text| forms.of(&heaps(text)).unwrap());
    let simplifications = iter::repeat_with(|| forms.with_options(&[MisereForm::ZERO, one, three]));
    let simplified = simplifications.take(100_000).take_while(Result::is_ok).count();

    let arena = &mut Arena::new(budget);
    let tree = Position::read(arena, "{*,*2|*,*2}").unwrap();
    let evaluations = iter::repeat_with(|| tree.genus(arena, budget));
    let evaluated = evaluations.take(100_000).take_while(Result::is_ok).count();
    assert_eq!((simplified, evaluated), (7_998, 1_262));
}

fn kayles_seven_against_two(budget: &Budget) -> Result<Separation, cgt_games::Error> {
    let pair = ["kayles(7)", "kayles(2)"].map(|text| Position::from(heaps(text)));
    separate(&mut Arena::default(), &pair, Play::Misere, &Reach::default(), budget)
}

#[test]
fn a_refusal_names_the_budget_that_was_set_and_not_a_share_of_it() {
    let refusal = kayles_seven_against_two(&Budget::of(20_000)).unwrap_err().to_string();
    assert!(refusal.contains("budget of 20000 positions"), "{refusal}");
}

/// One position short of the least company, the search is among the companies of that size.
#[test]
fn a_search_that_is_cut_short_claims_only_the_sizes_that_it_finished() {
    let found = |it: &Budget| kayles_seven_against_two(&Budget::of(2 * it.positions()));
    let enough = least(|it| matches!(found(it), Ok(Separation::Separated { .. })));
    let [Ok(Separation::Unknown(reach, Some(_))), Ok(Separation::Separated { company, .. })] =
        [enough - 1, enough].map(|positions| found(&Budget::of(positions)))
    else {
        panic!("the search should stop with a bound");
    };
    assert_eq!((reach.counters, company.heaps().counters()), (Counters(18), Counters(19)));
}

#[test]
fn large_nim_heaps_are_classified_by_rule_within_a_small_budget() {
    let sums = ["nim(900,900)", "nim(900,901)", "nim(1,1)"].map(heaps);
    let found = classes(&sums, &[Heaps::default()], Play::Misere, &Budget::of(100));
    assert_eq!(found, Ok(vec![vec![0], vec![1, 2]]));
}
