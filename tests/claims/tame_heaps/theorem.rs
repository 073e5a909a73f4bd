//! What the genus is, when a swap is safe, and what holds for Kayles rows of every length.

use std::collections::BTreeSet;

use cgt_claims::{
    Budget, Nimber, Outcome, Play,
    impartial::{Counters, Genus, Heaps, MisereForms, Period, Ruleset, Tameness},
};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select};

use super::stand_ins::{Trial, genus, is_firm, misere_value, nim_rule};
use crate::{
    harness::{theorem, theorem_in_steps},
    vocabulary::{
        heaps::{Searcher, by_mex, grundy, heaps, heaps_to, sum, summariser},
        samples::{mixed_sum, sum_in},
    },
};

/// The model for everything that follows. Under normal play a position and the Nim heap of its
/// Grundy value have the same outcome in any company.
#[test]
fn in_normal_play_a_position_may_be_replaced_by_its_nim_heap() {
    let mut normal = Searcher::new(Play::Normal);
    theorem((mixed_sum(2, 8), mixed_sum(1, 8)), |claim, (position, company)| {
        let nim_heap = sum(&Ruleset::NIM, [grundy(&position).0]);
        let replaced = normal.outcome(&(&nim_heap + &company));
        claim.equal(replaced, normal.outcome(&(&position + &company)));
    });
}

/// Misère Nim is normal Nim, unless only single counters are left. Then the winner changes.
#[test]
fn misere_nim_differs_from_normal_nim_only_when_every_heap_is_one() {
    let mut misere = Searcher::new(Play::Misere);
    let positions = prop_oneof![sum_in(Ruleset::NIM, 9, 1), sum_in(Ruleset::NIM, 5, 5)];
    theorem(positions, |claim, position| {
        claim.equal(nim_rule(&position), misere.outcome(&position));
    });
}

/// This is why the tail is made with heaps of two. Add one heap to a board of single counters, and
/// the two kinds of play agree on the winner just when that heap has two counters or more.
#[test]
fn a_heap_of_two_is_the_least_that_makes_misere_nim_follow_normal_play() {
    let [mut normal, mut misere] = [Play::Normal, Play::Misere].map(Searcher::new);
    theorem((0..16_usize, 0..6_u64), |claim, (ones, added)| {
        let position = sum(&Ruleset::NIM, vec![1; ones].into_iter().chain([added]));
        claim.equal(normal.outcome(&position) == misere.outcome(&position), added >= 2);
    });
}

/// The head is the size of the Nim heap that cancels the position under normal play.
#[test]
fn the_head_of_the_genus_is_the_grundy_value() {
    let (mut genus, mut normal) = (summariser::<Genus>(), Searcher::new(Play::Normal));
    theorem(mixed_sum(2, 8), |claim, position| {
        let head = sum(&Ruleset::NIM, [genus(&position).grundy().0]);
        claim.equal(normal.outcome(&(&position + &head)), Outcome::P);
    });
}

/// The library builds a tail from the tails of the options, and never puts a heap of two on the
/// board. Here the heaps are really added, and each entry is found by a search.
#[test]
fn the_tail_lists_the_misere_values_beside_heaps_of_two() {
    let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
    theorem(mixed_sum(2, 7), |claim, position| {
        for (twos, &entry) in genus(&position).tail().iter().enumerate() {
            claim.equal(entry, misere_value(&mut misere, &position, twos, 2));
        }
    });
}

/// A finite symbol is enough for an endless tail: its last two entries take turns for ever. The
/// symbol is cut as short as that allows.
#[test]
fn the_tail_ends_by_alternating_its_last_two_entries() {
    let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
    theorem((mixed_sum(1, 10), 0..4_usize), |claim, (position, beyond)| {
        let settled = genus(&position).tail().len() - 2;
        let mut entry = |twos| misere_value(&mut misere, &position, twos, 2);
        claim.equal(entry(settled + beyond + 2), entry(settled + beyond));
        if settled > 0 {
            claim.differ(entry(settled - 1), entry(settled + 1));
        }
    });
}

