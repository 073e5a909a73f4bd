//! The claims as the files list them, with no word on whether they hold.

use itertools::Itertools;
use serde::Serialize;

use super::source::Source;
use crate::{
    files::{Anchor, Claim, FileError, Kind, Label, Suite, TestName},
    prose::{Coverage, Grounds, Number},
};

/// Every claim of a suite.
#[derive(Debug, Clone)]
pub struct Catalogue {
    pub(super) suite: Suite,
    pub(super) coverages: Vec<Coverage>,
    pub(super) listings: Vec<Listing>,
}

/// One claim, and where to find its parts.
#[derive(Debug, Clone, Serialize)]
pub struct Listing {
    pub test: TestName,
    pub essay: String,
    #[serde(flatten)]
    pub claim: Claim,
    /// Whether it is an erratum whose sentences have each been corrected and reviewed.
    pub retired: bool,
    /// The lines of the essay that it answers for.
    pub lines: Vec<usize>,
    pub ties: Vec<Quoted>,
    pub source: Source,
    /// Its accepted snapshots, from the suite's root.
    pub snapshots: Vec<String>,
    /// The command that runs its test and no other.
    pub rerun: String,
}

/// A number of the essay, and the part of a claim that it is tied to.
#[derive(Debug, Clone, Serialize)]
pub struct Quoted {
    pub sentence: Label,
    pub line: usize,
    pub number: Number,
    pub tie: Anchor,
}

impl Catalogue {
    /// Reads the suite's claim files and records.
    pub fn of(suite: &Suite) -> Result<Self, FileError> {
        let coverages = Coverage::all(suite)?;
        let claims = coverages.iter().flat_map(|coverage| {
            let file = coverage.file();
            file.claims.iter().map(move |claim| (file.test_name(claim), claim, coverage))
        });
        let names = claims.clone().map(|(test, ..)| test.to_string()).collect_vec();
        let grounds = Grounds::of(suite)?;
        let snapshots = |test: &TestName| {
            let own = grounds.snapshots.keys().filter(|path| suite.is_a_snapshot_of(test, path));
            own.map(|path| suite.relative(path)).collect()
        };
        let listings = claims
            .map(|(test, claim, coverage)| Listing {
                essay: test.essay.clone(),
                claim: claim.clone(),
                retired: coverage.has_retired(claim, &grounds),
                lines: coverage.record().lines(&claim.sentences),
                ties: quoted(coverage, claim),
                source: Source::of(suite, &test),
                snapshots: snapshots(&test),
                rerun: rerun(&test.to_string(), &names),
                test,
            })
            .collect();
        Ok(Self { suite: suite.clone(), coverages, listings })
    }
}

impl Listing {
    pub fn is_an_open_erratum(&self) -> bool {
        self.test.kind == Kind::Erratum && !self.retired
    }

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

fn quoted(coverage: &Coverage, claim: &Claim) -> Vec<Quoted> {
    let quoted = |(sentence, number, tie): (Label, Number, Anchor)| {
        let line = coverage.record().get(sentence)?.line;
        Some(Quoted { sentence, line, number, tie })
    };
    coverage.anchors_into(claim).into_iter().filter_map(quoted).collect()
}

/// `--exact` would miss a test's cases, so longer names that contain this one are skipped instead.
fn rerun(test: &str, all: &[String]) -> String {
    let longer = all.iter().filter(|other| other.contains(test) && *other != test).collect_vec();
    let skips = longer.iter().map(|other| format!(" --skip {other}")).join("");
    format!("cargo test {test}{}{skips}", if longer.is_empty() { "" } else { " --" })
}
