//! The index of a run: what each claim's test computed, and whether it passed.
//!
//! The harness leaves [`Evidence`] of each test. The rest is tooling behind the `cli` feature: a
//! catalogue of the claims to look things up in, and a report that sets a run's results beside it.

mod chart;
mod evidence;

pub use chart::{Chart, Grid, Plot};
pub use evidence::Evidence;

#[cfg(feature = "cli")]
mod catalogue;
#[cfg(feature = "cli")]
mod page;
#[cfg(feature = "cli")]
mod query;
#[cfg(feature = "cli")]
mod report;
#[cfg(feature = "cli")]
mod run;
#[cfg(feature = "cli")]
mod source;
#[cfg(feature = "cli")]
mod tables;

#[cfg(feature = "cli")]
pub use {
    catalogue::{Catalogue, Listing},
    query::NotFound,
    report::{Checked, Report, Summary, Verdict},
    source::Source,
};
