//! Drives a suite's test binary: what tests it has, and what becomes of them.

use std::{
    collections::BTreeMap,
    env,
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use itertools::Itertools;
use serde_json::Value;
use tempfile::TempDir;

use super::{Evidence, libtest::Log, reach::Probe};
use crate::files::{FileError, Suite};

/// Names a test binary that is built already, for a command to run in place of asking cargo for one.
const BINARY: &str = "CGT_CLAIMS_BINARY";

/// Windows allows a command line of 32,767 characters.
const NAMES_PER_COMMAND: usize = 100;

/// The `claims` test binary of a suite.
pub(crate) struct Runner {
    program: PathBuf,
    root: PathBuf,
}

/// One run of that binary.
#[derive(Clone, Default)]
pub(crate) struct Run {
    /// Each test, by its path.
    pub tests: BTreeMap<String, Tried>,
    /// Why the binary could not be built or did not finish.
    pub breakdown: Option<String>,
}

/// What became of one test.
#[derive(Clone)]
pub(crate) struct Tried {
    /// Why it did not pass, in the test runner's view.
    pub failure: Option<String>,
    pub evidence: Option<Evidence>,
}

impl Runner {
    /// A binary that is already built.
    pub fn binary(program: &Path, suite: &Suite) -> Self {
        Self { program: program.to_owned(), root: suite.root().to_owned() }
    }

    /// Has cargo build the binary, showing its progress. The inner error is the compiler's.
    pub fn build(suite: &Suite) -> Result<Result<Self, String>, FileError> {
        if let Some(built) = env::var_os(BINARY) {
            return Ok(Ok(Self::binary(built.as_ref(), suite)));
        }
        let manifest = suite.root().join("Cargo.toml");
        if !manifest.is_file() {
            let cause = "has no Cargo.toml, so its tests cannot be run";
            return Err(FileError::new(suite.root(), cause));
        }
        let mut cargo = suite.cargo("test");
        cargo.args(["--no-run", "--test", "claims", "--message-format", "json"]);
        let built = cargo.stderr(Stdio::inherit()).output();
        let built = built.map_err(|error| unstartable(cargo.get_program().as_ref(), error))?;
        let messages: Vec<Value> =
            serde_json::Deserializer::from_slice(&built.stdout).into_iter().flatten().collect();
        let mut tests = messages.iter().filter(|it| it["target"]["kind"][0] == "test");
        let program = tests.find_map(|it| it["executable"].as_str());
        Ok(match program.filter(|_| built.status.success()) {
            Some(program) => Ok(Self::binary(program.as_ref(), suite)),
            None => {
                let errors = messages.iter().filter(|it| it["message"]["level"] == "error");
                let mut errors = errors.filter_map(|it| it["message"]["rendered"].as_str()).take(3);
                Err(format!("the tests did not build\n{}", errors.join("").trim_end()))
            }
        })
    }

    /// The tests that these arguments of the test runner select.
    pub fn list(&self, arguments: &[String]) -> Result<Vec<String>, FileError> {
        let listing = self.command().arg("--list").args(arguments).output();
        let listing = listing.map_err(|error| unstartable(&self.program, error))?;
        if !listing.status.success() {
            let said = String::from_utf8_lossy(&listing.stderr);
            return Err(FileError::new(&self.program, format!("lists no tests: {}", said.trim())));
        }
        let listing = String::from_utf8_lossy(&listing.stdout);
        Ok(listing.lines().filter_map(|it| it.strip_suffix(": test")).map(str::to_owned).collect())
    }

    /// Runs the `tests` that these `arguments` select, as a person asked for it, and shows each line
    /// to `echo`. Their settings for insta stand.
    pub fn run_aloud(
        &self,
        arguments: &[String],
        tests: &[String],
        echo: &dyn Fn(&str),
    ) -> Result<Run, FileError> {
        self.run(self.command().args(arguments), tests, None, echo)
    }

    /// Runs these tests, perhaps at other bounds. No snapshot is written, whatever insta has been told.
    pub fn run_quietly(&self, tests: &[String], probe: Option<&Probe>) -> Result<Run, FileError> {
        let mut whole = Run::default();
        for tests in tests.chunks(NAMES_PER_COMMAND) {
            let mut command = self.command();
            command.arg("--exact").args(tests).stdin(Stdio::null());
            for (name, _) in env::vars_os() {
                if name.to_string_lossy().starts_with("INSTA_") || name == "RUST_TEST_NOCAPTURE" {
                    command.env_remove(name);
                }
            }
            command.envs([("INSTA_UPDATE", "no"), ("RUST_BACKTRACE", "0")]);
            command.env("INSTA_WORKSPACE_ROOT", &self.root);
            let run = self.run(&mut command, tests, probe, &|_| ())?;
            whole.tests.extend(run.tests);
            whole.breakdown = whole.breakdown.or(run.breakdown);
        }
        Ok(whole)
    }

    fn run(
        &self,
        command: &mut Command,
        tests: &[String],
        probe: Option<&Probe>,
        echo: &dyn Fn(&str),
    ) -> Result<Run, FileError> {
        let directory = TempDir::new().map_err(|error| FileError::new(&env::temp_dir(), error))?;
        probe.map(|probe| probe.write(directory.path())).transpose()?;
        command.args(["--format", "pretty"]).env(Evidence::DIRECTORY, directory.path());
        let mut listen = || {
            let (mut child, mut said) = (command.stdout(Stdio::piped()).spawn()?, String::new());
            for line in
                child.stdout.take().into_iter().flat_map(|it| BufReader::new(it).split(b'\n'))
            {
                let line =
                    anstream::adapter::strip_str(&String::from_utf8_lossy(&line?)).to_string();
                echo(line.trim_end());
                said.extend([line.trim_end(), "\n"]);
            }
            io::Result::Ok((child.wait()?, said))
        };
        let (status, said) = listen().map_err(|error| unstartable(&self.program, error))?;

        let log = Log::read(&said, tests, status.success());
        let ignored = log.as_ref().is_some_and(Log::has_ignored_tests);
        let ignored = if ignored { self.list(&["--ignored".to_owned()])? } else { Vec::new() };
        let tried = |test: &String| {
            let failure = match &log {
                None => Some(UNFINISHED.to_owned()),
                Some(_) if ignored.contains(test) => Some("the test is ignored".to_owned()),
                Some(log) => log.failure(test),
            };
            (test.clone(), Tried { failure, evidence: Evidence::read(directory.path(), test) })
        };
        let breakdown = log.is_none().then(|| {
            format!("the tests stopped part-way ({status})\n{}", said.lines().tail(3).join("\n"))
        });
        Ok(Run { tests: tests.iter().map(tried).collect(), breakdown })
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(&self.root).env("CARGO_MANIFEST_DIR", &self.root);
        command
    }
}

/// The fault of every test of a run that broke down.
pub(super) const UNFINISHED: &str = "the tests did not run to their end";

fn unstartable(program: &Path, error: io::Error) -> FileError {
    FileError::new(program, format!("cannot be run: {error}"))
}
