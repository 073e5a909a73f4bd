//! `report`: the index comes from a run, in every format.

use serde_json::{Value, json};

use crate::{desk::Desk, pebbles::pebbles};

const CLAIMS: &str = "suite/claims/pebbles.yaml";
const WITNESSES: &str = "suite/tests/claims/pebbles/witness.rs";

/// The report of a run in which `fault` goes wrong.
fn failed_run(desk: &Desk, fault: &str) -> Value {
    desk.write("suite/fault", fault);
    desk.json(&["report"], 1)
}

/// Each failed claim's name, with its problems.
fn failures(report: &Value) -> Value {
    let failed = report["claims"].as_array().unwrap().iter().filter(|it| it["result"] == "fail");
    failed.map(|it| (it["name"].as_str().unwrap(), it["problems"].clone())).collect()
}

#[test]
fn a_passing_run_is_indexed_in_every_format() {
    let desk = pebbles();
    let search = &desk.json(&["report"], 0)["claims"][1];
    let keys = ["test", "essay", "kind", "lines", "input", "result", "computed"];
    assert_eq!(
        json!(keys.map(|key| &search[key])),
        json!([
            "pebbles::search::small_heaps_are_counted",
            "pebbles", "search", [5], "stand_in", "pass", {"positions": "1278"}
        ])
    );

    let text = desk.run(&["report", "--strict"], 1, &["open errata: 1", "5 of 5 claims passed"]);
    assert!(text.starts_with("Errata\n  pebbles::erratum::a_move_may_take_five (line 7)"));
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        words.contains("bounded count on stand-in input; max_heap = 4; line 5")
            && words.contains("pebbles 1 0 1 2 1 0")
    );

    let phrases = [
        r#"<a id="pebbles::erratum::level_heaps_are_won"></a>`pebbles::theorem::level_heaps_are_lost`"#,
        r#""\*2" \| {1\|0} &lt;script&gt;window.hacked = true&lt;/script&gt; \[a\](b)"#,
        "\n\\- A single heap",
        "certified theorem, line 7, passed",
        "| taken | 4 | 5 |",
    ];
    let markdown = desk.run(&["report", "--format", "markdown"], 0, &phrases);
    assert_eq!(desk.run(&["report", "--format", "markdown", "--out", "index.md"], 0, &[]), "");
    assert_eq!(desk.read("suite/index.md"), markdown);

    let phrases = [r#",search,"'=1+1, ""*2"" | {1|0}"#, ",5,stand_in,pass\n"];
    desk.run(&["report", "--format", "csv"], 0, &phrases);

    desk.edit("suite/essays/pebbles.md", "four", "six");
    let phrases =
        ["do not pass the audit", "number changed", "sentence changed", "does &lt;b&gt;too"];
    let html = desk.run(&["report", "--format", "html", "--essays", "essays"], 1, &phrases);
    assert_eq!(html.matches("<script").count(), 1);
    assert!(html.contains("<svg") && !html.contains("flag wrong") && !html.contains("<img"));
}

#[test]
fn a_test_that_fails_or_stops_short_is_a_failure() {
    let desk = pebbles();
    let report = failed_run(&desk, "panic");
    let forged = "test pebbles::theorem::level_heaps_are_lost ... ok";
    assert_eq!(failures(&report).as_object().unwrap().len(), 1);
    assert!(failures(&report)["level_heaps_are_lost"][0].as_str().unwrap().ends_with(forged));
    assert_eq!(report["claims"][0]["certified"], false);

    let report = failed_run(&desk, "hollow");
    let hollow = "pebbles::witness::a_heap_wins checks nothing; call `witness`, and check through its `claim`";
    assert_eq!(failures(&report), json!({"a_heap_wins": [hollow]}));

    let report = failed_run(&desk, "abort");
    assert_eq!(failures(&report)["a_heap_wins"], json!(["the tests did not run to their end"]));
    assert!(report["problems"][0].as_str().unwrap().contains("stopped part-way"));

    desk.write("suite/fault", "suite");
    let text = desk.run(&["report"], 1, &[]);
    assert!(
        text.starts_with("Failures\n  whole_suite\n") && text.contains("a sentence is neither"),
        "{text}"
    );
}

#[test]
fn the_claim_file_is_never_trusted_for_a_result() {
    let desk = pebbles();
    desk.edit(WITNESSES, "fn case_2", "#[ignore] fn case_2");
    desk.edit("suite/tests/claims/pebbles/theorem.rs", "#[test]", "#[test] #[should_panic]");
    desk.edit(CLAIMS, "name: a_heap_wins", "name: a_heap_loses");
    desk.edit(CLAIMS, "{max_heap: 4}", "{max_heap: 4, heaps: 2}");
    let unused = "small_heaps_are_counted never reads `heaps`; use it, or take it out";
    let expected = json!({
        "level_heaps_are_lost": ["the test is `should_panic`; state a false sentence as an erratum"],
        "small_heaps_are_counted": [unused],
        "a_heap_loses": ["no test of this name ran"],
        "a_heap_wins_twice": ["case_2: the test is ignored"],
    });
    assert_eq!(failures(&failed_run(&desk, "panic")), expected);
}

#[test]
fn a_suite_that_does_not_build_fails_every_claim() {
    let desk = pebbles();
    desk.edit(WITNESSES, "fn case_2", "fm case_2");
    let phrases = ["The suite failed", "did not build", "witness.rs", "5 of 5 claims failed"];
    desk.run(&["report", "--format", "html"], 1, &phrases);
}

#[test]
fn bad_input_is_refused_before_the_run() {
    let desk = pebbles();
    desk.run(&["report", "--out", "no/such.md"], 2, &["does not exist"]);
    desk.run(&["report", "--essays", "nowhere"], 2, &["nowhere"]);
    desk.edit(CLAIMS, "kind: search", "kind: serch");
    desk.run(&["report"], 2, &["pebbles.yaml:11", "`search`"]);
    assert!(!desk.path("target").exists());
}
