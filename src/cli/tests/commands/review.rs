//! `review`, at a real terminal.
#![cfg(unix)]

use std::{
    fs::{self, File},
    io::{Read, Write},
    os::fd::FromRawFd,
    ptr::null_mut,
};

use crate::sums::{CLAIM_FILE, ESSAY_FILE, SNAPSHOT_FILE, Sums, assert_says};

/// The two ends of a new terminal. A crate for this would turn on features of `libc`, and then
/// `cargo test` and `cargo test --workspace` could not share a build.
#[expect(unsafe_code)]
fn open_terminal() -> [File; 2] {
    let (mut person, mut program) = (0, 0);
    // SAFETY: the null arguments are optional, and on success both descriptors are new.
    unsafe {
        assert_eq!(libc::openpty(&mut person, &mut program, null_mut(), null_mut(), null_mut()), 0);
        [File::from_raw_fd(person), File::from_raw_fd(program)]
    }
}

/// Runs `review` on a terminal, at which these `keys` are typed. Returns the screen.
#[track_caller]
fn review(sums: &Sums, keys: &str, code: i32) -> String {
    let [mut person, terminal] = open_terminal();
    let side = || terminal.try_clone().unwrap();
    let mut command = sums.command("review");
    let mut child = command.stdin(side()).stdout(side()).stderr(side()).spawn().unwrap();
    drop((command, terminal));
    let mut screen = Vec::new();
    // A question too many meets the end of the input, and the test fails where it would hang.
    writeln!(person, "{}\n\u{4}", keys.replace(' ', "\n")).unwrap();
    // Linux ends a terminal with an error.
    let _ = person.read_to_end(&mut screen);
    let screen = String::from_utf8(screen).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(code), "{screen}");
    screen
}

/// Has the editor run a script on the file that it is given.
fn edit_with(sums: &mut Sums, script: &str) {
    sums.write("editor", script);
    sums.set("EDITOR", "sh editor");
}

fn grown() -> Sums {
    let sums = Sums::new();
    sums.edit(CLAIM_FILE, "last: 8", "last: 9");
    sums
}

#[test]
fn one_edit_and_one_review_bring_the_suite_back_to_green() {
    let sums = grown();
    sums.write("README.md", "<!-- claims: counts -->\n<!-- claims: end -->\n");
    sums.write("docs/claims.md", "# Index of claims\n\nWritten from a run of the suite by hand.\n");
    sums.test("", false);
    assert_says(
        &review(&sums, "what? a", 0),
        &[
            "[1/1] sums::search::small_numbers_are_added",
            "stated total = 45",
            "moved total: 36 → 45",
            "- computed total = 36 + computed total = 45",
            "sums.md:3 3a 9 = last; 45 = total",
            "- The numbers up to eight add to 36. + The numbers up to nine add to 45.",
            "Wrote sums.md Wrote claims/sums.yaml Wrote claims/sentences/sums.yaml Wrote snapshots/",
            "Wrote README.md Wrote docs/claims.md Nothing awaits review.",
        ],
    );
    assert_says(&sums.read("docs/claims.md"), &["| total | 45 | 45 |"]);
    assert!(!sums.path(&format!("{SNAPSHOT_FILE}.new")).exists());
    sums.test("", true);
}

#[test]
fn a_label_is_asked_for_only_when_there_are_several_sentences() {
    let sums = Sums::new();
    sums.edit(CLAIM_FILE, "A double is even.", "Twice a number is even.");
    assert!(!review(&sums, "s", 1).contains("e LABEL"));
    sums.edit(CLAIM_FILE, "sentences: [5a]", "sentences: [5a, 5b]");
    assert_says(&review(&sums, "s", 1), &["[e]dit a sentence (e LABEL)"]);
}

#[test]
fn only_the_claims_that_a_change_touches_are_run() {
    let mut sums = grown();
    sums.set("FAULT", "exit");
    review(&sums, "a", 0);
}

