//! `compare`, `value` and `separate` in a universe.

use rstest::rstest;
use serde_json::{Value, json};

use crate::desk::{Desk, words};

#[rstest]
#[case("compare ^^ *", json!({"relation": ">", "universe": "all", "not_at_least": null, "not_at_most": "0"}))]
#[case("compare 1 2", json!({"relation": "<", "not_at_least": "-2", "not_at_most": null}))]
#[case("compare nim(1000000000000) kayles(1000000)", json!({"relation": "||"}))]
#[case("compare *+* 0 --play misere", json!({"relation": "||", "universe": "all"}))]
#[case("compare *+* 0 --play misere --universe dicot", json!({"relation": "=", "universe": "dicot"}))]
#[case("compare 1/2 1 --play misere --universe DEAD_ENDING", json!({"relation": "<", "universe": "dead-ending"}))]
#[case("compare {0,*|0} * --play misere", json!({"relation": ">", "not_at_least": null}))]
#[case("value *+* --play misere", json!({"canonical": "{*|*}", "universe": "all"}))]
#[case("value 50+(-50) --play misere --universe dead-ending", json!({"canonical": "0", "universe": "dead-ending"}))]
#[case("value nim(1,1,1,1,4) --play misere --universe impartial", json!({"canonical": "*4"}))]
#[case("separate *+* 0 --play misere", json!({"verdict": "equal", "universe": "impartial"}))]
#[case("separate *+* 0 --play misere --universe all", json!({"verdict": "separated", "universe": "all"}))]
#[case("separate {0,*|*,^*} {0,*|*} --play misere", json!({"verdict": "equal", "universe": "all"}))]
#[case("separate 1000 1001 --play misere", json!({"verdict": "separated", "company": "-1000"}))]
#[case("separate * *2 --play pass", json!({"universe": "impartial"}))]
#[case("table all:2 --play misere", json!({"size": 256}))]
#[case("table Dead-Ending:2 --play misere", json!({"size": 196, "pool": "dead-ending:2"}))]
#[case("table dicot:3 --play misere", json!({"size": 1268}))]
#[case("table impartial:4 --play misere", json!({"size": 22}))]
fn json_has_the_answer_and_its_universe(#[case] question: &str, #[case] expected: Value) {
    let answer = Desk::empty().json(&words(question), 0);
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(answer.get(key), Some(value), "{key} in {answer:#}");
    }
}

#[rstest]
#[case("separate *+* 0 --play misere", "holds among impartial games only")]
#[case("separate * *2 --play misere", "Separated under misère play, among impartial games.")]
#[case(
    "separate kayles(7) nim(2) --play misere --counters 2",
    "Unknown under misère play, among impartial"
)]
#[case(
    "value *+* --play misere --universe dicot",
    "* + * = 0\nProved under misère play, among dicot games."
)]
#[case("compare 1/2 1 --play misere --universe dead-ending", "holds among dead-ending games only")]
#[case("compare *+* 0 --play misere", "* + * || 0 under misère play, among all games.")]
fn text_names_the_universe(#[case] question: &str, #[case] says: &str) {
    Desk::empty().run(&words(question), 0, &[says]);
}

/// No small company parts these, so each is built.
#[rstest]
#[case("all", "20 + -20", "0")]
#[case("dead-ending", "9", "10")]
#[case("dicot", "^8", "^9")]
#[case("impartial", "kayles(7)", "nim(2)")]
fn a_printed_company_can_be_typed_back_and_played(
    #[case] universe: &str,
    #[case] a: &str,
    #[case] b: &str,
) {
    let desk = Desk::empty();
    let scope = ["--play", "misere", "--universe", universe];
    let answer = desk.json(&[&["compare", a, b], &scope[..]].concat(), 0);
    for key in ["not_at_least", "not_at_most"] {
        let company = answer[key].as_str().unwrap();
        desk.run(&[&["value", company], &scope[..]].concat(), 0, &[]);
        let played = [a, b].map(|game| {
            let sum = format!("{game} + {company}");
            desk.json(&["outcome", &sum, "--play", "misere"], 0)["outcome"].clone()
        });
        assert_ne!(played[0], played[1]);
        assert_eq!(answer["outcomes"][key], json!(played));
    }
}

#[rstest]
#[case(
    "compare 0 {*|2} --play misere --universe dicot",
    2,
    "{*|2} is outside the dicot universe: in its follower 1, one player"
)]
#[case(
    "value *+{0|{|1}} --play misere --universe dead-ending",
    2,
    "in its follower {|1}, a player has no move"
)]
#[case(
    "separate {^|^} 0 --play misere --universe impartial",
    2,
    "in its follower ^, Left and Right have different"
)]
#[case("compare * 0 --universe dicot", 2, "--universe dicot needs --play misere")]
#[case("compare * 0 --play misere --universe dicots", 2, "unknown universe; did you mean `dicot`?")]
#[case("compare * 0 --play pass", 2, "`compare` is for normal and misère play")]
#[case("separate 1 0 --play pass", 2, "impartial positions only")]
#[case("table dicot:4", 2, "the last day that can be listed is 3")]
#[case("table all:two", 2, "a day from 0 to 2")]
#[case("table dicots:3", 2, "did you mean `dicot:3`?")]
#[case("compare 250 251 --play misere", 3, "250 || 251 under misère play, among all games, but")]
#[case("value sub{1}(250) --play misere", 3, "the simplest form cannot be printed")]
#[case("table dicot:3 --budget 500", 3, "budget of 500 ")]
#[case("compare 1000 1001 --play misere --budget 9000", 3, "budget of 9000 ")]
fn a_refusal_names_its_cause(#[case] question: &str, #[case] code: i32, #[case] cause: &str) {
    assert_eq!(Desk::empty().run(&words(question), code, &[cause]), "");
}
