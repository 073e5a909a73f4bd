//! The test runner's command line.

use std::env;

/// The test runner's options that take a value, which is then no filter.
const WITH_A_VALUE: [&str; 6] =
    ["--skip", "--test-threads", "--color", "--logfile", "--shuffle-seed", "-Z"];

const RUNNING_NOTHING: [&str; 4] = ["--list", "--help", "-h", "--bench"];

const SHOWING_OUTPUT: [&str; 3] = ["--nocapture", "--no-capture", "--show-output"];

#[derive(Default)]
pub(super) struct Selection {
    /// All but the choice of a format.
    pub arguments: Vec<String>,
    /// Whether the test runner's whole output was asked for.
    pub is_verbose: bool,
    filters: Vec<String>,
}

impl Selection {
    /// What this process was asked to run, or `None` unless it is to run tests for a person.
    pub fn of_this_run() -> Option<Self> {
        let is_verbose = env::var_os("RUST_TEST_NOCAPTURE").is_some_and(|value| value != "0");
        let mut selection = Self { is_verbose, ..Self::default() };
        let mut arguments = command_line().into_iter().skip(1);
        while let Some(argument) = arguments.next() {
            if RUNNING_NOTHING.contains(&&*argument) {
                return None;
            }
            if let Some(format) = argument.strip_prefix("--format") {
                match format
                    .strip_prefix('=')
                    .map(str::to_owned)
                    .or_else(|| arguments.next())?
                    .as_str()
                {
                    "pretty" => selection.is_verbose = true,
                    "terse" => {}
                    _ => return None,
                }
                continue;
            }
            selection.is_verbose |= SHOWING_OUTPUT.contains(&&*argument);
            selection.filters.extend((!argument.starts_with('-')).then(|| argument.clone()));
            let value = WITH_A_VALUE.contains(&&*argument).then(|| arguments.next()).flatten();
            selection.arguments.extend([argument].into_iter().chain(value));
        }
        Some(selection)
    }

    /// The filters that match none of these tests.
    pub fn idle_filters(&self, tests: &[String]) -> Vec<&String> {
        let exact = self.arguments.iter().any(|argument| argument == "--exact");
        let is_idle = |&filter: &&String| {
            !tests.iter().any(|path| path == filter || !exact && path.contains(filter))
        };
        self.filters.iter().filter(is_idle).collect()
    }
}

/// Before `main`, the standard library has not been told the arguments under musl.
fn command_line() -> Vec<String> {
    if cfg!(target_env = "musl") {
        let line = std::fs::read_to_string("/proc/self/cmdline").unwrap_or_default();
        line.split_terminator('\0').map(str::to_owned).collect()
    } else {
        env::args_os().map(|argument| argument.to_string_lossy().into_owned()).collect()
    }
}
