//! Each number of a claimed sentence against the one thing that it stands for.

use std::path::Path;

use cgt_harness::{
    ClaimFile, Label,
    prose::{Coverage, Essay, Finding, Record},
};
use itertools::Itertools;
use rstest::rstest;
use serde_json::json;

fn file(claims: &[&str], ties: &str) -> Result<ClaimFile, String> {
    let claim = |(place, keys): (usize, &&str)| {
        let defaults = [
            ("name", ["few", "many"][place]),
            ("says", "So."),
            ("kind", "witness"),
            ("sentences", "[1a]"),
        ];
        let defaults = defaults.iter().filter(|(key, _)| !keys.contains(&format!("{key}:")));
        format!("{{{}{keys}}}", defaults.map(|(key, it)| format!("{key}: {it}, ")).join(""))
    };
    let claims = claims.iter().enumerate().map(claim).join(", ");
    let text = format!("format: 3\ntitle: T\nclaims: [{claims}]\nties: {{{ties}}}");
    ClaimFile::parse(&text, Path::new("sums.yaml")).map_err(|error| error.to_string())
}

fn coverage(essay: &str, claims: &[&str], ties: &str) -> Coverage {
    Coverage::new(file(claims, ties).unwrap(), Record::first(&Essay::parse(essay)))
}

fn label() -> Label {
    "1a".parse().unwrap()
}

fn shown(coverage: &Coverage) -> String {
    coverage.ties(label()).iter().join("; ")
}

#[track_caller]
fn assert_found(coverage: &Coverage, phrases: &[&str]) {
    let found = coverage.faults();
    let found = found.iter().map(Finding::to_string).collect_vec();
    let each = found.iter().zip(phrases).all(|(finding, phrase)| finding.contains(phrase));
    assert!(each && found.len() == phrases.len(), "expected {phrases:#?}, found {found:#?}");
}

#[rstest]
#[case::a_figure_and_a_bound("To heap nine 1,278 lose.", &["given: {max: 9}, stated: {lost: 1278}"], "max, lost")]
#[case::an_item("It is 36.", &["stated: {pairs: [28, 36]}"], "pairs@2")]
#[case::inside_text("It is $4^{146}$.", &["stated: {genus: 4^146}"], "genus@1, genus@2")]
#[case::under_a_hedge("Some four fifths.", &["stated: {share: about 0.8}"], "share")]
#[case::one_key_of_two_claims("To nine.", &["given: {max: 9}", "given: {max: 9}"], "max")]
#[case::claims_that_disagree("To nine.", &["given: {max: 9}", "given: {max: 7}"], "_")]
#[case::two_keys("It is 36.", &["stated: {pairs: 36, right: 36}"], "_")]
#[case::twice_in_the_sentence("It is 36 of 36.", &["stated: {pairs: 36}"], "_, _")]
#[case::nothing_like_it("It is 38% of 1.618.", &["stated: {pairs: 36}"], "_, _")]
#[case::a_common_bound("Take two or three.", &["given: {heaps: 2, max: 3}"], "_, max")]
#[case::a_common_figure("Just two lose.", &["stated: {lost: 2}"], "lost")]
#[case::a_common_figure_with_a_rival("Just two lose. Or two.", &["sentences: [1a, 1b], stated: {lost: 2}"], "_")]
#[case::the_name_of_a_pool("Of a hundred.", &["given: {pool: hundred}"], "_")]
#[case::a_digit_string("It is 031.", &["stated: {tail: 31}"], "_")]
fn a_tie_is_suggested_where_there_is_one_reading_and_never_assumed(
    #[case] essay: &str,
    #[case] claims: &[&str],
    #[case] ties: &str,
) {
    let coverage = coverage(essay, claims, "");
    assert!(coverage.ties(label()).iter().all(|tied| !tied.is_settled()));
    let problem = &coverage.faults()[0].problem;
    assert!(problem.ends_with(&format!("as `1a: [{ties}]`")), "{problem}");
}

