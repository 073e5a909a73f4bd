//! What the genus is, when a swap is safe, and what holds for Kayles rows of every length.

use std::collections::BTreeSet;

use cgt_claims::{
    Budget, Nimber, Outcome, Play,
    impartial::{Counters, Genus, Heaps, MisereForm, MisereForms, Period, Ruleset, Tameness},
};
use itertools::{Itertools, iproduct};
use proptest::{collection::vec, prelude::*, sample::select};

use super::stand_ins::{Trial, is_firm, misere_value, nim_rule};
use crate::{
    harness::{Claim, theorem, theorem_in_steps},
    vocabulary::{
        InBudget,
        heaps::{CertifiesQuotients, Searcher, by_mex, grundy, heaps, heaps_to, sum, summariser},
        periods::CertifiesValues,
        samples::{mixed_sum, sum_in},
    },
};

/// A small position of any games. Wild heaps are rare among random ones, so most cases are given
/// one, from the octal games of two places.
fn often_wild(largest: u64) -> impl Strategy<Value = Heaps> {
    let codes = iproduct!([0, 4], 0..8, 0..8).map(<[u8; 3]>::from);
    let games = codes.map(|code| Ruleset::octal(&code).unwrap()).collect_vec();
    let mut genus = summariser::<Genus>();
    let pool = heaps_to(&games, Counters(largest)).into_iter().map(Heaps::from);
    let wild = select(pool.filter(|heap| !genus(heap).is_tame()).collect_vec());
    prop_oneof![2 => mixed_sum(2, 7), 3 => (wild, mixed_sum(1, 4)).prop_map(|(wild, rest)| &wild + &rest)]
}

/// The model for everything that follows. Under normal play a position and the Nim heap of its
/// Grundy value have the same outcome in any company.
#[test]
fn in_normal_play_an_impartial_position_may_be_replaced_by_its_nim_heap() {
    let mut normal = Searcher::new(Play::Normal);
    theorem((mixed_sum(2, 8), mixed_sum(1, 8)), |claim, (position, company)| {
        let nim_heap = sum(&Ruleset::NIM, [grundy(&position).0]);
        let replaced = normal.outcome(&(&nim_heap + &company));
        claim.equal(replaced, normal.outcome(&(&position + &company)));
        let rises = position.options().any(|option| grundy(&option) > grundy(&position));
        claim.hard_case("a move raises the value, as none does in Nim", rises);
        claim.hard_case("the sum is lost", replaced == Outcome::P);
    });
}

/// Misère Nim is normal Nim, unless only single counters are left. Then the winner changes. Each
/// position is also tried with the one further heap that makes the sizes cancel.
#[test]
fn misere_nim_differs_from_normal_nim_only_when_every_heap_is_one() {
    let mut misere = Searcher::new(Play::Misere);
    let nim = |count, largest| sum_in(Ruleset::NIM, count, largest);
    let one_larger =
        (nim(9, 1), 2..8_u64).prop_map(|(ones, size)| &ones + &sum(&Ruleset::NIM, [size]));
    theorem(prop_oneof![nim(49, 1), one_larger, nim(6, 3), nim(4, 7)], |claim, drawn| {
        for position in [&drawn + &sum(&Ruleset::NIM, [grundy(&drawn).0]), drawn] {
            let large = position.sizes().filter(|size| size.0 > 1).count();
            let cancel = grundy(&position) == Nimber::ZERO;
            claim.equal(Outcome::impartial(cancel == (large == 0)), misere.outcome(&position));
            claim.equal(nim_rule(&position), misere.outcome(&position));
            claim.hard_case("every heap is one", large == 0);
            claim.hard_case("one heap is larger, and the winner changes plan", large == 1);
            claim.hard_case("larger heaps cancel", large > 0 && cancel);
        }
    });
}

