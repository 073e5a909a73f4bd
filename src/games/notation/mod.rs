//! Positions as text, in and out. Whatever is written can be read back as the same form.
//!
//! ```text
//! sum    = term (("+" | "-") term)*
//! term   = name | "-" term | "+-" term | count "·" term | ("Tiny" | "Miny")? "(" sum ")"
//!        | "{" sums ("|"+ sums)* "}" | ruleset "(" sizes ")"
//! name   = signed number, then ups or downs, then a nimber, with at least one of the three
//! ```

mod position;
mod read;
mod scanner;
mod syntax;
mod words;
mod write;

pub use position::Position;

/// The longest expression, in bytes.
const LONGEST_EXPRESSION: usize = 64 << 10;
