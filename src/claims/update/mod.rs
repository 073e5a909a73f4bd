//! Brings the prose and the claim files into line with a run of the suite.
//!
//! `figures` has each search's `stated` follow what it computed. `sentences` then has each tied
//! number follow its claims. Whatever either step may not do is left for the author, and listed.

mod figures;
mod sentences;

use std::{
    ops::Range,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use serde::Serialize;

use super::{
    files::{
        ClaimFile, DATA_LIMIT_MIB, ESSAY_LIMIT_MIB, FileError, Input, Suite, TextFile, Writes,
        text::Lines,
    },
    index::{Report, census},
    prose::{Audit, Citable, Coverage, EssayDirectory, Finding, Whereabouts, whereabouts},
};
use figures::{Restated, Results};

/// What it would take to bring a suite's essays and claim files into line with a run.
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Update {
    /// The numbers to rewrite.
    pub edits: Vec<Edit>,
    /// What the author must still decide.
    pub left: Vec<Finding>,
    /// Whether the suite and its audit would pass after the edits. Some of what is `left` fails neither.
    pub is_enough: bool,
    #[serde(skip)]
    writes: Writes,
}

/// One number, rewritten.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Edit {
    /// The essay or the claim file.
    pub file: PathBuf,
    /// The number's line.
    pub line: usize,
    /// The number as it is written.
    pub old: String,
    /// The number as it is to be written.
    pub new: String,
    /// The sentence, or the line of the claim file, that holds it.
    pub before: String,
    /// The same, with all its edits made.
    pub after: String,
}

/// New text for some bytes of a file, and the bytes around them that a reader would want to see.
#[derive(Clone)]
struct Splice {
    bytes: Range<usize>,
    new: String,
    context: Range<usize>,
}

/// These bytes of `text`, with the splices made. They lie inside, in order.
fn spliced(text: &str, within: Range<usize>, splices: &[Splice]) -> String {
    let (mut result, mut from) = (String::new(), within.start);
    for Splice { bytes, new, .. } in splices {
        result.extend([&text[from..bytes.start], new]);
        from = bytes.end;
    }
    result + &text[from..within.end]
}

impl Update {
    /// Works out the update for the essays in a `directory` and those with a `source`. Nothing is written.
    pub fn of(
        suite: &Suite,
        directory: Option<&EssayDirectory>,
        report: &Report,
    ) -> Result<Self, FileError> {
        let mut update = Self::default();
        // The census judged the files as they were. They are audited below as they will be.
        let others = report.problems.iter().filter(|it| !it.starts_with("census::"));
        let others = others
            .map(|problem| Finding::new("suite", None, problem.replacen('\n', ": ", 1)))
            .collect_vec();
        let mut remarks = Vec::new();
        // After a failed build no claim has anything to say.
        if others.is_empty() || report.claims.iter().any(|it| it.evidence.checks > 0) {
            let coverages = Coverage::all(suite)?;
            let citable = Citable::new(coverages.iter().map(Coverage::file));
            for coverage in &coverages {
                let results = Results::of(coverage.file(), report);
                let directory = directory.filter(|_| coverage.file().source.is_none());
                let restated = match whereabouts(suite, coverage, directory)? {
                    Whereabouts::At(path) => {
                        update.add(suite, coverage, &path, &results, &citable)?
                    }
                    absent => {
                        update.add_absent(coverage, absent, &results);
                        Vec::new()
                    }
                };
                update.left.extend(results.unsettled(coverage, &restated));
                remarks.extend(remarks_on(coverage, &restated));
            }
        }
        update.left.extend(census::stray_records(suite)?);
        update.left.extend(census::broken_citations(suite)?);
        update.left.extend(others);
        update.is_enough = update.left.is_empty();
        update.left.extend(remarks);
        Ok(update)
    }

    /// Makes the edits and renews the records of the edited sentences: all of that, or nothing.
    pub fn write(&mut self) -> Result<(), FileError> {
        std::mem::take(&mut self.writes).commit()
    }

