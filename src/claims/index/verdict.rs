//! What a run has shown of a claim.

use serde::Serialize;

/// What a run has shown of a claim. Of several that apply, the last in this order is the verdict.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Every check passed, and a person has read the claim as it stands.
    #[strum(to_string = "holds")]
    Holds,
    /// Every check passed, but the claim has changed since it was read.
    #[strum(to_string = "awaits review")]
    AwaitsReview,
    /// A search's statement holds, but a figure or its snapshot is no longer as recorded.
    #[strum(to_string = "figures moved")]
    FiguresMoved,
    /// The test did not run, did not finish, or does not fit its entry.
    #[strum(to_string = "not checked")]
    Broken,
    /// The computation met a limit, and shows nothing either way.
    #[strum(to_string = "out of budget")]
    OutOfBudget,
    /// A check failed.
    #[strum(to_string = "now false")]
    False,
}

impl Verdict {
    /// Whether the claim's statement was checked, and held.
    pub(crate) fn is_sound(self) -> bool {
        self <= Self::FiguresMoved
    }

    /// What to do about it.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Holds => "Nothing is to be done.",
            Self::AwaitsReview => "Read what changed with `cargo claims review DIR`.",
            Self::FiguresMoved => {
                "If the change is meant, `cargo claims review DIR` shows each difference, accepts \
                 the snapshots and rewrites the essays in DIR. `cargo insta review` accepts only \
                 the snapshots."
            }
            Self::Broken => "Mend the test or its entry. Until then the claim is not checked.",
            Self::OutOfBudget => "Lower the bound, or give the computation a larger budget.",
            Self::False => {
                "Put back what changed, or correct the claim and its sentences. No command accepts \
                 a false claim."
            }
        }
    }
}
