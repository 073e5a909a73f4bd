//! A pool of components sorted into classes, and the summaries that try to predict them.

use std::{collections::BTreeSet, fmt, hash::Hash};

use cgt_claims::{
    Budget, Play, Signatures,
    impartial::{Counters, Heaps, Move, PassValues, Ruleset, Solver, Summary},
};
use itertools::Itertools;

use crate::{
    harness::Claim,
    vocabulary::{
        InBudget,
        heaps::{heaps, heaps_to, signatures, summariser, sums_up_to},
    },
};

/// The Grundy value and the held value of the position that `text` spells.
pub fn pair(text: &str) -> [u64; 2] {
    let PassValues { grundy, held } = summariser()(&heaps(text));
    [grundy.0, held.0]
}

/// Every move that wins the position that `text` spells, with the pass in hand.
pub fn winning_moves(text: &str) -> Vec<Move<Heaps>> {
    Solver::new(Play::Pass, &Budget::default()).winning_moves(&heaps(text)).in_budget()
}

/// Every summary that is tried on a component.
#[derive(Debug, Clone)]
pub struct Profile {
    pub pair: PassValues,
    /// The pairs of its options.
    pub below: BTreeSet<PassValues>,
    /// The most moves that play can last.
    pub longest: usize,
}

impl Summary for Profile {
    fn from_options(options: &[Self]) -> Self {
        let pairs = options.iter().map(|option| option.pair).collect_vec();
        Self {
            pair: PassValues::from_options(&pairs),
            below: pairs.into_iter().collect(),
            longest: options.iter().map(|option| option.longest + 1).max().unwrap_or(0),
        }
    }
}

/// One member of a pool.
pub struct Component {
    pub heap: Heaps,
    pub profile: Profile,
}

impl Component {
    /// The component that `text` spells.
    pub fn spelt(text: &str) -> Self {
        Self { profile: summariser()(&heaps(text)), heap: heaps(text) }
    }

    /// Each game's heaps up to `size`.
    pub fn pool(games: &[Ruleset], size: Counters) -> Vec<Self> {
        let mut profile = summariser();
        let pool = heaps_to(games, size).into_iter().map(Heaps::from);
        pool.map(|heap| Self { profile: profile(&heap), heap }).collect()
    }

    pub fn grundy(&self) -> u64 {
        self.profile.pair.grundy.0
    }

    pub fn pair(&self) -> PassValues {
        self.profile.pair
    }

    pub fn one_move_down(&self) -> (PassValues, BTreeSet<PassValues>) {
        (self.pair(), self.profile.below.clone())
    }

    /// The number of different positions one move away.
    pub fn moves(&self) -> usize {
        self.heap.options().unique().count()
    }
}

/// Who wins each component of a pool beside each company, with the pass in hand.
pub struct Study {
    pub pool: Vec<Component>,
    pub companies: Vec<Heaps>,
    pub outcomes: Signatures,
}

impl Study {
    /// The companies are the sums of at most `company` members of the pool.
    pub fn of(games: &[Ruleset], size: Counters, company: usize) -> Self {
        let pool = Component::pool(games, size);
        let subjects = pool.iter().map(|component| component.heap.clone()).collect_vec();
        let companies = sums_up_to(&heaps_to(games, size), company);
        Self { outcomes: signatures(&subjects, &companies, Play::Pass), pool, companies }
    }

    /// The study that a claim's `games`, `size` and `company` describe.
    pub fn given(claim: &Claim) -> Self {
        Self::at(claim, claim.given("size"))
    }

    /// The same, at another size.
    pub fn at(claim: &Claim, size: Counters) -> Self {
        Self::of(&claim.given_list("games"), size, claim.given("company"))
    }

    pub fn classes(&self) -> Vec<Vec<&Component>> {
        let members = |class: Vec<usize>| class.into_iter().map(|at| &self.pool[at]).collect();
        self.outcomes.classes().into_iter().map(members).collect()
    }

    /// How many values a summary takes on the pool.
    pub fn count<T: Eq + Hash>(&self, summary: impl Fn(&Component) -> T) -> usize {
        self.pool.iter().map(summary).counts().len()
    }

    /// The components that share a summary and not a class, two at a time. None, if it is enough.
    pub fn confusions<T: Eq>(&self, summary: impl Fn(&Component) -> T) -> Vec<Confusion<'_>> {
        let summaries = self.pool.iter().map(summary).collect_vec();
        let pairs = (0..self.pool.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let confusion = |(a, b): (usize, usize)| Confusion {
            heaps: [&self.pool[a].heap, &self.pool[b].heap],
            companies: self.outcomes.separating(a, b).map(|at| &self.companies[at]).collect(),
        };
        let alike = pairs.filter(|&(a, b)| summaries[a] == summaries[b]);
        alike.map(confusion).filter(|found| !found.companies.is_empty()).collect()
    }
}

/// Two components with one summary, and the companies that separate them.
pub struct Confusion<'a> {
    pub heaps: [&'a Heaps; 2],
    pub companies: Vec<&'a Heaps>,
}

impl fmt::Display for Confusion<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { heaps: [one, other], companies } = self;
        write!(f, "{one} and {other} beside {}", companies[0])
    }
}

/// The first of some confusions, for a table.
pub fn first(confusions: &[Confusion]) -> String {
    confusions.first().map_or("-".into(), Confusion::to_string)
}

/// The members of a class, for a table.
pub fn names(class: &[&Component]) -> String {
    class.iter().map(|component| &component.heap).join(" ")
}
