//! The chain from a number in an essay to the computation behind it.
//!
//! Each folder imports only from those above it.
//!
//! | Folder | Holds |
//! |---|---|
//! | [`files`] | Claim files and pool files |
//! | [`prose`] | Sentences, their numbers, and citations |
//! | [`index`] | A run's results, as text, tables and a page |
//! | [`update`] | Rewriting the prose and the claim files to agree with a run |
//! | [`harness`] | What a claim's test calls, and the roll call of the whole suite |

pub mod files;
pub mod harness;
pub mod index;
pub mod prose;
pub mod update;

pub use files::*;
