//! Brings the records up to date after the essays are edited.
//!
//! Claims name sentences by label and a label follows its sentence, so only the generated records
//! are ever written. The claim files are the author's.

use std::{fmt, str::FromStr};

use itertools::Itertools;
use serde::Serialize;

use super::{
    Coverage, Essay, EssayDirectory, Finding, Labelled, Number, Record, Recorded, Sentence,
    Standing,
    audit::{Whereabouts, changed_line, difference, removal, retirement, whereabouts},
    coverage::list,
};
use crate::files::{FileError, Label, Malformed, Suite, Writes};

/// A sentence of one of several essays, written `<essay>:<label>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SentenceName {
    essay: String,
    label: Label,
}

impl FromStr for SentenceName {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let malformed = || Malformed::new(text, "an essay and a label, such as my_essay:77b");
        let (essay, label) = text.split_once(':').ok_or_else(malformed)?;
        Ok(Self { essay: essay.to_owned(), label: label.parse().map_err(|_| malformed())? })
    }
}

impl fmt::Display for SentenceName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.essay, self.label)
    }
}

/// The result of a [`relink`].
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Relinked {
    /// The sentences that the author should look over.
    pub changes: Vec<Change>,
    /// What the author has to settle first. While there is any, nothing is written.
    pub problems: Vec<Finding>,
    /// The essays whose records were rewritten.
    pub written: Vec<String>,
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
///
/// A sentence keeps its claims if only plain words have changed. After any other change the author
/// lists it as `reviewed`, which excuses no number that disagrees with its claim.
pub fn relink(
    suite: &Suite,
    directory: Option<&EssayDirectory>,
    reviewed: &[SentenceName],
) -> Result<Relinked, FileError> {
    let (mut relinked, mut records) = (Relinked::default(), Vec::new());
    for coverage in Coverage::all(suite)? {
        match whereabouts(suite, &coverage, directory.filter(|_| coverage.file().source.is_none()))?
        {
            Whereabouts::At(path) => {
                let essay = Essay::read(&path)?;
                let record = relinked.add(&coverage, &essay, reviewed);
                if record.sentences().ne(coverage.record().sentences()) {
                    records.push((coverage.file().essay.clone(), record));
                }
            }
            Whereabouts::Missing(problem) => relinked.problems.push(problem),
            Whereabouts::Elsewhere => records
                .extend(coverage.fuller_record().map(|it| (coverage.file().essay.clone(), it))),
        }
    }
    if relinked.problems.is_empty() {
        let mut writes = Writes::default();
        for (essay, record) in records {
            record.save(&suite.record_path(&essay), &mut writes)?;
            relinked.written.push(essay);
        }
        writes.commit()?;
    }
    Ok(relinked)
}

impl Relinked {
    /// Notes what has happened to one essay, and returns the record that it would get.
    fn add(&mut self, coverage: &Coverage, essay: &Essay, reviewed: &[SentenceName]) -> Record {
        let name = &coverage.file().essay;
        let labelled = coverage.record().label(essay);
        let record: Record = labelled.iter().map(|now| (now.label, now.sentence)).collect();
        let next = coverage.with_record(record);
        for &Labelled { sentence, label, standing } in &labelled {
            let change = match (standing, coverage.answer(label)) {
                (Standing::Unchanged, _) => continue,
                (Standing::Changed(old), Some(answer)) => {
                    let edit = Edit { coverage, next: &next, old, new: sentence };
                    if let Some(problem) = edit.objection(reviewed) {
                        self.problems.push(coverage.finding(changed_line(old, sentence), problem));
                        continue;
                    }
                    let retire = retirement(coverage, label).unwrap_or_default();
                    format!("{}; it is {answer}. {retire}", difference(old, sentence))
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
            let (change, text) = (change.trim_end().to_owned(), Some(sentence.text.clone()));
            self.changes.push(Change {
                essay: name.clone(),
                line: sentence.line,
                label,
                change,
                text,
            });
        }
        for old in coverage.record().removed(&labelled) {
            let Recorded { label, line, .. } = *old;
            if coverage.is_listed(label) {
                self.problems.extend(removal(coverage, old));
            } else if !old.numbers.is_empty() {
                let change = format!("({}) is removed", list(&old.numbers));
                self.changes.push(Change { essay: name.clone(), line, label, change, text: None });
            }
        }
        let mut record = next.record().clone();
        let is_reviewed = |label| reviewed.contains(&SentenceName { essay: name.clone(), label });
        coverage.keep_refuted(&mut record, is_reviewed);
        record
    }
}

/// A change to a sentence that is claimed or exempt.
struct Edit<'a> {
    coverage: &'a Coverage,
    /// The same claims, beside the record as it would become.
    next: &'a Coverage,
    old: &'a Recorded,
    new: &'a Sentence,
}

impl Edit<'_> {
    /// Why the sentence cannot keep its claims yet.
    fn objection(&self, reviewed: &[SentenceName]) -> Option<String> {
        let (coverage, label) = (self.coverage, self.old.label);
        let name = SentenceName { essay: coverage.file().essay.clone(), label };
        let is_only_reworded =
            self.old.gist == Some(self.new.gist) && self.old.numbers == self.new.numbers;
        let advice = if let Some(conflict) = self.broken_tie().or_else(|| self.stale_figure()) {
            let file = coverage.file_name();
            format!("{conflict}. Put the number back, or change the claim or its `ties` in {file}")
        } else if is_only_reworded || reviewed.contains(&name) {
            return None;
        } else {
            let doubt = match self.old.gist {
                _ if self.old.numbers != self.new.numbers => "",
                Some(_) => "more than plain words changed, and ",
                None => "its record is too old to show that only plain words changed, and ",
            };
            format!(
                "{doubt}it is {}. If that still holds, pass `--reviewed {name}`",
                coverage.answer(label)?
            )
        };
        let (how, retire) = (difference(self.old, self.new), retirement(coverage, label));
        Some(
            format!("sentence {label} {how}; {advice}. {}", retire.unwrap_or_default())
                .trim_end()
                .to_owned(),
        )
    }

    fn broken_tie(&self) -> Option<String> {
        let broken = self.next.broken_ties_in(self.old.label);
        let prefix = format!("sentence {}", self.old.label);
        let mut problems = broken.iter().map(|finding| finding.problem.replacen(&prefix, "it", 1));
        (self.coverage.file().has_ties() && !broken.is_empty()).then(|| problems.join("; "))
    }

    /// A claim that still states a number which has left the last of its sentences to have it.
    fn stale_figure(&self) -> Option<String> {
        let count = |numbers: &[Number], figure: &Number| {
            numbers.iter().filter(|it| it.same_value(figure)).count()
        };
        self.coverage.claims(self.old.label).find_map(|claim| {
            let unquoted = self.next.unquoted(claim);
            let mut unquoted = unquoted.iter();
            let (key, _) = unquoted.find(|(_, figure)| {
                count(&self.new.numbers, figure) < count(&self.old.numbers, figure)
            })?;
            let test = self.coverage.file().test_name(claim);
            Some(format!("{test} still states {key} = {}", claim.stated[*key]))
        })
    }
}
