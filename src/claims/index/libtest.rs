//! Reads the test runner's own verdicts from what it prints.
//!
//! A test may print anything, so only the runner's last word counts: its list of failures and its
//! totals, which have to agree with each other and with the tests that were asked for.

use itertools::Itertools;

/// The output of a run that reached its totals.
pub(super) struct Log<'a> {
    text: &'a str,
    failed: Vec<&'a str>,
    ignored: usize,
}

impl<'a> Log<'a> {
    /// `None` unless the totals account for all the `tests`, and agree with the exit status.
    pub fn read(text: &'a str, tests: &[String], succeeded: bool) -> Option<Self> {
        let (before, totals) = text.rsplit_once("\ntest result: ")?;
        let total = |word: &str| -> Option<usize> {
            totals.split_once(word)?.0.split_whitespace().last()?.parse().ok()
        };
        let (passed, failures, ignored) =
            (total("passed;")?, total("failed;")?, total("ignored;")?);
        let failed = before.trim_end().lines().rev().take(failures).map(str::trim).collect_vec();
        let is_whole = passed + failures + ignored == tests.len()
            && succeeded == (failures == 0)
            && tests.iter().filter(|test| failed.contains(&test.as_str())).count() == failures;
        is_whole.then_some(Self { text, failed, ignored })
    }

    pub fn has_ignored_tests(&self) -> bool {
        self.ignored > 0
    }

    /// Why a test that ran cannot be counted as passed.
    pub fn failure(&self, test: &str) -> Option<String> {
        if self.text.contains(&format!("test {test} - should panic")) {
            return Some("the test is `should_panic`; state a false sentence as an erratum".into());
        }
        let output = || self.output_of(test).unwrap_or_else(|| "the test failed".to_owned());
        self.failed.contains(&test).then(output)
    }

    /// What a failed test printed, without the lines that every panic has.
    fn output_of(&self, test: &str) -> Option<String> {
        let (_, output) = self.text.split_once(&format!("---- {test} stdout ----\n"))?;
        let is_its_own = |line: &&str| !line.ends_with(" stdout ----") && *line != "failures:";
        let lines = output.lines().take_while(is_its_own).filter(|it| !it.starts_with("note: run"));
        let place = |line: &'a str| line.split_once(" panicked at ").map_or(line, |(_, at)| at);
        Some(lines.map(place).join("\n").trim().to_owned()).filter(|output| !output.is_empty())
    }
}
