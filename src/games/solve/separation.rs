//! The search for a smallest company that tells two positions apart.
//!
//! A company found is a proof that they differ. Finding none proves nothing, so equality is
//! reported only with a proof of its own.

use itertools::Itertools;

use super::{Equality, equality::equality, judge::Judge};
use crate::{
    impartial::{Counters, GrundyTables, Heaps, Ruleset, companies},
    notation::Position,
    partizan::{Arena, Value},
    play::{Budget, Day, Error, Exhausted, Nimber, Outcome, Play},
    quotient::{Coverage, QuotientSearch},
};

/// Beside a game that is not a heap, larger sums of heaps make trees that are too large.
const MOST_COUNTERS_BESIDE_FORMS: Counters = Counters(6);

/// The fraction of the budget for the pair's own quotient.
const SHARE_OF_THE_QUOTIENT: u64 = 256;

/// Where that quotient covers the pair there is an answer in hand, and the rest has this fraction.
const SHARE_BESIDE_A_QUOTIENT: u64 = 12;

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
    /// No company within this reach separates them, and nothing proves that none does. A quotient
    /// may prove that they agree beside every sum of the heaps that it covers.
    Unknown(Reach, Option<Coverage>),
}

/// Looks for a company beside which two positions have different outcomes.
///
/// The order is a proof of equality; then the sums of heaps within reach, with the fewest counters
/// and then the fewest heaps first; then partizan values, the smallest tree first. Last comes one
/// company from beyond the reach: under normal play a negative, which always separates unequal
/// values, and otherwise whatever the quotient of two sums of heaps supplies.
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
    let own = pair.iter().flat_map(|position| position.heaps().heaps()).map(|heap| &heap.ruleset);
    let most_counters = if heaps.is_some() { reach.counters } else { MOST_COUNTERS_BESIDE_FORMS };
    let reach = Reach {
        rulesets: reach.rulesets.iter().chain(own).unique().cloned().collect(),
        counters: reach.counters.min(most_counters),
        heaps: reach.heaps,
        day: reach.day.filter(|_| !impartial),
    };
    let companies = companies(reach.rulesets.clone(), reach.counters, reach.heaps, budget);

    let known = heaps.as_ref().filter(|_| play != Play::Normal);
    let known = known.and_then(|heaps| in_quotient(heaps, play, &reach, budget));
    let budget = &budget.share(if known.is_some() { SHARE_BESIDE_A_QUOTIENT } else { 1 });
    if !matches!(known, Some(Separation::Separated { .. }))
        && let Some(proof) = equality(arena, pair, play, budget)?
    {
        return Ok(Separation::Equal(proof));
    }
    let mut reached = Counters(0);
    let companies = companies.inspect(|it| reached = it.as_ref().map_or(reached, Heaps::counters));
    let found = match &heaps {
        Some(heaps) if play == Play::Normal => by_grundy_values(heaps, companies, &reach, budget),
        Some(heaps) => {
            let mut judge = Judge::new(play, &Heaps::default(), budget);
            first_separating(companies, |company, side| judge.outcome(&(&heaps[side] + company)))
        }
        None => {
            let born = reach.day.map(|day| arena.born_by(day)).transpose()?.unwrap_or_default();
            by_trees(arena, pair, companies, born, play, budget)
        }
    };
    match (found, known) {
        (Ok(Some(found)), _) | (_, Some(found @ Separation::Separated { .. })) => Ok(found),
        (Ok(None), known) => Ok(known.unwrap_or(Separation::Unknown(reach, None))),
        // The quotient has something to say, so the search gives the bound that it got to.
        (Err(_), Some(Separation::Unknown(_, coverage))) if reached.0 > 0 => {
            Ok(Separation::Unknown(Reach { counters: Counters(reached.0 - 1), ..reach }, coverage))
        }
        (Err(limit), _) => Err(limit.into()),
    }
}

/// Consults as much as is quickly proved of the quotient of the pair's heaps, and then of larger ones.
fn in_quotient(
    pair: &[Heaps; 2],
    play: Play,
    reach: &Reach,
    budget: &Budget,
) -> Option<Separation> {
    let (mut search, meter) =
        (QuotientSearch::new(play), &mut budget.share(SHARE_OF_THE_QUOTIENT).meter());
    let own = (&pair[0] + &pair[1]).heaps().to_vec();
    // Nim has no period, so there would be no end to its heaps.
    let every = own.iter().map(|heap| match heap.ruleset {
        Ruleset::NIM => heap.clone(),
        _ => heap.ruleset.heap(Counters::LIMIT),
    });
    let every = every.collect_vec();
    // Wherever the budget stops this, the heaps before are proved.
    let _ = search.cover(&own, meter).and_then(|()| search.cover(&every, meter));
    let quotient = search.finish();
    let (x, y) = (quotient.value_of(&pair[0])?, quotient.value_of(&pair[1])?);
    let Some(company) = quotient.separating(x, y) else {
        return Some(Separation::Unknown(reach.clone(), Some(quotient.coverage())));
    };
    let outcome = |side: usize| quotient.outcome(&(&pair[side] + &company));
    let outcomes = [outcome(0)?, outcome(1)?];
    Some(Separation::Separated { company: company.into(), outcomes })
}

fn first_separating<C: Into<Position>>(
    companies: impl Iterator<Item = Result<C, Exhausted>>,
    mut outcome_beside: impl FnMut(&C, usize) -> Result<Outcome, Exhausted>,
) -> Result<Option<Separation>, Exhausted> {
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
    companies: impl Iterator<Item = Result<Heaps, Exhausted>>,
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

fn by_trees(
    arena: &mut Arena,
    pair: &[Position; 2],
    companies: impl Iterator<Item = Result<Heaps, Exhausted>>,
    born: Vec<Value>,
    play: Play,
    budget: &Budget,
) -> Result<Option<Separation>, Exhausted> {
    let mut forms = born.into_iter().map(Value::form).collect_vec();
    forms.sort_by_key(|&form| arena.tree_size(form));
    let mut pair = pair.clone();
    if play == Play::Normal {
        let values = [pair[0].value(arena, budget)?.form(), pair[1].value(arena, budget)?.form()];
        pair = values.map(Position::from);
        forms.push(arena.negative(values[0])?);
    }
    let companies =
        companies.map_ok(Position::from).chain(forms.into_iter().map(|form| Ok(form.into())));
    first_separating(companies, |company, side| {
        pair[side].plus(company).outcome_of_tree(arena, play)
    })
}
