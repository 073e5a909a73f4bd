//! The link between the essays and the claims.
//!
//! An [`Essay`] is split into sentences. The project keeps a [`Record`] of them, with no text, and
//! claims name the recorded sentences by label. Three checks hold the chain together:
//!
//! | Check | Between | Needs the essay |
//! |---|---|---|
//! | [`Coverage`] | a record and its claim file, down to each number's tie | no |
//! | `audit` | an essay and its record | yes |
//! | [`Citable`] | any prose and the names of the tests | no |
//!
//! None of them judges meaning. That is left to a person, and the record holds what they last read.
//! `relink` brings a record up to date after an edit, and `scaffold` starts a new essay.

mod align;
mod anchors;
mod audit;
mod citation;
mod counts;
mod coverage;
mod directory;
mod essay;
mod fingerprint;
mod grounds;
mod manuscript;
pub(crate) mod markdown;
mod record;
mod relink;
mod reviews;
mod scaffold;
mod splitting;
mod ties;
mod upgrade;

pub use super::files::Number;
pub use align::{Labelled, Standing};
pub(crate) use anchors::{Basis, Slip, Subject, numbers_of};
pub(crate) use audit::removal;
pub use audit::{Audit, audit, audit_all};
pub use citation::Citable;
pub use counts::SentenceCounts;
pub use coverage::{Coverage, Finding};
pub use directory::{EssayDirectory, essay_name};
pub use essay::{BlockKind, Essay, Sentence};
pub use fingerprint::Fingerprint;
pub(crate) use grounds::{Grounds, snapshot_body};
pub(crate) use manuscript::Manuscript;
pub use record::{Record, Recorded};
pub use relink::{Change, Relinked, relink};
pub(crate) use reviews::{Reading, Reviews, Unread};
pub use scaffold::{Scaffold, scaffold};
pub(crate) use ties::Backing;
pub use ties::TiedNumber;
pub use upgrade::{Upgraded, upgrade};
