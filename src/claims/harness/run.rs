//! One test from start to finish: find its entry, run its body, judge what it did, leave evidence.

use std::{
    any::Any,
    cell::RefCell,
    collections::BTreeMap,
    env,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, Once},
    thread,
};

use itertools::Itertools;

use super::{
    Claim, compare_snapshot,
    ending::print_index_at_exit,
    fault::{Fault, claim_of},
    snapshot, suite,
};
use crate::{
    files::{ClaimFile, FileError, Kind, TestName},
    index::{Evidence, this_run},
};

/// With this variable set, a test shows that it has reached the harness, and then fails at once.
pub(super) const PROBE: &str = "CGT_CLAIMS_PROBE";

/// A check inside a loop can fail thousands of times.
const MOST_PROBLEMS_LISTED: usize = 60;

thread_local! {
    /// What this thread's test has left, once its call of the harness is over.
    static LEFT: RefCell<Option<Evidence>> = const { RefCell::new(None) };
}

#[track_caller]
pub(super) fn run(kind: Kind, body: impl FnOnce(&Claim)) {
    let mut body = Some(body);
    conclude(gather(kind, &mut |claim| body.take().expect("one call")(claim)));
}

/// A check of the suite as a whole. It fails with every problem, if there is any, and the index
/// hears of it.
#[track_caller]
pub fn check_suite(problems: Result<Vec<impl ToString>, FileError>) {
    let problems = match problems {
        Ok(problems) => problems.iter().map(ToString::to_string).collect(),
        Err(unreadable) => vec![unreadable.to_string()],
    };
    conclude(Evidence { checks: 1, problems, ..Evidence::default() });
}

/// As [`check_suite`], for a test that compares snapshots of its own.
#[track_caller]
pub fn check_snapshots(compared: impl IntoIterator<Item = Result<(), String>>) {
    let stale_snapshots = compared.into_iter().filter_map(Result::err).collect();
    conclude(Evidence { checks: 1, stale_snapshots, ..Evidence::default() });
}

/// The test runner names each thread after its test, down to the rstest case.
fn test_path() -> String {
    thread::current().name().unwrap_or_default().to_owned()
}

/// Not generic, so that it is compiled once and not once for each claim.
fn gather(kind: Kind, body: &mut dyn FnMut(&Claim)) -> Evidence {
    let failed = |problem| Evidence { problems: vec![problem], ..Evidence::default() };
    if env::var_os(PROBE).is_some() {
        return failed(format!("{PROBE} is set"));
    }
    let path = test_path();
    let (test, claim) = match identify(&path, kind) {
        Ok(found) => found,
        Err(fault) => return failed(fault.to_string()),
    };
    let finished = panic::catch_unwind(AssertUnwindSafe(|| body(&claim)));
    let mut evidence = claim.evidence.take();
    // The figures come first, so that a flood of other problems cannot hide one.
    evidence.mismatches = claim.mismatches.take();
    evidence.problems.splice(..0, evidence.mismatches.clone());
    match finished {
        Err(panic) => evidence.problems.push(message(&*panic)),
        Ok(()) => judge(&test, &path, &claim, &mut evidence),
    }
    evidence.problems = listed(evidence.problems);
    evidence
}

fn identify(path: &str, called: Kind) -> Result<(TestName, Claim), Fault> {
    let test = TestName::of_test(path).ok_or_else(|| Fault::Misnamed(path.to_owned()))?;
    if test.kind != called {
        return Err(Fault::Calls { test, called });
    }
    if LEFT.with_borrow(Option::is_some) {
        return Err(Fault::CallsTwice(test));
    }
    let file = claim_file(&test.essay)?;
    let claim = Claim::new(claim_of(&test, &file)?.clone(), file);
    Ok((test, claim))
}

/// An essay's claim file, read once however many of its tests run.
fn claim_file(essay: &str) -> Result<Arc<ClaimFile>, FileError> {
    static READ: Mutex<BTreeMap<String, Result<Arc<ClaimFile>, FileError>>> =
        Mutex::new(BTreeMap::new());
    let mut read = READ.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    read.entry(essay.to_owned()).or_insert_with(|| suite().claim_file(essay).map(Arc::new)).clone()
}

/// The rules for a body that ran to its end.
fn judge(test: &TestName, path: &str, claim: &Claim, evidence: &mut Evidence) {
    if evidence.problems.is_empty() {
        evidence.problems.extend(evidence.emptiness(test));
    }
    if test.kind == Kind::Search && claim.written.given.is_empty() {
        evidence
            .problems
            .push(format!("{}: a search needs its bounds under `given`", claim.place()));
    }
    // One case cannot tell what the others use, so the roll call checks them together.
    if path == test.to_string() {
        let unused = evidence.unused(&claim.written).into_iter();
        evidence.problems.extend(unused.map(|problem| format!("{}: {problem}", claim.place())));
    }
    if test.kind == Kind::Search {
        evidence.output = snapshot::body(&claim.written, evidence);
        let about = format!("{path} ({})\n{}", claim.place(), claim.written.says);
        let compared = compare_snapshot(&suite().snapshot_path(path), &about, &evidence.output);
        evidence.stale_snapshots.extend(compared.err());
    }
}

fn listed(problems: Vec<String>) -> Vec<String> {
    let mut listed = problems.into_iter().unique().collect_vec();
    if listed.len() > MOST_PROBLEMS_LISTED {
        let more = listed.drain(MOST_PROBLEMS_LISTED..).count();
        listed.push(format!("and {more} more"));
    }
    listed
}

/// Leaves the evidence, and fails the test if it has any problem.
#[track_caller]
fn conclude(evidence: Evidence) {
    watch_for_late_panics();
    LEFT.take();
    this_run::leave(&test_path(), &evidence).unwrap_or_else(|error| panic!("{error}"));
    // `cargo insta test` goes on to its review only if the tests pass. It fails by itself after.
    let stale = evidence.stale_snapshots.iter().filter(|_| !snapshot::are_being_collected());
    let problems = evidence.problems.iter().chain(stale).join("\n");
    if !problems.is_empty() {
        print_index_at_exit();
        panic!("\n{problems}\n");
    }
    LEFT.set(Some(evidence));
}

/// A test that panics after its call of the harness has failed, and its evidence has to say so.
fn watch_for_late_panics() {
    static WATCH: Once = Once::new();
    WATCH.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if let Ok(Some(mut evidence)) = LEFT.try_with(RefCell::take) {
                evidence.problems.push(message(panic.payload()));
                // The test is failing already, and a second panic would abort the others.
                let _ = this_run::leave(&test_path(), &evidence);
                print_index_at_exit();
            }
            usual(panic);
        }));
    });
}

/// Leaves the test's body without the noise of a panic. The problem is listed with the others.
pub(super) fn abandon(problem: String) -> ! {
    panic::resume_unwind(Box::new(problem))
}

pub(super) fn message(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("the test panicked").to_owned()
}
