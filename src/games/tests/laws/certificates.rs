//! The facts about quotients, their certificates and their presentations that need no twin.

use itertools::{Itertools, izip};

use cgt_games::{
    Budget, Outcome, Play,
    impartial::{
        Certificate, Counters, Element, Flaw, HeapQuotient, HeapValues, Heaps, Label, Period,
        Presentation, Ruleset, Word,
    },
};

fn quotient(ruleset: &Ruleset, largest: u64) -> HeapQuotient {
    HeapQuotient::of(
        Play::Misere,
        std::slice::from_ref(ruleset),
        Counters(largest),
        &Budget::default(),
    )
    .unwrap()
}

fn octal(digits: &[u8]) -> Ruleset {
    Ruleset::octal(digits).unwrap()
}

fn period(start: u64, length: u64) -> Option<Period> {
    Some(Period { start: Counters(start), length: Counters(length) })
}

/// The values of the one ruleset.
fn heaps(quotient: &HeapQuotient) -> &HeapValues {
    &quotient.certificate().games[0]
}

fn verdict(candidate: &Certificate) -> Result<(), Flaw> {
    candidate.verify(&Budget::default())
}

#[test]
fn kayles_needs_170_values_to_prove_its_period() {
    let short = quotient(&Ruleset::KAYLES, 168);
    assert_eq!((heaps(&short).period, heaps(&short).value(Counters(169))), (None, None));

    let kayles = quotient(&Ruleset::KAYLES, 169);
    assert_eq!(heaps(&kayles).period, period(71, 12));
    assert_eq!(heaps(&kayles).value(Counters(12_000_071)), heaps(&kayles).value(Counters(71)));
    assert_eq!(kayles, quotient(&Ruleset::KAYLES, Counters::LIMIT.0));
}

#[test]
fn nim_has_no_period_and_covers_only_its_own_heaps() {
    let nim = quotient(&Ruleset::NIM, 40);
    assert_eq!((nim.order(), heaps(&nim).period), (66, None));
    assert_eq!(nim.outcome(&Ruleset::NIM.sum([40, 40].map(Counters))), Some(Outcome::P));
    assert_eq!(nim.outcome(&Ruleset::NIM.sum([Counters(41)])), None);
    assert_eq!(nim.outcome(&Ruleset::KAYLES.sum([Counters(1)])), None);
}

#[test]
fn a_game_with_no_move_has_the_trivial_quotient() {
    let still = quotient(&octal(&[0]), 9);
    assert_eq!(
        (still.order(), still.steps(), heaps(&still).period),
        (1, [].as_slice(), period(0, 1))
    );
    assert_eq!(still.outcome(&Heaps::default()), Some(Outcome::N));
    assert_eq!(quotient(&Ruleset::NIM, 0).order(), 1);
}

#[test]
fn a_long_run_of_equal_values_is_not_taken_for_a_period() {
    let ruleset = Ruleset::subtraction([Counters(20_000)]).unwrap();
    assert_eq!(quotient(&ruleset, 39_999).period(&ruleset), None);
    assert_eq!(quotient(&ruleset, 100_000).period(&ruleset), period(0, 40_000));
}

#[test]
fn whatever_the_budget_the_part_that_is_returned_is_proved() {
    for positions in [0, 1, 30, 1_000, 10_000] {
        let stopped =
            HeapQuotient::of(Play::Misere, &[octal(&[0, 6])], Counters(99), &Budget::of(positions));
        let proved = stopped.unwrap_err().proved;
        assert_eq!(proved.verify(&Budget::default()), Ok(()));
        assert_eq!(*proved, quotient(&octal(&[0, 6]), heaps(&proved).last_heap().0));
    }
}

#[test]
fn verification_stops_at_its_budget() {
    let verdict = quotient(&Ruleset::KAYLES, 200).verify(&Budget::of(1));
    assert!(matches!(verdict, Err(Flaw::Exhausted(_))));
}

#[test]
fn tables_that_do_not_fit_are_refused() {
    let damages: [fn(&mut Certificate); 7] = [
        |it| it.products.clear(),
        |it| it.products[1].truncate(1),
        |it| it.products[1][1] = Element(6),
        |it| it.losing.push(true),
        |it| it.games[0].values.clear(),
        |it| it.games[0].values[0] = Element(1),
        |it| it.games[0].values[3] = Element(6),
    ];
    for damage in damages {
        let mut candidate = quotient(&Ruleset::NIM, 3).certificate().clone();
        damage(&mut candidate);
        assert_eq!(verdict(&candidate), Err(Flaw::Malformed));
    }
}

#[test]
fn a_table_of_three_elements_passes_for_a_monoid_exactly_when_it_is_one() {
    let three = || (0..3).map(Element);
    let mut candidate = quotient(&Ruleset::NIM, 1).certificate().clone();
    candidate.losing.push(false);
    candidate.labels.push(Label::default());
    for entries in std::iter::repeat_n(three(), 9).multi_cartesian_product() {
        candidate.products = entries.chunks(3).map(<[_]>::to_vec).collect();
        let times = |x: Element, y: Element| candidate.products[x.0 as usize][y.0 as usize];
        let lawful = itertools::iproduct!(three(), three(), three()).all(|(x, y, z)| {
            times(Element::IDENTITY, x) == x
                && times(x, y) == times(y, x)
                && times(times(x, y), z) == times(x, times(y, z))
        });
        assert_eq!(!matches!(verdict(&candidate), Err(Flaw::NotAMonoid(..))), lawful);
    }
}

