//! Misère quotients against the twin's search, and the verifier against corrupted quotients.

use cgt_games::{
    Budget, Play,
    impartial::{Certificate, Counters, Element, Flaw, HeapQuotient, Heaps, Period},
};
use itertools::{Itertools, iproduct};
use rstest::rstest;

use crate::{
    cases::{heaps, ruleset, twin_outcome},
    check,
    twin::impartial::{Rules, Search, Sum},
};

const KAYLES: Rules = Rules::Octal([0, 7, 7, 0]);
/// Its heap of one counter has no move.
const DAWSONS_KAYLES: Rules = Rules::Octal([0, 0, 7, 0]);

fn quotient(rules: Rules, largest: u64) -> HeapQuotient {
    HeapQuotient::of(Play::Misere, &[ruleset(rules)], Counters(largest), &Budget::default())
        .unwrap()
}

/// As much of a quotient to heap 14 as a small budget proves.
fn cheap_quotient(rules: Rules) -> HeapQuotient {
    HeapQuotient::of(Play::Misere, &[ruleset(rules)], Counters(14), &Budget::of(2_000))
        .unwrap_or_else(|unfinished| *unfinished.proved)
}

/// Every sum of at most `counters` counters in heaps of at most `largest`.
fn sums(rules: Rules, largest: usize, counters: usize) -> Vec<Sum> {
    let with_largest = |size| {
        let heap = Sum::new([(rules, size)]);
        sums(rules, size, counters - size).into_iter().map(move |rest| rest.plus(&heap))
    };
    [Sum::default()].into_iter().chain((1..=largest.min(counters)).flat_map(with_largest)).collect()
}

fn in_the_twins_terms(rules: Rules, position: &Heaps) -> Sum {
    Sum::new(position.sizes().map(|size| (rules, size.0 as usize)))
}

#[test]
fn a_quotient_gives_the_twins_outcome_of_every_small_sum() {
    fn law(rules: Rules) {
        let (quotient, twin) = (cheap_quotient(rules), &mut Search::default());
        assert_eq!(quotient.verify(&Budget::default()), Ok(()));
        let largest = quotient.coverage().0[0].1.map_or(usize::MAX, |last| last.0 as usize);
        for sum in sums(rules, largest, 14) {
            let expected = twin_outcome(twin, &sum, Play::Misere);
            assert_eq!(quotient.outcome(&heaps(&sum)), Some(expected), "{sum}");
        }
    }
    check(60, law as fn(_));
}

#[test]
fn the_twin_tells_apart_as_many_sums_as_the_quotient_has_elements() {
    for (rules, largest) in [(Rules::Nim, 4), (KAYLES, 5), (Rules::Octal([4, 7, 0, 0]), 5)] {
        let (sums, twin) = (sums(rules, largest, 11), &mut Search::default());
        let mut outcomes_beside = |sum: &Sum| {
            sums.iter().map(|company| twin_outcome(twin, &sum.plus(company), Play::Misere)).join("")
        };
        let classes = sums.iter().map(&mut outcomes_beside).unique().count();
        assert_eq!(classes, quotient(rules, largest as u64).order(), "{rules}");
    }
}

#[test]
fn a_period_gives_the_twins_outcomes_beyond_the_heaps_that_prove_it() {
    let rules = Rules::Octal([0, 1, 2, 3]);
    let (quotient, twin) = (quotient(rules, 100), &mut Search::default());
    assert!(quotient.certificate().games[0].last_heap() < Counters(20));
    for (large, other, small) in iproduct!(20..30, 0..25, 0..5) {
        let sum = Sum::new([large, other, small].map(|size| (rules, size)));
        assert_eq!(quotient.outcome(&heaps(&sum)), Some(twin_outcome(twin, &sum, Play::Misere)));
    }
}