/// Single counters give only two genera: that of the empty board, and that of one counter.
#[test]
fn a_nim_position_of_single_counters_is_fickle() {
    theorem_in_steps(|claim| {
        let fickle = ["0", "nim(1)"].map(genus);
        claim.figures("genera", &fickle);
        let mut genus = summariser::<Genus>();
        claim.for_all(0..64_usize, |claim, ones| {
            claim.equal(&genus(&sum(&Ruleset::NIM, vec![1; ones])), &fickle[ones % 2]);
        });
    });
}

/// Every other Nim position has a genus that its nim-sum g fixes: the tail is g, g ⊕ 2, g, and so
/// on.
#[test]
fn a_nim_position_with_a_heap_of_two_or_more_is_firm() {
    let mut genus = summariser::<Genus>();
    theorem((2..10_u64, vec(1..8_u64, 0..3)), |claim, (large, others)| {
        let nim_sum = others.iter().fold(large, |total, size| total ^ size);
        let genus = genus(&sum(&Ruleset::NIM, others.into_iter().chain([large])));
        claim.equal(genus.grundy(), Nimber(nim_sum));
        claim.holds(is_firm(&genus), format!("{genus} is firm"));
    });
}

/// The mover loses just when the tail opens with 0. Tameness has no part in this.
#[test]
fn every_genus_decides_the_misere_outcome() {
    let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
    theorem(mixed_sum(2, 9), |claim, position| {
        let lost = misere.outcome(&position) == Outcome::P;
        claim.equal(genus(&position).tail()[0] == Nimber::ZERO, lost);
    });
}

/// The true substitution theorem. It asks for tameness of every part of the sum, and of every
/// position that play in a part can reach. The cases are random sums with the other heaps removed.
#[test]
fn a_sum_of_hereditarily_tame_heaps_plays_as_the_sum_of_their_stand_ins() {
    let (mut tameness, mut misere) = (summariser::<Tameness>(), Searcher::new(Play::Misere));
    let mut genus = summariser::<Genus>();
    theorem(mixed_sum(4, 7), |claim, position| {
        let kept =
            position.heaps().iter().filter(|&heap| tameness(&heap.clone().into()).hereditary);
        let trial = Trial::of(kept.cloned().collect(), &mut genus, &mut misere);
        claim.suppose(trial.genera.len() >= 2);
        claim.equal(trial.by_genus, trial.searched);
        let whole = genus(&trial.sum);
        claim.holds(whole.is_tame(), "the sum is tame");
        claim.equal(is_firm(&whole), trial.genera.iter().any(is_firm));
    });
}

/// The row of eight is not hereditarily tame, since play can reach the wild row of five. The
/// essay's chief example is right all the same, for a stronger reason than its genus.
#[test]
fn a_kayles_row_of_eight_may_be_replaced_by_nim_two_and_three_in_any_misere_sum() {
    theorem_in_steps(|claim| {
        let (row, stand_in) = (heaps("kayles(8)"), heaps("nim(2,3)"));
        claim.holds(!summariser::<Tameness>()(&row).hereditary, "the row has a wild follower");
        claim.certificate("the two have one misère canonical form", |claim| {
            let mut forms = MisereForms::new(&Budget::default());
            claim.equal(forms.of(&row).unwrap(), forms.of(&stand_in).unwrap());
        });
        let mut misere = Searcher::new(Play::Misere);
        claim.for_all(mixed_sum(2, 9), |claim, company| {
            let replaced = misere.outcome(&(&stand_in + &company));
            claim.equal(replaced, misere.outcome(&(&row + &company)));
        });
    });
}

