//! A desk with the small suite of `pebbles/` on it, for `report` and `show` to work on.

use std::{fs, path::Path};

use crate::desk::Desk;

pub fn pebbles() -> Desk {
    let desk = Desk::empty();
    copy(Path::new("tests/commands/pebbles"), &desk.path("suite"));
    // Written here because `cargo insta test` would delete a snapshot that no test of ours refers to.
    let snapshot = "---\nsource: pebbles\n---\ngiven max_heap = 4\n";
    desk.write("suite/snapshots/pebbles/small_heaps_are_counted.snap", snapshot);
    // And this because `cargo package` leaves out any directory that has a manifest.
    desk.write(
        "suite/Cargo.toml",
        "[package]\nname = \"pebbles\"\nedition = \"2024\"\n[workspace]\n",
    );
    desk
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::copy(from, to).unwrap();
    }
}
