//! What things cost against a [`Budget`](super::Budget).
//!
//! Memory is counted in *positions* of about a hundred bytes, and is paid with `Meter::hold`. Time is
//! counted in *moves* of about one look-up in a large table, and is paid with `Meter::look_at`.

// Memory.

/// One remembered result, such as the sum of two forms.
pub const MEMO: u64 = 1;

/// How many comparisons fit in the room of one position.
pub const COMPARISONS_PER_POSITION: usize = 4;

/// How many options of a form do.
pub const OPTIONS_PER_POSITION: u64 = 16;

/// A form with this many options.
pub fn form(options: u64) -> u64 {
    2 + options / OPTIONS_PER_POSITION
}

/// The options in the tree of ∗n, which number about n².
pub fn nimber_tree(n: u64) -> u64 {
    n.saturating_mul(n) / OPTIONS_PER_POSITION
}

/// A caller's own position, and the form that it stands for.
pub fn own_position<P>() -> u64 {
    MEMO + size_of::<P>() as u64 / 50
}

/// This many words of a sum table, each the outcomes of 64 sums.
pub fn table_words(words: u64) -> u64 {
    words / 6
}

/// This many bytes of a plain table.
pub fn bytes(bytes: u64) -> u64 {
    bytes / 100
}

/// One of the tables of a search for a quotient, which keeps about four alive at once.
pub fn quotient_table(bytes: usize) -> u64 {
    bytes as u64 / 25
}

/// The value of one heap, in a list by size.
pub const HEAP_VALUE: u64 = 1;

/// A heap, with this many moves listed.
pub fn heap_with_moves(moves: usize) -> u64 {
    3 + moves as u64 / 2
}

/// A sum of this many heaps, each with its ruleset.
pub fn list_of_heaps(heaps: usize) -> u64 {
    1 + heaps as u64 / 3
}

/// A sum of this many heaps, as a search numbers them. It is also the time to look one up.
pub fn list_of_parts(parts: usize) -> u64 {
    1 + parts as u64 / 12
}

/// A genus or the like, apart from the position that it belongs to.
pub const SUMMARY: u64 = 2;

/// This many outcomes in a table of signatures.
pub fn outcomes(outcomes: u64) -> u64 {
    outcomes / 64
}

/// This many moves in the graph of a search.
pub fn graph_edges(edges: usize) -> u64 {
    edges as u64 / 16
}

// Time.

/// Adding two names, whose numbers may be of any size.
pub const ARITHMETIC: u64 = 2;

/// Making an option of a sum of this many parts, and finding it in the memo.
pub fn option_of_parts(parts: usize) -> u64 {
    2 * list_of_parts(parts)
}

/// The same, with a summary to copy as well.
pub fn summarised_option(parts: usize) -> u64 {
    3 * list_of_parts(parts)
}

/// Adding up a sum of this many heaps, each with its ruleset.
pub fn sum_of_heaps(heaps: usize) -> u64 {
    1 + heaps as u64 / 2
}

/// Packing this many parts into a word.
pub fn packing(parts: usize) -> u64 {
    parts as u64 / 8
}

/// Asking theory about this many options, without making them.
pub fn digests(options: usize) -> u64 {
    1 + options as u64 / 4
}

/// This many look-ups in a list that is read in order, such as a list of Grundy values.
pub fn small_look_ups(entries: u64) -> u64 {
    1 + entries / 32
}

/// This many look-ups in the tables of a quotient.
pub fn quotient_look_ups(entries: usize) -> u64 {
    1 + entries as u64 / 12
}

/// Following this many moves in the graph of a search, for a whole batch of sums at once.
pub fn graph_sweep(edges: u64) -> u64 {
    edges / 32
}

/// Finding the two pieces that a move leaves of a heap.
pub const SPLIT: u64 = 2;

/// Passing over this many digits of an octal code.
pub fn code_digits(digits: u64) -> u64 {
    digits / 16
}

/// Applying a rule to the results of this many options.
pub fn evaluation(options: usize) -> u64 {
    4 * (1 + options as u64)
}

/// Filling a sum table in this many `passes` over its `games`, which have `options` between them.
pub fn table_fill(passes: u64, games: u64, options: u64) -> u64 {
    passes * (4 * games + options) / 32
}
