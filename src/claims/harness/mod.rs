//! The harness: it ties a test to its entry in `claims/<essay>.yaml`, and holds it to that entry.
//!
//! A test calls one of [`theorem`], [`search`], [`witness`] and [`erratum`], and makes its checks
//! through the [`Claim`] that it is handed. The test's own name says which entry is meant.
//!
//! A suite's `tests/claims/main.rs` calls [`roll_call!`] once, for the rules that no single test can
//! check of itself, and for the index that ends the run.

mod cases;
#[doc(hidden)]
mod census;
mod claim;
mod figures;
mod roll_call;
mod run;
mod sample;
mod selection;
mod snapshot;
mod supervisor;
mod watchdog;

use std::{env, path::PathBuf};

pub use claim::Claim;
pub use proptest;
use proptest::strategy::Strategy;
pub use rstest;
pub use run::{check_snapshots, check_suite};
pub use snapshot::{aligned, compare_snapshot};
#[doc(hidden)]
pub use {
    census::Census,
    ctor::declarative::ctor,
    roll_call::RollCall,
    supervisor::{problems_of_an_unsupervised_run, supervise},
};

use super::files::{FileError, Kind, Suite};
#[doc(inline)]
pub use crate::{roll_call, row};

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

/// Stops a test that has run out of its budget, and so has shown nothing either way.
pub fn give_up(cause: impl std::fmt::Display) -> ! {
    std::panic::resume_unwind(Box::new(run::GaveUp(cause.to_string())))
}

/// One row of a [`Claim::table`], from values of any printable types.
#[macro_export]
#[doc(hidden)]
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}

/// The suite under test: the package that cargo is testing, wherever it was built.
pub fn suite() -> Suite {
    locate().unwrap_or_else(|error| panic!("{error}"))
}

fn locate() -> Result<Suite, FileError> {
    Suite::locate(env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from).as_deref())
}
