//! What is true of the pass at every size.

use cgt_claims::{
    Budget, Nimber, Outcome, Play, ValueTable,
    impartial::{Counters, Heap, Move, PassValues, Ruleset},
    partizan::Arena,
};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select};

use super::{
    rules::{Tree, tree, wins},
    study::winning_moves,
};
use crate::{
    harness::{theorem, theorem_in_steps},
    vocabulary::{
        InBudget,
        heaps::{Searcher, grundy, heaps, quotient_under, signatures, sum, summariser},
        periods::CertifiesValues,
        samples::{mixed_sum, sum_in},
    },
};

/// The heap that goes with this one when the sizes are paired off as 1 and 2, 3 and 4, and so on.
fn partner(size: u64) -> u64 {
    if size % 2 == 1 { size + 1 } else { size - 1 }
}

/// The held value treats the pass as one more option, which leads to the same position under
/// ordinary play. Both it and the library's search are held here to the rule as it is written.
#[test]
fn the_mover_loses_with_a_pass_just_when_the_held_value_is_zero() {
    let (mut values, mut search) = (summariser::<PassValues>(), Searcher::new(Play::Pass));
    let too_small = (1..9_u64, 1..9_u64);
    let too_small =
        too_small.prop_map(|(size, more)| heaps(&format!("sub{{{}}}({size})", size + more)));
    theorem(prop_oneof![7 => mixed_sum(2, 5), 1 => too_small], |claim, position| {
        let won = wins(&position, &Tree::default(), true);
        claim.equal(values(&position).held != Nimber::ZERO, won);
        claim.equal(search.outcome(&position), Outcome::impartial(won));
        let (zero, stuck) =
            (grundy(&position) == Nimber::ZERO, position.options().next().is_none());
        claim.hard_case("heaps are left, but no move", stuck && !position.heaps().is_empty());
        claim.hard_case("the pass turns a loss into a win", zero && won);
        claim.hard_case("the pass turns a win into a loss", !zero && !won);
    });
}

/// Whether to pass is a question about the whole board, which no one component can answer.
#[test]
fn a_legal_pass_wins_just_when_the_whole_board_has_nim_sum_zero() {
    theorem(mixed_sum(3, 4), |claim, position| {
        claim.suppose(position.options().next().is_some());
        let passing_wins = !wins(&position, &Tree::default(), false);
        claim.equal(grundy(&position) == Nimber::ZERO, passing_wins);
        claim.equal(winning_moves(&position.to_string()).contains(&Move::Pass), passing_wins);
        let worth_something = |heap: &Heap| grundy(&heap.clone().into()) != Nimber::ZERO;
        let cancel = passing_wins && position.heaps().iter().any(worth_something);
        claim.hard_case("the values of several components cancel", cancel);
    });
}

/// So every count of classes is a lower bound on the true one.
#[test]
fn more_companies_split_classes_and_never_join_them() {
    let companies = || vec(mixed_sum(1, 5), 1..4);
    theorem((vec(mixed_sum(1, 6), 2..6), companies(), companies()), |claim, (pool, few, more)| {
        let coarse = signatures(&pool, &few, Play::Pass).classes();
        let fine = signatures(&pool, &[more, few].concat(), Play::Pass).classes();
        claim.hard_case("the new companies split a class", fine.len() > coarse.len());
        for class in fine {
            let within = coarse.iter().any(|old| class.iter().all(|member| old.contains(member)));
            claim.holds(within, "each new class lies within an old one");
        }
    });
}

/// The essay's first two components are equal in ordinary play. Only the pass can tell them apart.
#[test]
fn in_normal_play_no_company_separates_one_counter_from_kayles_eight() {
    theorem_in_steps(|claim| {
        let mut normal = Searcher::new(Play::Normal);
        let [counter, row] = ["nim(1)", "kayles(8)"].map(heaps);
        claim.certificate("the mover loses the two together", |claim| {
            claim.equal(normal.outcome(&(&counter + &row)), Outcome::P);
        });
        claim.for_all((mixed_sum(2, 8), any::<bool>()), |claim, (mut company, cancel)| {
            if cancel {
                company = &company + &sum(&Ruleset::NIM, [grundy(&(&company + &counter)).0]);
            }
            let [one, other] = [&counter, &row].map(|heap| normal.outcome(&(heap + &company)));
            claim.equal(one, other);
            claim.hard_case("the sums are lost", one == Outcome::P);
        });
    });
}

