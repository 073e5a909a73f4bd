//! # The step nobody took for thirty-four years
//!
//! Bouton solved Nim in 1901: write the heap **sizes** in binary, add them without carrying, and the
//! mover loses when the total is 0. Sprague and Grundy solved every impartial game in the 1930s with
//! the same test, applied to each heap's **Grundy value**, the least number that is not the value of
//! one of its options. The essay's point is that the second theory is the first with one quantity
//! swapped for another, and that Nim, where a heap's value is its size, is the very game in which
//! the swap cannot be seen.
//!
//! To weigh the swap it runs a **sweep**: every position of three small heaps, in each of eight
//! games, is played out, and both tests are marked against the result. A game's **accuracy** is the
//! share of positions on which the test with sizes is right. Its **departure** is the number of
//! heaps whose value is not their size. Accuracy turns out high, and only loosely tied to departure.
//!
//! The essay closes with Moore's rule of 1910, for Nim in which one move may touch several heaps,
//! and asks whether some swap would carry that rule to other games as well. For the essay's games none
//! does. Where heaps never split we prove that one does only if the game is Nim in disguise.
//!
//! Only six of the eight games are named, and many pairs fit the figures given for the other two. So
//! a claim keeps to the named games, or else goes through whole families of candidates.

mod erratum;
mod families;
pub mod moore;
mod search;
pub mod sweep;
mod theorem;
mod witness;
mod wythoff;
