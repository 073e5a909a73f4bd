//! A search's statement at other values of its bounds.

use std::{
    collections::BTreeMap,
    fs,
    path::Path,
    time::{Duration, Instant},
};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Catalogue, Checked, Evidence, Listing, Verdict, judge::together, runner::Runner};
use crate::files::{Entry, FileError, Kind, Reach, TestName, reach::as_a_number};

/// Tells the harness to run searches with one bound changed, and to judge only their statements.
#[derive(Serialize, Deserialize)]
pub(crate) struct Probe {
    /// For each search, the bound and its new value.
    pub bounds: BTreeMap<TestName, (String, Entry)>,
    pub limits: Option<Limits>,
}

/// What the steps along one bound may spend.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// The time for them all.
    pub time: Duration,
    /// The memory for any one, in MiB.
    pub memory_mib: usize,
}

impl Probe {
    const FILE: &str = "probe";

    pub fn write(&self, directory: &Path) -> Result<(), FileError> {
        let path = directory.join(Self::FILE);
        fs::write(&path, serde_json::json!(self).to_string())
            .map_err(|error| FileError::new(&path, error))
    }

    pub fn read(directory: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(directory.join(Self::FILE)).ok()?).ok()
    }
}

/// A built suite, ready to run its searches at any bounds.
pub struct Prober {
    pub(crate) runner: Runner,
    pub(super) tests: Vec<String>,
}

/// How far one search holds along one bound.
#[derive(Debug, Clone, Serialize)]
pub struct Reached {
    pub test: TestName,
    /// The key under `given`.
    pub bound: String,
    /// Its value in the claim file.
    #[serde(serialize_with = "as_a_number")]
    pub from: Option<Entry>,
    /// The last value at which the statement held.
    #[serde(serialize_with = "as_a_number")]
    pub holds_to: Option<Entry>,
    /// The value at which it was false.
    #[serde(serialize_with = "as_a_number")]
    pub fails_at: Option<Entry>,
    /// The first check that failed there.
    pub counterexample: Option<String>,
    /// Whether a figure differed at any value from that at the first.
    pub figures_move: bool,
    /// Whether anything else that the search writes did.
    pub snapshot_moves: bool,
    /// Whether the search only counts, and so cannot be false.
    pub count: bool,
    /// The verdict at the last value tried. It is `holds` if the values ran out.
    pub ended: Verdict,
    /// The value that got no verdict, and why.
    pub undecided: Option<String>,
}

impl Catalogue {
    /// Builds the suite if it has changed.
    pub fn prober(&self) -> Result<Prober, FileError> {
        let unbuilt = |cause| FileError::new(self.suite.root(), cause);
        Prober::of(Runner::build(&self.suite)?.map_err(unbuilt)?)
    }

    /// The searches, in the order of their files.
    pub fn searches(&self) -> impl Iterator<Item = &Listing> {
        self.listings.iter().filter(|listing| listing.test.kind == Kind::Search)
    }
}

impl Prober {
    pub(crate) fn of(runner: Runner) -> Result<Self, FileError> {
        Ok(Self { tests: runner.list(&[])?, runner })
    }

    /// Runs a search at its own value of `bound` and then at these, until it gets no further.
    pub fn follow(
        &self,
        search: &Listing,
        bound: &str,
        values: impl IntoIterator<Item = Entry>,
        limits: Limits,
    ) -> Result<Reached, FileError> {
        let (start, from) = (Instant::now(), search.claim.given.get(bound).cloned());
        let mut reached = Reached {
            test: search.test.clone(),
            bound: bound.to_owned(),
            from: from.clone(),
            holds_to: None,
            fails_at: None,
            counterexample: None,
            figures_move: false,
            snapshot_moves: false,
            count: false,
            ended: Verdict::Holds,
            undecided: None,
        };
        let mut first = None;
        for value in from.into_iter().chain(values) {
            let bounds = [(search.test.clone(), (bound.to_owned(), value.clone()))].into();
            let time = limits.time.saturating_sub(start.elapsed());
            let probe = Probe { bounds, limits: Some(Limits { time, ..limits }) };
            let found = self.run(&probe)?.remove(&search.test).unwrap_or_default();
            reached.ended = found.verdict(Kind::Search);
            if matches!(reached.ended, Verdict::Holds | Verdict::False) {
                let first = first.get_or_insert_with(|| found.clone());
                reached.figures_move |= found.computed != first.computed;
                reached.snapshot_moves |= found.output != first.output;
                reached.count = first.statements + found.statements == 0;
            }
            let cause = found.problems().into_iter().next();
            match (reached.ended, cause) {
                (_, None) => reached.holds_to = Some(value),
                (Verdict::False, cause) => {
                    (reached.fails_at, reached.counterexample) = (Some(value), cause);
                    break;
                }
                (_, Some(cause)) => {
                    reached.undecided = Some(format!("at {value}: {cause}"));
                    break;
                }
            }
        }
        Ok(reached)
    }

    /// Reruns each statement at the values under its `reach`, and holds the claim to them.
    pub(super) fn check_reaches(&self, claims: &mut [Checked]) -> Result<(), FileError> {
        let mut waiting = claims
            .iter_mut()
            .filter(|checked| checked.verdict().is_sound())
            .map(|checked| (recorded(&checked.listing.claim.reach), checked))
            .collect_vec();
        // A test runs once in a process, so each round takes one value from each claim.
        while waiting.iter().any(|(values, _)| !values.is_empty()) {
            let round = waiting.iter_mut().filter_map(|(values, it)| Some((values.pop()?, it)));
            let round = round.collect_vec();
            let bounds = round.iter().map(|((bound, value, _), checked)| {
                (checked.listing.test.clone(), (bound.clone(), value.clone()))
            });
            let mut found = self.run(&Probe { bounds: bounds.collect(), limits: None })?;
            for ((bound, value, expected), checked) in round {
                let found = found.remove(&checked.listing.test).unwrap_or_default();
                let (verdict, cause) =
                    (found.verdict(Kind::Search), found.problems().into_iter().next());
                if verdict == expected {
                    checked.counterexamples.extend(cause.map(|cause| (bound, cause)));
                } else {
                    let key = if expected == Verdict::Holds { "holds_at" } else { "fails_at" };
                    let cause = cause.unwrap_or_else(|| "the statement holds".to_owned());
                    checked.evidence.faults.push(format!(
                        "`reach` has `{key}: {value}` for {bound}, but there: {cause}"
                    ));
                }
            }
        }
        Ok(())
    }

    fn run(&self, probe: &Probe) -> Result<BTreeMap<TestName, Evidence>, FileError> {
        let wanted = |path: &&String| {
            TestName::of_test(path).is_some_and(|test| probe.bounds.contains_key(&test))
        };
        let tests = self.tests.iter().filter(wanted).cloned().collect_vec();
        let mut cases = self.runner.run_quietly(&tests, Some(probe))?.by_claim();
        let evidence = |test: &TestName| {
            (test.clone(), together(test, cases.remove(&Some(test.clone())).unwrap_or_default()))
        };
        Ok(probe.bounds.keys().map(evidence).collect())
    }
}

/// Each value that a `reach` names, with its bound and the verdict that it promises.
fn recorded(reach: &BTreeMap<String, Reach>) -> Vec<(String, Entry, Verdict)> {
    let values = reach.iter().flat_map(|(bound, Reach { holds_at, fails_at })| {
        [(holds_at, Verdict::Holds), (fails_at, Verdict::False)]
            .map(|(value, verdict)| Some((bound.clone(), value.clone()?, verdict)))
    });
    values.flatten().collect()
}
