//! The least position of each value.
//!
//! Positions are ordered by their descending lists of heaps, lexicographically. Every move makes a
//! position less, and adding the same heap to two positions keeps their order.

use std::iter::successors;

use itertools::Itertools;

use super::{Certificate, Element, certificate::HeapId};
use crate::impartial::Heaps;

/// A sum of heaps, largest first, so that `Ord` is the order above.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Descending(Vec<HeapId>);

impl Descending {
    pub fn heaps(&self) -> &[HeapId] {
        &self.0
    }

    pub fn and(self, heap: HeapId) -> Self {
        self.0.into_iter().chain([heap]).collect()
    }

    pub fn in_terms_of(&self, candidate: &Certificate) -> Heaps {
        self.0.iter().map(|&heap| candidate.heap(heap)).collect()
    }
}

impl FromIterator<HeapId> for Descending {
    fn from_iter<I: IntoIterator<Item = HeapId>>(heaps: I) -> Self {
        Self(heaps.into_iter().sorted_unstable().rev().collect())
    }
}

/// The least position w(x) of each value x, in a monoid whose elements are numbered from 0 = 1.
pub(super) struct Least {
    /// The values that some position has, in the order of w.
    pub values: Vec<usize>,
    /// The heaps whose values no sum of smaller heaps has. Only they appear in any w(x).
    pub generators: Vec<HeapId>,
    /// For x ≠ 1, the y and the largest heap h with w(x) = w(y) + h.
    last: Vec<Option<(usize, HeapId)>>,
}

impl Least {
    /// `add(x, h)` is the value of heap h beside a position of value x.
    pub fn new(
        order: usize,
        heaps: impl Iterator<Item = HeapId>,
        add: impl Fn(usize, HeapId) -> usize,
    ) -> Self {
        let mut least = Self { values: vec![0], generators: vec![], last: vec![None; order] };
        for heap in heaps {
            if least.has(add(0, heap)) {
                continue;
            }
            least.generators.push(heap);
            let mut next = 0;
            while let Some(&y) = least.values.get(next) {
                let x = add(y, heap);
                if !least.has(x) {
                    least.last[x] = Some((y, heap));
                    least.values.push(x);
                }
                next += 1;
            }
        }
        least
    }

    pub fn of(candidate: &Certificate) -> Self {
        Self::new(candidate.order(), candidate.heaps(), |x, heap| {
            candidate.product(candidate.listed(heap), Element::at(x)).index()
        })
    }

    pub fn has(&self, x: usize) -> bool {
        x == 0 || self.last[x].is_some()
    }

    pub fn last(&self, x: usize) -> Option<(usize, HeapId)> {
        self.last[x]
    }

    pub fn position(&self, x: usize) -> Descending {
        Descending(successors(self.last[x], |&(y, _)| self.last[y]).map(|(_, heap)| heap).collect())
    }
}
