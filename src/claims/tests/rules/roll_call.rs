//! The rules that compare the claim files with a whole test binary: here `pebbles.rs`.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::LazyLock,
};

use cgt_harness::{FileError, Suite};
use tempfile::TempDir;

use crate::{harness::RollCall, trial::assert_problems};

/// Built apart and then moved into place, since nextest runs these tests in several processes.
static BINARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let name = format!("pebbles{}", env::consts::EXE_SUFFIX);
    let scratch = TempDir::new_in(kept).unwrap();
    let built = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--test", "--edition=2024", "-Cstrip=debuginfo", "tests/rules/pebbles.rs", "-o"])
        .arg(scratch.path().join(&name))
        .stdin(Stdio::null())
        .status();
    assert!(built.unwrap().success());
    fs::rename(scratch.path().join(&name), kept.join(&name)).unwrap();
    kept.join(name)
});

const CLAIMS: &str = "\
format: 3
title: Pebbles
claims:
  - {name: sound, kind: search, says: It is so.}
  - {name: plain, kind: witness, says: It is so.}
  - {name: ignored, kind: witness, says: It is so.}
  - {name: cases, kind: witness, says: It is so.}
";

type Rule = fn(&RollCall) -> Result<Vec<String>, FileError>;

/// Checks `rule` on a suite with this claim file, and these other files.
#[track_caller]
fn expect(rule: Rule, claims: &str, files: &[&str], problems: &[&str]) {
    let root = TempDir::new().unwrap();
    for file in ["claims/pebbles.yaml"].iter().chain(files).map(|file| root.path().join(file)) {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, claims).unwrap();
    }
    assert_problems(
        &rule(&RollCall::of(&BINARY, Suite::at(root.path()).unwrap()).unwrap()).unwrap(),
        problems,
    );
}

#[test]
fn a_claim_with_no_test_expect_red() {
    expect(RollCall::claims_without_a_test, CLAIMS, &[], &[]);
    let claims = format!("{CLAIMS}  - {{name: case, kind: witness, says: It is so.}}");
    let problem = "claims/pebbles.yaml:8: there is no test pebbles::witness::case;";
    expect(RollCall::claims_without_a_test, &claims, &[], &[problem]);
}

#[test]
fn a_test_with_no_claim_expect_red() {
    let problems = ["pebbles::stray has no claim", "pebbles::witness::cases has no claim"];
    expect(RollCall::tests_without_a_claim, &CLAIMS.replace("cases", "other"), &[], &problems);
}

#[test]
fn kinds_that_disagree_are_red() {
    let claims = CLAIMS.replace("search", "erratum");
    expect(RollCall::claims_without_a_test, &claims, &[], &["no test pebbles::erratum::sound"]);
    expect(RollCall::tests_without_a_claim, &claims, &[], &["has `kind: erratum`", "stray"]);
}

#[test]
fn a_former_name_that_is_still_in_use_expect_red() {
    let formerly = "kind: search, formerly: [pebbles::erratum::sound, pebbles::witness::plain]";
    let claims = CLAIMS.replace("kind: search", formerly);
    expect(RollCall::ambiguous_former_names, &claims, &[], &["pebbles::witness::plain is in use"]);
}

#[test]
fn an_ignored_test_or_case_expect_red() {
    let problems = ["cases::case_2 is ignored", "witness::ignored is ignored"];
    expect(RollCall::ignored_tests, CLAIMS, &[], &problems);
}

#[test]
fn a_snapshot_with_no_search_expect_red() {
    let files = [
        "snapshots/pebbles/sound.snap",
        "snapshots/pebbles/sound.snap.new",
        "snapshots/pebbles/plain.snap",
        "snapshots/stones/sound.snap",
    ];
    let problems = ["plain.snap has no test", "sound.snap has no test"];
    expect(RollCall::snapshots_without_a_test, CLAIMS, &files, &problems);
}
