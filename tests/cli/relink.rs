//! `relink`, and the whole life of an essay.

use crate::desk::{CLAIM_FILE, CLAIMS, Desk, ESSAY, ESSAY_FILE};

const RECORD: &str = "suite/claims/sentences/coins.yaml";

#[test]
fn an_essay_is_added_claimed_cited_reworded_changed_and_corrected() {
    let desk = Desk::empty();
    desk.write(ESSAY_FILE, ESSAY);
    desk.run(&["new", "../essays/coins.txt"], 0, &["4 sentences with a number"]);
    desk.audit(1, &["found 4 problems"]);

    desk.write(CLAIM_FILE, CLAIMS);
    desk.audit(0, &[]);

    desk.edit(ESSAY_FILE, "endings.", "endings (`coins::search::endings_are_counted`).");
    desk.edit(ESSAY_FILE, "nine coins.", "nine coins. [coins::erratum::a_longer_row_loses]");
    desk.audit(0, &[]);

    desk.edit(ESSAY_FILE, "A row of twelve coins has", "Twelve coins in a row have");
    desk.audit(1, &["is reworded"]);
    desk.relink(0, &["sentence 3b is reworded", "Twelve coins in a row have"]);
    desk.audit(0, &[]);
    assert_eq!(desk.read(CLAIM_FILE), CLAIMS);

    desk.edit(ESSAY_FILE, "1,024", "2,048");
    desk.relink(1, &["coins::search::endings_are_counted still states endings = 1024"]);
    desk.edit(CLAIM_FILE, "endings: 1024", "endings: 2048");
    desk.relink(0, &["from (12, 1024) to (12, 2048)"]);
    desk.audit(0, &[]);

    desk.edit(ESSAY_FILE, "nine", "eleven");
    desk.audit(1, &["retire the erratum"]);
    desk.relink(1, &["retire the erratum"]);
    desk.edit(
        CLAIM_FILE,
        "a_longer_row_loses\n    kind: erratum",
        "long_rows_win\n    kind: search",
    );
    desk.edit(CLAIM_FILE, "{longest: 9}\n    correct: {longest: 11}", "{longest: 11}");
    desk.relink(0, &[]);
    desk.audit(1, &["cites coins::erratum::a_longer_row_loses, which is no test"]);
    desk.edit(CLAIM_FILE, "[7b]", "[7b]\n    formerly: [coins::erratum::a_longer_row_loses]");
    desk.audit(0, &["note: coins:7 cites", "which is now coins::search::long_rows_win"]);
}

#[test]
fn labels_stay_while_lines_move_and_new_sentences_get_fresh_ones() {
    let desk = Desk::with_coins();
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
    desk.relink(0, &["coins:9 sentence 3b has changed from (12, 1024) to (1024, 12)"]);
    desk.audit(0, &[]);
}

#[test]
fn a_sentence_is_followed_when_it_is_moved_and_its_number_changed() {
    let desk = Desk::with_coins();
    desk.edit(ESSAY_FILE, "A row of three loses. ", "");
    desk.edit(ESSAY_FILE, "Coin games", "A row of four loses. Coin games");
    desk.relink(1, &["coins:3 sentence 7a has changed from (3) to (4)", "1 problem"]);
}

#[test]
fn one_unsettled_sentence_leaves_every_file_as_it_was() {
    let desk = Desk::with_coins();
    desk.write("essays/a_die.txt", "It has six faces.");
    desk.run(&["new", "../essays/a_die.txt"], 0, &[]);
    desk.write("essays/a_die.txt", "Its faces number six.");
    desk.edit(ESSAY_FILE, "1,024", "1,025");
    let before = desk.contents();
    desk.relink(1, &["nothing was written"]);
    desk.write(ESSAY_FILE, b"\xff\xff not text");
    desk.relink(2, &["coins.txt:1"]);
    assert_eq!(desk.contents(), before);
}

#[test]
fn a_claim_has_to_agree_with_the_new_number_and_not_merely_drop_the_old() {
    let desk = Desk::with_coins();
    desk.edit(ESSAY_FILE, "1,024", "1,025");
    desk.run(&["relink", "../essays", "--reviewed", "coins:3b"], 1, &["still states"]);
    desk.edit(CLAIM_FILE, "endings: 1024", "endings: 1026");
    desk.relink(1, &["coins::search::endings_are_counted"]);
}

#[test]
fn a_changed_bound_has_to_be_changed_in_the_claim() {
    let desk = Desk::with_coins();
    desk.edit(ESSAY_FILE, "twelve", "thirteen");
    desk.relink(1, &["coins::search::endings_are_counted"]);
    desk.edit(CLAIM_FILE, "coins: 12", "coins: 13");
    desk.relink(0, &[]);
}

#[test]
fn a_change_that_no_figure_can_confirm_has_to_be_reviewed() {
    for (from, to, sentence) in [
        ("of three", "of four", "coins:7a"),
        ("1612", "1613", "coins:3a"),
        ("twelve coins has 1,024", "1,024 coins has twelve", "coins:3b"),
    ] {
        let desk = Desk::with_coins();
        desk.edit(ESSAY_FILE, from, to);
        desk.relink(1, &[&format!("--reviewed {sentence}")]);
        desk.run(&["relink", "../essays", "--reviewed", sentence], 0, &[]);
        desk.audit(0, &[]);
    }
}

#[test]
fn a_figure_changed_in_one_sentence_has_to_change_in_those_that_repeat_it() {
    let desk = Desk::with_coins();
    desk.edit(ESSAY_FILE, "Nobody listed them", "Nobody listed all 1,024");
    desk.relink(0, &[]);
    desk.edit(CLAIM_FILE, "[3b]", "[3b, 3c]");
    desk.edit(ESSAY_FILE, "1,024", "2,048");
    desk.edit(CLAIM_FILE, "endings: 1024", "endings: 2048");
    desk.relink(1, &["sentence 3c, at line 3, still says 1024"]);
    desk.edit(ESSAY_FILE, "1,024", "2,048");
    desk.relink(0, &[]);
}

#[test]
fn a_removed_sentence_has_to_leave_its_claim_first() {
    let desk = Desk::with_coins();
    desk.edit(ESSAY_FILE, "A row of three loses. ", "");
    desk.relink(1, &["Take 7a out of claims/coins.yaml"]);
    desk.edit(CLAIM_FILE, "7a, ", "");
    desk.relink(0, &["sentence 7a (3) is removed"]);
    desk.audit(0, &[]);
}

#[test]
fn an_essay_inside_the_project_needs_no_directory() {
    let desk = Desk::with_coins();
    desk.write("suite/docs/dice.md", "# Dice\n\nThey date from 1500.");
    desk.run(&["new", "docs/dice.md"], 0, &[]);
    desk.edit("suite/claims/dice.yaml", "exempt:", "exempt:\n  - {sentences: [3a], reason: date}");
    desk.run(&["audit"], 0, &["dice"]);
    desk.edit("suite/docs/dice.md", "date from", "go back to");
    desk.run(&["audit"], 1, &["dice:3 sentence 3a is reworded"]);
    desk.run(&["relink"], 0, &["Wrote claims/sentences/dice.yaml"]);
    desk.run(&["audit"], 0, &[]);
    desk.audit(0, &[]);
}
