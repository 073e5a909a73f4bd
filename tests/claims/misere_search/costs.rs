//! What a search visits.
//!
//! A search tries the smallest heap first. Within a heap it takes as few counters as it can, and
//! leaves one heap before it tries the splits, the most lopsided first. The sum that it starts from
//! and the empty position both count as visits.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use cgt_claims::{
    Budget, Nimber,
    impartial::{Cost, Counters, Heaps, Pieces, Ruleset},
};
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

use crate::{harness::give_up, vocabulary::InBudget};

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

/// An order in which to try moves. The default is the one described above.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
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

    /// The moves in the heaps up to `largest`, in this order.
    fn moves(self, game: &Ruleset, largest: Counters) -> Vec<Move> {
        let turned = |reversed, key: u64| if reversed { u64::MAX - key } else { key };
        let place = |&(heap, Pieces { smaller, larger }): &(Counters, Pieces)| {
            (
                turned(self.largest_heap_first, heap.0),
                turned(self.most_counters_first, heap.0 - smaller.0 - larger.0),
                (smaller.0 > 0) != self.splits_first,
                turned(self.even_splits_first, smaller.0),
            )
        };
        let sizes = game.heaps_to(largest).map(|heap| heap.size);
        let moves = sizes.flat_map(|heap| game.moves(heap).map(move |pieces| (heap, pieces)));
        let tallied = |(heap, pieces): (Counters, Pieces)| {
            let (Tally(heap), Tally(pieces)) = (Tally::of([heap]), Tally::of(pieces.sizes()));
            Move { byte: heap * 0xff, heap, pieces }
        };
        moves.sorted_by_key(place).map(tallied).collect()
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let heap = if self.largest_heap_first { "largest" } else { "smallest" };
        let take = if self.most_counters_first { "most" } else { "fewest" };
        let shape = if self.even_splits_first { "even" } else { "lopsided" };
        let splits = if self.splits_first { "first" } else { "last" };
        write!(f, "{heap} heap, {take} counters, splits {splits} from the most {shape}")
    }
}

/// A position as its number of heaps of each size, in a byte to a size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Tally(u128);

impl Tally {
    fn of(sizes: impl IntoIterator<Item = Counters>) -> Self {
        let (mut counts, mut counters) = ([0; 16], 0);
        for size in sizes {
            counters += size.0;
            match counts.get_mut(size.0 as usize - 1) {
                Some(count) if counters <= u8::MAX.into() => *count += 1,
                _ => give_up("this memo holds heaps of up to 16 counters, and 255 in all"),
            }
        }
        Self(u128::from_le_bytes(counts))
    }

    fn heaps(self) -> usize {
        self.0.to_le_bytes().into_iter().map(usize::from).sum()
    }
}

/// One heap gives way to its pieces. Each is a tally, and `byte` is where such heaps are counted.
#[derive(Clone, Copy)]
struct Move {
    byte: u128,
    heap: u128,
    pieces: u128,
}

/// The memo of a misère search, open to inspection. The library only counts its entries.
pub struct Memo {
    moves: Vec<Move>,
    won: FxHashMap<Tally, bool>,
}

impl Memo {
    /// An empty memo, for sums of heaps up to `largest`.
    pub fn new(game: &Ruleset, largest: Counters, order: Order) -> Self {
        Self { moves: order.moves(game, largest), won: FxHashMap::default() }
    }

    /// Forgets everything, and then decides each of `sums`. Gives the positions visited.
    pub fn cost_of<'a>(&mut self, sums: impl IntoIterator<Item = &'a Heaps>) -> usize {
        self.won.clear();
        for sum in sums {
            self.wins(Tally::of(sum.sizes()));
        }
        self.won.len()
    }

    /// The number of heaps in each remembered position.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        self.won.keys().map(|position| position.heaps())
    }

    pub fn holds(&self, position: &Heaps) -> bool {
        self.won.contains_key(&Tally::of(position.sizes()))
    }

    fn wins(&mut self, position: Tally) -> bool {
        if let Some(&won) = self.won.get(&position) {
            return won;
        }
        // A player with no move has won.
        let mut won = true;
        for next in 0..self.moves.len() {
            if position.0 & self.moves[next].byte != 0 {
                let Move { heap, pieces, .. } = self.moves[next];
                won = !self.wins(Tally(position.0 - heap + pieces));
                if won {
                    break;
                }
            }
        }
        self.won.insert(position, won);
        won
    }
}