/// This is why the tail is made with heaps of two. Add one heap to a board of single counters, and
/// the two kinds of play agree on the winner just when that heap has two counters or more.
#[test]
fn a_heap_of_two_is_the_least_that_makes_misere_nim_follow_normal_play() {
    theorem_in_steps(|claim| {
        let [mut normal, mut misere] = [Play::Normal, Play::Misere].map(Searcher::new);
        let mut agree = |ones, added| {
            let position = sum(&Ruleset::NIM, vec![1; ones].into_iter().chain([added]));
            normal.outcome(&position) == misere.outcome(&position)
        };
        let least = (0..).find(|&added| agree(0, added)).unwrap();
        claim.figure("least", least);
        claim.for_all((0..50_usize, 0..5_u64), |claim, (ones, added)| {
            claim.equal(agree(ones, added), added >= least);
            claim.hard_case("the heap is just too small", added + 1 == least);
            claim.hard_case("the heap is just large enough", added == least);
        });
    });
}

/// The head is the size of the Nim heap that cancels the position under normal play.
#[test]
fn the_head_of_the_genus_is_the_grundy_value() {
    let (mut genus, mut normal) = (summariser::<Genus>(), Searcher::new(Play::Normal));
    theorem(often_wild(9), |claim, position| {
        let head = sum(&Ruleset::NIM, [genus(&position).grundy().0]);
        claim.equal(normal.outcome(&(&position + &head)), Outcome::P);
    });
}

/// The library builds a tail from the tails of the options, and never puts a heap of two on the
/// board. Here the heaps are really added, and each entry is found by a search.
#[test]
fn the_tail_lists_the_misere_values_beside_heaps_of_two() {
    let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
    theorem(often_wild(10), |claim, position| {
        let genus = genus(&position);
        for (twos, &entry) in genus.tail().iter().enumerate() {
            claim.equal(entry, misere_value(&mut misere, &position, twos, 2));
        }
        claim.hard_case("the position is wild", !genus.is_tame());
        claim.hard_case("the tail is longer than any in Nim", genus.tail().len() > 3);
    });
}

/// A finite symbol is enough for an endless tail: its last two entries take turns for ever. The
/// symbol is cut as short as that allows.
#[test]
fn the_tail_ends_by_alternating_its_last_two_entries() {
    let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
    theorem((often_wild(12), 0..4_usize), |claim, (position, beyond)| {
        let settled = genus(&position).tail().len() - 2;
        let mut entry = |twos| misere_value(&mut misere, &position, twos, 2);
        claim.equal(entry(settled + beyond + 2), entry(settled + beyond));
        if settled > 0 {
            claim.differ(entry(settled - 1), entry(settled + 1));
        }
        claim.hard_case("the position is wild", !genus(&position).is_tame());
        let later = position.options().any(|option| genus(&option).tail().len() - 2 > settled);
        claim.hard_case("the tail settles before that of some option", later);
        claim.hard_case("the tail settles later than any in Nim", settled > 1);
    });
}