/// Canonical forms settle the same question for each tame heap of the census. All pass except the
/// Kayles row of seven, for which the errata give a company.
#[test]
fn every_tame_census_heap_but_kayles_seven_may_be_replaced_in_any_misere_sum() {
    theorem_in_steps(|claim| {
        let mut genus = summariser::<Genus>();
        let pool = heaps_to(&claim.given_list("games"), claim.given("max_heap"));
        let tame = pool.into_iter().map(Heaps::from);
        let tame = tame.filter_map(|heap| genus(&heap).stands_for().map(|nim| (heap, nim)));
        let safe =
            claim.certificate("each has the misère canonical form of its stand-in", |claim| {
                let mut forms = MisereForms::new(&Budget::default());
                let (safe, others): (Vec<_>, Vec<_>) =
                    tame.partition(|(heap, nim)| forms.of(heap).unwrap() == forms.of(nim).unwrap());
                let others = others.into_iter().map(|(heap, _)| heap).collect_vec();
                claim.equal(others, claim.given_list::<Heaps>("exceptions"));
                safe
            });
        let mut misere = Searcher::new(Play::Misere);
        let companies = (sum_in(Ruleset::KAYLES, 2, 9), sum_in(Ruleset::DAWSON, 2, 9));
        claim.for_all((select(safe), companies), |claim, ((heap, nim), (kayles, dawson))| {
            let company = &kayles + &dawson;
            claim.equal(misere.outcome(&(&nim + &company)), misere.outcome(&(&heap + &company)));
        });
    });
}

/// The code `0.77` describes bowling at a row of pins: one falls, or two that stand side by side.
#[test]
fn the_octal_code_of_kayles_fells_one_pin_or_two_neighbours() {
    let code: Ruleset = "0.77".parse().unwrap();
    theorem(1..64_u64, |claim, pins| {
        let throws = (0..pins).cartesian_product([1, 2]).filter(|(left, hit)| left + hit <= pins);
        let bowled = throws.map(|(left, hit)| sum(&Ruleset::KAYLES, [left, pins - left - hit]));
        let options: BTreeSet<_> = sum(&code, [pins]).options().collect();
        claim.equal(options, bowled.collect::<BTreeSet<_>>());
    });
}

/// A long enough stretch of repeats forces all the later ones. The period holds from heap 71, which
/// is one heap sooner than the essay promises.
#[test]
fn kayles_values_have_period_twelve() {
    theorem_in_steps(|claim| {
        let values = claim.certified_values(&Ruleset::KAYLES, claim.given("certificate_heaps"));
        claim.figure("period", values.period);
        claim.figure("start", values.start);
        claim.equal(values.start, 71);
        let plain = by_mex(&Ruleset::KAYLES, claim.given("sample_heaps"));
        claim.for_all(0..plain.len(), |claim, heap| claim.equal(values.of(heap), plain[heap]));
    });
}

/// What the wild Kayles rows stand for: elements of one finite monoid, which decides every misère
/// sum of rows. Short rows are checked against a search. Rows too long for that are checked
/// against the rule of play, that the mover wins just when some move leaves a loss.
#[test]
fn the_misere_quotient_of_kayles_has_order_forty_for_every_heap() {
    theorem_in_steps(|claim| {
        let quotient = claim.certified_quotient(&Ruleset::KAYLES, Counters::LIMIT);
        claim.equal(quotient.order(), 40);
        claim.equal(quotient.period(), Some(Period { start: Counters(71), length: Counters(12) }));
        let mut misere = Searcher::new(Play::Misere);
        let searchable = prop_oneof![sum_in(Ruleset::KAYLES, 7, 6), sum_in(Ruleset::KAYLES, 2, 16)];
        claim.for_all(searchable, |claim, rows| {
            claim.equal(quotient.outcome(&rows), Some(misere.outcome(&rows)));
        });
        claim.for_all(vec(1..300_u64, 1..=3), |claim, sizes| {
            let rows = sum(&Ruleset::KAYLES, sizes);
            let wins = rows.options().any(|left| quotient.outcome(&left) == Some(Outcome::P));
            claim.equal(quotient.outcome(&rows), Some(Outcome::impartial(wins)));
        });
    });
}
