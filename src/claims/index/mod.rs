//! The index of a run: what each claim's test computed, and whether it passed.
//!
//! The harness leaves [`Evidence`] of each test. The rest is tooling behind the `cli` feature: a
//! catalogue of the claims to look things up in, and a report that sets a run's results beside it.

mod chart;
mod evidence;

pub use chart::{Chart, Grid, Plot};
pub use evidence::Evidence;

pub mod blocks;
mod catalogue;
pub mod census;
mod page;
mod query;
mod report;
mod runner;
mod source;
mod tables;
mod text;
#[doc(hidden)]
pub mod text_table;
pub(crate) mod this_run;
pub(crate) use runner::{Failure, Run, Runner, Tried};

pub use {
    catalogue::{Catalogue, Listing, Quoted},
    query::NotFound,
    report::{Checked, EssayCounts, Report, TestResult},
    source::Source,
};

// The names of the first release.
pub use {EssayCounts as Summary, TestResult as Verdict};
