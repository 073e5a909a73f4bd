//! Verdicts on sums with a term that is not a heap.

use itertools::{Either, Itertools};

use super::{MOST_MOVES, Method, Verdict, heaps::telling_moves};
use crate::{
    Budget, Error, Exhausted, Nimber, Outcome, Play, Player, Position,
    impartial::{Counters, GrundyTables, Heap, Move, PassValues, Pieces, Ruleset},
    partizan::{Arena, Form, Sides},
};

pub(super) fn decide(
    position: &Position,
    arena: &mut Arena,
    play: Play,
    budget: &Budget,
) -> Result<Verdict, Error> {
    if play == Play::Normal {
        return Ok(by_values(position, arena, budget)?);
    }
    if play == Play::Pass {
        position.impartial_form(arena)?;
    }
    let outcome = position.outcome_of_tree(arena, play)?;
    let passing_wins =
        play == Play::Pass && position.outcome_of_tree(arena, Play::Normal)? == Outcome::P;
    let moves = Sides::try_from_fn(|mover| {
        let options = options(position, arena, mover, |heap| heap.ruleset.moves(heap.size));
        let mut moves = winning(options, mover, |option| option.outcome_of_tree(arena, play))?;
        moves.splice(..0, passing_wins.then_some(Move::Pass));
        Ok::<_, Exhausted>(moves)
    })?;
    Ok(Verdict::new(outcome, Method::Search, moves.left, moves.right))
}

fn by_values(
    position: &Position,
    arena: &mut Arena,
    budget: &Budget,
) -> Result<Verdict, Exhausted> {
    let tables = &GrundyTables::covering(position.heaps(), budget)?;
    let total = tables.of_sum(position.heaps());
    let games = arena.value_of_sum(position.forms().iter().copied())?.form();
    let remote = remote_star(arena, games);
    let heap_moves = |heap| {
        let &Heap { ref ruleset, size } = heap;
        if *ruleset != Ruleset::NIM {
            return Either::Left(telling_moves(heap, tables.period(ruleset)));
        }
        // A move leaves a nim-sum near zero, or one of many remote ones that all fare alike.
        let to_near = (0..remote.0).map(move |near| size.0 ^ total.0 ^ near);
        let sizes =
            to_near.chain(0..=remote.0 + MOST_MOVES as u64).filter(move |&left| left < size.0);
        Either::Right(sizes.sorted().dedup().map(|left| Pieces::whole(Counters(left))))
    };
    let outcome = |arena: &mut Arena, position: &Position| {
        let games = arena.value_of_sum(position.forms().iter().copied())?.form();
        let star = arena.nimber(tables.of_sum(position.heaps()).min(remote_star(arena, games)))?;
        // A nimber is its own negative, so G + ∗n compares with zero as G does with ∗n.
        let order = arena.compare(games, star.form())?;
        Ok(Outcome::of(
            order.is_none_or(|order| order.is_gt()),
            order.is_none_or(|order| order.is_lt()),
        ))
    };
    let moves = Sides::try_from_fn(|mover| {
        winning(options(position, arena, mover, heap_moves), mover, |option| outcome(arena, option))
    })?;
    Ok(Verdict::new(outcome(arena, position)?, Method::Values, moves.left, moves.right))
}

/// The least nimber that is no follower of `game`, nor is any larger one. All of these compare with it alike.
fn remote_star(arena: &Arena, game: Form) -> Nimber {
    let nimbers = arena
        .followers([game])
        .into_iter()
        .filter_map(|follower| arena.name(follower)?.as_nimber());
    Nimber::mex(nimbers)
}

/// The positions that `mover` can leave, by any move in a form or by one of `heap_moves`.
fn options<'a, Moves: Iterator<Item = Pieces>, HeapMoves: Fn(&'a Heap) -> Moves>(
    position: &'a Position,
    arena: &Arena,
    mover: Player,
    heap_moves: HeapMoves,
) -> impl Iterator<Item = Position> + use<'a, Moves, HeapMoves> {
    let distinct = position.forms().iter().enumerate().unique_by(|&(_, &form)| form);
    let in_forms = distinct.flat_map(|(place, &form)| {
        arena.options(form, mover).iter().map(move |&option| (place, option))
    });
    let in_forms = in_forms.collect_vec().into_iter().map(|(place, option)| {
        let mut forms = position.forms().to_vec();
        forms[place] = option;
        Position::new(forms, position.heaps().clone())
    });
    in_forms.chain(position.heaps().heaps().iter().dedup().flat_map(move |heap| {
        heap_moves(heap).map(|pieces| {
            Position::new(position.forms().to_vec(), position.heaps().after(heap, pieces))
        })
    }))
}

fn winning(
    options: impl Iterator<Item = Position>,
    mover: Player,
    mut outcome: impl FnMut(&Position) -> Result<Outcome, Exhausted>,
) -> Result<Vec<Move<Position>>, Exhausted> {
    let judged = options.map(|option| {
        Ok((!outcome(&option)?.wins_first(mover.opponent())).then_some(Move::To(option)))
    });
    judged.flatten_ok().take(MOST_MOVES + 1).collect()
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
