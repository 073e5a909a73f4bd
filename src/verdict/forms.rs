//! Verdicts on sums with a term that is not a heap.

use itertools::Itertools;

use super::{MOST_MOVES, Method, Verdict, heaps::telling_moves};
use crate::{
    Budget, Error, Exhausted, Nimber, Outcome, Play, Position,
    impartial::{GrundyTables, Move, PassValues},
    partizan::{Arena, Form, Sides},
};

pub(super) fn decide(
    position: &Position,
    arena: &mut Arena,
    play: Play,
    budget: &Budget,
) -> Result<Verdict, Error> {
    let grundy = match play {
        Play::Normal => Some(GrundyTables::covering(position.heaps(), budget)?),
        _ => None,
    };
    if play == Play::Pass {
        position.impartial_form(arena)?;
    }
    let outcome = |arena: &mut Arena, position: &Position| match &grundy {
        Some(tables) => normal_outcome(position, arena, tables.of_sum(position.heaps())),
        None => position.outcome_of_tree(arena, play),
    };
    let whole = outcome(arena, position)?;
    let moves = Sides::try_from_fn(|mover| {
        let passing_wins =
            play == Play::Pass && position.outcome_of_tree(arena, Play::Normal)? == Outcome::P;
        let mut winning = Vec::from_iter(passing_wins.then_some(Move::Pass));
        let in_forms = position.forms().iter().copied().enumerate().unique_by(|&(_, form)| form);
        let in_forms = in_forms
            .flat_map(|(place, form)| {
                arena.options(form, mover).iter().map(move |&option| (place, option))
            })
            .collect_vec();
        let in_forms =
            in_forms.into_iter().map(|(place, option)| with_term(position, place, option));
        let in_heaps = position.heaps().heaps().iter().dedup().flat_map(|heap| {
            let moves = telling_moves(
                heap,
                grundy.as_ref().and_then(|tables| tables.period(&heap.ruleset)),
            );
            moves.map(|pieces| {
                Position::new(position.forms().to_vec(), position.heaps().after(heap, pieces))
            })
        });
        for option in in_forms.chain(in_heaps) {
            if !whole.wins_first(mover) || winning.len() > MOST_MOVES {
                break;
            }
            if !outcome(arena, &option)?.wins_first(mover.opponent()) {
                winning.push(Move::To(option));
            }
        }
        Ok::<_, Exhausted>(winning)
    })?;
    let method = if play == Play::Normal { Method::Values } else { Method::Search };
    Ok(Verdict::new(whole, method, moves.left, moves.right))
}

fn with_term(position: &Position, place: usize, term: Form) -> Position {
    let mut forms = position.forms().to_vec();
    forms[place] = term;
    Position::new(forms, position.heaps().clone())
}

fn normal_outcome(
    position: &Position,
    arena: &mut Arena,
    heaps: Nimber,
) -> Result<Outcome, Exhausted> {
    let games = arena.value_of_sum(position.forms().iter().copied())?.form();
    // Every nimber born after a game compares with it alike, so the first of them stands for all.
    let remote = Nimber(u64::from(arena.birthday(games).0) + 1);
    let star = arena.nimber(heaps.min(remote))?.form();
    // A nimber is its own negative, so G + ∗n compares with zero as G does with ∗n.
    let order = arena.compare(games, star)?;
    Ok(Outcome::of(
        order.is_none_or(|order| order.is_gt()),
        order.is_none_or(|order| order.is_lt()),
    ))
}

impl Position {
    /// The outcome, read off the whole game tree. With a pass the position must be impartial.
    pub(crate) fn outcome_of_tree(
        &self,
        arena: &mut Arena,
        play: Play,
    ) -> Result<Outcome, Exhausted> {
        let form = self.form(arena)?;
        Ok(match play {
            Play::Pass => {
                Outcome::impartial(arena.summary::<PassValues>(form)?.held != Nimber::ZERO)
            }
            _ => arena.outcome(form, play.ending()),
        })
    }
}
