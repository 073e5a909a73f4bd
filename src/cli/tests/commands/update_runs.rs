//! `update` rewrites what the computation settles, and nothing else.
#![cfg(unix)]

use std::{fs, os::unix::fs::PermissionsExt, process::Command};

use rstest::rstest;
use serde_json::{Value, json};

use crate::{
    programs::program,
    sums::{Sums, assert_says},
};

const ESSAY: &str = "sums.md";
const CLAIMS: &str = "claims/sums.yaml";
const RECORD: &str = "claims/sentences/sums.yaml";
const SNAPSHOT: &str = "snapshots/sums/small_numbers_are_added.snap";

/// Runs `update --write`.
#[track_caller]
fn update(sums: &Sums, fault: &str, code: i32) -> Value {
    let output = Command::new(program("commands"))
        .env("CGT_CLAIMS_BINARY", program("sums"))
        .args(["update", "--write", "--format", "json"])
        .current_dir(sums.path(""))
        .envs([("FAULT", fault), ("INSTA_UPDATE", "always")])
        .envs(["CARGO_MANIFEST_DIR", "INSTA_WORKSPACE_ROOT"].map(|name| (name, sums.path(""))))
        .output()
        .unwrap();
    let said = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it)).concat();
    assert_eq!(output.status.code(), Some(code), "{said}");
    serde_json::from_slice(&output.stdout).unwrap_or(said.into())
}

/// Raises the search's bound from 8, and accepts its new snapshot.
fn grow(sums: &Sums, last: u32) {
    sums.edit(CLAIMS, "last: 8", &format!("last: {last}"));
    sums.edit(SNAPSHOT, "last = 8", &format!("last = {last}"));
    sums.edit(SNAPSHOT, "total = 36", &format!("total = {}", last * (last + 1) / 2));
}

/// The suite, with other words for the search's sentence.
fn saying(sentence: &str) -> Sums {
    let sums = Sums::new();
    sums.edit(ESSAY, "The numbers up to eight add to 36.", sentence);
    assert!(sums.relink(&["sums:3a"]));
    sums
}

#[test]
fn one_edit_and_one_update_bring_the_suite_back_to_green() {
    let sums = Sums::new();
    let essay = sums.read(ESSAY);
    grow(&sums, 21);
    sums.test("", false);
    let done = update(&sums, "", 0);
    let edits = done["edits"].as_array().unwrap().iter();
    assert_eq!(
        edits.map(|it| json!([it["file"], it["line"], it["old"], it["new"]])).collect::<Value>(),
        json!([
            [ESSAY, 3, "eight", "twenty-one"],
            [ESSAY, 3, "36", "231"],
            [CLAIMS, 17, "36", "231"]
        ])
    );
    assert_says(&done["left"].to_string(), &["fitted to the old figures"]);
    assert_eq!(sums.read(ESSAY), essay.replace("eight", "twenty-one").replace("36", "231"));
    sums.test("", true);

    let record = sums.read(RECORD);
    assert!(sums.relink(&[]) && sums.read(RECORD) == record);
    let again = update(&sums, "", 0);
    assert_eq!((&again["edits"], &again["left"]), (&json!([]), &json!([])));
}

#[rstest]
#[case("Eight numbers add to *three dozen*.", 12, "Twelve numbers add to *seventy-eight*.")]
#[case("Up to the 8th, they add to $36$.", 21, "Up to the 21st, they add to $231$.")]
#[case("With $x_8$ they add to 36.", 10, "With $x_{10}$ they add to 55.")]
#[case("With $x_8$ they add to 36.", 9, "With $x_9$ they add to 45.")]
#[case("With $$x_8$$ they add to 36.", 10, "With $$x_{10}$$ they add to 55.")]
#[case("In US$ and with $x_8$ they add to 36.", 10, "In US$ and with $x_{10}$ they add to 55.")]
#[case("In US$ and with x_8 they add to 36.", 10, "In US$ and with x_10 they add to 55.")]
#[case("Up to eight they add to thirty-\nsix.", 9, "Up to nine they add to forty-\nfive.")]
fn a_number_is_rewritten_as_it_was_written(
    #[case] old: &str,
    #[case] last: u32,
    #[case] new: &str,
) {
    let sums = saying(old);
    let essay = sums.read(ESSAY);
    grow(&sums, last);
    update(&sums, "", 0);
    assert_eq!(sums.read(ESSAY), essay.replace(old, new));
}

