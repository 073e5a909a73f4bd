//! The tables of a supposed quotient, and what they predict.

use super::Label;
use crate::{
    impartial::{Counters, Heap, Heaps, Period, Pieces, Ruleset},
    play::{Outcome, Play},
};

/// An element of a quotient, by its place in the tables. Element 0 is the identity.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("#{_0}")]
pub struct Element(pub u16);

impl Element {
    /// The value of the empty position.
    pub const IDENTITY: Self = Self(0);

    /// The most elements that a quotient may have.
    pub(super) const MOST: usize = 1 << u16::BITS;

    pub(super) fn at(index: usize) -> Self {
        Self(index as u16)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// Tables that claim to be a quotient. [`verify`](Self::verify) decides whether they are.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Certificate {
    /// The convention under which sums are played.
    pub play: Play,
    /// The multiplication table, with a row and a column for each element.
    pub products: Vec<Vec<Element>>,
    /// For each element, whether it is in the P-portion.
    pub losing: Vec<bool>,
    /// For each element, its label.
    pub labels: Vec<Label>,
    /// The heaps of each ruleset.
    pub games: Vec<HeapValues>,
    /// Whether the tables are meant only for sums with at most one large Nim heap.
    pub(super) one_large_nim_heap: bool,
}

/// The elements that one ruleset's heaps stand for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HeapValues {
    /// The game.
    pub ruleset: Ruleset,
    /// The value of each heap, from heap 0.
    pub values: Vec<Element>,
    /// The period that gives the values of all later heaps, if one is claimed.
    pub period: Option<Period>,
}

/// A heap of a certificate, with its ruleset as a place in `games`. Heaps are ordered by size first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct HeapId {
    pub size: Counters,
    pub game: u32,
}

impl HeapValues {
    /// The value of a heap, if it is listed or the period reaches it.
    pub fn value(&self, size: Counters) -> Option<Element> {
        let period = self.period.filter(|period| period.length.0 > 0);
        self.values.get(period.map_or(size, |period| period.reduce(size)).index()).copied()
    }

    /// The last heap that is listed.
    pub fn last_heap(&self) -> Counters {
        Counters((self.values.len() as u64).saturating_sub(1))
    }
}

impl Certificate {
    /// The quotient of no heaps at all. To verify tables from elsewhere, put them in its fields.
    pub fn trivial(play: Play) -> Self {
        Self {
            play,
            products: vec![vec![Element::IDENTITY]],
            losing: vec![!play.ending().stuck_player_wins()],
            labels: vec![Label::default()],
            one_large_nim_heap: false,
            games: vec![],
        }
    }

    /// The outcome that the tables predict, with any pass unspent, if they cover `position`.
    pub fn outcome(&self, position: &Heaps) -> Option<Outcome> {
        let losing = self.losing.get(self.value_of(position)?.index())?;
        Some(Outcome::impartial(!losing))
    }

    /// The value of a sum, if the tables cover all its heaps.
    pub fn value_of(&self, position: &Heaps) -> Option<Element> {
        position
            .heaps()
            .iter()
            .try_fold(Element::IDENTITY, |x, heap| self.sum(x, self.value(heap)?))
    }

    /// The product, if the tables have one and are meant for such a sum.
    pub(crate) fn sum(&self, x: Element, y: Element) -> Option<Element> {
        let product = *self.products.get(x.index())?.get(y.index())?;
        self.labels.get(product.index())?.is_meant().then_some(product)
    }

    /// The value of one heap, if the tables cover it.
    pub fn value(&self, heap: &Heap) -> Option<Element> {
        self.values_of(&heap.ruleset)?.value(heap.size)
    }

    pub(crate) fn values_of(&self, ruleset: &Ruleset) -> Option<&HeapValues> {
        self.games.iter().find(|game| game.ruleset == *ruleset)
    }

    /// The value of a sum whose parts have values `x` and `y`, both elements of these tables.
    pub fn product(&self, x: Element, y: Element) -> Element {
        self.products[x.index()][y.index()]
    }

    /// Whether `x`, which must be an element of these tables, is in the P-portion.
    pub fn is_losing(&self, x: Element) -> bool {
        self.losing[x.index()]
    }

    /// The number of elements.
    pub fn order(&self) -> usize {
        self.products.len()
    }

    /// Every element, the identity first.
    pub fn elements(&self) -> impl Iterator<Item = Element> + Clone + use<> {
        (0..self.order()).map(Element::at)
    }

    /// The heaps that are listed, in order.
    pub(super) fn heaps(&self) -> impl Iterator<Item = HeapId> + use<> {
        let listed = |(game, heaps): (u32, &HeapValues)| {
            (0..heaps.values.len() as u64).map(move |size| HeapId { size: Counters(size), game })
        };
        itertools::kmerge((0..).zip(&self.games).map(listed).collect::<Vec<_>>())
    }

    pub(super) fn game(&self, heap: HeapId) -> &HeapValues {
        &self.games[heap.game as usize]
    }

    pub(super) fn heap(&self, heap: HeapId) -> Heap {
        self.game(heap).ruleset.heap(heap.size)
    }

    /// The value of a heap that is listed.
    pub(super) fn listed(&self, heap: HeapId) -> Element {
        self.game(heap).values[heap.size.index()]
    }

    /// The value of each option of a heap whose smaller heaps are listed.
    pub(super) fn options(&self, heap: HeapId) -> impl Iterator<Item = Element> {
        let HeapValues { ruleset, values, .. } = self.game(heap);
        ruleset.moves(heap.size).map(|Pieces { smaller, larger }| {
            self.product(values[smaller.index()], values[larger.index()])
        })
    }
}
