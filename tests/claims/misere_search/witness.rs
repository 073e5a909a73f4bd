//! Why no simple summary of the parts can replace the search.

use cgt_claims::{
    Outcome::{N, P},
    impartial::{Counters, Ruleset},
};

use super::classes::{classes, universe};
use crate::{
    harness::witness,
    vocabulary::{
        Plays,
        heaps::{grundy, heaps},
    },
};

/// Heaps of three and of five are both wins for the mover. Beside another three, one is a loss and
/// the other a win.
#[test]
fn the_parts_misere_outcomes_do_not_decide_a_sum() {
    witness(|claim| {
        claim.misere("dawson(3)", N);
        claim.misere("dawson(5)", N);
        claim.misere("dawson(3) + dawson(3)", P);
        claim.misere("dawson(5) + dawson(3)", N);
    });
}

/// Heaps of five and of nine have the same Grundy value, and one more counter tells them apart.
#[test]
fn the_parts_grundy_values_do_not_decide_a_misere_sum() {
    witness(|claim| {
        claim.equal(grundy(&heaps("dawson(5)")), grundy(&heaps("dawson(9)")));
        claim.misere("dawson(5) + dawson(1)", N);
        claim.misere("dawson(9) + dawson(1)", P);
    });
}

/// Nor do the two together. One heap of three and three such heaps have the same Grundy value and
/// the same misère outcome, and yet they part beside a one and a nine.
#[test]
fn one_heap_of_three_and_three_of_them_part_beside_one_and_nine_in_misere_dawson() {
    witness(|claim| {
        for position in ["dawson(3)", "dawson(3,3,3)"] {
            claim.figure("worth", grundy(&heaps(position)));
            claim.normal(&format!("{position} + nim(2)"), P);
            claim.misere(position, N);
        }
        claim.misere("dawson(3) + dawson(1,9)", N);
        claim.misere("dawson(3,3,3) + dawson(1,9)", P);
    });
}

/// Where two-heap tests give out. Heaps of nine and thirteen agree beside any two heaps that are
/// no larger, and it takes a company of three to part them.
#[test]
fn dawson_heaps_of_nine_and_thirteen_pass_every_test_of_two_heaps_no_larger_and_still_differ() {
    witness(|claim| {
        let tests = universe(&Ruleset::DAWSON, 2, Counters(13));
        claim.equal(classes(&["dawson(9)", "dawson(13)"].map(heaps), &tests).len(), 1);
        claim.misere("dawson(9) + dawson(3,3,5)", P);
        claim.misere("dawson(13) + dawson(3,3,5)", N);
    });
}
