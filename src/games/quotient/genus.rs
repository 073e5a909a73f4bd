//! The genus of a large position, read from a misère quotient.
//!
//! The misère value of G is the one c for which G + ∗c is lost. So a quotient that covers G and
//! enough Nim heaps gives the whole tail, which has settled once the value of G + ∗2 + … + ∗2 recurs.

use super::{Certificate, Element, QuotientSearch};
use crate::{
    impartial::{Counters, Genus, Heaps, Ruleset, Summaries},
    play::{Budget, Exhausted, Nimber, Play},
};

/// The definition and the quotient take turns, with these fractions of the budget. A small position
/// is played out sooner than its quotient is found, and the quotient may be out of reach.
const SHARES: [u64; 2] = [512, 16];

impl Heaps {
    /// The genus, by the definition or from a quotient, whichever is done first.
    pub fn genus(&self, budget: &Budget) -> Result<Genus, Exhausted> {
        if let Some(nim) = self.as_nim() {
            return Ok(Genus::of_nim(nim.sizes()));
        }
        // The value of a sum is found beside one more Nim heap, of any size.
        let longest = self + &Ruleset::NIM.heap(Counters::LIMIT).into();
        let mut search = QuotientSearch::for_sums_like(Play::Misere, &longest);
        for budget in SHARES.map(|shares| budget.share(shares)) {
            let by_definition = Summaries::new(&budget).of(self);
            if let Ok(genus) = by_definition.or_else(|_| by_quotient(self, &mut search, &budget)) {
                return Ok(genus);
            }
        }
        Summaries::new(budget).of(self)
    }
}

fn by_quotient(
    position: &Heaps,
    search: &mut QuotientSearch,
    budget: &Budget,
) -> Result<Genus, Exhausted> {
    let meter = &mut budget.meter();
    search.cover(position.heaps(), meter)?;
    let mut largest = Counters(2);
    loop {
        search.cover(&[Ruleset::NIM.heap(largest)], meter)?;
        match tail(position, search.proved()) {
            Some(tail) => return Ok(Genus::folded(position.grundy_value(budget)?, &tail)),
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
