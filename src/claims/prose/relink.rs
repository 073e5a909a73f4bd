//! Brings the records up to date after the essays are edited, and marks what has been reviewed.
//!
//! Claims name sentences by label and a label follows its sentence, so only the generated records
//! are ever written. The claim files are the author's.

use itertools::Itertools;
use serde::Serialize;

use super::{
    Coverage, EssayDirectory, Finding, Grounds, Labelled, Manuscript, Reading, Record, Recorded,
    Reviews, Standing,
    audit::{difference, removal},
    coverage::list,
};
use crate::files::{FileError, Kind, Label, Lock, Suite};

#[derive(Default, Serialize)]
pub struct Relinked {
    pub changes: Vec<Change>,
    /// What awaits review, or has to be put right first.
    pub problems: Vec<Finding>,
    /// The essays whose records were rewritten.
    pub written: Vec<String>,
    /// Whether something was named as reviewed that cannot be accepted. Then nothing is written.
    pub refused: bool,
}

/// A sentence that is re-attached, newly recorded or dropped.
#[derive(Serialize)]
pub struct Change {
    pub essay: String,
    pub line: usize,
    pub label: Label,
    /// What happened to it, and who answers for it.
    pub change: String,
    /// Its text, unless it is gone.
    pub text: Option<String>,
}

/// Rewrites the records of the essays in a `directory` and of those with a `source`, or none of them.
/// What a person has `reviewed` is named as `essay`, `essay:label` or `essay::kind::name`.
pub fn relink(
    suite: &Suite,
    directory: Option<&EssayDirectory>,
    reviewed: &[String],
) -> Result<Relinked, FileError> {
    let (lock, grounds) = (Lock::take(suite.root())?, Grounds::of(suite)?);
    let (manuscripts, mut writes) = Manuscript::all(&grounds, directory)?;
    let (mut relinked, mut known) = (Relinked::default(), Vec::new());
    for manuscript @ Manuscript { recorded, prose, absence } in &manuscripts {
        let labelled = prose.as_ref().map(|(.., essay)| recorded.record().label(essay));
        let present = labelled.as_ref().map_or_else(|| recorded.clone(), |it| recorded.beside(it));
        let (mut reviews, mut objections) = (Reviews::of(&present, &grounds), Vec::new());
        let sentences = present.record().sentences().map(|it| Reading::new(None, Some(it.label)));
        known
            .extend(sentences.chain(reviews.due.keys().cloned()).flat_map(|it| it.names(&present)));
        known.push(recorded.file().essay.clone());
        for (reading, _) in reviews.unread().iter().flat_map(|unread| &unread.readings) {
            if reading.names(&present).iter().any(|name| reviewed.contains(name)) {
                objections.extend(
                    (prose.is_none() && reading.sentence.is_some()).then(|| manuscript.absent()),
                );
                objections.extend(present.objections(reading));
                reviews.accept(reading);
            }
        }
        relinked.refused |= !objections.is_empty();
        if objections.is_empty() {
            objections.extend(reviews.unread().iter().map(|it| it.finding(&present)));
        }
        relinked.problems.extend(absence.iter().chain(&objections).unique().cloned());
        labelled.inspect(|labelled| relinked.note(recorded, labelled));
        let (essay, record) = (&recorded.file().essay, present.settled(recorded.record(), reviews));
        if record.to_string() != recorded.record().to_string() {
            record.save(&suite.record_path(essay), &mut writes)?;
            relinked.written.push(essay.clone());
        }
    }
    if let Some(name) = reviewed.iter().find(|name| !known.contains(name)) {
        let advice = "name an essay, a sentence as my_essay:77b, or a claim in full";
        return Err(FileError::new(
            suite.root(),
            format!("has no essay, sentence or claim `{name}`; {advice}"),
        ));
    }
    if relinked.refused {
        relinked.written.clear();
    } else {
        writes.commit(&lock)?;
    }
    Ok(relinked)
}

