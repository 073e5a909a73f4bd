//! The positions that the page names.

use cgt_claims::Play::Pass;
use rstest::rstest;

use crate::{
    harness::{Claim, witness},
    vocabulary::{
        heaps::{grundy, heaps},
        played_out,
    },
};

#[track_caller]
fn separates(claim: &Claim, components: [&str; 2], company: &str) {
    let sum = |heap| [heap, company].map(|part| claim.plays(part)).join(" + ");
    let [one, other] = components.map(|heap| played_out(&sum(heap), Pass));
    claim.differ(one, other);
}

/// The tests of `held_pass` show that each pair agrees on a richer summary. A company still parts it.
#[rstest]
#[case::one_move_down(["kayles(23)", "dawson(32)"], "nim(8,8)")]
#[case::moves_and_longest_play(["kayles(4)", "dawson(7)"], "nim(2,10,12)")]
fn nim_heaps_separate_two_pairs_of_components_under_a_pass(
    #[case] components: [&str; 2],
    #[case] company: &str,
) {
    witness(|claim| separates(claim, components, company));
}

/// These components agree in Grundy value, and are the first to break the patterns of the essay's pool.
#[rstest]
#[case::a_longer_company(["nim(1)", "kayles(4)"], "nim(2,6,8)")]
#[case::a_larger_pool(["kayles(7)", "kayles(10)"], "nim(4) + kayles(5)")]
#[case::a_larger_value(["kayles(11)", "nim(6)"], "nim(5)")]
fn companies_past_the_essays_bounds_separate_more_components_under_a_pass(
    #[case] components: [&str; 2],
    #[case] company: &str,
) {
    witness(|claim| {
        let [one, other] = components.map(|heap| grundy(&heaps(heap)));
        claim.equal(one, other);
        separates(claim, components, company);
    });
}
