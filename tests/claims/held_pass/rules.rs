//! The pass played by the letter of its rule, with no memory and no Grundy values.

use cgt_claims::impartial::Heaps;
use proptest::{collection::vec, prelude::*};

/// Any impartial game, as the list of its options.
#[derive(Debug, Clone, Default)]
pub struct Tree(Vec<Tree>);

/// A random game that lasts at most five moves.
pub fn tree() -> impl Strategy<Value = Tree> {
    Just(Tree::default()).prop_recursive(5, 24, 2, |option| vec(option, 0..=3).prop_map(Tree))
}

/// Whether the mover wins the sum of some heaps and a tree, with or without a pass in hand.
pub fn wins(heaps: &Heaps, tree: &Tree, pass: bool) -> bool {
    let can_move = heaps.options().next().is_some() || !tree.0.is_empty();
    (pass && can_move && !wins(heaps, tree, false))
        || heaps.options().any(|heaps| !wins(&heaps, tree, pass))
        || tree.0.iter().any(|tree| !wins(heaps, tree, pass))
}
