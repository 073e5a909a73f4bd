//! The commands that rest on quotients, and the scope that each answer gives.

use rstest::rstest;
use serde_json::{Value, json};

use crate::desk::{Desk, words};

#[rstest]
#[case("quotient kayles --to 200 --play pass", json!({"order": 27, "losing": 6, "play": "pass",
    "period": {"start": 71, "length": 12}, "scope": "kayles heaps of every size"}))]
#[case("quotient nim nim --to 1 --play pass", json!({"ruleset": "nim", "order": 4, "values": ["1", "a"], "period": null}))]
#[case("quotient sub{1} sub{1,2} --to 50", json!({"order": 6, "ruleset": null, "values": null, "period": {"start": 0, "length": 6},
    "rulesets": [{"ruleset": "sub{1}", "values": ["1", "a"], "period": {"start": 0, "length": 2}},
                 {"ruleset": "sub{1,2}", "values": ["1", "a", "b"], "period": {"start": 0, "length": 3}}]}))]
#[case("grundy kayles --to 7 --play pass", json!({"values": [0, 2, 1, 0, 2, 1, 0, 3], "period": null}))]
#[case("grundy sub{1,2} --to 20 --play pass", json!({"period": {"start": 4, "length": 3}}))]
#[case("grundy nim --to 4 --play misere", json!({"values": [1, 0, 2, 3, 4], "play": "misere"}))]
#[case("grundy sub{1,2} --to 9 --play misere", json!({"period": {"start": 0, "length": 3}}))]
#[case("outcome nim(999999999999,1000000000000) --play pass", json!({"outcome": "P"}))]
#[case("outcome nim(100,200,300) --play pass", json!({"winning_moves": ["nim(100,200,254)"]}))]
#[case("outcome kayles(1000000,70) --play pass", json!({"method": "a verified held-pass quotient"}))]
#[case("outcome kayles(100)+* --play misere", json!({"outcome": "P", "method": "a verified misère quotient"}))]
#[case("outcome sub{1}(300001)+nim(2) --play misere", json!({"outcome": "N", "winning_moves": ["sub{1}(300001)"]}))]
#[case("outcome nim(1000,999)+kayles(1)+0.07(1) --play misere", json!({"method": "Bouton's rule"}))]
#[case("compare nim(200,1,1) nim(200) --play misere --universe impartial --budget 2000000", json!({"relation": "="}))]
#[case("genus kayles(1000000)", json!({"grundy": 1, "scope": "only beside copies of *2 and one other Nim heap"}))]
#[case("separate dawson(4) dawson(8) --play pass", json!({"verdict": "equal"}))]
#[case("separate kayles(7) kayles(2) --play misere --counters 2", json!({"verdict": "unknown", "equal_beside": "kayles heaps of every size"}))]
#[case("separate kayles(1000) kayles(1012) --play misere --budget 200000", json!({"verdict": "unknown", "equal_beside": "kayles heaps of every size"}))]
#[case("separate kayles(1000) kayles(1001) --play misere", json!({"verdict": "separated"}))]
fn json_has_the_answer(#[case] question: &str, #[case] expected: Value) {
    let answer = Desk::empty().json(&words(question), 0);
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(answer.get(key), Some(value), "{key} in {answer:#}");
    }
}

#[rstest]
#[case("genus kayles(20)", "In other sums kayles(20) may differ from nim(1).")]
#[case(
    "quotient nim kayles --to 3",
    "of nim heaps of at most 3 and kayles heaps of at most 3, and for no sum"
)]
#[case("separate kayles(71) kayles(83) --play pass --budget 200000", "for want of budget")]
#[case("separate kayles(7) kayles(2) --play misere --counters 2", "Widen the search")]
#[case("grundy kayles --to 3 --play misere", "The values do not add")]
#[case("classes nim --max-heap 2 --company 1 --play misere", "drawn from the same heaps")]
fn text_says_among_which_games_it_holds(#[case] question: &str, #[case] says: &str) {
    Desk::empty().run(&words(question), 0, &[says]);
}

#[test]
fn an_unfinished_quotient_is_unknown_and_not_infinite() {
    let question = words("quotient 0.6 --to 99 --play pass --budget 5000");
    Desk::empty().run(&question, 3, &["is proved for", "and is unknown beyond"]);
}

#[rstest]
#[case("nim --to 4", true)]
#[case("kayles nim --to 1000000000000", true)]
#[case("sub{1,2,3,4} --to 4", true)]
#[case("0.03333333 --to 8", true)]
#[case("0.03333333 --to 7", false)]
#[case("0.14 --to 8", true)]
#[case("0.14 --to 7", false)]
#[case("sub{1,2} --to 8", true)]
#[case("0.33 --to 8", true)]
#[case("0.22 --to 9", true)]
#[case("0.23 --to 9", true)]
#[case("0.23 --to 8", false)]
#[case("nim --to 3", false)]
#[case("kayles --to 5", false)]
fn a_held_pass_quotient_is_infinite_from_the_heap_that_a_claim_names(
    #[case] heaps: &str,
    #[case] infinite: bool,
) {
    let question = format!("quotient {heaps} --play pass");
    let answer = Desk::empty().json(&words(&question), 0);
    assert_eq!((&answer["infinite"], answer["order"].is_null()), (&json!(infinite), infinite));
    if infinite {
        let test = answer["claim"].as_str().unwrap().replace("findings::theorem::", "- name: ");
        assert!(
            std::fs::read_to_string("../../claims/findings.yaml").unwrap().contains(&test),
            "{test}"
        );
    }
}

#[test]
fn an_infinite_quotient_comes_with_its_reason_and_its_claim() {
    let says = [
        "is infinite",
        "lost just when n = m + 3",
        "findings::theorem::the_held_pass_quotient_of_nim",
    ];
    Desk::empty().run(&words("quotient nim --to 4 --play pass"), 0, &says);
    assert_eq!(Desk::empty().json(&words("quotient nim --to 4"), 0)["order"], 10);
}

#[test]
fn the_normal_value_of_a_heap_is_offered_only_under_normal_play() {
    let question = words("grundy kayles --to 40 --budget 8 --play normal");
    Desk::empty().run(&question, 3, &["ask for one heap: value \"kayles(40)\""]);
    let question = words("grundy kayles --to 40 --budget 8 --play misere");
    Desk::empty().run(&question, 3, &["Allow more with --budget\n"]);
}
