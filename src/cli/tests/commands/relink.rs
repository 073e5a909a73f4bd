//! `relink`, and the whole life of an essay.

use rstest::rstest;

use crate::desk::{CLAIM_FILE, CLAIMS, Desk, ESSAY, ESSAY_FILE};

const RECORD: &str = "suite/claims/sentences/coins.yaml";

#[test]
fn an_essay_is_added_claimed_cited_reworded_changed_and_corrected() {
    let desk = Desk::empty();
    desk.write(ESSAY_FILE, ESSAY);
    desk.run(&["new", "../essays/coins.txt"], 0, &["4 sentences with a number"]);
    desk.audit(1, &["found 4 problems"]);

    desk.write(CLAIM_FILE, CLAIMS);
    desk.audit(1, &["it is new", "found 4 problems"]);
    desk.review("coins", 0, &[]);
    desk.audit(0, &[]);

    desk.edit(ESSAY_FILE, "endings.", "endings (`coins::search::endings_are_counted`).");
    desk.edit(ESSAY_FILE, "nine coins.", "nine coins. [coins::erratum::a_longer_row_loses]");
    desk.audit(0, &[]);

    desk.edit(ESSAY_FILE, "A row of twelve coins has", "A line of twelve coins offers");
    desk.audit(1, &["is reworded"]);
    desk.review("coins:3b", 0, &["sentence 3b is reworded", "A line of twelve coins offers"]);
    desk.audit(0, &[]);
    assert_eq!(desk.read(CLAIM_FILE), CLAIMS);

    desk.edit(ESSAY_FILE, "1,024", "2,048");
    desk.review("coins:3b", 1, &["but that is 1024 in endings_are_counted"]);
    desk.edit(CLAIM_FILE, "endings: 1024", "endings: 2048");
    desk.relink(1, &["from (12, 1024) to (12, 2048)", "awaits review"]);
    desk.review("coins:3b", 0, &[]);
    desk.audit(0, &[]);

    desk.edit(ESSAY_FILE, "nine", "eleven");
    desk.audit(1, &["retire the erratum"]);
    desk.edit(
        CLAIM_FILE,
        "a_longer_row_loses\n    kind: erratum",
        "long_rows_win\n    kind: search",
    );
    desk.edit(CLAIM_FILE, "{longest: 9}\n    correct: {longest: 11}", "{longest: 11}");
    desk.review("coins:7b", 0, &[]);
    desk.audit(1, &["cites coins::erratum::a_longer_row_loses, which is no test"]);
    desk.edit(CLAIM_FILE, "[7b]", "[7b]\n    formerly: [coins::erratum::a_longer_row_loses]");
    desk.audit(0, &["note: coins:7 cites", "which is now coins::search::long_rows_win"]);
}

#[test]
fn labels_stay_while_lines_move_and_new_sentences_get_fresh_ones() {
    let desk = Desk::with_coins();
    desk.relink(0, &[]);
    desk.relink(0, &["up to date"]);
    desk.edit(ESSAY_FILE, "Coin games", "Five kinds are known.\n\nCoin games");
    desk.relink(0, &["coins:3 sentence 3d has 5, and is still to be claimed"]);
    assert!(desk.read(RECORD).contains("{label: 3b, line: 5,"));
    desk.audit(1, &["sentence 3d (5) is neither claimed nor exempt", "found 1 problem"]);
}

#[test]
fn a_sentence_is_followed_when_it_is_moved_and_reworded_at_once() {
    let desk = Desk::with_coins();
    desk.edit(ESSAY_FILE, "A row of twelve coins has 1,024 endings. ", "");
    desk.edit(ESSAY_FILE, "are easy.", "are easy.\n\nThere are 1024 ways to end twelve coins.");
    desk.edit(CLAIM_FILE, "[coins, endings]", "[endings, coins]");
    desk.review("coins:3b", 0, &["coins:9 sentence 3b has changed from (12, 1024) to (1024, 12)"]);
    desk.audit(0, &[]);
}

#[test]
fn one_refusal_leaves_every_file_as_it_was() {
    let desk = Desk::with_coins();
    desk.write("essays/a_die.txt", "It has six faces.");
    desk.run(&["new", "../essays/a_die.txt"], 0, &[]);
    desk.write("essays/a_die.txt", "Its faces number six.");
    desk.edit(ESSAY_FILE, "1,024", "1,025");
    let before = desk.contents();
    desk.review("coins", 1, &["nothing was written"]);
    desk.write(ESSAY_FILE, b"\xff\xff not text");
    desk.relink(2, &["coins.txt:1"]);
    assert_eq!(desk.contents(), before);
}

