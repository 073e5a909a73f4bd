//! What a search visits.
//!
//! A search tries the smallest heap first. Within a heap it takes as few counters as it can, and
//! leaves one heap before it tries the splits, the most lopsided first. The sum that it starts from
//! and the empty position both count as visits.

use std::collections::{BTreeMap, BTreeSet};

use cgt_claims::{
    Budget, Nimber,
    impartial::{Cost, Counters, Heaps, Ruleset},
};

use crate::vocabulary::InBudget;

/// The misère cost of each sum of `count` heaps, and of all of them with one memo.
pub fn costs(game: &Ruleset, count: usize, largest: Counters) -> Cost {
    Cost::each(game, count, largest, &Budget::default()).in_budget()
}

/// As [`costs`], for the one memo alone.
pub fn shared_cost(game: &Ruleset, count: usize, largest: Counters) -> Cost {
    Cost::shared(game, count, largest, &Budget::default()).in_budget()
}

/// The mean cost of a sum that is searched with an empty memo.
pub fn mean(cost: &Cost) -> f64 {
    cost.total() as f64 / cost.sums as f64
}

/// The dearest sum, and its cost.
pub fn dearest(cost: &Cost) -> (Heaps, u64) {
    cost.worst().cloned().unwrap_or_default()
}

/// Every position that play can reach from `starts`, and the starts themselves.
pub fn reachable(starts: impl IntoIterator<Item = Heaps>) -> BTreeSet<Heaps> {
    let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(starts));
    while let Some(position) = waiting.pop() {
        if reached.insert(position.clone()) {
            waiting.extend(position.options());
        }
    }
    reached
}

/// A heap weighs its counters and three more, so that no move of Dawson's chess adds weight.
pub fn weight(heap: Counters) -> u64 {
    heap.0 + 3
}

/// The most heaps that a heap of up to `largest` can become, when no move adds weight.
pub fn most_pieces(largest: Counters) -> usize {
    (weight(largest) / weight(Counters(1))) as usize
}

/// How many sums have at most `heaps` heaps, none above `largest`: a binomial coefficient.
pub fn sums_within(heaps: usize, largest: Counters) -> usize {
    (1..=largest.0 as usize).fold(1, |ways, i| ways * (heaps + i) / i)
}

/// Grundy values by the mex rule alone, remembered for each position that it has to look at.
#[derive(Default)]
pub struct Values(BTreeMap<Heaps, Nimber>);

impl Values {
    pub fn positions(&self) -> usize {
        self.0.len()
    }

    /// Whether the mover loses `sum` under normal play, judged one heap at a time.
    pub fn is_lost(&mut self, sum: &Heaps) -> bool {
        sum.heaps().iter().map(|heap| self.of(heap.clone().into())).sum::<Nimber>() == Nimber::ZERO
    }

    fn of(&mut self, position: Heaps) -> Nimber {
        if let Some(&value) = self.0.get(&position) {
            return value;
        }
        let value = Nimber::mex(position.options().map(|option| self.of(option)));
        *self.0.entry(position).or_insert(value)
    }
}
