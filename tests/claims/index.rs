//! The claim files, the tests and the snapshots answer to one another.

use std::sync::LazyLock;

use crate::harness::{Roll, assert_none, suite};

static ROLL: LazyLock<Result<Roll, String>> =
    LazyLock::new(|| Roll::call(&std::env::current_exe().unwrap(), suite()));

#[track_caller]
fn check(rule: fn(&Roll) -> Vec<String>) {
    assert_none(ROLL.as_ref().map_or_else(|fault| vec![fault.clone()], rule));
}

#[test]
fn every_claim_has_a_test_of_its_kind() {
    check(Roll::claims_without_a_test);
}

#[test]
fn every_test_has_a_claim() {
    check(Roll::tests_without_a_claim);
}

#[test]
fn every_former_name_leads_to_one_claim() {
    check(Roll::ambiguous_former_names);
}

#[test]
fn no_claim_is_ignored() {
    check(Roll::ignored_tests);
}

#[test]
fn no_claim_is_expected_to_panic_or_bypasses_the_harness() {
    check(Roll::hollow_tests);
}

#[test]
fn the_cases_of_a_claim_use_all_its_entries_between_them() {
    check(Roll::entries_that_no_case_uses);
}

#[test]
fn every_snapshot_has_a_search() {
    check(Roll::snapshots_without_a_test);
}
