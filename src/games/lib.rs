//! Combinatorial game theory. [`Position`] says who wins a sum of [`partizan`] and [`impartial`] games,
//! and [`separate`] tells two positions apart.
//!
//! Every search takes a [`Budget`], and gives either an exact answer or [`Exhausted`].
//!
//! ```
//! use cgt_games::{Budget, Outcome, Play, impartial::Solver};
//!
//! // Two misère wins that one more counter tells apart.
//! let mut misere = Solver::new(Play::Misere, &Budget::default());
//! assert_eq!(misere.outcome(&"nim(2) + nim(1)".parse()?)?, Outcome::N);
//! assert_eq!(misere.outcome(&"nim(1,1) + nim(1)".parse()?)?, Outcome::P);
//! # Ok::<(), cgt_games::Error>(())
//! ```
//!
//! | Folder | Holds |
//! |---|---|
//! | [`play`] | Players, outcomes, the three plays, nimbers, and what a search may spend |
//! | [`impartial`] | Heap games: Grundy values, search, genus, classes, Bouton's and Moore's rules |
//! | [`quotient`] | The search for a quotient, and apart from it the verifier |
//! | [`partizan`] | Forms, sums, order, canonical forms, misère universes and sum tables |
//! | [`notation`] | Positions, read and written |
//! | [`solve`] | Who wins and what separates, by the cheapest proof |
//!
//! In a definition, a line that names `meter` pays a price from `play/price.rs`, `deeper` keeps the
//! stack from overflowing, and a call that ends in `_by_shortcut` tries a fast path. A reader of the
//! mathematics can pass over all three.

pub mod impartial;
pub mod notation;
pub mod partizan;
pub mod play;
pub mod quotient;
pub mod solve;
#[doc(hidden)]
pub mod twin;

pub use {notation::*, play::*, solve::*};
