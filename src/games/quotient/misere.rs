//! The classical case: one ruleset, under misère play.

use std::fmt;

use super::{
    Certificate, Coverage, Element, Flaw, HeapQuotient, HeapValues, Label, Presentation, Step,
    Unfinished, certificate::look_up,
};
use crate::{
    impartial::{Counters, Heaps, Period, Ruleset},
    play::{Budget, Outcome, Play},
};

/// A [`Certificate`] for one ruleset under misère play.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Candidate {
    /// The game.
    pub ruleset: Ruleset,
    /// The multiplication table, with a row and a column for each element.
    pub products: Vec<Vec<Element>>,
    /// For each element, whether it is in the P-portion.
    pub losing: Vec<bool>,
    /// The value of each heap, from heap 0.
    pub values: Vec<Element>,
    /// The period that gives the values of all later heaps, if one is claimed.
    pub period: Option<Period>,
}

impl From<Candidate> for Certificate {
    fn from(Candidate { ruleset, products, losing, values, period }: Candidate) -> Self {
        let games = vec![HeapValues { ruleset, values, period }];
        let labels = vec![Label::default(); products.len()];
        Self { products, losing, labels, games, ..Self::trivial(Play::Misere) }
    }
}

impl Candidate {
    /// Proves that these tables are the misère quotient of the heaps that they cover.
    pub fn verify(&self, budget: &Budget) -> Result<(), Flaw> {
        Certificate::from(self.clone()).verify(budget)
    }

    /// The misère outcome that the tables predict, if they are well formed and cover `position`.
    pub fn outcome(&self, position: &Heaps) -> Option<Outcome> {
        let losing = self.losing.get(self.value_of(position)?.index())?;
        Some(Outcome::impartial(!losing))
    }

    fn value_of(&self, position: &Heaps) -> Option<Element> {
        position.heaps().iter().try_fold(Element::IDENTITY, |x, heap| {
            let value = self.value(heap.size).filter(|_| heap.ruleset == self.ruleset)?;
            self.products.get(x.index())?.get(value.index()).copied()
        })
    }

    fn value(&self, size: Counters) -> Option<Element> {
        look_up(&self.values, self.period, size)
    }
}

/// The misère quotient of a ruleset, proved for sums of every length.
///
/// ```
/// use cgt_games::impartial::{Counters, Quotient, Ruleset};
/// use cgt_games::{Budget, Outcome};
///
/// let kayles = Quotient::of(&Ruleset::KAYLES, Counters::LIMIT, &Budget::default())?;
/// assert_eq!(kayles.order(), 40);
///
/// let position = Ruleset::KAYLES.sum([Counters(1_000_000), Counters(1_000_012)]);
/// assert_eq!(kayles.outcome(&position), Some(Outcome::P));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quotient {
    proved: Candidate,
    steps: Vec<Step>,
}

impl fmt::Display for Unfinished {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let coverage =
            Coverage(vec![(self.proved.ruleset().clone(), Some(self.proved.last_heap()))]);
        self.report(f, &coverage, self.proved.order())
    }
}

impl Quotient {
    /// The quotient for heaps of at most `largest` counters, or for every heap if those heaps
    /// prove a period.
    pub fn of(ruleset: &Ruleset, largest: Counters, budget: &Budget) -> Result<Self, Unfinished> {
        let narrowed = |HeapQuotient { proved, steps }| {
            let Certificate { products, losing, mut games, .. } = proved;
            let HeapValues { ruleset, values, period } = games.remove(0);
            Self { proved: Candidate { ruleset, products, losing, values, period }, steps }
        };
        match HeapQuotient::of(Play::Misere, std::slice::from_ref(ruleset), largest, budget) {
            Ok(quotient) => Ok(narrowed(quotient)),
            Err(Unfinished { cause, proved }) => {
                Err(Unfinished { cause, proved: Box::new(narrowed(*proved)) })
            }
        }
    }

    /// The game whose quotient this is.
    pub fn ruleset(&self) -> &Ruleset {
        &self.proved.ruleset
    }

    /// The number of elements.
    pub fn order(&self) -> usize {
        self.proved.products.len()
    }

    /// Every element, the identity first.
    pub fn elements(&self) -> impl Iterator<Item = Element> + Clone + use<> {
        (0..self.order()).map(Element::at)
    }

    /// The P-portion: the values of the positions that the mover loses.
    pub fn losing(&self) -> impl Iterator<Item = Element> {
        self.elements().filter(|&x| self.is_losing(x))
    }

    /// Whether `x`, which must be an element of this quotient, is in the P-portion.
    pub fn is_losing(&self, x: Element) -> bool {
        self.proved.losing[x.index()]
    }

    /// The value of the empty position.
    pub fn identity(&self) -> Element {
        Element::IDENTITY
    }

    /// The value of a sum whose parts have values `x` and `y`, both elements of this quotient.
    pub fn product(&self, x: Element, y: Element) -> Element {
        self.proved.products[x.index()][y.index()]
    }

    /// The value of one heap, if the proof covers it.
    pub fn value(&self, size: Counters) -> Option<Element> {
        self.proved.value(size)
    }

    /// The value of a sum, if all its heaps are of this ruleset and the proof covers them.
    pub fn value_of(&self, position: &Heaps) -> Option<Element> {
        self.proved.value_of(position)
    }

    /// The misère outcome of a sum, if it has a [value](Self::value_of).
    pub fn outcome(&self, position: &Heaps) -> Option<Outcome> {
        self.proved.outcome(position)
    }

    /// The last heap that the proof examines. Larger ones are covered only by a period.
    pub fn last_heap(&self) -> Counters {
        Counters(self.proved.values.len() as u64 - 1)
    }

    /// The period of the heaps' values, if one is proved. The quotient then holds for every heap.
    pub fn period(&self) -> Option<Period> {
        self.proved.period
    }

    /// Each heap at which the order grows.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The monoid as generators and relations.
    pub fn presentation(&self) -> Presentation {
        Presentation::of(&self.proved.clone().into())
    }

    /// The tables that the proof is about.
    pub fn certificate(&self) -> &Candidate {
        &self.proved
    }

    /// Checks the certificate again from the start.
    pub fn verify(&self, budget: &Budget) -> Result<(), Flaw> {
        self.proved.verify(budget)
    }
}
