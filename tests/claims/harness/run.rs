//! One claim's test from start to finish: find its entry, run its body, judge what it did.

use std::{
    any::Any,
    cell::{Cell, RefCell},
    env,
    panic::{self, AssertUnwindSafe},
    path::Path,
    thread,
};

use cgt_claims::claims::{Kind, TestName, index::Evidence};
use itertools::Itertools;

use super::{
    Claim, assert_none,
    entry::{Entry, claim_file},
    snapshot,
};

/// With this variable set, a test shows that it has reached the harness, and then fails at once.
pub const PROBE: &str = "CGT_CLAIMS_PROBE";

/// A check inside a loop can fail thousands of times.
const MOST_PROBLEMS_LISTED: usize = 60;

#[track_caller]
pub fn run(kind: Kind, body: impl FnOnce(&Claim)) {
    let mut body = Some(body);
    assert_none(problems(kind, &mut |claim| body.take().unwrap()(claim)));
}

/// Not generic, so that it is compiled once and not once for each claim.
fn problems(kind: Kind, body: &mut dyn FnMut(&Claim)) -> Vec<String> {
    // The test runner names each thread after its test, down to the rstest case.
    let path = thread::current().name().unwrap_or_default().to_owned();
    if env::var_os(PROBE).is_some() {
        leave(&path, &Evidence::default());
        abandon(format!("{PROBE} is set"));
    }
    let mut evidence = gather(&path, kind, body).unwrap_or_else(|problem| {
        let mut nothing = Evidence::default();
        nothing.problems.push(problem);
        nothing
    });
    evidence.problems = listed(&evidence.problems);
    leave(&path, &evidence);
    evidence.problems
}

fn gather(path: &str, kind: Kind, body: &mut dyn FnMut(&Claim)) -> Result<Evidence, String> {
    let test = identify(path, kind)?;
    let file = claim_file(&test.essay)?;
    let written = Entry::of(&test, &file)?.claim.clone();
    let claim = Claim { file, written, evidence: RefCell::default() };
    let finished = panic::catch_unwind(AssertUnwindSafe(|| body(&claim)));

    let (entry, mut evidence) = (claim.entry(), claim.evidence.take());
    if let Err(panic) = finished {
        evidence.problems.push(message(&*panic));
        return Ok(evidence);
    }
    if evidence.problems.is_empty() {
        evidence.problems.extend(emptiness(&test, &entry, &evidence));
    }
    // One case cannot tell what the others use, so `Roll` checks them together.
    if path == test.to_string() {
        let unused = entry.unused(&evidence);
        evidence.problems.extend(unused);
    }
    if kind == Kind::Search {
        evidence.output = snapshot::body(entry.claim, &evidence);
        let compared =
            snapshot::compare_snapshot(&test.essay, &snapshot::name(path), &evidence.output);
        evidence.problems.extend(compared.err());
    }
    Ok(evidence)
}

fn identify(path: &str, kind: Kind) -> Result<TestName, String> {
    thread_local!(static ENTERED: Cell<bool> = const { Cell::new(false) });
    let test = TestName::of_test(path)
        .ok_or_else(|| format!("`{path}` is not named <essay>::<kind>::<name>; move the test"))?;
    if test.kind != kind {
        return Err(format!("{test} calls `{kind}`; call `{}`, or move the test", test.kind));
    }
    if ENTERED.replace(true) {
        return Err(format!("{test} calls the harness twice; make one call, or two claims"));
    }
    Ok(test)
}

/// How a test that found nothing wrong may still have shown nothing.
fn emptiness(test: &TestName, entry: &Entry, evidence: &Evidence) -> Option<String> {
    if evidence.checks == 0 {
        Some(format!("{test} checks nothing; call `claim.equal`, `claim.holds` or `claim.figure`"))
    } else if test.kind == Kind::Theorem && evidence.cases == 0 {
        Some(format!("{test} samples no cases; call `claim.for_all`"))
    } else if test.kind == Kind::Search && entry.claim.given.is_empty() {
        Some(format!("{}: a search needs its bounds under `given`", entry.place()))
    } else {
        None
    }
}

/// Every mismatched figure, and the first of the other problems.
fn listed(problems: &[String]) -> Vec<String> {
    let (figures, others): (Vec<_>, Vec<_>) =
        problems.iter().unique().cloned().partition(|problem| problem.contains(" states "));
    let mut listed = [figures, others].concat();
    if listed.len() > MOST_PROBLEMS_LISTED {
        let more = listed.drain(MOST_PROBLEMS_LISTED..).count();
        listed.push(format!("and {more} more"));
    }
    listed
}

fn leave(path: &str, evidence: &Evidence) {
    if let Some(directory) = env::var_os(Evidence::DIRECTORY) {
        assert_none(evidence.write(Path::new(&directory), path).err());
    }
}

/// Leaves the test's body without the noise of a panic. The problem is listed with the others.
pub fn abandon(problem: String) -> ! {
    panic::resume_unwind(Box::new(problem))
}

pub fn message(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("the test panicked").to_owned()
}
