//! The positions that the page names.

use cgt_claims::Play::Pass;
use rstest::rstest;

use crate::{harness::witness, vocabulary::played_out};

/// The tests of `held_pass` show that each pair agrees on a richer summary. A company still parts it.
#[rstest]
#[case::one_move_down(["kayles(23)", "dawson(32)"], "nim(8,8)")]
#[case::moves_and_longest_play(["kayles(4)", "dawson(7)"], "nim(2,10,12)")]
fn nim_heaps_separate_two_pairs_of_components_under_a_pass(
    #[case] components: [&str; 2],
    #[case] company: &str,
) {
    witness(|claim| {
        let sum = |heap| [heap, company].map(|part| claim.plays(part)).join(" + ");
        let [one, other] = components.map(|heap| played_out(&sum(heap), Pass));
        claim.differ(one, other);
    });
}
