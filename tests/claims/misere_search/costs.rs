//! What a search visits.
//!
//! A search tries the smallest heap first. Within a heap it takes as few counters as it can, and
//! leaves one heap before it tries the splits, the most lopsided first. The sum that it starts from
//! and the empty position both count as visits.

use std::collections::BTreeSet;

use cgt_claims::{
    Budget,
    impartial::{Cost, Counters, Heaps, Ruleset},
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// The misère cost of each sum of `count` heaps, and of all of them with one memo.
pub fn costs(game: &Ruleset, count: usize, largest: Counters) -> Cost {
    Cost::each(game, count, largest, &Budget::default()).unwrap()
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

/// Heap sizes, in ascending order.
type Sizes = SmallVec<[u8; 24]>;

fn sizes(heaps: impl Iterator<Item = Counters>) -> impl Iterator<Item = u8> {
    heaps.map(|size| size.0.try_into().expect("a heap small enough to search"))
}

/// The memo of a misère search, open to inspection. The library only counts its entries.
pub struct Memo {
    game: Ruleset,
    won: FxHashMap<Sizes, bool>,
}

impl Memo {
    /// What is remembered once all of `sums` are decided.
    pub fn after(game: &Ruleset, sums: &[Heaps]) -> Self {
        let mut memo = Self { game: game.clone(), won: FxHashMap::default() };
        for sum in sums {
            memo.wins(sizes(sum.sizes()).collect());
        }
        memo
    }

    /// The number of heaps in each remembered position.
    pub fn lengths(&self) -> impl ExactSizeIterator<Item = usize> {
        self.won.keys().map(Sizes::len)
    }

    pub fn holds(&self, position: &Heaps) -> bool {
        self.won.contains_key(&sizes(position.sizes()).collect::<Sizes>())
    }

    fn wins(&mut self, position: Sizes) -> bool {
        if let Some(&won) = self.won.get(&position) {
            return won;
        }
        let game = self.game.clone();
        let mut options = options(&game, &position).peekable();
        let won = options.peek().is_none() || options.any(|option| !self.wins(option));
        self.won.insert(position.clone(), won);
        won
    }
}

fn options(game: &Ruleset, position: &Sizes) -> impl Iterator<Item = Sizes> {
    let distinct = (0..position.len()).filter(|&at| at == 0 || position[at - 1] != position[at]);
    distinct.flat_map(move |at| {
        game.moves(Counters(position[at].into())).map(move |pieces| {
            let mut option = Sizes::from_slice(position);
            option.remove(at);
            for piece in sizes(pieces.sizes()) {
                option.insert(option.partition_point(|&size| size < piece), piece);
            }
            option
        })
    })
}
