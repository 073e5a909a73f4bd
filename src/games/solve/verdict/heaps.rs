//! Verdicts on sums of heaps.

use itertools::{Either, Itertools};
use rustc_hash::FxHashMap;

use super::{MOST_MOVES, Method, Verdict};
use crate::{
    impartial::{
        Counters, GrundyTables, Heap, Heaps, Move, Period, Pieces, Ruleset, Solver, bouton,
        nim_with_a_pass,
    },
    play::{Budget, Ending, Exhausted, Nimber, Outcome, Play},
    quotient::Certificate,
    solve::judge::Judge,
};

/// Many small Nim heaps are searched sooner than their table is filled, in this fraction of the budget.
const SHARE_BEFORE_THE_NIM_TABLE: u64 = 1024;

pub(super) fn decide(position: &Heaps, play: Play, budget: &Budget) -> Result<Verdict, Exhausted> {
    match play {
        Play::Normal => by_grundy_values(position, budget),
        Play::Misere if position.is_nim() => Ok(by_bouton(position)),
        Play::Pass if position.is_nim() => {
            held_pass_nim(position, budget).or_else(|_| by_a_judge(position, play, budget))
        }
        _ if position.heaps().iter().any(|heap| heap.ruleset == Ruleset::NIM)
            && let Some(nim) = position.as_nim() =>
        {
            Ok(in_its_own_heaps(position, &nim, decide(&nim, play, budget)?))
        }
        _ => by_a_judge(position, play, budget),
    }
}

/// The verdict on `position`, from the one `found` for the `nim` position that has its tree.
fn in_its_own_heaps(position: &Heaps, nim: &Heaps, found: Verdict) -> Verdict {
    let (mut moves, mut reductions) = (Vec::new(), FxHashMap::default());
    for choice in found.left_moves {
        let Move::To(loss) = choice else {
            moves.push(Move::Pass);
            continue;
        };
        // A Nim heap has at most one winning move.
        let changes =
            || nim.sizes().merge_join_by(loss.heaps().sizes(), Ord::cmp).filter(|it| !it.is_both());
        let (from, to) = (changes().find_map(|it| it.left()), changes().find_map(|it| it.right()));
        reductions.insert(from, Ruleset::NIM.sum(to));
    }
    for heap in position.heaps().iter().dedup() {
        let Some(left) = reductions.get(&heap.as_nim()) else { continue };
        let leaves_it =
            |pieces: &Pieces| heap.ruleset.sum(pieces.sizes()).as_nim().as_ref() == Some(left);
        let winning = match heap.ruleset {
            Ruleset::NIM => vec![Pieces::whole(left.counters())],
            _ => heap.ruleset.moves(heap.size).filter(leaves_it).collect(),
        };
        moves.extend(winning.into_iter().map(|pieces| Move::To(position.after(heap, pieces))));
    }
    let verdict = Verdict::impartial(found.outcome, found.method, moves);
    Verdict { more_moves: verdict.more_moves || found.more_moves, ..verdict }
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
        winning.map(|pieces| Move::To(position.after(heap, pieces)))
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
    let winning = options.filter(|option| outcome(option) == Outcome::P).map(Move::To);
    Verdict::impartial(outcome(position), Method::Bouton, winning)
}

fn held_pass_nim(position: &Heaps, budget: &Budget) -> Result<Verdict, Exhausted> {
    let mut solver = Solver::new(Play::Pass, &budget.share(SHARE_BEFORE_THE_NIM_TABLE));
    if let (Ok(moves), Ok(outcome)) = (solver.winning_moves(position), solver.outcome(position)) {
        return Ok(Verdict::impartial(outcome, Method::Search, moves));
    }
    let (outcome, moves) = nim_with_a_pass(position, &mut budget.meter())?;
    Ok(Verdict::impartial(outcome, Method::NimTable, moves))
}

fn by_a_judge(position: &Heaps, play: Play, budget: &Budget) -> Result<Verdict, Exhausted> {
    let mut judge = Judge::new(play, position, budget);
    let outcome = judge.outcome(position)?;
    let mut moves = vec![];
    if play == Play::Pass && outcome == Outcome::N && position.grundy_value(budget)? == Nimber::ZERO
    {
        moves.push(Move::Pass);
    }
    let mut options = position.options().take_while(|_| outcome == Outcome::N);
    let searched = loop {
        if judge.quotient().value_of(position).is_some() {
            break false;
        }
        let Some(option) = options.next().filter(|_| moves.len() <= MOST_MOVES) else { break true };
        if judge.outcome(&option)? == Outcome::P {
            moves.push(Move::To(option));
        }
    };
    let quotient = judge.quotient();
    if !searched {
        moves.retain(|choice| *choice == Move::Pass);
        moves.extend(moves_into_p(position, quotient).take(MOST_MOVES + 1).map(Move::To));
    }
    let method = match (searched, play) {
        (true, _) if quotient.games.is_empty() => Method::Search,
        (true, _) => Method::SearchEndingInAQuotient,
        (false, Play::Pass) => Method::PassQuotient,
        (false, _) => Method::Quotient,
    };
    Ok(Verdict::impartial(outcome, method, moves))
}

fn moves_into_p(position: &Heaps, quotient: &Certificate) -> impl Iterator<Item = Heaps> {
    position.heaps().iter().dedup().flat_map(move |heap| {
        let others = quotient.value_of(&position.after(heap, Pieces::whole(Counters(0))));
        let game = quotient.values_of(&heap.ruleset);
        let after = move |pieces: Pieces| {
            pieces
                .sizes()
                .try_fold(others?, |sum, size| Some(quotient.product(sum, game?.value(size)?)))
        };
        telling_moves(heap, game.and_then(|game| game.period))
            .filter(move |&pieces| after(pieces).is_some_and(|value| quotient.is_losing(value)))
            .map(|pieces| position.after(heap, pieces))
    })
}
