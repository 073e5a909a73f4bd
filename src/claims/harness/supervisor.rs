//! The end of `cargo test`: the index of the claims that ran, from the evidence that they left.

use std::{
    env,
    io::Write,
    process::{self, ExitCode},
    sync::Once,
    thread,
};

use itertools::Itertools;

use super::{locate, selection::Selection, snapshot::are_being_collected, suite};
use crate::{
    files::{FileError, TestName},
    index::{Catalogue, Evidence, Failure, Run, Runner, Tried, this_run},
};

/// The `main` of a suite's last test target, which needs `harness = false`.
///
/// It fails if a claim did, if a filter has the form of a citation and selects no test, or if the
/// manual quotes an index that is not this one.
pub fn print_index() -> ExitCode {
    // nextest asks every target for its tests, and this one has none.
    let Some(selection) = Selection::of_this_run() else { return ExitCode::SUCCESS };
    let (text, passed) =
        index(&selection).unwrap_or_else(|error| (format!("error: {error}"), false));
    if !text.is_empty() {
        // A reader who has closed the pipe has seen enough.
        let _ = writeln!(anstream::stdout(), "\n{text}\n");
    }
    if passed || are_being_collected() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Cargo starts no further target after one that fails, so in a red run the claims' own binary has
/// to print the index, as it exits.
pub(super) fn print_index_at_exit() {
    extern "C" fn print() {
        // By now the main thread has dropped its thread-local values.
        let _ = thread::spawn(print_index).join();
    }
    static ASKED: Once = Once::new();
    if is_read_by_a_person() {
        ASKED.call_once(|| _ = shutdown_hooks::add_shutdown_hook(print));
    }
}

/// Stops the claims' binary before it starts, if a filter is a citation that selects no test. With
/// `--test claims` no index follows, and the test runner would pass on nothing.
#[doc(hidden)]
pub fn refuse_miscitations() {
    let selection = Selection::of_this_run().filter(|selection| !selection.filters.is_empty());
    let Some(selection) = selection.filter(|_| is_read_by_a_person()) else { return };
    let check = || {
        let suite = locate().ok()?;
        let runner = Runner::binary(&env::current_exe().ok()?, &suite);
        let selected = runner.list(&selection.arguments()).ok()?;
        let idle = Some(selection.idle_filters(&selected)).filter(|idle| !idle.is_empty())?;
        refusal(&idle, &Catalogue::of(&suite).ok()?)
    };
    // A suite that cannot be read is for its tests to report.
    if let Some(refusal) = check() {
        let _ = writeln!(anstream::stdout(), "\n{refusal}\n");
        process::exit(1);
    }
}

/// An error for each of these idle filters that looks like a citation.
fn refusal(idle: &[&String], catalogue: &Catalogue) -> Option<String> {
    let problems = idle.iter().filter_map(|filter| catalogue.miscitation(filter));
    let errors = problems.map(|problem| format!("error: {problem}")).join("\n");
    (!errors.is_empty()).then_some(errors)
}

/// nextest gives each test a process, and whoever asks for the evidence makes their own index.
fn is_read_by_a_person() -> bool {
    ["NEXTEST", Evidence::DIRECTORY].iter().all(|variable| env::var_os(variable).is_none())
}

/// What to print, and whether all is well.
fn index(selection: &Selection) -> Result<(String, bool), FileError> {
    let (suite, options) = (suite(), selection.arguments());
    let catalogue = Catalogue::of(&suite)?;
    let (all, selected) = match this_run::binary() {
        Some(binary) => {
            let runner = Runner::binary(&binary, &suite);
            (runner.list(&[])?, runner.list(&options)?)
        }
        None => Default::default(),
    };

    // Under musl the claims' binary cannot see its filters before it starts.
    if let Some(refusal) = refusal(&selection.idle_filters(&selected), &catalogue) {
        return Ok((refusal, false));
    }
    if !selected.iter().any(|path| TestName::of_test(path).is_some()) {
        let nothing = if options.is_empty() { "No claim ran, so there is no index." } else { "" };
        return Ok((nothing.to_owned(), true));
    }

    // A claim is shown only if all its cases were asked for.
    let left_out = all.iter().filter(|path| !selected.contains(path)).collect_vec();
    let left_out_claims = left_out.iter().filter_map(|path| TestName::of_test(path)).collect_vec();
    let tried = |path: String| {
        let evidence = this_run::evidence(&path);
        let failure = evidence.is_none().then_some(Failure::Unfinished);
        // A check that does not go through the harness is the test runner's to judge.
        let is_ours = evidence.is_some() || TestName::of_test(&path).is_some();
        is_ours.then_some((path, Tried { failure, evidence }))
    };
    let run = Run { tests: selected.iter().cloned().filter_map(tried).collect(), breakdown: None };
    let mut report = catalogue.report(run, (!left_out.is_empty()).then_some(&left_out_claims[..]));
    if left_out.is_empty() && report.passed() {
        for (page, _) in report.stale_pages(&suite)? {
            let page = suite.relative(&page);
            report
                .problems
                .push(format!("{page} is out of date; run `cargo claims report --refresh`"));
        }
    }
    Ok((report.closing_text(), report.passed()))
}
