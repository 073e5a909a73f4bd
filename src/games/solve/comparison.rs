//! Which of two positions is better for Left, with a company for each "no".

use std::cmp::Ordering;

use itertools::Itertools;

use super::equality::have_one_misere_form;
use crate::{
    impartial::Heaps,
    notation::Position,
    partizan::{
        Arena, Form, Member, MisereOrder, Refutation, Universe, UniverseError, is_worse, ordering,
    },
    play::{Budget, Error, Play},
};

/// The fraction of the budget for a first try by impartial canonical forms.
const SHARE_OF_THE_FORMS: u64 = 16;

/// How a position A compares with a position B. The outcomes are always A's and then B's.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// The companies for which the comparison holds.
    pub universe: Universe,
    /// A company beside which A does worse for Left than B, unless A ≥ B.
    pub not_at_least: Option<Refutation<Position>>,
    /// A company beside which A does better for Left than B, unless A ≤ B.
    pub not_at_most: Option<Refutation<Position>>,
}

impl Comparison {
    /// The relation of A to B, or `None` if each does better beside some company.
    pub fn ordering(&self) -> Option<Ordering> {
        ordering(self.not_at_least.is_none(), self.not_at_most.is_none())
    }
}

/// Compares two positions under normal play, where A ≥ B unless A does worse beside −B.
pub fn compare(
    arena: &mut Arena,
    pair: &[Position; 2],
    budget: &Budget,
) -> Result<Comparison, Error> {
    let negatives = pair[1].forms().iter().map(|&form| arena.negative(form)).try_collect()?;
    let (mut not_at_least, mut not_at_most) = (None, None);
    for company in [Position::default(), Position::new(negatives, pair[1].heaps().clone())] {
        let mut beside = |position: &Position| {
            position.plus(&company).decide(arena, Play::Normal, budget).map(|found| found.outcome)
        };
        let outcomes @ [of_a, of_b] = [beside(&pair[0])?, beside(&pair[1])?];
        let refutation = Refutation { company, outcomes };
        not_at_least = not_at_least.or(is_worse(of_a, of_b).then(|| refutation.clone()));
        not_at_most = not_at_most.or(is_worse(of_b, of_a).then_some(refutation));
    }
    Ok(Comparison { universe: Universe::All, not_at_least, not_at_most })
}

/// Compares two positions under misère play, beside every company from `universe`.
///
/// ```
/// use cgt_games::{Position, compare_in, partizan::{Arena, Universe}};
///
/// let arena = &mut Arena::default();
/// let pair = [Position::read(arena, "1/2")?, Position::read(arena, "1")?];
/// let found = compare_in(arena, &pair, Universe::DeadEnding)?;
/// assert_eq!(found.ordering(), Some(std::cmp::Ordering::Less));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn compare_in(
    arena: &mut Arena,
    pair: &[Position; 2],
    universe: Universe,
) -> Result<Comparison, UniverseError> {
    // Sums of heaps can be shown equal without their trees, which are far larger than their forms.
    let share = arena.budget().share(SHARE_OF_THE_FORMS);
    if universe == Universe::Impartial && have_one_misere_form(arena, pair, &share) {
        return Ok(Comparison { universe, not_at_least: None, not_at_most: None });
    }
    let order = &mut MisereOrder::new(universe, arena);
    let [a, b] = [pair[0].member(arena, order)?, pair[1].member(arena, order)?];
    let not_at_least = order.refute(arena, a, b)?.map(as_position);
    let mut not_at_most = order.refute(arena, b, a)?.map(as_position);
    if let Some(found) = &mut not_at_most {
        found.outcomes.reverse();
    }
    Ok(Comparison { universe, not_at_least, not_at_most })
}

/// A company from `universe` that separates two positions under misère play.
///
/// Unlike [`separate`](super::separate) it has no bound but the budget, so `None` proves them equal.
pub fn separate_in(
    arena: &mut Arena,
    pair: &[Position; 2],
    universe: Universe,
) -> Result<Option<Refutation<Position>>, UniverseError> {
    let order = &mut MisereOrder::new(universe, arena);
    let [a, b] = [pair[0].member(arena, order)?, pair[1].member(arena, order)?];
    Ok(order.separate(arena, a, b)?.map(as_position))
}

fn as_position(found: Refutation<Member>) -> Refutation<Position> {
    found.map(|company| company.form().into())
}

impl Position {
    /// The simplest form that equals this position under misère play, in the universe of `order`.
    pub fn simplest<U: Copy + Into<Universe>>(
        &self,
        arena: &mut Arena,
        order: &mut MisereOrder<U>,
    ) -> Result<Member<U>, UniverseError> {
        let mut terms = self.forms().to_vec();
        for heap in self.heaps().heaps() {
            terms.push(arena.form_of_heaps(&Heaps::from_iter([heap.clone()]))?);
        }
        // Equal games may replace each other in a sum, so the whole tree is never built.
        let mut total = order.member(arena, Form::ZERO)?;
        for term in terms {
            let term = order.member(arena, term)?;
            let term = order.simplest(arena, term)?;
            let sum = order.sum(arena, total, term)?;
            total = order.simplest(arena, sum)?;
        }
        Ok(total)
    }

    fn member(&self, arena: &mut Arena, order: &mut MisereOrder) -> Result<Member, UniverseError> {
        let form = self.form(arena)?;
        order.member(arena, form)
    }
}
