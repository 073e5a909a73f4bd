//! The one way in for YAML.
//!
//! A file is first read as a [`tree`] whose scalars are all text, so that the octal code `0.10`
//! is not taken for a tenth. [`typed`] then fills the caller's structs from that tree.

mod outline;
mod tree;
mod typed;

use std::{fmt, path::Path};

use serde::de::DeserializeOwned;

use super::{DATA_LIMIT_MIB, FileError, read_text};
pub(crate) use outline::Outline;
use tree::{Content, Node};
pub use typed::Located;
pub(crate) use typed::deserialize_from_str;

/// The newest `format` that this version reads.
pub(crate) const FORMAT: u32 = 2;

const QUOTE_IT: &str = "if this is a game or other text, quote it, as in \"*2\" or \"{1|0}\"";

/// Reads a YAML file.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T, FileError> {
    parse(&read_text(path, DATA_LIMIT_MIB)?, path)
}

/// Reads YAML text; `path` names it in errors. A top-level `format` key is checked first.
pub fn parse<T: DeserializeOwned>(text: &str, path: &Path) -> Result<T, FileError> {
    let typed = tree::parse(text).and_then(|root| {
        check_format(&root)?;
        T::deserialize(&root)
    });
    typed.map_err(|Fault { line, cause }| FileError { path: path.to_owned(), line, cause })
}

/// A newer file may have keys that we do not know, and should not be blamed for them.
fn check_format(root: &Node) -> Result<(), Fault> {
    let Content::Map(entries) = &root.content else { return Ok(()) };
    let Some((_, format)) = entries.iter().find(|(key, _)| key.text() == Some("format")) else {
        return Ok(());
    };
    let cause = match format.text().and_then(|text| text.parse::<u32>().ok()) {
        Some(1..=FORMAT) => return Ok(()),
        Some(newer) if newer > FORMAT => {
            format!("format {newer} is newer than this version reads ({FORMAT}); update cgt-claims")
        }
        _ => format!("`format` should be from 1 to {FORMAT}"),
    };
    Err(Fault::at(format.line, cause))
}

/// An error that does not yet know its file.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
struct Fault {
    line: Option<usize>,
    cause: String,
}

impl Fault {
    fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), cause: cause.to_string() }
    }
}
