//! What a search visits.
//!
//! A search tries the smallest heap first. Within a heap it takes as few counters as it can, and
//! leaves one heap before it tries the splits, the most lopsided first. The sum that it starts from
//! and the empty position both count as visits.

use std::collections::{BTreeMap, BTreeSet};

use cgt_claims::{
    Budget, Nimber,
    impartial::{Cost, Counters, Heaps, Pieces, Ruleset},
};
use itertools::{Itertools, iproduct};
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

/// An order in which to try moves. The default is the one described above.
#[derive(Debug, Clone, Copy, Default)]
pub struct Order {
    largest_heap_first: bool,
    most_counters_first: bool,
    splits_first: bool,
    even_splits_first: bool,
}

impl Order {
    /// Every way of making those choices.
    pub fn all() -> impl Iterator<Item = Self> {
        let either = [false, true];
        iproduct!(either, either, either, either).map(|(heap, counters, splits, even)| Self {
            largest_heap_first: heap,
            most_counters_first: counters,
            splits_first: splits,
            even_splits_first: even,
        })
    }

    /// The positions that a misère search of `sum` visits in this order, from an empty memo.
    pub fn cost(self, game: &Ruleset, sum: &Heaps) -> usize {
        Memo::in_order(self, game, std::slice::from_ref(sum)).won.len()
    }

    /// The moves in one heap, in this order.
    fn moves(self, game: &Ruleset, heap: Counters) -> Vec<Pieces> {
        let turned = |reversed, key: u64| if reversed { u64::MAX - key } else { key };
        let place = |&Pieces { smaller, larger }: &Pieces| {
            let taken = turned(self.most_counters_first, heap.0 - smaller.0 - larger.0);
            (taken, (smaller.0 > 0) != self.splits_first, turned(self.even_splits_first, smaller.0))
        };
        game.moves(heap).sorted_by_key(place).collect()
    }
}

/// Heap sizes, in ascending order.
type Sizes = SmallVec<[u8; 24]>;

fn sizes(heaps: impl Iterator<Item = Counters>) -> impl Iterator<Item = u8> {
    heaps.map(|size| size.0.try_into().expect("a heap small enough to search"))
}

/// The memo of a misère search, open to inspection. The library only counts its entries.
pub struct Memo {
    order: Order,
    won: FxHashMap<Sizes, bool>,
}

impl Memo {
    /// What is remembered once all of `sums` are decided.
    pub fn after(game: &Ruleset, sums: &[Heaps]) -> Self {
        Self::in_order(Order::default(), game, sums)
    }

    fn in_order(order: Order, game: &Ruleset, sums: &[Heaps]) -> Self {
        let largest = sums.iter().flat_map(Heaps::sizes).max().map_or(0, |size| size.0);
        let moves = (0..=largest).map(|heap| order.moves(game, Counters(heap))).collect_vec();
        let mut memo = Self { order, won: FxHashMap::default() };
        for sum in sums {
            memo.wins(sizes(sum.sizes()).collect(), &moves);
        }
        memo
    }

    /// The number of heaps in each remembered position.
    pub fn lengths(&self) -> impl ExactSizeIterator<Item = usize> {
        self.won.keys().map(Sizes::len)
    }

    pub fn largest_heap(&self) -> u8 {
        self.won.keys().flatten().copied().max().unwrap_or(0)
    }

    pub fn holds(&self, position: &Heaps) -> bool {
        self.won.contains_key(&sizes(position.sizes()).collect::<Sizes>())
    }

    /// `moves` lists the moves in a heap of each size.
    fn wins(&mut self, position: Sizes, moves: &[Vec<Pieces>]) -> bool {
        if let Some(&won) = self.won.get(&position) {
            return won;
        }
        let mut heaps: Sizes = position.iter().copied().dedup().collect();
        if self.order.largest_heap_first {
            heaps.reverse();
        }
        let won = heaps.iter().all(|&heap| moves[usize::from(heap)].is_empty())
            || heaps.iter().any(|&heap| {
                let mut tried = moves[usize::from(heap)].iter();
                tried.any(|&pieces| !self.wins(replaced(&position, heap, pieces), moves))
            });
        self.won.insert(position, won);
        won
    }
}

/// The position with `pieces` in the place of one `heap`.
fn replaced(position: &Sizes, heap: u8, pieces: Pieces) -> Sizes {
    let mut option = Sizes::from_slice(position);
    option.remove(option.partition_point(|&size| size < heap));
    for piece in sizes(pieces.sizes()) {
        option.insert(option.partition_point(|&size| size < piece), piece);
    }
    option
}