/// Single counters give only two genera: that of the empty board, and that of one counter. Two
/// counters can be dropped from any impartial sum, under either ending.
#[test]
fn a_nim_position_of_single_counters_is_fickle() {
    theorem_in_steps(|claim| {
        let mut genus = summariser::<Genus>();
        let fickle = ["0", "nim(1)"].map(|position| genus(&heaps(position)));
        claim.certificate("two counters have both canonical forms of the empty board", |claim| {
            let two = heaps("nim(1,1)");
            claim.equal(grundy(&two), Nimber::ZERO);
            claim
                .equal(MisereForms::new(&Budget::default()).of(&two).in_budget(), MisereForm::ZERO);
        });
        claim.figures("genera", &fickle);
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
    let rest = (vec(1..8_u64, 0..3), prop_oneof![0..2_u64, 0..8_u64]);
    theorem((2..8_u64, rest), |claim, (large, (mut sizes, nim_sum))| {
        sizes.push(large);
        sizes.push(sizes.iter().fold(nim_sum, |total, size| total ^ size));
        let genus = genus(&sum(&Ruleset::NIM, sizes));
        claim.equal(genus.grundy(), Nimber(nim_sum));
        claim.equal(genus.tail(), [nim_sum, nim_sum ^ 2].map(Nimber));
        claim.hard_case("the head is also that of a fickle genus", nim_sum <= 1);
    });
}

/// So the head forgets one thing about a tame genus: whether it is fickle or firm. The cases are
/// pairs of Nim positions, the second with a last heap that gives it the head of the first.
#[test]
fn tame_genera_with_one_head_differ_just_when_one_is_fickle_and_the_other_firm() {
    let mut genus = summariser::<Genus>();
    let nim = || prop_oneof![sum_in(Ruleset::NIM, 7, 1), sum_in(Ruleset::NIM, 3, 7)];
    theorem((nim(), nim()), |claim, (one, other)| {
        let other = &other + &sum(&Ruleset::NIM, [grundy(&(&one + &other)).0]);
        let is_fickle = |nim: &Heaps| nim.sizes().all(|size| size.0 == 1);
        let differ = genus(&one) != genus(&other);
        claim.equal(genus(&one).grundy(), genus(&other).grundy());
        claim.equal(differ, is_fickle(&one) != is_fickle(&other));
        claim.hard_case("they differ", differ);
        claim.hard_case("both are firm", !is_fickle(&one) && !is_fickle(&other));
    });
}

/// The split between firm and fickle can be seen in play, in any game.
#[test]
fn a_tame_position_changes_its_winner_with_the_ending_just_when_it_is_fickle() {
    let mut genus = summariser::<Genus>();
    let [mut normal, mut misere] = [Play::Normal, Play::Misere].map(Searcher::new);
    theorem((mixed_sum(3, 7), 0..4_u64), |claim, (drawn, head)| {
        // A last Nim heap gives the sum a small head, where the two kinds meet.
        let position = &drawn + &sum(&Ruleset::NIM, [grundy(&drawn).0 ^ head]);
        let genus = genus(&position);
        claim.suppose(genus.is_tame());
        claim.equal(normal.outcome(&position) == misere.outcome(&position), is_firm(&genus));
        claim.hard_case("fickle", !is_firm(&genus));
        claim.hard_case("firm, with head 0 or 1", is_firm(&genus) && genus.grundy().0 <= 1);
    });
}

/// The mover loses just when the tail opens with 0. Tameness has no part in this. Losses are rare, so
/// each position is also tried beside a single counter.
#[test]
fn every_genus_decides_the_misere_outcome() {
    let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
    theorem(often_wild(12), |claim, drawn| {
        for position in [&drawn + &heaps("nim(1)"), drawn] {
            let lost = misere.outcome(&position) == Outcome::P;
            claim.equal(genus(&position).tail()[0] == Nimber::ZERO, lost);
            claim.hard_case("a wild loss", lost && !genus(&position).is_tame());
            claim.hard_case("a wild win", !lost && !genus(&position).is_tame());
        }
    });
}

/// The true substitution theorem. It asks for tameness of every part of the sum, and of every
/// position that play in a part can reach. The cases are random sums with the other heaps removed.
#[test]
fn a_sum_of_hereditarily_tame_heaps_has_the_genus_of_the_sum_of_their_stand_ins() {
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
        claim.equal(whole.grundy(), trial.genera.iter().map(Genus::grundy).sum::<Nimber>());
        claim.equal(is_firm(&whole), trial.genera.iter().any(is_firm));
        claim.hard_case("every part is fickle", !is_firm(&whole));
        claim.hard_case("firm parts add to head 0 or 1", is_firm(&whole) && whole.grundy().0 <= 1);
    });
}

