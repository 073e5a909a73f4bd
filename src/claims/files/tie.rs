//! How a claim file says what a number of the prose stands for.

use std::{fmt, num::NonZeroUsize, str::FromStr};

use itertools::Itertools;
use serde::{Deserialize, de::IntoDeserializer};

use super::{Label, Malformed, Reason, names::is_name, yaml::serde_as_text};

/// What one number stands for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Tie {
    /// `_`: nothing yet.
    Open,
    /// `(own_parts)`: nothing that could be computed.
    Wording(Reason),
    /// Something that a test computes, is given or plays out.
    To(Anchor),
}

/// One thing that the claims of a sentence have: `max_heap`, `pairs@2`, `nim(2,3)@count in cancel`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Anchor {
    /// A key of `stated`, `correct` or `given`; `name`, for the test's name; or a position.
    pub(crate) subject: String,
    /// Which of the subject's numbers.
    pub(crate) part: Part,
    /// Words from the name of the one claim that is meant, where it is not all that have the subject.
    pub(crate) claim: Option<String>,
}

/// Which of a subject's numbers a tie means.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    /// Its one number, however often that is repeated.
    Whole,
    /// `@2`: the number at this place, counted from 1.
    At(NonZeroUsize),
    /// `@count`: how many items a list has, or how many numbers any other text has.
    Count,
}

/// The text whose numbers a line of `ties` is about.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Passage {
    /// A sentence of the essay.
    Sentence(Label),
    /// The name of a claim.
    Name(String),
    /// `<name>.says`: what a claim says.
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
            let reason = Reason::deserialize(reason.into_deserializer());
            let expected = "a reason: (date), (cross_reference), (own_parts), (not_given), \
                            (definition), (figure_of_speech) or (literature)";
            reason
                .map(Self::Wording)
                .map_err(|_: serde::de::value::Error| Malformed::new(text, expected))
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

impl fmt::Display for Tie {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open => f.write_str("_"),
            Self::Wording(reason) => {
                write!(f, "({})", serde_json::json!(reason).as_str().unwrap_or_default())
            }
            Self::To(anchor) => anchor.fmt(f),
        }
    }
}

impl fmt::Display for Anchor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.subject)?;
        match self.part {
            Part::Whole => {}
            Part::At(place) => write!(f, "@{place}")?,
            Part::Count => f.write_str("@count")?,
        }
        self.claim.iter().try_for_each(|claim| write!(f, " in {claim}"))
    }
}

impl fmt::Display for Passage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sentence(label) => label.fmt(f),
            Self::Name(name) => f.pad(name),
            Self::Says(name) => write!(f, "{name}.says"),
        }
    }
}

serde_as_text!(Tie, Anchor, Passage);
