//! Marking a rule against the truth, over all the small positions of a game.

use cgt_claims::{
    Ending, Nimber, Outcome, Play,
    impartial::{Counters, Heaps, Ruleset, bouton},
};
use itertools::Itertools;

use crate::{
    harness::Claim,
    vocabulary::heaps::{Searcher, by_mex, sum},
};

/// The heaps' sizes, as numbers to put into a rule.
pub fn sizes(position: &Heaps) -> Vec<Nimber> {
    position.sizes().map(|size| Nimber(size.0)).collect()
}

/// Every choice of `count` heaps of 0 to `largest` counters, with order ignored.
pub fn positions(game: &Ruleset, count: usize, largest: Counters) -> Vec<Heaps> {
    (0..=largest.0).combinations_with_replacement(count).map(|sizes| sum(game, sizes)).collect()
}

/// One game's small positions, each played out with no theory.
pub struct Sweep {
    pub game: Ruleset,
    /// The Grundy value of each heap in range, from heap 0.
    pub values: Vec<Nimber>,
    pub truth: Vec<(Heaps, Outcome)>,
}

/// How a rule fares in a sweep.
pub struct Marks {
    pub positions: usize,
    pub losses_called_wins: Vec<Heaps>,
    pub wins_called_losses: Vec<Heaps>,
}

impl Sweep {
    pub fn new(game: Ruleset, count: usize, largest: Counters) -> Self {
        let mut normal = Searcher::new(Play::Normal);
        let played = positions(&game, count, largest).into_iter().map(|position| {
            let outcome = normal.outcome(&position);
            (position, outcome)
        });
        Self { truth: played.collect(), values: by_mex(&game, largest.0 as usize), game }
    }

    /// A sweep of each game, over the claim's `heaps` heaps of up to `max_heap` counters.
    pub fn each(claim: &Claim, games: Vec<Ruleset>) -> Vec<Self> {
        let (count, largest) = (claim.given("heaps"), claim.given("max_heap"));
        games.into_iter().map(|game| Self::new(game, count, largest)).collect()
    }

    /// A sweep of each of the claim's `games`.
    pub fn all(claim: &Claim) -> Vec<Self> {
        Self::each(claim, claim.given_list("games"))
    }

    /// How many heaps have a value other than their size.
    pub fn departure(&self) -> usize {
        self.values.iter().zip(0..).filter(|&(value, size)| value.0 != size).count()
    }

    /// The rule of 1901.
    pub fn by_sizes(&self) -> Marks {
        self.mark(|size| size)
    }

    /// The same rule, after the swap.
    pub fn by_values(&self) -> Marks {
        self.mark(|size| self.values[size.0 as usize])
    }

    /// Bouton's rule, with `number` put in the place of each size.
    pub fn mark(&self, number: impl Fn(Nimber) -> Nimber) -> Marks {
        let verdict = |at: &Heaps| bouton(at.sizes().map(|n| number(Nimber(n.0))), Ending::Normal);
        let mistaken = |actual: Outcome| {
            let wrong = self.truth.iter().filter(|(at, is)| *is == actual && verdict(at) != actual);
            wrong.map(|(position, _)| position.clone()).collect()
        };
        Marks {
            positions: self.truth.len(),
            losses_called_wins: mistaken(Outcome::P),
            wins_called_losses: mistaken(Outcome::N),
        }
    }
}

impl Marks {
    pub fn right(&self) -> usize {
        self.positions - self.losses_called_wins.len() - self.wins_called_losses.len()
    }

    pub fn mistakes(self) -> impl Iterator<Item = Heaps> {
        self.losses_called_wins.into_iter().chain(self.wins_called_losses)
    }

    pub fn is_mostly_right(&self) -> bool {
        2 * self.right() > self.positions
    }

    pub fn is_exact(&self) -> bool {
        self.right() == self.positions
    }

    /// The accuracy, to the nearest per cent.
    pub fn per_cent(&self) -> usize {
        (200 * self.right() + self.positions) / (2 * self.positions)
    }
}
