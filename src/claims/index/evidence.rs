//! What one test computed, as the harness leaves it for whoever ran the test.

use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Chart;
use crate::files::{Claim, Entry, FileError, Kind, TestName};

/// What one test, or one case of a test, computed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Evidence {
    /// How many checks it made.
    pub checks: usize,
    /// The keys of `given` that it read.
    pub given: BTreeSet<String>,
    /// The figures that it computed, in order.
    pub computed: Vec<(String, Entry)>,
    /// The positions that it spelled out and played.
    pub played: BTreeSet<String>,
    /// For a theorem, how many distinct cases met the hypothesis and were checked.
    pub cases: usize,
    /// For a theorem, how many of those fell under each hard case that it names.
    pub hard_cases: BTreeMap<String, usize>,
    /// For a theorem, the finite certificates that it checked.
    pub certificates: Vec<String>,
    /// What it wrote. For a search this is the body of the snapshot.
    pub output: String,
    /// Its pictures.
    pub charts: Vec<Chart>,
    /// Why it failed. In a report, these include the complaints about its snapshots.
    pub problems: Vec<String>,
    /// Those of the problems that are about a figure.
    pub mismatches: Vec<String>,
    /// A complaint for each snapshot that is not as accepted.
    pub stale_snapshots: Vec<String>,
}

impl Evidence {
    /// The environment variable that names a directory for the harness to leave evidence in.
    pub const DIRECTORY: &str = "CGT_CLAIMS_EVIDENCE";

    /// The environment for a run that leaves its evidence in `directory` and no snapshot anywhere,
    /// whatever insta has been told elsewhere.
    pub fn environment(directory: &Path) -> Vec<(&'static str, &OsStr)> {
        vec![
            (Self::DIRECTORY, directory.as_os_str()),
            ("INSTA_UPDATE", "no".as_ref()),
            ("INSTA_FORCE_PASS", "0".as_ref()),
            ("INSTA_FORCE_UPDATE", "0".as_ref()),
            ("INSTA_FORCE_UPDATE_SNAPSHOTS", "0".as_ref()),
        ]
    }

    /// Adds the evidence of one more run of the same claim, under the name of its `case` if any.
    pub fn add(&mut self, case: Option<&str>, other: Self) {
        let label = |between| case.map(|case| format!("{case}:{between}")).unwrap_or_default();
        if !other.output.is_empty() {
            self.output += &format!("{}{}\n\n", label('\n'), other.output.trim_end());
        }
        self.problems.extend(other.problems.iter().map(|problem| label(' ') + problem));
        self.checks += other.checks;
        self.cases += other.cases;
        self.given.extend(other.given);
        self.played.extend(other.played);
        self.mismatches.extend(other.mismatches);
        self.stale_snapshots.extend(other.stale_snapshots);
        for (name, count) in other.hard_cases {
            *self.hard_cases.entry(name).or_default() += count;
        }
        self.charts.extend(other.charts);
        self.computed = self.computed.drain(..).chain(other.computed).unique().collect();
        self.certificates =
            self.certificates.drain(..).chain(other.certificates).unique().collect();
    }

    /// How a test that found nothing wrong may still have shown nothing.
    pub fn emptiness(&self, test: &TestName) -> Option<String> {
        if self.checks == 0 {
            let kind = test.kind;
            Some(format!("{test} checks nothing; call `{kind}`, and check through its `claim`"))
        } else if test.kind == Kind::Theorem && self.cases == 0 {
            Some(format!("{test} samples no cases; call `claim.for_all`"))
        } else {
            None
        }
    }

    /// A complaint for each bound of `claim` that was not read, and each figure not computed.
    pub fn unused(&self, claim: &Claim) -> Vec<String> {
        let Claim { name, given, stated, correct, .. } = claim;
        let computed = |key: &String| self.computed.iter().any(|(computed, _)| computed == key);
        let bounds = given.keys().filter(|&key| !self.given.contains(key));
        let figures = stated.keys().chain(correct.keys()).unique().filter(|key| !computed(key));
        let unused = bounds.map(|key| ("reads", key)).chain(figures.map(|key| ("computes", key)));
        unused
            .map(|(uses, key)| format!("{name} never {uses} `{key}`; use it, or take it out"))
            .collect()
    }

    /// Leaves this in `directory` as the evidence of the test with the path `test`.
    pub fn write(&self, directory: &Path, test: &str) -> Result<(), FileError> {
        let path = path(directory, test);
        let json = serde_json::to_vec(self).map_err(|error| FileError::new(&path, error))?;
        fs::write(&path, json).map_err(|error| FileError::new(&path, error))
    }

    /// The evidence that `test` left in `directory`, if it left any.
    pub fn read(directory: &Path, test: &str) -> Option<Self> {
        serde_json::from_slice(&fs::read(path(directory, test)).ok()?).ok()
    }
}

fn path(directory: &Path, test: &str) -> PathBuf {
    directory.join(test.replace("::", ".") + ".json")
}
