//! How `cargo test` ends with the index.
//!
//! Before the test runner starts, the binary runs itself again as a child. It then has the runner's
//! own verdicts and each test's evidence, however the tests end and wherever cargo has put them.

use std::{env, io::Write, process};

use super::{locate, selection::Selection, snapshot::are_being_collected};
use crate::{
    files::{ClaimFile, FileError, Suite, TestName},
    index::{Catalogue, Evidence, Prober, Runner},
};

/// Runs the tests, prints their index and ends the process. It returns, and leaves the tests to the
/// test runner, only if the output is for another program.
pub fn supervise() {
    let is_for_a_program = is_supervised() || env::var_os("NEXTEST").is_some();
    let Some(selection) = Selection::of_this_run().filter(|_| !is_for_a_program) else { return };
    let passed = run(&selection).unwrap_or_else(|error| {
        say(&format!("\nerror: there is no index: {error}\n"));
        false
    });
    process::exit(if passed { 0 } else { 101 });
}

/// What the supervisor would find wrong. Under nextest there is none, so a test has to stand in.
pub fn problems_of_an_unsupervised_run() -> Result<Vec<String>, FileError> {
    if is_supervised() {
        return Ok(Vec::new());
    }
    let suite = locate()?;
    let mut report = Catalogue::of(&suite)?.run_with(&this_binary(&suite)?, |_| true)?;
    report.check_pages(&suite)?;
    Ok(Vec::from_iter((!report.passed()).then(|| report.failures_text())))
}

fn is_supervised() -> bool {
    env::var_os(Evidence::DIRECTORY).is_some()
}

fn this_binary(suite: &Suite) -> Result<Prober, FileError> {
    let binary = env::current_exe().map_err(|error| FileError::new(suite.root(), error))?;
    Prober::of(Runner::binary(&binary, suite))
}

fn run(selection: &Selection) -> Result<bool, FileError> {
    let suite = locate()?;
    let (catalogue, prober) = (Catalogue::of(&suite)?, this_binary(&suite)?);
    let selected = prober.runner.list(&selection.arguments)?;
    if !citations_resolve(&selection.idle_filters(&selected), &catalogue, &suite) {
        return Ok(false);
    }
    // The index says all that the lines for the single tests would.
    let echo = |line: &str| {
        let is_a_total = line.starts_with("running ") || line.starts_with("test result: ");
        if selection.is_verbose || is_a_total || line.ends_with(" seconds") {
            say(line);
        }
    };
    let mut run = prober.runner.run_aloud(&selection.arguments, &selected, &echo)?;
    let mut report = catalogue.judge(&prober, run.clone())?;
    report.check_pages(&suite)?;
    if !report.passed() || selected.iter().any(|path| TestName::of_test(path).is_some()) {
        say(&format!("\n{}\n", report.closing_text()));
    }
    // `cargo insta test` goes on to its review only if the tests pass. It fails by itself after.
    if are_being_collected() {
        let evidence = run.tests.values_mut().filter_map(|tried| tried.evidence.as_mut());
        let forgiven = evidence.flat_map(|it| {
            it.unreviewed.clear();
            it.stale_snapshots.drain(..)
        });
        if forgiven.count() > 0 {
            return Ok(catalogue.judge(&prober, run)?.passed());
        }
    }
    Ok(report.passed())
}

/// The test runner passes when a filter selects nothing, so a citation could rot unnoticed.
fn citations_resolve(idle: &[&String], catalogue: &Catalogue, suite: &Suite) -> bool {
    let problems = idle.iter().filter_map(|&filter| Some((filter, catalogue.miscitation(filter)?)));
    let mut resolve = true;
    for (filter, problem) in problems {
        // Cargo hands a filter to every suite of a workspace.
        let cited = TestName::of_test(filter).map_or(filter.clone(), |test| test.to_string());
        let has_it = |file: &ClaimFile| {
            file.claims.iter().any(|it| file.test_name(it).to_string().contains(&cited))
        };
        let cites = |other: &Suite| other.claim_files().unwrap_or_default().iter().any(has_it);
        match suite.neighbours().iter().find(|other| cites(other)) {
            Some(other) => {
                say(&format!("note: `{filter}` is in the suite at {}", other.root().display()))
            }
            None => {
                say(&format!("\nerror: {problem}\n"));
                resolve = false;
            }
        }
    }
    resolve
}

fn say(line: &str) {
    // A reader who has closed the pipe has seen enough.
    let _ = writeln!(anstream::stdout(), "{line}");
}
