//! Wins that come from outside the sum, and what an element must carry to foresee them.
//!
//! With a held pass, the mover wins a position of Grundy value 0 by passing.
//!
//! A quotient may also be meant only for sums with at most one large Nim heap, which is all that a
//! heap's value or genus asks about, and can be finite when the whole quotient is not. It is the
//! quotient of the game in which the mover wins outright beside two such heaps. Play never makes a
//! second one, so on the sums that are meant the two games agree.

use std::ops::Add;

use super::{Certificate, certificate::HeapId};
use crate::{
    impartial::{Counters, Heap, Ruleset},
    play::{Nimber, Play},
};

/// What all the positions of one value share. The label of a sum follows from those of its parts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Label {
    /// With a held pass, the Grundy value once it is spent. Otherwise 0.
    pub grundy: Nimber,
    /// If only one large Nim heap is meant, their number, with 2 for more. Otherwise 0.
    large_nim_heaps: u8,
}

impl Add for Label {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let large_nim_heaps = (self.large_nim_heaps + other.large_nim_heaps).min(2);
        Self { grundy: self.grundy + other.grundy, large_nim_heaps }
    }
}

impl Label {
    /// Whether the quotient is meant for the positions of this label.
    pub(super) fn is_meant(self) -> bool {
        self.large_nim_heaps < 2
    }
}

/// Nim heaps of up to three counters add little to a quotient, and a genus needs any number of ∗2.
pub(super) fn is_large_nim(heap: &Heap) -> bool {
    heap.ruleset == Ruleset::NIM && heap.size > Counters(3)
}

impl Certificate {
    /// Whether the mover can win outright anywhere. If not, every label is the default.
    pub(super) fn has_labels(&self) -> bool {
        self.play == Play::Pass || self.one_large_nim_heap
    }

    /// The label of a heap whose smaller heaps are listed. Its Grundy value is by the mex rule.
    pub(super) fn label(&self, heap: HeapId) -> Label {
        let options = self.options(heap).map(|option| self.labels[option.index()].grundy);
        Label {
            grundy: if self.play == Play::Pass { Nimber::mex(options) } else { Nimber::ZERO },
            large_nim_heaps: u8::from(self.one_large_nim_heap && is_large_nim(&self.heap(heap))),
        }
    }

    /// Whether the mover wins a position of this label without moving in it, given that it has a move.
    pub(super) fn wins_outright(&self, label: Label) -> bool {
        self.play == Play::Pass && label.grundy == Nimber::ZERO || !label.is_meant()
    }
}
