//! What the genus is, when a swap is safe, and what holds for Kayles rows of every length.

use std::collections::BTreeSet;

use cgt_claims::{
    Budget, Nimber, Outcome, Play,
    impartial::{Counters, Genus, Heaps, MisereForms, Period, Ruleset, Tameness},
};
use itertools::{Itertools, iproduct};
use proptest::{collection::vec, prelude::*, sample::select};

use super::stand_ins::{Trial, is_firm, misere_value, nim_rule};
use crate::{
    harness::{Claim, theorem, theorem_in_steps},
    vocabulary::{
        heaps::{CertifiesQuotients, Searcher, by_mex, grundy, heaps_to, sum, summariser},
        periods::CertifiesValues,
        samples::{mixed_sum, sum_in},
    },
};

/// A small position of any games. Wild heaps are rare among random ones, so half the cases are given
/// one, from the octal games of two places.
fn often_wild(largest: u64) -> impl Strategy<Value = Heaps> {
    let codes = iproduct!([0, 4], 0..8, 0..8).map(<[u8; 3]>::from);
    let games = codes.map(|code| Ruleset::octal(&code).unwrap()).collect_vec();
    let mut genus = summariser::<Genus>();
    let pool = heaps_to(&games, Counters(largest)).into_iter().map(Heaps::from);
    let wild = select(pool.filter(|heap| !genus(heap).is_tame()).collect_vec());
    prop_oneof![mixed_sum(2, 7), (wild, mixed_sum(1, 4)).prop_map(|(wild, rest)| &wild + &rest)]
}

