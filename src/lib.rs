//! Combinatorial game theory, and the claims that five essays make about it.
//!
//! - [`games`] is the game theory, and says in what order to read its definitions. [`Position`] says who
//!   wins a sum of [`partizan`] and [`impartial`] games, and [`separate`] tells two positions apart.
//! - [`claims`] ties the numbers of an essay to tests. The game theory knows nothing of it.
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

pub mod claims;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod games;

pub use games::{notation::*, play::*, solve::*};

/// Heap games and their quotients, under one name.
pub mod impartial {
    #[doc(no_inline)]
    pub use crate::games::{impartial::*, quotient::*};
}

/// Partizan games and their birthdays, under one name.
pub mod partizan {
    #[doc(no_inline)]
    pub use crate::games::{partizan::*, play::Day};
}

/// The first release's name for the binary's tables.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod sheet {
    pub use crate::claims::index::text_table::{TextTable as Sheet, markdown_text};
}
