//! The checks that `cargo test` makes of a claim file and its record, each seen to fail.

use std::path::Path;

use cgt_harness::{
    ClaimFile,
    census::{Essay, Finding, Ledger, Record},
};

const ESSAY: &str = "Of twenty-six sums, not one is worth −4. It was 1901.\n\nNo more.";

/// The essay with one claim, whose last keys are `keys`, and one exemption.
fn ledger(keys: &str, exempt: &str) -> Ledger {
    let text = format!(
        "format: 1\ntitle: T\nclaims: [{{name: few, kind: search, says: Few., {keys}}}]\n\
         exempt: [{{sentences: [{exempt}], reason: date}}]"
    );
    let (essay, blank) = (Essay::parse(ESSAY), Record::default());
    let record = blank.label(&essay).iter().map(|now| (now.label, now.sentence)).collect();
    Ledger::new(ClaimFile::parse(&text, Path::new("sums.yaml")).unwrap(), record)
}

#[track_caller]
fn assert_found(findings: &[Finding], openings: &[&str]) {
    assert_eq!(findings.len(), openings.len(), "{findings:#?}");
    for (finding, opening) in findings.iter().zip(openings) {
        assert!(finding.to_string().starts_with(opening), "{finding}");
    }
}

#[test]
fn a_sentence_with_a_number_has_to_be_claimed_or_exempt() {
    assert_found(&ledger("sentences: [1a]", "1b").unanswered(), &[]);
    assert_found(
        &ledger("sentences: [3a]", "1b").unanswered(),
        &["sums:1 sentence 1a (26, 1, -4) is neither claimed nor exempt"],
    );
}

#[test]
fn a_label_has_to_be_recorded_and_on_one_side() {
    assert_found(&ledger("sentences: [1a, 3a]", "1b").mislabelled(), &[]);
    assert_found(
        &ledger("sentences: [1a, 2a]", "1a, 9z").mislabelled(),
        &[
            "sums:1 sentence 1a is claimed by sums::search::few and also exempt as a date",
            "sums has no sentence 2a, which is claimed by sums::search::few",
            "sums has no sentence 9z, which is exempt as a date",
        ],
    );
}

#[test]
fn a_stated_whole_number_has_to_be_in_the_claims_own_sentences() {
    let misquoted = |keys: &str| ledger(&format!("sentences: [1a], {keys}"), "1b").misquoted();
    assert_found(&misquoted("stated: {sums: about 26, value: -4, share: 2/3}"), &[]);
    assert_found(&misquoted("stated: {found: 0}, read_from: {found: not one}"), &[]);
    assert_found(
        &misquoted("stated: {found: 0, heaps: [26, 1901]}"),
        &[
            "sums:1 does not say 0, which sums::search::few states as `found`",
            "sums:1 does not say 1901, which sums::search::few states as `heaps`",
        ],
    );
}

#[test]
fn a_damaged_record_is_refused_with_its_line() {
    let record = ledger("sentences: [1a]", "1b").record().to_string();
    let error = |text: String| Record::parse(&text, Path::new("r.yaml")).unwrap_err().to_string();
    assert_eq!(error(record.replace("1b", "1a")), "r.yaml:5: `1a` is recorded twice");
    assert!(error(record.replacen("print: \"", "print: \"x", 1)).starts_with("r.yaml:4: `x"));
}
