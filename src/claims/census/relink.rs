//! Brings the records up to date after the essays are edited.
//!
//! Claims name sentences by label and a label follows its sentence, so only the generated records
//! are ever written. The claim files are the author's.

use std::{fmt, str::FromStr};

use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::Serialize;

use super::{
    Essay, Finding, Labelled, Ledger, Number, Record, Recorded, Sentence, Shelf, Standing,
    audit::{Whereabouts, difference, removal, retirement, whereabouts},
    fingerprint::plain,
    ledger::{list, unquoted},
    numbers::numbers_and_frame,
    record::RECORD_LIMIT_MIB,
    staged::{Mode, Staged},
};
use crate::claims::{Claim, ESSAY_LIMIT_MIB, FileError, Label, Malformed, Suite, read_text};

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

/// Rewrites the records of the essays on the `shelf` and of those with a `source`, or none of them.
///
/// A sentence keeps its claims if its numbers are unchanged, or if the claims have been changed to
/// match. Where the claim file cannot show that, the author lists the sentence as `reviewed`.
pub fn relink(
    suite: &Suite,
    shelf: Option<&Shelf>,
    reviewed: &[SentenceName],
) -> Result<Relinked, FileError> {
    let (mut relinked, mut records) = (Relinked::default(), Vec::new());
    for ledger in Ledger::all(suite)? {
        match whereabouts(suite, &ledger, shelf.filter(|_| ledger.file().source.is_none()))? {
            Whereabouts::At(path) => {
                let essay = Essay::parse(&read_text(&path, ESSAY_LIMIT_MIB)?);
                let record = relinked.add(&ledger, &essay, reviewed);
                if record.sentences().ne(ledger.record().sentences()) {
                    records.push((ledger.file().essay.clone(), record));
                }
            }
            Whereabouts::Missing(problem) => relinked.problems.push(problem),
            Whereabouts::Elsewhere => {}
        }
    }
    if relinked.problems.is_empty() {
        let mut staged = Staged::default();
        for (essay, record) in records {
            let (path, text) = (suite.record_path(&essay), record.to_string());
            staged.add(&path, &text, RECORD_LIMIT_MIB, Mode::Replace)?;
            relinked.written.push(essay);
        }
        staged.commit()?;
    }
    Ok(relinked)
}

