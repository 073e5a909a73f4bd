//! Quotients for every play and for several rulesets, against the twin and against corruption.

use cgt_games::{
    Budget, Nimber, Play,
    impartial::{
        Certificate, Counters, Element, Flaw, Heap, HeapQuotient, Heaps, Period, Ruleset, Solver,
        signatures,
    },
};
use itertools::{Itertools, iproduct};
use rstest::rstest;

use crate::{
    cases::{PLAYS, heaps, ruleset, twin_outcome},
    check,
    twin::impartial::{Rules, Search, Sum},
};

fn quotient(play: Play, rulesets: &str, largest: u64) -> HeapQuotient {
    let rulesets = rulesets.split(' ').map(|name| name.parse().unwrap()).collect_vec();
    HeapQuotient::of(play, &rulesets, Counters(largest), &Budget::default()).unwrap()
}

/// As much of a quotient as a small budget proves.
fn cheap_quotient(play: Play, games: &[Rules], largest: u64) -> HeapQuotient {
    let rulesets = games.iter().copied().map(ruleset).collect_vec();
    HeapQuotient::of(play, &rulesets, Counters(largest), &Budget::of(2_000))
        .unwrap_or_else(|unfinished| *unfinished.proved)
}

/// Every sum of at most `counters` counters in heaps from `pool`.
fn sums(pool: &[(Rules, usize)], counters: usize) -> Vec<Sum> {
    let with_last = |(place, &heap): (usize, &(Rules, usize))| {
        let rests = counters.checked_sub(heap.1).map(|left| sums(&pool[..=place], left));
        rests.into_iter().flatten().map(move |rest| rest.plus(&Sum::new([heap])))
    };
    [Sum::default()].into_iter().chain(pool.iter().enumerate().flat_map(with_last)).collect()
}

fn assert_agrees_with_the_twin(play: Play, games: &[Rules], counters: usize) {
    let (quotient, twin) = (cheap_quotient(play, games, counters as u64), &mut Search::default());
    assert_eq!(quotient.verify(&Budget::default()), Ok(()));
    let covered = |&(rules, size): &(Rules, usize)| {
        quotient.value(&ruleset(rules).heap(Counters(size as u64))).is_some()
    };
    let pool = iproduct!(games.iter().copied(), 1..=counters).filter(covered).collect_vec();
    assert!(pool.len() >= 2 * games.len(), "{pool:?}");
    for sum in sums(&pool, counters) {
        assert_eq!(quotient.outcome(&heaps(&sum)), Some(twin_outcome(twin, &sum, play)), "{sum}");
    }
}

#[test]
fn a_held_pass_quotient_gives_the_twins_outcome_of_every_small_sum() {
    fn law(rules: Rules) {
        assert_agrees_with_the_twin(Play::Pass, &[rules], 13);
    }
    check(60, law as fn(_));
}

#[test]
fn a_quotient_of_two_rulesets_gives_the_twins_outcome_of_every_small_mixed_sum() {
    fn law(one: Rules, other: Rules) {
        PLAYS.into_iter().for_each(|play| assert_agrees_with_the_twin(play, &[one, other], 8));
    }
    check(25, law as fn(_, _));
}

/// Counters are left on the board, and yet the pass is no longer legal.
#[rstest]
#[case([0, 1, 5, 0])]
#[case([0, 0, 7, 0])]
#[case([0, 0, 4, 0])]
#[case([4, 0, 0, 0])]
fn a_heap_with_no_move_is_the_empty_position(#[case] digits: [u8; 4]) {
    let rules = Rules::Octal(digits);
    let quotient = cheap_quotient(Play::Pass, &[rules], 14);
    for size in 1..=8 {
        let value = quotient.value(&ruleset(rules).heap(Counters(size as u64))).unwrap();
        assert_eq!(value == Element::IDENTITY, rules.moves(size).is_empty(), "heap {size}");
    }
    assert_agrees_with_the_twin(Play::Pass, &[rules], 15);
}

#[rstest]
#[case(Play::Pass, "kayles", 5)]
#[case(Play::Pass, "nim", 3)]
#[case(Play::Pass, "0.07", 8)]
#[case(Play::Pass, "sub{1,2} 0.15", 3)]
#[case(Play::Misere, "nim kayles", 4)]
#[case(Play::Normal, "dawson", 5)]
fn a_search_tells_apart_as_many_sums_as_the_quotient_has_elements(
    #[case] play: Play,
    #[case] rulesets: &str,
    #[case] largest: u64,
) {
    let (quotient, budget) = (quotient(play, rulesets, largest), &Budget::default());
    let sums = Heaps::sums_up_to(quotient.presentation().generating_heaps(), 5, budget).unwrap();
    assert_eq!(signatures(&sums, &sums, play, budget).unwrap().classes().len(), quotient.order());
}

#[test]
fn a_company_from_the_quotient_separates_any_two_of_its_values() {
    let (kayles, budget) = (quotient(Play::Pass, "kayles", 6), &Budget::default());
    let pool = Heap::up_to(&[Ruleset::KAYLES], Counters(6), budget).unwrap();
    let solver = &mut Solver::new(Play::Pass, budget);
    for [g, h] in Heaps::sums_up_to(&pool, 2, budget).unwrap().iter().array_combinations() {
        let [x, y] = [g, h].map(|sum| kayles.value_of(sum).unwrap());
        match kayles.separating(x, y) {
            Some(company) => {
                assert_ne!(solver.outcome(&(g + &company)), solver.outcome(&(h + &company)));
            }
            None => assert_eq!(x, y),
        }
    }
}

