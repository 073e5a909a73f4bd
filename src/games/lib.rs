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
//! Each folder imports only from those above it.
//!
//! | Folder | Holds |
//! |---|---|
//! | [`play`] | Players, outcomes, the three plays, nimbers, and what a search may spend |
//! | [`impartial`] | Heap games: Grundy values, search, genus, classes, Bouton's and Moore's rules |
//! | [`quotient`] | The search for a quotient, and apart from it the verifier |
//! | [`partizan`] | Forms, sums, order, canonical forms and sum tables |
//! | [`notation`] | Positions, read and written |
//! | [`solve`] | Who wins and what separates, by the cheapest proof |
//!
//! # Reading the mathematics
//!
//! These files are the definitions, in an order in which each needs only earlier ones. After the
//! first, the partizan and the impartial files can be read apart.
//!
//! | | File | Defines |
//! |---|---|---|
//! | 1 | `play/outcome.rs`, `nimber.rs`, `company.rs` | Outcomes, the three plays, the mex, and what it is to separate two games |
//! | 2 | `partizan/arena.rs`, `sum.rs` | A form, its negative, and the sum of two |
//! | 3 | `partizan/order.rs`, `value.rs` | The order under normal play, and canonical forms |
//! | 4 | `partizan/name.rs`, `day.rs`, `table.rs` | Numbers, ups and stars; the games born by a day; sum tables |
//! | 5 | `partizan/misere/universe.rs`, `order.rs`, `simplest.rs` | The misère order in a universe, and its simplest forms |
//! | 6 | `impartial/ruleset.rs`, `heap.rs` | Octal and subtraction games, and sums of heaps |
//! | 7 | `impartial/grundy.rs`, `criteria.rs` | Grundy values and their periods; Bouton's and Moore's rules |
//! | 8 | `impartial/summary.rs`, `genus.rs`, `canonical.rs` | Values with a held pass, the genus, and Conway's misère forms |
//! | 9 | `quotient/mod.rs`, `verify.rs` | A quotient, and the proof that one is right about every sum |
//!
//! The other files store, search, read and print, or reach the same answers sooner. In a definition,
//! a line that names `meter` pays a price from `play/price.rs`, `deeper` keeps the stack from
//! overflowing, and a call that ends in `_by_shortcut` tries a fast path. All three can be passed over.

pub mod impartial;
pub mod notation;
pub mod partizan;
pub mod play;
pub mod quotient;
pub mod solve;
#[doc(hidden)]
pub mod twin;

pub use {notation::*, play::*, solve::*};
