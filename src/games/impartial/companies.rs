//! Every sum of heaps from some rulesets, the smallest first.

use rustc_hash::FxHashSet;

use super::{
    Counters, Heap, Heaps, Ruleset,
    part_table::{Part, PartTable},
};
use crate::play::{Budget, Exhausted, Meter, deeper, price};

/// The list leaves the rest of the budget to the search beside each sum.
const SHARE_OF_THE_LIST: u64 = 4;

/// Lists sums by their counters, and then by their number of heaps.
/// Of heaps with the same moves only the smallest is used, since the others could not do better.
pub(crate) struct Companies {
    rulesets: Vec<Ruleset>,
    most_counters: Counters,
    most_heaps: usize,
    part_table: PartTable,
    used: FxHashSet<Part>,
    /// The heaps in use, smallest first.
    pool: Vec<Heap>,
    counters: Counters,
    waiting: std::vec::IntoIter<Heaps>,
    meter: Meter,
}

impl Companies {
    pub fn new(
        rulesets: &[Ruleset],
        most_counters: Counters,
        most_heaps: usize,
        budget: &Budget,
    ) -> Self {
        Self {
            rulesets: rulesets.to_vec(),
            most_counters,
            most_heaps,
            part_table: PartTable::merging(),
            used: FxHashSet::default(),
            pool: Vec::new(),
            counters: Counters(0),
            waiting: vec![Heaps::default()].into_iter(),
            meter: budget.share(SHARE_OF_THE_LIST).meter(),
        }
    }

    fn add_a_counter(&mut self) -> Result<(), Exhausted> {
        self.counters.0 += 1;
        for heap in self.rulesets.iter().map(|ruleset| ruleset.heap(self.counters)) {
            if self
                .part_table
                .part(&heap, &mut self.meter)?
                .is_some_and(|part| self.used.insert(part))
            {
                self.pool.push(heap);
            }
        }
        let mut sums = Vec::new();
        complete(
            &Heaps::default(),
            &self.pool,
            self.counters,
            self.most_heaps,
            &mut sums,
            &mut self.meter,
        )?;
        sums.sort_by(|a, b| (a.heaps().len(), a).cmp(&(b.heaps().len(), b)));
        self.waiting = sums.into_iter();
        Ok(())
    }
}

/// Adds to `sums` every way to complete `start` with exactly `counters` more, in at most `heaps` heaps of `pool`.
fn complete(
    start: &Heaps,
    pool: &[Heap],
    counters: Counters,
    heaps: usize,
    sums: &mut Vec<Heaps>,
    meter: &mut Meter,
) -> Result<(), Exhausted> {
    if counters.0 == 0 {
        sums.push(start.clone());
        return meter.hold(price::list_of_heaps(start.heaps().len()));
    }
    meter.look_at((1 + pool.len() + start.heaps().len()) as u64)?;
    for (place, largest) in pool.iter().enumerate() {
        if largest.size <= counters && largest.size.0.saturating_mul(heaps as u64) >= counters.0 {
            let (longer, rest) =
                (start + &largest.clone().into(), Counters(counters.0 - largest.size.0));
            deeper(|| complete(&longer, &pool[..=place], rest, heaps - 1, sums, meter))?;
        }
    }
    Ok(())
}

impl Iterator for Companies {
    type Item = Result<Heaps, Exhausted>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.waiting.len() == 0 && self.counters < self.most_counters {
            if let Err(limit) = self.add_a_counter() {
                return Some(Err(limit));
            }
        }
        self.waiting.next().map(Ok)
    }
}
