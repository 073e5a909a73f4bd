//! What each step towards a quotient costs, in look-ups in its tables.

use super::{Certificate, certificate::HeapId};
use crate::play::{Exhausted, Meter, price};

/// The verifier pays after examining this many threats.
pub(super) const THREATS_PER_PAYMENT: usize = 256;

/// A step of the search or of the verifier. An `order` is that of the monoid that it works in.
pub(super) enum Work {
    /// Checking one law for every element.
    Law { order: usize },
    /// Passing over the digits of a code, or the moves of a heap.
    Entries(usize),
    /// Listing a heap's moves, and uniting a set of elements for each value that they have.
    Options { moves: usize, values: usize, order: usize },
    /// Finding a heap's label, and the companies in which the mover wins outright.
    Outright { moves: usize, order: usize },
    /// Trying each element as a heap's value.
    Choice { order: usize },
    /// Examining [`THREATS_PER_PAYMENT`] threats.
    Threats,
    /// Sorting the elements by their products with one of them, and examining the last threats.
    Cofactors { order: usize },
    /// Writing the additions of a refinement.
    Refinement { entries: usize, heaps: usize },
    /// Marking one element, after looking at so many of its options.
    Mark { options: usize },
    /// Splitting the classes once.
    Split { order: usize },
    /// Writing a multiplication table.
    Table { order: usize },
}

impl Work {
    pub fn pay(self, meter: &mut Meter) -> Result<(), Exhausted> {
        let set = |order: usize| 1 + order / 256;
        meter.look_at(price::quotient_look_ups(match self {
            Self::Law { order } => order / 2,
            Self::Entries(entries) => entries,
            Self::Options { moves, values, order } => moves + values * set(order),
            Self::Outright { moves, order } => order + 4 * moves,
            Self::Choice { order } => order * set(order),
            Self::Threats => 2 * THREATS_PER_PAYMENT,
            Self::Cofactors { order } => 2 * THREATS_PER_PAYMENT + 4 * order,
            Self::Refinement { entries, heaps } => entries + 16 * heaps,
            Self::Mark { options } => 16 + options,
            Self::Split { order } => 4 * order,
            Self::Table { order } => order.pow(2) / 2,
        }))
    }

    /// Passing over the digits of the code of `heap`.
    pub fn digits(candidate: &Certificate, heap: HeapId) -> Self {
        Self::Entries(candidate.game(heap).ruleset.digits_read(heap.size) as usize)
    }
}

/// Refuses a table that would take more than its share of memory.
pub(super) fn room_for(meter: &Meter, bytes: usize) -> Result<(), Exhausted> {
    meter.clone().hold(price::quotient_table(bytes))
}

/// The entries of a refinement: a map of its elements for each sort of heap, and its working lists.
pub(super) fn refinement_entries(order: usize, sorts: usize) -> usize {
    order.saturating_mul(sorts + 16)
}

/// The bytes of a multiplication table, with the verifier's two sets for each element.
pub(super) fn table_bytes(order: usize) -> usize {
    if order > super::Element::MOST { usize::MAX } else { order.pow(2) * 9 / 4 }
}
