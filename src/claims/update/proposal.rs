//! What a person is shown of one change.

use std::path::PathBuf;

use itertools::Itertools;
use serde::Serialize;

use super::revision::Revision;
use crate::{
    files::{Claim, Label},
    index::StaleSnapshot,
    prose::{Finding, Grounds, Manuscript, Unread},
};

/// One thing to accept or not: a claim with its sentences, an exempt sentence, or a pool's snapshot.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Proposal {
    /// The claim's test, or else the sentence or the snapshot.
    pub name: String,
    /// Why it awaits review.
    pub cause: String,
    /// The claim as it would be.
    pub claim: Option<Claim>,
    /// The claim file that it belongs to.
    pub file: Option<PathBuf>,
    /// The figures that move, by their keys.
    pub figures: Vec<Moved>,
    /// The snapshots that change, by their files.
    pub snapshots: Vec<Moved>,
    pub sentences: Vec<Quotation>,
    /// Why it cannot be accepted, if it cannot.
    pub obstacles: Vec<Finding>,
    #[serde(skip)]
    pub(super) unread: Option<Unread>,
    #[serde(skip)]
    pub(super) stale: Vec<StaleSnapshot>,
}

/// A sentence of a [`Proposal`].
#[derive(Debug, Clone, Serialize)]
pub struct Quotation {
    pub label: Label,
    pub file: PathBuf,
    pub line: usize,
    pub before: String,
    /// The same, with its numbers rewritten.
    pub after: String,
    /// What its numbers stand for, or why it needs no test, or that the claim has let it go.
    pub note: String,
}

/// A figure or a snapshot of a [`Proposal`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Moved {
    pub name: String,
    pub before: String,
    pub after: String,
}

impl Proposal {
    /// Whether it asks a person to accept just what `other` did, wherever its lines have moved.
    pub fn is_the_same_as(&self, other: &Self) -> bool {
        self.name == other.name && self.unread == other.unread && self.snapshots == other.snapshots
    }

    pub(super) fn is_empty(&self) -> bool {
        self.unread.is_none()
            && self.figures.is_empty()
            && self.snapshots.is_empty()
            && self.obstacles.is_empty()
            && self.sentences.iter().all(|it| it.before == it.after)
    }

    pub(super) fn add_snapshot(&mut self, stale: &StaleSnapshot, grounds: &Grounds) {
        let name = grounds.suite.relative(&stale.path);
        let before = grounds.snapshots.get(&stale.path).cloned().unwrap_or_default();
        self.snapshots.push(Moved { name, before, after: stale.body.clone() });
        self.stale.push(stale.clone());
    }
}

impl Manuscript {
    /// The proposal for the claim at this place of the file, without its snapshots.
    pub(super) fn propose_claim(
        &self,
        revision: &Revision,
        place: usize,
        unread: Option<Unread>,
    ) -> Proposal {
        let file = self.recorded.file();
        let (was, claim) = (&file.claims[place], &revision.coverage.file().claims[place]);
        let mut proposal = self.propose(revision, &claim.sentences, unread);
        proposal.name = file.test_name(claim).to_string();
        proposal.claim = Some(claim.clone());
        for (key, after) in claim.stated.iter().filter(|&(key, now)| was.stated[key] != *now) {
            let before = was.stated[key].to_string();
            proposal.figures.push(Moved { name: key.clone(), before, after: after.to_string() });
        }
        if let Some(obstacles) = revision.obstacles.get(&claim.name) {
            proposal.obstacles.clone_from(obstacles);
        }
        proposal
    }

    /// A proposal that quotes what is `unread`, or else a claim's `own` sentences.
    pub(super) fn propose(
        &self,
        revision: &Revision,
        own: &[Label],
        unread: Option<Unread>,
    ) -> Proposal {
        let coverage = &revision.coverage;
        let to_read = unread.as_ref().map_or(own.to_vec(), Unread::sentences);
        let claim = unread.as_ref().and_then(|it| it.claim.clone());
        let quoted = |&label: &Label| {
            let [before, after] = revision.texts.get(&label)?.clone();
            let note = match claim {
                _ if own.contains(&label) => coverage.ties(label).iter().join("; "),
                Some(_) => "no longer under this claim".to_owned(),
                None => coverage.answer(label)?,
            };
            let (file, line) = (self.prose.as_ref()?.0.clone(), coverage.record().get(label)?.line);
            let is_shown = to_read.contains(&label) || before != after;
            is_shown.then_some(Quotation { label, file, line, before, after, note })
        };
        let sentences = own.iter().chain(&to_read).unique().filter_map(quoted);
        let sentences = sentences.sorted_by_key(|it| it.line).collect();
        let cause = unread.as_ref().map(|it| it.cause(coverage));
        let is_out_of_sight = self.prose.is_none() && unread.is_some() && !to_read.is_empty();
        let subject = claim.unwrap_or_else(|| to_read.iter().join(""));
        Proposal {
            name: format!("{}:{subject}", coverage.file().essay),
            cause: cause.unwrap_or_else(|| "it does not fit the run".to_owned()),
            file: Some(coverage.file().path.clone()),
            obstacles: is_out_of_sight.then(|| self.absent()).into_iter().collect(),
            sentences,
            unread,
            ..Proposal::default()
        }
    }
}
