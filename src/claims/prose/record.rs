//! `claims/sentences/<essay>.yaml`: what the project remembers of an essay.

use std::{fmt, path::Path};

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Deserialize;

use super::{Fingerprint, Number, Sentence};
use crate::files::{
    FileError, Label, Suite, Tie, Writes, read_text,
    yaml::{FORMAT, Located, Outline},
};

/// Room for the record of the longest essay, at twenty or more bytes to a sentence.
pub(super) const RECORD_LIMIT_MIB: u64 = 48;

/// Every sentence of an essay as it was when last linked, in order and without its text.
///
/// It prints as the file that holds it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    sentences: IndexMap<Label, Recorded>,
}

/// One sentence of a [`Record`].
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Recorded {
    /// Its lasting name.
    pub label: Label,
    /// The line on which it started.
    pub line: usize,
    /// What it is known by.
    pub fingerprint: Fingerprint,
    /// Its numbers, in order.
    #[serde(default)]
    pub numbers: Vec<Number>,
    /// The ties that have been inferred for them. Empty if none has.
    #[serde(default)]
    pub(super) ties: Vec<Tie>,
    /// A fingerprint of the words around them, which shows when only the numbers have changed.
    pub(super) frame: Option<Fingerprint>,
    /// A fingerprint of what it claims. The first release recorded none.
    pub(super) gist: Option<Fingerprint>,
    /// The fingerprint that it had when an erratum found it false.
    pub(super) refuted: Option<Fingerprint>,
    /// The line of each number. Empty if they are all on its first line.
    #[serde(default)]
    lines: Vec<usize>,
}

impl Recorded {
    fn new(label: Label, sentence: &Sentence) -> Self {
        let Sentence { line, fingerprint, frame, gist, .. } = *sentence;
        let lines = sentence.places.iter().map(|place| place.line).collect_vec();
        let lines = if lines.iter().all(|&own| own == line) { Vec::new() } else { lines };
        let (numbers, ties, gist) = (sentence.numbers.clone(), Vec::new(), Some(gist));
        Self { label, line, fingerprint, numbers, ties, frame, gist, refuted: None, lines }
    }

    /// The line on which its number at `place`, counted from 0, was written.
    pub fn line_of(&self, place: usize) -> usize {
        self.lines.get(place).copied().unwrap_or(self.line)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "format")]
    _format: u32,
    sentences: Vec<Recorded>,
}

impl Record {
    /// Reads the record of one of the suite's essays.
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
        let mut sentences = IndexMap::new();
        let outline = Outline::of(text, path)?;
        let written: Written = outline.read()?;
        for Located { line, value } in outline.each(&["sentences"], written.sentences) {
            if let Some(Recorded { label, .. }) = sentences.insert(value.label, value) {
                return Err(FileError::at(path, line, format!("`{label}` is recorded twice")));
            }
        }
        Ok(Self { sentences })
    }

    /// The sentence with this label.
    pub fn get(&self, label: Label) -> Option<&Recorded> {
        self.sentences.get(&label)
    }

    /// Every sentence, in the essay's order.
    pub fn sentences(&self) -> impl Iterator<Item = &Recorded> {
        self.sentences.values()
    }

    pub(super) fn sentences_mut(&mut self) -> impl Iterator<Item = &mut Recorded> {
        self.sentences.values_mut()
    }

    /// Records a sentence afresh, with all that was remembered of it.
    pub(crate) fn renew(&mut self, label: Label, sentence: &Sentence) {
        if let Some(old) = self.sentences.get_mut(&label) {
            let (ties, refuted) = (std::mem::take(&mut old.ties), old.refuted);
            *old = Recorded { ties, refuted, ..Recorded::new(label, sentence) };
        }
    }

    /// Adds the file that holds this record to `writes`, unless it would be too large to read back.
    pub(crate) fn save(&self, path: &Path, writes: &mut Writes) -> Result<(), FileError> {
        let text = self.to_string();
        if text.len() as u64 > RECORD_LIMIT_MIB << 20 {
            let cause = format!("would pass its limit of {RECORD_LIMIT_MIB} MiB; split the essay");
            return Err(FileError::new(path, cause));
        }
        writes.replace(path, text);
        Ok(())
    }

    /// The lines of those of the `labels` that are recorded, in order and each once.
    pub fn lines(&self, labels: &[Label]) -> Vec<usize> {
        labels.iter().filter_map(|&label| Some(self.get(label)?.line)).sorted().dedup().collect()
    }
}

impl<'a> FromIterator<(Label, &'a Sentence)> for Record {
    fn from_iter<I: IntoIterator<Item = (Label, &'a Sentence)>>(sentences: I) -> Self {
        let recorded = |(label, sentence)| (label, Recorded::new(label, sentence));
        Self { sentences: sentences.into_iter().map(recorded).collect() }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Written by `cargo claims new`, `relink` and `update`. Do not edit.")?;
        writeln!(f, "format: {FORMAT}\nsentences:")?;
        for Recorded { label, line, fingerprint, numbers, ties, frame, gist, refuted, lines } in
            self.sentences()
        {
            write!(f, "- {{label: {label}, line: {line}, fingerprint: \"{fingerprint}\"")?;
            if !numbers.is_empty() {
                write!(f, ", numbers: [{}]", numbers.iter().map(scalar).format(", "))?;
            }
            if !ties.is_empty() {
                let ties = ties.iter().map(|tie| serde_json::Value::from(tie.to_string()));
                write!(f, ", ties: [{}]", ties.format(", "))?;
            }
            for (key, print) in [("frame", frame), ("gist", gist), ("refuted", refuted)] {
                if let Some(print) = print {
                    write!(f, ", {key}: \"{print}\"")?;
                }
            }
            if !lines.is_empty() {
                write!(f, ", lines: {lines:?}")?;
            }
            writeln!(f, "}}")?;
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
