//! `init` and `upgrade`. That a new suite builds and runs is checked by `.ci/outside`.

use crate::desk::Desk;

#[test]
fn a_new_suite_depends_on_the_library_and_takes_an_essay() {
    let desk = Desk::empty();
    desk.run(
        &["init", "../2 Odd 'Essays'", "--git", "a\"b", "--games"],
        0,
        &["tests/claims/main.rs"],
    );
    let manifest = desk.read("2 Odd 'Essays'/Cargo.toml");
    assert!(manifest.contains("name = \"odd-essays-suite\""), "{manifest}");
    assert!(manifest.contains("\ncgt-claims = { git = \"a\\\"b\" }"), "{manifest}");

    desk.write("mine/notes.md", "It has 7 parts.");
    desk.run(&["init", "../mine"], 0, &[]);
    assert!(desk.read("mine/Cargo.toml").contains("\"cgt-commands\", default-features = false"));
    desk.run(&["new", "../mine/notes.md", "--suite", "../mine"], 0, &["1 sentence with a number"]);
    assert!(desk.read("mine/tests/claims/main.rs").contains("mod notes;"));
}

#[test]
fn init_overwrites_nothing_and_needs_a_real_checkout() {
    let desk = Desk::empty();
    let before = desk.contents();
    desk.run(&["init", "."], 2, &["Cargo.toml: already exists"]);
    desk.run(&["init", "inner", "--path", "."], 2, &["is no checkout of cgt-claims"]);
    desk.run(&["init", "inner", "--path", ".", "--git", "x"], 2, &["cannot be used with"]);
    assert_eq!(desk.contents(), before);
}
