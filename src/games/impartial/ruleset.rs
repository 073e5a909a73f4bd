//! The rules for moving in one heap.
//!
//! In the octal game d₀.d₁d₂…, digit dₖ says what may be left after taking k counters from a heap:
//! add 1 for nothing, 2 for one heap and 4 for two.

use std::{fmt, sync::Arc};

use itertools::{Either, Itertools};

use super::{Counters, Heap, Heaps};

const LEAVES_NOTHING: u8 = 1;
const LEAVES_ONE_HEAP: u8 = 2;
const LEAVES_TWO_HEAPS: u8 = 4;

/// Nim, an octal game or a subtraction game.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ruleset(Rules);

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Rules {
    Nim,
    Kayles,
    Dawson,
    /// The digits from d₀, with no trailing zero.
    Octal(Arc<[u8]>),
    /// Ascending, with no repeat.
    Subtraction(Arc<[Counters]>),
}

const KAYLES: &[u8] = &[0, 7, 7];
const DAWSON: &[u8] = &[0, 1, 3, 7];

/// Why a code or a set describes no game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesetError {
    /// A digit above 7.
    #[error("{0} is not an octal digit: the digits of a code run from 0 to 7")]
    NotOctal(u8),
    /// A first digit that would allow a move that changes nothing.
    #[error(
        "an octal code starts with 0. or 4., since a move that takes nothing must split the heap"
    )]
    EndlessCode,
    /// A subtraction set with no member.
    #[error("a subtraction set needs at least one member, as in sub{{1,2}}")]
    EmptySet,
    /// A subtraction set that holds 0.
    #[error("0 cannot be in a subtraction set: play would never end")]
    EndlessSet,
}

/// What a move leaves of a heap. A piece of no counters is no piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pieces {
    /// Zero unless the move splits the heap.
    pub smaller: Counters,
    /// Zero if the move takes the whole heap.
    pub larger: Counters,
}

impl Pieces {
    /// One heap, or none.
    pub(crate) fn whole(size: Counters) -> Self {
        Self { smaller: Counters(0), larger: size }
    }

    /// The sizes of the heaps left: none, one or two.
    pub fn sizes(self) -> impl Iterator<Item = Counters> {
        [self.smaller, self.larger].into_iter().filter(|size| size.0 > 0)
    }
}

impl Ruleset {
    /// Nim: take any number of counters.
    pub const NIM: Self = Self(Rules::Nim);
    /// Kayles, the octal game 0.77.
    pub const KAYLES: Self = Self(Rules::Kayles);
    /// Dawson's chess, the octal game 0.137.
    pub const DAWSON: Self = Self(Rules::Dawson);

    /// The octal game with these digits, the one before the point first.
    pub fn octal(digits: &[u8]) -> Result<Self, RulesetError> {
        if let Some(&digit) = digits.iter().find(|&&digit| digit > 7) {
            return Err(RulesetError::NotOctal(digit));
        }
        if !matches!(digits.first(), Some(&(0 | LEAVES_TWO_HEAPS))) {
            return Err(RulesetError::EndlessCode);
        }
        let last = digits.iter().rposition(|&digit| digit > 0).unwrap_or(0);
        Ok(match &digits[..=last] {
            KAYLES => Self::KAYLES,
            DAWSON => Self::DAWSON,
            digits => Self(Rules::Octal(digits.into())),
        })
    }

    /// The game in which a move takes one of these amounts.
    pub fn subtraction(amounts: impl IntoIterator<Item = Counters>) -> Result<Self, RulesetError> {
        let amounts: Arc<[Counters]> = amounts.into_iter().sorted().dedup().collect();
        match amounts.first() {
            None => Err(RulesetError::EmptySet),
            Some(Counters(0)) => Err(RulesetError::EndlessSet),
            Some(_) => Ok(Self(Rules::Subtraction(amounts))),
        }
    }

