//! Every sum of heaps from some rulesets, the smallest first.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Counters, Heap, Heaps, Ruleset, part_table::PartTable};
use crate::play::{Budget, Exhausted, Meter, deeper, price};

/// The list leaves the rest of the budget to the search beside each sum.
const SHARE_OF_THE_LIST: u64 = 4;

/// Lists sums by their counters, and then by their number of heaps.
/// Of heaps with the same moves only the smallest is used, since the others could not do better.
pub(crate) fn companies(
    rulesets: Vec<Ruleset>,
    most_counters: Counters,
    most_heaps: usize,
    budget: &Budget,
) -> impl Iterator<Item = Result<Heaps, Exhausted>> + use<> {
    let mut meter = budget.share(SHARE_OF_THE_LIST).meter();
    let (mut part_table, mut used) = (PartTable::merging(), FxHashSet::default());
    // The heaps in use, smallest first.
    let mut pool = Vec::new();
    let of_exactly = move |counters| {
        for heap in rulesets.iter().map(|ruleset| ruleset.heap(counters)) {
            if part_table.part(&heap, &mut meter)?.is_some_and(|part| used.insert(part)) {
                pool.push(heap);
            }
        }
        let mut sums = Vec::new();
        complete(&Heaps::default(), &pool, counters, most_heaps, &mut sums, &mut meter)?;
        sums.sort_by(|a, b| (a.heaps().len(), a).cmp(&(b.heaps().len(), b)));
        Ok(sums)
    };
    (0..=most_counters.0).map(Counters).map(of_exactly).flatten_ok()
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
