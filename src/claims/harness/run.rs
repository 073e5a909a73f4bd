//! One test from start to finish: find its entry, run its body, judge what it did, leave evidence.

use std::{
    any::Any,
    cell::Cell,
    collections::BTreeMap,
    env,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::{Arc, LazyLock, Mutex, PoisonError},
    thread,
};

use itertools::Itertools;

use super::{Claim, compare_snapshot, snapshot, suite, watchdog};
use crate::{
    files::{self, ClaimFile, FileError, Kind, TestName},
    index::{Evidence, Probe, StaleSnapshot, Verdict},
    prose::{Coverage, Grounds, Reviews, Unread},
};

/// A check inside a loop can fail thousands of times.
const MOST_REFUTATIONS_LISTED: usize = 60;

/// Where whoever started this process wants the evidence.
static DIRECTORY: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| env::var_os(Evidence::DIRECTORY).map(PathBuf::from));

static PROBE: LazyLock<Option<Probe>> = LazyLock::new(|| Probe::read(DIRECTORY.as_ref()?));

thread_local! {
    static HAS_CALLED: Cell<bool> = const { Cell::new(false) };
}

/// Unwinds from a test that has met a limit.
pub(super) struct GaveUp(pub String);

#[track_caller]
pub(super) fn run(kind: Kind, body: impl FnOnce(&Claim)) {
    let mut body = Some(body);
    conclude(kind, gather(kind, &mut |claim| body.take().expect("one call")(claim)));
}

/// A check of the suite as a whole. It fails with every problem, if there is any, and the index
/// hears of it.
#[track_caller]
pub fn check_suite(problems: Result<Vec<impl ToString>, FileError>) {
    let faults = match problems {
        Ok(problems) => problems.iter().map(ToString::to_string).collect(),
        Err(unreadable) => vec![unreadable.to_string()],
    };
    conclude(Kind::Search, Evidence { faults, ..Evidence::default() });
}

/// As [`check_suite`], for a test that compares snapshots of its own.
#[track_caller]
pub fn check_snapshots(compared: impl IntoIterator<Item = Result<(), StaleSnapshot>>) {
    let stale_snapshots = compared.into_iter().filter_map(Result::err).collect();
    conclude(Kind::Search, Evidence { stale_snapshots, ..Evidence::default() });
}

/// The test runner names each thread after its test, down to the rstest case.
fn test_path() -> String {
    thread::current().name().unwrap_or_default().to_owned()
}

/// Not generic, so that it is compiled once and not once for each claim.
fn gather(kind: Kind, body: &mut dyn FnMut(&Claim)) -> Evidence {
    let path = test_path();
    let (test, mut claim) = match identify(&path, kind) {
        Ok(found) => found,
        Err(fault) => return Evidence::of_a_fault(fault),
    };
    if let (Some(probe), Some(directory)) = (&*PROBE, &*DIRECTORY) {
        claim.written.given.extend(probe.bounds.get(&test).cloned());
        claim.is_probed = true;
        probe.limits.inspect(|&limits| watchdog::watch(limits, directory.clone(), path.clone()));
    }
    let finished = panic::catch_unwind(AssertUnwindSafe(|| body(&claim)));
    let mut evidence = claim.evidence.take();
    match finished.map_err(|panic| panic.downcast::<GaveUp>()) {
        Err(Ok(limit)) => evidence.limits.push(limit.0),
        Err(Err(panic)) => evidence.faults.push(message(&*panic)),
        Ok(()) if claim.is_probed => {}
        Ok(()) => judge(&test, &path, &claim, &mut evidence),
    }
    evidence.refutations =
        abridged(evidence.refutations.into_iter().unique(), MOST_REFUTATIONS_LISTED);
    evidence
}

fn identify(path: &str, called: Kind) -> Result<(TestName, Claim), String> {
    let test = TestName::of_test(path).ok_or_else(|| misnamed(path))?;
    if test.kind != called {
        return Err(format!("{test} calls `{called}`; call `{}`, or move the test", test.kind));
    }
    if HAS_CALLED.replace(true) {
        return Err(format!("{test} calls the harness twice; make one call, or two claims"));
    }
    let essay = Reviewed::of(&test.essay).map_err(|error| error.to_string())?;
    let claim = Claim::new(claim_of(&test, essay.coverage.file())?.clone(), essay);
    Ok((test, claim))
}

