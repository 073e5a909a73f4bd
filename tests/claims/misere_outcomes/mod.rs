//! # Two misère outcomes are not enough
//!
//! Every game falls in one of four *outcome classes*: P (the mover loses), N (the mover wins), L and
//! R (Left, or Right, wins whoever moves). In a *sum* G + H a move is made in one part. How much do
//! the classes of G and H say about the class of G + H?
//!
//! Take a *pool* of games, add every ordered pair, and file each sum's outcome under the classes of
//! its parts. That makes a table of sixteen *cells*. A cell with one outcome is *determined*, and a
//! cell with more is *ambiguous*. Adding games can only add outcomes, so ambiguity is final, while a
//! determined cell needs a proof before it can be trusted.
//!
//! Under *normal* play, where a player with no move loses, nine cells have such a proof. The other
//! seven fail harmlessly, because each game has a value and values add. Under *misère* play, where
//! that player wins, no cell is determined and there is no value to fall back on: a P-position is
//! not zero, a negative does not cancel, and the misère class cannot be read off the normal one.
//! What remains is the *quotient* of a single game: its positions, sorted by how they behave beside
//! one another.
//!
//! ## Two sums
//!
//! The *true* sum keeps the whole game tree. The *reduced* sum replaces it by its normal-play
//! canonical form before asking who wins, and under misère play that can change the answer. The
//! essay's partizan misère figures come out only with the reduced sum, so they are checked against
//! it, and every such snapshot shows the true sum too. The headline holds under both.
//!
//! The essay does not list its pools. Those in `claims/pools.yaml` were fitted to its figures, so a
//! match on them shows that the figures are consistent, and does not confirm them independently.
//! The headline needs no fitting: it holds for every pool with the games that the essay names.
//!
//! ## Past the essay
//!
//! The last tests of each kind take up what it leaves open: whether more Nim heaps would separate
//! more positions (no), whether a wider pool puts all four outcomes in every misère cell (most do
//! under the reduced sum, and a well chosen one under the true sum), how large misère canonical
//! forms grow, and whether a narrower universe brings negatives back (some).

mod erratum;
mod search;
mod theorem;
mod witness;

mod games;
pub mod splits;
pub mod tables;
