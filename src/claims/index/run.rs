//! Runs a suite's tests through cargo, and gathers what became of each.

use std::{
    collections::BTreeMap,
    env,
    path::Path,
    process::{Command, Output, Stdio},
};

use itertools::Itertools;
use tempfile::TempDir;

use super::Evidence;
use crate::claims::{FileError, Suite};

/// One run of the `claims` test binary.
pub(super) struct Run {
    /// Every test that the binary has, by its path.
    pub tests: BTreeMap<String, Tried>,
    /// Why the binary could not be built or did not finish.
    pub breakdown: Option<String>,
}

/// What became of one test.
pub(super) struct Tried {
    /// Why it did not pass, in the test runner's view.
    pub failure: Option<String>,
    pub evidence: Option<Evidence>,
}

impl Run {
    pub fn of(suite: &Suite) -> Result<Self, FileError> {
        let evidence = TempDir::new().map_err(|error| FileError::new(&env::temp_dir(), error))?;
        let listing = cargo_test(suite, evidence.path(), &["--list"])?;
        if !listing.status.success() {
            let breakdown = format!("the tests did not build:\n{}", last_lines(&listing.stderr));
            return Ok(Self { tests: BTreeMap::new(), breakdown: Some(breakdown) });
        }
        let run = cargo_test(suite, evidence.path(), &["--format", "pretty", "--color", "never"])?;
        let log = String::from_utf8_lossy(&run.stdout).replace("\r\n", "\n");
        // What follows "failures:" is the tests' own output, which could say anything.
        let (results, outputs) = log.split_once("\nfailures:\n").unwrap_or((&log, ""));
        let results: BTreeMap<_, _> = results
            .lines()
            .filter_map(|line| line.strip_prefix("test ")?.split_once(' '))
            .collect();
        let tried = |test: &str| Tried {
            failure: failure(results.get(test).copied(), output_of(test, outputs)),
            evidence: Evidence::read(evidence.path(), test),
        };
        let tests: BTreeMap<_, _> = String::from_utf8_lossy(&listing.stdout)
            .lines()
            .filter_map(|line| line.strip_suffix(": test"))
            .map(|test| (test.to_owned(), tried(test)))
            .collect();
        let accounted_for = log.contains("\ntest result: FAILED")
            || run.status.success() && results.contains_key("result:");
        let breakdown = (!accounted_for)
            .then(|| format!("the tests stopped part-way:\n{}", last_lines(&run.stderr)));
        Ok(Self { tests, breakdown })
    }
}

fn cargo_test(suite: &Suite, evidence: &Path, options: &[&str]) -> Result<Output, FileError> {
    // Naming the manifest keeps cargo from wandering up to some other package.
    let manifest = suite.root().join("Cargo.toml");
    if !manifest.is_file() {
        return Err(FileError::new(suite.root(), "has no Cargo.toml, so its tests cannot be run"));
    }
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["test", "--color", "never", "--test", "claims", "--manifest-path"])
        .arg(&manifest)
        .arg("--")
        .args(options)
        .current_dir(suite.root())
        .envs(Evidence::environment(evidence))
        .env_remove("RUST_TEST_NOCAPTURE")
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::null())
        .output()
        .map_err(|error| FileError::new(&manifest, format!("cannot start cargo: {error}")))
}

/// `result` is the rest of the runner's line after the test's name.
fn failure(result: Option<&str>, output: Option<String>) -> Option<String> {
    Some(match result.unwrap_or_default() {
        "... ok" => return None,
        "... FAILED" => output.unwrap_or_else(|| "the test failed".to_owned()),
        result if result.starts_with("... ignored") => "the test is ignored".to_owned(),
        result if result.starts_with("- should panic") => "the test is `should_panic`".to_owned(),
        _ => "the test did not run to its end".to_owned(),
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
