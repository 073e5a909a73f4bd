//! The essay's witness searches.
//!
//! A *split* is two games of one outcome and a third, the *company*, beside which their outcomes
//! differ. A single split shows that outcomes do not add.

use std::{collections::HashSet, fmt::Display};

use cgt_claims::{
    Ending, Outcome, Play, Signatures,
    claims::Pool,
    impartial::{Heaps, Ruleset},
    partizan::{Arena, SumRule},
};
use itertools::Itertools;

use crate::{
    harness::Claim,
    vocabulary::{
        InBudget,
        heaps::{Searcher, heaps_to, signatures, sums_up_to},
    },
};

/// Two games and a company, by their places in a list.
pub type Split = [usize; 3];

/// Every split among a list of games.
pub struct Splits {
    /// The unordered pairs that share an outcome.
    pub alike: Vec<[usize; 2]>,
    pub all: Vec<Split>,
}

impl Splits {
    fn new(outcomes: &[Outcome], beside: &Signatures) -> Self {
        let pairs = (0..outcomes.len()).array_combinations();
        let alike = pairs.filter(|&[g, h]| outcomes[g] == outcomes[h]).collect_vec();
        let all = alike.iter().flat_map(|&[g, h]| beside.separating(g, h).map(move |x| [g, h, x]));
        Self { all: all.collect(), alike }
    }

    pub fn in_pool(arena: &mut Arena, pool: &Pool, ending: Ending, rule: SumRule) -> Self {
        let forms = pool.forms();
        let outcomes = forms.iter().map(|&form| arena.outcome(form, ending)).collect_vec();
        let beside =
            Signatures::of(&forms, &forms, |&g, &x| arena.outcome_of_sum(g, x, ending, rule));
        Self::new(&outcomes, &beside.in_budget())
    }

    /// Among sums of heaps, under misère play.
    pub fn among(positions: &[Heaps]) -> Self {
        let mut misere = Searcher::new(Play::Misere);
        let outcomes = positions.iter().map(|position| misere.outcome(position)).collect_vec();
        Self::new(&outcomes, &signatures(positions, positions, Play::Misere))
    }

    /// The pairs that some company splits.
    pub fn pairs(&self) -> Vec<[usize; 2]> {
        self.all.iter().map(|&[g, h, _]| [g, h]).dedup().collect()
    }

    /// The pairs of one outcome that no company splits.
    pub fn unseparated(&self) -> Vec<[usize; 2]> {
        let separated: HashSet<_> = self.pairs().into_iter().collect();
        self.alike.iter().copied().filter(|pair| !separated.contains(pair)).collect()
    }

    /// The splits whose three games cost least in all.
    pub fn cheapest(&self, cost: impl Fn(usize) -> u64) -> Vec<Split> {
        self.all.iter().copied().min_set_by_key(|split| split.map(&cost).iter().sum::<u64>())
    }
}

/// A split in words.
pub fn in_words([one, other, company]: [impl Display; 3]) -> String {
    format!("{one} and {other} beside {company}")
}

/// The Nim positions within the claim's `max_heap` and `max_heaps`, the empty one first.
pub fn nim_positions(claim: &Claim) -> Vec<Heaps> {
    sums_up_to(&heaps_to(&[Ruleset::NIM], claim.given("max_heap")), claim.given("max_heaps"))
}