/// Why the Grundy values fall behind the classes: only Nim keeps bringing new ones.
#[test]
fn the_heaps_of_kayles_and_dawsons_chess_share_finitely_many_grundy_values() {
    theorem_in_steps(|claim| {
        for game in claim.given_list::<Ruleset>("games") {
            let values = claim.certified_values(&game, claim.given("certificate_heaps"));
            claim.for_all(0..300_usize, |claim, heap| {
                claim.equal(values.by_options(&game, heap), values.of(heap));
            });
        }
    });
}

/// Among Kayles rows the pair is enough at every size, and beside sums of every length. The rows'
/// classes repeat and so do their held values, so only finitely many rows have to be compared.
#[test]
fn with_a_pass_kayles_rows_with_equal_pairs_are_equal_beside_every_sum_of_kayles_rows() {
    theorem_in_steps(|claim| {
        let (kayles, largest) = (Ruleset::KAYLES, claim.given::<Counters>("certificate_heaps"));
        let held = ValueTable::of(&kayles, largest, Play::Pass, &Budget::default()).in_budget();
        let row = |pins| sum(&kayles, [pins]);
        let pairs =
            (1..=largest.0).map(|pins| ((grundy(&row(pins)), held.values[pins as usize]), pins));
        let alike = pairs.into_group_map().into_values().sorted().collect_vec();

        claim.certificate(
            "through a period of classes and held values, the pair fixes the class",
            |claim| {
                let quotient = quotient_under(Play::Pass, &[Ruleset::KAYLES], largest);
                let (Some(one), Some(other)) = (quotient.period(&kayles), held.period) else {
                    claim.refuse("certificate_heaps", "too few to prove the periods")
                };
                let through_both = one.start.max(other.start).0 + one.length.0 * other.length.0;
                claim.holds(through_both <= largest.0, "the rows run through both periods");
                let class = |&pins: &u64| quotient.value_of(&row(pins));
                let split = alike.iter().filter(|rows| !rows.iter().map(class).all_equal());
                claim.finds_no(
                    "rows with one pair and several classes",
                    split.map(|it| format!("{it:?}")),
                );
            },
        );

        let short = alike.iter().flat_map(|rows| rows.iter().copied().tuple_windows());
        let short = short.filter(|&(_, longer)| longer <= 14).collect_vec();
        let mut search = Searcher::new(Play::Pass);
        claim.for_all((select(short), sum_in(kayles.clone(), 3, 5)), |claim, ((a, b), company)| {
            for company in company.options().chain([company.clone()]) {
                let [one, other] = [a, b].map(|pins| search.outcome(&(&row(pins) + &company)));
                claim.equal(one, other);
                claim.hard_case("the sums are lost", one == Outcome::P);
            }
        });
    });
}

/// The pass exchanges the values of heaps 1 and 2, of heaps 3 and 4, and so on.
#[test]
fn the_held_value_of_a_nim_heap_is_its_partners_size() {
    let mut values = summariser::<PassValues>();
    theorem(1..100_u64, |claim, size| {
        let PassValues { grundy, held } = values(&sum(&Ruleset::NIM, [size]));
        claim.equal([grundy.0, held.0], [size, partner(size)]);
        claim.hard_case("the pass raises the value", held > grundy);
        claim.hard_case("the pass lowers the value", held < grundy);
    });
}

