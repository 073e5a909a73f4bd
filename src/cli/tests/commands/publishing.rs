//! What `report` writes, and what it must not.

use crate::pebbles::pebbles;

#[test]
fn the_ending_of_the_file_implies_the_format_unless_one_is_given() {
    let desk = pebbles();
    for (arguments, opening) in [
        (&["x.html"][..], "<!doctype html>"),
        (&["x.JSON"], "{"),
        (&["x.md"], "# Index of claims"),
        (&["x.log"], "Errata"),
        (&["x.html", "--format", "text"], "Errata"),
    ] {
        desk.run(&[&["report", "--out"], arguments].concat(), 0, &[]);
        assert!(
            desk.read(&format!("suite/{}", arguments[0])).starts_with(opening),
            "{arguments:?}"
        );
    }
}

#[test]
fn only_a_report_is_overwritten_unless_that_is_forced() {
    let desk = pebbles();
    desk.write("suite/README.md", "Mine.");
    desk.write("suite/docs/notes.md", "Mine too.");
    desk.write("suite/CHANGELOG.md", "Errata\n\n5 of 5 claims failed.");
    desk.write("suite/notes.txt", "  Last week 5 of 5 claims passed.");
    desk.write("suite/data.json", "{\"claims\": []}");
    desk.write("suite/page.html", "<!doctype html><head></head>");
    let before = desk.contents();
    for file in [
        "CHANGELOG.md",
        "notes.txt",
        "data.json",
        "page.html",
        "essays/pebbles.md",
        "claims/pebbles.yaml",
        "essays/../Cargo.toml",
        "README.md",
        "docs/notes.md",
    ] {
        desk.run(&["report", "--out", file], 2, &["it is not a report; pass --force"]);
    }
    assert_eq!(desk.contents(), before);
    for file in ["docs/claims.md", "x.html", "x.json", "x.csv", "x.txt"] {
        for _ in ["written", "written again"] {
            desk.run(&["report", "--out", file], 0, &[]);
        }
    }
    desk.run(&["report", "--out", "README.md", "--force"], 0, &[]);
    assert!(desk.read("suite/README.md").starts_with("# Index of claims"));
}

#[test]
fn refresh_rewrites_only_the_blocks_and_only_from_a_passing_run() {
    let desk = pebbles();
    let page = "Mine.\n<!-- claims: errata -->\nStale.\n<!-- claims: end -->\nMine too.";
    desk.write("suite/docs/errata.md", page);
    desk.write("suite/fault", "suite");
    desk.run(&["report", "--refresh"], 1, &[]);
    assert_eq!(desk.read("suite/docs/errata.md"), page);

    desk.write("suite/fault", "");
    desk.run(&["report", "--refresh"], 0, &[]);
    let errata = "## Taking &lt;i&gt;pebbles&lt;/i&gt;\n\n\
        - **At line 7.** A move may take five pebbles. (taken: 5, not 4.)\n  \
        `pebbles::erratum::a_move_may_take_five`";
    assert_eq!(desk.read("suite/docs/errata.md"), page.replace("Stale.", errata));

    desk.edit("suite/claims/pebbles.yaml", "correct: {", "corrected: true\n    correct: {");
    desk.run(&["report", "--strict"], 1, &["open errata: 1"]);
    desk.edit("suite/essays/pebbles.md", "four", "five");
    desk.run(&["relink", "essays", "--reviewed", "pebbles:7b"], 0, &[]);
    desk.run(&["report", "--refresh", "--strict"], 0, &["Errata since corrected: 1"]);
    assert_eq!(desk.read("suite/docs/errata.md"), page.replace("Stale.", "No erratum is open."));
    // With no erratum the text opens with its counts, and is still known for a report.
    for _ in ["written", "written again"] {
        desk.run(&["report", "--out", "x.txt"], 0, &[]);
    }
}

#[test]
fn the_markdown_index_counts_each_essay() {
    let header =
        "| essay | certified theorems | sampled theorems | searches | witnesses | errata |";
    let row = "| pebbles | 1 | 0 | 1 | 2 | 1 | 0 | 3 | 1 |";
    pebbles().run(&["report", "--format", "markdown"], 0, &[header, row]);
}
