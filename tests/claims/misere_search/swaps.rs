//! The essay's trial of small classes: sort short positions by short tests, and swap each for the
//! first of its class beside every longer company.

use std::fmt;

use cgt_claims::{
    Play, Signatures,
    impartial::{Counters, Heaps, Ruleset},
};

use super::classes::{classes, substitutions, universe};
use crate::{harness::Claim, vocabulary::heaps::signatures};

/// One game's positions, their classes, and their outcomes beside each company.
pub struct Trial {
    pub game: Ruleset,
    pub classes: Vec<Vec<usize>>,
    positions: Vec<Heaps>,
    companies: Vec<Heaps>,
    played: Signatures,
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
            let played = signatures(&positions, &companies, Play::Misere);
            Self { game, classes: classes(&positions, &tests), positions, companies, played }
        };
        claim.given_list("games").into_iter().map(trial).collect()
    }

    /// How many swaps are tried. The first of a class is not swapped for itself.
    pub fn swaps(&self) -> usize {
        (self.positions.len() - self.classes.len()) * self.companies.len()
    }

    /// The swaps that change the winner.
    pub fn failures(&self) -> impl Iterator<Item = Swap<'_>> {
        substitutions(&self.classes).into_iter().flat_map(move |(from, to)| {
            self.played.separating(from, to).map(move |at| Swap {
                from: &self.positions[from],
                to: &self.positions[to],
                company: &self.companies[at],
            })
        })
    }
}

pub struct Swap<'a> {
    from: &'a Heaps,
    to: &'a Heaps,
    company: &'a Heaps,
}

impl fmt::Display for Swap<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} for {} beside {}", self.to, self.from, self.company)
    }
}
