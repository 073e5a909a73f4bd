//! What a claim file records of a search beyond its bounds.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize, Serializer};

use super::Entry;

/// Values of one bound at which a search's statement is run again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reach {
    /// A value at which it still holds.
    #[serde(serialize_with = "as_a_number")]
    pub holds_at: Option<Entry>,
    /// A value at which it is false.
    #[serde(serialize_with = "as_a_number")]
    pub fails_at: Option<Entry>,
}

impl fmt::Display for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let holds = self.holds_at.iter().map(|value| format!("also holds at {value}"));
        let fails = self.fails_at.iter().map(|value| format!("false at {value}"));
        f.pad(&holds.chain(fails).join("; "))
    }
}

/// In JSON a bound is a number where it can be, so that two can be compared.
pub(crate) fn as_a_number<S: Serializer>(value: &Option<Entry>, to: S) -> Result<S::Ok, S::Error> {
    match value.as_ref().and_then(Entry::whole_number) {
        Some(number) => number.serialize(to),
        None => value.serialize(to),
    }
}
