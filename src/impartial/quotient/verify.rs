//! The proof that a candidate is right about every sum.
//!
//! Write f(G) for the value of a position and P for the P-portion. By induction on positions, a
//! candidate predicts every outcome exactly when
//!
//! 1. a heap with no move has value 1, and 1 is not in P;
//! 2. no move leads from P to P;
//! 3. every position outside P that has a move has one into P.
//!
//! Whether a move in heap h leads into P depends only on the value of the rest of the position,
//! which makes each test finite. The least position to fail a test has options that are all
//! predicted rightly, so its own prediction is wrong.

use std::iter::successors;

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::least::{Least, Position};
use super::{Candidate, Element};
use crate::budget::Meter;
use crate::impartial::{Counters, Heaps, Period, Ruleset};
use crate::{Budget, Exhausted};

/// Why a candidate was not accepted as the quotient.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// The tables do not fit together.
    #[error("the tables differ in size, name an element that they lack, or give heap 0 a value")]
    Malformed,
    /// The product breaks a law.
    #[error("the product is not that of a commutative monoid: it fails on {0}, {1} and {2}")]
    NotAMonoid(Element, Element, Element),
    /// The least position whose outcome is not the one predicted.
    #[error("the outcome predicted for {0} is wrong")]
    Mispredicts(Heaps),
    /// An element that is not a product of heap values.
    #[error("no position has the value {0}")]
    Unused(Element),
    /// Two elements that should be one.
    #[error("no position tells {0} from {1}")]
    Indistinguishable(Element, Element),
    /// A period that the values break, or that they are too few to prove.
    #[error("the heap values do not prove the period")]
    UnprovedPeriod,
    /// The check was not finished.
    #[error(transparent)]
    Exhausted(#[from] Exhausted),
}

impl Candidate {
    /// Proves that these tables are the misère quotient of the heaps that they cover.
    pub fn verify(&self, budget: &Budget) -> Result<(), Flaw> {
        let meter = &mut budget.meter();
        self.check_shape()?;
        self.check_monoid(meter)?;
        let mut verifier = Verifier::new(self.clone());
        match verifier.least_failure(meter)? {
            Some(failure) => Err(Flaw::Mispredicts(self.ruleset.sum(failure.heaps().to_vec()))),
            None => verifier.check_minimal().and_then(|()| self.check_period()),
        }
    }

    fn check_shape(&self) -> Result<(), Flaw> {
        let order = self.order();
        let sound = order <= Element::MOST
            && self.losing.len() == order
            && self.products.iter().all(|row| row.len() == order)
            && self.products.iter().flatten().chain(&self.values).all(|x| x.index() < order)
            && self.values.first() == Some(&Element::IDENTITY);
        if sound { Ok(()) } else { Err(Flaw::Malformed) }
    }

    /// Reads each row as a map. If the generators' rows commute and every other row is a composite
    /// of theirs, all rows commute. Two composites that agree at 1 then agree everywhere, so the
    /// row of x·y is the row of x after the row of y: the product is associative and commutative.
    pub(super) fn check_monoid(&self, meter: &mut Meter) -> Result<(), Flaw> {
        let (one, times) = (Element::IDENTITY, |x, y| self.product(x, y));
        let mut for_every_z = |x, y, law: &dyn Fn(Element) -> bool| {
            scan(meter, self.order() / 2)?;
            self.elements().find(|&z| !law(z)).map_or(Ok(()), |z| Err(Flaw::NotAMonoid(x, y, z)))
        };
        for_every_z(one, one, &|z| times(one, z) == z && times(z, one) == z)?;

        let (least, value) = (Least::of(self), |heap: Counters| self.values[heap.index()]);
        let unused = self.elements().filter(|x| !least.has(x.index()));
        let generators = least.generators.iter().copied().map(value).chain(unused);
        for [g, h] in generators.array_combinations() {
            for_every_z(g, h, &|z| times(g, times(h, z)) == times(h, times(g, z)))?;
        }
        for (y, heap) in least.values.iter().filter_map(|&x| least.last(x)) {
            let (g, y) = (value(heap), Element::at(y));
            for_every_z(g, y, &|z| times(times(g, y), z) == times(g, times(y, z)))?;
        }
        Ok(())
    }

    pub(super) fn check_period(&self) -> Result<(), Flaw> {
        let Some(period) = self.period else { return Ok(()) };
        let proved = period.length.0 > 0
            && values_to_prove(&self.ruleset, period) <= self.values.len()
            && self.heaps().all(|heap| self.value(heap) == Some(self.values[heap.index()]));
        if proved { Ok(()) } else { Err(Flaw::UnprovedPeriod) }
    }
}

