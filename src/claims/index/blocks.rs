//! The parts of a suite's README and `docs/` that are written from a run, so that they cannot go stale.
//!
//! Such a block lies between the lines `<!-- claims: counts -->`, or `errata`, and `<!-- claims: end -->`.

use std::path::PathBuf;

use itertools::Itertools;

use super::Report;
use crate::files::{
    ESSAY_LIMIT_MIB, FileError, Lock, Suite, TextFile, Writes, read_text,
    text::with_plain_line_ends,
};

/// What the head of our HTML page has, and what it had in earlier releases.
const HEADS: [&str; 2] =
    [r#"<meta name="generator" content="cgt-claims">"#, "<title>Index of claims</title>"];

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
fn is_an_index(page: &str) -> bool {
    let opening = super::tables::PREAMBLE.split(" by ").next().unwrap_or_default();
    with_plain_line_ends(page).starts_with(opening)
}

fn index_pages(suite: &Suite) -> impl Iterator<Item = (PathBuf, TextFile)> {
    let read = |path: PathBuf| Some((path.clone(), TextFile::read(&path, ESSAY_LIMIT_MIB).ok()?));
    suite.pages().into_iter().filter_map(read).filter(|(_, page)| is_an_index(&page.text))
}

/// Whether any page of the suite is written from a run, in whole or in part.
pub fn are_quoted(suite: &Suite) -> bool {
    let mut pages = suite.pages().into_iter().flat_map(|path| read_text(&path, ESSAY_LIMIT_MIB));
    pages.any(|page| is_an_index(&page) || page.lines().any(|line| marker(line).is_some()))
}

/// Whether a text is a report of ours, in any format.
pub fn is_a_report(text: &str) -> bool {
    let has_our_keys = |json: serde_json::Value| {
        ["essays", "problems", "claims"].iter().all(|key| json[key].is_array())
    };
    let head = text.split_once("</head>").map_or("", |(head, _)| head);
    let opens_as_ours =
        ["Failures\n", "Errata\n", "  "].iter().any(|start| text.starts_with(start));
    is_an_index(text)
        || text.starts_with("test,essay,kind,says,")
        || serde_json::from_str(text).is_ok_and(has_our_keys)
        || text.starts_with("<!doctype html>") && HEADS.iter().any(|mark| head.contains(mark))
        || opens_as_ours && text.contains(" claims passed")
}

/// A page with blank lines for all that a run wrote. What that cites is right once it is written again.
pub(super) fn authored(page: &str) -> String {
    if is_an_index(page) {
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

    /// Writes afresh the blocks of the suite's pages and each page that is an index, and returns
    /// those that changed.
    pub fn refresh_pages(&self, suite: &Suite) -> Result<Vec<PathBuf>, FileError> {
        let (lock, mut writes) = (Lock::take(suite.root())?, Writes::default());
        suite.pages().iter().for_each(|page| writes.watch(page));
        for (path, bytes) in self.stale_pages(suite)? {
            writes.put(&path, bytes);
        }
        for (path, page) in index_pages(suite) {
            let line_end = if page.text.contains("\r\n") { "\r\n" } else { "\n" };
            let fresh = self.markdown().lines().chain([""]).join(line_end);
            if fresh != page.text {
                writes.put(&path, page.encode(&fresh));
            }
        }
        writes.commit(&lock)
    }

    fn counts_block(&self) -> String {
        format!("```text\n{}\n```", anstream::adapter::strip_str(&self.counts_text()))
    }
}