/// Among such sums the genus is therefore the whole quotient. Two of one genus agree in every such
/// company, and two of different genera are parted by the empty board or by a copy of one of them.
#[test]
fn sums_of_hereditarily_tame_heaps_differ_in_genus_just_when_such_a_sum_separates_them_in_misere_play()
 {
    let (mut tameness, mut misere) = (summariser::<Tameness>(), Searcher::new(Play::Misere));
    let games = [Ruleset::NIM, Ruleset::KAYLES, Ruleset::DAWSON];
    let mut pool = heaps_to(&games, Counters(6));
    pool.retain(|heap| tameness(&heap.clone().into()).hereditary);
    let tame = || vec(select(pool.clone()), 0..=2).prop_map(Heaps::from_iter);
    theorem((tame(), tame(), tame()), |claim, (one, other, company)| {
        let mut parts = |by: &Heaps| misere.outcome(&(&one + by)) != misere.outcome(&(&other + by));
        let by_winner = parts(&Heaps::default());
        let by_copy = parts(&one) || parts(&other);
        let differ = tameness(&one).genus != tameness(&other).genus;
        claim.equal(by_winner || by_copy, differ);
        claim.holds(differ || !parts(&company), "no such company parts sums of one genus");
        claim.hard_case("different sums have one genus", !differ && one != other);
        claim.hard_case("only a copy parts them", by_copy && !by_winner);
    });
}

include!("theorem/census.rs");

/// The code `0.77` describes bowling at a row of pins: one falls, or two that stand side by side.
#[test]
fn the_octal_code_of_kayles_fells_one_pin_or_two_neighbours() {
    theorem_in_steps(|claim| {
        let (code, fells) = (claim.given::<Ruleset>("code"), claim.given_list::<u64>("fells"));
        claim.for_all(1..64_u64, |claim, pins| {
            let throws = iproduct!(0..pins, fells.clone()).filter(|(left, hit)| left + hit <= pins);
            let bowled = throws.map(|(left, hit)| sum(&Ruleset::KAYLES, [left, pins - left - hit]));
            let options: BTreeSet<_> = sum(&code, [pins]).options().collect();
            claim.equal(options, bowled.collect::<BTreeSet<_>>());
        });
    });
}

/// A long enough stretch of repeats forces all the later ones. The period holds from heap 71, which
/// is one heap sooner than the essay promises.
#[test]
fn kayles_values_have_period_twelve() {
    theorem_in_steps(|claim| {
        let examined = 200;
        let values = claim.certified_values(&Ruleset::KAYLES, examined);
        claim.figure("period", values.period);
        claim.figure("start", values.start);
        claim.equal(values.start, 71);
        let plain = by_mex(&Ruleset::KAYLES, 1000);
        claim.for_all(0..plain.len(), |claim, heap| {
            claim.equal(values.of(heap), plain[heap]);
            claim.hard_case("the row is past the certificate", heap > examined);
        });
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
        claim.equal(
            quotient.period(&Ruleset::KAYLES),
            Some(Period { start: Counters(71), length: Counters(12) }),
        );
        let mut misere = Searcher::new(Play::Misere);
        let fickle = (0..10_usize, 0..5_usize).prop_map(|(ones, fours)| {
            sum(&Ruleset::KAYLES, [vec![1; ones], vec![4; fours]].concat())
        });
        let searchable =
            prop_oneof![fickle, sum_in(Ruleset::KAYLES, 7, 6), sum_in(Ruleset::KAYLES, 2, 16)];
        claim.for_all(searchable, |claim, rows| {
            claim.equal(quotient.outcome(&rows), Some(misere.outcome(&rows)));
            let normal = Outcome::impartial(grundy(&rows) != Nimber::ZERO);
            claim.hard_case("normal play has the other winner", misere.outcome(&rows) != normal);
        });
        let twins = (200..300_u64).prop_map(|size| vec![size; 2]);
        claim.for_all(prop_oneof![5 => vec(1..300_u64, 1..=3), 1 => twins], |claim, sizes| {
            let rows = sum(&Ruleset::KAYLES, sizes);
            let wins = rows.options().any(|left| quotient.outcome(&left) == Some(Outcome::P));
            claim.equal(quotient.outcome(&rows), Some(Outcome::impartial(wins)));
            let by_period =
                rows.sizes().any(|size| size > quotient.certificate().games[0].last_heap());
            claim.hard_case("a loss with a row that only the period covers", by_period && !wins);
        });
    });
}
