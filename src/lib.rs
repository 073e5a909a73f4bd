//! Combinatorial game theory, and the claims that five essays make about it.
//!
//! - [`partizan`]: game trees, their sums, order and canonical forms, and tables of outcomes.
//! - [`impartial`]: heap games under normal play, misère play and a held pass.
//! - [`Position`] adds the two kinds together and says who wins; [`separate`] tells two positions apart.
//! - [`claims`]: the files that tie the essays' sentences to tests. The game theory knows nothing of it.
//!
//! Every search takes a [`Budget`], and gives either an exact answer or [`Exhausted`].
//!
//! ```
//! use cgt_claims::{Budget, Outcome, Play, impartial::Solver};
//!
//! // Two misère wins that one more counter tells apart.
//! let mut misere = Solver::new(Play::Misere, &Budget::default());
//! assert_eq!(misere.outcome(&"nim(2) + nim(1)".parse()?)?, Outcome::N);
//! assert_eq!(misere.outcome(&"nim(1,1) + nim(1)".parse()?)?, Outcome::P);
//! # Ok::<(), cgt_claims::Error>(())
//! ```

mod budget;
pub mod claims;
mod company;
mod error;
pub mod impartial;
mod nimber;
mod notation;
mod outcome;
pub mod partizan;
mod position;
mod separation;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod sheet;
mod suggest;
mod verdict;

pub use budget::{Budget, Exhausted};
pub use company::Signatures;
pub use error::Error;
pub use nimber::Nimber;
pub use notation::NotationError;
pub use outcome::{Ending, Outcome, Outcomes, Play, Player};
pub use position::Position;
pub use separation::{Equality, Reach, Separation, separate};
pub use verdict::{Method, Verdict};
