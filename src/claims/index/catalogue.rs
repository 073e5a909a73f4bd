//! The claims as the files list them, with no word on whether they hold.

use std::fs;

use itertools::Itertools;
use serde::Serialize;

use super::source::{Source, from_root};
use crate::claims::{Claim, FileError, Kind, Suite, TestName, census::Ledger};

/// Every claim of a suite.
#[derive(Debug, Clone)]
pub struct Catalogue {
    pub(super) suite: Suite,
    pub(super) ledgers: Vec<Ledger>,
    pub(super) listings: Vec<Listing>,
}

/// One claim, and where to find its parts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Listing {
    /// The name of its test.
    pub test: TestName,
    /// The name of its essay.
    pub essay: String,
    /// Its entry in the claim file.
    #[serde(flatten)]
    pub claim: Claim,
    /// The lines of the essay that it answers for.
    pub lines: Vec<usize>,
    /// Its test.
    pub source: Source,
    /// Its accepted snapshots, from the suite's root.
    pub snapshots: Vec<String>,
    /// The command that runs its test and no other.
    pub rerun: String,
}

impl Catalogue {
    /// Reads the suite's claim files and records.
    pub fn of(suite: &Suite) -> Result<Self, FileError> {
        let ledgers = Ledger::all(suite)?;
        let claims = ledgers.iter().flat_map(|ledger| {
            let file = ledger.file();
            file.claims.iter().map(move |claim| (file.test_name(claim), claim, ledger.record()))
        });
        let names = claims.clone().map(|(test, ..)| test.to_string()).collect_vec();
        let listings = claims
            .map(|(test, claim, record)| Listing {
                essay: test.essay.clone(),
                claim: claim.clone(),
                lines: record.lines(&claim.sentences),
                source: Source::of(suite, &test),
                snapshots: snapshots(suite, &test),
                rerun: rerun(&test.to_string(), &names),
                test,
            })
            .collect();
        Ok(Self { suite: suite.clone(), ledgers, listings })
    }
}

impl Listing {
    /// Where the essay makes the claim, in words.
    pub fn place(&self) -> String {
        match &self.lines[..] {
            [] => "beyond the essay".to_owned(),
            [line] => format!("line {line}"),
            lines => format!("lines {}", lines.iter().join(", ")),
        }
    }

    /// A Markdown link to the claim's anchor in the index at `page`.
    pub fn link(&self, page: &str) -> String {
        let escapes = [(" ", "%20"), ("(", "%28"), (")", "%29"), ("<", "%3C"), (">", "%3E")];
        let page = escapes.iter().fold(page.to_owned(), |page, (from, to)| page.replace(from, to));
        format!("[`{0}`]({page}#{0})", self.test)
    }
}

fn snapshots(suite: &Suite, test: &TestName) -> Vec<String> {
    if test.kind != Kind::Search {
        return Vec::new();
    }
    let files = fs::read_dir(suite.snapshots_path().join(&test.essay)).into_iter().flatten();
    let its_own = files.flatten().filter(|file| {
        let name = file.file_name().to_string_lossy().into_owned();
        name.strip_suffix(".snap").and_then(|stem| stem.split('@').next()) == Some(&test.name)
    });
    its_own.map(|file| from_root(suite, &file.path())).sorted().collect()
}

/// `--exact` would miss a test's cases, so longer names that contain this one are skipped instead.
fn rerun(test: &str, all: &[String]) -> String {
    let longer = all.iter().filter(|other| other.contains(test) && *other != test).collect_vec();
    let skips = longer.iter().map(|other| format!(" --skip {other}")).join("");
    format!("cargo test --test claims {test}{}{skips}", if longer.is_empty() { "" } else { " --" })
}
