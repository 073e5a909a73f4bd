//! Stops: the numbers at which play in a value ends, if it ends as soon as it reaches a number.
//!
//! A number is its own two stops. Otherwise Left's stop is the greatest of Right's stops among the
//! Gᴸ, and Right's is the least of Left's among the Gᴿ. Most comparisons are settled by them alone.

use super::{Dyadic, Sides};

/// The binary places that a stop keeps. A number born within the limit on play then fits an `i32`.
const PLACES: u64 = 12;

/// Both stops, rounded down. Rounding can make two stops equal but cannot reverse them, and only
/// strict inequalities are used, so every answer is exact.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stops(Sides<i32>);

impl Stops {
    /// The stops of a number, or of anything infinitesimally close to it.
    pub fn at(number: &Dyadic) -> Self {
        let stop = number.floor_to(PLACES);
        Self(Sides { left: stop, right: stop })
    }

    /// The stops of a value that is not a number, from those of its options.
    pub fn after(left: impl Iterator<Item = Self>, right: impl Iterator<Item = Self>) -> Self {
        Self(Sides {
            left: left.fold(i32::MIN, |best, option| best.max(option.0.right)),
            right: right.fold(i32::MAX, |best, option| best.min(option.0.left)),
        })
    }

    /// How much the first move is worth.
    pub fn gap(self) -> i64 {
        i64::from(self.0.left) - i64::from(self.0.right)
    }

    /// Whether G ≥ H, if their stops settle it.
    pub fn at_least(Self(g): Self, Self(h): Self) -> Option<bool> {
        if g.left < h.left || g.right < h.right {
            Some(false)
        } else if g.right > h.left {
            Some(true)
        } else {
            None
        }
    }
}
