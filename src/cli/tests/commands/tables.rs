//! `table`: where its pools come from, how they may be saved, and how it shows them.

use std::fs;

use rstest::rstest;
use serde_json::json;

use crate::desk::{Desk, words};

const POOLS: &str = "suite/claims/pools.yaml";
const SMALL: &str = "format: 1\npools:\n  small:\n    games:\n      - \"*2\"\n      - \"{1|0}\"\n      - \"-1\"\n      - \"^ + *\"\n";

fn with_pools(file: impl AsRef<[u8]>) -> Desk {
    let desk = Desk::empty();
    desk.write(POOLS, file);
    desk
}

#[test]
fn a_cell_that_no_sum_reaches_is_left_out() {
    let table = with_pools(SMALL).json(&["table", "small"], 0);
    assert_eq!(table["cells"], json!({"N+N": "PL", "N+R": "NR", "R+N": "NR", "R+R": "R"}));
    assert_eq!(table["totals"], json!({"P": 1, "N": 2, "L": 8, "R": 5}));
    assert_eq!(
        (&table["size"], &table["determined"], &table["theorems"]),
        (&json!(4), &json!(1), &json!(["R+R"]))
    );
}

#[test]
fn text_marks_the_theorems_and_gives_the_bound() {
    let says =
        ["22 games, 484 ordered sums", "  L    [L]  NL    [L]   PNLR", "N+N   P        * + *"];
    Desk::empty().run(&["table", "day:2"], 0, &says);
    assert!(!Desk::empty().run(&words("table day:2 --play misere"), 0, &[]).contains('['));
}

#[test]
fn games_stay_text_in_markdown() {
    with_pools(SMALL).run(
        &words("table small --format markdown"),
        0,
        &[r"| N+N | P | \*2 + \*2 |", r"{1\|0}"],
    );
}

#[test]
fn outside_a_suite_the_pools_are_the_built_in_ones() {
    let desk = with_pools(SMALL);
    desk.run(&["table", "mirror_eight"], 2, &["the pools are small, day:0 to day:3"]);
    desk.run(&["table", "smal"], 2, &["did you mean `small`?"]);
    fs::remove_dir_all(desk.path("suite/claims")).unwrap();
    desk.run(&["table", "mirror_eight"], 0, &["mirror_eight (stand-in)"]);
}

#[rstest]
#[case::marked(format!("\u{feff}{SMALL}").into_bytes())]
#[case::crlf(SMALL.replace('\n', "  \r\n\r\n").into_bytes())]
#[case::utf_16(format!("\u{feff}{SMALL}").encode_utf16().flat_map(u16::to_le_bytes).collect())]
#[case::pasted(SMALL.replace('*', "∗").replace("-1", " −1 ").replace('^', "↑").into_bytes())]
#[case::saved_again(b"---\npools: {small: {games: ['*2', '{1|0}', -1, ^ + *]}}\nformat: 1\n...\n".to_vec())]
fn a_pool_file_reads_the_same_however_it_was_saved(#[case] saved: Vec<u8>) {
    assert_eq!(
        with_pools(saved).json(&["table", "small"], 0),
        with_pools(SMALL).json(&["table", "small"], 0)
    );
}

#[rstest]
#[case("\"*2\"", "*2", "pools.yaml:5: ", "quote it")]
#[case("\"{1|0}\"", "{1|0}", "pools.yaml:6: ", "quote it")]
#[case("\"-1\"", "-1/3", "pools.yaml:7: ", "not dyadic")]
#[case("games", "game", "pools.yaml:4: ", "games")]
#[case("pools:\n", "pools:\n  small: {games: [0]}\n", "pools.yaml:4: ", "small")]
#[case("  small:", "  ../up: {games: [0]}\n  small:", "pools.yaml:3: ", "needs a name of letters")]
fn a_fault_in_a_pool_file_has_a_line_and_a_cause(
    #[case] from: &str,
    #[case] to: &str,
    #[case] place: &str,
    #[case] cause: &str,
) {
    with_pools(SMALL.replace(from, to)).run(&["table", "small"], 2, &[place, cause]);
}

#[test]
fn a_text_file_is_a_pool_and_its_repeats_are_kept_with_a_warning() {
    let desk = Desk::empty();
    desk.write("suite/mine.txt", "\u{feff}# Downs\r\nv\r\n\r\n  {*|0}  # again\r\n");
    desk.run(
        &["table", "mine.txt"],
        0,
        &["2 games, 4 ordered sums", "mine.txt:4: `{*|0}` repeats `v` from line 2"],
    );
}

#[rstest]
#[case(0, 2)]
#[case(20_001, 2)]
#[case(1, 0)]
fn a_pool_holds_from_one_game_to_twenty_thousand(#[case] games: usize, #[case] code: i32) {
    let desk = Desk::empty();
    desk.write("suite/many.txt", "*\n".repeat(games));
    desk.run(&["table", "many.txt"], code, &[&format!("{games} game")]);
}
