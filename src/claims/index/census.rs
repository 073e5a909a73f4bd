//! The link from each sentence to its claim. The essays are not needed: their records stand in.
//!
//! Each rule returns its problems, and the harness's `roll_call!` makes a test of each.

use std::path::PathBuf;

use itertools::Itertools;

use super::blocks;
use crate::{
    files::{ESSAY_LIMIT_MIB, FileError, Suite, read_text},
    prose::{Citable, Coverage, Finding, audit},
};

/// For each essay, a count and a list of the sentences that are neither claimed nor exempt.
pub fn unanswered(suite: &Suite) -> Result<Vec<String>, FileError> {
    let coverages = Coverage::all(suite)?;
    Ok(coverages
        .iter()
        .filter_map(|it| counted(it, it.unanswered(), "to claim or exempt"))
        .collect())
}

/// The records with no claim file. Deleting one would otherwise take its essay out of the census.
pub fn stray_records(suite: &Suite) -> Result<Vec<Finding>, FileError> {
    let stray = |record: &PathBuf| {
        let claims = suite.claim_path(record.file_stem()?.to_str()?);
        let problem = format!("is missing; restore it, or delete {}", suite.relative(record));
        (!claims.exists()).then(|| Finding::new(&suite.relative(&claims), None, problem))
    };
    Ok(suite.files("claims/sentences", "yaml").iter().filter_map(stray).collect())
}

/// The labels that name no sentence, or are both claimed and exempt.
pub fn mislabelled(suite: &Suite) -> Result<Vec<Finding>, FileError> {
    Ok(Coverage::all(suite)?.iter().flat_map(Coverage::mislabelled).collect())
}

/// A claim's test compares `stated` with the computation. This compares it with the essay, so that
/// editing a figure in the claim file cannot hide a sentence that has become false.
pub fn misquoted(suite: &Suite) -> Result<Vec<Finding>, FileError> {
    Ok(Coverage::all(suite)?.iter().flat_map(Coverage::misquoted).collect())
}

/// For each essay, a count and a list of the numbers that are neither tied nor marked as wording.
pub fn untied(suite: &Suite) -> Result<Vec<String>, FileError> {
    Ok(Coverage::all(suite)?
        .iter()
        .filter_map(|it| counted(it, it.untied(), "with a number to tie"))
        .collect())
}

/// The ties that do not hold.
pub fn broken_ties(suite: &Suite) -> Result<Vec<Finding>, FileError> {
    Ok(Coverage::all(suite)?.iter().flat_map(Coverage::broken_ties).collect())
}

/// The errata that are marked as corrected while the essay is not.
pub fn retired_too_soon(suite: &Suite) -> Result<Vec<Finding>, FileError> {
    Ok(Coverage::all(suite)?.iter().flat_map(Coverage::retired_too_soon).collect())
}

/// What the audit finds in the essays that live inside the project.
pub fn drifted(suite: &Suite) -> Result<Vec<Finding>, FileError> {
    Ok(audit(suite, None)?.problems)
}

/// The test names in the README and under `docs/` that lead nowhere.
pub fn broken_citations(suite: &Suite) -> Result<Vec<Finding>, FileError> {
    let citable = Citable::new(&suite.claim_files()?);
    let mut broken = Vec::new();
    for page in suite.pages() {
        let text = blocks::authored(&read_text(&page, ESSAY_LIMIT_MIB)?);
        broken.extend(citable.check(&suite.relative(&page), &text).unknown);
    }
    Ok(broken)
}

fn counted(coverage: &Coverage, sentences: Vec<Finding>, which: &str) -> Option<String> {
    let (essay, count, list) =
        (&coverage.file().essay, sentences.len(), sentences.iter().format("\n"));
    let noun = if count == 1 { "sentence" } else { "sentences" };
    (count > 0).then(|| format!("{essay}: {count} {noun} {which}\n{list}"))
}