#[rstest]
#[case::a_key("level", None)]
#[case::a_place("pairs@2", None)]
#[case::another_place("pairs@1", Some("tied to `pairs@1`, but that is 28 in few"))]
#[case::no_such_place("pairs@4", Some("that is [28, 3, 5]; say which"))]
#[case::no_place("pairs", Some("say which"))]
#[case::the_length_of_a_list("games@count", None)]
#[case::another_length("level@count", Some("that is 2 in few"))]
#[case::a_position("'nim(2,3)@2'", None)]
#[case::its_heaps("'nim(5,5,5)@count'", None)]
#[case::another_position("'nim(2,2)'", Some("that is 2 in few"))]
#[case::a_name("name", None)]
#[case::a_mistyped_key("levl", Some("none of its claims has that"))]
#[case::a_key_of_both_claims(
    "max",
    Some("its claims disagree: that is 3 in few, 4 in few_of_three")
)]
#[case::one_claim_by_its_whole_name("max in few", None)]
#[case::the_other_by_a_word("max in three", Some("that is 4"))]
#[case::either_claim("max in fe", Some("of 2 of its claims"))]
#[case::neither_claim("max in none", Some("of 0 of its claims"))]
#[case::wording("(literature)", None)]
fn a_written_tie_has_to_hold(#[case] tie: &str, #[case] slip: Option<&str>) {
    let few = "given: {pairs: [28, 3, 5], level: [3, 3], games: [a, 'b(1,2)', 0.6], max: 3}";
    let other = "name: few_of_three, given: {max: 4, least: 3}";
    let coverage = coverage("It is three.", &[few, other], &format!("1a: [{tie}]"));
    assert_found(&coverage, slip.as_slice());
}

#[test]
fn a_tie_is_to_a_place_and_not_to_a_value() {
    let (claims, ties) = (["stated: {pairs: [28, 36], right: [28, 36]}"], "1a: [right@2, pairs@2]");
    let coverage = coverage("It gets 28 of 36.", &claims, ties);
    let loose = ["to the 28, which sums::witness::few states as `pairs`", "to the 28"];
    let slip = "sums:1 sentence 1a says 28 (number 1), which is tied to `right@2`, but that is 36";
    assert_found(&coverage, &[slip, loose[0], loose[1]]);
}

#[test]
fn an_untied_number_is_named_with_its_line_and_what_it_might_be() {
    let coverage =
        coverage("So.\n\nOf 7, 36 or 5.", &["sentences: [3a], given: {a: 36, b: 36, c: 5}"], "");
    let problem = "sums:3 sentence 3a leaves untied 7 (number 1), 36 (number 2, perhaps a or b), \
                   5 (number 3, perhaps c); \
                   say what each stands for under `ties` in claims/sums.yaml, as `3a: [_, _, c]`";
    assert_found(&coverage, &[problem]);
}

#[test]
fn only_a_witness_or_an_erratum_plays_a_position() {
    let coverage = coverage("It is three.", &["kind: search"], "1a: [nim(3)]");
    assert_found(&coverage, &["none of its claims has that"]);
}

#[test]
fn a_line_of_ties_fits_its_sentence_and_has_one() {
    let ties = "1a: [(date)], 1b: [(date)], gone: [_]";
    let coverage = coverage("In 1901 and 36. Or 5.", &["given: {max: 36}"], ties);
    assert_found(
        &coverage,
        &[
            "1b (5) is neither",
            "leaves untied 36",
            "`ties` for 1b",
            "`ties` for gone",
            "has 1901, 36, but `ties` in claims/sums.yaml accounts for 1",
        ],
    );
}

#[test]
fn every_stated_number_is_tied_from_the_prose() {
    let found =
        |keys: &str, ties, phrases| assert_found(&coverage("It is 4.", &[keys], ties), phrases);
    found("stated: {genus: 4^146}", "1a: [genus@1]", &["does not say 146"]);
    found("stated: {genus: 4^146}, read_from: {genus: Its head.}", "1a: [genus@1]", &[]);
    found("sentences: [], stated: {beyond: 5}", "", &["neither claimed nor exempt"]);
    found("stated: {all: [4, 4]}", "1a: [all]", &[]);
    found("stated: {all: [4, 4, 4, 4]}", "1a: [all@count]", &["nothing tied to the 4"; 4]);
    let both =
        coverage("It is 4.", &["stated: {lost: 4}", "stated: {lost: 4}"], "1a: [lost in few]");
    assert_found(&both, &["nothing tied to the 4, which sums::witness::many states"]);
}

#[test]
fn a_bound_in_a_name_is_held_to_the_claim() {
    let found = |keys: &str, ties, phrases| {
        assert_found(
            &coverage("So.", &[&format!("name: two_to_twenty_six, {keys}")], ties),
            phrases,
        );
    };
    found("given: {max: 26}", "", &[]);
    found("", "", &[]);
    found("given: {max: 7}", "", &["claims/sums.yaml:3 two_to_twenty_six has 26, which is none"]);
    found("given: {max: 7}", "two_to_twenty_six: [_, kayles(26)]", &[]);
    found("given: {max: 26, heaps: 3}", "two_to_twenty_six: [heaps, _]", &["that is 3"]);
}

