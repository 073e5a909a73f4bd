//! What awaits review after each kind of change, and what does not.

use rstest::rstest;

use crate::{
    desk::{CLAIM_FILE, Desk, ESSAY_FILE},
    sums::{self, Sums, assert_says},
};

const SEARCH: &str = "coins::search::endings_are_counted";
const POOLS: &str = "suite/claims/pools.yaml";
const GAMES: &str = "suite/games.txt";
const SNAPSHOT: &str = "suite/snapshots/coins/endings_are_counted@small.snap";

/// The coins, with a search that is given a pool and a file, and has a snapshot.
fn grounded() -> Desk {
    let desk = Desk::with_coins();
    desk.write(POOLS, "pools:\n  few: {games: ['0'], about: Few.}\n  more: {extends: few}\n");
    desk.write(GAMES, "*\n");
    desk.write(SNAPSHOT, "---\nsource: coins\n---\nall lose\n");
    desk.edit(CLAIM_FILE, "coins: 12", "coins: 12, pool: more, file: games.txt");
    desk.review("coins", 0, &[]);
    desk
}

#[rstest]
#[case::says(CLAIM_FILE, "can be counted", "cannot be counted")]
#[case::reading(CLAIM_FILE, "sentences: [3b]", "sentences: [3b]\n    reading: Loosely.")]
#[case::input(CLAIM_FILE, "sentences: [3b]", "sentences: [3b]\n    input: stand_in")]
#[case::a_bound_that_no_number_is_tied_to(CLAIM_FILE, ", file: games.txt", "")]
#[case::stated(CLAIM_FILE, "endings: 1024", "endings: over 1024")]
#[case::a_tie(CLAIM_FILE, "[coins, endings]", "[(definition), endings]")]
#[case::a_sentence_more(CLAIM_FILE, "[3b]", "[3b, 3c]")]
#[case::the_pool_that_its_pool_extends(POOLS, "'0'", "'0', '1'")]
#[case::a_file(GAMES, "*", "*2")]
#[case::a_snapshot(SNAPSHOT, "all lose", "one wins")]
fn a_changed_claim_awaits_review(#[case] file: &str, #[case] from: &str, #[case] to: &str) {
    let desk = grounded();
    desk.edit(file, from, to);
    desk.audit(1, &[&format!("coins:3 {SEARCH} awaits review"), "found 1 problem"]);
    desk.relink(1, &["awaits review"]);
    desk.review(SEARCH, 0, &[]);
    desk.audit(0, &[]);
}

#[rstest]
#[case::a_name(CLAIM_FILE, "a_short_row_loses", "a_row_loses")]
#[case::wrapping(CLAIM_FILE, "of a row can", "of a row\n      can")]
#[case::reach(CLAIM_FILE, "sentences: [3b]", "sentences: [3b]\n    reach: {coins: {holds_at: 13}}")]
#[case::the_words_about_a_pool(POOLS, "Few.", "Very few.")]
#[case::line_ends(GAMES, "\n", "\r\n")]
#[case::the_header_of_a_snapshot(SNAPSHOT, "coins", "elsewhere")]
#[case::a_moved_sentence(ESSAY_FILE, "Coin games", "So.\n\nCoin\ngames")]
fn nothing_else_does(#[case] file: &str, #[case] from: &str, #[case] to: &str) {
    let desk = grounded();
    desk.edit(file, from, to);
    desk.audit(0, &[]);
    desk.relink(0, &[]);
    desk.audit(0, &[]);
}

#[rstest]
#[case("A row of twelve", "A line of twelve", "coins:3b")]
#[case("are easy", "are dangerous", "coins:7c")]
#[case("Coin games", "Wythoff's games", "coins:3a")]
fn no_word_is_too_plain_to_be_reviewed(#[case] from: &str, #[case] to: &str, #[case] label: &str) {
    let desk = Desk::with_coins();
    desk.edit(ESSAY_FILE, from, to);
    desk.relink(1, &["is reworded", "awaits review"]);
    desk.audit(1, &["is reworded"]);
    desk.review(label, 0, &[]);
    desk.audit(0, &[]);
}

#[test]
fn a_claim_is_read_beside_each_of_its_sentences() {
    let desk = Desk::with_coins();
    desk.edit(CLAIM_FILE, "Some short row", "Every short row");
    desk.review("coins:7a", 1, &["a_short_row_loses awaits review", "(7c)"]);
    desk.review("coins:7c", 0, &[]);
}

