//! Outcomes of sums of heaps, by a search and a quotient that take turns.
//!
//! A small position is searched sooner than its quotient is found, a large one only yields to a
//! quotient, and the quotient may be out of reach. Nothing says in advance which is the case, so
//! each gets a small part of the budget, and then a larger one. Each keeps what it has proved,
//! and the search ends wherever the quotient has got to.
//!
//! [`Solver`](crate::impartial::Solver) gives the same answers with none of this.

mod search;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use self::search::GuidedSearch;
use crate::{
    impartial::{Heaps, Ruleset, bouton, nim_with_a_pass},
    play::{Budget, Exhausted, Meter, Nimber, Outcome, Play},
    quotient::{Certificate, QuotientSearch},
};

/// Each round has this fraction of the budget. The last is the search's alone.
const ROUNDS: [u64; 5] = [1024, 128, 16, 2, 1];

/// Decides sums of heaps under one play, and pays for all its answers from one budget.
pub(super) struct Judge {
    play: Play,
    budget: Budget,
    round: usize,
    search: GuidedSearch,
    quotient: QuotientSearch,
    /// What each ruleset has spent on the quotient in this round, or `None` once it has spent all.
    spent: FxHashMap<Ruleset, Option<Meter>>,
    /// What the tables of Nim with a pass have spent.
    spent_on_nim: Meter,
}

impl Judge {
    /// A judge for any sums, whose quotient suits those like `typical`.
    pub fn new(play: Play, typical: &Heaps, budget: &Budget) -> Self {
        Self {
            play,
            budget: budget.clone(),
            round: 0,
            search: GuidedSearch::new(budget.share(ROUNDS[0]).meter()),
            quotient: QuotientSearch::for_sums_like(play, typical),
            spent: FxHashMap::default(),
            spent_on_nim: budget.share(ROUNDS[2]).meter(),
        }
    }

    /// The quotient as far as it is proved.
    pub fn quotient(&self) -> &Certificate {
        self.quotient.proved()
    }

    pub fn outcome(&mut self, position: &Heaps) -> Result<Outcome, Exhausted> {
        self.by_a_rule_of_nim(position).map_or_else(|| self.in_rounds(position), Ok)
    }

    fn by_a_rule_of_nim(&mut self, position: &Heaps) -> Option<Outcome> {
        match self.play {
            _ if !position.is_nim() => None,
            Play::Pass => Some(nim_with_a_pass(position, &mut self.spent_on_nim).ok()?.0),
            play => Some(bouton(position.sizes().map(|size| Nimber(size.0)), play.ending())),
        }
    }

    fn in_rounds(&mut self, position: &Heaps) -> Result<Outcome, Exhausted> {
        loop {
            if let Some(outcome) = self.quotient().outcome(position) {
                return Ok(outcome);
            }
            match self.search.outcome(position, self.quotient.proved()) {
                Err(_) if self.round + 1 < ROUNDS.len() => {}
                answer => return answer,
            }
            if !self.cover(position) {
                self.next_round();
            }
        }
    }

    /// As [`Judge::cover`], for a caller who wants the quotient itself, and can spare a second round.
    pub fn cover_with_some_effort(&mut self, position: &Heaps) -> bool {
        self.cover(position)
            || self.round == 0 && {
                self.next_round();
                self.cover(position)
            }
    }

    fn next_round(&mut self) {
        self.round += 1;
        self.spent.clear();
        self.search.meter.widen(self.budget.share(ROUNDS[self.round]));
    }

    /// Whether the quotient can be made to cover `position` in this round.
    ///
    /// The rulesets go one at a time, so that one which is out of reach holds up no other. Nim
    /// goes last, since it has no period.
    fn cover(&mut self, position: &Heaps) -> bool {
        if self.round + 1 == ROUNDS.len() {
            return self.quotient().value_of(position).is_some();
        }
        let largest = position.heaps().iter().rev().dedup_by(|a, b| a.ruleset == b.ruleset);
        let largest = largest.sorted_by_key(|heap| (heap.ruleset == Ruleset::NIM, heap.size));
        let share = self.budget.share(ROUNDS[self.round] * largest.len().max(1) as u64);
        let mut wanted = vec![];
        for heap in largest {
            let spent =
                self.spent.entry(heap.ruleset.clone()).or_insert_with(|| Some(share.meter()));
            let Some(meter) = spent else { continue };
            wanted.push(heap.clone());
            if self.quotient.cover(&wanted, meter).is_err() {
                wanted.pop();
                *spent = None;
            }
        }
        self.search.forget_the_quotient();
        self.quotient().value_of(position).is_some()
    }
}
