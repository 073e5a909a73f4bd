//! The outcome of the canonical form of G + H, for every pair from a pool.
//!
//! The options of every such sum are among the sums of a game and an option, which are far fewer.
//! With those stored, a pair needs only comparisons: its own sum is never stored, and the pairs
//! can be shared among threads. Of G + H, H + G and their negatives, only one is simplified.

use std::sync::Mutex;

use indexmap::IndexSet;
use itertools::{Itertools, iproduct};
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Arena, Form, Sides, Value, order::Order};
use crate::play::{Ending, Exhausted, Outcome, Player, price};

/// The pairs are taken in squares of this side, whose comparisons are kept together and fit a cache.
const SIDE: usize = 64;

/// Two places in the pool.
type Pair = [usize; 2];

pub(super) struct ReducedSums {
    values: Vec<Value>,
    /// Where each game's negative is, if the pool has it.
    negatives: Vec<Option<usize>>,
    /// Each game's options, as columns of `beside`.
    options: Vec<Sides<Vec<usize>>>,
    /// `beside[g][k]` is the value of game g plus the k-th of all the options.
    beside: Vec<Vec<Form>>,
}

impl ReducedSums {
    pub fn new(arena: &mut Arena, pool: &[Form]) -> Result<Self, Exhausted> {
        let values: Vec<Value> = pool.iter().map(|&form| arena.value(form)).try_collect()?;
        // Only one copy of a repeated value is paired off, so that the pairing is one to one.
        let places: FxHashMap<Form, usize> = values.iter().map(|g| g.form()).zip(0..).collect();
        let mut negatives = vec![None; pool.len()];
        for (place, value) in values.iter().enumerate() {
            if places[&value.form()] == place {
                negatives[place] = places.get(&arena.negative(value.form())?).copied();
            }
        }

        let mut columns = IndexSet::<Form, FxBuildHasher>::default();
        let mut options = Vec::new();
        for value in &values {
            options.push(Sides::from_fn(|player| {
                let options = arena.options(value.form(), player);
                options.iter().map(|&option| columns.insert_full(option).0).collect()
            }));
        }
        let (mut beside, row) = (Vec::new(), columns.len() as u64 / price::OPTIONS_PER_POSITION);
        for &value in &values {
            arena.meter.look_at(columns.len() as u64)?;
            arena.meter.hold(row)?;
            let sums = columns.iter().map(|&option| arena.add(value, Value(option)));
            beside.push(sums.map_ok(Value::form).try_collect()?);
        }
        Ok(Self { values, negatives, options, beside })
    }

    /// Has `count` enter the outcome of every ordered pair in a `T`, and merges those.
    pub fn count<T: Default + Send>(
        &self,
        arena: &mut Arena,
        ending: Ending,
        count: impl Fn(&mut T, Pair, Outcome) + Sync,
        merge: impl Fn(T, T) -> T + Sync + Send,
    ) -> Result<T, Exhausted> {
        let size = self.values.len();
        let named = self.values.iter().map(|g| arena.name(g.form()).is_some()).collect_vec();

        // Two names add by arithmetic, however many options they have.
        let mut of_names = T::default();
        let names = named.iter().positions(|&named| named).collect_vec();
        for (&g, &h) in iproduct!(&names, &names) {
            arena.meter.look_at(1)?;
            let sum = arena.add(self.values[g], self.values[h])?;
            count(&mut of_names, [g, h], arena.outcome(sum.form(), ending));
        }

        let count_both_ways = |counted: &mut T, [g, h]: Pair, outcome| {
            count(counted, [g, h], outcome);
            if g != h {
                count(counted, [h, g], outcome);
            }
        };
        // A square runs on a copy of the meter. Its time is then paid for, and its memory is free again.
        let (forms, shared) = (&arena.forms, Mutex::new(&mut arena.meter));
        let lock = || shared.lock().expect("no thread panics while it holds the meter");
        let square = |[top, left]: Pair| {
            let mut meter = lock().clone();
            let before = meter.moves();
            let mut order = Order { forms, known: &mut FxHashMap::default(), meter: &mut meter };
            let mut counted = T::default();
            for (g, h) in iproduct!(top..size.min(top + SIDE), left..size.min(left + SIDE)) {
                if h > g || (named[g] && named[h]) {
                    continue;
                }
                let negative = self.negative([g, h]);
                if negative.is_some_and(|negative| negative < [g, h]) {
                    continue;
                }
                let outcome = self.outcome([g, h], &mut order, ending)?;
                count_both_ways(&mut counted, [g, h], outcome);
                if let Some(negative) = negative.filter(|&negative| negative != [g, h]) {
                    count_both_ways(&mut counted, negative, outcome.mirror());
                }
            }
            lock().look_at(meter.moves() - before)?;
            Ok(counted)
        };
        let corners = iproduct!((0..size).step_by(SIDE), (0..size).step_by(SIDE));
        let corners = corners.filter(|(top, left)| left <= top).map(Pair::from).collect_vec();
        let of_the_rest =
            corners.into_par_iter().map(square).try_reduce(T::default, |a, b| Ok(merge(a, b)))?;
        Ok(merge(of_names, of_the_rest))
    }

    /// The places of −G and −H, the later first.
    fn negative(&self, [g, h]: Pair) -> Option<Pair> {
        let (g, h) = (self.negatives[g]?, self.negatives[h]?);
        Some([g.max(h), g.min(h)])
    }

    fn outcome(
        &self,
        [g, h]: Pair,
        order: &mut Order,
        ending: Ending,
    ) -> Result<Outcome, Exhausted> {
        order.meter.look_at(1)?;
        let options = Sides::from_fn(|player: Player| {
            let in_g = self.options[g][player].iter().map(|&option| self.beside[h][option]);
            let in_h = self.options[h][player].iter().map(|&option| self.beside[g][option]);
            in_g.chain(in_h).collect()
        });
        let canonical = order.canonical_options(&options)?;
        Ok(order.forms.outcome_with(&canonical, ending))
    }
}
