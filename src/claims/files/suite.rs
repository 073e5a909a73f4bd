//! A suite: the directory that holds `claims/`, `snapshots/` and `tests/claims/`.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use itertools::Itertools;
use serde_json::Value;
use walkdir::{DirEntry, WalkDir};

use super::{ClaimFile, FileError, TestName};

/// The one file in `claims/` that belongs to no essay.
const POOLS: &str = "pools";

/// Where a suite's files are. Its essays are whichever have a file in `claims/`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Suite {
    root: PathBuf,
}

impl Suite {
    /// The suite in the directory `root`.
    pub fn at(root: &Path) -> Result<Self, FileError> {
        if !root.join("claims").is_dir() {
            return Err(FileError::new(root, "is not a suite: it has no `claims` directory"));
        }
        let root = std::path::absolute(root).map_err(|error| FileError::new(root, error))?;
        Ok(Self { root })
    }

    /// The nearest suite at or above the directory `start`.
    pub fn find(start: &Path) -> Option<Self> {
        let start = std::path::absolute(start).ok()?;
        // `src/claims` and `tests/claims` do not make suites of `src` and `tests`.
        start.ancestors().filter_map(|root| Self::at(root).ok()).find(|suite| {
            suite.root.join("Cargo.toml").is_file()
                || suite.stems().is_ok_and(|stems| !stems.is_empty())
        })
    }

    /// The suite at `root` if one is given, and otherwise the nearest to the working directory.
    pub fn locate(root: Option<&Path>) -> Result<Self, FileError> {
        let here = std::env::current_dir().unwrap_or_else(|_| PathBuf::from("."));
        let none = || FileError::new(&here, "no suite here or above; name one with --suite DIR");
        root.map_or_else(|| Self::find(&here).ok_or_else(none), Self::at)
    }

    /// The other suites of its Cargo workspace.
    pub(crate) fn neighbours(&self) -> Vec<Self> {
        let asked = self.cargo("metadata").args(["--no-deps", "--format-version=1"]).output();
        let workspace: Option<Value> =
            asked.ok().and_then(|it| serde_json::from_slice(&it.stdout).ok());
        let packages = workspace.iter().filter_map(|it| it["packages"].as_array()).flatten();
        let roots = packages.filter_map(|it| Path::new(it["manifest_path"].as_str()?).parent());
        roots.filter_map(|root| Self::at(root).ok()).filter(|other| other != self).collect()
    }

    /// A command of cargo's for this suite. Naming the manifest keeps it from wandering up to another.
    pub(crate) fn cargo(&self, command: &str) -> Command {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args([command, "--manifest-path"]).arg(self.root.join("Cargo.toml"));
        cargo.current_dir(&self.root);
        cargo
    }

    /// The suite's directory.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The names of the essays, in alphabetical order.
    pub fn essays(&self) -> Result<Vec<String>, FileError> {
        Ok(self.stems()?.into_iter().filter(|stem| stem != POOLS).collect())
    }

    /// Reads one essay's claim file.
    pub(crate) fn claim_file(&self, essay: &str) -> Result<ClaimFile, FileError> {
        ClaimFile::read(&self.claim_path(essay))
    }

    /// Reads every essay's claim file.
    pub fn claim_files(&self) -> Result<Vec<ClaimFile>, FileError> {
        self.essays()?.iter().map(|essay| self.claim_file(essay)).collect()
    }

    /// `claims/<essay>.yaml`
    pub fn claim_path(&self, essay: &str) -> PathBuf {
        self.root.join("claims").join(format!("{essay}.yaml"))
    }

    /// `claims/pools.yaml`
    pub fn pools_path(&self) -> PathBuf {
        self.claim_path(POOLS)
    }

    /// `claims/sentences/<essay>.yaml`
    pub fn record_path(&self, essay: &str) -> PathBuf {
        self.root.join("claims").join("sentences").join(format!("{essay}.yaml"))
    }

    /// `snapshots/`
    pub(crate) fn snapshots_path(&self) -> PathBuf {
        self.root.join("snapshots")
    }

    /// `snapshots/<essay>/<name>.snap` for the test with this path, or `<name>@<case>.snap` for a case.
    pub(crate) fn snapshot_path(&self, test: &str) -> PathBuf {
        let essay = test.split("::").next().unwrap_or_default();
        self.snapshots_path().join(essay).join(test.split("::").skip(2).join("@") + ".snap")
    }

    /// Whether a file is the snapshot of a test, or of one of its cases.
    pub(crate) fn is_a_snapshot_of(&self, test: &TestName, path: &Path) -> bool {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        stem.split('@').next() == Some(&test.name)
            && path.parent() == Some(&self.snapshots_path().join(&test.essay))
    }

    /// `snapshots/pools/<pool>.snap`
    pub fn pool_snapshot_path(&self, pool: &str) -> PathBuf {
        self.snapshots_path().join(POOLS).join(format!("{pool}.snap"))
    }

    /// The files with this extension under one of the suite's directories, in order.
    pub fn files(&self, directory: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
        let entries = WalkDir::new(self.root.join(directory)).sort_by_file_name().into_iter();
        let visible =
            entries.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let paths = visible.flatten().map(DirEntry::into_path);
        paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
    }

    /// The suite's manual: its README, and the Markdown under `docs/`.
    pub fn pages(&self) -> Vec<PathBuf> {
        [self.files("README.md", "md"), self.files("docs", "md")].concat()
    }

    /// A path inside the suite, from its root and written the same on every system.
    pub fn relative(&self, path: &Path) -> String {
        match path.strip_prefix(&self.root) {
            Ok(inside) => inside.iter().map(|part| part.display()).join("/"),
            Err(_) => path.display().to_string(),
        }
    }

    /// `tests/claims/<essay>/<kind>.rs`
    pub(crate) fn test_path(&self, test: &TestName) -> PathBuf {
        self.root.join("tests").join("claims").join(&test.essay).join(format!("{}.rs", test.kind))
    }

    /// The stems of `claims/*.yaml`, leaving out the hidden files that editors drop there.
    fn stems(&self) -> Result<Vec<String>, FileError> {
        let directory = self.root.join("claims");
        let unreadable = |error| FileError::new(&directory, format!("cannot be listed: {error}"));
        let mut stems = Vec::new();
        for entry in fs::read_dir(&directory).map_err(unreadable)? {
            let name = entry.map_err(unreadable)?.file_name().to_string_lossy().into_owned();
            let stem = name.strip_suffix(".yaml").filter(|stem| !stem.starts_with('.'));
            stems.extend(stem.map(str::to_owned));
        }
        stems.sort();
        Ok(stems)
    }
}
