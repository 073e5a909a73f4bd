//! How an essay's numbers are accounted for.

use derive_more::{Add, Sum};
use serde::Serialize;

use super::{Backing, Coverage};
use crate::files::Label;

#[derive(Debug, Clone, Copy, Default, Serialize, Add, Sum)]
pub struct SentenceCounts {
    /// The sentences that have a number, and how many of them are claimed or exempt.
    pub sentences: usize,
    pub claimed: usize,
    pub exempt: usize,
    /// The numbers of the claimed ones, and how many have a tie that holds, are wording, or neither.
    pub numbers: usize,
    pub tied: usize,
    pub wording: usize,
    pub untied: usize,
}

impl Coverage {
    /// Counts some sentences that have a number. One that is not as recorded has no label.
    pub fn counts(&self, sentences: impl IntoIterator<Item = Option<Label>>) -> SentenceCounts {
        let count = |label: Option<Label>| {
            let ties = label.map(|label| self.ties(label)).unwrap_or_default();
            let tied = ties.iter().filter(|it| it.holds()).count();
            let wording =
                ties.iter().filter(|it| matches!(it.backing, Backing::Wording(_))).count();
            let is_claimed = label.is_some_and(|label| self.is_claimed(label));
            SentenceCounts {
                sentences: 1,
                claimed: is_claimed.into(),
                exempt: label.is_some_and(|label| !is_claimed && self.is_listed(label)).into(),
                numbers: ties.len(),
                tied,
                wording,
                untied: ties.len() - tied - wording,
            }
        };
        sentences.into_iter().map(count).sum()
    }
}
