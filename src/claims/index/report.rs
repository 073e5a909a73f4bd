//! A run's results, set beside the claims.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::{EssayCounts, Evidence, Listing, Verdict};
use crate::{
    files::{Input, Kind},
    prose::Coverage,
};

/// The index of one run of a suite.
#[derive(Debug, Clone, Serialize)]
pub struct Report {
    pub essays: Vec<EssayCounts>,
    /// What failed apart from the claims' own tests: the build, or a check of the whole suite.
    pub problems: Vec<String>,
    /// Every claim, by essay and then in the order of its file.
    pub claims: Vec<Checked>,
    /// The tests that are no claim and failed. `problems` has their complaints too.
    #[serde(skip)]
    pub(crate) failed_checks: Vec<Evidence>,
    #[serde(skip)]
    pub(super) coverages: Vec<Coverage>,
    /// If only part of the suite ran, how many claims were left out.
    #[serde(skip)]
    pub(super) left_out: Option<usize>,
}

/// One claim, and what its test did.
#[derive(Debug, Clone)]
pub struct Checked {
    pub listing: Listing,
    /// That of all its cases together.
    pub evidence: Evidence,
    /// For each bound under `reach` with a `fails_at`, the first check that fails there.
    pub counterexamples: BTreeMap<String, String>,
    /// For fitted input that another claim pins down, the family in which it is the only fit.
    pub pinned_among: Option<String>,
}

impl Report {
    /// Whether every test of the suite passed.
    pub fn passed(&self) -> bool {
        self.problems.is_empty() && self.failures().next().is_none()
    }

    /// The claims whose tests failed or did not run.
    pub fn failures(&self) -> impl Iterator<Item = &Checked> {
        self.claims.iter().filter(|checked| !checked.passed())
    }

    /// The errata that are open: those whose sentences are not yet corrected.
    pub fn errata(&self) -> impl Iterator<Item = &Checked> {
        self.claims.iter().filter(|it| it.listing.is_an_open_erratum())
    }

    /// One essay's claims in the order of its prose, and then those that go beyond it.
    pub(super) fn claims_of(&self, essay: &str) -> impl Iterator<Item = &Checked> {
        let claims = self.claims.iter().filter(|it| it.listing.essay == essay);
        claims.sorted_by_key(|it| it.listing.lines.first().unwrap_or(&usize::MAX))
    }
}

impl Checked {
    pub(super) fn new(listing: &Listing, mut evidence: Evidence) -> Self {
        let claim = &listing.claim;
        if evidence.verdict(claim.kind).is_sound() {
            if claim.kind == Kind::Search
                && evidence.statements == 0
                && (!claim.reach.is_empty() || claim.among.is_some())
            {
                let fault =
                    "it only counts, so it has no `reach` and pins nothing down; add a check";
                evidence.faults.push(fault.to_owned());
            }
            evidence.faults.extend(evidence.unused(claim));
        }
        Self {
            listing: listing.clone(),
            evidence,
            counterexamples: BTreeMap::new(),
            pinned_among: None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.evidence.verdict(self.listing.test.kind)
    }

    pub fn passed(&self) -> bool {
        self.verdict() == Verdict::Holds
    }

    pub(super) fn result(&self) -> &'static str {
        if self.passed() { "pass" } else { "fail" }
    }

    /// Whether it is a theorem whose test passed and checked a finite certificate.
    pub fn is_certified(&self) -> bool {
        self.passed() && !self.evidence.certificates.is_empty()
    }

    /// Whether it is a search that makes no statement.
    pub fn is_a_count(&self) -> bool {
        self.listing.test.kind == Kind::Search
            && self.verdict().is_sound()
            && self.evidence.statements == 0
    }

    /// Each bound with its value, and what is known of the statement beyond it.
    pub fn bounds(&self) -> Vec<String> {
        let bound = |(key, value)| {
            let size = self.evidence.described.get(key).map(|size| format!(" ({size})"));
            let reach = self.listing.claim.reach.get(key).filter(|_| self.verdict().is_sound());
            let reach = reach.map(|reach| format!("; {reach}"));
            format!("{key} = {value}{}{}", size.unwrap_or_default(), reach.unwrap_or_default())
        };
        self.listing.claim.given.iter().map(bound).collect()
    }

    /// The claim's kind, with how far a theorem was checked and where fitted input came from.
    pub fn standing(&self) -> String {
        let kind = match self.listing.test.kind {
            Kind::Theorem if self.is_certified() => "certified theorem",
            Kind::Theorem => "sampled theorem",
            Kind::Search if self.is_a_count() => "bounded count",
            Kind::Search => "bounded search",
            Kind::Erratum if self.listing.retired => "corrected erratum",
            Kind::Erratum => "erratum",
            Kind::Witness => "witness",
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

impl Serialize for Checked {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Self { listing, evidence, counterexamples, pinned_among } = self;
        let Evidence { computed, cases, hard_cases, certificates, played, .. } = evidence;
        let found = serde_json::json!({
            "result": self.result(), "verdict": self.verdict(), "count": self.is_a_count(),
            "counterexamples": counterexamples, "pinned_among": pinned_among,
            "certified": self.is_certified(), "computed": IndexMap::<_, _>::from_iter(computed.clone()),
            "cases": cases, "certificates": certificates, "problems": evidence.problems(),
            "hard_cases": hard_cases, "played": played,
        });
        let parts = [serde_json::json!(listing), found];
        to.collect_map(parts.iter().filter_map(|part| part.as_object()).flatten())
    }
}
