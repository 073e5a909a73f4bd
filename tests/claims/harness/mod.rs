//! The harness: it ties a test to its entry in `claims/<essay>.yaml`, and holds it to that entry.
//!
//! A test calls one of [`theorem`], [`search`], [`witness`] and [`erratum`], and makes its checks
//! through the [`Claim`] that it is handed. The test's own name says which entry is meant.

mod claim;
mod entry;
mod roll;
mod run;
mod sample;
mod snapshot;

use std::{env, path::PathBuf};

use cgt_claims::claims::{Kind, Suite};
use proptest::strategy::Strategy;

pub use claim::Claim;
pub use roll::Roll;
pub use snapshot::{aligned, compare_snapshot};

/// A statement about every case, tried on a seeded sample of them.
#[track_caller]
pub fn theorem<S: Strategy>(cases: S, statement: impl FnMut(&Claim, S::Value)) {
    theorem_in_steps(|claim| claim.for_all(cases, statement));
}

/// A theorem with something to do before [`Claim::for_all`]: a bound to read, a solver to share
/// between the cases, or a [`Claim::certificate`] to check.
#[track_caller]
pub fn theorem_in_steps(steps: impl FnOnce(&Claim)) {
    run::run(Kind::Theorem, steps);
}

/// A statement about a finite range. What the test writes is compared with its snapshot.
#[track_caller]
pub fn search(body: impl FnOnce(&Claim)) {
    run::run(Kind::Search, body);
}

/// Particular positions that show something.
#[track_caller]
pub fn witness(body: impl FnOnce(&Claim)) {
    run::run(Kind::Witness, body);
}

/// The counterexample to a sentence that is false.
#[track_caller]
pub fn erratum(body: impl FnOnce(&Claim)) {
    run::run(Kind::Erratum, body);
}

/// One row of a [`Claim::table`], from values of any printable types.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(crate) use row;

/// The suite under test: the package that cargo is testing, wherever it was built.
pub fn suite() -> Suite {
    let root = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Suite::at(&PathBuf::from(root)).unwrap_or_else(|error| panic!("{error}"))
}

/// Fails the test with every problem, if there is any.
#[track_caller]
pub fn assert_none(problems: impl IntoIterator<Item = impl ToString>) {
    let problems: Vec<_> = problems.into_iter().map(|problem| problem.to_string()).collect();
    assert!(problems.is_empty(), "\n{}\n", problems.join("\n"));
}
