//! Sums of heaps: spelling them, listing them, searching them.

use std::borrow::Borrow;

use cgt_claims::{
    Budget, Nimber, Outcome, Play, Signatures,
    impartial::{
        self, Counters, GrundyValues, Heap, HeapQuotient, Heaps, Ruleset, Solver, Summaries,
        Summary,
    },
};

use crate::harness::Claim;

use super::InBudget;

/// The position that `text` spells.
#[track_caller]
pub fn heaps(text: &str) -> Heaps {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}

/// The sum of one ruleset's heaps of these sizes.
pub fn sum(ruleset: &Ruleset, sizes: impl IntoIterator<Item = u64>) -> Heaps {
    ruleset.sum(sizes.into_iter().map(Counters))
}

/// Each ruleset's heaps from one counter to `largest`.
pub fn heaps_to(rulesets: &[Ruleset], largest: Counters) -> Vec<Heap> {
    rulesets.iter().flat_map(|ruleset| ruleset.heaps_to(largest)).collect()
}

/// Every sum of exactly `count` heaps from `pool`, in lexicographic order.
pub fn sums_of(pool: &[Heap], count: usize) -> Vec<Heaps> {
    Heaps::sums_of(pool, count, &Budget::default()).in_budget()
}

/// Every sum of at most `count` heaps from `pool`, the fewest heaps first.
pub fn sums_up_to(pool: &[Heap], count: usize) -> Vec<Heaps> {
    Heaps::sums_up_to(pool, count, &Budget::default()).in_budget()
}

/// The outcome of each subject beside each company.
pub fn signatures(subjects: &[Heaps], companies: &[Heaps], play: Play) -> Signatures {
    impartial::signatures(subjects, companies, play, &Budget::default()).in_budget()
}

/// The nim-sum of the heaps' Grundy values.
pub fn grundy(position: &Heaps) -> Nimber {
    position.grundy_value(&Budget::default()).in_budget()
}

/// The Grundy values to heap `largest`, and beyond it if they prove a period.
pub fn grundy_values(ruleset: &Ruleset, largest: Counters) -> GrundyValues {
    GrundyValues::of(ruleset, largest, &Budget::default()).in_budget()
}

/// The Grundy values of heaps 0 to `largest` by the mex rule alone, with no period or short cut.
pub fn by_mex(ruleset: &Ruleset, largest: usize) -> Vec<Nimber> {
    let mut values = Vec::new();
    for heap in (0..=largest as u64).map(Counters) {
        let options = ruleset.moves(heap).map(|left| left.sizes().map(|n| values[n.0 as usize]));
        values.push(Nimber::mex(options.map(Iterator::sum)));
    }
    values
}

/// The misère quotient of the heaps up to `largest`.
pub fn quotient(ruleset: &Ruleset, largest: Counters) -> HeapQuotient {
    HeapQuotient::of(Play::Misere, std::slice::from_ref(ruleset), largest, &Budget::default())
        .map_err(|it| it.cause)
        .in_budget()
}

/// A search that remembers its positions from one question to the next.
pub struct Searcher(Solver);

impl Searcher {
    pub fn new(play: Play) -> Self {
        Self(Solver::new(play, &Budget::default()))
    }

    pub fn outcome(&mut self, position: &Heaps) -> Outcome {
        self.0.outcome(position).in_budget()
    }
}

/// The verified quotient of these games' heaps up to `largest`, under any play.
pub fn quotient_under(play: Play, games: &[Ruleset], largest: Counters) -> impartial::HeapQuotient {
    let quotient = impartial::HeapQuotient::of(play, games, largest, &Budget::default());
    quotient.map_err(|it| it.cause).in_budget()
}

/// A function that gives any position's genus, pass values or other summary, and remembers its work.
pub fn summariser<T: Summary>() -> impl FnMut(&Heaps) -> T {
    let mut summaries = Summaries::new(&Budget::default());
    move |position| summaries.of(position).in_budget()
}

/// A quotient as the certificate of a theorem.
pub trait CertifiesQuotients: Borrow<Claim> {
    /// The misère quotient to heap `largest`, checked afresh as this theorem's certificate.
    #[track_caller]
    fn certified_quotient(&self, ruleset: &Ruleset, largest: Counters) -> HeapQuotient {
        self.borrow().certificate(
            format!("the misère quotient of {ruleset} to heap {largest} passes the verifier"),
            |claim| {
                let quotient = quotient(ruleset, largest);
                claim.equal(quotient.verify(&Budget::default()), Ok(()));
                quotient
            },
        )
    }
}

impl CertifiesQuotients for Claim {}
