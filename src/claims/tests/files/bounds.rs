//! A bound is written once, and shared by name.

use std::fs;

use cgt_harness::{ClaimFile, FileError};
use rstest::rstest;
use tempfile::TempDir;

const PEBBLES: &str = "format: 3
title: Taking pebbles
bounds:
  max_heap: 9
  codes: [0.10, 0.6]
claims:
  - name: few_are_lost
    kind: search
    says: Few are lost.
    given:
      codes: $codes
      heap: $max_heap
";

const STONES: &str = "format: 3
title: Taking stones
bounds: {piles: 3}
claims:
  - {name: some_are_won, kind: search, says: So., given: {piles: $piles, heap: $pebbles.max_heap}}
";

fn read(pebbles: &str, essay: &str) -> Result<ClaimFile, FileError> {
    let claims = TempDir::new().unwrap();
    fs::write(claims.path().join("pebbles.yaml"), pebbles).unwrap();
    fs::write(claims.path().join("stones.yaml"), STONES).unwrap();
    ClaimFile::read(&claims.path().join(format!("{essay}.yaml")))
}

#[rstest]
#[case("$max_heap", "9")]
#[case("$pebbles.max_heap", "9")]
#[case("[$max_heap, $stones.piles, $codes, 4]", "[9, 3, 0.10, 0.6, 4]")]
#[case("[$max_heap, $5, $n$]", "[9, $5, $n$]")]
fn a_claim_is_given_the_value(#[case] written: &str, #[case] value: &str) {
    let file = read(&PEBBLES.replace("$max_heap", written), "pebbles").unwrap();
    assert_eq!(file.claims[0].given["heap"].to_string(), value);
}

#[test]
fn one_edit_reaches_another_file() {
    let stones = read(&PEBBLES.replace('9', "12"), "stones").unwrap();
    assert_eq!(stones.claims[0].given["heap"].to_string(), "12");
}

#[rstest]
#[case::unknown("$max_heap", "$max_haep", 12, "did you mean `max_heap`?")]
#[case::unknown_elsewhere("$max_heap", "$stones.heap", 12, "use one of piles")]
#[case::unknown_essay("$max_heap", "$rocks.heap", 12, "rocks.yaml: cannot be read")]
#[case::unused("$max_heap", "9", 4, "no claim of this file is given `$max_heap`")]
#[case::chained("[0.10, 0.6]", "$max_heap", 5, "names another bound")]
#[case::misnamed("max_heap: 9", "Max: 9", 4, "needs another name")]
#[case::none("bounds:\n  max_heap: 9\n  codes: [0.10, 0.6]\n", "", 8, "has no `bounds`")]
fn a_fault_has_its_line(
    #[case] sound: &str,
    #[case] faulty: &str,
    #[case] line: usize,
    #[case] cause: &str,
) {
    let error = read(&PEBBLES.replace(sound, faulty), "pebbles").unwrap_err();
    assert!(error.line == Some(line) && error.cause.contains(cause), "{error}");
}
