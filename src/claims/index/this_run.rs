//! The evidence of the `cargo test` that is under way, from the claims' binary to the index's.
//!
//! Both are started by the same cargo. They meet in a directory beside themselves that is named for
//! that process and the moment it began, so no other run's evidence is ever taken up.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process,
    sync::LazyLock,
};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Evidence;
use crate::files::FileError;

/// The file that names the claims' binary.
const BINARY: &str = "binary";

static DIRECTORY: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let parent = living(Pid::from_u32(process::id()))?.parent?;
    Some(env::current_exe().ok()?.with_file_name("evidence").join(living(parent)?.name))
});

struct Process {
    parent: Option<Pid>,
    /// Its number and its start, since numbers are used again.
    name: String,
}

fn living(pid: Pid) -> Option<Process> {
    let (mut system, what) = (System::new().ok()?, ProcessRefreshKind::nothing().without_tasks());
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, what);
    let process = system.process(pid)?;
    Some(Process { parent: process.parent(), name: format!("{pid}-{}", process.start_time()) })
}

/// Leaves the evidence of the test with this path: where [`Evidence::DIRECTORY`] asks, or for the index.
pub(crate) fn leave(test: &str, evidence: &Evidence) -> Result<(), FileError> {
    static OPENED: LazyLock<Result<(), FileError>> =
        LazyLock::new(|| DIRECTORY.as_deref().map_or(Ok(()), open));
    match (env::var_os(Evidence::DIRECTORY), DIRECTORY.as_deref()) {
        (Some(asked), _) => evidence.write(Path::new(&asked), test),
        (None, Some(directory)) => OPENED.clone().and_then(|()| evidence.write(directory, test)),
        (None, None) => Ok(()),
    }
}

/// Makes this run's directory, and clears away those of the runs that are over.
fn open(directory: &Path) -> Result<(), FileError> {
    for other in directory.parent().into_iter().flat_map(fs::read_dir).flatten().flatten() {
        let name = other.file_name().to_string_lossy().into_owned();
        let process = name.split('-').next().and_then(|pid| living(pid.parse().ok()?));
        if process.is_none_or(|process| process.name != name) {
            // Another test process may be clearing it too.
            let _ = fs::remove_dir_all(other.path());
        }
    }
    let opened = fs::create_dir_all(directory).and_then(|()| env::current_exe());
    opened
        .and_then(|binary| fs::write(directory.join(BINARY), &*binary.to_string_lossy()))
        .map_err(|error| FileError::new(directory, error))
}

/// The binary whose tests have left evidence in this run, if any has.
pub(crate) fn binary() -> Option<PathBuf> {
    Some(fs::read_to_string(DIRECTORY.as_ref()?.join(BINARY)).ok()?.into())
}

/// What the test with this path has left in this run.
pub(crate) fn evidence(test: &str) -> Option<Evidence> {
    Evidence::read(DIRECTORY.as_ref()?, test)
}
