//! Misère quotients, after Plambeck and Siegel.
//!
//! Fix a ruleset and a largest heap. Two sums of such heaps are *indistinguishable* when they have
//! the same misère outcome beside every third. The classes form a commutative monoid under
//! addition, the quotient, and the classes of the P-positions are its *P-portion*. A finite
//! quotient gives the outcome of a sum of any length by one multiplication for each heap.
//!
//! `search` guesses a quotient and `verify` proves the guess right, so only `verify` has to be
//! trusted. Nothing here can show that a quotient is infinite.

mod candidate;
mod least;
mod presentation;
mod refine;
mod search;
mod verify;

pub use candidate::{Candidate, Element};
pub use presentation::{Presentation, Word};
pub use verify::Flaw;

use super::{Counters, Heaps, Period, Ruleset};
use crate::{Budget, Exhausted, Outcome};

/// The misère quotient of a ruleset, proved for sums of every length.
///
/// ```
/// use cgt_claims::impartial::{Counters, Quotient, Ruleset};
/// use cgt_claims::{Budget, Outcome};
///
/// let kayles = Quotient::of(&Ruleset::KAYLES, Counters::LIMIT, &Budget::default())?;
/// assert_eq!(kayles.order(), 40);
///
/// let position = Ruleset::KAYLES.sum([Counters(1_000_000), Counters(1_000_012)]);
/// assert_eq!(kayles.outcome(&position), Some(Outcome::P));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quotient {
    proved: Candidate,
    steps: Vec<Step>,
}

/// A heap at which the quotient grows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Step {
    /// The heap.
    pub heap: Counters,
    /// The order of the quotient to that heap.
    pub order: usize,
    /// The size of its P-portion.
    pub losing: usize,
}

/// The budget ran out before the heap limit. The quotient to the limit may yet be finite.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "{cause}; the quotient of {} is proved to heap {}, where its order is {}, and is unknown beyond",
    proved.ruleset(), proved.last_heap(), proved.order()
)]
#[non_exhaustive]
pub struct Unfinished {
    /// The limit that was met.
    pub cause: Exhausted,
    /// The quotient to the last heap that was finished.
    pub proved: Box<Quotient>,
}

impl Quotient {
    /// The quotient for heaps of at most `largest` counters, or for every heap if those heaps
    /// prove a period.
    pub fn of(ruleset: &Ruleset, largest: Counters, budget: &Budget) -> Result<Self, Unfinished> {
        search::quotient(ruleset, largest, &mut budget.meter())
    }

    /// The game whose quotient this is.
    pub fn ruleset(&self) -> &Ruleset {
        &self.proved.ruleset
    }

    /// The number of elements.
    pub fn order(&self) -> usize {
        self.proved.order()
    }

    /// Every element, the identity first.
    pub fn elements(&self) -> impl Iterator<Item = Element> + Clone + use<> {
        self.proved.elements()
    }

    /// The P-portion: the values of the positions that the mover loses.
    pub fn losing(&self) -> impl Iterator<Item = Element> {
        self.elements().filter(|&x| self.is_losing(x))
    }

    /// Whether `x`, which must be an element of this quotient, is in the P-portion.
    pub fn is_losing(&self, x: Element) -> bool {
        self.proved.is_losing(x)
    }

    /// The value of the empty position.
    pub fn identity(&self) -> Element {
        Element::IDENTITY
    }

    /// The value of a sum whose parts have values `x` and `y`, both elements of this quotient.
    pub fn product(&self, x: Element, y: Element) -> Element {
        self.proved.product(x, y)
    }

    /// The value of one heap, if the proof covers it.
    pub fn value(&self, size: Counters) -> Option<Element> {
        self.proved.value(size)
    }

    /// The value of a sum, if all its heaps are of this ruleset and the proof covers them.
    pub fn value_of(&self, position: &Heaps) -> Option<Element> {
        self.proved.value_of(position)
    }

    /// The misère outcome of a sum, if it has a [value](Self::value_of).
    pub fn outcome(&self, position: &Heaps) -> Option<Outcome> {
        self.proved.outcome(position)
    }

    /// The last heap that the proof examines. Larger ones are covered only by a period.
    pub fn last_heap(&self) -> Counters {
        Counters(self.proved.values.len() as u64 - 1)
    }

    /// The period of the heaps' values, if one is proved. The quotient then holds for every heap.
    pub fn period(&self) -> Option<Period> {
        self.proved.period
    }

    /// Each heap at which the order grows.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The monoid as generators and relations.
    pub fn presentation(&self) -> Presentation {
        Presentation::of(&self.proved)
    }

    /// The tables that the proof is about.
    pub fn certificate(&self) -> &Candidate {
        &self.proved
    }

    /// Checks the certificate again from the start.
    pub fn verify(&self, budget: &Budget) -> Result<(), Flaw> {
        self.proved.verify(budget)
    }
}
