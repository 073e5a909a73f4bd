//! Small heaps of other games that have the tree of a Nim heap, as `kayles(2)` has that of ∗2.

use itertools::Itertools;

use super::{Counters, Heap, Heaps, Ruleset};

impl Heaps {
    /// The Nim position with the same tree, heap for heap, if one is found.
    pub(crate) fn as_nim(&self) -> Option<Self> {
        let sizes: Option<Vec<_>> = self.heaps().iter().map(Heap::as_nim).collect();
        Some(Ruleset::NIM.sum(sizes?))
    }
}

impl Heap {
    /// Larger heaps of other games are not examined by [`as_nim`](Self::as_nim).
    pub const LARGEST_AS_NIM: Counters = Counters(64);

    /// The size of the Nim heap with the same tree, if one is found.
    ///
    /// A heap is ∗n when its options are 0, ∗, …, ∗(n − 1). Two pieces that both have a move are no
    /// Nim heap, since no one move ends them.
    pub fn as_nim(&self) -> Option<Counters> {
        if self.ruleset == Ruleset::NIM {
            return Some(self.size);
        }
        if self.size > Self::LARGEST_AS_NIM {
            return None;
        }
        let mut known: Vec<Option<u64>> = Vec::new();
        for size in (0..=self.size.0).map(Counters) {
            let options = self.ruleset.moves(size).map(|pieces| {
                let (smaller, larger) =
                    (known[pieces.smaller.index()]?, known[pieces.larger.index()]?);
                (smaller == 0 || larger == 0).then_some(smaller + larger)
            });
            let options = options.sorted().dedup().collect_vec();
            let is_a_heap = options.iter().zip(0..).all(|(&option, size)| option == Some(size));
            known.push(is_a_heap.then_some(options.len() as u64));
        }
        known.pop()?.map(Counters)
    }
}
