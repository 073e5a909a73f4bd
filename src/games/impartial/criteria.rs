//! The classical rules that say who wins Nim, read off a list of numbers.
//!
//! Each takes nimbers, so it can be fed heap sizes, as Bouton and Moore did, or Grundy values.

use crate::play::{Ending, Nimber, Outcome};

/// Bouton's rule: the mover loses when the nim-sum is 0, or 1 if play is misère and no heap exceeds one.
pub fn bouton(heaps: impl IntoIterator<Item = Nimber>, ending: Ending) -> Outcome {
    let (total, largest) =
        heaps.into_iter().fold((Nimber::ZERO, Nimber::ZERO), |(total, largest), heap| {
            (total + heap, largest.max(heap))
        });
    let reversed = ending == Ending::Misere && largest <= Nimber::STAR;
    Outcome::impartial((total != Nimber::ZERO) != reversed)
}

/// Moore's rule for Nim in which a move takes from up to `at_once` heaps, under normal play:
/// the mover loses when every binary column sums to a multiple of `at_once` + 1.
pub fn moore(heaps: &[Nimber], at_once: usize) -> Outcome {
    let column = |bit| heaps.iter().filter(|heap| heap.0 >> bit & 1 == 1).count();
    Outcome::impartial((0..u64::BITS).any(|bit| column(bit) % at_once.saturating_add(1) != 0))
}
