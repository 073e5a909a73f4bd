//! Quantities that are defined by recursion on a position's options.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{
    Heaps,
    part_table::{PartTable, Parts},
};
use crate::play::{Budget, Exhausted, Meter, Nimber, deeper, price};

/// Something that follows from the set of its own values on a position's options.
pub trait Summary: Clone {
    /// The summary of a position, from its options' summaries. Their order and repeats must not matter.
    fn from_options(options: &[Self]) -> Self;
}

/// The Grundy value.
impl Summary for Nimber {
    fn from_options(options: &[Self]) -> Self {
        Self::mex(options.iter().copied())
    }
}

/// A position's Grundy value without a held pass, and with one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PassValues {
    /// The value once the pass is spent.
    pub grundy: Nimber,
    /// The value while the pass is held. The mover loses exactly when it is zero.
    pub held: Nimber,
}

impl Summary for PassValues {
    fn from_options(options: &[Self]) -> Self {
        let grundy = Nimber::mex(options.iter().map(|option| option.grundy));
        let pass = (!options.is_empty()).then_some(grundy);
        Self { grundy, held: Nimber::mex(options.iter().map(|option| option.held).chain(pass)) }
    }
}

/// Computes a [`Summary`] of whole sums from the definition, and remembers what it has found.
///
/// ```
/// use cgt_games::{Budget, impartial::{Genus, Summaries}};
///
/// let mut genera = Summaries::<Genus>::new(&Budget::default());
/// assert_eq!(genera.of(&"kayles(8)".parse()?)?.to_string(), "1^13");
/// # Ok::<(), cgt_games::Error>(())
/// ```
#[derive(Clone)]
pub struct Summaries<T> {
    part_table: PartTable,
    known: FxHashMap<Parts, T>,
    meter: Meter,
}

impl<T: Summary> Summaries<T> {
    /// A table that pays for all its answers from one budget.
    pub fn new(budget: &Budget) -> Self {
        Self {
            part_table: PartTable::merging(),
            known: FxHashMap::default(),
            meter: budget.meter(),
        }
    }

    /// The summary of a position.
    pub fn of(&mut self, position: &Heaps) -> Result<T, Exhausted> {
        let parts = self.part_table.enter(position, &mut self.meter)?;
        self.recurse(parts, 0)
    }

    fn recurse(&mut self, parts: Parts, depth: u64) -> Result<T, Exhausted> {
        if let Some(known) = self.known.get(&parts) {
            return Ok(known.clone());
        }
        let weight = price::list_of_parts(parts.len());
        self.meter.follow(depth)?;
        self.meter.hold(price::SUMMARY + weight)?;
        let options = self.part_table.options(&parts).collect_vec();
        // The options wait on the stack while the recursion goes on below them.
        let waiting = weight * options.len() as u64;
        self.meter.hold(waiting)?;
        self.meter.look_at(options.len() as u64 * price::summarised_option(parts.len()))?;
        let options: Vec<T> = options
            .into_iter()
            .map(|option| deeper(|| self.recurse(option, depth + 1)))
            .try_collect()?;
        self.meter.release(waiting);
        let summary = T::from_options(&options);
        self.known.insert(parts, summary.clone());
        Ok(summary)
    }
}
