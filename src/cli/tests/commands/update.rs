//! `update` on a suite of format 1, through cargo. `tests/rules/update.rs` has it on the real harness.

use serde_json::json;

use crate::pebbles::pebbles;

const ESSAY: &str = "suite/essays/pebbles.md";
const CLAIMS: &str = "suite/claims/pebbles.yaml";

#[test]
fn a_figure_follows_the_computation_once_all_its_sentences_can() {
    let desk = pebbles();
    desk.edit(CLAIMS, "about 1300}\n    read_from: {positions: rounded}", "1278}");
    desk.edit("suite/tests/claims/pebbles/search.rs", "1278", "12780");
    let (essay, claims) = (desk.read(ESSAY), desk.read(CLAIMS));
    desk.run(&["update"], 1, &["name its directory"]);

    desk.edit(ESSAY, "Small heaps", "Little heaps");
    let held = desk.json(&["update", "essays", "--write"], 1);
    assert_eq!((&held["edits"], &held["left"][1]["line"]), (&json!([]), &json!(5)));
    desk.write(ESSAY, &essay);

    let diff = "@@ essays/pebbles.md:5  1,278 → 12,780\n- Small heaps make 1,278 positions.\n\
                + Small heaps make 12,780 positions.";
    desk.run(&["update", "essays"], 0, &[diff, "would rewrite 2 numbers in 2 files"]);
    assert_eq!(desk.read(ESSAY), essay);
    desk.run(&["update", "essays", "--write"], 0, &["no longer fits"]);
    assert_eq!(desk.read(ESSAY), essay.replace("1,278", "12,780"));
    assert_eq!(desk.read(CLAIMS), claims.replace("1278", "12780"));
    desk.run(&["audit", "essays"], 0, &[]);

    desk.edit("suite/tests/claims/pebbles/search.rs", "let evidence", "let let");
    desk.run(&["update", "essays", "--write"], 1, &["did not build", "No number to rewrite"]);
}
