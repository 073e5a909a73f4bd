//! A run's results, set beside the claims.

use std::{fmt, iter::once, slice};

use itertools::Itertools;
use serde::Serialize;

use super::{
    Catalogue, Evidence, Listing,
    runner::{Run, Runner, Tried},
};
use crate::{
    files::{FileError, Input, Kind, TestName},
    prose::{Coverage, TieCounts},
};

/// The index of one run of a suite.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The counts for each essay.
    pub essays: Vec<EssayCounts>,
    /// What failed apart from the claims' own tests: the build, or a check of the whole suite.
    pub problems: Vec<String>,
    /// Every claim, by essay and then in the order of its file.
    pub claims: Vec<Checked>,
    #[serde(skip)]
    pub(super) coverages: Vec<Coverage>,
    /// If only part of the suite ran, how many claims were left out.
    #[serde(skip)]
    pub(super) left_out: Option<usize>,
}

/// One claim, and what its test did.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Checked {
    /// The claim.
    #[serde(flatten)]
    pub listing: Listing,
    /// Whether its test passed.
    pub result: TestResult,
    /// Whether it is a theorem whose test passed and checked a finite certificate.
    pub certified: bool,
    /// What its test computed, all its cases together.
    #[serde(flatten, serialize_with = "findings")]
    pub evidence: Evidence,
}

/// Whether a claim's test passed. One that did not run has failed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TestResult {
    /// It ran, checked something and found nothing wrong.
    Pass,
    /// Anything else.
    Fail,
}

/// The counts for one essay.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct EssayCounts {
    /// The essay's name.
    pub essay: String,
    /// Its title.
    pub title: String,
    /// Theorems with no certificate.
    pub sampled: usize,
    /// Theorems with one.
    pub certified: usize,
    /// Bounded searches.
    pub searches: usize,
    /// Witnesses.
    pub witnesses: usize,
    /// Errata.
    pub errata: usize,
    /// How many of those the essay has since corrected.
    pub corrected: usize,
    /// How many of all those failed.
    pub failed: usize,
    /// Sentences with a number.
    pub sentences: usize,
    /// How many of those are claimed.
    pub claimed: usize,
    /// How many are exempt.
    pub exempt: usize,
    /// The numbers of the claimed sentences.
    #[serde(flatten)]
    pub ties: TieCounts,
}

impl Catalogue {
    /// Runs the suite with cargo. Every result comes from that run, and no snapshot is written.
    pub fn run(&self) -> Result<Report, FileError> {
        Ok(self.report(Runner::cargo(&self.suite)?.run(&[], &[])?, None))
    }

    /// Sets a run beside the claims. One of part of the suite says which claims it `left_out`.
    pub(crate) fn report(&self, run: Run, left_out: Option<&[TestName]>) -> Report {
        let mut tests =
            run.tests.into_iter().into_group_map_by(|(path, _)| TestName::of_test(path));
        let mut claims = Vec::new();
        for listing in &self.listings {
            let cases = tests.remove(&Some(listing.test.clone())).unwrap_or_default();
            if left_out
                .is_none_or(|left_out| !cases.is_empty() && !left_out.contains(&listing.test))
            {
                claims.push(Checked::new(listing, cases));
            }
        }
        let others = tests.into_values().flatten().filter_map(|(path, tried)| {
            let problems = tried.judged(None).problems;
            (!problems.is_empty()).then(|| format!("{path}\n{}", problems.join("\n")))
        });
        let essays = self.coverages.iter().map(|coverage| EssayCounts::new(coverage, &claims));
        let ran = |essay: &EssayCounts| claims.iter().any(|it| it.listing.essay == essay.essay);
        Report {
            essays: essays.filter(|essay| left_out.is_none() || ran(essay)).collect(),
            problems: run.breakdown.into_iter().chain(others.sorted()).collect(),
            left_out: left_out.map(|_| self.listings.len() - claims.len()),
            coverages: self.coverages.clone(),
            claims,
        }
    }
}

impl Tried {
    /// The evidence, with every reason for failure among its problems.
    fn judged(self, claim: Option<&TestName>) -> Evidence {
        let mut evidence = self.evidence.unwrap_or_default();
        evidence.problems.extend(evidence.stale_snapshots.iter().cloned());
        if evidence.problems.is_empty() {
            let failure = self.failure.map(|failure| failure.to_string());
            evidence.problems.extend(failure.or_else(|| evidence.emptiness(claim?)));
        }
        evidence
    }
}

impl Report {
    /// Whether every test of the suite passed.
    pub fn passed(&self) -> bool {
        self.problems.is_empty() && self.failures().next().is_none()
    }

    /// The claims whose tests failed or did not run.
    pub fn failures(&self) -> impl Iterator<Item = &Checked> {
        self.claims.iter().filter(|checked| checked.result == TestResult::Fail)
    }

    /// The errata that are open: those whose sentences are not yet corrected.
    pub fn errata(&self) -> impl Iterator<Item = &Checked> {
        self.claims.iter().filter(|checked| checked.listing.claim.is_an_open_erratum())
    }