impl Reading {
    /// The names that cover it: those of its essay, its claim and its sentences.
    fn names(&self, coverage: &Coverage) -> Vec<String> {
        let (file, essay) = (coverage.file(), &coverage.file().essay);
        let claim = self.claim.as_ref().and_then(|name| file.claim(name));
        let of_the_claim =
            claim.filter(|_| self.sentence.is_none()).into_iter().flat_map(|it| &it.sentences);
        let sentences = self.sentence.iter().chain(of_the_claim).map(|it| format!("{essay}:{it}"));
        sentences
            .chain(claim.map(|it| file.test_name(it).to_string()))
            .chain([essay.clone()])
            .collect()
    }
}

impl Relinked {
    /// Notes what has happened to the sentences of one essay.
    fn note(&mut self, recorded: &Coverage, labelled: &[Labelled]) {
        let mut note = |line, label, change, text| {
            let essay = recorded.file().essay.clone();
            self.changes.push(Change { essay, line, label, change, text });
        };
        for &Labelled { sentence, label, standing } in labelled {
            let change = match (standing, recorded.answer(label)) {
                (Standing::Unchanged, _) => continue,
                (Standing::Changed(old), Some(answer)) => {
                    format!("{}; it is {answer}", difference(old, sentence))
                }
                (_, Some(answer)) => format!("is new, and {answer}"),
                (_, None) if sentence.numbers.is_empty() => continue,
                (_, None) => {
                    format!(
                        "has {}, and is still to be claimed or exempted",
                        list(&sentence.numbers)
                    )
                }
            };
            note(sentence.line, label, change, Some(sentence.text.clone()));
        }
        for old in recorded.record().removed(labelled) {
            if recorded.is_listed(old.label) {
                self.problems.extend(removal(recorded, old));
            } else if !old.numbers.is_empty() {
                note(old.line, old.label, format!("({}) is removed", list(&old.numbers)), None);
            }
        }
    }
}

impl Coverage {
    /// The same claims beside the essay as it is now. A sentence that is gone stays while it is listed.
    pub(crate) fn beside(&self, labelled: &[Labelled]) -> Self {
        let present = labelled.iter().map(|now| Recorded::new(now.label, now.sentence));
        let gone =
            self.record().removed(labelled).into_iter().filter(|it| self.is_listed(it.label));
        self.with(present.chain(gone.cloned()))
    }

    /// The same claims beside these sentences, which remember the wording that an erratum found false.
    pub(super) fn with(&self, sentences: impl Iterator<Item = Recorded>) -> Self {
        let refuted = |now: &Recorded| {
            let errata = self.claims(now.label).filter(|it| it.kind == Kind::Erratum);
            let is_open = errata.map(|it| !it.corrected).max()?;
            // The new wording may be the correction, so it is the earliest known that is false.
            let old = self.record().get(now.label).unwrap_or(now);
            old.refuted.or(is_open.then_some(old.fingerprint))
        };
        let sentences = sentences.map(|now| Recorded { refuted: refuted(&now), ..now });
        Self::new(self.file().clone(), self.record().with(sentences))
    }

    /// The record to save. Which sentence a changed one was is a guess until a person has read it,
    /// so until then it keeps its `earlier` entry.
    pub(crate) fn settled(&self, earlier: &Record, reviews: Reviews) -> Record {
        let entry = |now: &Recorded| match earlier.get(now.label) {
            Some(old)
                if !old.reads_as(now.fingerprint, &now.numbers)
                    && self.is_listed(now.label)
                    && !reviews.has_seen(now.label) =>
            {
                Recorded { line: now.line, lines: Vec::new(), refuted: now.refuted, ..old.clone() }
            }
            _ => now.clone(),
        };
        let mut record = earlier.with(self.record().sentences().map(entry));
        record.marks = reviews.seen;
        record
    }
}
