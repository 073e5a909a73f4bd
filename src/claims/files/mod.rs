//! The files that an author writes: claims and pools, and where a suite keeps them.

mod bounds;
mod claim_file;
mod digest;
mod figure;
mod names;
mod number;
pub mod pasted;
pub(crate) mod reach;
pub mod suggest;
mod suite;
pub(crate) mod text;
mod tie;
mod writes;
pub mod yaml;

pub use claim_file::{Claim, ClaimFile, Exemption, Input, Reason};
pub(crate) use digest::Digest;
pub use figure::{Entry, Figure};
pub(crate) use names::is_name;
pub use names::{Kind, Label, Malformed, TestName};
pub use number::Number;
pub use reach::Reach;
pub use suite::Suite;
pub(crate) use text::TextFile;
pub use text::{DATA_LIMIT_MIB, ESSAY_LIMIT_MIB, FileError, at_line, printable, read_text};
pub use tie::Anchor;
pub(crate) use tie::{Part, Passage, Tie};
pub use writes::{Lock, Writes};
