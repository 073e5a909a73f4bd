//! Grundy values, and the periods that extend them to every heap.
//!
//! The Grundy value of a position is the mex of its options' values. Under normal play the position
//! is then equal to that nimber, and the value of a sum is the nim-sum of its parts' values.

use std::collections::BTreeMap;

use super::{Counters, Heap, Heaps, Period, Pieces, Ruleset};
use crate::play::{Budget, Exhausted, Nimber, price};

/// The Grundy values of one ruleset's heaps: up to a limit, or all of them once a period is proved.
///
/// ```
/// use cgt_games::{Budget, Nimber, impartial::{Counters, GrundyValues, Ruleset}};
///
/// let kayles = GrundyValues::of(&Ruleset::KAYLES, Counters(1_000_000), &Budget::default())?;
/// assert_eq!(kayles.period().map(|period| period.length), Some(Counters(12)));
/// assert_eq!(kayles.value(Counters(1_000_000)), Some(Nimber(1)));
/// # Ok::<(), cgt_games::Exhausted>(())
/// ```
#[derive(Debug, Clone)]
pub struct GrundyValues {
    ruleset: Ruleset,
    values: Vec<Nimber>,
    period: Option<Period>,
}

impl GrundyValues {
    /// Applies the mex rule up to heap `largest`, or until the values found prove a period.
    pub fn of(ruleset: &Ruleset, largest: Counters, budget: &Budget) -> Result<Self, Exhausted> {
        let mut table = Self { ruleset: ruleset.clone(), values: Vec::new(), period: None };
        let Some(longest_take) = ruleset.longest_take() else { return Ok(table) };
        let mut meter = budget.meter();
        // `seen[v]` is the last heap that had an option of value v. No nim-sum exceeds a power of two.
        let mut seen = vec![None; 2];
        let mut next_look = 0;
        for size in (0..=largest.0).map(Counters) {
            let mut moves = ruleset.digits_read(size);
            ruleset.moves(size).for_each(|Pieces { smaller, larger }| {
                let piece =
                    |size: Counters| table.values.get(size.index()).copied().unwrap_or_default();
                seen[(piece(smaller) + piece(larger)).0 as usize] = Some(size);
                moves += 1;
            });
            let mex = seen.iter().take_while(|&&heap| heap == Some(size)).count();
            seen.resize(seen.len().max((mex + 1).next_power_of_two()), None);
            table.values.push(Nimber(mex as u64));
            meter.hold(price::HEAP_VALUE)?;
            meter.look_at(price::small_look_ups(moves + mex as u64))?;

            if size.0 == next_look || size == largest {
                next_look += 1 + next_look / 8;
                table.period = Period::find(&table.values, |period| {
                    heaps_needed(period, ruleset, longest_take) <= size
                });
                if table.period.is_some() {
                    break;
                }
            }
        }
        Ok(table)
    }

    /// The value of a heap, unless it lies past the limit and no period is proved.
    pub fn value(&self, size: Counters) -> Option<Nimber> {
        if self.ruleset == Ruleset::NIM {
            return Some(Nimber(size.0));
        }
        self.values.get(self.period.map_or(size, |period| period.reduce(size)).index()).copied()
    }

    /// The period, if the heaps up to the limit prove one. A period that is merely seen is not reported.
    pub fn period(&self) -> Option<Period> {
        self.period
    }
}

/// The Grundy values of all that play can reach from one position.
pub(crate) struct GrundyTables(BTreeMap<Ruleset, GrundyValues>);

impl GrundyTables {
    pub fn covering(position: &Heaps, budget: &Budget) -> Result<Self, Exhausted> {
        // Heaps ascend, so each ruleset keeps its largest.
        let largest: BTreeMap<&Ruleset, Counters> =
            position.heaps().iter().map(|heap| (&heap.ruleset, heap.size)).collect();
        let budget = budget.share(largest.len().max(1) as u64);
        let table = |(ruleset, size): (&Ruleset, _)| {
            Ok((ruleset.clone(), GrundyValues::of(ruleset, size, &budget)?))
        };
        largest.into_iter().map(table).collect::<Result<_, _>>().map(Self)
    }

    fn of_heap(&self, ruleset: &Ruleset, size: Counters) -> Nimber {
        match *ruleset {
            Ruleset::NIM => Nimber(size.0),
            _ => self.0[ruleset].value(size).expect("the tables cover the position's followers"),
        }
    }

    pub fn of_sum(&self, position: &Heaps) -> Nimber {
        position.heaps().iter().map(|heap| self.of_heap(&heap.ruleset, heap.size)).sum()
    }

    /// What a move adds to the nim-sum.
    pub fn change(&self, heap: &Heap, pieces: Pieces) -> Nimber {
        pieces.sizes().chain([heap.size]).map(|size| self.of_heap(&heap.ruleset, size)).sum()
    }

    pub fn period(&self, ruleset: &Ruleset) -> Option<Period> {
        self.0[ruleset].period()
    }
}

impl Heaps {
    /// The nim-sum of the heaps' Grundy values.
    pub fn grundy_value(&self, budget: &Budget) -> Result<Nimber, Exhausted> {
        Ok(GrundyTables::covering(self, budget)?.of_sum(self))
    }
}

/// The heap up to which a period must hold before it holds for ever.
///
/// With k the longest take, Guy and Smith ask for g(n + p) = g(n) on n₀ ≤ n < 2n₀ + p + k, where n₀ ≥ 1.
/// In a subtraction game each value depends only on the k before it, so k repeats are enough.
fn heaps_needed(
    Period { start, length }: Period,
    ruleset: &Ruleset,
    longest_take: Counters,
) -> Counters {
    let repeats_to = if ruleset.is_subtraction() { start.0 } else { 2 * start.0.max(1) + length.0 };
    Counters(longest_take.0.saturating_add(repeats_to + length.0 - 1))
}