/// Each tame heap of the claim's games, with its stand-in.
fn tame_heaps(claim: &Claim) -> Vec<(Heaps, Heaps)> {
    let mut genus = summariser::<Genus>();
    let pool = heaps_to(&claim.given_list("games"), claim.given("max_heap"));
    let stand_in = |heap: Heaps| genus(&heap).stands_for().map(|nim| (heap, nim));
    pool.into_iter().map(Heaps::from).filter_map(stand_in).collect()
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

/// Misère Nim is normal Nim, unless only single counters are left. Then the winner changes.
#[test]
fn misere_nim_differs_from_normal_nim_only_when_every_heap_is_one() {
    theorem_in_steps(|claim| {
        let [ordinary_from, losing_sum, reversed_at] =
            ["ordinary_from", "losing_sum", "reversed_at"].map(|key| claim.given::<u64>(key));
        let mut misere = Searcher::new(Play::Misere);
        let nim = |count, largest| sum_in(Ruleset::NIM, count, largest);
        claim.for_all(prop_oneof![nim(15, 1), nim(6, 3), nim(5, 7)], |claim, position| {
            let large = position.sizes().filter(|size| size.0 >= ordinary_from).count();
            let reversed = position.sizes().all(|size| size.0 == reversed_at);
            let cancel = grundy(&position).0 == losing_sum;
            claim.equal(reversed, large == 0);
            claim.equal(Outcome::impartial(cancel == reversed), misere.outcome(&position));
            claim.equal(nim_rule(&position), misere.outcome(&position));
            claim.hard_case("every heap is one", reversed);
            claim.hard_case("one heap is larger, and the winner changes plan", large == 1);
            claim.hard_case("larger heaps cancel", large > 0 && cancel);
        });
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
        claim.holds(claim.given::<u64>("rival") > least, "the rival would serve, but is larger");
        claim.for_all((0..16_usize, 0..6_u64), |claim, (ones, added)| {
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
    theorem_in_steps(|claim| {
        let (size, first) = (claim.given("beside"), claim.given_list::<usize>("first_copies"));
        let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
        claim.for_all(often_wild(10), |claim, position| {
            let (genus, copies) = (genus(&position), first.iter().copied().chain(first.len()..));
            for (&entry, copies) in genus.tail().iter().zip(copies) {
                claim.equal(entry, misere_value(&mut misere, &position, copies, size));
            }
            claim.hard_case("the position is wild", !genus.is_tame());
            claim.hard_case("the tail is longer than any in Nim", genus.tail().len() > 3);
        });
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

/// Single counters give only two genera: that of the empty board, and that of one counter.
#[test]
fn a_nim_position_of_single_counters_is_fickle() {
    theorem_in_steps(|claim| {
        let mut genus = summariser::<Genus>();
        let fickle = [Heaps::default(), claim.given("counter")].map(|position| genus(&position));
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
    theorem_in_steps(|claim| {
        let [from, step] = ["firm_from", "tail_step"].map(|key| claim.given::<u64>(key));
        let mut genus = summariser::<Genus>();
        claim.holds(!is_firm(&genus(&sum(&Ruleset::NIM, [from - 1]))), "no smaller heap is firm");
        claim.for_all((from..10, vec(1..8_u64, 0..3)), |claim, (large, others)| {
            let nim_sum = others.iter().fold(large, |total, size| total ^ size);
            let genus = genus(&sum(&Ruleset::NIM, others.into_iter().chain([large])));
            claim.equal(genus.grundy(), Nimber(nim_sum));
            claim.equal(genus.tail(), [nim_sum, nim_sum ^ step].map(Nimber));
            claim.hard_case("the head is also that of a fickle genus", nim_sum <= 1);
        });
    });
}

/// The split between firm and fickle can be seen in play, in any game.
#[test]
fn a_tame_position_changes_its_winner_with_the_ending_just_when_it_is_fickle() {
    let mut genus = summariser::<Genus>();
    let [mut normal, mut misere] = [Play::Normal, Play::Misere].map(Searcher::new);
    theorem(mixed_sum(3, 7), |claim, position| {
        let genus = genus(&position);
        claim.suppose(genus.is_tame());
        claim.equal(normal.outcome(&position) == misere.outcome(&position), is_firm(&genus));
        claim.hard_case("fickle", !is_firm(&genus));
        claim.hard_case("firm, with head 0 or 1", is_firm(&genus) && genus.grundy().0 <= 1);
    });
}

/// The mover loses just when the tail opens with 0. Tameness has no part in this.
#[test]
fn every_genus_decides_the_misere_outcome() {
    let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
    theorem(often_wild(12), |claim, position| {
        let lost = misere.outcome(&position) == Outcome::P;
        claim.equal(genus(&position).tail()[0] == Nimber::ZERO, lost);
        claim.hard_case("a wild loss", lost && !genus(&position).is_tame());
        claim.hard_case("a wild win", !lost && !genus(&position).is_tame());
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

/// The row of eight is not hereditarily tame, since play can reach the wild row of five. The
/// essay's chief example is right all the same, for a stronger reason than its genus.
#[test]
fn a_kayles_row_of_eight_may_be_replaced_by_nim_two_and_three_in_any_impartial_misere_sum() {
    theorem_in_steps(|claim| {
        let [row, stand_in] = ["row", "stand_in"].map(|key| claim.given::<Heaps>(key));
        claim.holds(!summariser::<Tameness>()(&row).hereditary, "the row has a wild follower");
        claim.certificate("the two have one misère canonical form", |claim| {
            let mut forms = MisereForms::new(&Budget::default());
            claim.equal(forms.of(&row).unwrap(), forms.of(&stand_in).unwrap());
        });
        let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
        claim.for_all(often_wild(9), |claim, company| {
            let replaced = misere.outcome(&(&stand_in + &company));
            claim.equal(replaced, misere.outcome(&(&row + &company)));
            claim.hard_case("the company is wild", !genus(&company).is_tame());
            claim.hard_case("the sum is lost", replaced == Outcome::P);
        });
    });
}

/// Canonical forms settle the same question for each tame heap of the census. All pass except the
/// Kayles row of seven, for which the errata give a company.
#[test]
fn every_tame_census_heap_but_kayles_seven_may_be_replaced_in_any_impartial_misere_sum() {
    theorem_in_steps(|claim| {
        let safe =
            claim.certificate("each has the misère canonical form of its stand-in", |claim| {
                let mut forms = MisereForms::new(&Budget::default());
                let (safe, others): (Vec<_>, Vec<_>) = (tame_heaps(claim).into_iter())
                    .partition(|(heap, nim)| forms.of(heap).unwrap() == forms.of(nim).unwrap());
                let others = others.into_iter().map(|(heap, _)| heap).collect_vec();
                claim.equal(others, claim.given_list::<Heaps>("exceptions"));
                safe
            });
        let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
        claim.for_all((select(safe), often_wild(9)), |claim, ((heap, nim), company)| {
            let replaced = misere.outcome(&(&nim + &company));
            claim.equal(replaced, misere.outcome(&(&heap + &company)));
            claim.hard_case("the company is wild", !genus(&company).is_tame());
            claim.hard_case("the sum is lost", replaced == Outcome::P);
        });
    });
}

/// The census, with no bound on the number of heaps. The row of seven differs from a Nim heap only
/// beside wild heaps, and the quotient of Kayles shows that these sums never bring that out.
#[test]
fn stand_ins_decide_every_sum_of_tame_census_heaps() {
    theorem_in_steps(|claim| {
        let tame = tame_heaps(claim);
        let kayles = claim.certified_quotient(&Ruleset::KAYLES, claim.given("max_heap"));
        let mut forms = MisereForms::new(&Budget::default());
        let mut same_form = |a: &Heaps, b: &Heaps| forms.of(a).unwrap() == forms.of(b).unwrap();
        claim.certificate("each heap and its stand-in may give way to the same rows", |claim| {
            for (heap, nim) in &tame {
                let rows = Ruleset::KAYLES.sum(nim.sizes());
                let value = kayles.value_of(&rows);
                claim.holds(value.is_some() && same_form(nim, &rows), format!("{nim} is {rows}"));
                let alike = same_form(heap, &rows) || kayles.value_of(heap) == value;
                claim.holds(alike, format!("{heap} is {rows}"));
            }
        });
        let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
        claim.for_all(vec(select(tame), 3..=6), |claim, parts| {
            let position = parts.iter().flat_map(|(heap, _)| heap.heaps()).cloned().collect();
            let trial = Trial::of(position, &mut genus, &mut misere);
            claim.equal(trial.by_genus, trial.searched);
            let by_quotient = parts.iter().any(|(heap, nim)| !same_form(heap, nim));
            claim.hard_case("a heap lacks the form of its stand-in", by_quotient);
            claim.hard_case("the sum is lost", trial.searched == Outcome::P);
        });
    });
}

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
        let examined = claim.given("certificate_heaps");
        let values = claim.certified_values(&Ruleset::KAYLES, examined);
        claim.figure("period", values.period);
        claim.figure("start", values.start);
        claim.equal(values.start, 71);
        let plain = by_mex(&Ruleset::KAYLES, claim.given("sample_heaps"));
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
        let searchable = prop_oneof![sum_in(Ruleset::KAYLES, 7, 6), sum_in(Ruleset::KAYLES, 2, 16)];
        claim.for_all(searchable, |claim, rows| {
            claim.equal(quotient.outcome(&rows), Some(misere.outcome(&rows)));
            let normal = Outcome::impartial(grundy(&rows) != Nimber::ZERO);
            claim.hard_case("normal play has the other winner", misere.outcome(&rows) != normal);
        });
        claim.for_all(vec(1..300_u64, 1..=3), |claim, sizes| {
            let rows = sum(&Ruleset::KAYLES, sizes);
            let wins = rows.options().any(|left| quotient.outcome(&left) == Some(Outcome::P));
            claim.equal(quotient.outcome(&rows), Some(Outcome::impartial(wins)));
            let by_period =
                rows.sizes().any(|size| size > quotient.certificate().games[0].last_heap());
            claim.hard_case("a loss with a row that only the period covers", by_period && !wins);
        });
    });
}
