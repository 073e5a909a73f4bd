//! Verdicts on sums with a term that is not a heap.

use itertools::{Either, Itertools};

use super::{MOST_MOVES, Method, Verdict, heaps::telling_moves};
use crate::{
    impartial::{Counters, GrundyTables, Heap, Move, PassValues, Pieces, Ruleset},
    notation::Position,
    partizan::{Arena, Form, Sides},
    play::{Budget, Error, Exhausted, Nimber, Outcome, Play, Player},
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
        let changes = changes(position, arena, mover, |heap| heap.ruleset.moves(heap.size));
        let mut moves = winning(position, changes, mover, |change| {
            change.made_in(position).outcome_of_tree(arena, play)
        })?;
        if passing_wins {
            moves.insert(0, Move::Pass);
        }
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
    let (forms, heaps) = (position.forms(), tables.of_sum(position.heaps()));
    let total = arena.total(forms.iter().copied())?.plus_star(heaps);
    let (star, remote) = (total.star(), arena.remote_star(&total)?);
    let heap_moves = |heap| {
        let &Heap { ref ruleset, size } = heap;
        if *ruleset != Ruleset::NIM {
            return Either::Left(telling_moves(heap, tables.period(ruleset)));
        }
        // A move leaves a nim-sum near zero, or one of many remote ones that all fare alike.
        let to_near = (0..remote.0).map(move |near| size.0 ^ star.0 ^ near);
        let sizes =
            to_near.chain(0..=remote.0 + MOST_MOVES as u64).filter(move |&left| left < size.0);
        Either::Right(sizes.sorted().dedup().map(|left| Pieces::whole(Counters(left))))
    };
    // All the moves in one term leave the others as they are.
    let mut totals_without = vec![None; forms.len()];
    let mut outcome = |arena: &mut Arena, change| {
        let after = match change {
            Change::Heap(heap, pieces) => total.plus_star(tables.change(heap, pieces)),
            Change::Form { place, option } => {
                let others = match &mut totals_without[place] {
                    Some(known) => known,
                    unknown => {
                        let others = forms[..place].iter().chain(&forms[place + 1..]).copied();
                        unknown.insert(arena.total(others)?.plus_star(heaps))
                    }
                };
                arena.total_with(others, option)?
            }
        };
        arena.outcome_of_total(&after)
    };
    let moves = Sides::try_from_fn(|mover| {
        let changes = changes(position, arena, mover, heap_moves);
        winning(position, changes, mover, |change| outcome(arena, change))
    })?;
    Ok(Verdict::new(arena.outcome_of_total(&total)?, Method::Values, moves.left, moves.right))
}

/// What a move does to one term of a position.
#[derive(Clone, Copy)]
enum Change<'a> {
    Form { place: usize, option: Form },
    Heap(&'a Heap, Pieces),
}

impl Change<'_> {
    fn made_in(self, position: &Position) -> Position {
        let mut forms = position.forms().to_vec();
        match self {
            Self::Form { place, option } => {
                forms[place] = option;
                Position::new(forms, position.heaps().clone())
            }
            Self::Heap(heap, pieces) => Position::new(forms, position.heaps().after(heap, pieces)),
        }
    }
}

/// Every move that `mover` has in a form, and then the `heap_moves`.
fn changes<'a, Moves: Iterator<Item = Pieces>, HeapMoves: Fn(&'a Heap) -> Moves>(
    position: &'a Position,
    arena: &Arena,
    mover: Player,
    heap_moves: HeapMoves,
) -> impl Iterator<Item = Change<'a>> + use<'a, Moves, HeapMoves> {
    let mut in_forms = Vec::new();
    for (place, &form) in position.forms().iter().enumerate().unique_by(|&(_, &form)| form) {
        let options = arena.options(form, mover);
        in_forms.extend(options.iter().map(|&option| Change::Form { place, option }));
    }
    let heaps = position.heaps().heaps().iter().dedup();
    let in_heaps =
        heaps.flat_map(move |heap| heap_moves(heap).map(move |pieces| Change::Heap(heap, pieces)));
    in_forms.into_iter().chain(in_heaps)
}

/// The first of the `changes` that win: one more than a verdict lists, if there are so many.
fn winning<'a>(
    position: &Position,
    changes: impl Iterator<Item = Change<'a>>,
    mover: Player,
    mut outcome: impl FnMut(Change<'a>) -> Result<Outcome, Exhausted>,
) -> Result<Vec<Move<Position>>, Exhausted> {
    let mut moves = Vec::new();
    for change in changes {
        if !outcome(change)?.wins_first(mover.opponent()) {
            moves.push(Move::To(change.made_in(position)));
        }
        if moves.len() > MOST_MOVES {
            break;
        }
    }
    Ok(moves)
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
