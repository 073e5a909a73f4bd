//! Brings the prose and the claim files into line with a run of the suite.
//!
//! `figures` has each search's `stated` follow what it computed, and `sentences` has each tied number
//! follow its claims. A `revision` moves a claim whole or not at all. An [`Update`] does
//! that and reviews nothing; a [`Review`] does it for what a person accepts.

mod figures;
mod proposal;
mod review;
mod revision;
mod sentences;

use std::{
    collections::BTreeMap,
    ops::Range,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use serde::Serialize;

use super::{
    files::{
        DATA_LIMIT_MIB, FileError, Lock, Suite, TestName, TextFile, Writes,
        text::{Lines, Splice},
    },
    index::{Catalogue, Checked, Report},
    prose::{EssayDirectory, Finding, Grounds, Manuscript, Reviews},
};
pub use proposal::{Moved, Proposal, Quotation};
pub use review::Review;
use revision::Revision;

/// What it would take to bring a suite's essays and claim files into line with a run.
#[derive(Debug, Default, Serialize)]
pub struct Update {
    pub edits: Vec<Edit>,
    /// What the author has to put right by hand.
    pub left: Vec<Finding>,
    #[serde(skip)]
    writes: Writes,
}

/// One number, rewritten.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Edit {
    /// The essay or the claim file.
    pub file: PathBuf,
    pub line: usize,
    pub old: String,
    pub new: String,
    /// The sentence, or the line of the claim file, that holds it.
    pub before: String,
    /// The same, with all its edits made.
    pub after: String,
}

type Results = BTreeMap<TestName, Checked>;

impl Update {
    /// Runs the suite, and works out the update for the essays in a `directory` and those with a
    /// `source`. Nothing is written.
    pub fn of(suite: &Suite, directory: Option<&EssayDirectory>) -> Result<Self, FileError> {
        let grounds = Grounds::of(suite)?;
        let (manuscripts, writes) = Manuscript::all(&grounds, directory)?;
        // The census would judge the files as they were.
        let report =
            run_checked(&Catalogue::of(suite)?, |it| !it.starts_with("census::"), &writes)?;
        let mut update = Self { writes, ..Self::default() };
        let results = report.claims.into_iter().map(|it| (it.listing.test.clone(), it)).collect();
        let mut left = Vec::new();
        for manuscript in &manuscripts {
            let revision = manuscript.settle(&results, |_| true)?;
            left.extend(manuscript.absence.clone());
            left.extend(revision.obstacles.values().flatten().cloned());
            update.add(suite, manuscript, &revision, Reviews::of(&revision.coverage, &grounds))?;
        }
        for Checked { listing, evidence, .. } in results.values() {
            let stale = evidence.stale_snapshots.iter().map(|it| suite.relative(&it.path));
            let problems = stale.map(|path| format!("{path} is missing or out of date"));
            left.extend(
                problems.map(|it| Finding::new(&listing.essay, listing.lines.first().copied(), it)),
            );
        }
        left.extend(
            report
                .problems
                .iter()
                .map(|it| Finding::new("suite", None, it.replacen('\n', ": ", 1))),
        );
        update.left = left.into_iter().unique().collect();
        Ok(update)
    }

    /// Makes the edits and renews the records: all of that, or nothing. Returns the files written.
    pub fn write(&mut self, lock: &Lock) -> Result<Vec<PathBuf>, FileError> {
        std::mem::take(&mut self.writes).commit(lock)
    }

    /// Plans the writes that make a revision real.
    fn add(
        &mut self,
        suite: &Suite,
        Manuscript { recorded, prose, .. }: &Manuscript,
        revision: &Revision,
        reviews: Reviews,
    ) -> Result<(), FileError> {
        let file = recorded.file();
        if let Some((path, saved, essay)) = prose {
            self.edit(path, saved, &revision.splices, essay.sentences().map(|it| it.bytes.clone()));
        }
        if revision.coverage.file() != file {
            let saved = TextFile::read(&file.path, DATA_LIMIT_MIB)?;
            let splices = figures::splices(&saved.text, file, revision.coverage.file())?;
            self.edit(
                &file.path,
                &saved,
                &splices,
                Lines::of(&saved.text).ranges(saved.text.len()),
            );
        }
        let record = revision.coverage.settled(&revision.earlier, reviews);
        if record.to_string() != recorded.record().to_string() {
            record.save(&suite.record_path(&file.essay), &mut self.writes)?;
        }
        Ok(())
    }

    /// Each edit is shown within the one of the `contexts` that holds it.
    fn edit(
        &mut self,
        path: &Path,
        file: &TextFile,
        splices: &[Splice],
        contexts: impl Iterator<Item = Range<usize>>,
    ) {
        let (text, lines) = (&file.text, Lines::of(&file.text));
        for context in contexts {
            let before = |byte| splices.partition_point(|it| it.bytes.start < byte);
            let together = &splices[before(context.start)..before(context.end)];
            self.edits.extend(together.iter().map(|Splice { bytes, new }| Edit {
                file: path.to_owned(),
                line: lines.at(bytes.start),
                old: text[bytes.clone()].to_owned(),
                new: new.clone(),
                before: text[context.clone()].to_owned(),
                after: Splice::within(text, context.clone(), together),
            }));
        }
        if !splices.is_empty() {
            self.writes.put(path, file.encode(&Splice::all(text, splices)));
        }
    }
}

/// Runs some tests, and fails if they did not build or if a watched file changed meanwhile.
fn run_checked(
    catalogue: &Catalogue,
    wanted: impl Fn(&str) -> bool,
    watched: &Writes,
) -> Result<Report, FileError> {
    let report = catalogue.run_only(wanted)?;
    watched.check()?;
    let broke_down = report.problems.len() > report.failed_checks.len();
    if broke_down && report.claims.iter().all(|it| it.evidence.checks == 0) {
        return Err(FileError::new(Path::new("tests/claims"), &report.problems[0]));
    }
    Ok(report)
}
