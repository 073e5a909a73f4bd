//! Birthdays.

/// A birthday. Zero is born on day 0, and any other game on the day after its youngest option.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
pub struct Day(pub u32);

impl Day {
    /// The last day whose values can be listed.
    pub const LAST_LISTED: Self = Self(3);
}
