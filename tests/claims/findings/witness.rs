//! The positions that the page names.

use cgt_claims::Play::Pass;
use rstest::rstest;

use crate::{harness::witness, vocabulary::played_out};

/// The two components of each case agree on a richer summary, and a company still tells them apart.
#[rstest]
#[case::one_move_down(["kayles(23)", "dawson(32)"], "nim(8,8)")]
#[case::moves_and_longest_play(["kayles(4)", "dawson(7)"], "nim(2,10,12)")]
fn nim_heaps_separate_components_that_the_richer_summaries_confuse(
    #[case] components: [&str; 2],
    #[case] company: &str,
) {
    witness(|claim| {
        let [one, other] = components.map(|heap| played_out(&format!("{heap} + {company}"), Pass));
        claim.differ(one, other);
    });
}
