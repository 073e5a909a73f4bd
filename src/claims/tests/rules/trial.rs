//! A claim's test, run in a process of its own against a temporary suite.

use std::{
    env, fs,
    path::PathBuf,
    process::{self, Command},
    thread,
};

use cgt_harness::{
    Suite,
    index::Evidence,
    prose::{Record, relink},
};
use tempfile::TempDir;

const ON_TRIAL: &str = "CGT_CLAIMS_ON_TRIAL";

/// A test of the essay `pebbles`, and the suite that it runs in.
pub struct Trial {
    test: &'static str,
    suite: TempDir,
}

impl Trial {
    /// Runs start the calling test again in a new process, where this call runs `body` under the
    /// name `test` and goes no further.
    pub fn of(test: &'static str, body: impl FnOnce() + Send + 'static) -> Self {
        if env::var_os(ON_TRIAL).is_some() {
            let test = thread::Builder::new().name(test.to_owned()).spawn(body).unwrap();
            process::exit(test.join().is_err().into());
        }
        let suite = TempDir::new().unwrap();
        fs::create_dir_all(suite.path().join("claims/sentences")).unwrap();
        let record = suite.path().join("claims/sentences/pebbles.yaml");
        fs::write(record, Record::default().to_string()).unwrap();
        Self { test, suite }
    }

    /// Runs against a claim `it` of this kind, with these further keys.
    pub fn run(&self, kind: &str, keys: &str) -> Verdict {
        self.run_with(kind, keys, &[])
    }

    pub fn run_with(&self, kind: &str, keys: &str, variables: &[(&str, &str)]) -> Verdict {
        let write = |keys: &str| {
            let claim = format!("{{name: it, kind: {kind}, says: It is so., {keys}}}");
            let file = format!("format: 3\ntitle: Pebbles\nclaims:\n  - {claim}\n");
            fs::write(self.path("claims/pebbles.yaml"), file).unwrap();
        };
        // There is no essay, so the entry is reviewed without its sentences, if it can be read.
        write(
            keys.strip_prefix("sentences")
                .and_then(|it| it.split_once("], "))
                .map_or(keys, |it| it.1),
        );
        drop(relink(&Suite::at(self.suite.path()).unwrap(), None, &["pebbles".to_owned()]));
        write(keys);
        let mut command = Command::new(env::current_exe().unwrap());
        for (name, _) in env::vars_os() {
            if ["INSTA_", "PROPTEST_"].iter().any(|tool| name.to_string_lossy().starts_with(tool)) {
                command.env_remove(name);
            }
        }
        let places = ["CARGO_MANIFEST_DIR", "INSTA_WORKSPACE_ROOT", Evidence::DIRECTORY];
        let output = command
            .args(["--nocapture", "--exact", thread::current().name().unwrap()])
            .envs(places.map(|variable| (variable, self.suite.path())))
            .envs([(ON_TRIAL, "1"), ("INSTA_UPDATE", "new")])
            .envs(variables.iter().copied())
            .output()
            .unwrap();
        Verdict {
            passed: output.status.success(),
            said: String::from_utf8(output.stderr).unwrap(),
            evidence: Evidence::read(self.suite.path(), self.test).unwrap(),
        }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.suite.path().join(file)
    }
}

#[must_use]
pub struct Verdict {
    passed: bool,
    said: String,
    evidence: Evidence,
}

impl Verdict {
    #[track_caller]
    pub fn expect_green(self) -> Evidence {
        assert!(
            self.passed && self.evidence.problems().len() == self.evidence.stale_snapshots.len(),
            "{}",
            self.said
        );
        self.evidence
    }

    /// The test failed with one problem for each of these phrases, and no other.
    #[track_caller]
    pub fn expect_red(self, phrases: &[&str]) -> Evidence {
        assert!(!self.passed, "the test passed");
        assert_problems(&self.evidence.problems(), phrases);
        assert!(phrases.iter().all(|phrase| self.said.contains(phrase)), "{}", self.said);
        self.evidence
    }
}

#[track_caller]
pub fn assert_problems(problems: &[String], phrases: &[&str]) {
    let each = problems.iter().zip(phrases).all(|(problem, phrase)| problem.contains(phrase));
    assert!(each && problems.len() == phrases.len(), "expected {phrases:#?}, found {problems:#?}");
}
