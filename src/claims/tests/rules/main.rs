//! Each rule of the harness, shown turning a suite red.
//!
//! The faulty tests here are closures and a small program, never tests of this binary, so that a
//! plain run neither lists them nor fails on them.

mod entries;
mod errata;
mod roll_call;
mod searches;
mod theorems;
mod trial;

use cgt_harness::harness;
