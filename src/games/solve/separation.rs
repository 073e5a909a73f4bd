//! The search for a smallest company that tells two positions apart.
//!
//! A company found is a proof that they differ. Finding none proves nothing, so equality is
//! reported only with a proof of its own.

use std::{cell::LazyCell, fmt};

use itertools::Itertools;

use super::judge::Judge;
use crate::{
    impartial::{
        Absorption, Companies, Counters, GrundyTables, Heaps, MisereForm, MisereForms, Ruleset,
        Summaries,
    },
    notation::Position,
    partizan::Arena,
    play::{Budget, Day, Error, Exhausted, Nimber, Outcome, Play},
    quotient::{Coverage, HeapQuotient, QuotientSearch},
};

/// Beside a game that is not a heap, larger sums of heaps make trees that are too large.
const MOST_COUNTERS_BESIDE_FORMS: Counters = Counters(6);

/// The fraction of the budget for a first try at a proof of equality, and for the pair's own quotient.
const SHARE_OF_A_GLANCE: u64 = 256;

/// The proofs of equality build whole trees, with at most this fraction of the budget.
const SHARE_OF_A_PROOF: u64 = 4;

/// Where a quotient already has something to say of the pair, each search has this much less.
const THRIFT_BESIDE_A_QUOTIENT: u64 = 12;

/// The companies that a separation search may try.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reach {
    /// The rulesets to draw heaps from, besides the positions' own.
    pub rulesets: Vec<Ruleset>,
    /// The most counters in a company.
    pub counters: Counters,
    /// The most heaps in a company.
    pub heaps: usize,
    /// Beside a partizan game, the values born by this day are tried too.
    pub day: Option<Day>,
}

/// Nim, Kayles and Dawson's chess, with up to 20 counters in up to 6 heaps, and the values of day 3.
impl Default for Reach {
    fn default() -> Self {
        Self {
            rulesets: vec![Ruleset::NIM, Ruleset::KAYLES, Ruleset::DAWSON],
            counters: Counters(20),
            heaps: 6,
            day: Some(Day::LAST_LISTED),
        }
    }
}

/// What a separation search found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Separation {
    /// The two positions have different outcomes beside a company.
    Separated {
        /// The company.
        company: Position,
        /// The outcome of each position beside it.
        outcomes: [Outcome; 2],
    },
    /// No company separates them.
    Equal(Equality),
    /// No company within this reach separates them, and nothing proves that none does.
    Unknown(Reach),
}

/// A proof that no company separates two positions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Equality {
    /// They have one game tree.
    SameTree,
    /// They have one normal-play value.
    SameValue,
    /// They are impartial, with one misère canonical form. This covers every impartial company.
    SameMisereForm,
    /// With a held pass, they have one Grundy value and both [absorb the pass](Absorption). This
    /// covers every impartial company.
    SameValueAbsorbingThePass,
}

impl fmt::Display for Equality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::SameTree => "identical game trees",
            Self::SameValue => "equal values",
            Self::SameMisereForm => "equal misère canonical forms",
            Self::SameValueAbsorbingThePass => {
                "equal Grundy values and a pass that acts as one more counter"
            }
        })
    }
}

