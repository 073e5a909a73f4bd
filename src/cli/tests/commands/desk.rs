//! An author's desk: a scratch suite, and a directory of essays beside it.

use std::{collections::BTreeMap, fs, path::PathBuf};

use serde_json::Value;
use std::process::Command;
use tempfile::TempDir;

pub const ESSAY: &str = "Counting coins

Coin games date from 1612. A row of twelve coins has 1,024 endings. Nobody listed them.

Rows that lose #

A row of three loses. The longest losing row has nine coins. Short rows are easy.
";

pub const CLAIMS: &str = "# Kept by hand.
format: 3
title: Counting coins
claims:
  - name: endings_are_counted  # the main result
    kind: search
    says: The endings of a row can be counted.
    sentences: [3b]
    given: {coins: 12}
    stated: {endings: 1024}
  - name: a_short_row_loses
    kind: witness
    says: Some short row loses.
    sentences: [7a, 7c]
  - name: a_longer_row_loses
    kind: erratum
    says: A row longer than the essay allows also loses.
    sentences: [7b]
    stated: {longest: 9}
    correct: {longest: 11}
ties:
  3b: [coins, endings]
  7a: [row(3)]
  7b: [longest]
exempt:
  - {sentences: [3a], reason: date}
";

pub const ESSAY_FILE: &str = "essays/coins.txt";
pub const CLAIM_FILE: &str = "suite/claims/coins.yaml";

pub struct Desk(TempDir);

impl Desk {
    /// A suite with no essays.
    pub fn empty() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.write("suite/Cargo.toml", "");
        desk.write("suite/claims/pools.yaml", "format: 1\npools:\n");
        desk.write("suite/tests/claims/main.rs", "//! Claims.\n\nmod census;\nmod harness;\n");
        desk
    }

    /// A suite in which `ESSAY` is recorded, fully claimed and reviewed.
    pub fn with_coins() -> Self {
        let desk = Self::empty();
        desk.write(ESSAY_FILE, ESSAY);
        desk.run(&["new", "../essays/coins.txt"], 0, &[]);
        desk.write(CLAIM_FILE, CLAIMS);
        desk.review("coins", 0, &[]);
        desk
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    #[track_caller]
    pub fn edit(&self, file: &str, from: &str, to: &str) {
        let text = self.read(file);
        assert!(text.contains(from), "{file} has no {from:?}");
        self.write(file, text.replacen(from, to, 1));
    }

    /// Everything in the suite, to show that a command changed nothing.
    pub fn contents(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let (mut contents, mut pending) = (BTreeMap::new(), vec![self.path("suite")]);
        while let Some(path) = pending.pop() {
            pending
                .extend(path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()));
            contents.insert(path.clone(), fs::read(path).ok());
        }
        contents
    }

    /// Runs a command in the suite, checks its exit code and what it `says`, and returns its result.
    #[track_caller]
    pub fn run(&self, arguments: &[&str], code: i32, says: &[&str]) -> String {
        let mut command = Command::new(crate::programs::program("commands"));
        // For `report`, which builds the suite and must overrule a wish to accept snapshots.
        command.env("CARGO_TARGET_DIR", self.path("target")).env("INSTA_UPDATE", "always");
        let output = command.current_dir(self.path("suite")).args(arguments).output().unwrap();
        let result = String::from_utf8(output.stdout).unwrap();
        let all = format!("{result}{}", String::from_utf8(output.stderr).unwrap());
        assert_eq!(output.status.code(), Some(code), "{all}");
        for words in says {
            assert!(all.contains(words), "{words:?} is not in:\n{all}");
        }
        result
    }

    #[track_caller]
    pub fn json(&self, arguments: &[&str], code: i32) -> Value {
        let result = self.run(&[arguments, &["--format", "json"]].concat(), code, &[]);
        serde_json::from_str(&result).unwrap()
    }

    #[track_caller]
    pub fn audit(&self, code: i32, says: &[&str]) {
        self.run(&["audit", "../essays"], code, says);
    }

    #[track_caller]
    pub fn relink(&self, code: i32, says: &[&str]) {
        self.run(&["relink", "../essays"], code, says);
    }

    #[track_caller]
    pub fn review(&self, sentence: &str, code: i32, says: &[&str]) {
        self.run(&["relink", "../essays", "--reviewed", sentence], code, says);
    }
}

/// The arguments of a command that needs no quoting.
pub fn words(command: &str) -> Vec<&str> {
    command.split_whitespace().collect()
}
