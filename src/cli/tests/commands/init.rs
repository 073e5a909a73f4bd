//! `init` and `upgrade`. That a new suite builds and runs is checked by `.ci/outside`.

use crate::desk::{CLAIM_FILE, CLAIMS, Desk};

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

#[test]
fn upgrade_changes_one_digit_and_lists_what_is_left_to_tie() {
    let desk = Desk::with_coins();
    let saved = format!("\u{feff}# In format 1 for now.\n{CLAIMS}").replace('\n', "\r\n");
    desk.write(CLAIM_FILE, &saved);
    desk.audit(0, &["Untied numbers, which format 1 allows: 1"]);

    desk.run(
        &["upgrade"],
        0,
        &["Upgraded claims/coins.yaml", "coins:7 sentence 7a leaves untied 3"],
    );
    assert_eq!(desk.read(CLAIM_FILE), saved.replace("format: 1", "format: 2"));
    assert!(desk.read("suite/claims/sentences/coins.yaml").contains(r#"["coins", "endings"]"#));
    desk.audit(1, &["leaves untied 3"]);
    desk.run(&["upgrade"], 0, &["already in the present format"]);

    desk.edit(CLAIM_FILE, "exempt:", "ties: {7a: [row(3)]}\r\nexempt:");
    let audit = desk.json(&["audit", "../essays"], 0);
    assert_eq!([&audit["numbers"], &audit["tied"]], [4, 4]);
    desk.run(&["sentences", "../essays/coins.txt"], 0, &["ties: 12 = coins; 1024 = endings"]);
    desk.run(&["show", "1,024"], 0, &["line 3, sentence 3b: 1024 = endings"]);
}
