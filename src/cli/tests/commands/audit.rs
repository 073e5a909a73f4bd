//! `audit` and `sentences`.

use std::fs;

use serde_json::json;

use crate::desk::{CLAIM_FILE, Desk, ESSAY, ESSAY_FILE};

/// Makes one edit to the essay, and checks what the audit finds first.
#[track_caller]
fn assert_caught(from: &str, to: &str, line: u64, says: &[&str]) {
    let desk = Desk::with_coins();
    desk.edit(ESSAY_FILE, from, to);
    desk.audit(1, &[says, &[&format!("coins:{line} ")]].concat());
    let problem = &desk.json(&["audit", "../essays"], 1)["problems"][0];
    assert_eq!((&problem["essay"], &problem["line"]), (&json!("coins"), &json!(line)));
}

#[test]
fn a_fully_claimed_essay_passes_with_its_counts() {
    let audit = Desk::with_coins().json(&["audit", "../essays"], 0);
    let counts = ["sentences", "claimed", "exempt", "problems"].map(|key| audit[key].clone());
    assert_eq!(counts, [json!(4), json!(3), json!(1), json!([])]);
    assert_eq!([&audit["numbers"], &audit["tied"]], [4, 4]);
}

#[test]
fn a_changed_sentence_fails_and_names_its_test() {
    let test = "coins::search::endings_are_counted";
    assert_caught("1,024", "1,025", 3, &["from (12, 1024) to (12, 1025)", test]);
    assert_caught("twelve coins has", "twelve coins lacks", 3, &["is reworded", test]);
    assert_caught("from 1612", "from 1613", 3, &["exempt as a date"]);
}

#[test]
fn a_pinned_sentence_is_held_though_it_has_no_number() {
    assert_caught("are easy", "are hard", 7, &["coins::witness::a_short_row_loses"]);
}

#[test]
fn an_added_or_removed_sentence_fails() {
    assert_caught("are easy.", "are easy.\n\nForty rows win.", 9, &["new sentence", "Forty rows"]);
    assert_caught("Nobody listed them", "Nobody listed all six", 3, &["new sentence"]);
    assert_caught("A row of three loses. ", "", 7, &["is removed", "a_short_row_loses"]);
}

#[test]
fn a_changed_erratum_is_to_be_retired() {
    assert_caught("nine", "eleven", 7, &["retire the erratum coins::erratum::a_longer_row_loses"]);
}

#[test]
fn a_repeated_sentence_is_counted_each_time() {
    assert_caught(
        "Counting coins\n",
        "Counting coins\n\nA row of three loses.\n",
        3,
        &["new sentence"],
    );
    let desk = Desk::with_coins();
    desk.edit(ESSAY_FILE, "are easy.", "are easy.\n\nA row of three loses.");
    desk.relink(0, &["sentence 9a"]);
    desk.edit(CLAIM_FILE, "[3a]", "[3a, 9a]");
    desk.review("coins:9a", 0, &[]);
    desk.audit(0, &[]);
    desk.edit(ESSAY_FILE, "A row of three loses. ", "");
    desk.audit(1, &["sentence 7a (3) is removed", "found 1 problem"]);
}

