//! Where a claim's test is written, and its text.

use std::path::Path;

use itertools::Itertools;
use serde::Serialize;

use crate::claims::{DATA_LIMIT_MIB, Suite, TestName, read_text};

/// The source of a test.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Source {
    /// Its file, from the suite's root.
    pub path: String,
    /// The line that names it, unless the file has none.
    pub line: Option<usize>,
    /// The function, with its doc comment and attributes.
    #[serde(skip)]
    pub text: Option<String>,
}

impl Source {
    pub(super) fn of(suite: &Suite, test: &TestName) -> Self {
        let path = suite.test_path(test);
        let file = read_text(&path, DATA_LIMIT_MIB).unwrap_or_default();
        let (line, text) = function(&file, &test.name).unzip();
        Self { path: from_root(suite, &path), line, text }
    }
}

/// A path inside the suite, written the same on every system.
pub(super) fn from_root(suite: &Suite, path: &Path) -> String {
    path.strip_prefix(suite.root()).unwrap_or(path).iter().map(|part| part.display()).join("/")
}

/// Relies on rustfmt's layout: a function, or a module of cases, ends at the first `}` as far left
/// as its start.
fn function(file: &str, name: &str) -> Option<(usize, String)> {
    let lines = file.lines().collect_vec();
    let openings = [format!("fn {name}("), format!("mod {name} {{")];
    let opens = |line: &&str| openings.iter().any(|opening| line.trim_start().starts_with(opening));
    let at = lines.iter().position(opens)?;
    let indent = &lines[at][..lines[at].len() - lines[at].trim_start().len()];
    let closes = |line: &&str| line.strip_prefix(indent).map(str::trim_end) == Some("}");
    let before = lines[..at].iter().rposition(|line| line.trim().is_empty() || closes(line));
    let one_line = lines[at].trim_end().ends_with('}');
    let length = if one_line { 0 } else { lines[at..].iter().position(closes)? };
    let lines = &lines[before.map_or(0, |before| before + 1)..=at + length];
    Some((at + 1, lines.iter().map(|line| line.strip_prefix(indent).unwrap_or(line)).join("\n")))
}
