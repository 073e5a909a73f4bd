//! `cargo test` ends with an index of what it ran, and of nothing else.

use crate::sums::{Sums, assert_says};

const CLAIMS: &str = "claims/sums.yaml";

const COUNTS: &str = "\
Counts
         certified   sampled
  essay   theorems  theorems  searches  witnesses  errata  failed  numbers  tied
  sums           0         1         1          1       1       0        6     6

4 of 4 claims passed.
Errata that are open, where the essay is WRONG: 1.
Searches that only count: 1.
On fitted input, where a match is no independent confirmation: 1.";

#[test]
fn the_claims_come_in_the_order_of_the_prose_and_the_counts_come_last() {
    let claims = "\
sums: Sums
  WRONG sums::erratum::twelve_has_six_divisors
          The essay is wrong. Twelve has six divisors.
          erratum; line 1; divisors = 6, not 5
  ok    sums::search::small_numbers_are_added
          bounded count on stand-in input; last = 8; line 3
  ok    sums::theorem::doubles_are_even
          sampled theorem, 40 cases; line 5
  ok    sums::witness::some_sums_are_square
          witness; line 5

Errata
  sums::erratum::twelve_has_six_divisors";
    assert_eq!(Sums::new().test("--test-threads 2", true), format!("{claims}\n\n{COUNTS}"));
}

#[test]
fn a_filter_leaves_only_its_own_part() {
    let sums = Sums::new();
    for arguments in ["sums::search", "--skip witness --skip=erratum --skip theorem"] {
        let index = sums.test(arguments, true);
        assert_says(
            &index,
            &["ok sums::search", "1 of 1 claims passed", "3 other claims did not run"],
        );
        assert!(!index.contains("::theorem"), "{index}");
    }
    assert_eq!(sums.test("census", true), "");
    assert_eq!(sums.test("something::else", true), "");
    assert!(sums.test("--list", true).ends_with("0 benchmarks"));
}

#[test]
fn a_claim_is_not_passed_by_one_of_its_cases() {
    let index = Sums::new().test("case_1 doubles", true);
    assert_says(&index, &["1 of 1 claims passed"]);
    assert!(!index.contains("::witness"), "{index}");
}

#[test]
fn the_index_is_all_the_output_unless_more_is_asked_for() {
    let sums = Sums::new();
    for (arguments, is_verbose) in [
        ("", false),
        ("--quiet --color always", false),
        ("--format terse", false),
        ("--format=pretty", true),
        ("--nocapture --test-threads 1", true),
        ("--show-output", true),
    ] {
        let (passed, said) = sums.run(arguments);
        assert!(passed && said.matches("4 of 4 claims passed").count() == 1, "{said}");
        assert_eq!(said.contains("test sums::theorem::doubles_are_even ..."), is_verbose, "{said}");
    }
}

#[test]
fn a_citation_of_another_suite_of_the_workspace_is_left_to_that_suite() {
    let mut sums = Sums::new();
    sums.set("CARGO", env!("CARGO"));
    for (directory, name, rest) in
        [("", "sums", "[workspace]\nmembers = ['other']"), ("other/", "other", "")]
    {
        let manifest = format!("[package]\nname = '{name}'\nedition = '2024'\n{rest}");
        sums.write(&format!("{directory}Cargo.toml"), &manifest);
        sums.write(&format!("{directory}src/lib.rs"), "");
    }
    sums.write("other/claims/products.yaml", &sums.read(CLAIMS));
    assert!(sums.run("products::theorem::doubles_are_even").0);
    assert_says(&sums.test("products::theorem::doubles_are_odd", false), &["matches no test"]);
}

#[test]
fn a_citation_that_matches_no_test_fails_with_the_new_or_the_nearest_name() {
    let sums = Sums::new();
    for (filter, advice) in [
        ("sums::search::small_doubles_are_even", "is now sums::theorem::doubles_are_even"),
        ("small_doubles_are_even", "is now sums::theorem::doubles_are_even"),
        ("sums::theorem::doubles_are_odd", "the nearest claim is sums::theorem::doubles_are_even"),
        ("sums::lemma::x", "matches no test"),
        ("products::theorem::x", "matches no test"),
        ("doubles_are_evn census", "`doubles_are_evn` matches no test"),
        ("--exact sums::witness::some_sums_are_square", "is a claim, but no test of it ran"),
    ] {
        assert_says(&sums.test(filter, false), &[advice]);
    }
    for filter in ["--exact sums::theorem::doubles_are_even", "doubles_are_even something::else"] {
        assert_says(&sums.test(filter, true), &["1 of 1"]);
    }
    assert!(sums.run("--list small_doubles_are_even").0);
}

#[test]
fn however_a_test_goes_wrong_the_run_is_red_and_ends_with_one_index() {
    for (fault, phrases) in [
        ("early", ["FAIL sums::theorem", "it went wrong beforehand", "3 of 4"]),
        ("late", ["FAIL sums::theorem", "it went wrong afterwards", "3 of 4"]),
        ("error", ["FAIL sums::theorem", "it returned an error", "3 of 4"]),
        (
            "hollow",
            [
                "FAIL sums::witness",
                "case_2: sums::witness::some_sums_are_square checks nothing",
                "3 of 4",
            ],
        ),
        ("exit", ["stopped part-way", "FAIL sums::search", "0 of 4"]),
    ] {
        let mut sums = Sums::new();
        sums.set("FAULT", fault);
        let (passed, said) = sums.run("");
        assert!(!passed && said.matches("claims passed").count() == 1, "{said}");
        assert_says(&said, &phrases);
    }
}