#[test]
fn any_one_wrong_entry_in_the_table_is_refused() {
    let good = quotient(&Ruleset::KAYLES, 5).certificate().clone();
    let order = good.products.len();
    for (x, y, z) in itertools::iproduct!(0..order, 0..order, (0..order as u16).map(Element)) {
        let mut candidate = good.clone();
        candidate.products[x][y] = z;
        candidate.products[y][x] = z;
        assert_eq!(verdict(&candidate).is_ok(), z == good.products[x][y]);
    }
}

#[test]
fn right_predictions_are_not_enough_if_a_smaller_monoid_makes_them() {
    let mut fewer_heaps = quotient(&Ruleset::NIM, 3).certificate().clone();
    fewer_heaps.games[0].values.truncate(2);
    assert_eq!(verdict(&fewer_heaps), Err(Flaw::Unused(Element(2))));

    let mut counting_to_four = Certificate::trivial(Play::Misere);
    counting_to_four.products =
        (0..4).map(|x| (0..4).map(|y| Element((x + y) % 4)).collect()).collect();
    counting_to_four.losing = vec![false, true, false, true];
    counting_to_four.labels = vec![Label::default(); 4];
    counting_to_four.games = fewer_heaps.games;
    assert_eq!(verdict(&counting_to_four), Err(Flaw::Indistinguishable(Element(1), Element(3))));
}

#[test]
fn a_period_that_is_wrong_or_only_observed_is_refused() {
    let mut candidate = quotient(&Ruleset::KAYLES, 200).certificate().clone();
    for period in [period(70, 12), period(71, 6), period(72, 12), period(71, 0), period(!0, !0)] {
        candidate.games[0].period = period;
        assert_eq!(verdict(&candidate), Err(Flaw::UnprovedPeriod));
    }
}

#[test]
fn nim_to_heap_three_has_the_familiar_presentation() {
    let nim = quotient(&Ruleset::NIM, 3);
    let presentation = nim.presentation();
    assert_eq!(presentation.to_string(), "<a, b | a^2 = 1, b^3 = b>");
    assert_eq!(nim.losing().map(|x| presentation.word(x)).join(" "), "a b^2");
    assert_eq!(presentation.word(heaps(&nim).value(Counters(3)).unwrap()).to_string(), "ab");
}

#[test]
fn rules_that_follow_from_earlier_ones_are_left_out_of_a_presentation() {
    assert_eq!(quotient(&Ruleset::KAYLES, 27).presentation().relations().len(), 16);
}

#[test]
fn a_presentation_holds_in_the_quotient_and_has_no_more_elements() {
    for quotient in [quotient(&Ruleset::KAYLES, 200), quotient(&octal(&[0, 0, 7]), 33)] {
        let presentation = quotient.presentation();
        let value = |word: &Word| {
            let powers = izip!(presentation.generating_heaps(), word.powers());
            quotient
                .value_of(&powers.flat_map(|(heap, power)| vec![heap.clone(); power]).collect())
                .unwrap()
        };
        assert!(quotient.elements().all(|x| value(presentation.word(x)) == x));
        assert!(presentation.relations().iter().all(|(long, short)| value(long) == value(short)));
        assert_eq!(order_presented(&presentation, 1_000), quotient.order());
    }
}

/// Completes the relations after Knuth and Bendix, and counts the words that no rule rewrites.
fn order_presented(presentation: &Presentation, at_most: usize) -> usize {
    type Powers = Vec<usize>;
    let within = |part: &Powers, word: &Powers| izip!(part, word).all(|(p, w)| p <= w);
    let rewrite = |word: &Powers, (from, to): &(Powers, Powers)| -> Powers {
        izip!(word, from, to).map(|(word, from, to)| word - from + to).collect()
    };
    let length = |word: &Powers| word.iter().sum::<usize>();

    let mut rules: Vec<(Powers, Powers)> = vec![];
    let mut equations = std::collections::BTreeSet::new();
    for (long, short) in presentation.relations() {
        equations.insert((0, [long.powers().collect(), short.powers().collect()]));
    }
    while let Some((_, sides)) = equations.pop_first() {
        let mut sides = sides.map(|mut word: Powers| {
            while let Some(rule) = rules.iter().find(|rule| within(&rule.0, &word)) {
                word = rewrite(&word, rule);
            }
            word
        });
        sides.sort_by_key(|word| (length(word), word.iter().copied().rev().collect_vec()));
        let [short, long] = sides;
        if short == long {
            continue;
        }
        let new = (long, short);
        for old in &rules {
            let overlap = izip!(&old.0, &new.0).map(|(a, b)| *a.max(b)).collect();
            if length(&overlap) < length(&old.0) + length(&new.0) {
                equations.insert((length(&overlap), [old, &new].map(|by| rewrite(&overlap, by))));
            }
        }
        rules.push(new);
    }

    let mut words = vec![vec![0; presentation.generating_heaps().len()]];
    for letter in 0..presentation.generating_heaps().len() {
        let mut next = 0;
        while next < words.len() && words.len() < at_most {
            let mut word = words[next].clone();
            word[letter] += 1;
            words.extend(rules.iter().all(|rule| !within(&rule.0, &word)).then_some(word));
            next += 1;
        }
    }
    words.len()
}