/// Equal heaps are no longer lost, because the mover can pass. Partners are lost in their place.
#[test]
fn two_nim_heaps_are_lost_with_a_pass_just_when_they_are_partners() {
    let mut search = Searcher::new(Play::Pass);
    let close = (1..40_u64, 0..3_u64).prop_map(|(size, more)| (size, size + more));
    theorem(prop_oneof![3 => close, 1 => (1..40_u64, 1..40_u64)], |claim, (a, b)| {
        let lost = search.outcome(&sum(&Ruleset::NIM, [a, b])) == Outcome::P;
        claim.equal(lost, b == partner(a));
        claim.hard_case("partners", lost);
        claim.hard_case("equal heaps", a == b);
        claim.hard_case("neighbours that are not partners", a.abs_diff(b) == 1 && !lost);
    });
}

/// The held value is to the pass what the Grundy value is to normal play, but only beside a single
/// Nim heap. With it, three heaps come down to the held value of the first two.
#[test]
fn the_one_nim_heap_that_makes_a_loss_with_a_pass_is_the_held_value() {
    let (mut values, mut search) = (summariser::<PassValues>(), Searcher::new(Play::Pass));
    let two_heaps = vec(1..12_u64, 2).prop_map(|sizes| sum(&Ruleset::NIM, sizes));
    theorem(prop_oneof![two_heaps, mixed_sum(2, 7)], |claim, position| {
        let PassValues { grundy, held } = values(&position);
        for size in 0..=held.0 + 3 {
            let outcome = search.outcome(&(&position + &sum(&Ruleset::NIM, [size])));
            claim.equal(outcome, Outcome::impartial(size != held.0));
        }
        let rises = position.options().any(|option| values(&option).held > held);
        claim.hard_case("a move raises the held value", rises);
        claim.hard_case(
            "only the pass wins beside a smaller heap",
            grundy < held && position.options().all(|option| values(&option).held != grundy),
        );
    });
}

/// A heap is lost beside its partner, and no other heap is. So the classes are infinitely many,
/// and no finite table describes a pool that holds all of Nim.
#[test]
fn every_nim_heap_is_in_a_class_of_its_own() {
    let mut search = Searcher::new(Play::Pass);
    theorem((1..40_u64, 1..40_u64), |claim, (size, other)| {
        claim.suppose(size != other);
        let beside = |heap| search.outcome(&sum(&Ruleset::NIM, [heap, partner(size)]));
        claim.equal([size, other].map(beside), [Outcome::P, Outcome::N]);
    });
}

/// These two heaps have different trees, and still no company of any shape separates them. Beside
/// either, the pass acts like one more counter: the mover loses just when the company is worth ∗.
/// The companies are random trees, and random sums of heaps.
#[test]
fn with_a_pass_no_impartial_company_separates_dawson_four_from_dawson_eight() {
    theorem_in_steps(|claim| {
        let [four, eight] = ["dawson(4)", "dawson(8)"].map(heaps);
        claim.certificate(
            "four is ∗ + ∗, and every move from eight can be answered by four",
            |claim| {
                let mut arena = Arena::default();
                let mut tree = |position: &_| arena.form_of_heaps(position).in_budget();
                let two_counters = tree(&heaps("nim(1,1)"));
                claim.equal(tree(&four), two_counters);
                claim.differ(tree(&eight), two_counters);
                claim.equal(grundy(&eight), Nimber::ZERO);
                for option in eight.options() {
                    let answered =
                        option.options().map(|reply| tree(&reply)).contains(&two_counters);
                    claim.holds(answered, format!("{option} has a move to the tree of {four}"));
                }
            },
        );
        claim.for_all(tree(), |claim, company| {
            let won = wins(&heaps("nim(1)"), &company, false);
            claim.equal([&four, &eight].map(|heap| wins(heap, &company, true)), [won; 2]);
        });
        let mut search = Searcher::new(Play::Pass);
        claim.for_all(mixed_sum(3, 7), |claim, company| {
            let outcome = Outcome::impartial(grundy(&company) != Nimber::STAR);
            claim.equal(
                [&four, &eight].map(|heap| search.outcome(&(heap + &company))),
                [outcome; 2],
            );
            claim.hard_case("the company is worth 0, so the mover passes", grundy(&company).0 == 0);
            claim.hard_case("it is worth 1, so every move is answered", grundy(&company).0 == 1);
            claim.hard_case("it is worth more, and is moved to 1", grundy(&company).0 > 1);
        });
    });
}
