//! Sequences indexed by heap size that repeat from some heap on.

use super::Counters;

/// A proof's conclusion: heap n + `length` has the value of heap n for every n ≥ `start`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Period {
    /// The least heap from which the values repeat.
    pub start: Counters,
    /// The least distance at which they repeat.
    pub length: Counters,
}

impl Period {
    /// The shortest repetition at the end of `values`, from its least start, that is `proved`.
    pub(crate) fn find<T: PartialEq>(values: &[T], proved: impl Fn(Self) -> bool) -> Option<Self> {
        // Knuth, Morris and Pratt's borders give the shortest period of every tail in linear time.
        let from_the_end = |n: usize| &values[values.len() - 1 - n];
        let mut borders = vec![0; values.len()];
        for n in 1..values.len() {
            let mut border = borders[n - 1];
            while border > 0 && from_the_end(border) != from_the_end(n) {
                border = borders[border - 1];
            }
            borders[n] = border + usize::from(from_the_end(border) == from_the_end(n));
        }
        let tails = (1..).zip(borders).map(|(tail, border)| Self {
            start: Counters((values.len() - tail) as u64),
            length: Counters((tail - border) as u64),
        });
        tails.filter(|&period| proved(period)).min_by_key(|period| (period.length, period.start))
    }

    /// The least heap that this period gives the same value as `size`.
    pub fn reduce(self, size: Counters) -> Counters {
        match size.0.checked_sub(self.start.0) {
            Some(beyond) => Counters(self.start.0 + beyond % self.length.0),
            None => size,
        }
    }
}
