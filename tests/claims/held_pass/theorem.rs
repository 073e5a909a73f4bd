//! What is true of the pass at every size.

use cgt_claims::{
    Nimber, Outcome, Play,
    impartial::{PassValues, Ruleset},
    partizan::Arena,
};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*};

use super::rules::{Tree, tree, wins};
use crate::{
    harness::{theorem, theorem_in_steps},
    vocabulary::{
        heaps::{Searcher, grundy, heaps, signatures, sum, summariser},
        samples::mixed_sum,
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
    theorem(mixed_sum(2, 5), |claim, position| {
        let won = wins(&position, &Tree::default(), true);
        claim.equal(values(&position).held != Nimber::ZERO, won);
        claim.equal(search.outcome(&position), Outcome::impartial(won));
    });
}

/// So every count of classes is a lower bound on the true one.
#[test]
fn more_companies_split_classes_and_never_join_them() {
    let companies = || vec(mixed_sum(1, 5), 1..4);
    theorem((vec(mixed_sum(1, 6), 2..6), companies(), companies()), |claim, (pool, few, more)| {
        let coarse = signatures(&pool, &few, Play::Pass).classes();
        for class in signatures(&pool, &[more, few].concat(), Play::Pass).classes() {
            let within = coarse.iter().any(|old| class.iter().all(|member| old.contains(member)));
            claim.holds(within, "each new class lies within an old one");
        }
    });
}

/// The essay's first two components are equal in ordinary play. Only the pass can tell them apart.
#[test]
fn without_a_pass_no_company_separates_one_counter_from_kayles_eight() {
    let mut normal = Searcher::new(Play::Normal);
    theorem(mixed_sum(2, 8), |claim, company| {
        let [counter, row] = ["nim(1)", "kayles(8)"].map(|heap| &heaps(heap) + &company);
        claim.equal(normal.outcome(&counter), normal.outcome(&row));
    });
}

/// The pass exchanges the values of heaps 1 and 2, of heaps 3 and 4, and so on.
#[test]
fn the_held_value_of_a_nim_heap_is_its_partners_size() {
    let mut values = summariser::<PassValues>();
    theorem(1..100_u64, |claim, size| {
        let PassValues { grundy, held } = values(&sum(&Ruleset::NIM, [size]));
        claim.equal([grundy.0, held.0], [size, partner(size)]);
    });
}

/// Equal heaps are no longer lost, because the mover can pass. Partners are lost in their place.
#[test]
fn two_nim_heaps_are_lost_with_a_pass_just_when_they_are_partners() {
    let mut search = Searcher::new(Play::Pass);
    let close = (1..40_u64, 0..3_u64).prop_map(|(size, more)| (size, size + more));
    theorem(prop_oneof![close, (1..40_u64, 1..40_u64)], |claim, (a, b)| {
        let lost = search.outcome(&sum(&Ruleset::NIM, [a, b])) == Outcome::P;
        claim.equal(lost, b == partner(a));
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
fn no_company_separates_dawson_four_from_dawson_eight() {
    theorem_in_steps(|claim| {
        let [four, eight] = ["dawson(4)", "dawson(8)"].map(heaps);
        claim.certificate(
            "four is ∗ + ∗, and every move from eight can be answered by four",
            |claim| {
                let mut arena = Arena::default();
                let mut tree = |position: &_| arena.form_of_heaps(position).unwrap();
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
        });
    });
}
