//! The essay's trial of small classes: sort short positions by short tests, and swap each for the
//! first of its class beside every longer company.

use cgt_claims::{
    Play,
    impartial::{Counters, Heaps, Ruleset},
};

use super::classes::{classes, substitutions, universe};
use crate::{harness::Claim, vocabulary::heaps::signatures};

/// One game's positions, their classes, and the companies to try them in.
pub struct Trial {
    pub game: Ruleset,
    pub classes: Vec<Vec<usize>>,
    positions: Vec<Heaps>,
    companies: Vec<Heaps>,
}

impl Trial {
    /// The trial of each of the claim's `games`.
    pub fn each(claim: &Claim) -> Vec<Self> {
        let largest: Counters = claim.given("max_heap");
        let trial = |game: Ruleset| {
            let [mut positions, tests, companies] =
                ["position_heaps", "test_heaps", "company_heaps"]
                    .map(|key| universe(&game, claim.given(key), largest));
            // The counts depend on which member of a class comes first.
            positions.sort();
            Self { game, classes: classes(&positions, &tests), positions, companies }
        };
        claim.given_list("games").into_iter().map(trial).collect()
    }

    /// How many swaps are tried. The first of a class is not swapped for itself.
    pub fn swaps(&self) -> usize {
        (self.positions.len() - self.classes.len()) * self.companies.len()
    }

    /// The swaps that change the winner, in words. Longer companies are played only when asked for.
    pub fn failures(&self) -> impl Iterator<Item = String> {
        let by_length = self.companies.chunk_by(|a, b| a.heaps().len() == b.heaps().len());
        by_length.flat_map(|companies| self.failures_beside(companies))
    }

    fn failures_beside(&self, companies: &[Heaps]) -> Vec<String> {
        let played = signatures(&self.positions, companies, Play::Misere);
        let failures = substitutions(&self.classes).into_iter().flat_map(|(from, to)| {
            let swap = format!("{} for {}", self.positions[to], self.positions[from]);
            played.separating(from, to).map(move |at| format!("{swap} beside {}", companies[at]))
        });
        failures.collect()
    }
}
