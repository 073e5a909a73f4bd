//! `update` rewrites what the computation settles, and nothing else.
#![cfg(unix)]

use std::{fs, os::unix::fs::PermissionsExt};

use rstest::rstest;
use serde_json::{Value, json};

use crate::sums::{
    CLAIM_FILE as CLAIMS, ESSAY_FILE as ESSAY, SNAPSHOT_FILE as SNAPSHOT, Sums, assert_says,
};

/// Runs `update --write`.
#[track_caller]
fn update(sums: &Sums, fault: &str, code: i32) -> Value {
    let output = sums.command("update --write --format json").env("FAULT", fault).output().unwrap();
    let said = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it)).concat();
    assert_eq!(output.status.code(), Some(code), "{said}");
    let result: Value = serde_json::from_slice(&output.stdout).unwrap_or(said.into());
    assert!(code == 2 || result["is_enough"] == (code == 0), "{result}");
    result
}

/// Checks that `update` writes nothing, and says why.
#[track_caller]
fn assert_left(sums: &Sums, fault: &str, phrases: &[&str]) {
    let before = sums.files();
    assert_says(&update(sums, fault, 1)["left"].to_string(), phrases);
    assert_eq!(sums.files(), before);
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
fn it_rewrites_the_numbers_and_reviews_nothing() {
    let sums = Sums::new();
    let essay = sums.read(ESSAY);
    grow(&sums, 21);
    let diff =
        "@@ sums.md:3 eight → twenty-one, 36 → 231 - The numbers up to eight add to 36. + The";
    assert_says(&sums.claims("update", 0), &[diff, "would rewrite 3 numbers in 2 files"]);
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
    assert_eq!(sums.read(ESSAY), essay.replace("eight", "twenty-one").replace("36", "231"));
    assert_says(&sums.test("", false), &["small_numbers_are_added awaits review"]);
    assert!(!sums.relink(&[]) && sums.relink(&["sums:3a"]));
    sums.test("", true);

    let again = update(&sums, "", 0);
    assert_eq!((&again["edits"], &again["left"]), (&json!([]), &json!([])));
}

#[test]
fn it_says_when_it_has_written() {
    let sums = Sums::new();
    grow(&sums, 21);
    assert_says(&sums.claims("update --write", 0), &["Rewrote 3 numbers in 2 files. They await"]);
}

#[rstest]
#[case("Eight numbers add to *thirty-six*.", 12, "Twelve numbers add to *seventy-eight*.")]
#[case("With $x_8$ they add to $36$.", 9, "With $x_9$ they add to $45$.")]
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
#[case::approximation("{total: about 36}", "not one exact number")]
#[case::list("{total: [36, 36]}", "the list has another length")]
#[case::text("{total: N with 36}", "not one exact number")]
#[case::missing("{}", "does not state `total`")]
#[case::other_words("{total: 36}\n    read_from: {total: a square}", "in other words")]
fn a_figure_that_needs_a_person_is_listed(#[case] stated: &str, #[case] why: &str) {
    let sums = Sums::new();
    grow(&sums, 9);
    sums.edit(CLAIMS, "{total: 36}", stated);
    assert_left(&sums, "", &[why, r#""essay":"sums","line":3"#]);
}

#[rstest]
#[case::ordinal("Up to the 8th they add to 36.", 9, "write that yourself")]
#[case::dozen("Up to eight they add to three dozen.", 9, "write that yourself")]
#[case::tex("With $x_8$ they add to 36.", 10, "write that yourself")]
#[case::running_on("Up to eight and thirty-six in all.", 200, "would be misread")]
fn a_figure_and_its_bound_move_together_or_not_at_all(
    #[case] sentence: &str,
    #[case] last: u32,
    #[case] why: &str,
) {
    let sums = saying(sentence);
    grow(&sums, last);
    assert_left(&sums, "", &[why]);
}

#[test]
fn claims_that_disagree_on_a_bound_are_named() {
    let sums = Sums::new();
    sums.edit(CLAIMS, "[1a]", "[1a, 3a]\n    given: {last: 8}");
    sums.edit(CLAIMS, "ties:", "ties:\n  twelve_has_six_divisors: [(definition), _]\n  twelve_has_six_divisors.says: [(definition), _]");
    assert!(sums.relink(&["sums"]));
    grow(&sums, 9);
    assert_left(&sums, "bounded", &["9 in small_numbers_are_added, 8 in twelve_has_six_divisors"]);

    // New numbers are no correction of a false sentence.
    sums.edit(CLAIMS, "last: 8", "last: 9");
    update(&sums, "bounded", 0);
    sums.edit(CLAIMS, "correct: {", "corrected: true\n    correct: {");
    assert_says(&sums.claims("audit", 1), &["sentence 3a is as it was"]);
}

#[rstest]
#[case::its_own("[3a]", "[3a]", "false", "small_numbers_are_added is now false")]
#[case::theorem("[5a]", "[5a, 3a]", "early", "doubles_are_even is not checked")]
#[case::witness("[5b]", "[5b, 3a]", "hollow", "some_sums_are_square is not checked")]
fn a_sentence_under_a_failing_test_is_not_touched(
    #[case] from: &str,
    #[case] to: &str,
    #[case] fault: &str,
    #[case] why: &str,
) {
    let sums = Sums::new();
    grow(&sums, 9);
    sums.edit(CLAIMS, from, to);
    assert_left(&sums, fault, &[why]);
}

#[test]
fn the_figures_of_an_erratum_are_never_rewritten() {
    let sums = Sums::new();
    sums.edit(CLAIMS, "{divisors: 6}", "{divisors: 7}");
    assert_left(&sums, "", &["twelve_has_six_divisors is now false"]);
}

#[test]
fn a_figure_typed_into_the_claim_file_does_not_reach_the_prose() {
    let sums = Sums::new();
    let (essay, claims) = (sums.read(ESSAY), sums.read(CLAIMS));
    sums.edit(CLAIMS, "total: 36", "total: 99");
    update(&sums, "", 0);
    assert_eq!((sums.read(ESSAY), sums.read(CLAIMS)), (essay, claims));
}

#[test]
fn a_sentence_with_an_untied_number_is_not_touched() {
    let sums = Sums::new();
    sums.edit(CLAIMS, "[last, total]", "[_, total]");
    grow(&sums, 9);
    assert_left(&sums, "", &["leaves untied 8"]);
}

#[rstest]
fn a_file_that_is_saved_during_the_run_is_kept(
    #[values(ESSAY, CLAIMS, "claims/pools.yaml")] file: &'static str,
) {
    let mut sums = Sums::new();
    sums.write("claims/pools.yaml", "pools: {}\n");
    sums.set("SAVED", file);
    grow(&sums, 9);
    let saved = sums.read(file) + "# Saved\n";
    assert_says(&update(&sums, "save", 2).to_string(), &[&format!("{file}: changed while")]);
    assert!(sums.read(file) == saved && sums.read(ESSAY).contains("eight add to 36"));
}

#[test]
fn no_snapshot_is_accepted() {
    let sums = Sums::new();
    let snapshot = sums.read(SNAPSHOT);
    sums.edit(CLAIMS, "last: 8", "last: 9");
    assert_says(&update(&sums, "", 1)["left"].to_string(), &["is missing or out of date"]);
    assert_eq!(sums.read(SNAPSHOT), snapshot);
    sums.test("", false);
}

#[test]
fn the_authors_own_edit_is_not_passed_unread() {
    let sums = Sums::new();
    grow(&sums, 9);
    sums.edit(ESSAY, "add to", "never add to");
    update(&sums, "", 0);
    assert_says(&sums.read(ESSAY), &["nine never add to 45"]);
    assert_says(&sums.claims("audit", 1), &["sentence 3a has changed"]);
}

#[test]
fn a_number_that_the_author_has_typed_is_not_overruled() {
    let sums = Sums::new();
    grow(&sums, 9);
    sums.edit(ESSAY, "36", "44");
    assert_left(&sums, "", &["says 44 (number 2), which is tied to `total`, but that is 45"]);
}

#[test]
fn it_writes_everything_or_nothing() {
    let sums = Sums::new();
    grow(&sums, 9);
    let before = sums.files();
    fs::set_permissions(sums.path(CLAIMS), fs::Permissions::from_mode(0o444)).unwrap();
    assert_says(&update(&sums, "", 2).to_string(), &["read-only"]);
    assert_eq!(sums.files(), before);
}

#[test]
fn the_prose_follows_a_figure_that_was_already_corrected() {
    let sums = Sums::new();
    grow(&sums, 9);
    sums.edit(CLAIMS, "total: 36", "total: 45");
    update(&sums, "", 0);
    assert_says(&sums.read(ESSAY), &["nine add to 45"]);
}

#[test]
fn each_figure_of_a_row_is_rewritten_in_its_own_place() {
    let sums = Sums::new();
    sums.edit(CLAIMS, "last: 8", "last: [8, 5]");
    sums.edit(CLAIMS, "total: 36", "total: [36, 15]");
    sums.edit(CLAIMS, "[last, total]", "[last@1, total@1, total@2]");
    sums.edit(ESSAY, "add to 36", "add to 36, and the rest to 15");
    assert!(sums.relink(&["sums:3a"]));
    sums.edit(CLAIMS, "[8, 5]", "[8, 6]");
    sums.edit(SNAPSHOT, "last = 8", "last = [8, 6]");
    sums.edit(SNAPSHOT, "total = 36", "total = [36, 21]");
    update(&sums, "", 0);
    assert_says(&sums.read(ESSAY), &["eight add to 36, and the rest to 21"]);
    assert_says(&sums.read(CLAIMS), &["total: [36, 21]"]);
}
