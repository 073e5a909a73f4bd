//! The claim files, the census of the essays' sentences, and the index of a run.

pub mod census;
mod figure;
mod file;
pub mod index;
mod names;
mod pools;
mod suite;
mod text;
mod yaml;

pub use figure::{Entry, Figure};
pub use file::{Claim, ClaimFile, Exemption, Input, Reason};
pub use names::{Kind, Label, Malformed, TestName};
pub use pools::{Pool, PoolError, PoolGame, Pools};
pub use suite::Suite;
pub use text::{DATA_LIMIT_MIB, ESSAY_LIMIT_MIB, FileError, read_text};
