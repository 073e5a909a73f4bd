//! The proof that a candidate is right about every sum.
//!
//! Write f(G) for the value of a position and P for the P-portion. By induction on positions, a
//! candidate predicts every outcome exactly when
//!
//! 1. a heap with no move has value 1, which is in P just when a player with no move loses;
//! 2. no move leads from P to a loss;
//! 3. every position outside P that has a move has one to a loss.
//!
//! An ordinary move leads to a loss when it leads into P. A win from outside the sum, such as by a
//! held pass, counts as one more move in each heap that has a move. The [`Label`] of the whole
//! says whether it is there, so each element carries one, which must be right for every heap and
//! must add under the product.
//!
//! Either way, whether heap h has a winning move depends only on the value of the rest of the
//! position, which makes each test finite. The least position to fail a test has options that are
//! all predicted rightly, so its own prediction is wrong.

use std::iter::successors;

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::certificate::HeapId;
use super::least::{Descending, Least};
use super::work::{THREATS_PER_PAYMENT, Work, room_for};
use super::{Certificate, Element, HeapValues, Label};
use crate::{
    impartial::{Counters, Heaps, Period, Ruleset},
    play::{Budget, Exhausted, Meter},
};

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
    /// An element whose label is not that of all its positions.
    #[error("the label of {0} is not that of all its positions")]
    WrongLabel(Element),
}

impl Certificate {
    /// Proves that these tables are the quotient of the heaps that they cover.
    pub fn verify(&self, budget: &Budget) -> Result<(), Flaw> {
        let meter = &mut budget.meter();
        self.check_shape()?;
        self.check_laws(meter)?;
        let mut verifier = Verifier::new(self.clone());
        match verifier.least_failure(meter)? {
            Some(failure) => Err(Flaw::Mispredicts(failure.in_terms_of(self))),
            None => verifier.check_minimal().and_then(|()| self.check_periods()),
        }
    }

    fn check_shape(&self) -> Result<(), Flaw> {
        let order = self.order();
        let values = self.games.iter().flat_map(|game| &game.values);
        let sound = (1..=Element::MOST).contains(&order)
            && self.labels.len() == order
            && (self.has_labels() || self.labels.iter().all(|&label| label == Label::default()))
            && self.losing.len() == order
            && self.products.iter().all(|row| row.len() == order)
            && self.products.iter().flatten().chain(values).all(|x| x.index() < order)
            && self.games.iter().all(|game| game.values.first() == Some(&Element::IDENTITY));
        if sound { Ok(()) } else { Err(Flaw::Malformed) }
    }

    /// What the three tests take for granted.
    pub(super) fn check_laws(&self, meter: &mut Meter) -> Result<(), Flaw> {
        self.check_monoid(meter)?;
        if self.has_labels() { self.check_labels(meter) } else { Ok(()) }
    }

