//! # What a tame heap may be replaced by
//!
//! Under normal play an impartial position can be swapped for one Nim heap, whatever else is on the
//! board. The essay asks how much of that survives in misère play, where the last mover loses.
//!
//! Its tool is the **genus**, written `1^031`. The *head* is the Grundy value. The *tail* lists the
//! misère values of the position alone, beside one Nim heap of two, beside two such heaps, and so
//! on. A **misère value** is the size of the one Nim heap beside which the mover loses.
//!
//! Nim positions have few genera. Those made of single counters are **fickle**, `0^120` or `1^031`,
//! and the two kinds of play give them opposite winners. All others are **firm**, and the same
//! player wins both. A position is **tame** if some Nim position, its **stand-in**, has its genus,
//! and **wild** if none does. It is **hereditarily tame** if play from it never meets a wild one.
//!
//! The essay's **census** takes each pair of small tame heaps in four games, swaps both for their
//! stand-ins, and compares the rule for misère Nim with a search. It is always right. The **naive**
//! swap, for the Nim heap of the same Grundy value, goes wrong on the Kayles row of eight: that row
//! is firm with head 1, and a single counter is fickle.
//!
//! The essay concludes that a tame position can be swapped in any sum, and that the genera of the
//! parts fix that of the sum. Both go too far, as the errata show. The swap is safe when the whole sum is
//! hereditarily tame, or when the company is impartial and heap and stand-in have the same misère
//! canonical form.

pub mod comparison;
mod erratum;
mod search;
pub mod stand_ins;
mod theorem;
mod witness;
