//! Cargo would run the documentation's examples last, after the index, so they are run from here.

use std::process::Command;

#[test]
fn the_examples_in_the_documentation_hold() {
    let run = Command::new(env!("CARGO")).args(["test", "--doc", "--offline"]).output().unwrap();
    let said = String::from_utf8([run.stdout, run.stderr].concat()).unwrap();
    assert!(run.status.success() && said.contains(" ... ok"), "{said}");
}
