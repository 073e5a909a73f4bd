//! A run's results, set beside the claims.

use std::{fmt, iter::once, slice};

use itertools::Itertools;
use serde::Serialize;

use super::{
    Catalogue, Evidence, Listing,
    run::{Run, Tried},
};
use crate::claims::{FileError, Input, Kind, TestName, census::Ledger};

/// The index of one run of a suite.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The counts for each essay.
    pub essays: Vec<Summary>,
    /// What failed apart from the claims' own tests: the build, or a check of the whole suite.
    pub problems: Vec<String>,
    /// Every claim, by essay and then in the order of its file.
    pub claims: Vec<Checked>,
    #[serde(skip)]
    pub(super) ledgers: Vec<Ledger>,
}

/// One claim, and what its test did.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Checked {
    /// The claim.
    #[serde(flatten)]
    pub listing: Listing,
    /// Whether its test passed.
    pub result: Verdict,
    /// Whether it is a theorem whose test passed and checked a finite certificate.
    pub certified: bool,
    /// What its test computed, all its cases together.
    #[serde(flatten, serialize_with = "findings")]
    pub evidence: Evidence,
}

/// Whether a claim's test passed. One that did not run has failed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// It ran, checked something and found nothing wrong.
    Pass,
    /// Anything else.
    Fail,
}

/// The counts for one essay.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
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
    /// How many of all those failed.
    pub failed: usize,
    /// Sentences with a number.
    pub sentences: usize,
    /// How many of those are claimed.
    pub claimed: usize,
    /// How many are exempt.
    pub exempt: usize,
}

impl Catalogue {
    /// Runs the suite with cargo. Every result comes from that run, and no snapshot is written.
    pub fn run(&self) -> Result<Report, FileError> {
        let Run { tests, breakdown } = Run::of(&self.suite)?;
        let mut by_claim = tests.into_iter().into_group_map_by(|(path, _)| TestName::of_test(path));
        let check = |listing: &Listing| {
            Checked::new(listing, by_claim.remove(&Some(listing.test.clone())).unwrap_or_default())
        };
        let claims = self.listings.iter().map(check).collect_vec();
        let others = by_claim.into_values().flatten();
        let others = others.filter_map(|(path, tried)| Some(format!("{path}\n{}", tried.failure?)));
        Ok(Report {
            essays: self.ledgers.iter().map(|ledger| Summary::new(ledger, &claims)).collect(),
            problems: breakdown.into_iter().chain(others.sorted()).collect(),
            claims,
            ledgers: self.ledgers.clone(),
        })
    }
}

impl Report {
    /// Whether every test of the suite passed.
    pub fn passed(&self) -> bool {
        self.problems.is_empty() && self.failures().next().is_none()
    }

    /// The claims whose tests failed or did not run.
    pub fn failures(&self) -> impl Iterator<Item = &Checked> {
        self.claims.iter().filter(|checked| checked.result == Verdict::Fail)
    }

    /// The errata, which are open until their sentences are corrected.
    pub fn errata(&self) -> impl Iterator<Item = &Checked> {
        self.claims.iter().filter(|checked| checked.listing.test.kind == Kind::Erratum)
    }

    /// The counts as a table: a header, then a row for each essay and one of totals.
    pub fn counts(&self) -> (Vec<&'static str>, Vec<Vec<String>>) {
        type Column = (&'static str, fn(&Summary) -> usize);
        const COLUMNS: [Column; 9] = [
            ("sampled theorems", |essay| essay.sampled),
            ("certified theorems", |essay| essay.certified),
            ("searches", |essay| essay.searches),
            ("witnesses", |essay| essay.witnesses),
            ("errata", |essay| essay.errata),
            ("failed", |essay| essay.failed),
            ("numerical sentences", |essay| essay.sentences),
            ("claimed", |essay| essay.claimed),
            ("exempt", |essay| essay.exempt),
        ];
        let row = |name: &str, essays: &[Summary]| {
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
        for (path, Tried { failure, evidence: found }) in cases {
            let mut found = found.unwrap_or_default();
            let hollow = (found.checks == 0).then(|| "the test checks nothing".to_owned());
            if found.problems.is_empty() {
                found.problems.extend(failure.or(hollow));
            }
            evidence.add(path.splitn(4, "::").nth(3), found);
        }
        if evidence.problems.is_empty() {
            evidence.problems = evidence.unused(&listing.claim);
        }
        let passed = evidence.problems.is_empty();
        Self {
            listing: listing.clone(),
            result: if passed { Verdict::Pass } else { Verdict::Fail },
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

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Pass { "pass" } else { "fail" })
    }
}

/// The part of the evidence that belongs in the JSON report.
fn findings<S: serde::Serializer>(evidence: &Evidence, serializer: S) -> Result<S::Ok, S::Error> {
    let Evidence { computed, cases, certificates, problems, .. } = evidence;
    let computed: indexmap::IndexMap<_, _> = computed.iter().cloned().collect();
    serde_json::json!({
        "computed": computed, "cases": cases, "certificates": certificates, "problems": problems,
    })
    .serialize(serializer)
}

impl Summary {
    fn new(ledger: &Ledger, claims: &[Checked]) -> Self {
        let file = ledger.file();
        let claims = claims.iter().filter(|checked| checked.listing.essay == file.essay);
        let kinds = claims.clone().counts_by(|checked| checked.listing.test.kind);
        let count = |kind| kinds.get(&kind).copied().unwrap_or(0);
        let certified = claims.clone().filter(|checked| checked.certified).count();
        let sentences = ledger.record().sentences().filter(|it| !it.numbers.is_empty());
        let (claimed, others): (Vec<_>, Vec<_>) =
            sentences.partition(|sentence| ledger.claims(sentence.label).next().is_some());
        Self {
            essay: file.essay.clone(),
            title: file.title.clone(),
            sampled: count(Kind::Theorem).saturating_sub(certified),
            certified,
            searches: count(Kind::Search),
            witnesses: count(Kind::Witness),
            errata: count(Kind::Erratum),
            failed: claims.filter(|checked| checked.result == Verdict::Fail).count(),
            sentences: claimed.len() + others.len(),
            claimed: claimed.len(),
            exempt: others.iter().filter(|it| ledger.exemption(it.label).is_some()).count(),
        }
    }
}
