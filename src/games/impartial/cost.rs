//! What a misère search costs: the number of positions that it puts in its memo.
//!
//! The sum itself and the empty position count. The search tries the smallest heap first, with its
//! moves in the order of [`Ruleset::moves`], and stops at the first winning move.

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{
    Counters, Heaps, Ruleset,
    board::{Board, Packed},
    heap::multisets,
    part_table::{PartTable, Parts},
    search::Search,
};
use crate::play::{Budget, Exhausted, Meter, Outcome, Play, deeper, price};

/// The cost of deciding, under misère play, every sum of a given number of heaps of one ruleset.
///
/// ```
/// use cgt_games::{Budget, impartial::{Cost, Counters, Ruleset}};
///
/// let cost = Cost::shared(&Ruleset::DAWSON, 2, Counters(9), &Budget::default())?;
/// assert_eq!((cost.sums, cost.shared), (45, 103));
/// # Ok::<(), cgt_games::Exhausted>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// The number of sums.
    pub sums: u64,
    /// How many of them the mover loses.
    pub losing: u64,
    /// The positions searched when all the sums share one memo.
    pub shared: u64,
    /// Each sum, in lexicographic order, with its cost from a fresh memo. Only [`Cost::each`] fills it.
    pub each: Vec<(Heaps, u64)>,
}

impl Cost {
    /// Searches every sum of `count` heaps, each of 1 to `largest` counters.
    pub fn shared(
        ruleset: &Ruleset,
        count: usize,
        largest: Counters,
        budget: &Budget,
    ) -> Result<Self, Exhausted> {
        Self::measure(ruleset, count, largest, false, budget)
    }

    /// As [`Cost::shared`], with each sum's own cost as well.
    pub fn each(
        ruleset: &Ruleset,
        count: usize,
        largest: Counters,
        budget: &Budget,
    ) -> Result<Self, Exhausted> {
        let mut cost = Self::measure(ruleset, count, largest, true, budget)?;
        let sums = Heaps::sums_of(&ruleset.heaps_to(largest).collect_vec(), count, budget)?;
        cost.each.iter_mut().zip(sums).for_each(|((slot, _), sum)| *slot = sum);
        Ok(cost)
    }

    /// The sum of the costs in `each`.
    pub fn total(&self) -> u64 {
        self.each.iter().map(|(_, cost)| cost).sum()
    }

    /// The first of the dearest sums in `each`.
    pub fn worst(&self) -> Option<&(Heaps, u64)> {
        self.each.iter().min_by_key(|(_, cost)| std::cmp::Reverse(cost))
    }

    fn measure(
        ruleset: &Ruleset,
        count: usize,
        largest: Counters,
        each: bool,
        budget: &Budget,
    ) -> Result<Self, Exhausted> {
        let mut meter = budget.meter();
        meter.follow(count as u64)?;
        meter.clone().list(multisets(largest.index(), count), price::MEMO)?;
        let mut part_table = PartTable::literal();
        part_table.part(&ruleset.heap(largest), &mut meter)?;
        let sums = part_table.all().combinations_with_replacement(count).map(Parts::from_vec);
        match Packed::<1>::fit(&part_table, count) {
            Some(packed) => Self::measure_on(&packed, sums, each, meter),
            None => Self::measure_on(&part_table, sums, each, meter),
        }
    }

    fn measure_on<B: Board>(
        board: &B,
        sums: impl Iterator<Item = Parts>,
        each: bool,
        meter: Meter,
    ) -> Result<Self, Exhausted> {
        let mut search = Search::new(Play::Misere, meter);
        let mut cost = Self { sums: 0, losing: 0, shared: 0, each: Vec::new() };
        let mut roots = Vec::new();
        for sum in sums {
            search.meter.look_at(price::packing(sum.len()))?;
            let position = board.position(&sum);
            cost.sums += 1;
            cost.losing += u64::from(search.outcome(board, &position)? == Outcome::P);
            roots.extend(each.then_some(position));
        }
        cost.shared = search.cost;
        if each {
            let mut graph = Graph::default();
            let mut numbers = FxHashMap::default();
            let roots: Vec<u32> = roots
                .iter()
                .map(|root| graph.retrace(board, &mut search, root, &mut numbers))
                .try_collect()?;
            let batches = roots.par_chunks(BATCH);
            search
                .meter
                .look_at(price::graph_sweep(batches.len() as u64 * graph.tried.len() as u64))?;
            cost.each = batches
                .flat_map_iter(|roots| graph.reach(roots))
                .map(|cost| (Heaps::default(), cost))
                .collect();
        }
        Ok(cost)
    }
}

/// A set of sums from one batch, one bit each.
type Sums = [u64; 4];
const BATCH: usize = 64 * 4;

/// The positions of a shared search, each after the options that it tried.
///
/// Which options a position tries does not depend on the memo. So a fresh search of one sum would
/// visit exactly what that sum reaches here.
#[derive(Default)]
struct Graph {
    /// Position n tried `tried[starts[n]..starts[n + 1]]`.
    starts: Vec<usize>,
    tried: Vec<u32>,
}

impl Graph {
    fn retrace<B: Board>(
        &mut self,
        board: &B,
        search: &mut Search<B>,
        position: &B::Position,
        numbers: &mut FxHashMap<B::Position, u32>,
    ) -> Result<u32, Exhausted> {
        if let Some(&known) = numbers.get(position) {
            return Ok(known);
        }
        let mut tried = smallvec::SmallVec::<[u32; 32]>::new();
        for option in board.options(position) {
            tried.push(deeper(|| self.retrace(board, search, &option, numbers))?);
            if search.recall(board, &option) == Some(false) {
                break;
            }
        }
        search.meter.hold(B::weight(position) + price::graph_edges(tried.len()))?;
        let number = self.starts.len() as u32;
        self.starts.push(self.tried.len());
        self.tried.extend(tried);
        numbers.insert(position.clone(), number);
        Ok(number)
    }

    /// How many positions each of `roots` reaches.
    fn reach(&self, roots: &[u32]) -> Vec<u64> {
        let last = roots.iter().max().map_or(0, |&root| root as usize);
        let mut reached_by = vec![Sums::default(); last + 1];
        for (bit, &root) in roots.iter().enumerate() {
            reached_by[root as usize][bit / 64] |= 1 << (bit % 64);
        }
        // `digits[d]` holds binary digit d of every sum's count, so one addition counts for them all.
        let mut digits = [Sums::default(); 33];
        for position in (0..=last).rev() {
            let sums = reached_by[position];
            if sums == Sums::default() {
                continue;
            }
            let end = self.starts.get(position + 1).copied().unwrap_or(self.tried.len());
            for &option in &self.tried[self.starts[position]..end] {
                let others = &mut reached_by[option as usize];
                *others = std::array::from_fn(|word| others[word] | sums[word]);
            }
            let mut carry = sums;
            for digit in &mut digits {
                (*digit, carry) = (
                    std::array::from_fn(|word| digit[word] ^ carry[word]),
                    std::array::from_fn(|word| digit[word] & carry[word]),
                );
                if carry == Sums::default() {
                    break;
                }
            }
        }
        let count = |bit: usize| {
            digits
                .iter()
                .rev()
                .fold(0, |count, digit| 2 * count + (digit[bit / 64] >> (bit % 64) & 1))
        };
        (0..roots.len()).map(count).collect()
    }
}
