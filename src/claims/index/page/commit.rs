//! Which commit a run checked.

use std::{path::Path, process::Command};

use serde::Serialize;

#[derive(Serialize)]
pub struct Commit {
    hash: String,
    date: String,
    /// Whether the work tree differs from it.
    is_altered: bool,
}

impl Commit {
    /// The commit that is checked out, if git is here and tracks this file of the suite.
    pub fn of(file: &Path) -> Option<Self> {
        let git = |arguments: &[&str]| {
            let mut git = Command::new("git");
            git.current_dir(file.parent()?).arg("--no-optional-locks").args(arguments);
            let output = git.output().ok().filter(|output| output.status.success())?;
            Some(String::from_utf8_lossy(&output.stdout).into_owned())
        };
        git(&["ls-files", "--error-unmatch", file.file_name()?.to_str()?])?;
        let head = git(&["log", "-1", "--no-show-signature", "--format=%H %cs"])?;
        let (hash, date) = head.trim().split_once(' ')?;
        let changes = git(&["status", "--porcelain", "-z", "--untracked-files=normal"])?;
        let is_an_earlier_page = |it: &str| it.starts_with("??") && it.ends_with(".html");
        let is_altered = !changes.split_terminator('\0').all(is_an_earlier_page);
        Some(Self { hash: hash.to_owned(), date: date.to_owned(), is_altered })
    }
}
