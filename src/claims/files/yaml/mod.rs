//! The one way in for YAML.
//!
//! `serde_yaml` fills the caller's structs. It tells nobody where a value stands, lets a repeated
//! key replace the first, and takes the octal code `0.10` for a tenth, so an [`Outline`] of the
//! file is made first.

mod faults;
mod outline;
mod walk;

use std::{fmt, path::Path};

use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Visitor};
use serde_yaml::Value;

use super::{DATA_LIMIT_MIB, FileError, read_text};
pub(crate) use faults::unknown;
pub use outline::{Located, Outline};

/// The newest `format` that this version reads.
pub(crate) const FORMAT: u32 = 3;

/// Reads a YAML file.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T, FileError> {
    parse(&read_text(path, DATA_LIMIT_MIB)?, path)
}

/// Reads YAML text; `path` names it in errors.
pub fn parse<T: DeserializeOwned>(text: &str, path: &Path) -> Result<T, FileError> {
    Outline::of(text, path)?.read()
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
    FromText(read).deserialize(yaml)
}

/// Reads a scalar as text with a function, whose error then has that scalar's line.
pub(crate) struct FromText<F>(pub F);

impl<'de, T, E: fmt::Display, F: FnOnce(&str) -> Result<T, E>> DeserializeSeed<'de>
    for FromText<F>
{
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<T, D::Error> {
        yaml.deserialize_str(self)
    }
}

impl<T, E: fmt::Display, F: FnOnce(&str) -> Result<T, E>> Visitor<'_> for FromText<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text")
    }

    fn visit_str<Fault: de::Error>(self, text: &str) -> Result<T, Fault> {
        self.0(text).map_err(Fault::custom)
    }
}

/// Has each type read from text by its `FromStr`.
macro_rules! deserialize_from_str {
    ($($type:ty),*) => {$(
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(yaml: D) -> Result<Self, D::Error> {
                let read = $crate::files::yaml::FromText(|text: &str| text.trim().parse());
                serde::de::DeserializeSeed::deserialize(read, yaml)
            }
        }
    )*};
}
pub(crate) use deserialize_from_str;
