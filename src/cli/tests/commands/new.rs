//! `new`.

use std::fs;

use cgt_commands::claims::ClaimFile;

use crate::desk::{Desk, ESSAY, ESSAY_FILE};

const MAIN: &str = "suite/tests/claims/main.rs";

#[test]
fn it_lists_each_sentence_with_a_number_and_keeps_none_of_their_text() {
    let desk = Desk::empty();
    desk.write(ESSAY_FILE, ESSAY);
    desk.run(&["new", "../essays/coins.txt"], 0, &["Wrote claims/coins.yaml"]);
    let file = ClaimFile::read(&desk.path("suite/claims/coins.yaml")).unwrap();
    assert_eq!((&*file.title, file.source), ("Counting coins", None));
    assert_eq!(file.todo, ["3a", "3b", "7a", "7b"].map(|label| label.parse().unwrap()));
    assert_eq!(desk.read(MAIN), "//! Claims.\n\nmod census;\nmod coins;\nmod harness;\n");
    assert!(desk.read("suite/tests/claims/coins/mod.rs").contains("mod witness;"));
    assert!(desk.path("suite/tests/claims/coins/witness.rs").exists());
    let written = desk.contents().into_values().flatten().flatten().collect();
    assert!(!String::from_utf8(written).unwrap().contains("endings"));
}

#[test]
fn a_title_loses_only_the_characters_that_yaml_forbids() {
    let desk = Desk::empty();
    desk.write("essays/coins.md", "# Coins\u{7f}and\u{ffff}dice\n\nNo figures.");
    desk.run(&["new", "../essays/coins.md"], 0, &[]);
    let file = ClaimFile::read(&desk.path("suite/claims/coins.yaml")).unwrap();
    assert_eq!(file.title, "Coins and dice");
}

#[test]
fn an_awkward_file_name_gives_a_module_name_that_the_audit_finds() {
    let desk = Desk::empty();
    for (file, name) in [
        ("Misère Sums (v2).MD", "misere_sums_v2"),
        ("1901.txt", "essay_1901"),
        ("loop.txt", "essay_loop"),
        ("pools.txt", "essay_pools"),
        ("harness.md", "essay_harness"),
    ] {
        desk.write(&format!("essays/{file}"), "# \"*x\": {a} #b\n\nNo figures.");
        assert_eq!(desk.json(&["new", &format!("../essays/{file}")], 0)["essay"], name);
        assert!(desk.read(MAIN).contains(&format!("mod {name};")));
    }
    assert_eq!(desk.json(&["audit", "../essays"], 0)["essays"].as_array().unwrap().len(), 5);
}

#[cfg(unix)]
#[test]
fn essays_that_are_added_at_once_are_all_declared() {
    let (desk, names) = (Desk::empty(), ["a", "b", "c", "d", "e", "f"]);
    names.iter().for_each(|name| desk.write(&format!("essays/{name}.md"), "Six."));
    std::thread::scope(|scope| {
        for name in names {
            let desk = &desk;
            scope.spawn(move || desk.run(&["new", &format!("../essays/{name}.md")], 0, &[]));
        }
    });
    assert!(names.iter().all(|name| desk.read(MAIN).contains(&format!("mod {name};"))));
}

#[test]
fn a_refusal_leaves_the_suite_as_it_was() {
    let desk = Desk::with_coins();
    desk.write("suite/tests/claims/dice/mod.rs", "// Mine.");
    for file in ["Coins.md", "dice.txt", "игры.txt", "paper.pdf", "cards.txt"] {
        desk.write(&format!("essays/{file}"), "Six.");
    }
    desk.write("essays/blank.txt", "\n \n");
    fs::remove_file(desk.path(MAIN)).unwrap();
    let before = desk.contents();
    for (file, cause) in [
        ("Coins.md", "coins.yaml: already exists"),
        ("dice.txt", "dice: already exists"),
        ("игры.txt", "cannot name an essay"),
        ("paper.pdf", "should end in .txt, .md"),
        ("blank.txt", "has no sentences"),
        ("absent.txt", "cannot be read"),
        ("cards.txt", "main.rs: cannot be read"),
    ] {
        desk.run(&["new", &format!("../essays/{file}")], 2, &[cause]);
        assert_eq!(desk.contents(), before, "after {file}");
    }
}
