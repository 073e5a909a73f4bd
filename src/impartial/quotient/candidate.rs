//! The tables of a supposed quotient, and what they predict.

use std::fmt;

use crate::Outcome;
use crate::impartial::{Counters, Heaps, Period, Pieces, Ruleset};

/// An element of a quotient, by its place in the tables. Element 0 is the identity.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("#{}", self.0))
    }
}

/// Tables that claim to be a misère quotient. [`verify`](Self::verify) decides whether they are.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Candidate {
    /// The game.
    pub ruleset: Ruleset,
    /// The multiplication table, with a row and a column for each element.
    pub products: Vec<Vec<Element>>,
    /// For each element, whether it is in the P-portion.
    pub losing: Vec<bool>,
    /// The value of each heap, from heap 0.
    pub values: Vec<Element>,
    /// The period that gives the values of all later heaps, if one is claimed.
    pub period: Option<Period>,
}

impl Candidate {
    /// The misère outcome that the tables predict, if they are well formed and cover `position`.
    pub fn outcome(&self, position: &Heaps) -> Option<Outcome> {
        let losing = self.losing.get(self.value_of(position)?.index())?;
        Some(Outcome::impartial(!losing))
    }

    pub(super) fn value_of(&self, position: &Heaps) -> Option<Element> {
        position.heaps().iter().try_fold(Element::IDENTITY, |x, heap| {
            let value = self.value(heap.size).filter(|_| heap.ruleset == self.ruleset)?;
            self.products.get(x.index())?.get(value.index()).copied()
        })
    }

    pub(super) fn value(&self, size: Counters) -> Option<Element> {
        let period = self.period.filter(|period| period.length.0 > 0);
        self.values.get(period.map_or(size, |period| period.reduce(size)).index()).copied()
    }

    pub(super) fn value_left(&self, pieces: Pieces) -> Element {
        self.product(self.values[pieces.smaller.index()], self.values[pieces.larger.index()])
    }

    pub(super) fn order(&self) -> usize {
        self.products.len()
    }

    pub(super) fn elements(&self) -> impl Iterator<Item = Element> + Clone + use<> {
        (0..self.order()).map(Element::at)
    }

    pub(super) fn heaps(&self) -> impl Iterator<Item = Counters> + use<> {
        (0..self.values.len() as u64).map(Counters)
    }

    pub(super) fn product(&self, x: Element, y: Element) -> Element {
        self.products[x.index()][y.index()]
    }

    pub(super) fn is_losing(&self, x: Element) -> bool {
        self.losing[x.index()]
    }
}