impl Relinked {
    /// Notes what has happened to one essay, and returns the record that it would get.
    fn add(&mut self, ledger: &Ledger, essay: &Essay, reviewed: &[SentenceName]) -> Record {
        let name = &ledger.file().essay;
        let labelled = ledger.record().label(essay);
        let record: Record = labelled.iter().map(|now| (now.label, now.sentence)).collect();
        for &Labelled { sentence, label, standing } in &labelled {
            let change = match (standing, ledger.answer(label)) {
                (Standing::Unchanged, _) => continue,
                (Standing::Changed(old), Some(answer)) => {
                    let edit = Edit { ledger, record: &record, old, new: sentence };
                    if let Some(problem) = edit.objection(reviewed) {
                        self.problems.push(ledger.finding(sentence.line, problem));
                        continue;
                    }
                    let retire = retirement(ledger, label).unwrap_or_default();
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
        for old in ledger.record().removed(&labelled) {
            let Recorded { label, line, .. } = *old;
            if ledger.is_listed(label) {
                self.problems.extend(removal(ledger, old));
            } else if !old.numbers.is_empty() {
                let change = format!("({}) is removed", list(&old.numbers));
                self.changes.push(Change { essay: name.clone(), line, label, change, text: None });
            }
        }
        record
    }
}

/// A change to a sentence that is claimed or exempt.
struct Edit<'a> {
    ledger: &'a Ledger,
    /// The record as it would become.
    record: &'a Record,
    old: &'a Recorded,
    new: &'a Sentence,
}

impl Edit<'_> {
    fn claims(&self) -> impl Iterator<Item = &Claim> {
        self.ledger.claims(self.old.label)
    }

    /// The numbers that the sentence had and has no longer.
    fn gone(&self) -> FxHashSet<&Number> {
        let kept: FxHashSet<_> = self.new.numbers.iter().collect();
        self.old.numbers.iter().filter(|number| !kept.contains(number)).collect()
    }

    /// Why the sentence cannot keep its claims yet.
    fn objection(&self, reviewed: &[SentenceName]) -> Option<String> {
        let (ledger, label) = (self.ledger, self.old.label);
        let name = SentenceName { essay: ledger.file().essay.clone(), label };
        let file = ledger.file_name();
        let advice = if let Some(stale) = self.stale_figure() {
            format!("{stale}. Revisit that claim in {file}")
        } else if reviewed.contains(&name) {
            return None;
        } else if self.is_borne_out() {
            format!(
                "{}. Change that too, or if it still holds pass `--reviewed {name}`",
                self.echo()?
            )
        } else {
            let answer = ledger.answer(label)?;
            format!(
                "it is {answer}. Bring {file} into line, or if it still holds pass `--reviewed {name}`"
            )
        };
        let retire = retirement(ledger, label).unwrap_or_default();
        Some(
            format!("sentence {label} {}; {advice}. {retire}", difference(self.old, self.new))
                .trim_end()
                .to_owned(),
        )
    }

    /// A claim that still states a number which has left the last of its sentences to have it.
    fn stale_figure(&self) -> Option<String> {
        let gone = self.gone().into_iter().filter_map(Number::whole).map(i128::unsigned_abs);
        let gone: FxHashSet<_> = gone.collect();
        self.claims().find_map(|claim| {
            let was_here = |&(_, figure): &(_, u64)| gone.contains(&figure.into());
            let (key, _) = unquoted(claim, self.record).into_iter().find(was_here)?;
            let test = self.ledger.file().test_name(claim);
            Some(format!("{test} still states {key} = {}", claim.stated[key]))
        })
    }

    /// Whether the numbers are unchanged, or the claims have each one that came and none that went.
    fn is_borne_out(&self) -> bool {
        let (old, new) = (&self.old.numbers, &self.new.numbers);
        let gained = surplus(new, old);
        if gained.is_empty() {
            // Numbers that have changed places among the same words have changed their meaning.
            return old == new || old.len() == new.len() && self.old.frame != self.new.frame;
        }
        let figures: FxHashSet<_> = self.claims().flat_map(figures).collect();
        gained.iter().all(|number| figures.contains(number))
            && !self.gone().iter().any(|number| figures.contains(number))
    }

    /// Another sentence of the same claim that has a number which this one has given up.
    fn echo(&self) -> Option<String> {
        let gone = self.gone();
        self.claims().find_map(|claim| {
            claim.sentences.iter().filter_map(|&label| self.record.get(label)).find_map(|other| {
                let number = other.numbers.iter().find(|number| gone.contains(number))?;
                let (label, line) = (other.label, other.line);
                let test = self.ledger.file().test_name(claim);
                Some(format!("sentence {label}, at line {line}, still says {number} for {test}"))
            })
        })
    }
}

/// The numbers of `these` that are left when each of `those` has cancelled one.
fn surplus<'a>(these: &'a [Number], those: &[Number]) -> Vec<&'a Number> {
    let merged = these.iter().sorted().merge_join_by(those.iter().sorted(), |a, b| a.cmp(b));
    merged.filter_map(|number| number.just_left()).collect()
}

/// The numbers in a claim's `stated`, `given` and `read_from`.
fn figures(claim: &Claim) -> Vec<Number> {
    let entries = claim.stated.values().map(AsRef::as_ref).chain(claim.given.values());
    let texts = entries.flat_map(|entry| entry.items()).chain(claim.read_from.values());
    texts.flat_map(|text| numbers_and_frame(&plain(text.chars())).0).collect()
}