    /// The counts as a table: a header, then a row for each essay and one of totals.
    pub fn counts(&self) -> (Vec<&'static str>, Vec<Vec<String>>) {
        type Column = (&'static str, fn(&EssayCounts) -> usize);
        const COLUMNS: [Column; 11] = [
            ("sampled theorems", |essay| essay.sampled),
            ("certified theorems", |essay| essay.certified),
            ("searches", |essay| essay.searches),
            ("witnesses", |essay| essay.witnesses),
            ("errata", |essay| essay.errata),
            ("failed", |essay| essay.failed),
            ("numerical sentences", |essay| essay.sentences),
            ("claimed", |essay| essay.claimed),
            ("exempt", |essay| essay.exempt),
            ("numbers", |essay| essay.ties.numbers),
            ("tied", |essay| essay.ties.tied),
        ];
        let row = |name: &str, essays: &[EssayCounts]| {
            let sums =
                COLUMNS.map(|(_, count)| essays.iter().map(count).sum::<usize>().to_string());
            once(name.to_owned()).chain(sums).collect()
        };
        let header = once("essay").chain(COLUMNS.map(|(title, _)| title));
        let rows = self.essays.iter().map(|it| row(&it.essay, slice::from_ref(it)));
        (header.collect(), rows.chain([row("total", &self.essays)]).collect())
    }
}

impl Checked {
    fn new(listing: &Listing, cases: Vec<(String, Tried)>) -> Self {
        let mut evidence = Evidence::default();
        if cases.is_empty() {
            evidence.problems.push("no test of this name ran".to_owned());
        }
        for (path, tried) in cases {
            evidence.add(path.splitn(4, "::").nth(3), tried.judged(Some(&listing.test)));
        }
        if evidence.problems.is_empty() {
            evidence.problems = evidence.unused(&listing.claim);
        }
        let passed = evidence.problems.is_empty();
        Self {
            listing: listing.clone(),
            result: if passed { TestResult::Pass } else { TestResult::Fail },
            certified: passed && !evidence.certificates.is_empty(),
            evidence,
        }
    }

    /// The claim's kind, with how far a theorem was checked and where fitted input came from.
    pub fn standing(&self) -> String {
        let kind = match self.listing.test.kind {
            Kind::Theorem if self.certified => "certified theorem",
            Kind::Theorem => "sampled theorem",
            Kind::Search => "bounded search",
            Kind::Erratum if self.listing.claim.corrected => "corrected erratum",
            other => other.word(),
        };
        match self.listing.claim.input {
            Input::Stated => kind.to_owned(),
            fitted => format!("{kind} on {fitted} input"),
        }
    }

    /// Each figure: its key, what the essay states, and what the run computed.
    pub fn figures(&self) -> Vec<(&str, Option<String>, Option<String>)> {
        let (stated, computed) = (&self.listing.claim.stated, &self.evidence.computed);
        let keys = computed.iter().map(|(key, _)| key).chain(stated.keys()).unique();
        keys.map(|key| {
            let mut values = computed.iter().filter(|(own, _)| own == key).map(|(_, value)| value);
            let values = Some(values.join(" and ")).filter(|values| !values.is_empty());
            (key.as_str(), stated.get(key).map(ToString::to_string), values)
        })
        .collect()
    }
}

impl fmt::Display for TestResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Pass { "pass" } else { "fail" })
    }
}

/// The part of the evidence that belongs in the JSON report.
fn findings<S: serde::Serializer>(evidence: &Evidence, serializer: S) -> Result<S::Ok, S::Error> {
    let Evidence { computed, cases, hard_cases, certificates, problems, played, .. } = evidence;
    let computed: indexmap::IndexMap<_, _> = computed.iter().cloned().collect();
    serde_json::json!({
        "computed": computed, "cases": cases, "certificates": certificates, "problems": problems,
        "hard_cases": hard_cases, "played": played,
    })
    .serialize(serializer)
}

impl EssayCounts {
    fn new(coverage: &Coverage, claims: &[Checked]) -> Self {
        let file = coverage.file();
        let claims = claims.iter().filter(|checked| checked.listing.essay == file.essay);
        let kinds = claims.clone().counts_by(|checked| checked.listing.test.kind);
        let count = |kind| kinds.get(&kind).copied().unwrap_or(0);
        let certified = claims.clone().filter(|checked| checked.certified).count();
        let sentences = coverage.record().sentences().filter(|it| !it.numbers.is_empty());
        let (claimed, others): (Vec<_>, Vec<_>) =
            sentences.partition(|sentence| coverage.claims(sentence.label).next().is_some());
        Self {
            essay: file.essay.clone(),
            title: file.title.clone(),
            sampled: count(Kind::Theorem).saturating_sub(certified),
            certified,
            searches: count(Kind::Search),
            witnesses: count(Kind::Witness),
            errata: count(Kind::Erratum),
            corrected: claims.clone().filter(|checked| checked.listing.claim.corrected).count(),
            ties: coverage.tie_counts(claimed.iter().map(|sentence| sentence.label)),
            failed: claims.filter(|checked| checked.result == TestResult::Fail).count(),
            sentences: claimed.len() + others.len(),
            claimed: claimed.len(),
            exempt: others.iter().filter(|it| coverage.exemption(it.label).is_some()).count(),
        }
    }
}
