//! Where a claim's test is written, and its text.

use itertools::Itertools;
use serde::Serialize;

use crate::files::{DATA_LIMIT_MIB, Suite, TestName, read_text};

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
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
        // A long module keeps its tests in files of a directory with its own name.
        let module = suite.test_path(test);
        let parts = suite.files(module.with_extension(""), "rs");
        let found = [&module].into_iter().chain(&parts).find_map(|path| {
            Some((path, function(&read_text(path, DATA_LIMIT_MIB).ok()?, &test.name)?))
        });
        let (path, found) = found.unzip();
        let (line, text) = found.unzip();
        Self { path: suite.relative(path.unwrap_or(&module)), line, text }
    }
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
