//! The genus of a large position, read from a misère quotient.
//!
//! The misère value of G is the one c for which G + ∗c is lost. So a quotient that covers G and
//! enough Nim heaps gives the whole tail, which has settled once the value of G + ∗2 + … + ∗2 recurs.

use super::{Certificate, Element, QuotientSearch};
use crate::{
    impartial::{Counters, Genus, GrundyTables, Heaps, Ruleset, Summaries},
    play::{Budget, Exhausted, Nimber, Play},
};

/// The definition and the quotient take turns, with these fractions of the budget. A small position
/// is played out sooner than its quotient is found, and the quotient may be out of reach.
const SHARES: [u64; 2] = [512, 16];

impl Heaps {
    /// The genus, by the definition or from a quotient, whichever is done first.
    pub fn genus(&self, budget: &Budget) -> Result<Genus, Exhausted> {
        Ok(Genus::of_each(std::slice::from_ref(self), budget)?.remove(0))
    }
}

impl Genus {
    /// The genera of several positions, from one budget.
    pub fn of_each(positions: &[Heaps], budget: &Budget) -> Result<Vec<Self>, Exhausted> {
        let as_nim = |position: &Heaps| Some(Self::of_nim(position.as_nim()?.sizes()));
        if let Some(genera) = positions.iter().map(as_nim).collect() {
            return Ok(genera);
        }
        let by_definition = |budget: &Budget| {
            let mut genera = Summaries::new(budget);
            positions.iter().map(|position| genera.of(position)).collect::<Result<_, _>>()
        };
        let all = positions.iter().flat_map(Heaps::heaps).cloned().collect();
        // The value of a sum is found beside one more Nim heap, of any size.
        let longest = &all + &Ruleset::NIM.heap(Counters::LIMIT).into();
        let mut search = QuotientSearch::for_sums_like(Play::Misere, &longest);
        for share in SHARES.map(|shares| budget.share(shares)) {
            let by_quotient = |_| by_quotient(positions, &all, &mut search, &share);
            if let Ok(genera) = by_definition(&share).or_else(by_quotient) {
                return Ok(genera);
            }
        }
        by_definition(budget)
    }
}

/// The genera of `positions`, whose heaps are among `all`.
fn by_quotient(
    positions: &[Heaps],
    all: &Heaps,
    search: &mut QuotientSearch,
    budget: &Budget,
) -> Result<Vec<Genus>, Exhausted> {
    let meter = &mut budget.meter();
    search.cover(all.heaps(), meter)?;
    let (grundy, mut largest) = (GrundyTables::covering(all, budget)?, Counters(2));
    loop {
        search.cover(&[Ruleset::NIM.heap(largest)], meter)?;
        let genus = |sum| Some(Genus::folded(grundy.of_sum(sum), &tail(sum, search.proved())?));
        match positions.iter().map(genus).collect() {
            Some(genera) => return Ok(genera),
            None => largest.0 += 1,
        }
    }
}

/// Enough of the tail to show its repeat, unless an entry is past the Nim heaps of the quotient.
fn tail(position: &Heaps, quotient: &Certificate) -> Option<Vec<Nimber>> {
    let nim = &quotient.values_of(&Ruleset::NIM)?.values;
    let mut sums = vec![quotient.value_of(position)?];
    let and_two = |sums: &[Element]| quotient.product(sums[sums.len() - 1], nim[2]);
    while !sums.contains(&and_two(&sums)) {
        sums.push(and_two(&sums));
    }
    // From the value that recurs, the tail is periodic, and so it already alternates.
    sums.push(and_two(&sums));
    let misere_value = |&sum: &Element| {
        let lost = nim.iter().position(|&heap| quotient.is_losing(quotient.product(sum, heap)));
        lost.map(|size| Nimber(size as u64))
    };
    sums.iter().map(misere_value).collect()
}
