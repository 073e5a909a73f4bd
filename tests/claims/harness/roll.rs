//! The roll call: the rules that no single test can check of itself.
//!
//! The test binary is asked what tests it has, so the answer is the test runner's own. Each rule
//! returns its problems.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use cgt_claims::claims::{ClaimFile, Kind, Suite, TestName, index::Evidence};
use itertools::Itertools;
use tempfile::TempDir;

use super::{entry::Entry, run::PROBE, snapshot};

/// The snapshots in this directory belong to pools, whose own test accounts for them.
const POOL_SNAPSHOTS: &str = "pools";

/// A suite's claims, beside the tests of its binary.
pub struct Roll {
    binary: PathBuf,
    suite: Suite,
    files: Vec<ClaimFile>,
    tests: Vec<String>,
}

impl Roll {
    pub fn call(binary: &Path, suite: Suite) -> Result<Self, String> {
        let files = suite.claim_files().map_err(|error| error.to_string())?;
        let roll = Self { binary: binary.to_owned(), suite, files, tests: Vec::new() };
        Ok(Self { tests: roll.list(&[]), ..roll })
    }

    pub fn claims_without_a_test(&self) -> Vec<String> {
        let untested = self.entries().filter(|(name, _)| self.tests_of(name).next().is_none());
        let problem = |(name, entry): (TestName, Entry)| {
            let TestName { essay, kind, name: function } = &name;
            format!(
                "{}: there is no test {name}; write `fn {function}` in tests/claims/{essay}/{kind}.rs, \
                 and see that its modules are declared",
                entry.place()
            )
        };
        untested.map(problem).collect()
    }

    pub fn tests_without_a_claim(&self) -> Vec<String> {
        let problem = |test: &String| {
            let essay = test.split("::").next()?;
            match (TestName::of_test(test), self.files.iter().find(|file| file.essay == essay)) {
                (Some(name), Some(file)) => Entry::of(&name, file).err(),
                (Some(name), None) => Some(format!("{name} has no claim: add claims/{essay}.yaml")),
                (None, Some(_)) => {
                    Some(format!("{test} has no claim: name it {essay}::<kind>::<name>"))
                }
                (None, None) => None,
            }
        };
        self.tests.iter().filter_map(problem).unique().collect()
    }

    pub fn ambiguous_former_names(&self) -> Vec<String> {
        let mut taken: BTreeSet<_> = self.entries().map(|(name, _)| name).collect();
        let mut problems = Vec::new();
        for (_, entry) in self.entries() {
            for former in
                entry.claim.formerly.iter().filter(|&former| !taken.insert(former.clone()))
            {
                let place = entry.place();
                problems.push(format!("{place}: {former} is in use; take it out of `formerly`"));
            }
        }
        problems
    }

    pub fn ignored_tests(&self) -> Vec<String> {
        let ignored = self.list(&["--ignored"]).into_iter();
        ignored.map(|test| format!("{test} is ignored; remove `#[ignore]`")).collect()
    }

    /// Tests that are expected to panic, or never reach the harness.
    pub fn hollow_tests(&self) -> Vec<String> {
        let ignored = self.list(&["--ignored"]);
        let tests = self.tests.iter().filter(|test| !ignored.contains(test));
        let tests: Vec<_> = tests.filter(|test| TestName::of_test(test).is_some()).collect();
        let (output, evidence) = self.rerun(&tests, &[PROBE]);
        let problem = |test: &&String| {
            if output.contains(&format!("test {test} - should panic")) {
                Some(format!("{test} is `should_panic`; state a false sentence as an erratum"))
            } else if Evidence::read(evidence.path(), test).is_none() {
                let kind = TestName::of_test(test)?.kind;
                Some(format!("{test} checks nothing through the harness; call `{kind}`"))
            } else {
                None
            }
        };
        tests.iter().filter_map(problem).collect()
    }

    /// A case may use only some of its claim's entries, so the cases are run again together.
    pub fn entries_that_no_case_uses(&self) -> Vec<String> {
        let with_cases = |(name, entry): &(TestName, Entry)| {
            !entry.unused(&Evidence::default()).is_empty()
                && self.tests_of(name).any(|test| *test != name.to_string())
        };
        let claims: Vec<_> = self.entries().filter(with_cases).collect();
        let cases: Vec<_> = claims.iter().flat_map(|(name, _)| self.tests_of(name)).collect();
        let (_, evidence) = self.rerun(&cases, &[]);
        let unused = |(name, entry): &(TestName, Entry)| {
            let runs = self.tests_of(name).filter_map(|case| Evidence::read(evidence.path(), case));
            let mut together = Evidence::default();
            runs.for_each(|run| together.add(None, run));
            entry.unused(&together)
        };
        claims.iter().flat_map(unused).collect()
    }

    pub fn snapshots_without_a_test(&self) -> Vec<String> {
        let root = self.suite.snapshots_path();
        let snapshot = |test: &String| {
            let search = TestName::of_test(test).filter(|name| name.kind == Kind::Search)?;
            Some(root.join(search.essay).join(snapshot::name(test) + ".snap"))
        };
        let live: BTreeSet<_> = self.tests.iter().filter_map(snapshot).collect();
        let orphans = files_under(&root).into_iter().filter(|path| {
            path.extension().is_some_and(|extension| extension == "snap")
                && !path.starts_with(root.join(POOL_SNAPSHOTS))
                && !live.contains(path)
        });
        orphans.map(|path| format!("{} has no test; delete or rename it", path.display())).collect()
    }

    fn entries(&self) -> impl Iterator<Item = (TestName, Entry<'_>)> {
        self.files.iter().flat_map(|file| {
            file.claims.iter().map(move |claim| (file.test_name(claim), Entry { file, claim }))
        })
    }

    /// A claim's test, or its cases.
    fn tests_of<'a>(&'a self, name: &TestName) -> impl Iterator<Item = &'a String> + use<'a> {
        let name = name.to_string();
        self.tests.iter().filter(move |test| {
            test.strip_prefix(&name).is_some_and(|case| case.is_empty() || case.starts_with("::"))
        })
    }

    fn list(&self, options: &[&str]) -> Vec<String> {
        let listing = output(Command::new(&self.binary).arg("--list").args(options));
        listing.lines().filter_map(|line| line.strip_suffix(": test")).map(str::to_owned).collect()
    }

    /// Runs `tests` with the variables `set`, for their output and evidence. No snapshot changes.
    fn rerun(&self, tests: &[&String], set: &[&str]) -> (String, TempDir) {
        let evidence = TempDir::new().expect("a temporary directory");
        // No filter at all would run every test, this one included.
        if tests.is_empty() {
            return (String::new(), evidence);
        }
        let output = output(
            Command::new(&self.binary)
                .args(["--format", "pretty", "--color", "never", "--exact"])
                .args(tests)
                .envs(set.iter().map(|variable| (variable, "1")))
                .envs(Evidence::environment(evidence.path())),
        );
        (output, evidence)
    }
}

fn output(command: &mut Command) -> String {
    let output = command.output().expect("the test binary can run itself");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => {
            entries.flatten().flat_map(|entry| files_under(&entry.path())).sorted().collect()
        }
        Err(_) => vec![path.to_owned()],
    }
}
