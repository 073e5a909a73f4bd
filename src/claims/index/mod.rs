//! The index of a run: what each claim's test computed, and whether it passed.

mod chart;
mod evidence;

pub use chart::{Chart, Grid, Plot};
pub use evidence::Evidence;
