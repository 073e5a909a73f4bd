//! A misère search whose order of moves can be chosen, and whose memo is open to inspection.
//! The library has one order, and only counts its entries.

use std::fmt;

use cgt_claims::impartial::{Counters, Heaps, Pieces, Ruleset};
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashSet;

use crate::harness::give_up;

/// An order in which to try moves. The default is the one in [`costs`](super::costs).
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
    fn moves(self, game: &Ruleset, largest: Counters) -> impl Iterator<Item = (Counters, Pieces)> {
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
        moves.sorted_by_key(place)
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

/// A position in one word, which has a field of bits to count the heaps of each size.
type Tally = u64;

/// One heap gives way to its pieces.
#[derive(Clone, Copy)]
struct Move {
    /// The bits that count such heaps.
    field: Tally,
    heap: Tally,
    pieces: Tally,
}

pub struct Memo {
    /// No position has more, and so no field overflows.
    counters: u64,
    /// The tally of one heap of each size from 1, and then the first bit that is not used.
    units: Vec<Tally>,
    moves: Vec<Move>,
    won: FxHashSet<Tally>,
    lost: FxHashSet<Tally>,
}

impl Memo {
    /// An empty memo, for sums of at most `heaps` heaps up to `largest`.
    pub fn new(game: &Ruleset, heaps: usize, largest: Counters, order: Order) -> Self {
        let counters = heaps as u64 * largest.0;
        let mut units: Vec<Tally> = vec![1];
        for size in 1..=largest.0 {
            let next =
                units[units.len() - 1].checked_mul((counters / size + 1).next_power_of_two());
            units.push(next.unwrap_or_else(|| give_up("such sums do not fit in one word")));
        }
        let unit = |size: Counters| units[size.0 as usize - 1];
        let moves = order.moves(game, largest).map(|(heap, pieces)| Move {
            field: unit(Counters(heap.0 + 1)) - unit(heap),
            heap: unit(heap),
            pieces: pieces.sizes().map(unit).sum(),
        });
        let (moves, [won, lost]) = (moves.collect(), Default::default());
        Self { counters, units, moves, won, lost }
    }

    /// Forgets everything, and then decides each of `sums`. Gives the positions visited.
    pub fn cost_of<'a>(&mut self, sums: impl IntoIterator<Item = &'a Heaps>) -> usize {
        self.won.clear();
        self.lost.clear();
        for sum in sums {
            wins(self.tally(sum), &self.moves, &mut self.won, &mut self.lost);
        }
        self.won.len() + self.lost.len()
    }

    /// The number of heaps in each remembered position.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        let heaps = |position: &Tally| {
            self.units.windows(2).map(|unit| position % unit[1] / unit[0]).sum::<u64>() as usize
        };
        self.won.iter().chain(&self.lost).map(heaps)
    }

    pub fn holds(&self, position: &Heaps) -> bool {
        let position = self.tally(position);
        self.won.contains(&position) || self.lost.contains(&position)
    }

    fn tally(&self, position: &Heaps) -> Tally {
        assert!(position.counters().0 <= self.counters, "{position} is too large for this memo");
        position.sizes().map(|size| self.units[size.0 as usize - 1]).sum()
    }
}

fn wins(
    position: Tally,
    moves: &[Move],
    won: &mut FxHashSet<Tally>,
    lost: &mut FxHashSet<Tally>,
) -> bool {
    if won.contains(&position) {
        return true;
    }
    if lost.contains(&position) {
        return false;
    }
    // A player with no move has won.
    let mut is_won = true;
    for &Move { field, heap, pieces } in moves {
        if position & field != 0 {
            is_won = !wins(position - heap + pieces, moves, won, lost);
            if is_won {
                break;
            }
        }
    }
    let known = if is_won { won } else { lost };
    known.insert(position);
    is_won
}
