//! What one test computed, as the harness leaves it for whoever ran the test.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io, mem,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Chart, Verdict};
use crate::files::{Claim, Entry, Kind, TestName};

/// What one test, or one case of a test, computed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Evidence {
    /// How many checks it made, figures included.
    pub checks: usize,
    /// How many of those were no figure. A search with none only counts.
    pub statements: usize,
    /// The keys of `given` that it read.
    pub given: BTreeSet<String>,
    /// What it said of some of them, such as the size of a pool.
    pub described: BTreeMap<String, String>,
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
    pub charts: Vec<Chart>,
    /// The figures that are not as the claim file has them.
    pub mismatches: Vec<String>,
    /// The other checks that failed, each with its counterexample.
    pub refutations: Vec<String>,
    /// The limits that stopped it.
    pub limits: Vec<String>,
    /// The ways in which it broke down, or does not fit its entry.
    pub faults: Vec<String>,
    /// The snapshots that are not as accepted.
    pub stale_snapshots: Vec<StaleSnapshot>,
    /// What has changed in the claim since a person read it.
    pub unreviewed: Vec<String>,
}

/// A snapshot that is missing, or differs from what its test now writes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct StaleSnapshot {
    /// Where the accepted one is kept.
    pub path: PathBuf,
    pub about: String,
    /// What the test now writes.
    pub body: String,
    /// What is amiss, with the first lines that differ.
    pub complaint: String,
}

impl Evidence {
    /// The environment variable that names a directory for the harness to leave evidence in.
    pub const DIRECTORY: &str = "CGT_CLAIMS_EVIDENCE";

    /// The evidence of a test that got no further than this fault.
    pub(crate) fn of_a_fault(fault: impl ToString) -> Self {
        Self { faults: vec![fault.to_string()], ..Self::default() }
    }

    /// Every reason why the test fails. The gravest come first.
    pub fn problems(&self) -> Vec<String> {
        let snapshots = self.stale_snapshots.iter().map(|stale| &stale.complaint);
        let lists = [&self.refutations, &self.limits, &self.faults, &self.mismatches];
        lists.into_iter().flatten().chain(snapshots).chain(&self.unreviewed).cloned().collect()
    }

    /// What this shows of a claim of that kind. Only a search's figures are free to move.
    pub fn verdict(&self, kind: Kind) -> Verdict {
        let mismatch = if kind == Kind::Search { Verdict::FiguresMoved } else { Verdict::False };
        let found = [
            (self.mismatches.len(), mismatch),
            (self.refutations.len(), Verdict::False),
            (self.limits.len(), Verdict::OutOfBudget),
            (self.faults.len(), Verdict::Broken),
            (self.stale_snapshots.len(), Verdict::FiguresMoved),
            (self.unreviewed.len(), Verdict::AwaitsReview),
        ];
        let found = found.into_iter().filter(|(count, _)| *count > 0);
        found.map(|(_, verdict)| verdict).max().unwrap_or(Verdict::Holds)
    }

    /// Adds the evidence of one more run of the same claim, under the name of its `case` if any.
    pub fn add(&mut self, case: Option<&str>, other: Self) {
        let label = |between| case.map(|case| format!("{case}:{between}")).unwrap_or_default();
        let labelled = |problems: Vec<String>| problems.into_iter().map(|it| label(' ') + &it);
        if !other.output.is_empty() {
            self.output += &format!("{}{}\n\n", label('\n'), other.output.trim_end());
        }
        self.mismatches.extend(labelled(other.mismatches));
        self.refutations.extend(labelled(other.refutations));
        self.limits.extend(labelled(other.limits));
        self.faults.extend(labelled(other.faults));
        self.checks += other.checks;
        self.statements += other.statements;
        self.cases += other.cases;
        self.given.extend(other.given);
        self.described.extend(other.described);
        self.played.extend(other.played);
        self.stale_snapshots.extend(other.stale_snapshots);
        self.charts.extend(other.charts);
        for (name, count) in other.hard_cases {
            *self.hard_cases.entry(name).or_default() += count;
        }
        unite(&mut self.computed, other.computed);
        unite(&mut self.certificates, other.certificates);
        unite(&mut self.unreviewed, other.unreviewed);
    }

    /// How a test that found nothing wrong may still have shown nothing.
    pub(crate) fn emptiness(&self, test: &TestName) -> Option<String> {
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
    pub(crate) fn unused(&self, claim: &Claim) -> Vec<String> {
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
    pub(crate) fn write(&self, directory: &Path, test: &str) -> io::Result<()> {
        fs::write(path(directory, test), serde_json::to_vec(self)?)
    }

    /// The evidence that `test` left in `directory`, if it left any.
    pub fn read(directory: &Path, test: &str) -> Option<Self> {
        serde_json::from_slice(&fs::read(path(directory, test)).ok()?).ok()
    }
}

fn unite<T: Clone + Eq + std::hash::Hash>(list: &mut Vec<T>, more: Vec<T>) {
    *list = mem::take(list).into_iter().chain(more).unique().collect();
}

fn path(directory: &Path, test: &str) -> PathBuf {
    directory.join(test.replace("::", ".") + ".json")
}