/// Looks for a company beside which two positions have different outcomes.
///
/// Sums of heaps are tried with the fewest counters first, and then the fewest heaps. Partizan
/// companies follow, the smallest tree first. Under normal play unequal values are always
/// separated: if nothing within reach does it, the negative of one of them does. Under the other
/// plays the quotient of two sums of heaps may likewise supply a company from beyond the reach.
///
/// ```
/// use cgt_games::{Budget, Play, Position, Reach, Separation, partizan::Arena, separate};
///
/// let mut arena = Arena::default();
/// let pair = [Position::read(&mut arena, "nim(2)")?, Position::read(&mut arena, "nim(1,1)")?];
/// let found = separate(&mut arena, &pair, Play::Misere, &Reach::default(), &Budget::default())?;
/// let Separation::Separated { company, .. } = found else { panic!("{found:?}") };
/// assert_eq!(company.write(&arena)?, "nim(1)");
/// # Ok::<(), cgt_games::Error>(())
/// ```
pub fn separate(
    arena: &mut Arena,
    pair: &[Position; 2],
    play: Play,
    reach: &Reach,
    budget: &Budget,
) -> Result<Separation, Error> {
    let impartial = pair.iter().all(|position| position.is_impartial(arena));
    if play == Play::Pass && !impartial {
        return Err(Error::NotImpartial);
    }
    let heaps = pair[0].as_heaps(arena).zip(pair[1].as_heaps(arena)).map(<[Heaps; 2]>::from);
    let quotient = LazyCell::new(|| Some(own_quotient(heaps.as_ref()?, play, budget)));
    let by_quotient = || separated_in(quotient.as_ref()?, heaps.as_ref()?);
    let covered = || {
        let both = heaps.as_ref().map(|[one, other]| one + other);
        quotient.as_ref().zip(both).is_some_and(|(it, both)| it.value_of(&both).is_some())
    };
    let thrifty = || budget.share(if covered() { THRIFT_BESIDE_A_QUOTIENT } else { 1 });
    let proof = match play {
        Play::Normal => equal_values(arena, pair, heaps.as_ref(), budget)?,
        // If the trees are too large for a proof, a company may still be found.
        _ => match equal_trees(arena, pair, play, &budget.share(SHARE_OF_A_GLANCE)) {
            Ok(proof) => proof,
            Err(_) if by_quotient().is_some() => None,
            Err(_) => {
                equal_trees(arena, pair, play, &thrifty().share(SHARE_OF_A_PROOF)).unwrap_or(None)
            }
        },
    };
    if let Some(proof) = proof {
        return Ok(Separation::Equal(proof));
    }
    let own_rulesets =
        pair.iter().flat_map(|position| position.heaps().heaps()).map(|heap| &heap.ruleset);
    let mut reach = Reach {
        rulesets: reach.rulesets.iter().chain(own_rulesets).unique().cloned().collect(),
        counters: if heaps.is_some() {
            reach.counters
        } else {
            reach.counters.min(MOST_COUNTERS_BESIDE_FORMS)
        },
        heaps: reach.heaps,
        day: reach.day.filter(|_| !impartial),
    };
    let companies = Companies::new(&reach.rulesets, reach.counters, reach.heaps, budget);
    let found = match &heaps {
        Some(heaps) if play == Play::Normal => by_grundy_values(heaps, companies, &reach, budget)?,
        Some(heaps) => {
            let mut judge = Judge::new(play, &Heaps::default(), &thrifty());
            let mut counters = Counters(0);
            let found = first_separating(companies, |company, side| {
                counters = company.counters();
                judge.outcome(&(&heaps[side] + company))
            });
            match found {
                Ok(found) => found.or_else(by_quotient),
                // The quotient has something to say, so the search gives the bound that it got to.
                Err(_) if counters.0 > 0 && covered() => {
                    reach.counters = Counters(counters.0 - 1);
                    by_quotient()
                }
                Err(limit) => Some(by_quotient().ok_or(limit)?),
            }
        }
        None => by_forms(arena, pair, companies, play, &reach, budget)?,
    };
    Ok(found.unwrap_or(Separation::Unknown(reach)))
}

/// The heaps beside every sum of which a quotient proves two sums of heaps to have the same outcome.
///
/// They are of the pair's own rulesets, and as large as a small part of the budget allows. This is
/// less than [`Separation::Equal`] says: any other company may still separate the pair.
pub fn equal_beside(pair: &[Heaps; 2], play: Play, budget: &Budget) -> Option<Coverage> {
    let quotient = own_quotient(pair, play, budget);
    (quotient.value_of(&pair[0])? == quotient.value_of(&pair[1])?).then(|| quotient.coverage())
}

/// As much as is quickly proved of the quotient of the pair's heaps, and then of larger ones.
fn own_quotient(pair: &[Heaps; 2], play: Play, budget: &Budget) -> HeapQuotient {
    let (mut search, meter) =
        (QuotientSearch::new(play), &mut budget.share(SHARE_OF_A_GLANCE).meter());
    let own = (&pair[0] + &pair[1]).heaps().to_vec();
    // Nim has no period, so there would be no end to its heaps.
    let every = own.iter().map(|heap| match heap.ruleset {
        Ruleset::NIM => heap.clone(),
        _ => heap.ruleset.heap(Counters::LIMIT),
    });
    let every = every.collect_vec();
    // Wherever the budget stops this, the heaps before are proved.
    let _ = search.cover(&own, meter).and_then(|()| search.cover(&every, meter));
    search.finish()
}

fn separated_in(quotient: &HeapQuotient, pair: &[Heaps; 2]) -> Option<Separation> {
    let company =
        quotient.separating(quotient.value_of(&pair[0])?, quotient.value_of(&pair[1])?)?;
    let outcome = |side: usize| quotient.outcome(&(&pair[side] + &company));
    Some(Separation::Separated { outcomes: [outcome(0)?, outcome(1)?], company: company.into() })
}

fn first_separating<C: Into<Position>, E>(
    companies: impl Iterator<Item = Result<C, E>>,
    mut outcome_beside: impl FnMut(&C, usize) -> Result<Outcome, E>,
) -> Result<Option<Separation>, E> {
    for company in companies {
        let company = company?;
        let outcomes = [outcome_beside(&company, 0)?, outcome_beside(&company, 1)?];
        if outcomes[0] != outcomes[1] {
            return Ok(Some(Separation::Separated { company: company.into(), outcomes }));
        }
    }
    Ok(None)
}

