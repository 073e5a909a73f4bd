//! Drives a suite's test binary: what tests it has, and what becomes of them.

use std::{
    collections::BTreeMap,
    env,
    ffi::OsString,
    path::PathBuf,
    process::{Command, Output, Stdio},
};

use itertools::Itertools;
use tempfile::TempDir;

use super::Evidence;
use crate::files::{FileError, Suite};

/// The way to start the `claims` test binary of a suite.
pub(crate) struct Runner {
    program: PathBuf,
    arguments: Vec<OsString>,
    root: PathBuf,
}

/// One run of that binary.
#[derive(Default)]
pub(crate) struct Run {
    /// Each test, by its path.
    pub tests: BTreeMap<String, Tried>,
    /// Why the binary could not be built or did not finish.
    pub breakdown: Option<String>,
}

/// What became of one test.
pub(crate) struct Tried {
    /// Why it did not pass, in the test runner's view.
    pub failure: Option<Failure>,
    pub evidence: Option<Evidence>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Failure {
    #[error("{0}")]
    Panicked(String),
    #[error("the test is ignored")]
    Ignored,
    #[error("the test is `should_panic`")]
    ShouldPanic,
    #[error("the test did not run to its end")]
    Unfinished,
}

impl Runner {
    /// A binary that is already built.
    pub fn binary(program: &std::path::Path, suite: &Suite) -> Self {
        Self { program: program.to_owned(), arguments: Vec::new(), root: suite.root().to_owned() }
    }

    /// Through cargo, which builds it first.
    pub fn cargo(suite: &Suite) -> Result<Self, FileError> {
        // Naming the manifest keeps cargo from wandering up to some other package.
        let (root, manifest) = (suite.root().to_owned(), suite.root().join("Cargo.toml"));
        if !manifest.is_file() {
            return Err(FileError::new(&root, "has no Cargo.toml, so its tests cannot be run"));
        }
        let options = ["test", "--color", "never", "--test", "claims", "--manifest-path"];
        let arguments =
            options.map(OsString::from).into_iter().chain([manifest.into(), "--".into()]);
        let program = env::var_os("CARGO").unwrap_or("cargo".into()).into();
        Ok(Self { program, arguments: arguments.collect(), root })
    }

    /// The tests that these options of the test runner select.
    pub fn list(&self, options: &[String]) -> Result<Vec<String>, FileError> {
        Ok(listed(&self.output(self.command().arg("--list").args(options))?))
    }

    /// Runs the tests that these options select, with the variables `set`. No snapshot changes.
    pub fn run(&self, options: &[String], set: &[&str]) -> Result<Run, FileError> {
        let listing = self.output(self.command().arg("--list").args(options))?;
        if !listing.status.success() {
            let breakdown = format!("the tests did not build:\n{}", last_lines(&listing.stderr));
            return Ok(Run { breakdown: Some(breakdown), ..Run::default() });
        }
        let evidence = TempDir::new().map_err(|error| FileError::new(&env::temp_dir(), error))?;
        let run = self.output(
            self.command()
                .args(["--format", "pretty", "--color", "never"])
                .args(options)
                .envs(set.iter().map(|variable| (variable, "1")))
                .envs(Evidence::environment(evidence.path())),
        )?;
        let log = String::from_utf8_lossy(&run.stdout).replace("\r\n", "\n");
        // What follows "failures:" is the tests' own output, which could say anything.
        let (results, outputs) = log.split_once("\nfailures:\n").unwrap_or((&log, ""));
        let results =
            results.lines().filter_map(|line| line.strip_prefix("test ")?.split_once(' '));
        let results: BTreeMap<_, _> = results.collect();
        let mut tests = BTreeMap::new();
        for test in listed(&listing) {
            let failure = failure(results.get(&*test).copied(), output_of(&test, outputs));
            let evidence = Evidence::read(evidence.path(), &test);
            tests.insert(test, Tried { failure, evidence });
        }
        let accounted_for = log.contains("\ntest result: FAILED")
            || run.status.success() && results.contains_key("result:");
        let breakdown = (!accounted_for)
            .then(|| format!("the tests stopped part-way:\n{}", last_lines(&run.stderr)));
        Ok(Run { tests, breakdown })
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).current_dir(&self.root).stdin(Stdio::null());
        command.env_remove("RUST_TEST_NOCAPTURE").env_remove("INSTA_CARGO_INSTA");
        command.env("RUST_BACKTRACE", "0");
        command
    }

    fn output(&self, command: &mut Command) -> Result<Output, FileError> {
        let unstartable = |error| FileError::new(&self.program, format!("cannot be run: {error}"));
        command.output().map_err(unstartable)
    }
}

fn listed(listing: &Output) -> Vec<String> {
    let listing = String::from_utf8_lossy(&listing.stdout);
    listing.lines().filter_map(|line| line.strip_suffix(": test")).map(str::to_owned).collect()
}

/// `result` is the rest of the runner's line after the test's name.
fn failure(result: Option<&str>, output: Option<String>) -> Option<Failure> {
    Some(match result.unwrap_or_default() {
        "... ok" => return None,
        "... FAILED" => Failure::Panicked(output.unwrap_or_else(|| "the test failed".to_owned())),
        result if result.starts_with("... ignored") => Failure::Ignored,
        result if result.starts_with("- should panic") => Failure::ShouldPanic,
        _ => Failure::Unfinished,
    })
}

/// What a failed test printed, without the lines that every panic has.
fn output_of(test: &str, outputs: &str) -> Option<String> {
    let (_, output) = outputs.split_once(&format!("---- {test} stdout ----\n"))?;
    let lines =
        output.lines().take_while(|line| !line.ends_with(" stdout ----") && *line != "failures:");
    let noise = ["thread '", "note: run with `RUST_BACKTRACE"];
    let mut lines = lines.filter(|line| !noise.iter().any(|start| line.starts_with(start)));
    Some(lines.join("\n").trim().to_owned()).filter(|output| !output.is_empty())
}

fn last_lines(output: &[u8]) -> String {
    String::from_utf8_lossy(output).lines().tail(40).join("\n")
}