/// After this many values, every move in a heap leaves a piece from which a period can be taken.
/// The heap then has the same options' values as the heap one period less, and can stand for it.
pub(super) fn values_to_prove(ruleset: &Ruleset, Period { start, length }: Period) -> usize {
    let pieces = if ruleset.splits() { 2 } else { 1 };
    let piece = start.index().saturating_add(length.index()).saturating_add(1);
    let take = ruleset.longest_take().map_or(usize::MAX, Counters::index);
    piece.saturating_mul(pieces).saturating_add(take)
}

/// The beginning of a position that may fail test 3. Its heaps so far have value `part`, and in
/// company of value `rest` the whole is outside P and none of them has a move into P.
#[derive(Clone, Copy)]
struct Threat {
    part: Element,
    rest: Element,
    /// The largest of the heaps, and the place of the threat that the others make.
    heap: Counters,
    before: Option<u32>,
}

/// The three tests, run on one heap after another. It takes the monoid's laws for granted.
pub(super) struct Verifier {
    candidate: Candidate,
    least: Least,
    /// For each x, the z with x·z in P.
    partners: Vec<FixedBitSet>,
    /// Each threat that the heaps so far can make, with the least position that makes it, in order.
    threats: Vec<Threat>,
    /// For each x, the z for which (x, z) can be no new threat: it is listed, or x·z is in P.
    settled: Vec<FixedBitSet>,
}

impl Verifier {
    pub fn new(candidate: Candidate) -> Self {
        let partners_in = |row: &Vec<Element>| {
            let block = |products: &[Element]| {
                products.iter().rfold(0, |bits, &xz| bits << 1 | candidate.is_losing(xz) as usize)
            };
            let blocks = row.chunks(usize::BITS as usize).map(block);
            FixedBitSet::with_capacity_and_blocks(row.len(), blocks)
        };
        let partners = candidate.products.iter().map(partners_in).collect_vec();
        let (least, settled) = (Least::of(&candidate), partners.clone());
        Self { candidate, least, partners, threats: vec![], settled }
    }

    pub fn candidate(&self) -> &Candidate {
        &self.candidate
    }

    pub fn into_candidate(self) -> Candidate {
        self.candidate
    }

    /// Runs the tests on all the candidate's heaps.
    pub fn least_failure(&mut self, meter: &mut Meter) -> Result<Option<Position>, Exhausted> {
        let mut least = self.candidate.losing[0].then(|| Position::from_iter([]));
        for heap in self.candidate.heaps() {
            if least.as_ref().is_some_and(|least| least.heaps() < [heap].as_slice()) {
                break;
            }
            let (value, wins) = (self.candidate.values[heap.index()], self.wins(heap, meter)?);
            let beside = self.companies_that_fail(value, wins.as_ref());
            let mut failures = beside.map(|z| self.least.position(z).and(heap)).collect_vec();
            if let Some(wins) = &wins {
                failures.extend(self.without_a_winning_move(heap, value, wins, meter)?);
            }
            least = failures.into_iter().chain(least).min();
        }
        Ok(least)
    }

    /// Gives the next heap the value that passes the tests, if this monoid has one.
    pub fn extend(&mut self, meter: &mut Meter) -> Result<bool, Exhausted> {
        let heap = Counters(self.candidate.values.len() as u64);
        let Some(wins) = self.wins(heap, meter)? else {
            self.candidate.values.push(Element::IDENTITY);
            return Ok(true);
        };
        scan(meter, self.candidate.order() * (1 + self.candidate.order() / 256))?;
        let mut values = self.candidate.elements().collect_vec();
        values.retain(|x| self.partners[x.index()].is_disjoint(&wins));
        // A value that makes no new threat passes at once, so the likeliest go first.
        values.sort_by_cached_key(|x| usize::MAX - self.settled[x.index()].union_count(&wins));
        let known = self.threats.len();
        for value in values {
            if self.without_a_winning_move(heap, value, &wins, meter)?.is_none() {
                self.candidate.values.push(value);
                return Ok(true);
            }
            for Threat { part, rest, .. } in self.threats.drain(known..) {
                self.settled[part.index()].remove(rest.index());
            }
        }
        Ok(false)
    }

