//! Combinatorial game theory, and the claims that five essays make about it.

mod budget;
pub mod claims;
pub mod impartial;
mod outcome;

pub use budget::{Budget, Exhausted};
pub use outcome::{Ending, Outcome, Outcomes, Play, Player};