    /// Reads each row as a map. If the generators' rows commute and every other row is a composite
    /// of theirs, all rows commute. Two composites that agree at 1 then agree everywhere, so the
    /// row of x·y is the row of x after the row of y: the product is associative and commutative.
    fn check_monoid(&self, meter: &mut Meter) -> Result<(), Flaw> {
        let (one, times) = (Element::IDENTITY, |x, y| self.product(x, y));
        let mut for_every_z = |x, y, law: &dyn Fn(Element) -> bool| {
            Work::Law { order: self.order() }.pay(meter)?;
            self.elements().find(|&z| !law(z)).map_or(Ok(()), |z| Err(Flaw::NotAMonoid(x, y, z)))
        };
        for_every_z(one, one, &|z| times(one, z) == z && times(z, one) == z)?;

        let (least, value) = (Least::of(self), |heap| self.listed(heap));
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

    fn check_labels(&self, meter: &mut Meter) -> Result<(), Flaw> {
        let label = |x: Element| self.labels[x.index()];
        for heap in self.heaps() {
            Work::digits(self, heap).pay(meter)?;
            Work::Entries(self.options(heap).count()).pay(meter)?;
            if self.label(heap) != label(self.listed(heap)) {
                return Err(Flaw::WrongLabel(self.listed(heap)));
            }
        }
        for g in Least::of(self).generators.into_iter().map(|heap| self.listed(heap)) {
            Work::Law { order: self.order() }.pay(meter)?;
            if let Some(z) =
                self.elements().find(|&z| label(self.product(g, z)) != label(g) + label(z))
            {
                return Err(Flaw::WrongLabel(self.product(g, z)));
            }
        }
        Ok(())
    }

    pub(super) fn check_periods(&self) -> Result<(), Flaw> {
        if self.games.iter().all(proves_its_period) { Ok(()) } else { Err(Flaw::UnprovedPeriod) }
    }
}

fn proves_its_period(game: &HeapValues) -> bool {
    game.period.is_none_or(|period| {
        period.length.0 > 0
            && values_to_prove(&game.ruleset, period) <= game.values.len()
            && (0..)
                .zip(&game.values)
                .all(|(size, &value)| game.value(Counters(size)) == Some(value))
    })
}

/// After this many values, every move in a heap leaves a piece from which a period can be taken.
/// The heap then has the same options' values as the heap one period less. The tests see a heap
/// only through those and its own value: they say whether it has a move and, by the mex rule, what
/// its label is. So it passes them with the smaller heap's value, whatever heaps stand beside it.
pub(super) fn values_to_prove(ruleset: &Ruleset, Period { start, length }: Period) -> usize {
    let pieces = if ruleset.splits() { 2 } else { 1 };
    let piece = start.index().saturating_add(length.index()).saturating_add(1);
    let take = ruleset.longest_take().map_or(usize::MAX, Counters::index);
    piece.saturating_mul(pieces).saturating_add(take)
}

/// The beginning of a position that may fail test 3. Its heaps so far have value `part`, and in
/// company of value `rest` the whole is outside P and none of them has a winning move.
#[derive(Clone, Copy)]
struct Threat {
    part: Element,
    rest: Element,
    /// The largest of the heaps, and the place of the threat that the others make.
    size: Counters,
    game: u32,
    before: Option<u32>,
}

/// The three tests, run on one heap after another. It takes the laws of the tables for granted.
pub(super) struct Verifier {
    candidate: Certificate,
    least: Least,
    /// For each x, the z with x·z in P.
    partners: Vec<FixedBitSet>,
    /// Each threat that the heaps so far can make, with the least position that makes it, in order.
    threats: Vec<Threat>,
    /// For each x, the z for which (x, z) can be no new threat: it is listed, or x·z is in P.
    settled: Vec<FixedBitSet>,
}

impl Verifier {
    pub fn new(candidate: Certificate) -> Self {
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

    pub fn candidate(&self) -> &Certificate {
        &self.candidate
    }

    pub fn into_candidate(self) -> Certificate {
        self.candidate
    }

    /// Runs the tests on all the candidate's heaps.
    pub fn least_failure(&mut self, meter: &mut Meter) -> Result<Option<Descending>, Exhausted> {
        let stuck_player_wins = self.candidate.play.ending().stuck_player_wins();
        let mut least =
            (self.candidate.losing[0] == stuck_player_wins).then(|| Descending::from_iter([]));
        for heap in self.candidate.heaps() {
            if least.as_ref().is_some_and(|least| least.heaps() < [heap].as_slice()) {
                break;
            }
            let (value, wins) = (self.candidate.listed(heap), self.wins(heap, meter)?);
            let beside = self.companies_that_fail(value, wins.as_ref());
            let mut failures = beside.map(|z| self.least.position(z).and(heap)).collect_vec();
            if let Some(wins) = &wins {
                failures.extend(self.without_a_winning_move(heap, value, wins, meter)?);
            }
            least = failures.into_iter().chain(least).min();
        }
        Ok(least)
    }

    /// The place of a ruleset in the candidate. A new one starts with heap 0 alone.
    pub fn enter(&mut self, ruleset: &Ruleset) -> u32 {
        let games = &mut self.candidate.games;
        games.iter().position(|game| game.ruleset == *ruleset).unwrap_or_else(|| {
            let (ruleset, values) = (ruleset.clone(), vec![Element::IDENTITY]);
            games.push(HeapValues { ruleset, values, period: None });
            games.len() - 1
        }) as u32
    }

    /// Records a period, which the values must prove.
    pub fn accept(&mut self, game: usize, period: Period) {
        self.candidate.games[game].period = Some(period);
        assert!(proves_its_period(&self.candidate.games[game]));
    }

    /// Gives the next heap of a ruleset the value that passes the tests, if this monoid has one.
    pub fn extend(&mut self, heap: HeapId, meter: &mut Meter) -> Result<bool, Exhausted> {
        let value = match self.wins(heap, meter)? {
            Some(wins) => self.value_that_passes(heap, &wins, meter)?,
            None => Some(Element::IDENTITY),
        };
        self.candidate.games[heap.game as usize].values.extend(value);
        Ok(value.is_some())
    }

    fn value_that_passes(
        &mut self,
        heap: HeapId,
        wins: &FixedBitSet,
        meter: &mut Meter,
    ) -> Result<Option<Element>, Exhausted> {
        Work::Choice { order: self.candidate.order() }.pay(meter)?;
        let (mut values, label) =
            (self.candidate.elements().collect_vec(), self.candidate.label(heap));
        values.retain(|x| self.candidate.labels[x.index()] == label);
        values.retain(|x| self.partners[x.index()].is_disjoint(wins));
        // A value that makes no new threat passes at once, so the likeliest go first.
        values.sort_by_cached_key(|x| usize::MAX - self.settled[x.index()].union_count(wins));
        let known = self.threats.len();
        for value in values {
            let failure = self.without_a_winning_move(heap, value, wins, meter);
            if failure == Ok(None) {
                return Ok(Some(value));
            }
            for Threat { part, rest, .. } in self.threats.drain(known..) {
                self.settled[part.index()].remove(rest.index());
            }
            failure?;
        }
        Ok(None)
    }

    /// Every element is the value of a position, and some company tells any two apart.
    ///
    /// Labels need no allowance with a held pass, where a company tells different Grundy values
    /// apart: see [`Absorption`](crate::impartial::Absorption).
    pub fn check_minimal(&self) -> Result<(), Flaw> {
        if let Some(x) = self.candidate.elements().find(|x| !self.least.has(x.index())) {
            return Err(Flaw::Unused(x));
        }
        let label = |x: &Element| {
            self.candidate.one_large_nim_heap.then(|| self.candidate.labels[x.index()])
        };
        let partners = |x: &Element| (self.partners[x.index()].as_slice(), label(x));
        let mut neighbours = self.candidate.elements().sorted_by_key(partners).tuple_windows();
        let twins = neighbours.find(|(x, y)| partners(x) == partners(y));
        twins.map_or(Ok(()), |(x, y)| Err(Flaw::Indistinguishable(x, y)))
    }

    /// The values of the companies in which `heap` has a winning move, unless it has no move.
    fn wins(&self, heap: HeapId, meter: &mut Meter) -> Result<Option<FixedBitSet>, Exhausted> {
        let order = self.candidate.order();
        let (mut options, mut moves) = (FixedBitSet::with_capacity(order), 0);
        self.candidate.options(heap).for_each(|option| {
            options.insert(option.index());
            moves += 1;
        });
        let mut wins = FixedBitSet::with_capacity(order);
        options.ones().for_each(|option| wins.union_with(&self.partners[option]));
        if self.candidate.has_labels() {
            let own = self.candidate.label(heap);
            let outright = |&company: &Label| self.candidate.wins_outright(own + company);
            wins.extend(self.candidate.labels.iter().positions(outright));
            Work::Outright { moves, order }.pay(meter)?;
        }
        Work::digits(&self.candidate, heap).pay(meter)?;
        Work::Options { moves, values: options.count_ones(..), order }.pay(meter)?;
        Ok((moves > 0).then_some(wins))
    }

    /// Tests 1 and 2: the companies in which a heap with no move changes the prediction, or a heap
    /// with moves has a winning one from P.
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
    /// (x·f(h), z), provided that it has no winning move beside x·z. A threat (x, 1) needs no more
    /// company: it is a position that fails.
    fn without_a_winning_move(
        &mut self,
        heap: HeapId,
        value: Element,
        wins: &FixedBitSet,
        meter: &mut Meter,
    ) -> Result<Option<Descending>, Exhausted> {
        let Self { candidate, threats, settled, .. } = self;
        let (known, HeapId { size, game }) = (threats.len(), heap);
        let mut rests = &settled[value.index()] | wins;
        rests.toggle_range(..);
        // If smaller heaps make every threat that this one makes, they can replace it in a failure.
        if rests.is_clear() {
            return Ok(None);
        }
        settled[value.index()].union_with(&rests);
        let alone = |z| Threat { part: value, rest: Element::at(z), size, game, before: None };
        threats.extend(rests.ones().map(alone));
        if rests.contains(0) {
            return Ok(Some(self.position(known)));
        }

        let mut cofactors = vec![vec![]; candidate.order()];
        candidate.elements().for_each(|z| cofactors[candidate.product(value, z).index()].push(z));
        let mut next = 0;
        while let Some(&Threat { part: x, rest, .. }) = threats.get(next) {
            let (part, before) = (candidate.product(value, x), Some(next as u32));
            for &z in &cofactors[rest.index()] {
                if !wins[candidate.product(x, z).index()] && !settled[part.index()].put(z.index()) {
                    threats.push(Threat { part, rest: z, size, game, before });
                    if z == Element::IDENTITY {
                        return Ok(Some(self.position(self.threats.len() - 1)));
                    }
                }
            }
            next += 1;
            if next % THREATS_PER_PAYMENT == 0 {
                Work::Threats.pay(meter)?;
                room_for(meter, size_of_val(threats.as_slice()))?;
            }
        }
        Work::Cofactors { order: candidate.order() }.pay(meter)?;
        Ok(None)
    }

    fn position(&self, threat: usize) -> Descending {
        let before = |threat: &Threat| threat.before.map(|place| self.threats[place as usize]);
        successors(Some(self.threats[threat]), before)
            .map(|Threat { size, game, .. }| HeapId { size, game })
            .collect()
    }
}