/// Each step is a heap, an order and the size of a P-portion, as MisereSolver finds them.
#[rstest]
#[case::kayles(KAYLES, 200, "1:2:1 2:6:2 5:12:3 9:18:6 12:24:8 25:32:9 27:40:9", Some((71, 12)))]
#[case::octal_0_123(Rules::Octal([0, 1, 2, 3]), 200, "1:2:1 3:6:2 8:12:3 9:20:5", Some((5, 5)))]
#[case::dawsons_kayles(
    DAWSONS_KAYLES,
    30,
    "2:2:1 4:6:2 10:12:3 14:24:5 25:144:23 27:176:28 30:360:65",
    None
)]
fn the_order_grows_at_the_known_heaps(
    #[case] rules: Rules,
    #[case] largest: u64,
    #[case] steps: &str,
    #[case] period: Option<(u64, u64)>,
) {
    let quotient = quotient(rules, largest);
    let found = quotient.steps().iter().map(|it| format!("{}:{}:{}", it.heap, it.order, it.losing));
    assert_eq!(found.format(" ").to_string(), steps);
    assert_eq!(
        quotient.period(&ruleset(rules)).map(|Period { start, length }| (start.0, length.0)),
        period
    );
}

/// The verifier must name a position that the twin finds mispredicted, and no small sum that is
/// mispredicted may come before it.
#[track_caller]
fn refuted(rules: Rules, candidate: &Certificate, twin: &mut Search) {
    let verdict = candidate.verify(&Budget::default());
    let Err(Flaw::Mispredicts(failure)) = verdict else { panic!("{verdict:?} for {candidate:?}") };
    let mut is_wrong = |sum: &Sum| {
        let position =
            candidate.games[0].ruleset.sum(sum.0.iter().map(|&(_, size)| Counters(size as u64)));
        candidate.outcome(&position).unwrap() != twin_outcome(twin, sum, Play::Misere)
    };
    let failure = in_the_twins_terms(rules, &failure);
    assert!(is_wrong(&failure), "{failure}");

    let small = sums(rules, candidate.games[0].values.len() - 1, 10);
    let mut earlier = small.iter().filter(|sum| sum.0.iter().rev().lt(failure.0.iter().rev()));
    assert_eq!(earlier.find(|sum| is_wrong(sum)), None, "before {failure}");
}

#[rstest]
fn every_wrong_heap_value_is_refuted(#[values(KAYLES, DAWSONS_KAYLES, Rules::Nim)] rules: Rules) {
    let (good, twin) = (quotient(rules, 7), &mut Search::default());
    for (heap, value) in iproduct!(1..=7, good.elements()) {
        let mut candidate = good.certificate().clone();
        if std::mem::replace(&mut candidate.games[0].values[heap], value) != value {
            refuted(rules, &candidate, twin);
        }
    }
}

#[rstest]
fn every_wrong_member_of_the_p_portion_is_refuted(#[values(KAYLES, DAWSONS_KAYLES)] rules: Rules) {
    let (good, twin) = (quotient(rules, 12), &mut Search::default());
    for x in 0..good.order() {
        let mut candidate = good.certificate().clone();
        candidate.losing[x] ^= true;
        refuted(rules, &candidate, twin);
    }
}

/// Nim to heap 3 has the elements aⁱbʲ, numbered i + 2j, with a² = 1 and b³ = b. Any other choice
/// of b³ also makes a commutative monoid, which only a position can refute.
#[test]
fn a_lawful_but_wrong_product_is_refuted() {
    let good = quotient(Rules::Nim, 3);
    let products = |b_cubed: u16| {
        let times_b = |x: u16| if x < 4 { x + 2 } else { b_cubed ^ (x % 2) };
        let times = |x: u16, y: u16| Element((0..y / 2).fold(x ^ (y % 2), |x, _| times_b(x)));
        (0..6).map(|x| (0..6).map(|y| times(x, y)).collect_vec()).collect_vec()
    };
    assert_eq!(products(2), good.certificate().products);
    for b_cubed in [0, 1, 3, 4, 5] {
        let mut candidate = good.certificate().clone();
        candidate.products = products(b_cubed);
        refuted(Rules::Nim, &candidate, &mut Search::default());
    }
}
