//! Each rule of the harness, shown turning a suite red.
//!
//! The faulty tests here are closures and a small program, never tests of this binary, so that a
//! plain run neither lists them nor fails on them.

mod ending;
mod entries;
mod errata;
mod roll_call;
mod searches;
mod sums;
mod theorems;
mod trial;
mod update;

use cgt_claims::claims::harness;
