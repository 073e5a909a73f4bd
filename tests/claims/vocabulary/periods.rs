//! The proof that a game's Grundy values repeat.

use std::{borrow::Borrow, collections::BTreeSet};

use cgt_claims::{
    Nimber,
    impartial::{Counters, Ruleset},
};

use crate::{
    harness::Claim,
    vocabulary::heaps::{by_mex, grundy_values},
};

/// The Grundy value of every heap of a game whose values repeat.
pub struct Periodic {
    /// The first heap from which the values repeat.
    pub start: usize,
    pub period: usize,
    values: Vec<Nimber>,
}

impl Periodic {
    /// The shortest period that heaps up to `largest` prove, by the theorem of Guy and Smith.
    ///
    /// Let a move take at most k counters. If g(n + p) = g(n) whenever s ≤ n < 2s + p + k, with
    /// s ≥ 1, then it holds for every n ≥ s: any move in a later heap leaves a piece of at least
    /// s + p counters, and taking p from that piece gives the matching move in the earlier heap.
    pub fn proved(game: &Ruleset, largest: usize) -> Option<Self> {
        let (values, take) = (by_mex(game, largest), game.longest_take()?.0 as usize);
        (1..=largest).find_map(|period| {
            let last_break = (0..=largest - period).rfind(|&n| values[n + period] != values[n]);
            let start = last_break.map_or(0, |n| n + 1);
            let last_needed = 2 * start.max(1) + period + take - 1;
            (last_needed + period <= largest).then(|| Self {
                start,
                period,
                values: values.clone(),
            })
        })
    }

    pub fn of(&self, heap: usize) -> Nimber {
        let past_start = heap.checked_sub(self.start);
        self.values[past_start.map_or(heap, |past| self.start + past % self.period)]
    }

    /// The mex of the values that the period gives to a heap's options.
    pub fn by_options(&self, game: &Ruleset, heap: usize) -> Nimber {
        let options = game.moves(Counters(heap as u64));
        Nimber::mex(options.map(|left| left.sizes().map(|size| self.of(size.0 as usize)).sum()))
    }

    /// Every value that any heap has.
    pub fn occurring(&self) -> BTreeSet<Nimber> {
        self.values[..self.start + self.period].iter().copied().collect()
    }
}

/// A period as the certificate of a theorem.
pub trait CertifiesValues: Borrow<Claim> {
    /// The values of every heap, with their period as this theorem's certificate.
    /// The library, which finds periods in its own way, has to agree.
    fn certified_values(&self, game: &Ruleset, largest: usize) -> Periodic {
        self.borrow().certificate(
            "the values repeat for as long as Guy and Smith require",
            |claim| {
                let proved = Periodic::proved(game, largest).unwrap_or_else(|| {
                    claim.refuse("certificate_heaps", "too few to prove a period")
                });
                let period = grundy_values(game, Counters(largest as u64)).period();
                let found =
                    period.map(|period| (period.start.0 as usize, period.length.0 as usize));
                claim.equal(found, Some((proved.start, proved.period)));
                proved
            },
        )
    }
}

impl CertifiesValues for Claim {}
