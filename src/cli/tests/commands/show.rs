//! `show`: from a name, a line or a figure to a claim and its citation.

use rstest::rstest;

use crate::pebbles::pebbles;

#[rstest]
#[case::full_name("pebbles::witness::a_heap_wins", &["a_heap_wins"])]
#[case::as_cited("`pebbles::witness::a_heap_wins`", &["a_heap_wins"])]
#[case::part("heap_win", &["a_heap_wins", "a_heap_wins_twice"])]
#[case::words("Take five", &["a_move_may_take_five"])]
#[case::what_it_says("misère", &["level_heaps_are_lost"])]
#[case::former_name("pebbles::erratum::level_heaps_are_won", &["level_heaps_are_lost"])]
#[case::line("pebbles:5", &["small_heaps_are_counted", "a_heap_wins"])]
#[case::label("pebbles.md:5b", &["a_heap_wins"])]
#[case::any_file("posts/Pebbles.qmd:5b", &["a_heap_wins"])]
#[case::capitals("Pebbles:5B", &["a_heap_wins"])]
#[case::stated_figure("1,300", &["small_heaps_are_counted"])]
#[case::corrected_figure("5", &["a_move_may_take_five"])]
#[case::number_in_a_sentence("1,278", &["small_heaps_are_counted"])]
fn a_query_finds_its_claims(#[case] query: &str, #[case] names: &[&str]) {
    let found = pebbles().json(&["show", query], 0);
    let found: Vec<_> = found["claims"].as_array().unwrap().iter().map(|it| &it["name"]).collect();
    assert_eq!(found, names);
}

#[rstest]
#[case::slip("a_heap_wnis", "did you mean `a_heap_wins`?")]
#[case::essay("pebles:5", "did you mean `pebbles`?")]
#[case::exempt("pebbles:3", "exempt as a date")]
#[case::line("pebbles:99", "the nearest is at pebbles:7")]
#[case::figure("-127", "no claim matches `-127`")]
#[case::nothing(" ", "give a test's name")]
fn a_query_that_finds_nothing_says_what_is_near(#[case] query: &str, #[case] advice: &str) {
    pebbles().run(&["show", query], 2, &[advice]);
}

#[rstest]
#[case("pile(1,8) + row(2)", 0)]
#[case("Row(2)+pile(8, 1)", 0)]
#[case("pile(8) + row (2) + pile(1)", 0)]
#[case("row(3)", 0)]
#[case("pile(8,1)", 0)]
#[case("pile(8,8)", 2)]
#[case("pile(1,2) + row(8)", 2)]
fn a_position_is_found_however_it_is_typed(#[case] query: &str, #[case] status: i32) {
    let desk = pebbles();
    let says = "So is pile(1,8) + row(2), unlike row(3).";
    desk.edit("suite/claims/pebbles.yaml", "So is another.", says);
    desk.run(&["show", query], status, &[if status == 0 { says } else { "no claim matches" }]);
}

#[test]
fn a_claim_comes_with_its_places_and_its_citation() {
    let test = "pebbles::search::small_heaps_are_counted";
    let phrases = [
        "positions = about 1300",
        "claims/pebbles.yaml:10",
        "tests/claims/pebbles/search.rs:2",
        "snapshots/pebbles/small_heaps_are_counted.snap",
        &format!("cargo test {test}\n"),
        &format!("[`{test}`](my%20claims.html#{test})"),
    ];
    pebbles().run(&["show", "counted", "--page", "my claims.html"], 0, &phrases);
}

#[test]
fn the_rerun_command_leaves_out_a_longer_name() {
    pebbles().run(
        &["show", "a_heap_wins"],
        0,
        &["a_heap_wins -- --skip pebbles::witness::a_heap_wins_twice\n"],
    );
}
