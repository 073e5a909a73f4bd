//! What things are called: a sentence by its label, a claim by the name of its test.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::yaml::serde_as_text;

/// Text that is not the label, name or figure that it should be.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{text}` is not {expected}")]
pub struct Malformed {
    text: String,
    expected: &'static str,
}

impl Malformed {
    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        Self { text: text.chars().take(200).collect(), expected }
    }
}

/// The lasting name of a sentence. `77b` was the second sentence of the paragraph at line 77 when
/// it was first recorded, wherever it has moved since. After `77z` comes `77aa`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label {
    pub(crate) line: usize,
    index: usize,
}

impl Label {
    /// The label of the sentence at `index`, counted from 0, in the paragraph at `line`.
    pub fn new(line: usize, index: usize) -> Self {
        Self { line, index }
    }
}

impl FromStr for Label {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let label = || {
            let (line, letters) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
            let place = letters.bytes().try_fold(0_usize, |place, letter| {
                let digit = letter.is_ascii_lowercase().then(|| letter - b'a' + 1)?;
                place.checked_mul(26)?.checked_add(digit.into())
            })?;
            Some(Self::new(line.parse().ok()?, place - 1))
        };
        label().ok_or_else(|| Malformed::new(text, "a sentence's label, such as 77b"))
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = String::new();
        for rest in std::iter::successors(Some(self.index), |rest| (rest / 26).checked_sub(1)) {
            letters.insert(0, char::from(b'a' + (rest % 26) as u8));
        }
        f.pad(&format!("{}{letters}", self.line))
    }
}

/// What sort of evidence a claim has.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    /// True without bounds, for a reason that is given.
    Theorem,
    /// True of a stated finite range.
    Search,
    /// A position that shows something.
    Witness,
    /// The essay's sentence is false.
    Erratum,
}

/// The name by which a claim is run and cited: `<essay>::<kind>::<name>`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("{essay}::{kind}::{name}")]
pub struct TestName {
    pub essay: String,
    pub kind: Kind,
    pub name: String,
}

impl TestName {
    /// The claim that a test belongs to. The test may be one case of it, with a longer path.
    pub(crate) fn of_test(path: &str) -> Option<Self> {
        let mut parts = path.split("::");
        let (essay, kind, name) = (parts.next()?, parts.next()?.parse().ok()?, parts.next()?);
        Some(Self { essay: essay.to_owned(), kind, name: name.to_owned() })
    }
}

impl FromStr for TestName {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        Self::of_test(text)
            .filter(|test| is_name(&test.essay) && is_name(&test.name) && test.to_string() == text)
            .ok_or_else(|| Malformed::new(text, "a test's name, <essay>::<kind>::<name>"))
    }
}

serde_as_text!(Label, TestName);

pub(super) const NAMES: &str =
    "use lower-case letters, digits and underscores, starting with a letter";

/// Whether `text` can name an essay or a claim: it has to serve as a Rust name and a file name.
pub(crate) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_lowercase())
        && text.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_'))
}
