//! Every checkable claim of the essays, as a test named `<essay>::<kind>::<name>`.
//!
//! Each essay is a module, and opens with its argument. `docs/writing-claims.md` says how to add
//! a claim.

mod bouton_to_grundy;
mod findings;
mod held_pass;
mod misere_outcomes;
mod misere_search;
mod pools;
mod tame_heaps;
mod vocabulary;

use cgt_claims::claims::harness;

harness::roll_call!();