    /// Plans the edits of one essay, and returns the figures that they restate.
    fn add(
        &mut self,
        suite: &Suite,
        coverage: &Coverage,
        path: &Path,
        results: &Results,
        citable: &Citable,
    ) -> Result<Vec<Restated>, FileError> {
        let file = coverage.file();
        let (essay, claims) =
            (TextFile::read(path, ESSAY_LIMIT_MIB)?, TextFile::read(&file.path, DATA_LIMIT_MIB)?);
        // A tie that was inferred from an old value has to outlast it.
        let record = coverage.full_record();
        let mut restated = results.restated(coverage);
        let (in_claims, next, mut prose) = loop {
            let (in_claims, next): (_, ClaimFile) =
                figures::rewritten(&claims.text, file, &restated)?;
            let next = Coverage::new(next, record.clone());
            let prose = sentences::rewritten(&essay.text, path, &next, results)?;
            // Nothing holds a file of format 1 to its ties, so there a figure waits for all its sentences.
            let count = restated.len();
            restated.retain(|figure| file.has_ties() || !figure.is_still_in(&next, &prose.record));
            if restated.len() == count {
                break (in_claims, next, prose);
            }
        };

        let mut audit = Audit::default();
        let text = spliced(&essay.text, 0..essay.text.len(), &prose.splices);
        if !prose.splices.is_empty() || !in_claims.is_empty() {
            prose.record.save(&suite.record_path(&file.essay), &mut self.writes)?;
        }
        let next = Coverage::new(next.file().clone(), prose.record);
        audit.add(&next, citable, &crate::prose::Essay::parse_as(&text, path));
        let explained =
            prose.left.iter().flat_map(|(label, _)| next.broken_ties_in(*label)).collect_vec();
        self.left.extend(prose.left.drain(..).map(|(_, finding)| finding));
        self.left.extend(audit.problems.into_iter().filter(|problem| !explained.contains(problem)));
        self.edit(path, &essay, &prose.splices);
        self.edit(&file.path, &claims, &in_claims);
        Ok(restated)
    }

    fn add_absent(&mut self, coverage: &Coverage, whereabouts: Whereabouts, results: &Results) {
        let faults = [
            coverage.unanswered(),
            coverage.mislabelled(),
            coverage.untied(),
            coverage.misquoted(),
            coverage.broken_ties(),
            coverage.retired_too_soon(),
        ]
        .concat();
        if let Whereabouts::Missing(problem) = whereabouts {
            self.left.push(problem);
        } else if !faults.is_empty() || !results.restated(coverage).is_empty() {
            let advice = "is not in the project; name its directory to update it".to_owned();
            self.left.push(coverage.finding(None, advice));
        }
        self.left.extend(faults);
    }

    fn edit(&mut self, path: &Path, file: &TextFile, splices: &[Splice]) {
        let (text, lines) = (&file.text, Lines::of(&file.text));
        for together in splices.chunk_by(|a, b| a.context == b.context) {
            let context = &together[0].context;
            self.edits.extend(together.iter().map(|Splice { bytes, new, .. }| Edit {
                file: path.to_owned(),
                line: lines.at(bytes.start),
                old: text[bytes.clone()].to_owned(),
                new: new.clone(),
                before: text[context.clone()].to_owned(),
                after: spliced(text, context.clone(), together),
            }));
        }
        if !splices.is_empty() {
            self.writes.replace(path, file.encode(&spliced(text, 0..text.len(), splices)));
        }
    }
}

/// What no test can judge: input that was fitted to the old figures, and a claim's own words.
fn remarks_on(coverage: &Coverage, restated: &[Restated]) -> Vec<Finding> {
    let claims = &coverage.file().claims;
    let mut remarks = Vec::new();
    for figure in restated
        .iter()
        .filter(|figure| figure.is_in_the_words_of(&claims[figure.claim]))
        .unique_by(|it| it.claim)
    {
        let claim = &claims[figure.claim];
        let remark = format!(
            "{} has {} in its `says` or `reading`; see whether that should be {}",
            claim.name, figure.old, figure.new
        );
        remarks.push(Finding::new(&coverage.file_name(), claim.line, remark));
    }
    let fitted =
        restated.iter().map(|figure| &claims[figure.claim]).filter(|it| it.input != Input::Stated);
    let fitted = fitted.map(|claim| claim.line).dedup().collect_vec();
    if let Some(&first) = fitted.first() {
        let remark = format!(
            "has input that was fitted to the old figures and no longer fits them, in the claims at lines {}; \
             if the essay now describes that input, drop their `input`",
            fitted.iter().join(", ")
        );
        remarks.push(Finding::new(&coverage.file_name(), first, remark));
    }
    remarks
}
