//! Verdicts on sums of heaps.

use itertools::{Either, Itertools};

use super::{MOST_MOVES, Method, Verdict};
use crate::{
    Budget, Ending, Exhausted, Nimber, Outcome, Play,
    impartial::{
        Counters, GrundyTables, Heap, Heaps, Move, Period, Pieces, Quotient, Ruleset, Solver,
        bouton,
    },
};

pub(super) fn decide(position: &Heaps, play: Play, budget: &Budget) -> Result<Verdict, Exhausted> {
    let one_ruleset = position.heaps().iter().map(|heap| &heap.ruleset).all_equal_value();
    match (play, one_ruleset) {
        (Play::Normal, _) => by_grundy_values(position, budget),
        (Play::Misere, _) if position.is_nim() => Ok(by_bouton(position)),
        // A small position is searched sooner than its quotient is found, and the quotient may be out of reach.
        (Play::Misere, Ok(ruleset)) => by_search(position, play, &budget.share(200))
            .or_else(|limit| by_quotient(position, ruleset, &budget.share(2)).ok_or(limit))
            .or_else(|_| by_search(position, play, budget)),
        _ => by_search(position, play, budget),
    }
}

/// Enough of a heap's moves to fill a list of winning ones, if values repeat with `period`.
pub(super) fn telling_moves(heap: &Heap, period: Option<Period>) -> impl Iterator<Item = Pieces> {
    let enough = |Period { start, length }| Counters(start.0 + length.0 * (MOST_MOVES as u64 + 1));
    heap.ruleset.moves_splitting_off(heap.size, period.map_or(heap.size, enough))
}

/// The only moves in a Nim heap that can win: to a nim-sum of zero or, under misère play, to one counter or none.
fn promising_nim_moves(heap: &Heap, total: Nimber) -> impl Iterator<Item = Pieces> {
    let sizes =
        [heap.size.0 ^ total.0, 1, 0].into_iter().unique().filter(|&size| size < heap.size.0);
    sizes.map(|size| Pieces::whole(Counters(size)))
}

fn by_grundy_values(position: &Heaps, budget: &Budget) -> Result<Verdict, Exhausted> {
    let tables = &GrundyTables::covering(position, budget)?;
    let total = tables.of_sum(position);
    let moves = position.heaps().iter().dedup().flat_map(|heap| {
        let moves = match heap.ruleset {
            Ruleset::NIM => Either::Left(promising_nim_moves(heap, total)),
            _ => Either::Right(telling_moves(heap, tables.period(&heap.ruleset))),
        };
        let winning = moves.filter(move |&pieces| tables.change(heap, pieces) == total);
        winning.map(|pieces| Move::To(position.after(heap, pieces).into()))
    });
    Ok(Verdict::impartial(Outcome::impartial(total != Nimber::ZERO), Method::GrundyValues, moves))
}

fn by_bouton(position: &Heaps) -> Verdict {
    let outcome = |nim: &Heaps| bouton(nim.sizes().map(|size| Nimber(size.0)), Ending::Misere);
    let total = position.sizes().map(|size| Nimber(size.0)).sum();
    // With three heaps of two or more, the endings differ in nothing that one move can reach.
    let near_the_end = position.sizes().filter(|size| size.0 > 1).count() < 3;
    let options = position.heaps().iter().dedup().flat_map(|heap| {
        let moves = promising_nim_moves(heap, total);
        let moves =
            moves.filter(move |pieces| near_the_end || pieces.larger.0 == heap.size.0 ^ total.0);
        moves.map(|pieces| position.after(heap, pieces))
    });
    let winning = options
        .filter(|option| outcome(option) == Outcome::P)
        .map(|option| Move::To(option.into()));
    Verdict::impartial(outcome(position), Method::Bouton, winning)
}

fn by_quotient(position: &Heaps, ruleset: &Ruleset, budget: &Budget) -> Option<Verdict> {
    let quotient = &Quotient::of(ruleset, position.sizes().max()?, budget).ok()?;
    let moves = position.heaps().iter().dedup().flat_map(|heap| {
        let others = quotient.value_of(&position.after(heap, Pieces::whole(Counters(0))));
        let after = move |pieces: Pieces| {
            pieces.sizes().try_fold(others?, |value, size| {
                Some(quotient.product(value, quotient.value(size)?))
            })
        };
        let winning = telling_moves(heap, quotient.period())
            .filter(move |&pieces| after(pieces).is_some_and(|value| quotient.is_losing(value)));
        winning.map(|pieces| Move::To(position.after(heap, pieces).into()))
    });
    Some(Verdict::impartial(quotient.outcome(position)?, Method::Quotient, moves))
}

fn by_search(position: &Heaps, play: Play, budget: &Budget) -> Result<Verdict, Exhausted> {
    let mut solver = Solver::new(play, budget);
    let moves = solver.winning_moves(position)?.into_iter().map(|choice| match choice {
        Move::Pass => Move::Pass,
        Move::To(option) => Move::To(option.into()),
    });
    Ok(Verdict::impartial(solver.outcome(position)?, Method::Search, moves))
}
