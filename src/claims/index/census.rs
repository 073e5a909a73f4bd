//! The link from each sentence to its claim. The essays are not needed: their records stand in.
//!
//! Each rule returns its problems, and the harness's `roll_call!` makes a test of each.

use std::path::PathBuf;

use itertools::Itertools;

use super::blocks;
use crate::{
    files::{ESSAY_LIMIT_MIB, FileError, Suite, read_text},
    prose::{Audit, Citable, Coverage, Finding, Grounds, Reviews},
};

type Findings = Result<Vec<Finding>, FileError>;

/// A suite's claim files and records, read once for all the rules.
#[derive(Debug)]
pub struct Census {
    suite: Suite,
    coverages: Vec<Coverage>,
    grounds: Grounds,
}

impl Census {
    /// Reads the files.
    pub fn of(suite: Suite) -> Result<Self, FileError> {
        Ok(Self { coverages: Coverage::all(&suite)?, grounds: Grounds::of(&suite)?, suite })
    }

    /// The sentences that are neither claimed nor exempt, with a count for each essay.
    pub fn unanswered(&self) -> Result<Vec<String>, FileError> {
        Ok(self.counted(Coverage::unanswered, "to claim or exempt"))
    }

    /// The records with no claim file. Deleting one would otherwise take its essay out of the census.
    pub fn stray_records(&self) -> Findings {
        let suite = &self.suite;
        let stray = |record: &PathBuf| {
            let claims = suite.claim_path(record.file_stem()?.to_str()?);
            let problem = format!("is missing; restore it, or delete {}", suite.relative(record));
            (!claims.exists()).then(|| Finding::new(&suite.relative(&claims), None, problem))
        };
        Ok(suite.files("claims/sentences", "yaml").iter().filter_map(stray).collect())
    }

    /// The labels that name no sentence, or are both claimed and exempt.
    pub fn mislabelled(&self) -> Findings {
        self.each(Coverage::mislabelled)
    }

    /// A claim's test compares `stated` with the computation. This compares it with the essay, so
    /// that editing a figure in the claim file cannot hide a sentence that has become false.
    pub fn misquoted(&self) -> Findings {
        self.each(Coverage::misquoted)
    }

    /// The numbers that are neither tied nor marked as wording, with a count for each essay.
    pub fn untied(&self) -> Result<Vec<String>, FileError> {
        Ok(self.counted(Coverage::untied, "with a number to tie"))
    }

    /// The ties that do not hold.
    pub fn broken_ties(&self) -> Findings {
        self.each(Coverage::broken_ties)
    }

    /// The errata that are marked as corrected while the essay is not.
    pub fn retired_too_soon(&self) -> Findings {
        self.each(Coverage::retired_too_soon)
    }

    /// What awaits review and has no test of its own to say so: exempt sentences, and those of a
    /// claim that is gone.
    pub fn unreviewed(&self) -> Findings {
        self.each(|coverage| {
            let unread = Reviews::of(coverage, &self.grounds).unread().into_iter();
            unread
                .filter(|it| it.claim(coverage).is_none())
                .map(|it| it.finding(coverage))
                .collect()
        })
    }

    /// What the audit finds in the essays that live inside the project.
    pub fn drifted(&self) -> Findings {
        Ok(Audit::of(&self.suite, &self.coverages, None, None)?.problems)
    }

    /// The test names in the README and under `docs/` that lead nowhere.
    pub fn broken_citations(&self) -> Findings {
        let citable = Citable::new(self.coverages.iter().map(Coverage::file));
        let mut broken = Vec::new();
        for page in self.suite.pages() {
            let text = blocks::authored(&read_text(&page, ESSAY_LIMIT_MIB)?);
            broken.extend(citable.check(&self.suite.relative(&page), &text).unknown);
        }
        Ok(broken)
    }

    fn each(&self, rule: impl Fn(&Coverage) -> Vec<Finding>) -> Findings {
        Ok(self.coverages.iter().flat_map(rule).collect())
    }

    fn counted(&self, rule: fn(&Coverage) -> Vec<Finding>, which: &str) -> Vec<String> {
        let counted = |coverage: &Coverage| {
            let (essay, sentences) = (&coverage.file().essay, rule(coverage));
            let (count, list) = (sentences.len(), sentences.iter().format("\n"));
            let noun = if count == 1 { "sentence" } else { "sentences" };
            (count > 0).then(|| format!("{essay}: {count} {noun} {which}\n{list}"))
        };
        self.coverages.iter().filter_map(counted).collect()
    }
}
