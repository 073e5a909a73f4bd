//! The index of a run: what each claim's test computed, and whether it passed.
//!
//! A test may hand it a [`Plot`] or a [`Grid`]. Within the tools, the harness leaves `Evidence` of each
//! test, and a `Catalogue` lists the claims, runs them, and sets the results beside them in a `Report`.

#![allow(missing_docs, reason = "apart from the charts, this is no part of the interface")]

#[doc(hidden)]
pub mod blocks;
mod catalogue;
#[warn(missing_docs)]
mod chart;
mod counts;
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
mod text_table;
mod verdict;

pub use chart::{Chart, Grid, Plot};
#[doc(hidden)]
pub use {
    catalogue::{Catalogue, Listing, Quoted},
    evidence::{Evidence, StaleSnapshot},
    reach::{Limits, Prober, Reached},
    report::Report,
    text_table::{TextTable, markdown_text},
    verdict::Verdict,
};
pub(crate) use {counts::EssayCounts, reach::Probe, report::Checked, runner::Runner};
