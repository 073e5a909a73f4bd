//! Impartial games played on heaps of counters.

mod heap;
mod period;
mod quotient;
mod ruleset;

pub use heap::{Counters, Heap, Heaps};
pub use period::Period;
pub use quotient::{Candidate, Element, Flaw, Presentation, Quotient, Step, Unfinished, Word};
pub use ruleset::{Pieces, Ruleset, RulesetError};
