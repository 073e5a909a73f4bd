//! The search for a quotient, one heap at a time, by the strategy of Siegel's MisereSolver.
//!
//! Most heaps take a value in the quotient of the heaps before them. One that cannot is counted
//! separately, and the candidate is then refined at its least failure until it has none.

use itertools::Itertools;

use super::least::Position;
use super::refine::{Refinement, Tally};
use super::verify::{Verifier, values_to_prove};
use super::{Candidate, Element, Flaw, Quotient, Step, Unfinished};
use crate::Exhausted;
use crate::budget::Meter;
use crate::impartial::{Counters, Period, Ruleset};

pub(super) fn quotient(
    ruleset: &Ruleset,
    largest: Counters,
    meter: &mut Meter,
) -> Result<Quotient, Unfinished> {
    let trivial = Candidate {
        ruleset: ruleset.clone(),
        products: vec![vec![Element::IDENTITY]],
        losing: vec![false],
        values: vec![Element::IDENTITY],
        period: None,
    };
    let (mut verifier, mut steps) = (Verifier::new(trivial), vec![]);
    let ending = add_heaps(&mut verifier, &mut steps, largest, meter);

    let mut proved = verifier.into_candidate();
    proved.period = period(&proved);
    if let Some(period) = proved.period {
        proved.values.truncate(values_to_prove(ruleset, period));
    }
    assert_eq!(proved.check_period(), Ok(()));
    let quotient = Quotient { proved, steps };
    match ending {
        Err(cause) if quotient.period().is_none() => {
            Err(Unfinished { cause, proved: Box::new(quotient) })
        }
        _ => Ok(quotient),
    }
}

fn add_heaps(
    verifier: &mut Verifier,
    steps: &mut Vec<Step>,
    largest: Counters,
    meter: &mut Meter,
) -> Result<(), Exhausted> {
    let mut next_look = 0;
    for heap in (1..=largest.0).map(Counters) {
        meter.hold(1)?;
        if !verifier.extend(meter)? {
            *verifier = enlarged(verifier.candidate(), heap, meter)?;
            let Candidate { losing, .. } = verifier.candidate();
            let order = losing.len();
            steps.push(Step { heap, order, losing: losing.iter().filter(|&&is| is).count() });
        }
        // Looking for a period at every heap would take quadratic time.
        if heap.0 > next_look {
            next_look = heap.0 + heap.0 / 16;
            if period(verifier.candidate()).is_some() {
                break;
            }
        }
    }
    Ok(())
}

/// The quotient with one more heap, for which `old` has no value.
fn enlarged(old: &Candidate, heap: Counters, meter: &mut Meter) -> Result<Verifier, Exhausted> {
    let mut candidate = {
        let mut old = old.clone();
        old.values.push(Element::IDENTITY);
        let refinement = Refinement::new(&old, &[Tally { heap, index: 2, period: 2 }], meter)?;
        refinement.candidate(&refinement.least(), meter)?
    };
    loop {
        let mut verifier = Verifier::new(candidate);
        let failure = verifier.least_failure(meter)?;
        if let Some(failure) = failure {
            candidate = corrected(&verifier.into_candidate(), &failure, meter)?;
            continue;
        }
        return match verifier.candidate().check_monoid(meter).and(verifier.check_minimal()) {
            Ok(()) => Ok(verifier),
            Err(Flaw::Exhausted(cause)) => Err(cause),
            Err(flaw) => unreachable!("a refinement is a minimal monoid, yet {flaw}"),
        };
    }
}

/// A candidate that is right as far as `failure`, made by tallying as few of its heaps as will do.
///
/// It is enough that `failure` becomes the least position of its value, as it does when all its
/// heaps are tallied.
fn corrected(
    wrong: &Candidate,
    failure: &Position,
    meter: &mut Meter,
) -> Result<Candidate, Exhausted> {
    let copies = failure.heaps().iter().dedup_with_count();
    let tallies = copies.map(|(copies, &heap)| Tally::of(wrong, heap, copies));
    for tallies in tallies.powerset().skip(1) {
        let refinement = Refinement::new(wrong, &tallies, meter)?;
        let least = refinement.least();
        if refinement.singles_out(&least, failure) {
            return refinement.candidate(&least, meter);
        }
    }
    unreachable!("tallying every heap of {failure:?} singles it out")
}

fn period(Candidate { ruleset, values, .. }: &Candidate) -> Option<Period> {
    Period::find(values, |period| values_to_prove(ruleset, period) <= values.len())
}
