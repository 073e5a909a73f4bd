//! # What a component would have to carry
//!
//! Add one **pass** to a sum of impartial games. Either player may spend it in place of a move,
//! provided that some move is still possible, and the last mover wins as usual. Whether the pass is
//! legal depends on the whole board, so Grundy values no longer decide a sum. The essay asks what
//! else would have to be known about each part, or **component**.
//!
//! Its test is to add a **company**, another position, to each of two components. If the winners
//! differ with the pass in hand, the company **separates** them. Components that no listed company
//! separates form a **class**. A **summary** of a component is **enough** if components with the
//! same summary are always in the same class.
//!
//! The **pool** at size n holds the heaps of Nim, Kayles and Dawson's chess from 1 to n, and the
//! companies are the sums of at most two of them. Three summaries are tried:
//!
//! 1. The Grundy value. It fails at once.
//! 2. The **pair** of the Grundy value and the **held value**, which is the Grundy value of the
//!    component played alone with the pass. It fails from size eight.
//! 3. The pair together with the options' pairs, **one move down**. It is enough as far as the
//!    essay looks.
//!
//! The tests go on to the questions that the essay leaves open. The third summary fails too, the
//! classes under short companies do not add, and Nim alone has infinitely many of them. Among Kayles
//! rows alone the pair is enough for ever. The quotients of the pass are in `findings`.

mod erratum;
mod rules;
mod search;
mod study;
mod theorem;
mod witness;
