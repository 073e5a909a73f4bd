//! Files are written whole, all of them or none, and never over a change.

use std::{fs, path::PathBuf};

use cgt_harness::{FileError, Lock, Writes};
use tempfile::TempDir;

/// A directory with the files `a` and `b`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        ["a", "b"].iter().for_each(|name| folder.write(name, "old"));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// Each entry, as `name=contents`.
    fn listing(&self) -> String {
        let entries = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap());
        let text = |path| fs::read_to_string(path).unwrap_or_default();
        let mut entries: Vec<_> =
            entries.map(|it| format!("{}={}", it.file_name().display(), text(it.path()))).collect();
        entries.sort();
        entries.join(" ")
    }

    fn replacing(&self, names: &[&str]) -> Writes {
        let mut writes = Writes::default();
        for name in names {
            writes.watch(&self.path(name));
            writes.put(&self.path(name), "new");
        }
        writes
    }

    fn commit(&self, writes: Writes) -> Result<Vec<PathBuf>, FileError> {
        writes.commit(&Lock::take(self.0.path())?)
    }

    /// What a command leaves if it is killed with `a` in its place and `b` still a draft.
    fn interrupt(&self, journal: &str) {
        let old = "cba06b5736fa";
        self.write(
            journal,
            &format!(r#"{{"directories":[],"files":[["a","{old}"],["b","{old}"]]}}"#),
        );
        self.write(".b.cgt-draft", "new");
    }
}

#[test]
fn a_file_that_changed_after_it_was_read_stops_every_write() {
    let folder = Folder::new();
    let writes = folder.replacing(&["a", "b", "deep/down"]);
    folder.write("b", "saved");
    let error = folder.commit(writes).unwrap_err();
    assert!(error.path == folder.path("b") && error.cause.contains("changed"), "{error}");
    assert_eq!(folder.listing(), "a=old b=saved");
}

#[test]
fn a_file_that_was_never_read_is_never_replaced() {
    let folder = Folder::new();
    let mut writes = folder.replacing(&["a"]);
    writes.put(&folder.path("b"), "new");
    assert!(folder.commit(writes).unwrap_err().cause.contains("already exists"));
    assert_eq!(folder.listing(), "a=old b=old");
}

#[test]
fn a_failure_among_the_drafts_leaves_the_directory_as_it_was() {
    let folder = Folder::new();
    let too_long = "n".repeat(250);
    let error = folder.commit(folder.replacing(&["a", "deep/down/c", &too_long])).unwrap_err();
    assert_eq!((error.path, &*folder.listing()), (folder.path(&too_long), "a=old b=old"));
}

#[test]
fn the_next_command_finishes_one_that_was_killed_between_two_renames() {
    let folder = Folder::new();
    folder.write("a", "new");
    folder.interrupt(".cgt-claims-journal");
    assert_eq!(Lock::take(folder.0.path()).unwrap().finished.len(), 2);
    assert_eq!(folder.listing(), "a=new b=new");
}

#[test]
fn it_keeps_what_was_saved_in_between() {
    let folder = Folder::new();
    folder.interrupt(".cgt-claims-journal");
    folder.write("b", "saved");
    assert!(Lock::take(folder.0.path()).unwrap_err().path.ends_with("b"));
    assert_eq!(folder.listing(), "a=old b=saved");
}

#[test]
fn it_throws_away_the_drafts_of_one_that_was_killed_before_any() {
    let folder = Folder::new();
    folder.interrupt(".cgt-claims-drafts");
    assert!(Lock::take(folder.0.path()).unwrap().finished.is_empty());
    assert_eq!(folder.listing(), "a=old b=old");
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_permissions_and_its_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    fs::set_permissions(folder.path("a"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("a", folder.path("link")).unwrap();
    symlink("absent", folder.path("loose")).unwrap();
    folder.commit(folder.replacing(&["link", "loose"])).unwrap();
    assert_eq!(folder.listing(), "a=new absent=new b=old link=new loose=new");
    assert_eq!(fs::metadata(folder.path("a")).unwrap().permissions().mode() & 0o777, 0o640);
}
