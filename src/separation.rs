//! The search for a smallest company that tells two positions apart.
//!
//! A company found is a proof that they differ. Finding none proves nothing, so equality is
//! reported only with a proof of its own.

use std::fmt;

use itertools::Itertools;

use crate::{
    Budget, Error, Exhausted, Nimber, Outcome, Play, Position,
    impartial::{
        Companies, Counters, GrundyTables, Heaps, MisereForm, MisereForms, Ruleset, Solver,
    },
    partizan::{Arena, Day},
};

/// Beside a game that is not a heap, larger sums of heaps make trees that are too large.
const MOST_COUNTERS_BESIDE_FORMS: Counters = Counters(6);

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
}

impl fmt::Display for Equality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::SameTree => "identical game trees",
            Self::SameValue => "equal values",
            Self::SameMisereForm => "equal misère canonical forms",
        })
    }
}

/// Looks for a company beside which two positions have different outcomes.
///
/// Sums of heaps are tried with the fewest counters first, and then the fewest heaps. Partizan
/// companies follow, the smallest tree first. Under normal play unequal values are always
/// separated: if nothing within reach does it, the negative of one of them does.
///
/// ```
/// use cgt_claims::{Budget, Play, Position, Reach, Separation, partizan::Arena, separate};
///
/// let mut arena = Arena::default();
/// let pair = [Position::read(&mut arena, "nim(2)")?, Position::read(&mut arena, "nim(1,1)")?];
/// let found = separate(&mut arena, &pair, Play::Misere, &Reach::default(), &Budget::default())?;
/// let Separation::Separated { company, .. } = found else { panic!("{found:?}") };
/// assert_eq!(company.write(&arena)?, "nim(1)");
/// # Ok::<(), cgt_claims::Error>(())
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
    if let Some(proof) = equality(arena, pair, heaps.as_ref(), play, budget)? {
        return Ok(Separation::Equal(proof));
    }
    let own_rulesets =
        pair.iter().flat_map(|position| position.heaps().heaps()).map(|heap| &heap.ruleset);
    let reach = Reach {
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
    let found = match heaps {
        Some(heaps) if play == Play::Normal => by_grundy_values(&heaps, companies, &reach, budget)?,
        Some(heaps) => {
            let mut solver = Solver::new(play, budget);
            first_separating(companies, |company, side| solver.outcome(&(&heaps[side] + company)))?
        }
        None => by_forms(arena, pair, companies, play, &reach, budget)?,
    };
    Ok(found.unwrap_or(Separation::Unknown(reach)))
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

fn equality(
    arena: &mut Arena,
    pair: &[Position; 2],
    heaps: Option<&[Heaps; 2]>,
    play: Play,
    budget: &Budget,
) -> Result<Option<Equality>, Exhausted> {
    if play == Play::Normal {
        let equal = match heaps {
            Some([one, other]) => one.grundy_value(budget)? == other.grundy_value(budget)?,
            None => pair[0].value(arena, budget)? == pair[1].value(arena, budget)?,
        };
        return Ok(equal.then_some(Equality::SameValue));
    }
    // The proofs build whole trees. If those are too large, a company may still be found.
    let budget = budget.share(4);
    let mut scratch = arena.with_budget(&budget);
    if pair[0] == pair[1] || agree(pair, |position| position.form(&mut scratch).ok()) {
        return Ok(Some(Equality::SameTree));
    }
    let mut forms = MisereForms::new(&budget);
    let same = play == Play::Misere
        && agree(pair, |position| misere_form(position, &mut scratch, &mut forms));
    Ok(same.then_some(Equality::SameMisereForm))
}

/// Whether both positions have an `invariant`, and the same one.
fn agree<T: PartialEq>(
    pair: &[Position; 2],
    mut invariant: impl FnMut(&Position) -> Option<T>,
) -> bool {
    invariant(&pair[0]).is_some_and(|first| invariant(&pair[1]) == Some(first))
}

fn misere_form(
    position: &Position,
    arena: &mut Arena,
    forms: &mut MisereForms,
) -> Option<MisereForm> {
    match position.as_heaps(arena) {
        Some(heaps) => forms.of(&heaps).ok(),
        None => {
            let form = position.impartial_form(arena).ok()?;
            arena.evaluate(form, |options| forms.with_options(options)).ok()
        }
    }
}
