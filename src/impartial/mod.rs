//! Impartial games played on heaps of counters.

mod heap;
mod period;
mod ruleset;

pub use heap::{Counters, Heap, Heaps};
pub use period::Period;
pub use ruleset::{Pieces, Ruleset, RulesetError};
