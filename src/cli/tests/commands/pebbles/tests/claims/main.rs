//! A suite for testing `report` that builds in a moment, because it has no dependencies: `leave`
//! stands in for the harness. A file named `fault` makes one thing go wrong.

use std::{env, fs, thread};

mod pebbles {
    mod erratum;
    mod search;
    mod theorem;
    mod witness;
}

fn leave(evidence: &str) {
    assert_eq!(env::var("INSTA_UPDATE").unwrap(), "no");
    let test = thread::current().name().unwrap().replace("::", ".");
    let path = format!("{}/{test}.json", env::var("CGT_CLAIMS_EVIDENCE").unwrap());
    fs::write(path, format!(r#"{{"checks": 1, {evidence}}}"#)).unwrap();
}

fn fault(name: &str) -> bool {
    fs::read_to_string("fault").is_ok_and(|fault| fault == name)
}

#[test]
fn whole_suite() {
    assert!(!fault("suite"), "a sentence is neither claimed nor exempt");
}
