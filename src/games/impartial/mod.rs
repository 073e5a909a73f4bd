//! Impartial games played on heaps of counters.
//!
//! A [`Ruleset`] gives the moves in a heap, and [`Heaps`] is a sum. Under normal play
//! [`GrundyValues`] settle every sum. Under misère play or with a held pass a sum has to be searched
//! whole, by a [`Solver`]. The rest measures what can be saved from that: the [`Genus`], the
//! [`MisereForms`], and the classes that [`signatures`] give.

mod absorption;
mod board;
mod canonical;
mod classes;
mod companies;
mod cost;
mod criteria;
mod disguise;
mod genus;
mod grundy;
mod heap;
mod nim_pass;
mod part_table;
mod period;
mod ruleset;
mod search;
mod summary;

pub use absorption::Absorption;
pub use canonical::{MisereForm, MisereForms};
pub use classes::signatures;
pub(crate) use companies::companies;
pub use cost::Cost;
pub use criteria::{bouton, moore};
pub use genus::{Genus, Tameness};
pub(crate) use grundy::GrundyTables;
pub use grundy::GrundyValues;
pub use heap::{Counters, Heap, Heaps};
pub(crate) use nim_pass::{nim_with_a_pass, partner};
pub(crate) use part_table::{Part, PartTable, Parts};
pub use period::Period;
pub use ruleset::{Pieces, Ruleset, RulesetError};
pub use search::{Move, Solver};
pub use summary::{PassValues, Summaries, Summary};

#[doc(no_inline)]
pub use crate::quotient::*;
