//! A run's results, set beside the claims.

use std::{collections::BTreeMap, fmt, iter::once, slice};

use itertools::Itertools;
use serde::Serialize;

use super::{Evidence, Listing, Verdict};
use crate::{
    files::{FileError, Input, Kind, Suite},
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
    /// The tests that are no claim and failed, by their paths. `problems` has their complaints too.
    #[serde(skip)]
    pub failed_checks: Vec<(String, Evidence)>,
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
    /// What the run has shown of it.
    pub verdict: Verdict,
    /// Whether it is a search that makes no statement, and only counts.
    pub count: bool,
    /// For each bound under `reach` with a `fails_at`, the first check that fails there.
    pub counterexamples: BTreeMap<String, String>,
    /// For fitted input that another claim pins down, the family in which it is the only fit.
    pub pinned_among: Option<String>,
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
    /// How many of those only count.
    pub counts: usize,
    /// How many are known to be false at a larger bound.
    pub breaking: usize,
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

impl Report {
    /// Whether every test of the suite passed.
    pub fn passed(&self) -> bool {
        self.problems.is_empty() && self.failures().next().is_none()
    }

    /// The claims whose tests failed or did not run.
    pub fn failures(&self) -> impl Iterator<Item = &Checked> {
        self.claims.iter().filter(|checked| checked.result == TestResult::Fail)
    }

    /// After a whole run that passed, fails it for each page that quotes another index.
    pub(crate) fn check_pages(&mut self, suite: &Suite) -> Result<(), FileError> {
        if self.left_out.is_none() && self.passed() {
            for (page, _) in self.stale_pages(suite)? {
                let page = suite.relative(&page);
                self.problems
                    .push(format!("{page} is out of date; run `cargo claims report --refresh`"));
            }
        }
        Ok(())
    }

    /// The errata that are open: those whose sentences are not yet corrected.
    pub fn errata(&self) -> impl Iterator<Item = &Checked> {
        self.claims.iter().filter(|it| it.listing.test.kind == Kind::Erratum && !it.listing.retired)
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
    pub(super) fn new(listing: &Listing, evidence: Evidence) -> Self {
        let verdict = evidence.verdict(listing.test.kind);
        let is_sound = verdict <= Verdict::FiguresMoved;
        let unused = evidence.unused(&listing.claim);
        let mut checked = Self {
            listing: listing.clone(),
            result: if verdict == Verdict::Holds { TestResult::Pass } else { TestResult::Fail },
            verdict,
            count: is_sound && listing.test.kind == Kind::Search && evidence.statements == 0,
            counterexamples: BTreeMap::new(),
            pinned_among: None,
            certified: verdict == Verdict::Holds && !evidence.certificates.is_empty(),
            evidence,
        };
        unused.into_iter().filter(|_| is_sound).for_each(|fault| checked.fault(fault));
        if checked.count && !(listing.claim.reach.is_empty() && listing.claim.among.is_none()) {
            checked.fault(
                "it only counts, so it has no `reach` and pins nothing down; add a check".into(),
            );
        }
        checked
    }

    /// Fails the claim for a fault that its own test could not see.
    pub(super) fn fault(&mut self, fault: String) {
        self.evidence.faults.push(fault);
        self.verdict = self.evidence.verdict(self.listing.test.kind);
        (self.result, self.certified) = (TestResult::Fail, false);
    }

    /// Each bound with its value, and what is known of the statement beyond it.
    pub fn bounds(&self) -> Vec<String> {
        let bound = |(key, value)| {
            let size = self.evidence.described.get(key).map(|size| format!(" ({size})"));
            let reach =
                self.listing.claim.reach.get(key).filter(|_| self.verdict <= Verdict::FiguresMoved);
            let reach = reach.map(|reach| format!("; {reach}"));
            format!("{key} = {value}{}{}", size.unwrap_or_default(), reach.unwrap_or_default())
        };
        self.listing.claim.given.iter().map(bound).collect()
    }

    /// The claim's kind, with how far a theorem was checked and where fitted input came from.
    pub fn standing(&self) -> String {
        let kind = match self.listing.test.kind {
            Kind::Theorem if self.certified => "certified theorem",
            Kind::Theorem => "sampled theorem",
            Kind::Search if self.count => "bounded count",
            Kind::Search => "bounded search",
            Kind::Erratum if self.listing.retired => "corrected erratum",
            other => other.word(),
        };
        match (self.listing.claim.input, &self.pinned_among) {
            (Input::Stated, _) => kind.to_owned(),
            (_, Some(family)) => format!("{kind} on input pinned down among {family}"),
            (fitted, None) => format!("{kind} on {fitted} input"),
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
    let Evidence { computed, cases, hard_cases, certificates, played, .. } = evidence;
    let problems = evidence.problems();
    let computed: indexmap::IndexMap<_, _> = computed.iter().cloned().collect();
    serde_json::json!({
        "computed": computed, "cases": cases, "certificates": certificates, "problems": problems,
        "hard_cases": hard_cases, "played": played,
    })
    .serialize(serializer)
}

impl EssayCounts {
    pub(super) fn new(coverage: &Coverage, claims: &[Checked]) -> Self {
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
            counts: claims.clone().filter(|checked| checked.count).count(),
            breaking: claims.clone().filter(|checked| !checked.counterexamples.is_empty()).count(),
            witnesses: count(Kind::Witness),
            errata: count(Kind::Erratum),
            corrected: claims.clone().filter(|checked| checked.listing.retired).count(),
            ties: coverage.tie_counts(claimed.iter().map(|sentence| sentence.label)),
            failed: claims.filter(|checked| checked.result == TestResult::Fail).count(),
            sentences: claimed.len() + others.len(),
            claimed: claimed.len(),
            exempt: others.iter().filter(|it| coverage.exemption(it.label).is_some()).count(),
        }
    }
}
