//! Who wins a position, and what tells two positions apart, by the cheapest method that is a proof.

mod classes;
mod comparison;
mod equality;
mod judge;
mod separation;
mod values;
mod verdict;

pub use classes::classes;
pub use comparison::{Comparison, compare, compare_in, separate_in};
pub use equality::Equality;
pub use separation::{Reach, Separation, separate};
pub use values::ValueTable;
pub use verdict::{Method, Verdict};
