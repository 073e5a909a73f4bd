//! Each rule of the harness, shown turning a suite red.
//!
//! The faulty tests here are closures and a small program, never tests of this binary, so that a
//! plain run neither lists them nor fails on them.

#[allow(unused_imports, reason = "the harness also serves the pools")]
#[path = "../claims/harness/mod.rs"]
mod harness;

mod entries;
mod errata;
mod roll_call;
mod searches;
mod theorems;
mod trial;