pub(super) fn misnamed(path: &str) -> String {
    format!("{path} has no claim: name it <essay>::<kind>::<name>")
}

/// The entry of the claim file that a test answers to.
pub(super) fn claim_of<'a>(
    test: &TestName,
    file: &'a ClaimFile,
) -> Result<&'a files::Claim, String> {
    let TestName { essay, kind, name } = test;
    match file.claim(name) {
        None => Err(format!("{test} has no claim: add `name: {name}` to claims/{essay}.yaml")),
        Some(it) if it.kind != *kind => Err(format!(
            "{test} is a {kind}, but {} has `kind: {}`; change one",
            file.place(it),
            it.kind
        )),
        Some(claim) => Ok(claim),
    }
}

/// An essay's claims and record, and what of them awaits review.
pub(super) struct Reviewed {
    pub coverage: Coverage,
    unread: Vec<Unread>,
}

impl Reviewed {
    /// The files are read once, however many of the essay's tests run.
    fn of(essay: &str) -> Result<Arc<Self>, FileError> {
        static READ: Mutex<BTreeMap<String, Result<Arc<Reviewed>, FileError>>> =
            Mutex::new(BTreeMap::new());
        let read = || {
            let suite = super::locate()?;
            let coverage = Coverage::of(&suite, essay)?;
            let unread = Reviews::of(&coverage, &Grounds::of(&suite)?).unread();
            Ok(Arc::new(Self { coverage, unread }))
        };
        let mut essays = READ.lock().unwrap_or_else(PoisonError::into_inner);
        essays.entry(essay.to_owned()).or_insert_with(read).clone()
    }
}

/// The rules for a body that ran to its end.
fn judge(test: &TestName, path: &str, claim: &Claim, evidence: &mut Evidence) {
    let mut faults = Vec::new();
    if evidence.problems().is_empty() {
        evidence.faults.extend(evidence.emptiness(test));
    }
    if test.kind == Kind::Search && claim.written.given.is_empty() {
        faults.push("a search needs its bounds under `given`".to_owned());
    }
    // One case cannot tell what the others use, so the index checks them together.
    if path == test.to_string() {
        faults.extend(evidence.unused(&claim.written));
    }
    evidence.faults.extend(faults.iter().map(|fault| format!("{}: {fault}", claim.place())));
    let Reviewed { coverage, unread } = &*claim.essay;
    let unread = unread.iter().filter(|it| it.claim.as_ref() == Some(&test.name));
    evidence.unreviewed =
        unread.map(|it| format!("unread, since {}", it.cause(coverage))).collect();
    if test.kind == Kind::Search {
        evidence.output = snapshot::body(&claim.written, evidence);
        let about = format!("{path} ({})\n{}", claim.place(), claim.written.says);
        let compared = compare_snapshot(&suite().snapshot_path(path), &about, &evidence.output);
        evidence.stale_snapshots.extend(compared.err());
    }
}

/// The first of some `lines`, and a count of the rest.
pub(super) fn abridged(mut lines: impl Iterator<Item = String>, most: usize) -> Vec<String> {
    let mut listed = lines.by_ref().take(most).collect_vec();
    listed.extend(
        Some(lines.count()).filter(|&more| more > 0).map(|more| format!("and {more} more")),
    );
    listed
}

/// Leaves the evidence, and fails the test if it has any problem.
#[track_caller]
fn conclude(kind: Kind, mut evidence: Evidence) {
    if let Some(directory) = &*DIRECTORY {
        evidence.write(directory, &test_path()).expect("the evidence can be written");
    }
    if snapshot::are_being_collected() {
        evidence.stale_snapshots.clear();
        evidence.unreviewed.clear();
    }
    let verdict = evidence.verdict(kind);
    if verdict != Verdict::Holds {
        panic!("{verdict}\n{}\n{}\n", evidence.problems().join("\n"), verdict.advice());
    }
}

/// Leaves the test's body without the noise of a panic. The fault is listed with the others.
pub(super) fn abandon(fault: String) -> ! {
    panic::resume_unwind(Box::new(fault))
}

pub(super) fn message(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("the test panicked").to_owned()
}
