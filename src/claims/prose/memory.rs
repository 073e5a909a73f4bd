//! What a record remembers of the claims, since the claim file will not show it after an edit: the
//! ties that were inferred, and the wording that an erratum found false.

use itertools::Itertools;

use super::{Backing, Coverage, Finding, Fingerprint, Record, Recorded};
use crate::files::{Claim, Kind, Label, Tie};

impl Coverage {
    /// The same claims beside a newer record, which remembers all that it should.
    /// A sentence that has kept its count of numbers keeps its ties, whatever the numbers now are.
    pub fn with_record(&self, mut record: Record) -> Self {
        for sentence in record.sentences_mut() {
            (sentence.ties, sentence.refuted) = (self.inferred(sentence), self.refuted(sentence));
        }
        let carried = Self::new(self.file().clone(), record.clone());
        for sentence in record.sentences_mut() {
            sentence.ties = carried.inferred(sentence);
        }
        Self::new(self.file().clone(), record)
    }

    /// The record, once it remembers all that it should.
    pub(crate) fn full_record(&self) -> Record {
        self.with_record(self.record().clone()).record().clone()
    }

    /// The same, if that is more than it remembers now. Format 1 is not held to remembering.
    pub(super) fn fuller_record(&self) -> Option<Record> {
        self.file().has_ties().then(|| self.full_record()).filter(|full| full != self.record())
    }

    /// Marks as false, in a newer `record`, each false sentence that was only reworded.
    pub(super) fn keep_refuted(&self, record: &mut Record, is_reviewed: impl Fn(Label) -> bool) {
        for sentence in record.sentences_mut() {
            let Some(old) = self.record().get(sentence.label) else { continue };
            if sentence.refuted == Some(old.fingerprint) && !is_reviewed(sentence.label) {
                sentence.refuted = Some(sentence.fingerprint);
            }
        }
    }

    /// The advice to record what has been inferred, if that is still to do.
    pub(crate) fn unrecorded(&self) -> Option<Finding> {
        let advice = "has ties or errata that its record does not know yet; run \
                      `cargo claims relink` before you change a bound";
        self.fuller_record().map(|_| self.finding(None, advice.to_owned()))
    }

    /// The errata that are marked as corrected, though every sentence of theirs is as it was.
    pub fn retired_too_soon(&self) -> Vec<Finding> {
        let finding = |claim: &Claim| {
            let sentences = claim.sentences.iter().filter_map(|&label| self.record().get(label));
            let sentences = sentences.collect_vec();
            let Recorded { label, line, .. } = sentences.first()?;
            let problem = format!(
                "sentence {label} is as it was when {} found it false, or only reworded. Correct it \
                 and run `cargo claims relink --reviewed {}:{label}`, or take out `corrected: true`. \
                 If the false sentence is gone, take the others out of the claim too",
                self.file().test_name(claim),
                self.file().essay,
            );
            let is_unchanged = sentences.iter().all(|it| it.refuted == Some(it.fingerprint));
            is_unchanged.then(|| self.finding(*line, problem))
        };
        self.file().claims.iter().filter(|claim| claim.corrected).filter_map(finding).collect()
    }

    /// Empty if none is inferred, or if they do not fit the numbers that `sentence` has.
    fn inferred(&self, sentence: &Recorded) -> Vec<Tie> {
        let ties = self.ties(sentence.label).into_iter().map(|tied| match tied.backing {
            Backing::Tied { anchor, inferred: true, .. } => Tie::To(anchor),
            _ => Tie::Open,
        });
        let ties = ties.collect_vec();
        let fits = ties.len() == sentence.numbers.len() && ties.iter().any(|it| *it != Tie::Open);
        if fits { ties } else { Vec::new() }
    }

    /// The new wording may be the correction, so it is the earliest known that counts as false.
    fn refuted(&self, sentence: &Recorded) -> Option<Fingerprint> {
        let errata = self.claims(sentence.label).filter(|it| it.kind == Kind::Erratum);
        let is_open = errata.map(|it| !it.corrected).max()?;
        let old = self.record().get(sentence.label).unwrap_or(sentence);
        old.refuted.or(is_open.then_some(old.fingerprint))
    }
}