#[test]
fn layout_and_sentences_without_numbers_are_free() {
    let desk = Desk::with_coins();
    fs::remove_file(desk.path(ESSAY_FILE)).unwrap();
    let moved = "\u{feff}## Rows that lose\r\n\r\nShort rows are easy. A row of\r\nthree loses. \
        The longest losing row has nine coins.\r\n\r\nA fresh thought. A row of twelve coins has\r\n\
        1,024 endings.\r\n\r\nCoin games date from\r\n1612. Somebody listed them.";
    desk.write(
        "essays/coins.md",
        moved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    desk.audit(0, &[]);
}

#[test]
fn a_sentence_that_nothing_answers_for_fails() {
    let desk = Desk::with_coins();
    desk.edit(CLAIM_FILE, "[3a]", "[3z]");
    desk.audit(1, &["coins:3 sentence 3a (1612) is neither claimed nor exempt", "no sentence 3z"]);
}

#[test]
fn a_figure_typed_into_the_record_fails() {
    let desk = Desk::with_coins();
    desk.edit("suite/claims/sentences/coins.yaml", "[12, 1024]", "[12, 1025]");
    desk.audit(1, &["sentence 3b has changed"]);
}

#[test]
fn an_unknown_citation_fails_with_the_nearest_name() {
    let nearest = "the nearest is coins::search::endings_are_counted";
    assert_caught("endings.", "endings (coins::search::endings_are_countd).", 3, &[nearest]);
    assert_caught("endings.", "endings (coins::theorem::endings_are_counted).", 3, &[nearest]);
    assert_caught("Nobody", "[Nobody](x.html#coins::serch::endings_are_counted)", 3, &[nearest]);
}

#[test]
fn a_missing_essay_fails_and_a_stray_file_is_noted() {
    let desk = Desk::with_coins();
    desk.write("essays/dice.md", "Six faces.");
    desk.audit(0, &["note: dice has no claim file"]);
    fs::remove_file(desk.path(ESSAY_FILE)).unwrap();
    desk.audit(1, &["coins is missing"]);
}

#[test]
fn deleting_a_claim_file_does_not_pass_its_essay() {
    let desk = Desk::with_coins();
    fs::remove_file(desk.path(CLAIM_FILE)).unwrap();
    desk.audit(1, &["coins has a record but no claims"]);
}

#[test]
fn what_cannot_be_audited_is_bad_input() {
    let desk = Desk::with_coins();
    desk.run(&["audit", "../nowhere"], 2, &["not a directory of essays"]);
    desk.run(&["audit"], 2, &["nothing to audit"]);
    desk.run(&["audit", "../essays", "--format", "csv"], 2, &["text, json"]);
    desk.write(ESSAY_FILE, vec![b'a'; (10 << 20) + 1]);
    desk.audit(2, &["limit of 10 MiB"]);
    desk.write("essays/coins.md", ESSAY);
    desk.audit(2, &["coins.md and coins.txt"]);
}

#[test]
fn an_essay_may_be_markdown_by_any_name_and_is_told_how_to_become_it() {
    let desk = Desk::with_coins();
    let mut file = ESSAY_FILE.to_owned();
    for (extension, code) in [("markdown", 0), ("qmd", 0), ("Rmd", 0), ("tex", 1), ("html", 1)] {
        let renamed = format!("essays/coins.{extension}");
        fs::rename(desk.path(&file), desk.path(&renamed)).unwrap();
        desk.audit(code, &["pandoc"][..code as usize]);
        file = renamed;
    }
    desk.run(&["sentences", "../essays/coins.html"], 2, &["pandoc"]);
}

#[test]
fn sentences_needs_no_suite() {
    let desk = Desk::with_coins();
    fs::remove_dir_all(desk.path("suite/claims")).unwrap();
    desk.run(&["sentences", "../essays/coins.txt"], 0, &["3b     line 3  new  [12, 1024]"]);
}

#[test]
fn sentences_lists_labels_numbers_and_claims() {
    let desk = Desk::with_coins();
    let command = ["sentences", "../essays/coins.txt"];
    desk.run(
        &command,
        0,
        &["3b     line 3  [12, 1024]  claimed by coins::search::endings_are_counted"],
    );
    desk.run(&command, 0, &["ties: 12 = coins; 1024 = endings"]);
    desk.run(&["show", "1,024"], 0, &["line 3, sentence 3b: 1024 = endings"]);
    desk.edit(ESSAY_FILE, "Coin games", "Two players.\nCoin games");
    assert_eq!(
        desk.json(&[&command[..], &["--open"]].concat(), 0)["sentences"],
        json!([{
            "label": "3d", "line": 3, "standing": "new", "numbers": ["2"], "text": "Two players.",
            "ties": [], "tests": [], "exempt": null,
        }])
    );
}
