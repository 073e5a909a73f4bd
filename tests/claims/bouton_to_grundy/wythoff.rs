//! Wythoff's game: take from one of two heaps, or equally from both.

use std::collections::HashMap;

use cgt_claims::{Ending, Outcome, partizan::Arena};
use itertools::{Itertools, chain, iproduct};

use crate::vocabulary::InBudget;

/// The sizes of the two heaps.
pub type Board = (u64, u64);

pub fn options((a, b): Board) -> impl Iterator<Item = Board> {
    chain!(
        (0..a).map(move |left| (left, b)),
        (0..b).map(move |left| (a, left)),
        (1..=a.min(b)).map(move |taken| (a - taken, b - taken)),
    )
}

/// Who wins each board with no heap above `largest`, under normal play and from the rules alone.
pub fn played_to(largest: u64) -> HashMap<Board, Outcome> {
    let (boards, mut arena) = (iproduct!(0..=largest, 0..=largest).collect_vec(), Arena::default());
    let forms = arena.forms_of_impartial(boards.clone(), |&board| options(board)).in_budget();
    boards
        .into_iter()
        .zip(forms.into_iter().map(|form| arena.outcome(form, Ending::Normal)))
        .collect()
}

/// The smaller heap of the lost board whose heaps differ by n: ⌊nφ⌋, in whole numbers.
pub fn golden(n: u64) -> u64 {
    (n + (5 * n * n).isqrt()) / 2
}

/// The rule of 1907.
pub fn rule((a, b): Board) -> Outcome {
    Outcome::impartial(a.min(b) != golden(a.abs_diff(b)))
}
