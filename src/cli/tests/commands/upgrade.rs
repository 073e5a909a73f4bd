//! `upgrade`, on files as the two earlier releases wrote them. `.ci/grow` has their real ones.

use rstest::rstest;

use crate::desk::{CLAIM_FILE, Desk};

const ESSAY_FILE: &str = "essays/coins.md";
const RECORD_FILE: &str = "suite/claims/sentences/coins.yaml";

const ESSAY: &str = r"# Coins

A row of twelve coins has 1,024 endings. Its mean is -.25, and row(3,100) is worth $\frac12$.
";

/// The first release misread the last sentence.
const FIRST_RECORD: &str = r#"# Written by `cargo claims new` and `cargo claims relink`. Do not edit.
format: 1
sentences:
- {label: 1a, line: 1, fingerprint: "7ae57d9d0e8c"}
- {label: 3a, line: 3, fingerprint: "b2b6d06b595d", numbers: [12, 1024], frame: "6a96183d894d"}
- {label: 3b, line: 3, fingerprint: "27a9bb25f9dd", numbers: [25, 3100, 12], frame: "53065bcbd19e"}
"#;

const FIRST_CLAIMS: &str = "# The format: 1 of them.
format: 1
title: Coins
claims:
  - name: endings_are_counted  # the main result
    kind: search
    says: They are.
    sentences: [3a]
    given: {coins: 12}
    stated: {endings: 1024}
exempt:
  - {sentences: [3b], reason: not_given}
";

fn old(record: &str, claims: &str) -> Desk {
    let desk = Desk::empty();
    desk.write(ESSAY_FILE, ESSAY);
    desk.write(RECORD_FILE, record);
    desk.write(CLAIM_FILE, claims);
    desk
}

/// The second release's files, with a tie that only the record remembers.
fn second(ties: &str) -> Desk {
    let remembered = r#"[12, 1024], ties: ["coins", "_"], gist: "956c3f85897c""#;
    let record = FIRST_RECORD.replace("format: 1", "format: 2").replace("[12, 1024]", remembered);
    let claims = FIRST_CLAIMS.replace("\nformat: 1", "\nformat: 2").replace("12}", "12, rows: 12}");
    old(&record, &claims.replace("exempt:", &format!("{ties}exempt:")))
}

#[rstest]
#[case("audit ../essays")]
#[case("relink ../essays")]
#[case("update ../essays")]
#[case("review ../essays")]
#[case("sentences ../essays/coins.md")]
#[case("new ../essays/dice.md")]
#[case("show coins")]
#[case("report")]
fn on_an_old_suite_every_command_says_to_upgrade(#[case] command: &str) {
    let desk = old(FIRST_RECORD, FIRST_CLAIMS);
    desk.write("essays/dice.md", "Six faces.");
    desk.run(&crate::desk::words(command), 2, &["is in format 1; run `cargo claims upgrade`"]);
}

#[test]
fn the_first_format_gains_its_ties_and_what_was_misread_is_listed() {
    let desk = old(FIRST_RECORD, FIRST_CLAIMS);
    let misread = "3b has changed from (25, 3100, 12) to (-0.25, 3, 100, 1/2)";
    desk.run(&["upgrade", "../essays"], 0, &[misread, "settled 1 problem"]);
    let ties = "ties:\n  3a: [coins, endings]\nexempt:";
    let upgraded = FIRST_CLAIMS.replace("\nformat: 1", "\nformat: 3").replace("exempt:", ties);
    assert_eq!(desk.read(CLAIM_FILE), upgraded);
    desk.review("coins:3b", 0, &[]);
    desk.audit(0, &[]);

    let before = desk.contents();
    desk.run(&["upgrade"], 0, &["already in the present format"]);
    assert_eq!(desk.contents(), before);
}

#[rstest]
#[case::none("", "ties:\n  3a: [coins, endings]\n")]
#[case::empty("ties:\n  # To do.\n", "ties:\n  3a: [coins, endings]\n  # To do.\n")]
#[case::braces("ties: {}\n", "ties: {3a: [coins, endings], }\n")]
#[case::before_a_name(
    "ties:\n  endings_are_counted: []\n",
    "ties:\n  3a: [coins, endings]\n  endings_are_counted: []\n"
)]
#[case::overruled("ties:\n  3a: [rows, _]\n", "ties:\n  3a: [rows, endings]\n")]
#[case::blanks(
    "ties:\n    3a:  # a _ b\n    - _  # first\n    - '_'\n",
    "ties:\n    3a:  # a _ b\n    - coins  # first\n    - 'endings'\n"
)]
fn the_second_format_has_its_ties_written_out(#[case] before: &str, #[case] after: &str) {
    for saved in [str::to_owned, |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        let desk = second(before);
        desk.write(CLAIM_FILE, saved(&desk.read(CLAIM_FILE)));
        desk.run(&["upgrade"], 0, &["Upgraded claims/coins.yaml", "Nothing is left to do"]);
        let expected = second(after).read(CLAIM_FILE).replace("\nformat: 2", "\nformat: 3");
        assert_eq!(desk.read(CLAIM_FILE), saved(&expected));
    }
}

#[test]
fn a_remembered_tie_that_is_broken_stays_broken() {
    let desk = second("");
    desk.edit(CLAIM_FILE, "coins: 12", "coins: 13");
    desk.run(&["upgrade"], 0, &["tied to `coins`, but that is 13"]);
}

#[test]
fn an_old_claim_file_beside_a_new_record_is_not_taken_as_reviewed() {
    let desk = old(FIRST_RECORD, FIRST_CLAIMS);
    desk.run(&["upgrade"], 0, &[]);
    desk.write(CLAIM_FILE, FIRST_CLAIMS.replace("They are.", "They are not."));
    desk.run(&["upgrade"], 0, &["endings_are_counted awaits review"]);
}
