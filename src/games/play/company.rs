//! Telling positions apart by the company they keep.
//!
//! A company C *separates* G from H when G + C and H + C have different outcomes. Positions that
//! no listed company separates form a class. A longer list can split a class but never join two,
//! so a count of classes is a lower bound. Nothing here depends on the kind of game or of play.

use indexmap::IndexMap;
use itertools::Itertools;

use super::Outcome;

/// The outcome of each subject beside each company. Both are known by their places in their lists.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Signatures(Vec<Vec<Outcome>>);

impl Signatures {
    /// Asks for the `outcome` of every subject beside every company.
    pub fn of<S, C, E>(
        subjects: &[S],
        companies: &[C],
        mut outcome: impl FnMut(&S, &C) -> Result<Outcome, E>,
    ) -> Result<Self, E> {
        let signature =
            |subject| companies.iter().map(|company| outcome(subject, company)).collect();
        subjects.iter().map(signature).try_collect().map(Self)
    }

    /// One subject's outcome beside each company.
    pub fn signature(&self, subject: usize) -> &[Outcome] {
        &self.0[subject]
    }

    /// The companies that separate two subjects.
    pub fn separating(&self, one: usize, other: usize) -> impl Iterator<Item = usize> {
        self.0[one].iter().zip(&self.0[other]).positions(|(a, b)| a != b)
    }

    /// The classes of subjects, in the order of their first members.
    pub fn classes(&self) -> Vec<Vec<usize>> {
        let mut classes: IndexMap<&[Outcome], Vec<usize>> = IndexMap::new();
        for (subject, signature) in self.0.iter().enumerate() {
            classes.entry(signature).or_default().push(subject);
        }
        classes.into_values().collect()
    }
}
