//! # Past the essays
//!
//! `docs/findings.md` is our own essay, and is held to the same census as the others. The proofs and
//! tables that it cites stay with the essays whose questions they answer. These tests compute the
//! figures that it quotes, so that the page cannot go stale when a pool or a bound grows.
//! The quotients of the held pass are proved here, since the page quotes their every figure.
//! The theorems about universes are here too, since they belong to no essay.

mod closed_form;
mod search;
mod theorem;
mod trees;
mod witness;
