//! The index of a run: what each claim's test computed, and whether it passed.
//!
//! The harness leaves [`Evidence`] of each test. The rest is tooling behind the `cli` feature: a
//! catalogue of the claims to look things up in, and a report that sets a run's results beside it.

mod chart;
mod evidence;

pub use chart::{Chart, Grid, Plot};
pub use evidence::Evidence;

#[cfg(feature = "cli")]
pub(crate) mod blocks;
#[cfg(feature = "cli")]
mod catalogue;
#[cfg(feature = "cli")]
pub mod census;
#[cfg(feature = "cli")]
mod page;
#[cfg(feature = "cli")]
mod query;
#[cfg(feature = "cli")]
mod report;
#[cfg(feature = "cli")]
mod runner;
#[cfg(feature = "cli")]
mod source;
#[cfg(feature = "cli")]
mod tables;
#[cfg(feature = "cli")]
mod text;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod text_table;
#[cfg(feature = "harness")]
pub(crate) mod this_run;
#[cfg(feature = "harness")]
pub(crate) use runner::{Failure, Run, Runner, Tried};

#[cfg(feature = "cli")]
pub use {
    catalogue::{Catalogue, Listing, Quoted},
    query::NotFound,
    report::{Checked, EssayCounts, Report, TestResult},
    source::Source,
};

// The names of the first release.
#[cfg(feature = "cli")]
pub use {EssayCounts as Summary, TestResult as Verdict};