#[test]
fn a_sentence_is_read_beside_each_of_its_claims() {
    let desk = Desk::with_coins();
    desk.edit(CLAIM_FILE, "[3b]", "[3b, 7c]");
    desk.edit(ESSAY_FILE, "are easy", "are hard");
    desk.review(SEARCH, 1, &["a_short_row_loses awaits review"]);
    desk.audit(1, &["a_short_row_loses awaits review", "found 1 problem"]);
}

#[rstest]
#[case::a_dropped_sentence("7a, 7c", "7a", "a_short_row_loses awaits review")]
#[case::another_reason("reason: date", "reason: literature", "sentence 3a awaits review")]
#[case::a_claim_with_no_sentence(
    "ties:",
    "  - {name: more, kind: witness, says: So.}\nties:",
    "it is new"
)]
fn so_does_a_change_to_what_answers_for_what(
    #[case] from: &str,
    #[case] to: &str,
    #[case] says: &str,
) {
    let desk = Desk::with_coins();
    desk.edit(CLAIM_FILE, from, to);
    desk.audit(1, &[says]);
    desk.review("coins", 0, &[]);
    desk.audit(0, &[]);
}

#[test]
fn a_sentence_that_loses_one_of_its_claims_awaits_review() {
    let desk = Desk::with_coins();
    let more = "  - {name: more, kind: witness, says: So., sentences: [3b]}\n";
    desk.edit(CLAIM_FILE, "ties:", &format!("{more}ties:"));
    desk.review("coins", 0, &[]);
    desk.edit(CLAIM_FILE, more, "");
    desk.audit(1, &["more awaits review: it is gone, and no longer answers for 3b"]);
    desk.review("coins:3b", 0, &[]);
}

#[test]
fn only_what_exists_and_is_at_hand_can_be_named_as_reviewed() {
    let desk = Desk::with_coins();
    desk.edit(CLAIM_FILE, "Some short row", "Every short row");
    let before = desk.contents();
    for name in ["dice", "coins:9z", "coins::theorem::a_short_row_loses"] {
        desk.review(&format!("coins,{name}"), 2, &["has no essay, sentence or claim"]);
    }
    desk.review("coins:7", 2, &["name an essay, a sentence as my_essay:77b"]);
    desk.run(&["relink", "--reviewed", "coins"], 1, &["name the directory"]);
    assert_eq!(desk.contents(), before);
}

#[test]
fn an_erratum_is_retired_only_when_each_of_its_sentences_is_corrected_and_reviewed() {
    let desk = Desk::with_coins();
    desk.edit(CLAIM_FILE, "[7b]", "[7b, 3c]");
    desk.review("coins", 0, &[]);
    desk.edit(ESSAY_FILE, "nine", "eleven");
    desk.edit(CLAIM_FILE, "correct: {", "corrected: true\n    correct: {");
    desk.review("coins", 1, &["sentence 3c is as it was", "nothing was written"]);
    desk.review("coins:7b", 1, &["awaits review"]);
    desk.audit(1, &["sentence 3c is as it was"]);
    desk.run(&["show", "a_longer_row"], 0, &["but open until"]);

    desk.edit(ESSAY_FILE, "Nobody listed", "Somebody listed");
    desk.review("coins:3c", 0, &[]);
    desk.run(&["show", "a_longer_row"], 0, &["retired: each"]);
    desk.audit(0, &[]);
}

#[test]
fn the_test_of_a_changed_claim_is_red_and_no_other() {
    let sums = Sums::new();
    sums.edit(sums::CLAIM_FILE, "A double is even.", "A double is odd.");
    assert_says(&sums.test("doubles", false), &["doubles_are_even awaits review"]);
    sums.test("twelve", true);
    assert!(sums.relink(&["sums::theorem::doubles_are_even"]));
    sums.test("", true);
}

#[test]
fn the_census_is_red_for_an_exemption_that_nobody_has_read() {
    let sums = Sums::new();
    sums.edit(sums::CLAIM_FILE, "ties:", "exempt: [{sentences: [7a], reason: date}]\nties:");
    sums.edit(sums::ESSAY_FILE, "5 is.", "5 is.\n\nGauss was born in 1777.");
    assert!(!sums.relink(&[]));
    assert_says(&sums.test("is_reviewed", false), &["sentence 7a awaits review"]);
}
