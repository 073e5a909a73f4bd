//! From a run to its report: the rules that need the evidence of several tests at once.

use std::collections::HashMap;

use itertools::Itertools;

use super::{
    Catalogue, Checked, EssayCounts, Evidence, Report,
    reach::Prober,
    runner::{Run, Runner, Tried, UNFINISHED},
};
use crate::{
    files::{FileError, TestName},
    prose::{Backing, Basis, Coverage, TiedNumber},
};

impl Catalogue {
    /// Runs the suite. Every result comes from that run, and no snapshot is written.
    pub fn run(&self) -> Result<Report, FileError> {
        self.run_only(|_| true)
    }

    /// Runs the tests whose paths are `wanted`. A claim is reported only if all its cases are.
    pub(crate) fn run_only(&self, wanted: impl Fn(&str) -> bool) -> Result<Report, FileError> {
        match Runner::build(&self.suite)? {
            Ok(runner) => self.run_with(&Prober::of(runner)?, wanted),
            Err(errors) => {
                let unbuilt = Evidence::of_a_fault(UNFINISHED);
                let claims = self.listings.iter().map(|it| Checked::new(it, unbuilt.clone()));
                Ok(self.report(claims.collect(), vec![errors], Vec::new(), true))
            }
        }
    }

    pub(crate) fn run_with(
        &self,
        prober: &Prober,
        wanted: impl Fn(&str) -> bool,
    ) -> Result<Report, FileError> {
        let tests = prober.tests.iter().filter(|path| wanted(path)).cloned().collect_vec();
        self.judge(prober, prober.runner.run_quietly(&tests, None)?)
    }

    /// Sets a run beside the claims.
    pub(crate) fn judge(&self, prober: &Prober, run: Run) -> Result<Report, FileError> {
        let left_out = prober.tests.iter().filter(|path| !run.tests.contains_key(*path));
        let left_out = left_out.map(|path| TestName::of_test(path)).collect_vec();
        let mut problems = Vec::from_iter(run.breakdown.clone());
        let mut tests = run.by_claim();

        let mut claims = Vec::new();
        for listing in &self.listings {
            let test = Some(listing.test.clone());
            let cases = tests.remove(&test).unwrap_or_default();
            if left_out.is_empty() || !cases.is_empty() && !left_out.contains(&test) {
                claims.push(Checked::new(listing, together(&listing.test, cases)));
            }
        }
        prober.check_reaches(&mut claims)?;
        self.check_pins(&mut claims);

        let others = tests.into_values().flatten().map(|(path, tried)| (path, tried.judged(None)));
        let has_failed = |it: &Evidence| it.problems().iter().any(|problem| problem != UNFINISHED);
        let others = others.filter(|(_, it)| has_failed(it)).sorted_by(|a, b| a.0.cmp(&b.0));
        let others = others.collect_vec();
        problems.extend(
            others.iter().map(|(path, it)| format!("{path}\n{}", it.problems().join("\n"))),
        );
        problems.extend(self.coverages.iter().flat_map(|it| unplayed(it, &claims)));
        Ok(self.report(
            claims,
            problems,
            others.into_iter().map(|it| it.1).collect(),
            left_out.is_empty(),
        ))
    }

    /// Input is pinned down only by a claim that names its family and has not failed.
    fn check_pins(&self, claims: &mut [Checked]) {
        let shows_nothing = |it: &&Checked| !it.verdict().is_sound() || it.is_a_count();
        let idle =
            claims.iter().filter(shows_nothing).map(|it| it.listing.test.clone()).collect_vec();
        for checked in claims {
            let Some(pin) = checked.listing.claim.pinned_by.clone() else { continue };
            let listing = self.listings.iter().find(|listing| listing.test == pin);
            match listing.and_then(|listing| listing.claim.among.clone()) {
                None => checked
                    .evidence
                    .faults
                    .push(format!("`pinned_by` names {pin}, which is no claim with `among`")),
                Some(family) => checked.pinned_among = (!idle.contains(&pin)).then_some(family),
            }
        }
    }

    fn report(
        &self,
        claims: Vec<Checked>,
        problems: Vec<String>,
        failed_checks: Vec<Evidence>,
        is_whole: bool,
    ) -> Report {
        let essays = self.coverages.iter().map(|coverage| EssayCounts::new(coverage, &claims));
        let ran = |essay: &EssayCounts| claims.iter().any(|it| it.listing.essay == essay.essay);
        Report {
            essays: essays.filter(|essay| is_whole || ran(essay)).collect(),
            left_out: (!is_whole).then(|| self.listings.len() - claims.len()),
            coverages: self.coverages.clone(),
            problems,
            failed_checks,
            claims,
        }
    }
}

impl Run {
    /// The tests, under the claims that they belong to.
    pub(super) fn by_claim(self) -> HashMap<Option<TestName>, Vec<(String, Tried)>> {
        self.tests.into_iter().into_group_map_by(|(path, _)| TestName::of_test(path))
    }
}

impl Tried {
    /// The evidence, with the test runner's objection if the harness did not know of it.
    fn judged(self, claim: Option<&TestName>) -> Evidence {
        let mut evidence = self.evidence.unwrap_or_default();
        let is_unexplained = evidence.problems().is_empty();
        let failure = self.failure.filter(|failure| is_unexplained || failure == UNFINISHED);
        let emptiness = claim.filter(|_| is_unexplained).and_then(|it| evidence.emptiness(it));
        evidence.faults.extend(failure.or(emptiness));
        evidence
    }
}

/// The evidence of all a claim's cases.
pub(super) fn together(test: &TestName, cases: Vec<(String, Tried)>) -> Evidence {
    if cases.is_empty() {
        return Evidence::of_a_fault("no test of this name ran");
    }
    let mut evidence = Evidence::default();
    for (path, tried) in cases {
        let case =
            path.splitn(4, "::").nth(3).filter(|_| tried.failure.as_deref() != Some(UNFINISHED));
        evidence.add(case, tried.judged(Some(test)));
    }
    evidence
}

/// A tie may name a position, and only a run can show that some test of the sentence plays it.
fn unplayed(coverage: &Coverage, claims: &[Checked]) -> Vec<String> {
    let (file, essay) = (coverage.file(), &coverage.file().essay);
    let sentences = coverage.record().sentences();
    let sentences = sentences
        .map(|it| (format!("{essay}:{} sentence {}", it.line, it.label), coverage.ties(it.label)));
    let names = file.claims.iter();
    let names = names.map(|it| (format!("{} {}", file.place(it), it.name), coverage.name_ties(it)));
    let played_by = |test: TestName| {
        let finished = |it: &&Checked| it.listing.test == test && it.verdict().is_sound();
        Some(&claims.iter().find(finished)?.evidence.played)
    };
    let mut problems = Vec::new();
    for (passage, ties) in sentences.chain(names) {
        for TiedNumber { backing, .. } in ties {
            if let Backing::Tied { anchor, subjects, .. } = backing
                && !subjects.is_empty()
                && subjects.iter().all(|subject| subject.basis == Basis::Played)
                && let Some(played) = subjects
                    .iter()
                    .map(|it| played_by(file.test_name(it.claim)))
                    .collect::<Option<Vec<_>>>()
                && !played.iter().any(|played| played.contains(&anchor.subject))
            {
                let (position, played) =
                    (anchor.subject, played.into_iter().flatten().collect_vec());
                problems.push(format!(
                    "{passage} is tied to `{position}`, but its tests play only {played:?}"
                ));
            }
        }
    }
    problems.into_iter().unique().collect()
}
