//! # A misère sum is searched, not added
//!
//! What does it cost to learn who wins one given sum of heaps?
//!
//! The game is Dawson's chess, the octal game 0.137, on heaps of up to nine counters. A move takes
//! a lone counter, or takes two from a heap, or takes three and may leave the rest in two heaps.
//!
//! Under normal play the bill is paid once. Each heap has a Grundy value, and the nim-sum of the
//! values settles every sum. Under misère play, where the last move loses, neither the parts'
//! outcomes nor their Grundy values settle the whole, and so the sum is played out. The **cost**
//! of that is the number of positions that end up in the search's memo, and it climbs steeply with
//! the number of heaps.
//!
//! The way out is to sort positions into **classes**. Two positions are in one class when they
//! have the same misère outcome beside each of a list of **tests**. When every sum is a test, the
//! classes can be multiplied, and they form the **misère quotient**, which does for misère play
//! what the nim-sum does for normal play. The essay weighs the price of finding the classes against
//! the price of searching, observes that classes found with short tests stay right in longer
//! **company**, and ends by asking how few tests would do. With a verified quotient we can prove
//! the observation and answer the question.
//!
//! A search stops at its first winning move, so its cost depends on the order of the moves, which
//! the essay does not give. Ours is in [`costs`]. Of sixteen natural orders it is the only one that
//! gives the essay's one exact cost, and every claim that depends on it is marked as pinned down by
//! that test. No erratum rests on the choice: the two about costs are shown in all sixteen.

pub mod classes;
mod costs;
mod erratum;
mod memo;
mod search;
mod swaps;
mod theorem;
mod witness;
