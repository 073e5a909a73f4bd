//! Quotients, after Plambeck and Siegel, for misère play and for a held pass.
//!
//! Fix a play and some heaps. Two sums of those heaps are *indistinguishable* when they have the
//! same outcome beside every third. The classes form a commutative monoid under addition, the
//! quotient, and the classes of the P-positions are its *P-portion*. A finite quotient gives the
//! outcome of a sum of any length by one multiplication for each heap.
//!
//! `search` and `refine` guess the tables of a [`HeapQuotient`], and `verify` proves the guess right.
//! So only `verify`, with `certificate`, `label` and `least`, has to be trusted. Nothing here can show
//! that a quotient is infinite.

mod certificate;
mod genus;
mod heap_quotient;
mod label;
mod least;
mod presentation;
mod refine;
mod search;
mod verify;
mod work;

pub use certificate::{Certificate, Element, HeapValues};
pub use heap_quotient::{Coverage, HeapQuotient, Step, Unfinished};
pub use label::Label;
use label::is_large_nim;
pub use presentation::{Presentation, Word};
pub(crate) use search::QuotientSearch;
pub use verify::Flaw;
