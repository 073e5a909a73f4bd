//! A proved quotient, and the heaps that it holds for.

use std::fmt;

use itertools::Itertools;

use super::{Certificate, Element, Presentation, QuotientSearch, least::Least};
use crate::{
    impartial::{Counters, Heap, Heaps, Period, Ruleset},
    play::{Budget, Exhausted, Play},
};

/// The quotient of some rulesets' heaps under one play, proved for sums of every length.
///
/// It is a [`Certificate`] that has passed [`verify`](Certificate::verify), and has its methods.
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
#[derive(Debug, Clone, PartialEq, Eq, derive_more::Deref)]
pub struct HeapQuotient {
    #[deref]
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
#[error("{cause}; the quotient is proved for {}, where its order is {}, and is unknown beyond", proved.coverage(), proved.order())]
#[non_exhaustive]
pub struct Unfinished {
    /// The limit that was met.
    pub cause: Exhausted,
    /// The quotient to the last heap that was finished.
    pub proved: Box<HeapQuotient>,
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
        let games = self.games.iter();
        let bound = |game: &super::HeapValues| game.period.is_none().then(|| game.last_heap());
        Coverage(games.map(|game| (game.ruleset.clone(), bound(game))).collect())
    }

    /// The P-portion: the values of the positions that the mover loses.
    pub fn losing(&self) -> impl Iterator<Item = Element> {
        self.elements().filter(|&x| self.is_losing(x))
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
        self.values_of(ruleset)?.period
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
}