#[rstest]
#[case::crlf(|text: &str| text.replace('\n', "\r\n").into())]
#[case::cr_and_bom(|text: &str| format!("\u{feff}{}", text.replace('\n', "\r")).into())]
#[case::pasted_spaces(|text: &str| text.replace(": ", ":\u{200b}\u{a0}").replace('\n', " \n").into())]
#[case::utf16(|text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect())]
fn no_other_byte_changes(#[case] saved: fn(&str) -> Vec<u8>) {
    let sums = Sums::new();
    grow(&sums, 9);
    sums.edit(CLAIMS, "{total: 36}", "{total: '36'}  # misère: 8 + 28");
    let files = [ESSAY, CLAIMS].map(|file| (sums.path(file), sums.read(file)));
    files.iter().for_each(|(path, text)| fs::write(path, saved(text)).unwrap());
    update(&sums, "", 0);
    for (path, text) in files {
        assert_eq!(
            fs::read(path).unwrap(),
            saved(&text.replace("eight", "nine").replace("36", "45"))
        );
    }
}

#[rstest]
#[case::approximation("{total: about 36}", "the approximation no longer holds")]
#[case::list("{total: [36, 36]}", "the list has changed")]
#[case::list_of_the_same_length("{total: [36]}", "the list has changed")]
#[case::text("{total: N with 36}", "not a plain number")]
#[case::other_words("{total: 36}\n    read_from: {total: a square}", "in other words")]
fn a_figure_that_needs_a_person_is_listed(#[case] stated: &str, #[case] why: &str) {
    let sums = Sums::new();
    grow(&sums, 9);
    sums.edit(CLAIMS, "{total: 36}", stated);
    let claims = sums.read(CLAIMS);
    assert_says(&update(&sums, "", 1)["left"].to_string(), &[why, r#""essay":"sums","line":3"#]);
    assert!(sums.read(ESSAY).contains("add to 36") && sums.read(CLAIMS) == claims);
}

#[rstest]
#[case::article("An eight-term sum is 36.", 9, "An eight-term sum is 45.")]
#[case::plural("The first 8 numbers add to 36.", 1, "The first 8 numbers add to 1.")]
fn a_number_that_would_spoil_the_grammar_is_listed(
    #[case] old: &str,
    #[case] last: u32,
    #[case] new: &str,
) {
    let sums = saying(old);
    grow(&sums, last);
    assert_says(&update(&sums, "", 1)["left"].to_string(), &["says 8", "words around it"]);
    assert_says(&sums.read(ESSAY), &[new]);
    sums.test("", false);
}

#[rstest]
#[case::erratum("[1a]", "[1a, 3a]", "", "under the erratum")]
#[case::theorem("[5a]", "[5a, 3a]", "late", "doubles_are_even fails")]
#[case::witness("[5b]", "[5b, 3a]", "hollow", "some_sums_are_square fails")]
fn a_sentence_under_an_erratum_or_a_failing_test_is_not_touched(
    #[case] from: &str,
    #[case] to: &str,
    #[case] fault: &str,
    #[case] why: &str,
) {
    let sums = Sums::new();
    let essay = sums.read(ESSAY);
    grow(&sums, 9);
    sums.edit(CLAIMS, from, to);
    assert_says(&update(&sums, fault, 1)["left"].to_string(), &[why]);
    assert_eq!(sums.read(ESSAY), essay);
}

#[test]
fn the_figures_of_an_erratum_are_never_rewritten() {
    let sums = Sums::new();
    sums.edit(CLAIMS, "{divisors: 6}", "{divisors: 7}");
    let done = update(&sums, "", 1);
    assert_says(&done["left"].to_string(), &["twelve_has_six_divisors fails"]);
    assert_eq!(done["edits"], json!([]));
}

#[test]
fn a_figure_typed_into_the_claim_file_does_not_reach_the_prose() {
    let sums = Sums::new();
    let (essay, claims) = (sums.read(ESSAY), sums.read(CLAIMS));
    sums.edit(CLAIMS, "total: 36", "total: 99");
    update(&sums, "", 0);
    assert_eq!((sums.read(ESSAY), sums.read(CLAIMS)), (essay, claims));
}

#[rstest]
#[case::citation("README.md", "See sums::theorem::gone.", "cites sums::theorem::gone")]
#[case::record("claims/sentences/lost.yaml", "", "is missing; restore it")]
fn what_no_edit_can_mend_is_left_once(#[case] file: &str, #[case] text: &str, #[case] why: &str) {
    let sums = Sums::new();
    sums.write(file, text);
    assert_eq!(update(&sums, "", 1)["left"].to_string().matches(why).count(), 1);
}

#[test]
fn a_bound_whose_tie_was_never_recorded_is_not_taken_for_the_new_figure() {
    // The numbers up to 3 add to 6, which is the bound that the prose still gives.
    let sums = Sums::new();
    sums.edit(ESSAY, "eight add to 36", "six add to 21");
    sums.edit(CLAIMS, "last: 8", "last: 6");
    sums.edit(CLAIMS, "total: 36", "total: 21");
    assert!(sums.relink(&["sums:3a"]));
    sums.edit(RECORD, r#", ties: ["last", "total"]"#, "");
    assert_says(&sums.test("doubles", true), &["run `cargo claims relink` before you change"]);

    sums.edit(CLAIMS, "last: 6", "last: 3");
    sums.edit(SNAPSHOT, "last = 8", "last = 3");
    sums.edit(SNAPSHOT, "total = 36", "total = 6");
    assert_says(&update(&sums, "", 1)["left"].to_string(), &["leaves untied 6"]);
    assert_says(&sums.read(ESSAY), &["six add to 21"]);

    sums.edit(CLAIMS, "ties:", "ties:\n  3a: [last, _]");
    update(&sums, "", 0);
    assert_says(&sums.read(ESSAY), &["three add to 6"]);
}

#[test]
fn no_snapshot_is_accepted() {
    let sums = Sums::new();
    let snapshot = sums.read(SNAPSHOT);
    sums.edit(CLAIMS, "last: 8", "last: 9");
    assert_says(&update(&sums, "", 1)["left"].to_string(), &["is out of date"]);
    assert_eq!(sums.read(SNAPSHOT), snapshot);
    sums.test("", false);
}

#[test]
fn the_authors_own_edit_is_not_passed_unread() {
    let sums = Sums::new();
    grow(&sums, 9);
    sums.edit(ESSAY, "add to", "never add to");
    let left = update(&sums, "", 1)["left"].to_string();
    assert!(left.contains("3a is reworded") && !left.contains("is tied to"), "{left}");
    assert_says(&sums.read(ESSAY), &["eight never add to 36"]);
    sums.test("", false);
}

#[test]
fn it_writes_everything_or_nothing() {
    let sums = Sums::new();
    grow(&sums, 9);
    let before = [ESSAY, CLAIMS, RECORD].map(|file| sums.read(file));
    fs::set_permissions(sums.path(CLAIMS), fs::Permissions::from_mode(0o444)).unwrap();
    assert_says(&update(&sums, "", 2).to_string(), &["read-only"]);
    assert_eq!([ESSAY, CLAIMS, RECORD].map(|file| sums.read(file)), before);
}

#[test]
fn the_article_of_a_dozen_goes_with_it() {
    let sums = Sums::new();
    grow(&sums, 12);
    sums.edit(CLAIMS, "total: 36", "total: 78");
    sums.edit(ESSAY, "eight add to 36", "a dozen add to 78");
    assert!(sums.relink(&["sums:3a"]));
    sums.edit(CLAIMS, "last: 12", "last: 13");
    sums.edit(SNAPSHOT, "last = 12", "last = 13");
    sums.edit(SNAPSHOT, "total = 78", "total = 91");
    update(&sums, "", 0);
    assert_says(&sums.read(ESSAY), &["The numbers up to thirteen add to 91."]);
}

#[test]
fn a_number_that_would_run_into_the_next_is_listed() {
    let sums = Sums::new();
    sums.edit(ESSAY, "eight add to 36", "eight and thirty-six in all");
    assert!(sums.relink(&["sums:3a"]));
    grow(&sums, 200);
    assert_says(&update(&sums, "", 1)["left"].to_string(), &["says 8", "in the same way"]);
    assert_says(&sums.read(ESSAY), &["up to eight and"]);
}

#[test]
fn the_prose_follows_a_figure_that_was_already_corrected() {
    let sums = Sums::new();
    grow(&sums, 9);
    sums.edit(CLAIMS, "total: 36", "total: 45");
    update(&sums, "", 0);
    assert_says(&sums.read(ESSAY), &["nine add to 45"]);
    sums.test("", true);
}

#[test]
fn each_figure_of_a_row_is_rewritten_in_its_own_place() {
    let sums = Sums::new();
    sums.edit(CLAIMS, "last: 8", "last: [8, 5]");
    sums.edit(CLAIMS, "total: 36", "total: [36, 15]");
    sums.edit(ESSAY, "add to 36", "add to 36, and the rest to 15");
    assert!(sums.relink(&["sums:3a"]));
    sums.edit(CLAIMS, "[8, 5]", "[8, 6]");
    sums.edit(SNAPSHOT, "last = 8", "last = [8, 6]");
    sums.edit(SNAPSHOT, "total = 36", "total = [36, 21]");
    update(&sums, "", 0);
    assert_says(&sums.read(ESSAY), &["eight add to 36, and the rest to 21"]);
    assert_says(&sums.read(CLAIMS), &["total: [36, 21]"]);
    sums.test("", true);
}
