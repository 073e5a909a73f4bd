//! Moore's way of playing a sum: a turn is one move in each of several heaps.

use cgt_claims::{
    Outcome,
    impartial::{Counters, Heaps, Ruleset},
};
use itertools::Itertools;
use rustc_hash::FxHashMap;

/// Heap sizes, in ascending order.
type Sizes = Vec<Counters>;

/// A search of one game under normal play, where a turn moves in at least one heap and at most
/// `at_once`. The pieces of a split are separate heaps from the next turn on.
pub struct MooreSearch {
    game: Ruleset,
    at_once: usize,
    won: FxHashMap<Sizes, bool>,
}

impl MooreSearch {
    pub fn new(game: &Ruleset, at_once: usize) -> Self {
        Self { game: game.clone(), at_once, won: FxHashMap::default() }
    }

    pub fn outcome(&mut self, position: &Heaps) -> Outcome {
        Outcome::impartial(self.wins(position.sizes().collect()))
    }

    /// The first two of `positions` that are each lost, and together won. Moore's rule can never say
    /// that, whatever numbers it is given for the heaps.
    pub fn lost_parts_of_a_win(&mut self, positions: &[Heaps]) -> Option<[Heaps; 2]> {
        let lost = positions.iter().filter(|position| self.outcome(position) == Outcome::P);
        let pairs = lost.cloned().collect_vec().into_iter().array_combinations_with_replacement();
        pairs
            .sorted_by_key(|[a, b]| a.counters().0 + b.counters().0)
            .find(|[a, b]| self.outcome(&(a + b)) == Outcome::N)
    }

    fn wins(&mut self, mut position: Sizes) -> bool {
        position.sort_unstable();
        if let Some(&won) = self.won.get(&position) {
            return won;
        }
        let won = self.can_finish_turn(&position, &[], 0);
        self.won.insert(position, won);
        won
    }

    /// Whether a turn can end in a lost position, when it has moved in `moved` heaps, has left
    /// `behind` on the table, and has still to consider the heaps `ahead`.
    fn can_finish_turn(&mut self, ahead: &[Counters], behind: &[Counters], moved: usize) -> bool {
        let Some((&heap, rest)) = ahead.split_first().filter(|_| moved < self.at_once) else {
            return moved > 0 && !self.wins([behind, ahead].concat());
        };
        let game = self.game.clone();
        let mut moves = game.moves(heap).map(|left| left.sizes().chain(behind.iter().copied()));
        moves.any(|behind| self.can_finish_turn(rest, &Sizes::from_iter(behind), moved + 1))
            || self.can_finish_turn(rest, &[behind, &[heap]].concat(), moved)
    }
}
