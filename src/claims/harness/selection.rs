//! The part of the test runner's command line that chooses tests.

use std::env;

/// The test runner's options that take a value, which is then no filter.
const WITH_A_VALUE: [&str; 7] =
    ["--skip", "--test-threads", "--format", "--color", "--logfile", "--shuffle-seed", "-Z"];

const SELECTING: [&str; 3] = ["--skip", "--exact", "--ignored"];

const RUNNING_NOTHING: [&str; 4] = ["--list", "--help", "-h", "--bench"];

#[derive(Default)]
pub(super) struct Selection {
    pub filters: Vec<String>,
    options: Vec<String>,
}

impl Selection {
    /// What this process was asked to run, or `None` if it was asked for something else.
    pub fn of_this_run() -> Option<Self> {
        let (mut selection, mut arguments) = (Self::default(), env::args().skip(1));
        while let Some(argument) = arguments.next() {
            let value = WITH_A_VALUE.contains(&&*argument).then(|| arguments.next()).flatten();
            if RUNNING_NOTHING.contains(&&*argument) {
                return None;
            } else if SELECTING.iter().any(|option| argument.starts_with(option)) {
                selection.options.push(argument);
                selection.options.extend(value);
            } else if !argument.starts_with('-') {
                selection.filters.push(argument);
            }
        }
        Some(selection)
    }

    pub fn arguments(&self) -> Vec<String> {
        [&self.filters[..], &self.options].concat()
    }

    /// The filters that match none of these tests.
    pub fn idle_filters(&self, tests: &[String]) -> Vec<&String> {
        let exact = self.options.iter().any(|option| option == "--exact");
        let is_idle = |&filter: &&String| {
            !tests.iter().any(|path| path == filter || !exact && path.contains(filter))
        };
        self.filters.iter().filter(is_idle).collect()
    }
}
