//! The baseline: misère search as one would first write it, with sorted lists in a standard hash map.

use std::collections::HashMap;

use cgt_games::impartial::{Counters, Pieces, Ruleset};
use itertools::Itertools;

/// Heap sizes, in ascending order.
type Sum = Vec<u8>;

struct Plain {
    /// For each size of heap, what its moves leave.
    remains: Vec<Vec<Sum>>,
    lost: HashMap<Sum, bool>,
}

impl Plain {
    fn is_lost(&mut self, sum: Sum) -> bool {
        if let Some(&lost) = self.lost.get(&sum) {
            return lost;
        }
        let mut lost = !sum.is_empty();
        'moves: for (place, &heap) in sum.iter().enumerate() {
            for choice in 0..self.remains[usize::from(heap)].len() {
                let remains = &self.remains[usize::from(heap)][choice];
                let mut option = [&sum[..place], remains, &sum[place + 1..]].concat();
                option.sort_unstable();
                if self.is_lost(option) {
                    lost = false;
                    break 'moves;
                }
            }
        }
        self.lost.insert(sum, lost);
        lost
    }
}

/// The positions visited in deciding every sum of `count` Dawson heaps of at most nine.
pub fn positions_searched(count: usize) -> usize {
    let as_sum = |pieces: Pieces| pieces.sizes().map(|size| size.0 as u8).collect();
    let remains_of = |size| Ruleset::DAWSON.moves(Counters(size)).map(as_sum).collect();
    let mut plain = Plain { remains: (0..=9).map(remains_of).collect(), lost: HashMap::new() };
    for sum in (1..=9).combinations_with_replacement(count) {
        plain.is_lost(sum);
    }
    plain.lost.len()
}
