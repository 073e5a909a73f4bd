//! The link from each sentence to its claim. The essays are not needed: their records stand in.
//!
//! Each rule returns its problems, and the harness's `roll_call!` makes a test of each.

use std::path::PathBuf;

use itertools::Itertools;

use super::blocks;
use crate::{
    files::{ESSAY_LIMIT_MIB, FileError, Suite, read_text},
    prose::{Citable, Coverage, Finding, Grounds, Reviews, audit},
};

type Findings = Result<Vec<Finding>, FileError>;

/// For each essay, a count and a list of the sentences that are neither claimed nor exempt.
pub fn unanswered(suite: &Suite) -> Result<Vec<String>, FileError> {
    counted(suite, Coverage::unanswered, "to claim or exempt")
}

/// The records with no claim file. Deleting one would otherwise take its essay out of the census.
pub fn stray_records(suite: &Suite) -> Findings {
    let stray = |record: &PathBuf| {
        let claims = suite.claim_path(record.file_stem()?.to_str()?);
        let problem = format!("is missing; restore it, or delete {}", suite.relative(record));
        (!claims.exists()).then(|| Finding::new(&suite.relative(&claims), None, problem))
    };
    Ok(suite.files("claims/sentences", "yaml").iter().filter_map(stray).collect())
}

/// The labels that name no sentence, or are both claimed and exempt.
pub fn mislabelled(suite: &Suite) -> Findings {
    Ok(Coverage::all(suite)?.iter().flat_map(Coverage::mislabelled).collect())
}

/// A claim's test compares `stated` with the computation. This compares it with the essay, so that
/// editing a figure in the claim file cannot hide a sentence that has become false.
pub fn misquoted(suite: &Suite) -> Findings {
    Ok(Coverage::all(suite)?.iter().flat_map(Coverage::misquoted).collect())
}

/// For each essay, a count and a list of the numbers that are neither tied nor marked as wording.
pub fn untied(suite: &Suite) -> Result<Vec<String>, FileError> {
    counted(suite, Coverage::untied, "with a number to tie")
}

/// The ties that do not hold.
pub fn broken_ties(suite: &Suite) -> Findings {
    Ok(Coverage::all(suite)?.iter().flat_map(Coverage::broken_ties).collect())
}

/// The errata that are marked as corrected while the essay is not.
pub fn retired_too_soon(suite: &Suite) -> Findings {
    Ok(Coverage::all(suite)?.iter().flat_map(Coverage::retired_too_soon).collect())
}

/// What awaits review and has no test of its own to say so: exempt sentences, and those of a claim
/// that is gone.
pub fn unreviewed(suite: &Suite) -> Findings {
    let (grounds, mut findings) = (Grounds::of(suite)?, Vec::new());
    for coverage in Coverage::all(suite)? {
        let unread = Reviews::of(&coverage, &grounds).unread().into_iter();
        let untested = unread.filter(|it| it.claim(&coverage).is_none());
        findings.extend(untested.map(|it| it.finding(&coverage)));
    }
    Ok(findings)
}

/// What the audit finds in the essays that live inside the project.
pub fn drifted(suite: &Suite) -> Findings {
    Ok(audit(suite, None)?.problems)
}

/// The test names in the README and under `docs/` that lead nowhere.
pub fn broken_citations(suite: &Suite) -> Findings {
    let citable = Citable::new(&suite.claim_files()?);
    let mut broken = Vec::new();
    for page in suite.pages() {
        let text = blocks::authored(&read_text(&page, ESSAY_LIMIT_MIB)?);
        broken.extend(citable.check(&suite.relative(&page), &text).unknown);
    }
    Ok(broken)
}

fn counted(
    suite: &Suite,
    rule: fn(&Coverage) -> Vec<Finding>,
    which: &str,
) -> Result<Vec<String>, FileError> {
    let counted = |coverage: &Coverage| {
        let (essay, sentences) = (&coverage.file().essay, rule(coverage));
        let (count, list) = (sentences.len(), sentences.iter().format("\n"));
        let noun = if count == 1 { "sentence" } else { "sentences" };
        (count > 0).then(|| format!("{essay}: {count} {noun} {which}\n{list}"))
    };
    Ok(Coverage::all(suite)?.iter().filter_map(counted).collect())
}
