//! The index of a run: what each claim's test computed, and whether it passed.
//!
//! The harness leaves [`Evidence`] of each test. A [`Catalogue`] lists the claims, runs them, and
//! sets the results beside them in a [`Report`].

pub mod blocks;
mod catalogue;
mod census;
mod chart;
mod evidence;
mod judge;
mod libtest;
mod page;
mod query;
mod reach;
mod report;
mod runner;
mod source;
mod tables;
mod text;
#[doc(hidden)]
pub mod text_table;
mod verdict;

pub use catalogue::{Catalogue, Listing, Quoted};
#[doc(hidden)]
pub use census::Census;
pub use chart::{Chart, Grid, Plot};
pub use evidence::{Evidence, StaleSnapshot};
pub use query::NotFound;
pub(crate) use reach::Probe;
pub use reach::{Limits, Prober, Reached};
pub use report::{Checked, EssayCounts, Report, TestResult};
pub(crate) use runner::Runner;
pub use source::Source;
pub use verdict::Verdict;
