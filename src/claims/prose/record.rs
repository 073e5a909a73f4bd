//! `claims/sentences/<essay>.yaml`: what the project remembers of an essay.

use std::{collections::BTreeMap, fmt, path::Path};

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Deserialize;

use super::{
    Fingerprint, Number, Sentence,
    reviews::{Marks, Reading},
};
use crate::files::{
    Digest, FileError, Label, Suite, Writes, read_text,
    yaml::{FORMAT, Outline},
};

/// Room for the record of the longest essay, at twenty or more bytes to a sentence.
pub(super) const RECORD_LIMIT_MIB: u64 = 48;

/// Every sentence of an essay, in order and without its text, and what has been reviewed.
///
/// It prints as the file that holds it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    sentences: IndexMap<Label, Recorded>,
    pub(super) marks: Marks,
}

/// One sentence of a [`Record`].
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recorded {
    pub label: Label,
    /// The line on which it started.
    pub line: usize,
    pub fingerprint: Fingerprint,
    #[serde(default)]
    pub numbers: Vec<Number>,
    /// The fingerprint that it had when an erratum found it false.
    pub(crate) refuted: Option<Fingerprint>,
    /// The line of each number. Empty if they are all on its first line.
    #[serde(default)]
    pub(crate) lines: Vec<usize>,
}

impl Recorded {
    pub(crate) fn new(label: Label, sentence: &Sentence) -> Self {
        let Sentence { line, fingerprint, .. } = *sentence;
        let lines = sentence.places.iter().map(|place| place.line).collect_vec();
        let lines = if lines.iter().all(|&own| own == line) { Vec::new() } else { lines };
        Self { label, line, fingerprint, numbers: sentence.numbers.clone(), refuted: None, lines }
    }

    /// The line on which its number at `place`, counted from 0, was written.
    pub(crate) fn line_of(&self, place: usize) -> usize {
        self.lines.get(place).copied().unwrap_or(self.line)
    }

    /// The numbers are compared too, or an edit to the record could put any figure in a sentence.
    pub(super) fn reads_as(&self, fingerprint: Fingerprint, numbers: &[Number]) -> bool {
        self.fingerprint == fingerprint && self.numbers == numbers
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "format")]
    _format: String,
    sentences: Vec<Recorded>,
    #[serde(default)]
    reviewed: Vec<Reviewed>,
}

/// The marks of one claim, or of one exempt sentence.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Reviewed {
    claim: Option<String>,
    state: Option<Digest>,
    #[serde(default)]
    sentences: BTreeMap<Label, Digest>,
}

impl Record {
    pub fn of(suite: &Suite, essay: &str) -> Result<Self, FileError> {
        let path = suite.record_path(essay);
        if !path.exists() {
            let advice = "is missing; restore it, since the claims' labels mean nothing without it";
            return Err(FileError::new(&path, advice));
        }
        Self::parse(&read_text(&path, RECORD_LIMIT_MIB)?, &path)
    }

    /// Reads the text of a record; `path` names it in errors.
    pub fn parse(text: &str, path: &Path) -> Result<Self, FileError> {
        let (outline, mut record) = (Outline::of(text, path)?, Self::default());
        let written: Written = outline.read_newest()?;
        for (place, sentence) in written.sentences.into_iter().enumerate() {
            if let Some(Recorded { label, .. }) = record.sentences.insert(sentence.label, sentence)
            {
                let steps = ["sentences", &place.to_string()];
                return Err(outline.fault(&steps, format!("`{label}` is recorded twice")));
            }
        }
        for Reviewed { claim, state, sentences } in written.reviewed {
            let marks = sentences.into_iter().map(|(label, mark)| (Some(label), mark));
            for (sentence, mark) in marks.chain(state.map(|state| (None, state))) {
                record.marks.insert(Reading::new(claim.as_deref(), sentence), mark);
            }
        }
        Ok(record)
    }

    pub fn get(&self, label: Label) -> Option<&Recorded> {
        self.sentences.get(&label)
    }

    /// Every sentence, in the essay's order.
    pub fn sentences(&self) -> impl Iterator<Item = &Recorded> {
        self.sentences.values()
    }

    /// The same marks, over other sentences.
    pub(crate) fn with(&self, sentences: impl IntoIterator<Item = Recorded>) -> Self {
        let sentences = sentences.into_iter().map(|it| (it.label, it)).collect();
        Self { sentences, marks: self.marks.clone() }
    }

    /// Adds the file that holds this record to `writes`.
    pub(crate) fn save(&self, path: &Path, writes: &mut Writes) -> Result<(), FileError> {
        writes.put_within(path, self.to_string(), RECORD_LIMIT_MIB)
    }

    /// The lines of those of the `labels` that are recorded, in order and each once.
    pub(crate) fn lines(&self, labels: &[Label]) -> Vec<usize> {
        labels.iter().filter_map(|&label| Some(self.get(label)?.line)).sorted().dedup().collect()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Written by `cargo claims`. Do not edit.\nformat: {FORMAT}")?;
        writeln!(f, "sentences:{}", if self.sentences.is_empty() { " []" } else { "" })?;
        for Recorded { label, line, fingerprint, numbers, refuted, lines } in self.sentences() {
            write!(f, "- {{label: {label}, line: {line}, fingerprint: \"{fingerprint}\"")?;
            if !numbers.is_empty() {
                write!(f, ", numbers: [{}]", numbers.iter().map(scalar).format(", "))?;
            }
            if let Some(refuted) = refuted {
                write!(f, ", refuted: \"{refuted}\"")?;
            }
            if !lines.is_empty() {
                write!(f, ", lines: {lines:?}")?;
            }
            writeln!(f, "}}")?;
        }
        if !self.marks.is_empty() {
            writeln!(f, "reviewed:")?;
        }
        let marks = self.marks.iter().collect_vec();
        for marks in marks.chunk_by(|(a, _), (b, _)| a.claim.is_some() && a.claim == b.claim) {
            let (Reading { claim, sentence }, first) = marks[0];
            let claim = claim.as_ref().map(|name| format!("claim: {name:?}, ")).unwrap_or_default();
            let state = sentence.map_or(format!("state: \"{first}\", "), |_| String::new());
            let mut sentences =
                marks.iter().filter_map(|(it, mark)| Some(format!("{}: \"{mark}\"", it.sentence?)));
            writeln!(f, "- {{{claim}{state}sentences: {{{}}}}}", sentences.join(", "))?;
        }
        Ok(())
    }
}

/// Quoted unless every YAML tool would keep it as it is: `031` and `0.10` do not survive bare.
fn scalar(number: &Number) -> String {
    match number.whole().map(|whole| whole.to_string()) {
        Some(digits) if digits == number.0 => digits,
        _ => format!("\"{number}\""),
    }
}