#[rstest]
#[case::figure("1,024", "1,025", "coins:3b", "`endings`, but that is 1024")]
#[case::bound("twelve", "thirteen", "coins:3b", "`coins`, but that is 12")]
#[case::another_figure_of_the_claim("1,024", "12", "coins:3b", "`endings`, but that is 1024")]
#[case::position("of three", "of four", "coins:7a", "`row(3)`, but that is 3")]
#[case::dropped(
    "1,024",
    "many",
    "coins:3b",
    "has 12, but `ties` in claims/coins.yaml accounts for 2"
)]
fn no_review_excuses_a_number_that_disagrees_with_its_claim(
    #[case] from: &str,
    #[case] to: &str,
    #[case] sentence: &str,
    #[case] says: &str,
) {
    let desk = Desk::with_coins();
    desk.edit(ESSAY_FILE, from, to);
    desk.review(sentence, 1, &[says]);
}

#[test]
fn a_number_inside_a_symbol_is_held_too() {
    let desk = Desk::with_coins();
    desk.edit(ESSAY_FILE, "1,024 endings", "the symbol $4^{146}$");
    desk.edit(CLAIM_FILE, "endings: 1024", "endings: 4^146");
    desk.edit(CLAIM_FILE, "endings]", "endings@1, endings@2]");
    desk.review("coins:3b", 0, &[]);
    desk.edit(ESSAY_FILE, "146", "999");
    desk.review("coins:3b", 1, &["`endings@2`, but that is 146"]);
}

#[test]
fn a_bound_cannot_be_lowered_behind_the_prose() {
    let desk = Desk::with_coins();
    desk.edit(CLAIM_FILE, "coins: 12", "coins: 7");
    desk.review("coins", 1, &["nothing was written"]);
    desk.audit(1, &["coins:3 sentence 3b says 12"]);
}

#[test]
fn an_edit_that_is_already_made_is_not_asked_for() {
    let desk = Desk::with_coins();
    desk.edit(ESSAY_FILE, "has 1,024", "has\n2,048");
    desk.edit(CLAIM_FILE, "endings: 1024", "endings: 2048");
    let said = desk.run(&["audit", "../essays"], 1, &["coins:4 sentence 3b has changed"]);
    assert!(!said.contains("is tied to"), "{said}");
}

#[test]
fn a_figure_changed_in_one_sentence_has_to_change_in_those_that_repeat_it() {
    let desk = Desk::with_coins();
    desk.edit(ESSAY_FILE, "Nobody listed them", "Nobody listed all 1,024");
    desk.edit(CLAIM_FILE, "[3b]", "[3b, 3c]");
    desk.edit(CLAIM_FILE, "ties:", "ties:\n  3c: [endings]");
    desk.review("coins:3c", 0, &[]);
    desk.edit(ESSAY_FILE, "1,024", "2,048");
    desk.edit(CLAIM_FILE, "endings: 1024", "endings: 2048");
    desk.review("coins:3b", 1, &["Wrote", "awaits review"]);
    desk.audit(1, &["sentence 3c says 1024"]);
}

#[test]
fn a_removed_sentence_has_to_leave_its_claim_first() {
    let desk = Desk::with_coins();
    desk.edit(ESSAY_FILE, "A row of three loses. ", "");
    desk.relink(1, &["Take 7a out of claims/coins.yaml"]);
    desk.edit(CLAIM_FILE, "7a, ", "");
    desk.edit(CLAIM_FILE, "  7a: [row(3)]\n", "");
    desk.relink(0, &["sentence 7a (3) is removed"]);
    desk.audit(0, &[]);
}

#[test]
fn an_essay_inside_the_project_needs_no_directory() {
    let desk = Desk::with_coins();
    desk.write("suite/docs/dice.md", "# Dice\n\nThey date from 1500.");
    desk.run(&["new", "docs/dice.md"], 0, &[]);
    desk.edit("suite/claims/dice.yaml", "exempt:", "exempt:\n  - {sentences: [3a], reason: date}");
    desk.run(&["relink", "--reviewed", "dice"], 0, &[]);
    desk.run(&["audit"], 0, &["dice"]);
    desk.edit("suite/docs/dice.md", "date from", "are known from");
    desk.run(&["audit"], 1, &["dice:3 sentence 3a is reworded"]);
    desk.run(&["relink", "--reviewed", "dice:3a"], 0, &["Wrote claims/sentences/dice.yaml"]);
    desk.run(&["audit"], 0, &[]);
    desk.audit(0, &[]);
}
