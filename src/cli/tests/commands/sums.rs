//! A scratch copy of the suite `tests/sums.rs`, run as `cargo test` would run it.

use std::{fs, path::PathBuf, process::Command};

use cgt_commands::claims::{
    Suite,
    prose::{Essay, Record, relink},
};
use tempfile::TempDir;

use crate::programs::program;

pub const ESSAY_FILE: &str = "sums.md";
pub const CLAIM_FILE: &str = "claims/sums.yaml";
pub const RECORD_FILE: &str = "claims/sentences/sums.yaml";
pub const SNAPSHOT_FILE: &str = "snapshots/sums/small_numbers_are_added.snap";

const ESSAY: &str = "Twelve has five divisors.

The numbers up to eight add to 36.

Doubles are even. Some sums are square, as 4 + 5 is.
";

const CLAIMS: &str = r#"format: 3
title: Sums
source: sums.md
claims:
  - name: doubles_are_even
    kind: theorem
    says: A double is even.
    sentences: [5a]
    proof: By definition.
    formerly: [sums::search::small_doubles_are_even]
  - {name: some_sums_are_square, kind: witness, says: Some are., sentences: [5b]}
  - name: small_numbers_are_added
    kind: search
    says: They have a total.
    sentences: [3a]
    given: {last: 8}
    stated: {total: 36}
    input: stand_in
  - name: twelve_has_six_divisors
    kind: erratum
    says: Twelve has six divisors.
    sentences: [1a]
    stated: {divisors: 5}
    correct: {divisors: 6}
ties:
  1a: [name@1, divisors]
  3a: [last, total]
  5b: [4 + 5@1, 4 + 5@2]
"#;

const SNAPSHOT: &str =
    "---\nsource: sums\n---\ninput: stand-in\ngiven last = 8\n\ncomputed total = 36\n";

pub struct Sums {
    root: TempDir,
    variables: Vec<(&'static str, &'static str)>,
}

impl Sums {
    pub fn new() -> Self {
        let sums = Self { root: TempDir::new().unwrap(), variables: Vec::new() };
        let record = Record::first(&Essay::parse(ESSAY));
        sums.write(ESSAY_FILE, ESSAY);
        sums.write(CLAIM_FILE, CLAIMS);
        sums.write(RECORD_FILE, &record.to_string());
        sums.write(SNAPSHOT_FILE, SNAPSHOT);
        assert!(sums.relink(&["sums"]));
        sums
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root.path().join(file)
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    #[track_caller]
    pub fn edit(&self, file: &str, from: &str, to: &str) {
        let text = self.read(file);
        assert!(text.contains(from), "{file} has no {from:?}");
        self.write(file, &text.replacen(from, to, 1));
    }

    pub fn set(&mut self, variable: &'static str, value: &'static str) {
        self.variables.push((variable, value));
    }

    /// All that a command could write, to show that it wrote nothing.
    pub fn files(&self) -> [String; 4] {
        [ESSAY_FILE, CLAIM_FILE, RECORD_FILE, SNAPSHOT_FILE].map(|file| self.read(file))
    }

    /// `cargo claims ARGUMENTS`, which must overrule a wish to accept snapshots.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(program("commands"));
        command.args(arguments.split_whitespace()).current_dir(&self.root).env_remove("VISUAL");
        command.env("CGT_CLAIMS_BINARY", program("sums")).env("INSTA_UPDATE", "always");
        command
            .envs(["CARGO_MANIFEST_DIR", "INSTA_WORKSPACE_ROOT"].map(|it| (it, self.root.path())));
        command.env("NO_COLOR", "1").envs(self.variables.iter().copied());
        command
    }

    /// Runs that, checks its exit code, and returns all that it said.
    #[track_caller]
    pub fn claims(&self, arguments: &str, code: i32) -> String {
        let output = self.command(arguments).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(code), "{said}");
        said
    }

    /// Whether `relink` leaves nothing to wait.
    pub fn relink(&self, reviewed: &[&str]) -> bool {
        let reviewed: Vec<_> = reviewed.iter().map(|name| name.to_string()).collect();
        let suite = Suite::at(self.root.path()).unwrap();
        relink(&suite, None, &reviewed).unwrap().problems.is_empty()
    }

    /// The index that ends `cargo test -- ARGUMENTS`, which has to succeed or not.
    #[track_caller]
    pub fn test(&self, arguments: &str, succeeds: bool) -> String {
        let (succeeded, said) = self.run(arguments);
        assert_eq!(succeeded, succeeds, "{said}");
        let totals = said.split_once("\ntest result: ").and_then(|(_, rest)| rest.split_once('\n'));
        totals.map_or(&*said, |(_, index)| index).trim().to_owned()
    }

    pub fn run(&self, arguments: &str) -> (bool, String) {
        let output = Command::new(program("sums"))
            .args(arguments.split_whitespace())
            .env_clear()
            .envs(["CARGO_MANIFEST_DIR", "INSTA_WORKSPACE_ROOT"].map(|it| (it, self.root.path())))
            .envs(self.variables.iter().copied())
            .output()
            .unwrap();
        (output.status.success(), String::from_utf8(output.stdout).unwrap())
    }
}

/// Checks for each phrase, however the text is wrapped.
#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(words.contains(phrase), "{phrase:?} is not in:\n{text}");
    }
}
