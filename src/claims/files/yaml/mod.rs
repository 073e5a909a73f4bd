//! The one way in for YAML.
//!
//! `serde_yaml` fills the caller's structs. It tells nobody where a value stands, lets a repeated
//! key replace the first, and takes the octal code `0.10` for a tenth, so an [`Outline`] of the
//! file is made first.

mod faults;
mod outline;
mod walk;

use std::{fmt, path::Path};

use serde::de::{self, DeserializeOwned, Deserializer, Visitor};
use serde_yaml::Value;

use super::{DATA_LIMIT_MIB, FileError, read_text};
pub(crate) use faults::unknown;
pub use outline::{Located, Outline};

/// The newest `format` that this version reads.
pub(crate) const FORMAT: u32 = 3;

/// Reads a YAML file.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T, FileError> {
    Outline::of(&read_text(path, DATA_LIMIT_MIB)?, path)?.read()
}

/// Reads a word, a count or a truth value however it is typed: `Stand-in` is `stand_in`.
pub fn word<'de, D: Deserializer<'de>, T: DeserializeOwned>(yaml: D) -> Result<T, D::Error> {
    let read = |text: &str| {
        if text.is_empty() {
            return T::deserialize(Value::Null)
                .map_err(|_| de::Error::custom("this key has no value"));
        }
        let word = text.to_lowercase().replace(['-', ' '], "_");
        let value = word.parse().map(Value::Bool).or_else(|_| word.parse::<u64>().map(Value::from));
        T::deserialize(value.unwrap_or(word.into()))
    };
    yaml.deserialize_str(FromText(read))
}

/// Reads a scalar as text with a function, whose error then has that scalar's line.
pub(crate) struct FromText<F>(pub F);

impl<T, E: fmt::Display, F: FnOnce(&str) -> Result<T, E>> Visitor<'_> for FromText<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text")
    }

    fn visit_str<Fault: de::Error>(self, text: &str) -> Result<T, Fault> {
        self.0(text).map_err(Fault::custom)
    }
}

/// Has each type read from text by its `FromStr`, and written as its `Display` does.
macro_rules! serde_as_text {
    ($($type:ty),*) => {$(
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                from.deserialize_str($crate::files::yaml::FromText(|text: &str| text.trim().parse()))
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }
    )*};
}
pub(crate) use serde_as_text;
