//! The parts of a suite's README and `docs/` that are written from a run, so that they cannot go stale.
//!
//! Such a block lies between the lines `<!-- claims: counts -->`, or `errata`, and `<!-- claims: end -->`.

use std::path::PathBuf;

use itertools::Itertools;

use super::Report;
use crate::files::{ESSAY_LIMIT_MIB, FileError, Suite, TextFile, Writes};

/// A stretch of a page: the author's own, or the inside of the block with this name.
struct Stretch<'a> {
    block: Option<&'a str>,
    text: String,
}

fn marker(line: &str) -> Option<&str> {
    line.trim().strip_prefix("<!-- claims: ")?.strip_suffix(" -->")
}

/// A block that is never closed is left to the author.
fn stretches(page: &str) -> Vec<Stretch<'_>> {
    let (mut stretches, mut open, mut text) = (Vec::new(), None, String::new());
    for line in page.split_inclusive('\n') {
        match marker(line) {
            Some("end") => {
                stretches.push(Stretch { block: open.take(), text });
                text = line.to_owned();
            }
            Some(name) => {
                stretches.push(Stretch { block: None, text: text + line });
                (open, text) = (Some(name), String::new());
            }
            None => text += line,
        }
    }
    stretches.push(Stretch { block: None, text });
    stretches
}

/// Whether a run wrote the whole page.
pub fn is_a_report(page: &str) -> bool {
    page.starts_with(super::tables::PREAMBLE.split(" by ").next().unwrap_or_default())
}

/// A page with blank lines for all that a run wrote. What that cites is right once it is written again.
pub(super) fn authored(page: &str) -> String {
    if is_a_report(page) {
        return String::new();
    }
    let kept = |Stretch { block, text }| match block {
        Some(_) => text.matches('\n').collect(),
        None => text,
    };
    stretches(page).into_iter().map(kept).collect()
}

impl Report {
    /// The pages whose blocks are not as this run gives them, each with the bytes that it should have.
    pub(crate) fn stale_pages(&self, suite: &Suite) -> Result<Vec<(PathBuf, Vec<u8>)>, FileError> {
        let mut stale = Vec::new();
        for path in suite.pages() {
            let page = TextFile::read(&path, ESSAY_LIMIT_MIB)?;
            let line_end = if page.text.contains("\r\n") { "\r\n" } else { "\n" };
            let mut fresh = String::new();
            for Stretch { block, text } in stretches(&page.text) {
                let block = match block {
                    None => None,
                    Some("counts") => Some(self.counts_block()),
                    Some("errata") => Some(self.errata_markdown()),
                    Some(other) => {
                        let cause =
                            format!("has a block `{other}`; the blocks are `counts` and `errata`");
                        return Err(FileError::new(&path, cause));
                    }
                };
                fresh += &block.map_or(text, |block| block.lines().chain([""]).join(line_end));
            }
            if fresh != page.text {
                stale.push((path, page.encode(&fresh)));
            }
        }
        Ok(stale)
    }

    /// Writes the blocks of the suite's pages afresh, and returns the pages that changed.
    pub fn refresh_pages(&self, suite: &Suite) -> Result<Vec<PathBuf>, FileError> {
        let (mut writes, mut pages) = (Writes::default(), Vec::new());
        for (path, bytes) in self.stale_pages(suite)? {
            writes.replace(&path, bytes);
            pages.push(path);
        }
        writes.commit().map(|()| pages)
    }

    fn counts_block(&self) -> String {
        format!("```text\n{}\n```", anstream::adapter::strip_str(&self.counts_text()))
    }
}
