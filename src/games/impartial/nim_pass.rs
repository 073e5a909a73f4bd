//! Nim with a held pass, by a table of its losses in place of a search.
//!
//! Beside any position X, just one Nim heap c(X) makes a loss. It is 0 if X is empty. Otherwise it
//! is the least size that is neither c of an option of X nor the nim-sum of X, beside which passing
//! would win. The options of a cell in the table are the earlier cells on its lines, so one set of
//! bits for each line is all that has to be kept.

use itertools::Itertools;

use super::{Counters, Heaps, Move, Pieces, Ruleset};
use crate::play::{Exhausted, Meter, Outcome, price};

const BITS: usize = u64::BITS as usize;

/// c of one heap. The pass exchanges heaps 1 and 2, heaps 3 and 4, and so on.
pub(crate) fn partner(size: Counters) -> Counters {
    Counters(size.0.checked_sub(1).map_or(0, |below| (below ^ 1).saturating_add(1)))
}

/// Who wins a Nim position with the pass unspent, and every winning move. A table that is past the
/// budget is refused before any of it is paid for.
pub(crate) fn nim_with_a_pass(
    position: &Heaps,
    meter: &mut Meter,
) -> Result<(Outcome, Vec<Move<Heaps>>), Exhausted> {
    let sizes = position.sizes().collect_vec();
    let Some((&largest, rest)) = sizes.split_last() else { return Ok((Outcome::P, vec![])) };
    // Each heap has at most one winning move, to the size that completes the others to a loss.
    let mut reductions = match *rest {
        [] => vec![(largest, Counters(0))],
        [other] => vec![(other, partner(largest)), (largest, partner(other))],
        _ => {
            let mut paid = meter.clone();
            pay(rest, &mut paid)?;
            *meter = paid;
            by_table(rest, largest)
        }
    };
    let lost = reductions.contains(&(largest, largest));
    reductions.retain(|(from, to)| to < from);
    let passing_wins = sizes.iter().fold(0, |total, size| total ^ size.0) == 0;
    let moves =
        reductions.into_iter().sorted().dedup().map(|(from, to)| {
            Move::To(position.after(&Ruleset::NIM.heap(from), Pieces::whole(to)))
        });
    Ok((
        Outcome::impartial(!lost),
        passing_wins.then_some(Move::Pass).into_iter().chain(moves).collect(),
    ))
}

fn pay(rest: &[Counters], meter: &mut Meter) -> Result<(), Exhausted> {
    let cells = |sides: &[Counters]| {
        sides.iter().fold(1, |cells: u64, side| cells.saturating_mul(side.0.saturating_add(1)))
    };
    let words = |sides: &[Counters]| {
        sides.iter().fold(0, |total: u64, side| total.saturating_add(side.0)) / BITS as u64 + 2
    };
    let shorter = &rest[..rest.len() - 1];
    let words_read = (rest.len() as u64).saturating_mul(words(shorter)).saturating_mul(cells(rest));
    meter
        .clone()
        .hold(price::bytes(cells(shorter).saturating_mul(words(rest)).saturating_mul(16)))?;
    meter.look_at(price::small_look_ups(words_read))
}

/// Fills the table of c as far as `corner`, whose sides ascend. Gives `largest` with c of the
/// corner, and each side with the size, if there is one, at which c becomes `largest`.
fn by_table(corner: &[Counters], largest: Counters) -> Vec<(Counters, Counters)> {
    let sides = corner.iter().map(|side| side.index()).collect_vec();
    let slowest = sides.len() - 1;
    // c is at most one more than the sum of a cell. The same holds of each heap of a loss, so c
    // lies within `slack` of the slowest coordinate, and only that band of words is read.
    let slack = sides[..slowest].iter().sum::<usize>() + 1;
    let words = (sides[slowest] + slack) / BITS + 1;
    // A line is known by the coordinates that change faster than its own, and is reused by the rest.
    let mut strides = vec![words];
    for side in &sides[..slowest] {
        strides.push(strides[strides.len() - 1] * (side + 1));
    }
    let mut taken = vec![0_u64; strides.iter().sum()];
    let (mut cell, mut lines) = (vec![0_usize; sides.len()], vec![0; sides.len()]);
    let mut reductions = vec![];
    loop {
        let band = cell[slowest].saturating_sub(slack) / BITS..(cell[slowest] + slack) / BITS + 1;
        let (mut first_line, mut offset, mut nim_sum) = (0, 0, 0);
        for (line, (&size, stride)) in lines.iter_mut().zip(cell.iter().zip(&strides)) {
            *line = first_line + offset;
            if size == 0 {
                taken[*line + band.start..*line + band.end].fill(0);
            }
            (first_line, offset, nim_sum) =
                (first_line + stride, offset + size * stride, nim_sum ^ size);
        }

        let mut word = band.start;
        let completion = loop {
            let mut excluded = lines.iter().fold(0, |bits, line| bits | taken[line + word]);
            if word == nim_sum / BITS && offset > 0 {
                excluded |= 1 << (nim_sum % BITS);
            }
            if excluded != u64::MAX {
                break word * BITS + excluded.trailing_ones() as usize;
            }
            word += 1;
        };
        lines.iter().for_each(|line| taken[line + word] |= 1 << (completion % BITS));

        if completion == largest.index()
            && let Ok(side) =
                (0..sides.len()).filter(|&side| cell[side] < sides[side]).exactly_one()
        {
            reductions.push((corner[side], Counters(cell[side] as u64)));
        }
        let Some(side) = (0..sides.len()).find(|&side| cell[side] < sides[side]) else {
            reductions.push((largest, Counters(completion as u64)));
            return reductions;
        };
        cell[..side].iter_mut().for_each(|size| *size = 0);
        cell[side] += 1;
    }
}
