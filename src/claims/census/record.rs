//! `claims/sentences/<essay>.yaml`: what the project remembers of an essay.

use std::{fmt, path::Path};

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Deserialize;

use super::{Fingerprint, Number, Sentence};
use crate::claims::{
    FileError, Label, Suite, read_text,
    yaml::{self, FORMAT, Located},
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
    /// A fingerprint of the words around them, which shows when only the numbers have changed.
    pub(super) frame: Option<Fingerprint>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "format")]
    _format: u32,
    sentences: Vec<Located<Recorded>>,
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
        for Located { line, value } in yaml::parse::<Written>(text, path)?.sentences {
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

    /// The lines of those of the `labels` that are recorded, in order and each once.
    pub fn lines(&self, labels: &[Label]) -> Vec<usize> {
        labels.iter().filter_map(|&label| Some(self.get(label)?.line)).sorted().dedup().collect()
    }
}

impl<'a> FromIterator<(Label, &'a Sentence)> for Record {
    fn from_iter<I: IntoIterator<Item = (Label, &'a Sentence)>>(sentences: I) -> Self {
        let recorded = |(label, sentence): (Label, &Sentence)| {
            let Sentence { line, fingerprint, frame, .. } = *sentence;
            (label, Recorded { label, line, fingerprint, numbers: sentence.numbers.clone(), frame })
        };
        Self { sentences: sentences.into_iter().map(recorded).collect() }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Written by `cargo claims new` and `cargo claims relink`. Do not edit.")?;
        writeln!(f, "format: {FORMAT}\nsentences:")?;
        for Recorded { label, line, fingerprint, numbers, frame } in self.sentences() {
            write!(f, "- {{label: {label}, line: {line}, fingerprint: \"{fingerprint}\"")?;
            if !numbers.is_empty() {
                write!(f, ", numbers: [{}]", numbers.iter().map(scalar).format(", "))?;
            }
            if let Some(frame) = frame {
                write!(f, ", frame: \"{frame}\"")?;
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