fn by_grundy_values(
    pair: &[Heaps; 2],
    companies: Companies,
    reach: &Reach,
    budget: &Budget,
) -> Result<Option<Separation>, Exhausted> {
    let values = [pair[0].grundy_value(budget)?, pair[1].grundy_value(budget)?];
    let largest = reach.rulesets.iter().map(|ruleset| ruleset.heap(reach.counters)).collect();
    let tables = GrundyTables::covering(&largest, budget)?;
    let cancelling = Ruleset::NIM.sum([Counters(values[0].min(values[1]).0)]);
    first_separating(companies.chain([Ok(cancelling)]), |company, side| {
        Ok(Outcome::impartial(values[side] + tables.of_sum(company) != Nimber::ZERO))
    })
}

fn by_forms(
    arena: &mut Arena,
    pair: &[Position; 2],
    companies: Companies,
    play: Play,
    reach: &Reach,
    budget: &Budget,
) -> Result<Option<Separation>, Error> {
    let born = reach.day.map(|day| arena.born_by(day)).transpose()?.unwrap_or_default();
    let mut forms = born
        .into_iter()
        .map(|value| value.form())
        .sorted_by_key(|&form| arena.tree_size(form))
        .collect_vec();
    let mut pair = pair.clone();
    if play == Play::Normal {
        for position in &mut pair {
            *position = position.value(arena, budget)?.form().into();
        }
        let first = pair[0].form(arena)?;
        forms.push(arena.negative(first)?);
    }
    let companies =
        companies.map_ok(Position::from).chain(forms.into_iter().map(|form| Ok(form.into())));
    Ok(first_separating(companies, |company, side| {
        pair[side].plus(company).outcome_of_tree(arena, play)
    })?)
}

fn equal_values(
    arena: &mut Arena,
    pair: &[Position; 2],
    heaps: Option<&[Heaps; 2]>,
    budget: &Budget,
) -> Result<Option<Equality>, Exhausted> {
    let equal = match heaps {
        Some([one, other]) => one.grundy_value(budget)? == other.grundy_value(budget)?,
        None => pair[0].value(arena, budget)? == pair[1].value(arena, budget)?,
    };
    Ok(equal.then_some(Equality::SameValue))
}

/// A proof from the whole trees. It is an error if none is found and one was left unfinished.
fn equal_trees(
    arena: &Arena,
    pair: &[Position; 2],
    play: Play,
    budget: &Budget,
) -> Result<Option<Equality>, Exhausted> {
    let scratch = &mut arena.with_budget(budget);
    let same_tree = |arena: &mut Arena| match pair[0] == pair[1] {
        true => Ok(true),
        false => agree(pair, |position| position.form(arena).map(Some)),
    };
    let impartial = pair.iter().all(|position| position.is_impartial(arena));
    if play == Play::Misere && impartial && pair[0] != pair[1] {
        // Misère forms are far smaller than trees, and equal trees have equal forms.
        let forms = &mut MisereForms::new(budget);
        let same = agree(pair, |position| misere_form(position, scratch, forms).map(Some))?;
        return Ok(same.then(|| {
            match same_tree(&mut arena.with_budget(&budget.share(SHARE_OF_A_PROOF))) {
                Ok(true) => Equality::SameTree,
                _ => Equality::SameMisereForm,
            }
        }));
    }
    let same_tree = same_tree(scratch);
    if same_tree == Ok(true) {
        return Ok(Some(Equality::SameTree));
    }
    if !impartial {
        return same_tree.map(|_| None);
    }
    match agree(pair, |position| absorbing_value(position, scratch, budget))? {
        true => Ok(Some(Equality::SameValueAbsorbingThePass)),
        false => same_tree.map(|_| None),
    }
}

/// Whether both positions have an `invariant`, and the same one.
fn agree<T: PartialEq>(
    pair: &[Position; 2],
    mut invariant: impl FnMut(&Position) -> Result<Option<T>, Exhausted>,
) -> Result<bool, Exhausted> {
    let first = invariant(&pair[0])?;
    Ok(first.is_some() && first == invariant(&pair[1])?)
}

fn misere_form(
    position: &Position,
    arena: &mut Arena,
    forms: &mut MisereForms,
) -> Result<MisereForm, Exhausted> {
    match position.as_heaps(arena) {
        Some(heaps) => forms.of(&heaps),
        None => {
            let form = position.form(arena)?;
            arena.evaluate(form, |options| forms.with_options(options))
        }
    }
}

/// The Grundy value of a position, if it is proved to absorb the pass.
fn absorbing_value(
    position: &Position,
    arena: &mut Arena,
    budget: &Budget,
) -> Result<Option<Nimber>, Exhausted> {
    let Some(heaps) = position.as_heaps(arena) else {
        let form = position.form(arena)?;
        return Ok(arena.summary::<Absorption>(form)?.value());
    };
    // It is enough that the smallest heaps do, and the rest may be too large to play out.
    let (mut summaries, mut smallest) = (Summaries::<Absorption>::new(budget), Heaps::default());
    for heap in heaps.heaps().iter().sorted_by_key(|heap| heap.size) {
        smallest = &smallest + &heap.clone().into();
        if summaries.of(&smallest)?.value().is_some() {
            return heaps.grundy_value(budget).map(Some);
        }
    }
    Ok(None)
}
