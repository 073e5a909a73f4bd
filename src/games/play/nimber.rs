//! Nimbers: the values of impartial games.

use std::ops::Add;

use derive_more::{Display, Sum};
use smallvec::SmallVec;

/// The value ∗n of a Nim heap of n counters. Nimbers add by exclusive-or. It prints as n alone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Display, Sum)]
pub struct Nimber(pub u64);

impl Nimber {
    /// The value of a position that the mover loses.
    pub const ZERO: Self = Self(0);
    /// The value of a single counter.
    pub const STAR: Self = Self(1);

    /// The least nimber that is not among `values`.
    pub fn mex(values: impl IntoIterator<Item = Self>) -> Self {
        let mut values: SmallVec<[Self; 32]> = values.into_iter().collect();
        values.sort_unstable();
        values
            .into_iter()
            .fold(Self::ZERO, |least, value| Self(least.0 + u64::from(value == least)))
    }
}

impl Add for Nimber {
    type Output = Self;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "this is nim-addition")]
    fn add(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}
