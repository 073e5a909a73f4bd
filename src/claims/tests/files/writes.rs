//! Files are written whole, and all of them or none.

use std::fs;

use cgt_harness::Writes;
use tempfile::TempDir;

#[test]
fn a_failure_leaves_the_directory_as_it_was() {
    let directory = TempDir::new().unwrap();
    let path = |name| directory.path().join(name);
    fs::write(path("kept"), "old").unwrap();
    fs::write(path("taken"), "old").unwrap();
    let mut writes = Writes::default();
    writes.replace(&path("kept"), "new");
    writes.create(&path("deep/down/fresh"), "new");
    writes.create(&path("taken"), "new");
    assert_eq!(writes.commit().unwrap_err().path, path("taken"));
    assert_eq!(["kept", "taken"].map(|name| fs::read_to_string(path(name)).unwrap()), ["old"; 2]);
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_permissions_and_its_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let directory = TempDir::new().unwrap();
    let path = |name| directory.path().join(name);
    fs::write(path("file"), "old").unwrap();
    fs::set_permissions(path("file"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("file", path("link")).unwrap();
    symlink("absent", path("loose")).unwrap();
    let mut writes = Writes::default();
    writes.replace(&path("link"), "new");
    writes.replace(&path("loose"), "new");
    writes.commit().unwrap();
    assert_eq!(["file", "absent"].map(|name| fs::read_to_string(path(name)).unwrap()), ["new"; 2]);
    assert_eq!(fs::metadata(path("file")).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 4);
}
