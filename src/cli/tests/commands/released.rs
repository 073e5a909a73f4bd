//! A record that the first release wrote, frozen here, goes on passing.

use crate::desk::{CLAIM_FILE, Desk};

const ESSAY_FILE: &str = "essays/coins.md";
const RECORD_FILE: &str = "suite/claims/sentences/coins.yaml";

/// That release misread all but the first of these sentences.
const ESSAY: &str = r"# Coins

A row of twelve coins has 1,024 endings. Its mean is -.25, and row(3,100) is worth $\frac12$.

Guy&#39;s <em>heap</em> of two wins. Some have a quadrillion moves. One can see why.
";

const RECORD: &str = r#"# Written by `cargo claims new` and `cargo claims relink`. Do not edit.
format: 1
sentences:
- {label: 1a, line: 1, fingerprint: "7ae57d9d0e8c"}
- {label: 3a, line: 3, fingerprint: "b2b6d06b595d", numbers: [12, 1024], frame: "6a96183d894d"}
- {label: 3b, line: 3, fingerprint: "27a9bb25f9dd", numbers: [25, 3100, 12], frame: "53065bcbd19e"}
- {label: 5a, line: 5, fingerprint: "da9a09035041", numbers: [39, 2], frame: "2131710694e0"}
- {label: 5b, line: 5, fingerprint: "3eb040b6ab64"}
- {label: 5c, line: 5, fingerprint: "3b5d0d68353b", numbers: [1], frame: "86266ad793d3"}
"#;

const CLAIMS: &str = "format: 1
title: Coins
claims:
  - {name: endings_are_counted, kind: search, says: They are., sentences: [3a, 3b], stated: {endings: 1024}}
exempt:
  - {sentences: [5a, 5c], reason: figure_of_speech}
";

fn released() -> Desk {
    let desk = Desk::empty();
    desk.write(ESSAY_FILE, ESSAY);
    desk.write(RECORD_FILE, RECORD);
    desk.write(CLAIM_FILE, CLAIMS);
    desk
}

#[test]
fn it_passes_with_a_note_of_each_number_that_was_misread() {
    released()
        .audit(0, &["3b is recorded with (25, 3100, 12), and is now read as (-0.25, 3, 100, 1/2)"]);
}

#[test]
fn a_figure_typed_into_it_still_fails() {
    let desk = released();
    desk.edit(RECORD_FILE, "1024", "1025");
    desk.audit(1, &["sentence 3a has changed"]);
}

#[test]
fn a_rewording_is_reviewed_until_relink_has_seen_the_essay_once() {
    let desk = released();
    desk.edit(ESSAY_FILE, "A row", "A line");
    desk.relink(1, &["its record is too old"]);
    desk.write(ESSAY_FILE, ESSAY);
    desk.relink(0, &[]);
    desk.edit(ESSAY_FILE, "A row", "A line");
    desk.relink(0, &["sentence 3a is reworded"]);
}
