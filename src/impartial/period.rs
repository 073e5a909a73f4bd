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
        let period = |start: usize, length: usize| Self {
            start: Counters(start as u64),
            length: Counters(length as u64),
        };
        (1..values.len())
            .take_while(|&length| proved(period(0, length)))
            .map(|length| {
                let last_change =
                    (0..values.len() - length).rfind(|&n| values[n] != values[n + length]);
                period(last_change.map_or(0, |n| n + 1), length)
            })
            .find(|&candidate| proved(candidate))
    }

    /// The least heap that this period gives the same value as `size`.
    pub fn reduce(self, size: Counters) -> Counters {
        match size.0.checked_sub(self.start.0) {
            Some(beyond) => Counters(self.start.0 + beyond % self.length.0),
            None => size,
        }
    }
}
