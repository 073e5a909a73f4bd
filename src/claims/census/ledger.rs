//! A claim file beside its record: who answers for each sentence. No essay is needed.

use std::fmt;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::{Number, Record, Recorded};
use crate::claims::{Claim, ClaimFile, Exemption, FileError, Label, Suite};

/// Something to put right, or to know, at a place in an essay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The essay, or the page of the manual.
    pub essay: String,
    /// The line, unless it concerns the whole essay.
    pub line: Option<usize>,
    /// What was found, which tests it touches and what to do.
    pub problem: String,
}

impl Finding {
    pub(super) fn new(essay: &str, line: impl Into<Option<usize>>, problem: String) -> Self {
        Self { essay: essay.to_owned(), line: line.into(), problem }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line} {}", self.essay, self.problem)
    }
}

/// An essay's claims and its recorded sentences.
#[derive(Clone, Debug)]
pub struct Ledger {
    file: ClaimFile,
    record: Record,
    /// Places in the file's two lists.
    claims: FxHashMap<Label, Vec<usize>>,
    exemptions: FxHashMap<Label, usize>,
}

impl Ledger {
    /// Reads the claim file and the record of one essay.
    pub fn of(suite: &Suite, essay: &str) -> Result<Self, FileError> {
        Ok(Self::new(suite.claim_file(essay)?, Record::of(suite, essay)?))
    }

    /// Reads those of every essay.
    pub fn all(suite: &Suite) -> Result<Vec<Self>, FileError> {
        suite.essays()?.iter().map(|essay| Self::of(suite, essay)).collect()
    }

    /// Sets a claim file beside a record.
    pub fn new(file: ClaimFile, record: Record) -> Self {
        let (mut claims, mut exemptions) =
            (FxHashMap::<_, Vec<_>>::default(), FxHashMap::default());
        for (at, claim) in file.claims.iter().enumerate() {
            for &label in claim.sentences.iter().unique() {
                claims.entry(label).or_default().push(at);
            }
        }
        for (at, exemption) in file.exempt.iter().enumerate() {
            exemptions.extend(exemption.sentences.iter().map(|&label| (label, at)));
        }
        Self { file, record, claims, exemptions }
    }

    /// The claim file.
    pub fn file(&self) -> &ClaimFile {
        &self.file
    }

    /// The record.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The claims that answer for a sentence.
    pub fn claims(&self, label: Label) -> impl Iterator<Item = &Claim> + Clone {
        self.claims.get(&label).into_iter().flatten().map(|&at| &self.file.claims[at])
    }

    /// The exemption that covers a sentence.
    pub fn exemption(&self, label: Label) -> Option<&Exemption> {
        self.exemptions.get(&label).map(|&at| &self.file.exempt[at])
    }

    /// The tests that claim a sentence, or the reason why it is exempt.
    pub fn answer(&self, label: Label) -> Option<String> {
        if self.is_claimed(label) {
            return Some(format!("claimed by {}", self.names(self.claims(label))));
        }
        self.exemption(label).map(|exemption| format!("exempt as {}", exemption.reason))
    }

    /// The recorded sentences that have a number and are neither claimed nor exempt.
    pub fn unanswered(&self) -> Vec<Finding> {
        let open = |old: &&Recorded| !old.numbers.is_empty() && !self.is_listed(old.label);
        let finding = |Recorded { label, line, numbers, .. }: &Recorded| {
            self.finding(*line, self.unanswered_problem(*label, numbers))
        };
        self.record.sentences().filter(open).map(finding).collect()
    }

    /// The labels in the claim file that name no sentence, or are both claimed and exempt.
    pub fn mislabelled(&self) -> Vec<Finding> {
        let fault = |&label: &Label| match self.record.get(label) {
            None => Some(self.finding(
                None,
                format!(
                    "has no sentence {label}, which is {}; `cargo claims sentences FILE` gives the \
                     labels, and `cargo claims relink` records new ones",
                    self.answer(label)?
                ),
            )),
            Some(old) if self.is_claimed(label) => {
                let (answer, reason) = (self.answer(label)?, self.exemption(label)?.reason);
                let problem = format!("sentence {label} is {answer} and also exempt as {reason}");
                Some(self.finding(old.line, format!("{problem}; drop the exemption")))
            }
            Some(_) => None,
        };
        self.claims
            .keys()
            .chain(self.exemptions.keys())
            .sorted()
            .dedup()
            .filter_map(fault)
            .collect()
    }

    /// The whole numbers under `stated` that are in none of their claim's sentences, where the claim
    /// does not say under `read_from` how they are read.
    pub fn misquoted(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        for claim in &self.file.claims {
            let line = self.record.lines(&claim.sentences).first().copied();
            for (key, number) in unquoted(claim, &self.record) {
                let said = claim.sentences.iter().filter_map(|&label| self.record.get(label));
                let said = said.flat_map(|old| old.numbers.clone()).unique().collect_vec();
                let problem = format!(
                    "does not say {number}, which {} states as `{key}`; its sentences have {}. \
                     Correct the figure, add the sentence that has it, or explain it under `read_from`",
                    self.file.test_name(claim),
                    list(&said),
                );
                findings.push(self.finding(line, problem));
            }
        }
        findings
    }

    pub(super) fn unanswered_problem(&self, label: Label, numbers: &[Number]) -> String {
        let (numbers, file) = (list(numbers), self.file_name());
        format!("sentence {label} ({numbers}) is neither claimed nor exempt; list it in {file}")
    }

    pub(super) fn is_claimed(&self, label: Label) -> bool {
        self.claims.contains_key(&label)
    }

    /// Whether the claim file claims or exempts the sentence.
    pub(super) fn is_listed(&self, label: Label) -> bool {
        self.is_claimed(label) || self.exemptions.contains_key(&label)
    }

    pub(super) fn names<'a>(&self, claims: impl Iterator<Item = &'a Claim>) -> String {
        claims.map(|claim| self.file.test_name(claim)).join(", ")
    }

    pub(super) fn file_name(&self) -> String {
        format!("claims/{}.yaml", self.file.essay)
    }

    pub(super) fn finding(&self, line: impl Into<Option<usize>>, problem: String) -> Finding {
        Finding::new(&self.file.essay, line, problem)
    }
}

/// The claim's stated whole numbers, with their keys, that its sentences in `record` lack.
/// A result beyond the essay has no sentences to quote.
pub(super) fn unquoted<'a>(claim: &'a Claim, record: &Record) -> Vec<(&'a str, u64)> {
    let sentences = claim.sentences.iter().filter_map(|&label| record.get(label));
    let said = sentences.flat_map(|old| &old.numbers).filter_map(Number::whole);
    let said: FxHashSet<u128> = said.map(i128::unsigned_abs).collect();
    (claim.stated.iter())
        .filter(|&(key, _)| !claim.sentences.is_empty() && !claim.read_from.contains_key(key))
        .flat_map(|(key, figure)| {
            figure.whole_numbers().into_iter().map(move |n| (key.as_str(), n))
        })
        .filter(|&(_, number)| !said.contains(&number.into()))
        .collect()
}

pub(super) fn list(numbers: &[Number]) -> String {
    if numbers.is_empty() { "no number".to_owned() } else { numbers.iter().join(", ") }
}
