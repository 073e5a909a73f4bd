//! The end of `cargo test`: the index of the claims that ran, from the evidence that they left.

use std::{env, io::Write, process::ExitCode, sync::Once, thread};

use itertools::Itertools;

use super::{snapshot::are_being_collected, suite};
use crate::claims::{
    files::{FileError, TestName},
    index::{Catalogue, Evidence, Failure, Run, Runner, Tried, this_run},
};

/// The test runner's options that take a value, which is then no filter.
const WITH_A_VALUE: [&str; 7] =
    ["--skip", "--test-threads", "--format", "--color", "--logfile", "--shuffle-seed", "-Z"];

const SELECTING: [&str; 3] = ["--skip", "--exact", "--ignored"];

/// The `main` of a suite's last test target, which needs `harness = false`.
///
/// It fails if a claim did, if a filter has the form of a citation and selects no test, or if the
/// manual quotes an index that is not this one.
pub fn print_index() -> ExitCode {
    let options = env::args().skip(1).collect_vec();
    // nextest asks every target for its tests, and this one has none.
    if options.iter().any(|option| matches!(&**option, "--list" | "--help" | "-h" | "--bench")) {
        return ExitCode::SUCCESS;
    }
    let (text, passed) =
        index(&Selection::of(&options)).unwrap_or_else(|error| (format!("error: {error}"), false));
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
    // nextest gives each test a process, and whoever asks for the evidence makes their own index.
    if ["NEXTEST", Evidence::DIRECTORY].iter().all(|variable| env::var_os(variable).is_none()) {
        ASKED.call_once(|| _ = shutdown_hooks::add_shutdown_hook(print));
    }
}

/// What to print, and whether all is well.
fn index(selection: &Selection) -> Result<(String, bool), FileError> {
    let (suite, options) = (suite(), [&selection.filters[..], &selection.options].concat());
    let catalogue = Catalogue::of(&suite)?;
    let (all, selected) = match this_run::binary() {
        Some(binary) => {
            let runner = Runner::binary(&binary, &suite);
            (runner.list(&[])?, runner.list(&options)?)
        }
        None => Default::default(),
    };

    let idle = selection.idle_filters(&selected);
    let miscited = idle.filter_map(|filter| catalogue.miscitation(filter)).collect_vec();
    if !miscited.is_empty() {
        return Ok((miscited.iter().map(|problem| format!("error: {problem}")).join("\n"), false));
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

/// The part of the test runner's command line that chooses tests.
#[derive(Default)]
struct Selection {
    filters: Vec<String>,
    options: Vec<String>,
}

impl Selection {
    fn of(arguments: &[String]) -> Self {
        let (mut selection, mut arguments) = (Self::default(), arguments.iter().cloned());
        while let Some(argument) = arguments.next() {
            let value = WITH_A_VALUE.contains(&&*argument).then(|| arguments.next()).flatten();
            if SELECTING.iter().any(|option| argument.starts_with(option)) {
                selection.options.push(argument);
                selection.options.extend(value);
            } else if !argument.starts_with('-') {
                selection.filters.push(argument);
            }
        }
        selection
    }

    /// The filters that match none of these tests.
    fn idle_filters(&self, tests: &[String]) -> impl Iterator<Item = &String> {
        let exact = self.options.iter().any(|option| option == "--exact");
        self.filters.iter().filter(move |&filter| {
            !tests.iter().any(|path| path == filter || !exact && path.contains(filter))
        })
    }
}