    /// Every element is the value of a position, and some company tells any two apart.
    pub fn check_minimal(&self) -> Result<(), Flaw> {
        if let Some(x) = self.candidate.elements().find(|x| !self.least.has(x.index())) {
            return Err(Flaw::Unused(x));
        }
        let partners = |x: &Element| self.partners[x.index()].as_slice();
        let mut neighbours = self.candidate.elements().sorted_by_key(partners).tuple_windows();
        let twins = neighbours.find(|(x, y)| partners(x) == partners(y));
        twins.map_or(Ok(()), |(x, y)| Err(Flaw::Indistinguishable(x, y)))
    }

    /// The values of the companies in which `heap` has a move into P, unless it has no move.
    fn wins(&self, heap: Counters, meter: &mut Meter) -> Result<Option<FixedBitSet>, Exhausted> {
        let order = self.candidate.order();
        let (mut options, mut moves) = (FixedBitSet::with_capacity(order), 0);
        self.candidate.ruleset.moves(heap).for_each(|pieces| {
            options.insert(self.candidate.value_left(pieces).index());
            moves += 1;
        });
        let mut wins = FixedBitSet::with_capacity(order);
        options.ones().for_each(|option| wins.union_with(&self.partners[option]));
        scan(meter, self.candidate.ruleset.digits_read(heap) as usize)?;
        scan(meter, moves + options.count_ones(..) * (1 + order / 256))?;
        Ok((moves > 0).then_some(wins))
    }

    /// Tests 1 and 2: the companies in which a heap with no move changes the prediction, or a heap
    /// with moves has one from P to P.
    fn companies_that_fail(
        &self,
        value: Element,
        wins: Option<&FixedBitSet>,
    ) -> impl Iterator<Item = usize> {
        let partners = &self.partners[value.index()];
        let companies = wins.map_or_else(|| partners ^ &self.partners[0], |wins| partners & wins);
        companies.into_ones().filter(|&z| self.least.has(z))
    }

    /// Test 3, for the positions whose largest heap is `heap`.
    ///
    /// The heap can be taken from the company of a threat (x, f(h)·z) to make the threat
    /// (x·f(h), z), provided that it has no move into P beside x·z. A threat (x, 1) needs no more
    /// company: it is a position that fails.
    fn without_a_winning_move(
        &mut self,
        heap: Counters,
        value: Element,
        wins: &FixedBitSet,
        meter: &mut Meter,
    ) -> Result<Option<Position>, Exhausted> {
        let Self { candidate, threats, settled, .. } = self;
        let known = threats.len();
        let mut rests = &settled[value.index()] | wins;
        rests.toggle_range(..);
        // If smaller heaps make every threat that this one makes, they can replace it in a failure.
        if rests.is_clear() {
            return Ok(None);
        }
        settled[value.index()].union_with(&rests);
        let alone = |z| Threat { part: value, rest: Element::at(z), heap, before: None };
        threats.extend(rests.ones().map(alone));
        if rests.contains(0) {
            return Ok(Some(self.position(known)));
        }

        let mut quotients = vec![vec![]; candidate.order()];
        candidate.elements().for_each(|z| quotients[candidate.product(value, z).index()].push(z));
        let mut next = 0;
        while let Some(&Threat { part: x, rest, .. }) = threats.get(next) {
            let (part, before) = (candidate.product(value, x), Some(next as u32));
            for &z in &quotients[rest.index()] {
                if !wins[candidate.product(x, z).index()] && !settled[part.index()].put(z.index()) {
                    threats.push(Threat { part, rest: z, heap, before });
                    if z == Element::IDENTITY {
                        return Ok(Some(self.position(self.threats.len() - 1)));
                    }
                }
            }
            next += 1;
            if next % 256 == 0 {
                scan(meter, 512)?;
                room_for(meter, size_of_val(threats.as_slice()))?;
            }
        }
        scan(meter, 512 + 4 * candidate.order())?;
        Ok(None)
    }

    fn position(&self, threat: usize) -> Position {
        let before = |threat: &Threat| threat.before.map(|place| self.threats[place as usize]);
        successors(Some(self.threats[threat]), before).map(|threat| threat.heap).collect()
    }
}

/// Pays for look-ups in small tables, which are far cheaper than a search's moves.
pub(super) fn scan(meter: &mut Meter, entries: usize) -> Result<(), Exhausted> {
    meter.look_at(1 + entries as u64 / 12)
}

/// Refuses a table that would take more than its share of memory, as several are alive at once.
pub(super) fn room_for(meter: &Meter, bytes: usize) -> Result<(), Exhausted> {
    meter.clone().hold(bytes as u64 / 25)
}
