//! Moore's way of playing a sum: a turn is one move in each of several heaps.

use std::rc::Rc;

use cgt_claims::{
    Nimber, Outcome,
    impartial::{Counters, Heaps, Ruleset},
};
use itertools::Itertools;
use proptest::{prelude::*, sample::subsequence};
use rustc_hash::FxHashMap;

/// The sizes of some heaps.
type Sizes = Vec<Counters>;

/// A search of one game under normal play, where a turn moves in at least one heap and at most
/// `at_once`. The pieces of a split are separate heaps from the next turn on.
pub struct MooreSearch {
    rules: Box<dyn Fn(Counters) -> Vec<Sizes>>,
    /// What each move leaves of a heap, for every size up to the largest met so far.
    moves: Vec<Rc<[Sizes]>>,
    at_once: usize,
    won: FxHashMap<Sizes, bool>,
}

impl MooreSearch {
    pub fn new(game: &Ruleset, at_once: usize) -> Self {
        let game = game.clone();
        Self::by(move |heap| game.moves(heap).map(|left| left.sizes().collect()).collect(), at_once)
    }

    /// A search of the game in which a heap has these moves.
    pub fn by(rules: impl Fn(Counters) -> Vec<Sizes> + 'static, at_once: usize) -> Self {
        Self { rules: Box::new(rules), moves: Vec::new(), at_once, won: FxHashMap::default() }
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

    pub fn wins(&mut self, mut position: Sizes) -> bool {
        position.retain(|&heap| !self.moves(heap).is_empty());
        position.sort_unstable();
        if let Some(&won) = self.won.get(&position) {
            return won;
        }
        let won = self.can_finish_turn(&position, &mut Vec::new(), 0);
        self.won.insert(position, won);
        won
    }

    fn moves(&mut self, heap: Counters) -> &Rc<[Sizes]> {
        while self.moves.len() as u64 <= heap.0 {
            self.moves.push((self.rules)(Counters(self.moves.len() as u64)).into());
        }
        &self.moves[heap.0 as usize]
    }

    /// Whether a turn can end in a lost position, when it has moved in `moved` heaps, has left
    /// `behind` on the table, and has still to consider the heaps `ahead`.
    fn can_finish_turn(&mut self, ahead: &[Counters], behind: &mut Sizes, moved: usize) -> bool {
        let Some(&heap) = ahead.first().filter(|_| moved < self.at_once) else {
            return moved > 0 && !self.wins([behind, ahead].concat());
        };
        let (moves, before) = (self.moves(heap).clone(), behind.len());
        let mut leaving = |left: &[Counters], ahead, moved| {
            behind.truncate(before);
            behind.extend(left);
            self.can_finish_turn(ahead, behind, moved)
        };
        // A turn that passes over this heap may as well pass over its equals.
        let (equals, larger) = ahead.split_at(ahead.partition_point(|&other| other == heap));
        moves.iter().any(|left| leaving(left, &ahead[1..], moved + 1))
            || leaving(equals, larger, moved)
    }
}

/// Any game in which a move leaves one smaller heap: the heaps to which each heap can move.
#[derive(Debug, Clone)]
pub struct UnsplitGame(Vec<Sizes>);

/// A random such game on the first `heaps` sizes.
pub fn unsplit_game(heaps: usize) -> impl Strategy<Value = UnsplitGame> {
    let moves = |heap| subsequence((0..heap as u64).map(Counters).collect_vec(), 0..=heap);
    (0..heaps).map(moves).collect_vec().prop_map(UnsplitGame)
}

impl UnsplitGame {
    pub fn heaps(&self) -> impl Iterator<Item = Counters> + use<> {
        (0..self.0.len() as u64).map(Counters)
    }

    pub fn value(&self, heap: Counters) -> Nimber {
        Nimber::mex(self.options(heap).map(|option| self.value(option)))
    }

    /// A heap, an option of it with a larger value, and an option of that with the first value again.
    pub fn rise(&self) -> Option<[Counters; 3]> {
        let moves = self.heaps().flat_map(|x| self.options(x).map(move |y| (x, y)));
        let rises = moves.filter(|&(x, y)| self.value(y) > self.value(x));
        let (x, y) = rises.max_by_key(|&(x, _)| self.value(x))?;
        let back = self.options(y).find(|&z| self.value(z) == self.value(x));
        Some([x, y, back.expect("a heap moves to every smaller value")])
    }

    pub fn search(&self, at_once: usize) -> MooreSearch {
        let game = self.clone();
        MooreSearch::by(move |heap| game.options(heap).map(|left| vec![left]).collect(), at_once)
    }

    fn options(&self, heap: Counters) -> impl Iterator<Item = Counters> {
        self.0[heap.0 as usize].iter().copied()
    }
}