#[rstest]
#[case(Play::Pass, "0.26")]
#[case(Play::Pass, "0.123")]
#[case(Play::Pass, "0.5")]
#[case(Play::Pass, "0.32 sub{2}")]
#[case(Play::Misere, "0.123 sub{1,3,4}")]
fn a_period_gives_the_outcomes_of_heaps_that_are_not_listed(
    #[case] play: Play,
    #[case] games: &str,
) {
    let (quotient, solver) =
        (quotient(play, games, 1_000), &mut Solver::new(play, &Budget::default()));
    assert!(quotient.coverage().0.iter().all(|(_, largest)| largest.is_none()));
    let games = &quotient.certificate().games;
    let (first, last) = (&games[0], &games[games.len() - 1]);
    for (beyond, other, small) in iproduct!(1..8, 0..12, 0..4) {
        let large = first.ruleset.heap(Counters(first.last_heap().0 + beyond));
        let sum = &last.ruleset.sum([other, small].map(Counters)) + &large.into();
        assert_eq!(quotient.outcome(&sum), solver.outcome(&sum).ok(), "{sum}");
    }
}

/// The first game's period is proved, and is then put in doubt by a late heap of the second.
#[test]
fn a_period_is_proved_again_when_another_ruleset_enlarges_the_quotient() {
    let joint = quotient(Play::Misere, "sub{1} sub{20,40}", 1_000);
    assert_eq!(joint.steps().iter().map(|step| step.heap.0).collect_vec(), [1, 40]);
    assert_eq!(
        joint.coverage().to_string(),
        "sub{1} heaps of every size and sub{20,40} heaps of every size"
    );
    assert_eq!(joint.verify(&Budget::default()), Ok(()));
}

#[test]
fn a_quotient_says_nothing_beyond_its_coverage() {
    let mixed = "kayles(1000) + nim(3)".parse().unwrap();
    let quotient = HeapQuotient::covering(Play::Pass, &mixed, &Budget::default()).unwrap();
    assert_eq!(
        quotient.coverage().to_string(),
        "nim heaps of at most 3 and kayles heaps of every size"
    );
    assert_eq!(quotient.period(&Ruleset::NIM), None);
    for text in ["nim(4)", "dawson(1)"] {
        assert_eq!(quotient.outcome(&text.parse().unwrap()), None);
    }
}

#[rstest]
fn no_one_entry_of_a_certificate_can_be_changed(
    #[values(Play::Pass, Play::Misere)] play: Play,
    #[values("kayles", "0.07", "0.15 sub{1,2}")] rulesets: &str,
) {
    let good = quotient(play, rulesets, 7);
    // A period would hide a changed value from `outcome`.
    let mut listed = good.certificate().clone();
    listed.games.iter_mut().for_each(|game| game.period = None);
    let verdict = |damage: &dyn Fn(&mut Certificate)| {
        let mut candidate = listed.clone();
        damage(&mut candidate);
        (candidate != listed).then(|| (candidate.verify(&Budget::default()), candidate))
    };
    let solver = &mut Solver::new(play, &Budget::default());
    let mut refuted = |verdict: Option<(Result<(), Flaw>, Certificate)>| match verdict {
        Some((Err(Flaw::Mispredicts(sum)), wrong)) => {
            assert_ne!(wrong.outcome(&sum), solver.outcome(&sum).ok());
        }
        Some((verdict, _)) => assert!(
            play == Play::Pass && matches!(verdict, Err(Flaw::WrongLabel(_))),
            "{verdict:?}"
        ),
        None => {}
    };
    for x in good.elements() {
        refuted(verdict(&|it| it.losing[usize::from(x.0)] ^= true));
        for (game, heaps) in good.certificate().games.iter().enumerate() {
            for heap in 1..heaps.values.len() {
                refuted(verdict(&|it| it.games[game].values[heap] = x));
            }
        }
    }
}

#[test]
fn a_wrong_grundy_value_play_or_period_is_refused() {
    let good = quotient(Play::Pass, "kayles", 200);
    let verdict = |damage: &dyn Fn(&mut Certificate)| {
        let mut candidate = good.certificate().clone();
        damage(&mut candidate);
        candidate.verify(&Budget::default())
    };
    for x in 0..good.order() {
        let verdict = verdict(&|it| it.labels[x].grundy = it.labels[x].grundy + Nimber(2));
        assert!(matches!(verdict, Err(Flaw::WrongLabel(_))), "{verdict:?}");
    }
    assert_eq!(verdict(&|it| it.labels.truncate(1)), Err(Flaw::Malformed));
    assert_eq!(verdict(&|it| it.play = Play::Normal), Err(Flaw::Malformed));
    let early = Some(Period { start: Counters(70), length: Counters(12) });
    assert_eq!(verdict(&|it| it.games[0].period = early), Err(Flaw::UnprovedPeriod));
}

#[test]
fn generators_past_the_alphabet_have_names_of_their_own() {
    let presentation = quotient(Play::Pass, "kayles 0.6 0.007", 27).presentation().to_string();
    assert!(presentation.contains(", y, z, a1, b1, c1, d1 |"), "{presentation}");
}
