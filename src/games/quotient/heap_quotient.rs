//! A proved quotient, and the heaps that it holds for.

use std::fmt;

use itertools::Itertools;

use super::{Certificate, Element, Flaw, Presentation, QuotientSearch, least::Least};
use crate::{
    impartial::{Counters, Heap, Heaps, Period, Ruleset},
    play::{Budget, Exhausted, Outcome, Play},
};

/// The quotient of some rulesets' heaps under one play, proved for sums of every length.
///
/// ```
/// use cgt_games::impartial::{Counters, HeapQuotient, Ruleset};
/// use cgt_games::{Budget, Outcome, Play};
///
/// let budget = Budget::default();
/// let kayles = HeapQuotient::of(Play::Pass, &[Ruleset::KAYLES], Counters::LIMIT, &budget)?;
/// assert_eq!(kayles.order(), 27);
/// assert_eq!(kayles.coverage().to_string(), "kayles heaps of every size");
///
/// let mixed = "kayles(100) + nim(1)".parse()?;
/// let quotient = HeapQuotient::covering(Play::Misere, &mixed, &budget)?;
/// assert_eq!(quotient.outcome(&mixed), Some(Outcome::P));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HeapQuotient {
    pub(super) proved: Certificate,
    pub(super) steps: Vec<Step>,
}

/// A size of heap at which the quotient grows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Step {
    /// The heap.
    pub heap: Counters,
    /// The order of the quotient to that heap.
    pub order: usize,
    /// The size of its P-portion.
    pub losing: usize,
}

/// The heaps whose sums a quotient holds for: each ruleset with its largest, or `None` for all.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Coverage(pub Vec<(Ruleset, Option<Counters>)>);

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut heaps = self.0.iter().map(|(ruleset, largest)| match largest {
            Some(largest) => format!("{ruleset} heaps of at most {largest}"),
            None => format!("{ruleset} heaps of every size"),
        });
        f.pad(&if self.0.is_empty() { "no heaps".to_owned() } else { heaps.join(" and ") })
    }
}

/// The budget ran out before the heap limit. The quotient to the limit may yet be finite.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Unfinished {
    /// The limit that was met.
    pub cause: Exhausted,
    /// The quotient to the last heap that was finished.
    pub proved: Box<HeapQuotient>,
}

impl fmt::Display for Unfinished {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (coverage, order) = (self.proved.coverage(), self.proved.order());
        let rulesets = coverage.0.iter().map(|(ruleset, _)| ruleset).join(", ");
        let last = coverage.0.iter().filter_map(|&(_, largest)| largest).min().unwrap_or_default();
        let reach = match coverage.0.len() {
            1 => format!("to heap {last}"),
            _ => format!("for {coverage}"),
        };
        write!(
            f,
            "{}; the quotient of {rulesets} is proved {reach}, where its order is {order}, and is unknown beyond",
            self.cause
        )
    }
}

impl HeapQuotient {
    /// The quotient for these rulesets' heaps of at most `largest` counters. It covers every heap
    /// of a ruleset whose values prove a period by then.
    pub fn of(
        play: Play,
        rulesets: &[Ruleset],
        largest: Counters,
        budget: &Budget,
    ) -> Result<Self, Unfinished> {
        let largest = rulesets.iter().map(|ruleset| ruleset.heap(largest)).collect_vec();
        Self::up_to(play, &largest, budget)
    }

    /// The quotient for each of a position's rulesets, as far as its largest heap there.
    pub fn covering(play: Play, position: &Heaps, budget: &Budget) -> Result<Self, Unfinished> {
        Self::up_to(play, position.heaps(), budget)
    }

    fn up_to(play: Play, largest: &[Heap], budget: &Budget) -> Result<Self, Unfinished> {
        let mut search = QuotientSearch::new(play);
        match search.cover(largest, &mut budget.meter()) {
            Ok(()) => Ok(search.finish()),
            Err(cause) => Err(Unfinished { cause, proved: Box::new(search.finish()) }),
        }
    }

    /// The heaps that the proof covers. It says nothing of a sum that has any other term.
    pub fn coverage(&self) -> Coverage {
        let games = self.proved.games.iter();
        let bound = |game: &super::HeapValues| game.period.is_none().then(|| game.last_heap());
        Coverage(games.map(|game| (game.ruleset.clone(), bound(game))).collect())
    }

    /// The number of elements.
    pub fn order(&self) -> usize {
        self.proved.order()
    }

    /// Every element, the identity first.
    pub fn elements(&self) -> impl Iterator<Item = Element> + Clone + use<> {
        self.proved.elements()
    }

    /// The P-portion: the values of the positions that the mover loses.
    pub fn losing(&self) -> impl Iterator<Item = Element> {
        self.elements().filter(|&x| self.is_losing(x))
    }

    /// Whether `x`, which must be an element of this quotient, is in the P-portion.
    pub fn is_losing(&self, x: Element) -> bool {
        self.proved.is_losing(x)
    }

    /// The value of a sum whose parts have values `x` and `y`, both elements of this quotient.
    pub fn product(&self, x: Element, y: Element) -> Element {
        self.proved.product(x, y)
    }

    /// The value of one heap, if the proof covers it.
    pub fn value(&self, heap: &Heap) -> Option<Element> {
        self.proved.value(heap)
    }

    /// The value of a sum, if the proof covers all its heaps.
    pub fn value_of(&self, position: &Heaps) -> Option<Element> {
        self.proved.value_of(position)
    }

    /// The outcome of a sum, with the pass unspent if there is one, if it has a [value](Self::value_of).
    pub fn outcome(&self, position: &Heaps) -> Option<Outcome> {
        self.proved.outcome(position)
    }

    /// A company beside which positions of values `x` and `y` have different outcomes, unless x = y.
    pub fn separating(&self, x: Element, y: Element) -> Option<Heaps> {
        let least = Least::of(&self.proved);
        let loses = |value, z| self.is_losing(self.product(value, Element::at(z)));
        let companies = least.values.iter().filter(|&&z| loses(x, z) != loses(y, z));
        companies.map(|&z| least.position(z).in_terms_of(&self.proved)).min_by_key(Heaps::counters)
    }

    /// The period of one ruleset's values, if it is proved. The quotient then holds for all its heaps.
    pub fn period(&self, ruleset: &Ruleset) -> Option<Period> {
        self.proved.values_of(ruleset)?.period
    }

    /// Each size of heap at which the order grows.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The monoid as generators and relations.
    pub fn presentation(&self) -> Presentation {
        Presentation::of(&self.proved)
    }

    /// The tables that the proof is about.
    pub fn certificate(&self) -> &Certificate {
        &self.proved
    }

    /// Checks the certificate again from the start.
    pub fn verify(&self, budget: &Budget) -> Result<(), Flaw> {
        self.proved.verify(budget)
    }
}