#[test]
fn with_no_terminal_it_lists_what_waits_and_writes_nothing() {
    let sums = Sums::new();
    assert_says(&sums.claims("review", 0), &["Nothing awaits review."]);
    sums.edit(CLAIM_FILE, "last: 8", "last: 9");
    let before = sums.files();
    assert_says(&sums.claims("review", 1), &["up to nine add to 45", "1 change to review"]);
    assert_says(
        &sums.claims("review --format json", 1),
        &[r#""waiting": [ { "name": "sums::search"#],
    );
    assert_eq!(sums.files(), before);
}

#[test]
fn nothing_is_accepted_of_an_essay_that_is_not_at_hand() {
    let sums = Sums::new();
    sums.edit(CLAIM_FILE, "source: sums.md\n", "");
    sums.edit(CLAIM_FILE, "A double is even.", "A double is odd.");
    let before = sums.files();
    assert_says(&review(&sums, "a s", 1), &["name the directory that holds it"]);
    assert_eq!(sums.files(), before);
}

#[test]
fn an_edited_test_is_found_by_its_pending_snapshot() {
    let mut sums = grown();
    review(&sums, "a", 0);
    sums.set("FAULT", "false");
    sums.claims("review", 0);
    sums.write(&format!("{SNAPSHOT_FILE}.new"), "");
    assert_says(&sums.claims("review", 1), &["small_numbers_are_added is now false"]);
}

#[test]
fn what_is_skipped_stays_as_it_was() {
    let sums = grown();
    let before = sums.files();
    for keys in ["s", "q", ""] {
        review(&sums, keys, 1);
        assert_eq!(sums.files(), before);
    }
}

#[test]
fn nothing_of_a_false_claim_can_be_accepted() {
    let mut sums = grown();
    sums.set("FAULT", "false");
    let before = sums.files();
    let screen = review(&sums, "a s", 1);
    assert_says(&screen, &["This cannot be accepted", "small_numbers_are_added is now false"]);
    assert!(!screen.contains("[a]ccept") && !screen.contains("to nine"), "{screen}");
    assert_eq!(sums.files(), before);
}

#[test]
fn claims_that_share_a_rewritten_sentence_move_together() {
    let sums = Sums::new();
    sums.edit(CLAIM_FILE, "[5a]", "[5a, 3a]");
    assert!(sums.relink(&["sums"]));
    sums.edit(CLAIM_FILE, "last: 8", "last: 9");
    let before = sums.files();
    assert_says(&review(&sums, "s a", 1), &["Held back", "until sums::theorem::doubles_are_even"]);
    assert_eq!(sums.files(), before);
    review(&sums, "a a", 0);
    sums.test("", true);
}

#[test]
fn a_number_that_only_a_person_can_write_is_written_in_the_editor() {
    let mut sums = Sums::new();
    sums.edit(ESSAY_FILE, "up to eight", "up to the eighth");
    assert!(sums.relink(&["sums:3a"]));
    sums.edit(CLAIM_FILE, "last: 8", "last: 9");
    edit_with(&mut sums, "sed -i.old s/eighth/ninth/ \"$1\"");
    assert_says(&review(&sums, "a e a", 0), &["write that yourself"]);
    assert_says(&sums.read(ESSAY_FILE), &["up to the ninth add to 45"]);
    sums.test("", true);
}

#[test]
fn an_edit_to_a_sentence_that_was_accepted_brings_it_back() {
    let mut sums = Sums::new();
    sums.edit(CLAIM_FILE, "[5a]", "[5a, 3a]");
    sums.edit(ESSAY_FILE, "add to", "sum to");
    edit_with(&mut sums, "sed -i.old 's/sum to/come to/' \"$1\"");
    let screen = review(&sums, "a e a a", 0);
    assert_eq!(screen.matches("[1/2] sums::theorem").count(), 2, "{screen}");
    sums.test("", true);
}

#[test]
fn an_edited_claim_is_run_again_and_a_slip_in_it_loses_nothing() {
    let mut sums = grown();
    edit_with(
        &mut sums,
        "sed -i.old -e 's/last: 10, {/last: 10/;t' -e 's/last: 9/last: 10, {/' \"$1\"",
    );
    assert_says(&review(&sums, "c e a", 0), &["claims/sums.yaml:", "[t]ry again"]);
    assert_says(&sums.read(ESSAY_FILE), &["up to ten add to 55"]);
    sums.test("", true);
}

#[test]
fn quitting_at_a_slip_in_the_editor_writes_nothing() {
    let mut sums = grown();
    edit_with(&mut sums, "echo '{' >>\"$1\"");
    let essay = sums.read(ESSAY_FILE);
    assert_says(&review(&sums, "c q", 2), &["error: nothing was written"]);
    assert_eq!(sums.read(ESSAY_FILE), essay);
}

#[test]
fn a_new_snapshot_and_an_exempt_sentence_are_reviewed_too() {
    let sums = Sums::new();
    fs::remove_file(sums.path(SNAPSHOT_FILE)).unwrap();
    sums.edit(ESSAY_FILE, "5 is.", "5 is.\n\nGauss was born in 1777.");
    sums.edit(CLAIM_FILE, "ties:", "exempt: [{sentences: [7a], reason: date}]\nties:");
    assert_says(&review(&sums, "a a", 0), &["+ computed total = 36", "7a exempt as a date"]);
    sums.test("", true);
}

#[test]
fn a_sentence_that_nothing_answers_for_is_listed_at_the_end() {
    let sums = Sums::new();
    sums.edit(ESSAY_FILE, "5 is.", "5 is.\n\nGauss was born in 1777.");
    assert_says(&review(&sums, "", 1), &["sentence 7a (1777) is neither claimed nor exempt"]);
}
