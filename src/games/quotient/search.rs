//! The search for a quotient, one heap at a time, by the strategy of Siegel's MisereSolver.
//!
//! Most heaps take a value in the quotient of the heaps before them. One that cannot is counted
//! separately, and the candidate is then refined at its least failure until it has none.

use itertools::Itertools;

use super::certificate::HeapId;
use super::least::Descending;
use super::refine::{CopyCount, Refinement};
use super::verify::{Verifier, values_to_prove};
use super::{Certificate, Element, Flaw, HeapQuotient, HeapValues, Step, is_large_nim};
use crate::{
    impartial::{Counters, Heap, Heaps, Period},
    play::{Exhausted, Meter, Play, price},
};

/// A quotient that is proved for the heaps so far, and can be asked to cover more.
pub(crate) struct QuotientSearch {
    verifier: Verifier,
    steps: Vec<Step>,
}

impl QuotientSearch {
    pub fn new(play: Play) -> Self {
        Self { verifier: Verifier::new(Certificate::trivial(play)), steps: vec![] }
    }

    /// A search that, unless `position` has two large Nim heaps, is only for sums with at most one.
    pub fn for_sums_like(play: Play, position: &Heaps) -> Self {
        let one_large_nim_heap =
            position.heaps().iter().filter(|heap| is_large_nim(heap)).count() < 2;
        let trivial = Certificate { one_large_nim_heap, ..Certificate::trivial(play) };
        Self { verifier: Verifier::new(trivial), steps: vec![] }
    }

    pub fn proved(&self) -> &Certificate {
        self.verifier.candidate()
    }

    /// Adds heaps, the smallest first, until each of `wanted` has a value. What is proved stays
    /// proved if the budget runs out.
    pub fn cover(&mut self, wanted: &[Heap], meter: &mut Meter) -> Result<(), Exhausted> {
        let id = |heap: &Heap| HeapId { size: heap.size, game: self.verifier.enter(&heap.ruleset) };
        let largest =
            wanted.iter().map(id).sorted().rev().unique_by(|heap| heap.game).collect_vec();
        let ending = self.add_heaps(&largest, meter);
        (0..self.proved().games.len()).for_each(|game| self.look_for_a_period(game));
        ending.or_else(|limit| self.next_heap(&largest).map_or(Ok(()), |_| Err(limit)))
    }

    pub fn finish(self) -> HeapQuotient {
        let mut proved = self.verifier.into_candidate();
        for HeapValues { ruleset, values, period } in &mut proved.games {
            values.truncate(period.map_or(usize::MAX, |period| values_to_prove(ruleset, period)));
        }
        assert_eq!(proved.check_periods(), Ok(()));
        HeapQuotient { proved, steps: self.steps }
    }

    /// A larger quotient may break a period, so a ruleset that was covered can need heaps again.
    fn next_heap(&self, largest: &[HeapId]) -> Option<HeapId> {
        let next = |&heap: &HeapId| {
            let game = self.proved().game(heap);
            let size = Counters(game.values.len() as u64);
            game.value(heap.size).is_none().then_some(HeapId { size, ..heap })
        };
        largest.iter().filter_map(next).min()
    }

    fn add_heaps(&mut self, largest: &[HeapId], meter: &mut Meter) -> Result<(), Exhausted> {
        let mut next_looks = vec![0; self.proved().games.len()];
        while let Some(heap) = self.next_heap(largest) {
            meter.hold(price::HEAP_VALUE)?;
            if !self.verifier.extend(heap, meter)? {
                self.verifier = enlarged(self.proved(), heap, meter)?;
                self.record_step(heap.size);
            }
            // Looking for a period at every heap would take quadratic time.
            let (game, size) = (heap.game as usize, heap.size.0);
            if size > next_looks[game] {
                next_looks[game] = size + size / 16;
                self.look_for_a_period(game);
            }
        }
        Ok(())
    }

    fn record_step(&mut self, size: Counters) {
        let heap = self.steps.pop_if(|last| last.heap >= size).map_or(size, |last| last.heap);
        let losing = &self.proved().losing;
        let step =
            Step { heap, order: losing.len(), losing: losing.iter().filter(|&&is| is).count() };
        self.steps.push(step);
    }

    fn look_for_a_period(&mut self, game: usize) {
        let HeapValues { ruleset, values, period: None } = &self.proved().games[game] else {
            return;
        };
        let period =
            Period::find(values, |period| values_to_prove(ruleset, period) <= values.len());
        if let Some(period) = period {
            self.verifier.accept(game, period);
        }
    }
}

/// The quotient with one more heap, for which `old` has no value.
fn enlarged(old: &Certificate, heap: HeapId, meter: &mut Meter) -> Result<Verifier, Exhausted> {
    let mut candidate = {
        let mut old = old.clone();
        old.games[heap.game as usize].values.push(Element::IDENTITY);
        let refinement = Refinement::new(&old, &[CopyCount { heap, index: 2, period: 2 }], meter)?;
        refinement.candidate(&refinement.least(), meter)?
    };
    loop {
        let mut verifier = Verifier::new(candidate);
        let failure = verifier.least_failure(meter)?;
        if let Some(failure) = failure {
            candidate = corrected(&verifier.into_candidate(), &failure, meter)?;
            continue;
        }
        return match verifier.candidate().check_laws(meter).and(verifier.check_minimal()) {
            Ok(()) => Ok(verifier),
            Err(Flaw::Exhausted(cause)) => Err(cause),
            Err(flaw) => unreachable!("a refinement is a minimal monoid, yet {flaw}"),
        };
    }
}

/// A candidate that is right as far as `failure`, made by counting as few of its heaps as will do.
///
/// It is enough that `failure` becomes the least position of its value, as it does when all its
/// heaps are counted.
fn corrected(
    wrong: &Certificate,
    failure: &Descending,
    meter: &mut Meter,
) -> Result<Certificate, Exhausted> {
    let copies = failure.heaps().iter().dedup_with_count();
    let counts = copies.map(|(copies, &heap)| CopyCount::of(wrong, heap, copies));
    for counts in counts.powerset().skip(1) {
        let refinement = Refinement::new(wrong, &counts, meter)?;
        let least = refinement.least();
        if refinement.singles_out(&least, failure) {
            return refinement.candidate(&least, meter);
        }
    }
    unreachable!("counting every heap of {failure:?} singles it out")
}
