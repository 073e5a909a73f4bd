//! The checks that `cargo test` makes of a claim file and its record, each seen to fail.

use std::path::Path;

use cgt_harness::{
    ClaimFile,
    prose::{Coverage, Essay, Record},
};

const ESSAY: &str = "Of twenty-six sums, not one is worth −4. It was 1901.\n\nNo more.";

/// The essay with one claim, whose last keys are `keys`, and one exemption.
fn coverage(keys: &str, exempt: &str) -> Coverage {
    let text = format!(
        "format: 3\ntitle: T\nclaims: [{{name: few, kind: search, says: Few., {keys}}}]\n\
         exempt: [{{sentences: [{exempt}], reason: date}}]"
    );
    let record = Record::first(&Essay::parse(ESSAY));
    Coverage::new(ClaimFile::parse(&text, Path::new("sums.yaml")).unwrap(), record)
}

#[track_caller]
fn assert_found(coverage: &Coverage, openings: &[&str]) {
    let mut findings = coverage.faults();
    findings.retain(|it| !it.problem.contains("leaves untied"));
    assert_eq!(findings.len(), openings.len(), "{findings:#?}");
    for (finding, opening) in findings.iter().zip(openings) {
        assert!(finding.to_string().starts_with(opening), "{finding}");
    }
}

#[test]
fn a_sentence_with_a_number_has_to_be_claimed_or_exempt() {
    assert_found(&coverage("sentences: [1a]", "1b"), &[]);
    assert_found(
        &coverage("sentences: [3a]", "1b"),
        &["sums:1 sentence 1a (26, 1, -4) is neither claimed nor exempt"],
    );
}

#[test]
fn a_label_has_to_be_recorded_and_on_one_side() {
    assert_found(&coverage("sentences: [1a, 3a]", "1b"), &[]);
    assert_found(
        &coverage("sentences: [1a, 2a]", "1a, 1b, 9z"),
        &[
            "sums:1 sentence 1a is claimed by sums::search::few and also exempt as a date",
            "sums has no sentence 2a, which is claimed by sums::search::few",
            "sums has no sentence 9z, which is exempt as a date",
        ],
    );
}

#[test]
fn a_damaged_record_is_refused_with_its_line() {
    let record = coverage("sentences: [1a]", "1b").record().to_string();
    let error = |text: String| Record::parse(&text, Path::new("r.yaml")).unwrap_err().to_string();
    assert_eq!(error(record.replace("1b", "1a")), "r.yaml:5: `1a` is recorded twice");
    assert!(error(record.replacen("print: \"", "print: \"x", 1)).starts_with("r.yaml:4: `x"));
}
