//! The link from each sentence to its claim. The essays are not needed: their records stand in.
//!
//! Each rule returns its problems, and `roll_call!` makes a test of each.

use std::{path::PathBuf, sync::LazyLock};

use itertools::Itertools;

use crate::{
    files::{ESSAY_LIMIT_MIB, FileError, Suite, read_text},
    index::blocks,
    prose::{Audit, Citable, Coverage, Finding, Grounds, Reviews},
};

type Findings = Result<Vec<Finding>, FileError>;

/// A suite's claim files and records, read once for all the rules.
pub struct Census {
    suite: Suite,
    coverages: Vec<Coverage>,
    grounds: Grounds,
}

impl Census {
    pub fn of_this_suite() -> Result<&'static Self, FileError> {
        static READ: LazyLock<Result<Census, FileError>> = LazyLock::new(|| {
            let suite = super::locate()?;
            Ok(Census { coverages: Coverage::all(&suite)?, grounds: Grounds::of(&suite)?, suite })
        });
        READ.as_ref().map_err(Clone::clone)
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

    /// What one of the rules of a [`Coverage`] finds in all the essays.
    pub fn each(&self, rule: impl Fn(&Coverage) -> Vec<Finding>) -> Findings {
        Ok(self.coverages.iter().flat_map(rule).collect())
    }

    /// The same, under a count of the sentences of each essay.
    pub fn counted(
        &self,
        rule: fn(&Coverage) -> Vec<Finding>,
        which: &str,
    ) -> Result<Vec<String>, FileError> {
        let counted = |coverage: &Coverage| {
            let (essay, sentences) = (&coverage.file().essay, rule(coverage));
            let (count, list) = (sentences.len(), sentences.iter().format("\n"));
            let noun = if count == 1 { "sentence" } else { "sentences" };
            (count > 0).then(|| format!("{essay}: {count} {noun} {which}\n{list}"))
        };
        Ok(self.coverages.iter().filter_map(counted).collect())
    }
}
