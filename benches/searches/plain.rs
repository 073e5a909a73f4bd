//! The baseline: the naive twin's search, which keeps sorted lists of heaps in a standard hash map.

#[expect(dead_code, reason = "the baseline needs only the twin's misère search")]
#[path = "../../tests/laws/twin/impartial.rs"]
mod twin;

use itertools::Itertools;
use twin::{Rules, Search, Sum};

/// The positions visited in deciding every sum of `count` Dawson heaps of at most nine.
pub fn positions_searched(count: usize) -> usize {
    let heaps = (1..=9).map(|size| (Rules::Octal([0, 1, 3, 7]), size));
    let mut search = Search::default();
    for sum in heaps.combinations_with_replacement(count) {
        search.wins(&(Sum::new(sum), true, false));
    }
    search.wins.len()
}