#[test]
fn an_entry_that_no_case_uses_is_red() {
    let sums = Sums::new();
    sums.edit(CLAIMS, "says: Some are.", "says: Some are., given: {width: 3}");
    assert_says(&sums.test("witness", false), &["some_sums_are_square never reads `width`"]);
}

#[test]
fn a_run_that_can_make_no_index_fails() {
    let sums = Sums::new();
    sums.write(CLAIMS, "format: [");
    assert_says(&sums.test("no_such_test", false), &["there is no index", "sums.yaml"]);
}

#[test]
fn a_stale_snapshot_is_forgiven_only_while_cargo_insta_collects_it() {
    for (variables, succeeds) in [
        (&["INSTA_FORCE_PASS"][..], false),
        (&["INSTA_CARGO_INSTA"], false),
        (&["INSTA_FORCE_PASS", "INSTA_CARGO_INSTA"], true),
    ] {
        let mut sums = Sums::new();
        sums.edit("snapshots/sums/small_numbers_are_added.snap", "36", "37");
        variables.iter().for_each(|variable| sums.set(variable, "1"));
        assert_says(&sums.test("sums::", succeeds), &["FAIL sums::search", "is out of date"]);
    }
}

#[test]
fn each_rule_of_the_census_turns_the_run_red() {
    for (file, from, to, problem) in [
        (CLAIMS, "sentences: [3a]", "sentences: []", "sums: 1 sentence to claim or exempt"),
        (
            CLAIMS,
            "sentences: [5a]",
            "sentences: [9a]",
            "both_claimed_and_exempt sums has no sentence 9a",
        ),
        (CLAIMS, "[name@1, divisors]", "[_, _]", "sums: 1 sentence with a number to tie"),
        (CLAIMS, "[name@1, divisors]", "[name@2, _]", "every_tie_holds sums:1 sentence 1a says 12"),
        (
            CLAIMS,
            "[name@1, divisors]",
            "[name@1, (date)]",
            "its_claim sums:1 has nothing tied to the 5",
        ),
        (
            CLAIMS,
            "4 + 5@2",
            "3 + 5@2",
            "sums:5 sentence 5b is tied to `3 + 5`, but its tests play only",
        ),
        ("sums.md", "36", "37", "the_audit sums:3 sentence 3a has changed"),
    ] {
        let sums = Sums::new();
        sums.edit(file, from, to);
        assert_says(&sums.test("", false), &[problem]);
    }
    for (file, text, problem) in [
        ("README.md", "See sums::theorem::gone.", "README.md:1 cites sums::theorem::gone"),
        ("docs/a/b.md", "<!-- claims: errata -->\nsums::theorem::gone", "docs/a/b.md:2 cites"),
        ("claims/sentences/lost.yaml", "", "lost.yaml is missing"),
    ] {
        let sums = Sums::new();
        sums.write(file, text);
        assert_says(&sums.test("", false), &[problem]);
    }
}

#[test]
fn a_manual_that_quotes_another_index_is_red() {
    let sums = Sums::new();
    let readme = format!(
        "Ours:\n<!-- claims: counts -->\n```text\n{COUNTS}\n```\n<!-- claims: end -->\nSo."
    );
    sums.write("README.md", &readme.replace('\n', "\r\n"));
    sums.test("", true);
    sums.edit("README.md", "4 of 4", "sums::theorem::gone");
    let index = sums.test("", false);
    assert_says(&index, &["README.md is out of date; run `cargo claims report --refresh`"]);
    sums.test("doubles", true);
    sums.edit("README.md", "counts", "tallies");
    assert_says(&sums.test("", false), &["has a block `tallies`"]);
}

#[test]
fn an_erratum_is_retired_with_no_rust_and_no_new_name() {
    let sums = Sums::new();
    sums.edit(CLAIMS, "correct: {", "corrected: true\n    correct: {");
    assert_says(
        &sums.test("", false),
        &["says 5 (number 2), which is tied to `divisors`, but that is 6", "1a is as it was when"],
    );
    sums.edit("sums.md", "five", "seven");
    assert!(!sums.relink(&["sums:1a"]));
    sums.edit("sums.md", "seven", "six");
    assert!(sums.relink(&["sums:1a"]));
    let index = sums.test("", true);
    assert_says(
        &index,
        &["twelve_has_six_divisors corrected erratum", "Errata since corrected: 1"],
    );
    assert!(!index.contains("Errata\n"), "{index}");
}

#[test]
fn an_erratum_in_words_alone_is_retired_only_while_its_sentence_is_changed() {
    let sums = Sums::new();
    sums.edit(CLAIMS, "[1a]", "[5a]");
    sums.edit(CLAIMS, "  1a: [name@1, divisors]\n", "");
    sums.write(CLAIMS, &(sums.read(CLAIMS) + "exempt: [{sentences: [1a], reason: date}]"));
    sums.edit(CLAIMS, "correct: {", "read_from: {divisors: in words}\n    correct: {");
    assert!(sums.relink(&["sums"]));

    // Relinking the correction before the claim is marked does not make it the false wording.
    sums.edit("sums.md", "are even", "are always even");
    assert!(sums.relink(&["sums:5a"]));
    sums.edit(CLAIMS, "correct: {", "corrected: true\n    correct: {");
    sums.test("", false);
    assert!(sums.relink(&["sums"]));
    sums.test("", true);

    sums.edit("sums.md", "are always even", "are even");
    assert!(!sums.relink(&["sums:5a"]));
    assert_says(&sums.test("", false), &["sums:5 sentence 5a is as it was when sums::erratum::"]);
}
