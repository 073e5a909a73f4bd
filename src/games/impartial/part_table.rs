//! The heaps that a search can meet, numbered, with their moves listed once.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Counters, Heap, Heaps, Ruleset};
use crate::play::{Exhausted, Meter, Nimber, price};

/// A heap's number in a table of parts. What a move leaves has smaller numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Part(u32);

impl Part {
    /// In a merging table of parts the first part has only moves that leave nothing, so it is ∗.
    pub const STAR: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A position, as its parts in ascending order.
pub(crate) type Parts = SmallVec<[Part; 8]>;

/// What a move leaves of one part.
pub(crate) type Remains = SmallVec<[Part; 2]>;

#[derive(Clone)]
struct Tree {
    /// The first heap that was found to have this tree.
    heap: Heap,
    moves: Vec<Remains>,
    grundy: Nimber,
}

#[derive(Clone, Default)]
pub(crate) struct PartTable {
    trees: Vec<Tree>,
    /// Each ruleset's heaps from size 0. A heap that counts for nothing has no part.
    parts: FxHashMap<Ruleset, Vec<Option<Part>>>,
    /// The part with each set of moves, if heaps with the same moves are to be one part.
    by_moves: Option<FxHashMap<Vec<Remains>, Part>>,
}

impl PartTable {
    /// A table of parts with a part for every heap, and the moves in the ruleset's order.
    pub fn literal() -> Self {
        Self::default()
    }

    /// A table of parts in which heaps with the same moves are one part, and a heap with no move is none.
    pub fn merging() -> Self {
        Self { by_moves: Some(FxHashMap::default()), ..Self::default() }
    }

    /// The parts of a position, after entering any that are new.
    pub fn enter(&mut self, position: &Heaps, meter: &mut Meter) -> Result<Parts, Exhausted> {
        let mut parts: Parts = position
            .heaps()
            .iter()
            .filter_map(|heap| self.part(heap, meter).transpose())
            .try_collect()?;
        parts.sort_unstable();
        Ok(parts)
    }

    pub fn part(
        &mut self,
        Heap { ruleset, size }: &Heap,
        meter: &mut Meter,
    ) -> Result<Option<Part>, Exhausted> {
        if let Some(&known) = self.parts.get(ruleset).and_then(|parts| parts.get(size.index())) {
            return Ok(known);
        }
        let mut parts = self.parts.remove(ruleset).unwrap_or_else(|| vec![None]);
        let entered = (parts.len() as u64..=size.0).try_for_each(|size| {
            let remains = |pieces: super::Pieces| {
                pieces.sizes().filter_map(|size| parts[size.index()]).sorted().collect()
            };
            let moves = ruleset.moves(Counters(size)).map(remains).collect_vec();
            meter.look_at(price::code_digits(ruleset.digits_read(Counters(size))))?;
            meter.hold(price::heap_with_moves(moves.len()))?;
            parts.push(self.with_moves(ruleset.heap(Counters(size)), moves));
            Ok(())
        });
        let part = entered.map(|()| parts[size.index()]);
        self.parts.insert(ruleset.clone(), parts);
        part
    }

    fn with_moves(&mut self, heap: Heap, mut moves: Vec<Remains>) -> Option<Part> {
        let fresh = Part(self.trees.len() as u32);
        if let Some(by_moves) = &mut self.by_moves {
            moves.first()?;
            moves.sort();
            moves.dedup();
            let part = *by_moves.entry(moves.clone()).or_insert(fresh);
            if part != fresh {
                return Some(part);
            }
        }
        let grundy = Nimber::mex(moves.iter().map(|remains| self.grundy(remains)));
        self.trees.push(Tree { heap, moves, grundy });
        Some(fresh)
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = Part> + use<> {
        (0..self.trees.len() as u32).map(Part)
    }

    pub fn heap(&self, part: Part) -> &Heap {
        &self.trees[part.index()].heap
    }

    pub fn moves(&self, part: Part) -> &[Remains] {
        &self.trees[part.index()].moves
    }

    pub fn grundy(&self, parts: &[Part]) -> Nimber {
        parts.iter().map(|part| self.trees[part.index()].grundy).sum()
    }

    /// What each move in a part adds to the Grundy value.
    pub fn grundy_changes(&self, part: Part) -> impl Iterator<Item = Nimber> {
        self.moves(part).iter().map(move |remains| self.grundy(&[part]) + self.grundy(remains))
    }

    /// The positions one move away: lowest part first, each with its moves in order.
    pub fn options(&self, parts: &Parts) -> impl Iterator<Item = Parts> {
        let distinct =
            (0..parts.len()).filter(|&place| place == 0 || parts[place - 1] != parts[place]);
        distinct.flat_map(move |place| {
            self.moves(parts[place]).iter().map(move |remains| Self::after(parts, place, remains))
        })
    }

    /// The position after a move that leaves `remains` of the part at `place`.
    #[inline]
    pub fn after(parts: &Parts, place: usize, remains: &[Part]) -> Parts {
        let mut option = Parts::from_slice(parts);
        option.remove(place);
        for &piece in remains {
            option.insert(option.partition_point(|&part| part < piece), piece);
        }
        option
    }
}

/// The sum of two positions.
pub(super) fn joined(one: &Parts, other: &Parts) -> Parts {
    one.iter().merge(other).copied().collect()
}
