//! Heaps of counters, and sums of them.

use std::{fmt, ops::Add};

use itertools::Itertools;

use super::{Pieces, Ruleset};
use crate::play::{Budget, Exhausted, price};

/// A number of counters.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display,
)]
pub struct Counters(pub u64);

impl Counters {
    /// The largest heap that the notation accepts.
    pub const LIMIT: Self = Self(1_000_000_000_000);

    /// This size as a place in a table that starts at heap 0.
    pub(crate) fn index(self) -> usize {
        usize::try_from(self.0).unwrap_or(usize::MAX)
    }
}

/// One heap, and the rules by which it is played.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Heap {
    /// The rules.
    pub ruleset: Ruleset,
    /// The counters in the heap.
    pub size: Counters,
}

impl Heap {
    /// Each ruleset's heaps of one counter to `largest` counters.
    pub fn up_to(
        rulesets: &[Ruleset],
        largest: Counters,
        budget: &Budget,
    ) -> Result<Vec<Self>, Exhausted> {
        budget
            .meter()
            .list(largest.0.saturating_mul(rulesets.len() as u64), price::list_of_heaps(1))?;
        Ok(rulesets.iter().flat_map(|ruleset| ruleset.heaps_to(largest)).collect())
    }
}

impl fmt::Display for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}({})", self.ruleset, self.size))
    }
}

/// An impartial position: a sum of heaps, of one ruleset or several. Their order does not matter.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Debug)]
#[debug("{self}")]
pub struct Heaps(Vec<Heap>);

impl Heaps {
    /// The heaps, by ruleset and then by size. None is empty.
    pub fn heaps(&self) -> &[Heap] {
        &self.0
    }

    /// The sizes of the heaps.
    pub fn sizes(&self) -> impl Iterator<Item = Counters> + Clone {
        self.0.iter().map(|heap| heap.size)
    }

    /// The counters in all the heaps together.
    pub fn counters(&self) -> Counters {
        Counters(self.sizes().fold(0, |total, size| total.saturating_add(size.0)))
    }

    /// Whether every heap is a Nim heap.
    pub fn is_nim(&self) -> bool {
        self.0.iter().all(|heap| heap.ruleset == Ruleset::NIM)
    }

    /// The positions one move away, smallest heap first.
    pub fn options(&self) -> impl Iterator<Item = Self> {
        self.0
            .iter()
            .dedup()
            .flat_map(|heap| heap.ruleset.moves(heap.size).map(|pieces| self.after(heap, pieces)))
    }

    /// The position after the move that turns one copy of `heap` into `pieces`.
    pub(crate) fn after(&self, heap: &Heap, pieces: Pieces) -> Self {
        let moved = self.0.iter().position(|other| other == heap);
        let others = self.0.iter().enumerate().filter(|&(place, _)| Some(place) != moved);
        others
            .map(|(_, other)| other.clone())
            .chain(pieces.sizes().map(|size| heap.ruleset.heap(size)))
            .collect()
    }

    /// Every sum of exactly `count` heaps from `pool`, repeats allowed, in lexicographic order.
    pub fn sums_of(pool: &[Heap], count: usize, budget: &Budget) -> Result<Vec<Self>, Exhausted> {
        Self::sums(pool, count..=count, budget)
    }

    /// Every sum of at most `count` heaps from `pool`: the empty one, then single heaps, and so on.
    pub fn sums_up_to(
        pool: &[Heap],
        count: usize,
        budget: &Budget,
    ) -> Result<Vec<Self>, Exhausted> {
        Self::sums(pool, 0..=count, budget)
    }

    fn sums(
        pool: &[Heap],
        counts: std::ops::RangeInclusive<usize>,
        budget: &Budget,
    ) -> Result<Vec<Self>, Exhausted> {
        let counts = counts.take_while(|&count| count == 0 || !pool.is_empty());
        let mut meter = budget.meter();
        for count in counts.clone() {
            meter.list(multisets(pool.len(), count), price::list_of_heaps(count))?;
        }
        let sums =
            counts.flat_map(|count| pool.iter().cloned().combinations_with_replacement(count));
        Ok(sums.map(Self::from_iter).collect())
    }
}

/// C(kinds + count − 1, count), or the largest `u64` if it is larger.
pub(crate) fn multisets(kinds: usize, count: usize) -> u64 {
    let Some(bars) = kinds.checked_sub(1) else { return u64::from(count == 0) };
    let (few, many) = (bars.min(count) as u128, bars.max(count) as u128);
    (1..=few)
        .try_fold(1, |ways: u64, step| {
            u64::try_from(u128::from(ways).checked_mul(many + step)? / step).ok()
        })
        .unwrap_or(u64::MAX)
}

impl FromIterator<Heap> for Heaps {
    fn from_iter<I: IntoIterator<Item = Heap>>(heaps: I) -> Self {
        let mut heaps: Vec<Heap> = heaps.into_iter().filter(|heap| heap.size.0 > 0).collect();
        heaps.sort();
        Self(heaps)
    }
}

impl From<Heap> for Heaps {
    fn from(heap: Heap) -> Self {
        Self::from_iter([heap])
    }
}

impl Add for &Heaps {
    type Output = Heaps;

    fn add(self, other: Self) -> Heaps {
        self.0.iter().chain(&other.0).cloned().collect()
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let by_ruleset = self.0.chunk_by(|a, b| a.ruleset == b.ruleset);
        let text = by_ruleset
            .map(|heaps| {
                format!("{}({})", heaps[0].ruleset, heaps.iter().map(|heap| heap.size).join(","))
            })
            .join(" + ");
        f.pad(if text.is_empty() { "0" } else { &text })
    }
}