    /// One heap of this game.
    pub fn heap(&self, size: Counters) -> Heap {
        Heap { ruleset: self.clone(), size }
    }

    /// The sum of heaps of these sizes.
    pub fn sum(&self, sizes: impl IntoIterator<Item = Counters>) -> Heaps {
        sizes.into_iter().map(|size| self.heap(size)).collect()
    }

    /// The heaps of one counter to `largest` counters.
    pub fn heaps_to(&self, largest: Counters) -> impl Iterator<Item = Heap> + use<> {
        let ruleset = self.clone();
        (1..=largest.0).map(move |size| ruleset.heap(Counters(size)))
    }

    /// The most counters that one move can take. Nim has no such bound.
    pub fn longest_take(&self) -> Option<Counters> {
        match &self.0 {
            Rules::Nim => None,
            Rules::Subtraction(amounts) => amounts.last().copied(),
            _ => Some(Counters(self.digits().len() as u64 - 1)),
        }
    }

    pub(super) fn is_subtraction(&self) -> bool {
        matches!(self.0, Rules::Subtraction(_))
    }

    /// The digits that listing a heap's moves passes over. They take time even when they give no move.
    pub(crate) fn digits_read(&self, size: Counters) -> u64 {
        size.0.min(self.digits().len() as u64)
    }

    /// Whether some move leaves two heaps.
    pub fn splits(&self) -> bool {
        self.digits().iter().any(|digit| digit & LEAVES_TWO_HEAPS > 0)
    }

    /// Every move in a heap: fewest counters taken first, then the most lopsided split first.
    ///
    /// The cost of a search depends on this order.
    pub fn moves(&self, size: Counters) -> impl Iterator<Item = Pieces> {
        self.moves_splitting_off(size, size)
    }

    /// The moves whose smaller piece has `at_most` counters.
    pub(crate) fn moves_splitting_off(
        &self,
        size: Counters,
        at_most: Counters,
    ) -> impl Iterator<Item = Pieces> {
        self.takes(size).flat_map(move |(taken, digit)| {
            let rest = size.0 - taken;
            let unsplit = digit & if rest == 0 { LEAVES_NOTHING } else { LEAVES_ONE_HEAP } > 0;
            let splits = if digit & LEAVES_TWO_HEAPS > 0 { at_most.0.min(rest / 2) } else { 0 };
            (u64::from(!unsplit)..splits + 1).map(move |smaller| Pieces {
                smaller: Counters(smaller),
                larger: Counters(rest - smaller),
            })
        })
    }

    /// Each amount that `size` counters can spare, with its octal digit.
    fn takes(&self, size: Counters) -> impl Iterator<Item = (u64, u8)> {
        let unsplit = |taken| (taken, LEAVES_NOTHING | LEAVES_ONE_HEAP);
        match &self.0 {
            Rules::Nim => Either::Left(Either::Left((1..).map(unsplit))),
            Rules::Subtraction(amounts) => {
                Either::Left(Either::Right(amounts.iter().map(move |amount| unsplit(amount.0))))
            }
            _ => Either::Right((0..).zip(self.digits().iter().copied())),
        }
        .take_while(move |&(taken, _)| taken <= size.0)
    }

    fn digits(&self) -> &[u8] {
        match &self.0 {
            Rules::Kayles => KAYLES,
            Rules::Dawson => DAWSON,
            Rules::Octal(digits) => digits,
            Rules::Nim | Rules::Subtraction(_) => &[],
        }
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match &self.0 {
            Rules::Nim => "nim".to_owned(),
            Rules::Kayles => "kayles".to_owned(),
            Rules::Dawson => "dawson".to_owned(),
            Rules::Octal(digits) => format!("{}.{:0<1}", digits[0], digits[1..].iter().join("")),
            Rules::Subtraction(amounts) => format!("sub{{{}}}", amounts.iter().join(",")),
        })
    }
}
