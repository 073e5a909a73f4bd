//! How much a search may spend before it gives up.

use std::sync::Arc;

/// A search may look at this many moves for each position that it may hold.
const MOVES_PER_POSITION: u64 = 48;

/// The longest line of play that a recursion follows.
pub(crate) const LONGEST_PLAY: u64 = 200_000;

/// How many moves pass between two reports to a watcher.
const MOVES_PER_REPORT: u64 = 1 << 18;

/// The most positions that a search may hold.
///
/// A position that takes much memory counts as several, and a search may look at 48 moves for
/// each position allowed. The default of twelve million stops within about a minute and 2 GiB.
#[derive(Clone)]
pub struct Budget {
    positions: u64,
    /// The budget of which this is a share. A refusal names it, since it is the one that the caller set.
    whole: u64,
    watcher: Option<Arc<dyn Fn(u64) + Send + Sync>>,
}

impl Budget {
    /// A budget of this many positions.
    pub fn of(positions: u64) -> Self {
        Self { positions, whole: positions, watcher: None }
    }

    /// The number of positions allowed.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// Has long searches call `watcher` from time to time with the number of positions they hold.
    pub fn watched(self, watcher: impl Fn(u64) + Send + Sync + 'static) -> Self {
        Self { watcher: Some(Arc::new(watcher)), ..self }
    }

    /// One of `shares` equal parts of this budget.
    pub(crate) fn share(&self, shares: u64) -> Self {
        Self { positions: self.positions / shares, ..self.clone() }
    }

    pub(crate) fn meter(&self) -> Meter {
        Meter { budget: self.clone(), ..Meter::default() }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::of(12_000_000)
    }
}

/// A search stopped at a limit. It has no answer, partial or otherwise.
///
/// `budget` is the number of positions allowed, and `reached` the number held when it stopped.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the variants share their fields")]
#[non_exhaustive]
pub enum Exhausted {
    /// There were too many positions to hold.
    #[error(
        "the search needs more than its budget of {budget} positions; it stopped after {reached}, as its next step would not fit"
    )]
    Positions { budget: u64, reached: u64 },
    /// There were too many moves to look at.
    #[error(
        "the search needs more moves than a budget of {budget} positions allows; it stopped after {reached} positions"
    )]
    Moves { budget: u64, reached: u64 },
    /// There were too many sums to list, at least `sums`, so the search was not begun.
    #[error(
        "there are at least {sums} sums to search, which is too many for a budget of {budget} positions; none was searched"
    )]
    Sums { budget: u64, sums: u64 },
    /// A line of play was too long to follow.
    #[error(
        "play lasts longer than the limit of {LONGEST_PLAY} moves; the search stopped after {reached} positions"
    )]
    Depth { reached: u64 },
}

/// What one search has spent of its budget.
#[derive(Clone, Default)]
pub(crate) struct Meter {
    budget: Budget,
    held: u64,
    moves: u64,
    next_report: u64,
}

impl Meter {
    /// Pays for memory, at about a hundred bytes a position.
    #[inline]
    pub(crate) fn hold(&mut self, positions: u64) -> Result<(), Exhausted> {
        let held = self.held.saturating_add(positions);
        if held > self.budget.positions {
            return Err(Exhausted::Positions { budget: self.budget.whole, reached: self.held });
        }
        self.held = held;
        Ok(())
    }

    /// Pays in advance for a list of sums, each as heavy as `weight` positions.
    pub(crate) fn list(&mut self, sums: u64, weight: u64) -> Result<(), Exhausted> {
        self.hold(sums.saturating_mul(weight))
            .map_err(|_| Exhausted::Sums { budget: self.budget.whole, sums })
    }

    pub(crate) fn budget(&self) -> &Budget {
        &self.budget
    }

    /// Goes on under a larger budget, with all that has been spent so far.
    pub(crate) fn widen(&mut self, budget: Budget) {
        (self.budget, self.next_report) = (budget, 0);
    }

    /// Gives back memory that is no longer held.
    pub(crate) fn release(&mut self, positions: u64) {
        self.held -= positions;
    }

    /// Pays for time, at about one look-up in a large table a move.
    #[inline]
    pub(crate) fn look_at(&mut self, moves: u64) -> Result<(), Exhausted> {
        self.moves = self.moves.saturating_add(moves);
        if self.moves < self.next_report { Ok(()) } else { self.report() }
    }

    /// The moves that have been paid for.
    pub(crate) fn moves(&self) -> u64 {
        self.moves
    }

    /// Refuses a line of play of this many moves if it is too long.
    #[inline]
    pub(crate) fn follow(&self, moves: u64) -> Result<(), Exhausted> {
        if moves > LONGEST_PLAY { Err(Exhausted::Depth { reached: self.held }) } else { Ok(()) }
    }

    #[cold]
    fn report(&mut self) -> Result<(), Exhausted> {
        let allowed = self.budget.positions.saturating_mul(MOVES_PER_POSITION);
        if self.moves > allowed {
            return Err(Exhausted::Moves { budget: self.budget.whole, reached: self.held });
        }
        if let Some(watcher) = &self.budget.watcher {
            watcher(self.held);
        }
        self.next_report = allowed.min(self.moves.saturating_add(MOVES_PER_REPORT));
        Ok(())
    }
}

/// Runs one level of a recursion, on a fresh stack if this one is nearly full.
#[inline]
pub(crate) fn deeper<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(128 << 10, 8 << 20, level)
}
