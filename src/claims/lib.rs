//! The chain from a number in an essay to the computation behind it.
//!
//! A suite's tests use the [`harness`], and the charts of the [`index`]. The rest serves the
//! commands, and may change in any release. Each folder imports only from those above it.
//!
//! | Folder | Holds |
//! |---|---|
//! | `files` | Claim files and pool files |
//! | `prose` | Sentences, their numbers, and citations |
//! | `index` | A run's results, as text, tables and a page |
//! | `update` | Rewriting the prose and the claim files to agree with a run |
//! | `harness` | What a claim's test calls, and the roll call of the whole suite |

#[doc(hidden)]
pub mod files;
pub mod harness;
pub mod index;
#[doc(hidden)]
pub mod prose;
#[doc(hidden)]
pub mod update;

#[doc(hidden)]
pub use files::*;
#[doc(inline)]
pub use files::{FileError, Input, Suite};
