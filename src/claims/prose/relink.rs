//! Brings the records up to date after the essays are edited, and marks what has been reviewed.
//!
//! Claims name sentences by label and a label follows its sentence, so only the generated records
//! are ever written. The claim files are the author's.

use std::{fmt, str::FromStr};

use itertools::Itertools;
use serde::Serialize;

use super::{
    Coverage, Essay, EssayDirectory, Finding, Grounds, Labelled, Reading, Record, Recorded,
    Reviews, Standing,
    audit::{Whereabouts, difference, removal, whereabouts},
    coverage::list,
};
use crate::files::{FileError, Kind, Label, Lock, Malformed, Suite, TestName, Writes, is_name};

/// What a person has read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reviewed {
    /// `<essay>`: all of it, with all its claims.
    Essay(String),
    /// `<essay>:<label>`: a sentence, beside each of its claims.
    Sentence(String, Label),
    /// `<essay>::<kind>::<name>`: a claim, beside each of its sentences.
    Claim(TestName),
}

impl FromStr for Reviewed {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let reviewed = match text.split_once(':') {
            None => is_name(text).then(|| Self::Essay(text.to_owned())),
            Some(_) if text.contains("::") => text.parse().ok().map(Self::Claim),
            Some((essay, label)) => label.parse().ok().map(|it| Self::Sentence(essay.into(), it)),
        };
        let expected = "an essay, a sentence such as my_essay:77b, or a claim's full name";
        reviewed.ok_or_else(|| Malformed::new(text, expected))
    }
}

impl fmt::Display for Reviewed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Essay(essay) => essay.fmt(f),
            Self::Sentence(essay, label) => write!(f, "{essay}:{label}"),
            Self::Claim(test) => test.fmt(f),
        }
    }
}

impl Reviewed {
    fn is_in(&self, coverage: &Coverage) -> bool {
        let file = coverage.file();
        match self {
            Self::Essay(essay) => *essay == file.essay,
            Self::Sentence(essay, it) => {
                *essay == file.essay && coverage.record().get(*it).is_some()
            }
            Self::Claim(test) => {
                file.claim(&test.name).is_some_and(|it| file.test_name(it) == *test)
            }
        }
    }

    fn covers(&self, coverage: &Coverage, reading: &Reading) -> bool {
        match (self, reading.sentence) {
            (Self::Essay(_), _) => true,
            (Self::Claim(test), _) => reading.claim.as_ref() == Some(&test.name),
            (Self::Sentence(_, label), Some(sentence)) => *label == sentence,
            (Self::Sentence(_, label), None) => {
                coverage.claims(*label).any(|claim| Some(&claim.name) == reading.claim.as_ref())
            }
        }
    }
}

/// The result of a [`relink`].
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Relinked {
    /// The sentences that are re-attached, newly recorded or dropped.
    pub changes: Vec<Change>,
    /// What awaits review, or has to be put right first.
    pub problems: Vec<Finding>,
    /// The essays whose records were rewritten.
    pub written: Vec<String>,
    /// Whether something was named as reviewed that cannot be accepted. Then nothing is written.
    pub refused: bool,
}

/// A sentence that is re-attached, newly recorded or dropped.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The essay's name.
    pub essay: String,
    /// The sentence's line.
    pub line: usize,
    /// Its label.
    pub label: Label,
    /// What happened to it, and who answers for it.
    pub change: String,
    /// Its text, unless it is gone.
    pub text: Option<String>,
}

/// Rewrites the records of the essays in a `directory` and of those with a `source`, or none of them.
pub fn relink(
    suite: &Suite,
    directory: Option<&EssayDirectory>,
    reviewed: &[Reviewed],
) -> Result<Relinked, FileError> {
    let (lock, mut writes) = (Lock::take(suite.root())?, Writes::watching(suite));
    let (grounds, mut relinked) = (Grounds::of(suite)?, Relinked::default());
    let mut unknown = reviewed.iter().collect_vec();
    for recorded in Coverage::all(suite)? {
        let file = recorded.file();
        let essay =
            match whereabouts(suite, &recorded, directory.filter(|_| file.source.is_none()))? {
                Whereabouts::At(path) => Some(Essay::read(&path)?),
                Whereabouts::Missing(problem) => {
                    relinked.problems.push(problem);
                    None
                }
                Whereabouts::Elsewhere => None,
            };
        let labelled = essay.as_ref().map(|essay| recorded.record().label(essay));
        let present = labelled.as_ref().map_or_else(|| recorded.clone(), |it| recorded.beside(it));
        let mut reviews = Reviews::of(&present, &grounds);
        let named = reviewed.iter().filter(|it| it.is_in(&present)).collect_vec();
        unknown.retain(|it| !named.contains(it));
        let objections = accept(&present, &mut reviews, &named, essay.is_some());
        relinked.refused |= !objections.is_empty();
        if objections.is_empty() {
            relinked.problems.extend(reviews.unread().iter().map(|it| it.finding(&present)));
        }
        relinked.problems.extend(objections);
        labelled.inspect(|labelled| relinked.note(&recorded, labelled));
        let record = present.settled(recorded.record(), reviews);
        if record.to_string() != recorded.record().to_string() {
            record.save(&suite.record_path(&file.essay), &mut writes)?;
            relinked.written.push(file.essay.clone());
        }
    }
    if let Some(name) = unknown.first() {
        return Err(FileError::new(
            suite.root(),
            format!("has no essay, sentence or claim `{name}`"),
        ));
    }
    if relinked.refused {
        relinked.written.clear();
    } else {
        writes.commit(&lock)?;
    }
    Ok(relinked)
}

/// Marks all that is `named`, and returns the objections to that.
fn accept(
    present: &Coverage,
    reviews: &mut Reviews,
    named: &[&Reviewed],
    has_essay: bool,
) -> Vec<Finding> {
    let mut objections = Vec::new();
    for (reading, _) in reviews.unread().iter().flat_map(|unread| &unread.readings) {
        if named.iter().any(|it| it.covers(present, reading)) {
            objections.extend((!has_essay && reading.sentence.is_some()).then(|| present.absent()));
            objections.extend(present.objections(reading));
            reviews.accept(reading);
        }
    }
    objections.into_iter().unique().collect()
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

    pub(crate) fn absent(&self) -> Finding {
        self.finding(None, "is not at hand; name the directory that holds it".to_owned())
    }
}
