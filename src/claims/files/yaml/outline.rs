//! Where the values of a YAML file are written, so that one can change and no other byte.

use std::{ops::Range, path::Path};

use super::{
    Fault, FileError,
    tree::{self, Content, Node},
};
use crate::{
    files::pasted::is_invisible,
    files::text::{Lines, with_plain_line_ends},
};

/// A file's tree, beside its text as saved and as parsed. The two have the same lines and, but for
/// invisible ones, as many characters before any value.
pub(crate) struct Outline<'a> {
    saved: &'a str,
    parsed: String,
    root: Node,
}

impl<'a> Outline<'a> {
    pub fn of(saved: &'a str, path: &Path) -> Result<Self, FileError> {
        let parsed = tree::without_pasted_spaces(&with_plain_line_ends(saved));
        let root =
            tree::parse(&parsed).map_err(|Fault { cause, .. }| FileError::new(path, cause))?;
        Ok(Self { saved, parsed, root })
    }

    /// The bytes of the value that these keys and places lead to. A single value is a list of one.
    pub fn find(&self, steps: &[&str]) -> Option<Range<usize>> {
        let mut node = &self.root;
        for &step in steps {
            node = match &node.content {
                Content::Map(entries) => {
                    &entries.iter().find(|(key, _)| key.text() == Some(step))?.1
                }
                Content::List(items) => items.get(step.parse::<usize>().ok()?)?,
                _ => node,
            };
        }
        let before = self.parsed[..node.bytes.start].rsplit('\n').next()?.chars().count();
        let line = Lines::of(self.saved).ranges(self.saved.len()).nth(node.line - 1)?;
        let visible = self.saved[line.clone()].char_indices().filter(|&(_, c)| !is_invisible(c));
        let own = visible.skip(before).take(self.parsed[node.bytes.clone()].chars().count());
        own.map(|(at, c)| line.start + at..line.start + at + c.len_utf8())
            .reduce(|first, last| first.start..last.end)
    }
}
