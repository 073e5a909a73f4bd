//! Moves a suite's claim files to the present format.

use serde::Serialize;

use super::{Coverage, Finding};
use crate::files::{ClaimFile, DATA_LIMIT_MIB, FileError, Suite, TextFile, Writes, yaml::FORMAT};

/// What [`upgrade`] did.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Upgraded {
    /// The essays whose claim files were of an older format.
    pub essays: Vec<String>,
    /// What the author has still to tie in them.
    pub left: Vec<Finding>,
}

/// Changes the `format` of each older claim file and no other byte of it, and records the ties that
/// can be inferred. It writes everything or nothing, and needs no essays.
pub fn upgrade(suite: &Suite) -> Result<Upgraded, FileError> {
    let (mut upgraded, mut writes) = (Upgraded::default(), Writes::default());
    for old in Coverage::all(suite)?.iter().filter(|old| old.file().format < FORMAT) {
        let saved = TextFile::read(&old.file().path, DATA_LIMIT_MIB)?;
        let (text, file) = renumbered(&saved.text, old.file()).ok_or_else(|| {
            FileError::new(
                &old.file().path,
                format!("cannot be upgraded; write `format: {FORMAT}` in it"),
            )
        })?;
        let new = Coverage::new(file, old.record().clone()).with_record(old.record().clone());
        let essay = &new.file().essay;
        writes.replace(&new.file().path, saved.encode(&text));
        writes.replace(&suite.record_path(essay), new.record().to_string());
        upgraded.left.extend([new.untied(), new.broken_ties(), new.misquoted()].concat());
        upgraded.essays.push(essay.clone());
    }
    writes.commit()?;
    Ok(upgraded)
}

/// The text with the new format's number, and the file that it then is. The word may also stand in
/// a comment or a claim, so each place is tried by reading the result.
fn renumbered(text: &str, old: &ClaimFile) -> Option<(String, ClaimFile)> {
    text.match_indices("format").find_map(|(word, _)| {
        let digit = word + text[word..].find('1')?;
        let text = format!("{}{FORMAT}{}", &text[..digit], &text[digit + 1..]);
        let file = ClaimFile::parse(text.trim_start_matches('\u{feff}'), &old.path).ok()?;
        (file.format == FORMAT).then_some((text, file))
    })
}
