//! Positions that absorb a held pass.
//!
//! G *absorbs* the pass when, beside every impartial X, the pass acts as one more counter: G + X is
//! lost exactly when its Grundy value is 1. So two such positions of one Grundy value are equal in
//! every impartial company, and a sum absorbs the pass if any part of it does.
//!
//! A G of value g that has a move absorbs the pass if
//!
//! 1. each option absorbs it, or has a move and the value g + ∗, or has an option of value g that
//!    absorbs it; and
//! 2. each value below g, other than g + ∗, is that of an option that absorbs it.
//!
//! By induction on X. If G + X has value 0, passing wins. If it has value 1, a move in X leaves a
//! win, and by 1 so does a move in G: the reply is to pass, or to return to value 1. From a larger
//! value there is a move to value 1, either in X or, by 2, to an option that absorbs the pass.
//!
//! ∗ + ∗ is the least example. Positions G and H of different Grundy values are therefore told
//! apart by the company G + ∗ + ∗ + ∗. The test is not known to find every position that absorbs the pass.

use itertools::Itertools;
use smallvec::SmallVec;

use super::Summary;
use crate::play::Nimber;

/// A position's Grundy value, and whether it is proved to absorb a held pass: to make every
/// impartial sum that holds it lost exactly when the sum's Grundy value is 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Absorption {
    grundy: Nimber,
    has_a_move: bool,
    absorbs: bool,
    /// The Grundy values of the options that absorb the pass.
    absorbing_options: SmallVec<[Nimber; 2]>,
}

impl Absorption {
    /// The position's Grundy value, if it is proved to absorb the pass.
    pub fn value(&self) -> Option<Nimber> {
        self.absorbs.then_some(self.grundy)
    }
}

impl Summary for Absorption {
    fn from_options(options: &[Self]) -> Self {
        let grundy = Nimber::mex(options.iter().map(|option| option.grundy));
        let absorbing_options: SmallVec<_> =
            options.iter().filter_map(Self::value).sorted_unstable().dedup().collect();
        let is_answered = |option: &Self| {
            option.absorbs
                || option.has_a_move && option.grundy == grundy + Nimber::STAR
                || option.absorbing_options.contains(&grundy)
        };
        let is_reached =
            |value| value == grundy + Nimber::STAR || absorbing_options.contains(&value);
        let has_a_move = !options.is_empty();
        let absorbs = has_a_move
            && options.iter().all(is_answered)
            && (0..grundy.0).map(Nimber).all(is_reached);
        Self { grundy, has_a_move, absorbs, absorbing_options }
    }
}
