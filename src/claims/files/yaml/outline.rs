//! Where the values of a YAML file are written: for messages, and so that one value can change
//! and no other byte.

use std::{num::ParseIntError, ops::Range, path::Path};

use serde::{Deserialize, de::DeserializeOwned};

use super::{
    FORMAT,
    faults::explain,
    walk::{Node, walk},
};
use crate::files::{
    FileError,
    pasted::is_invisible,
    text::{Lines, with_plain_line_ends},
};

/// A value and the line on which it starts, for faults that show only after the file is read.
#[derive(Debug, Clone, Deserialize)]
#[serde(transparent)]
pub struct Located<T> {
    /// For the reader to fill in from the [`Outline`].
    #[serde(skip)]
    pub line: usize,
    pub value: T,
}

/// A YAML text that is fit to be read, and the places of its values.
///
/// A value is named by the steps that lead to it: keys, and places in lists counted from 0.
pub struct Outline<'a> {
    path: &'a Path,
    saved: &'a str,
    /// It has the lines of `saved` and, but for invisible ones, the same number of characters.
    walked: String,
    /// The same lines again, with every value spelt so that `serde_yaml` reads what was meant.
    respelt: String,
    root: Node,
}

impl<'a> Outline<'a> {
    /// Outlines a text; `path` names it in errors.
    pub fn of(saved: &'a str, path: &'a Path) -> Result<Self, FileError> {
        let walked = without_pasted_spaces(&with_plain_line_ends(saved));
        let (root, respelt) = walk(&walked, path)?;
        Ok(Self { path, saved, walked, respelt, root })
    }

    /// The text as a `T`.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        self.check_format()?;
        serde_yaml::from_str(&self.respelt).map_err(|error| explain(&error, self.path))
    }

    /// The same, for a claim file or a record, of which only the newest format is read.
    pub(crate) fn read_newest<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        if let Some(Ok(old @ 1..FORMAT)) = self.format() {
            let advice = format!("is in format {old}; run `cargo claims upgrade`");
            return Err(self.fault(&["format"], advice));
        }
        self.read()
    }

    pub(crate) fn format(&self) -> Option<Result<u32, ParseIntError>> {
        Some(self.root.children.get("format")?.text.parse())
    }

    /// A newer file may have keys that we do not know, and should not be blamed for them.
    fn check_format(&self) -> Result<(), FileError> {
        let Some(format) = self.format() else { return Ok(()) };
        let cause = match format {
            Ok(1..=FORMAT) => return Ok(()),
            Ok(0) | Err(_) => format!("`format` should be from 1 to {FORMAT}"),
            Ok(newer) => format!(
                "format {newer} is newer than this version reads ({FORMAT}); update cgt-claims"
            ),
        };
        Err(self.fault(&["format"], cause))
    }

    /// A fault of a value, on its line.
    pub fn fault(&self, steps: &[&str], cause: impl std::fmt::Display) -> FileError {
        FileError::at(self.path, self.line(steps), cause)
    }

    /// The line of a value, or of the last thing that there is on the way to it.
    pub fn line(&self, steps: &[&str]) -> usize {
        steps
            .iter()
            .fold(&self.root, |node, &step| node.children.get(step).unwrap_or(node))
            .line
            .max(1)
    }

    /// The bytes of a scalar in the text as saved. A single value is a list of one.
    pub fn find(&self, steps: &[&str]) -> Option<Range<usize>> {
        let node = steps.iter().try_fold(&self.root, |node, &step| {
            node.children.get(step).or(node.children.is_empty().then_some(node))
        })?;
        let before = self.walked[..node.bytes.start].rsplit('\n').next()?.chars().count();
        let line = Lines::of(&self.walked).at(node.bytes.start);
        let line = Lines::of(self.saved).ranges(self.saved.len()).nth(line - 1)?;
        let visible = self.saved[line.clone()].char_indices().filter(|&(_, c)| !is_invisible(c));
        let own = visible.skip(before).take(self.walked[node.bytes.clone()].chars().count());
        own.map(|(at, c)| line.start + at..line.start + at + c.len_utf8())
            .reduce(|first, last| first.start..last.end)
    }
}

/// Text from a web page or a word processor brings spaces that YAML does not know as spaces.
fn without_pasted_spaces(text: &str) -> String {
    let pasted = |c: char| c.is_whitespace() && c != '\t';
    let plain = |line: &str| match line.is_ascii() {
        true => line.to_owned(),
        false => line.replace(is_invisible, "").replace(pasted, " "),
    };
    text.lines().map(|line| plain(line).trim_end().to_owned() + "\n").collect()
}
