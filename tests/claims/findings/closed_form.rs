//! A closed form for a game with a held pass, and the finite check that proves it.
//!
//! A rule names the losses of a game if it passes the **induction step** at every position: it
//! calls the position lost just when it calls no option lost, and passing does not win.
//!
//! Our rules read only the nim-sum and a few counts of heaps, each exactly up to some size and then
//! only modulo some period. Call two positions **alike** if they have heaps of the same sizes, the
//! same nim-sum, and counts that agree when read further by the most that a move can change them.
//! They then have the same moves, and the rule reads the same of them before and after each. So the
//! step holds at both or at neither, and there are finitely many kinds of position to try.
//!
//! We meet every kind by starting from the empty board and adding each heap to one position of
//! each kind met. For any position can be built a heap at a time, and a heap added to alike
//! positions leaves them alike, unless it brings a count back towards the range that is read
//! exactly. That need never happen. Only one count may have heaps that count against it: add these
//! in turn with those that count for it, and when one sort runs out it moves only away from zero.

use std::{array, ops::Add};

use cgt_claims::{
    Nimber, Outcome,
    impartial::{Counters, Heap, Heaps},
};
use rustc_hash::FxHashSet;

use crate::vocabulary::heaps::grundy;

/// The number of heaps with a size in `of`, less the number with a size in `against`.
#[derive(Clone, Copy)]
pub struct Count {
    of: &'static [u64],
    against: &'static [u64],
    exact_to: i32,
    period: i32,
}

impl Count {
    /// A count of which the rule learns only whether it is zero.
    pub const fn of(sizes: &'static [u64]) -> Self {
        Self { of: sizes, against: &[], exact_to: 0, period: 1 }
    }

    pub const fn less(self, against: &'static [u64]) -> Self {
        Self { against, ..self }
    }

    /// The rule learns the count itself when it is at most this far from zero.
    pub const fn exact_to(self, exact_to: i32) -> Self {
        Self { exact_to, ..self }
    }

    /// Further out it learns the sign, and the remainder by this period.
    pub const fn modulo(self, period: i32) -> Self {
        Self { period, ..self }
    }

    fn weight(&self, Counters(size): Counters) -> i32 {
        i32::from(self.of.contains(&size)) - i32::from(self.against.contains(&size))
    }

    /// The number nearest to zero of which the rule would learn the same.
    fn read(&self, count: i32) -> i32 {
        let beyond = count.abs() - self.exact_to - 1;
        if beyond < 0 { count } else { count - count.signum() * (beyond - beyond % self.period) }
    }
}

/// A rule for who wins with the pass unspent.
pub struct ClosedForm<const N: usize> {
    pub counts: [Count; N],
    /// Whether the mover loses, from the counts as they are read and the nim-sum.
    pub is_lost: fn([i32; N], Nimber) -> bool,
}

/// The counts and nim-sum of a position, or what a move adds to them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tally<const N: usize>([i32; N], Nimber);

impl<const N: usize> Add for Tally<N> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(array::from_fn(|at| self.0[at] + other.0[at]), self.1 + other.1)
    }
}

impl<const N: usize> Tally<N> {
    fn negative(self) -> Self {
        Self(self.0.map(|count| -count), self.1)
    }

    fn read(self, counts: &[Count; N]) -> Self {
        Self(array::from_fn(|at| counts[at].read(self.0[at])), self.1)
    }
}

impl<const N: usize> ClosedForm<N> {
    pub fn outcome(&self, position: &Heaps) -> Outcome {
        Outcome::impartial(!self.calls_lost(self.tally(position)))
    }

    /// The tallies at which the induction step fails, among all sums of `heaps`. These have to be
    /// the heaps of one game, from a single counter up, so that no move leads out of them.
    pub fn failures(&self, heaps: &[Heap]) -> Vec<Tally<N>> {
        let differences = self.counts.iter().filter(|count| !count.against.is_empty());
        assert!(differences.count() <= 1, "only one count may have heaps against it");

        // For each heap, its tally and what each of its moves adds.
        let heaps = heaps.iter().cloned().map(Heaps::from).map(|heap| {
            let moves = heap.options().map(|to| self.tally(&to) + self.tally(&heap).negative());
            (self.tally(&heap), moves.collect::<Vec<_>>())
        });
        let heaps: Vec<_> = heaps.collect();
        let further = array::from_fn(|at| {
            let changes = heaps.iter().flat_map(|(_, moves)| moves).map(|to| to.0[at].abs());
            self.counts[at].exact_to(self.counts[at].exact_to + changes.fold(1, i32::max))
        });

        // A position is its tally, and a bit for each of the heaps that it has.
        let mut waiting = vec![(self.tally(&Heaps::default()), 0_u64)];
        let (mut kinds, mut failures) = (FxHashSet::default(), Vec::new());
        while let Some((tally, has)) = waiting.pop() {
            let present = heaps.iter().enumerate().filter(|(at, _)| has >> at & 1 == 1);
            let mut options = present.flat_map(|(_, (_, moves))| moves).peekable();
            let passing_wins = options.peek().is_some() && tally.1 == Nimber::ZERO;
            let wins = passing_wins || options.any(|&change| self.calls_lost(tally + change));
            if wins == self.calls_lost(tally) {
                failures.push(tally);
            }
            let larger = heaps.iter().enumerate().map(|(at, it)| (tally + it.0, has | 1 << at));
            waiting
                .extend(larger.filter(|(tally, has)| kinds.insert((tally.read(&further), *has))));
        }
        failures
    }

    fn tally(&self, position: &Heaps) -> Tally<N> {
        let counts = self.counts.map(|count| position.sizes().map(|size| count.weight(size)).sum());
        Tally(counts, grundy(position))
    }

    fn calls_lost(&self, tally: Tally<N>) -> bool {
        let Tally(counts, nim_sum) = tally.read(&self.counts);
        (self.is_lost)(counts, nim_sum)
    }
}
