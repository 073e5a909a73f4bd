//! The definitions, written down as they stand and with no thought for speed.
//!
//! The twin uses nothing from the library. The two meet only through the notation.

pub mod impartial;
// Compiled here again, so that quickcheck can be taught to draw its trees.
#[path = "../../../twin.rs"]
pub mod partizan;
