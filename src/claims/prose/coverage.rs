//! A claim file beside its record: who answers for each sentence. No essay is needed.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{Backing, Number, Record, Recorded};
use crate::files::{Claim, ClaimFile, Exemption, Figure, FileError, Label, Suite, at_line};

/// Something to put right, or to know, at a place in an essay.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, derive_more::Display)]
#[display("{} {problem}", at_line(essay, *line))]
pub struct Finding {
    /// The essay, or the page of the manual.
    pub essay: String,
    /// The line, unless it concerns the whole essay.
    pub line: Option<usize>,
    /// What was found, which tests it touches and what to do.
    pub problem: String,
}

impl Finding {
    pub(crate) fn new(essay: &str, line: impl Into<Option<usize>>, problem: String) -> Self {
        Self { essay: essay.to_owned(), line: line.into(), problem }
    }
}

/// An essay's claims and its recorded sentences.
#[derive(Clone, Debug)]
pub struct Coverage {
    file: ClaimFile,
    record: Record,
    /// Places in the file's two lists.
    claims: FxHashMap<Label, Vec<usize>>,
    exemptions: FxHashMap<Label, usize>,
}

impl Coverage {
    pub fn of(suite: &Suite, essay: &str) -> Result<Self, FileError> {
        Ok(Self::new(suite.claim_file(essay)?, Record::of(suite, essay)?))
    }

    pub fn all(suite: &Suite) -> Result<Vec<Self>, FileError> {
        suite.essays()?.iter().map(|essay| Self::of(suite, essay)).collect()
    }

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

    pub fn file(&self) -> &ClaimFile {
        &self.file
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The claims that answer for a sentence.
    pub fn claims(&self, label: Label) -> impl Iterator<Item = &Claim> + Clone {
        self.claims.get(&label).into_iter().flatten().map(|&at| &self.file.claims[at])
    }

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

    /// All that is wrong between the claim file and the record, whatever has been reviewed.
    pub fn faults(&self) -> Vec<Finding> {
        [self.unanswered(), self.faults_of_claims()].concat()
    }

    pub(super) fn faults_of_claims(&self) -> Vec<Finding> {
        let rules = [
            Self::mislabelled,
            Self::untied,
            Self::broken_ties,
            Self::misquoted,
            Self::retired_too_soon,
        ];
        rules.iter().flat_map(|rule| rule(self)).collect()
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

    /// The numbers under `stated` that their claim's sentences do not have, where the claim does not
    /// say under `read_from` how they are read. Otherwise editing a figure in the claim file could
    /// hide a sentence that has become false.
    pub fn misquoted(&self) -> Vec<Finding> {
        self.file.claims.iter().flat_map(|claim| self.misquoted_by(claim)).collect()
    }

    pub(super) fn misquoted_by(&self, claim: &Claim) -> Vec<Finding> {
        // A result beyond the essay has no sentences to quote, and a corrected essay drops the figure.
        if claim.sentences.is_empty() || claim.corrected {
            return Vec::new();
        }
        let said = claim.sentences.iter().filter_map(|&label| self.record.get(label));
        let said = said.flat_map(|old| old.numbers.clone()).unique().collect_vec();
        let finding = |(key, number): (&str, Number)| {
            let is_said = said.iter().any(|said| said.same_value(&number));
            let problem = format!(
                "{} {number}, which {} states as `{key}`; its sentences have {}. Correct the figure, \
                 tie the number that gives it, or explain it under `read_from`",
                if is_said { "has nothing tied to the" } else { "does not say" },
                self.file.test_name(claim),
                list(&said),
            );
            self.finding(self.lines_of(claim, key).first().copied(), problem)
        };
        let loose = self.unanchored(claim).into_iter();
        loose.filter(|(key, _)| !claim.read_from.contains_key(*key)).map(finding).collect()
    }

    /// The lines of the essay that give the figure `key` of a claim: those with a number tied to it,
    /// or failing that with its value, or failing that all the claim's lines.
    pub fn lines_of(&self, claim: &Claim, key: &str) -> Vec<usize> {
        let (mut tied, mut equal, mut all) = (Vec::new(), Vec::new(), Vec::new());
        for &label in &claim.sentences {
            let sentence = self.record.get(label);
            all.push(sentence.map_or(label.line, |sentence| sentence.line));
            for (place, number) in self.ties(label).iter().enumerate() {
                let line = sentence.map(|sentence| sentence.line_of(place));
                let is_its_own = number.subjects().iter().any(|it| it.claim.name == claim.name);
                let has_its_value = |figure: &Figure| figure.mentions(&number.number.to_string());
                match &number.backing {
                    Backing::Tied { anchor, .. } if is_its_own && anchor.subject == key => {
                        tied.extend(line)
                    }
                    _ if claim.stated.get(key).is_some_and(has_its_value) => equal.extend(line),
                    _ => {}
                }
            }
        }
        let lines = [tied, equal, all].into_iter().find(|lines| !lines.is_empty());
        lines.into_iter().flatten().sorted().dedup().collect()
    }

    pub(super) fn unanswered_problem(&self, label: Label, numbers: &[Number]) -> String {
        let (numbers, file) = (list(numbers), self.file_name());
        format!("sentence {label} ({numbers}) is neither claimed nor exempt; list it in {file}")
    }

    pub(super) fn is_claimed(&self, label: Label) -> bool {
        self.claims.contains_key(&label)
    }

    /// Whether the claim file claims or exempts the sentence.
    pub(crate) fn is_listed(&self, label: Label) -> bool {
        self.is_claimed(label) || self.exemptions.contains_key(&label)
    }

    pub(crate) fn names<'a>(&self, claims: impl Iterator<Item = &'a Claim>) -> String {
        claims.map(|claim| self.file.test_name(claim)).join(", ")
    }

    pub(crate) fn file_name(&self) -> String {
        format!("claims/{}.yaml", self.file.essay)
    }

    pub(crate) fn finding(&self, line: impl Into<Option<usize>>, problem: String) -> Finding {
        Finding::new(&self.file.essay, line, problem)
    }
}

pub(super) fn list(numbers: &[Number]) -> String {
    if numbers.is_empty() { "no number".to_owned() } else { numbers.iter().join(", ") }
}
