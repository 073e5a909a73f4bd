//! Birthdays.

use std::fmt;

/// A birthday. Zero is born on day 0, and any other game on the day after its youngest option.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub u32);

impl Day {
    /// The last day whose values can be listed.
    pub const LAST_LISTED: Self = Self(3);
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
