//! How a claim file says what a number of the prose stands for.

use std::{num::NonZeroUsize, str::FromStr};

use derive_more::Display;
use itertools::Itertools;

use super::{Label, Malformed, Reason, names::is_name, yaml::serde_as_text};

/// What one number stands for.
#[derive(Debug, Clone, PartialEq, Eq, Display)]
pub(crate) enum Tie {
    /// Nothing yet.
    #[display("_")]
    Open,
    /// Nothing that could be computed.
    #[display("({})", serde_json::json!(_0).as_str().unwrap_or_default())]
    Wording(Reason),
    /// Something that a test computes, is given or plays out.
    To(Anchor),
}

/// One thing that the claims of a sentence have: `max_heap`, `pairs@2`, `nim(2,3)@count in cancel`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Display)]
#[display("{subject}{part}{}", claim.iter().map(|words| format!(" in {words}")).join(""))]
pub struct Anchor {
    /// A key of `stated`, `correct` or `given`; `name`, for the test's name; or a position.
    pub(crate) subject: String,
    pub(crate) part: Part,
    /// Words from the name of the one claim that is meant, where it is not all that have the subject.
    pub(crate) claim: Option<String>,
}

/// Which of a subject's numbers a tie means.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Display)]
pub(crate) enum Part {
    /// Its one number, however often that is repeated.
    #[display("")]
    Whole,
    /// The number at this place, counted from 1.
    #[display("@{_0}")]
    At(NonZeroUsize),
    /// How many items a list has, or how many numbers any other text has.
    #[display("@count")]
    Count,
}

/// The text whose numbers a line of `ties` is about: a sentence, or a claim's name or `says`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Display)]
pub(crate) enum Passage {
    Sentence(Label),
    Name(String),
    #[display("{_0}.says")]
    Says(String),
}

impl Tie {
    /// As a claim file would have it, in quotes if need be.
    pub(crate) fn in_yaml(&self) -> String {
        match self.to_string() {
            text if text.chars().all(|c| c.is_alphanumeric() || "_@() ".contains(c)) => text,
            text => serde_json::Value::from(text).to_string(),
        }
    }

    /// A sentence's entry under `ties`.
    pub(crate) fn line(label: Label, ties: &[Self]) -> String {
        format!("{label}: [{}]", ties.iter().map(Self::in_yaml).join(", "))
    }
}

impl Anchor {
    pub(crate) fn new(subject: &str, part: Part) -> Self {
        Self { subject: subject.to_owned(), part, claim: None }
    }

    /// Whether the subject is spelt as no key is, and so has to be a position.
    pub(crate) fn is_a_position(&self) -> bool {
        !is_name(&self.subject)
    }
}

impl FromStr for Tie {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let bracketed = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        if text == "_" {
            Ok(Self::Open)
        } else if let Some(reason) = bracketed.filter(|reason| is_name(reason)) {
            let expected = "a reason: (date), (cross_reference), (own_parts), (not_given), \
                            (definition), (figure_of_speech) or (literature)";
            let reason = serde_json::from_value(reason.into());
            reason.map(Self::Wording).map_err(|_| Malformed::new(text, expected))
        } else {
            text.parse().map(Self::To)
        }
    }
}

impl FromStr for Anchor {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let malformed = || {
            let expected = "a tie, such as max_heap, pairs@2, games@count or \"nim(2,3)@1\"; \
                            quote one that holds a comma";
            Malformed::new(text, expected)
        };
        let (thing, claim) = text.split_once(" in ").map_or((text, None), |(a, b)| (a, Some(b)));
        let (subject, part) = match thing.split_once('@') {
            None => (thing, Part::Whole),
            Some((subject, "count")) => (subject, Part::Count),
            Some((subject, place)) => (subject, Part::At(place.parse().map_err(|_| malformed())?)),
        };
        if subject.is_empty() || subject.matches('(').count() != subject.matches(')').count() {
            return Err(malformed());
        }
        Ok(Self { claim: claim.map(str::to_owned), ..Self::new(subject, part) })
    }
}

impl FromStr for Passage {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        if is_name(text) {
            Ok(Self::Name(text.to_owned()))
        } else if let Some(name) = text.strip_suffix(".says") {
            Ok(Self::Says(name.to_owned()))
        } else {
            text.parse().map(Self::Sentence)
        }
    }
}

serde_as_text!(Tie, Anchor, Passage);