#[test]
fn so_is_a_figure_in_what_a_claim_says() {
    let found = |keys: &str, ties, phrases| {
        let claim = format!("says: Both of the 26 lose by 1901., sentences: [], {keys}");
        assert_found(&coverage("So.", &[&claim], ties), phrases);
    };
    found("given: {year: 1901}, stated: {lost: 26}", "", &[]);
    found("given: {year: 1901}, stated: {lost: 27}", "", &["few.says has 26, which is none"]);
    found("given: {max: 26}", "few.says: [_, (date)]", &[]);
    found("given: {max: 27}", "few.says: [max, (date)]", &["few.says says 26 (number 1)"]);
}

#[test]
fn an_erratum_is_tied_to_the_false_figure_until_it_is_corrected() {
    let erratum = "kind: erratum, stated: {pairs: 100}, correct: {pairs: 145, octal: 100}";
    let corrected = format!("{erratum}, corrected: true");
    assert_eq!(shown(&coverage("It is 100.", &[erratum], "1a: [pairs]")), "100 = pairs");
    assert_eq!(shown(&coverage("It is 100.", &[erratum], "1a: [octal]")), "100 = octal");
    assert_eq!(shown(&coverage("It is 100.", &[&corrected], "1a: [pairs]")), "100 IS NOT pairs");
    assert_found(&coverage("It is 145.", &[&corrected], "1a: [pairs]"), &[]);
    let named = format!("name: more_than_a_hundred, {corrected}");
    assert_found(
        &coverage("It is 145.", &[&named], "1a: [pairs], more_than_a_hundred: [pairs]"),
        &[],
    );
    assert!(file(&["corrected: true"], "").unwrap_err().contains("only an erratum"));
}

#[test]
fn a_complaint_names_the_line_of_the_number() {
    let (essay, claim) = ("To nine, just\n36 lose.", "given: {max: 9}, stated: {lost: 37}");
    assert_eq!(coverage(essay, &[claim], "1a: [max, _]").faults()[0].line, Some(2));
    assert_eq!(coverage(essay, &[claim], "1a: [max, lost]").faults()[0].line, Some(2));
}

#[test]
fn the_numbers_are_counted_and_described() {
    let coverage = coverage(
        "In 1901, 5 of 6, or 7, or 8.",
        &["given: {a: 5, b: 3, c: 8}"],
        "1a: [(date), a, b, _, c]",
    );
    let counts = json!({"sentences": 3, "claimed": 2, "exempt": 0, "numbers": 10, "tied": 4, "wording": 2, "untied": 4});
    assert_eq!(json!(coverage.counts([Some(label()), Some(label()), None])), counts);
    assert_eq!(shown(&coverage), "1901 (date); 5 = a; 6 IS NOT b; 7 UNTIED; 8 = c");
    let tied = json!({
        "number": "5", "tied": true, "tie": "a", "basis": "given", "claims": ["few"],
    });
    let wording = json!({"number": "1901", "tied": false, "wording": "date"});
    assert_eq!(json!(coverage.ties(label())[..2]), json!([wording, tied]));
}

#[test]
fn a_figure_is_placed_on_the_line_that_is_tied_to_it() {
    let claims = ["sentences: [1a, 3a, 5a], stated: {pairs: 36, right: 36}"];
    let coverage = coverage("So.\n\nOf 36.\n\nAll 36.", &claims, "3a: [pairs], 5a: [right]");
    assert_eq!(coverage.lines_of(&coverage.file().claims[0], "right"), [5]);
    let untied = self::coverage("Of 7.\n\nOf 36.\n\nAll 8.", &claims, "");
    assert_eq!(untied.lines_of(&untied.file().claims[0], "right"), [3]);
}

#[rstest]
#[case::an_unknown_reason("1a: [(whim)]", "is not a reason")]
#[case::place_zero("1a: [pairs@0]", "is not a tie")]
#[case::no_subject("1a: ['@1']", "is not a tie")]
#[case::an_unquoted_comma("1a: [nim(2,3)]", "quote one that holds a comma")]
#[case::no_label("1A: [_]", "is not a sentence's label")]
fn a_malformed_tie_is_refused_with_its_line(#[case] ties: &str, #[case] cause: &str) {
    let refusal = file(&[""], ties).unwrap_err();
    assert!(refusal.starts_with("sums.yaml:4") && refusal.contains(cause), "{refusal}");
}
