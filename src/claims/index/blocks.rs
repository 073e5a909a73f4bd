//! The parts of a suite's README and `docs/` that are written from a run, so that they cannot go stale.
//!
//! Such a block lies between the lines `<!-- claims: counts -->`, or `errata`, and `<!-- claims: end -->`.

use std::path::{Path, PathBuf};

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
        ["Failures\n", "Errata\n", "Counts\n"].iter().any(|start| text.starts_with(start));
    is_an_index(text)
        || text.starts_with("test,essay,kind,says,")
        || serde_json::from_str(text).is_ok_and(has_our_keys)
        || text.starts_with("<!doctype html>") && HEADS.iter().any(|mark| head.contains(mark))
        || opens_as_ours && text.contains(" claims passed")
}

/// A page with blank lines for all that a run wrote. What that cites is right once it is written again.
pub(crate) fn authored(page: &str) -> String {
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
    /// A page with its blocks as this run gives them.
    fn with_blocks(&self, path: &Path, page: &TextFile) -> Result<String, FileError> {
        let fresh = |Stretch { block, text }| match block {
            None => Ok(text),
            Some("counts") => Ok(in_lines_of(page, &self.counts_block())),
            Some("errata") => Ok(in_lines_of(page, &self.errata_markdown())),
            Some(other) => Err(FileError::new(
                path,
                format!("has a block `{other}`; the blocks are `counts` and `errata`"),
            )),
        };
        stretches(&page.text).into_iter().map(fresh).collect()
    }

    /// After a whole run that passed, fails it for each page that quotes another index.
    pub(crate) fn check_pages(&mut self, suite: &Suite) -> Result<(), FileError> {
        let is_due = self.left_out.is_none() && self.passed();
        let mut stale = Vec::new();
        for path in suite.pages().iter().filter(|_| is_due) {
            let page = TextFile::read(path, ESSAY_LIMIT_MIB)?;
            stale.extend(
                (self.with_blocks(path, &page)? != page.text).then(|| suite.relative(path)),
            );
        }
        let advice = "is out of date; run `cargo claims report --refresh`";
        self.problems.extend(stale.iter().map(|page| format!("{page} {advice}")));
        Ok(())
    }

    /// Writes afresh the blocks of the suite's pages and each page that is an index, and returns
    /// those that changed.
    pub fn refresh_pages(&self, suite: &Suite) -> Result<Vec<PathBuf>, FileError> {
        let (lock, mut writes) = (Lock::take(suite.root())?, Writes::default());
        for path in suite.pages() {
            writes.watch(&path);
            let page = TextFile::read(&path, ESSAY_LIMIT_MIB)?;
            let fresh = match is_an_index(&page.text) {
                true => in_lines_of(&page, &self.markdown()),
                false => self.with_blocks(&path, &page)?,
            };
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

fn in_lines_of(page: &TextFile, text: &str) -> String {
    text.lines().chain([""]).join(page.line_end())
}
