//! The link between the essays and the claims.
//!
//! An [`Essay`] is split into sentences. The project keeps a [`Record`] of them, with no text, and
//! claims name the recorded sentences by label. Three checks hold the chain together:
//!
//! | Check | Between | Needs the essay |
//! |---|---|---|
//! | [`Ledger`] | a record and its claim file | no |
//! | [`audit`] | an essay and its record | yes |
//! | [`Citable`] | any prose and the names of the tests | no |
//!
//! [`relink`] brings a record up to date after an edit, and [`scaffold`] starts a new essay.

mod align;
mod audit;
mod blocks;
mod citation;
mod essay;
mod fingerprint;
mod ledger;
mod markup;
mod numbers;
mod pronoun;
mod record;
mod relink;
mod scaffold;
mod shelf;
mod staged;
mod tokens;

pub use align::{Labelled, Standing};
pub use audit::{Audit, Tally, audit};
pub use blocks::BlockKind;
pub use citation::{Citable, Citations};
pub use essay::{Block, Essay, Sentence};
pub use fingerprint::Fingerprint;
pub use ledger::{Finding, Ledger};
pub use numbers::Number;
pub use record::{Record, Recorded};
pub use relink::{Change, Relinked, SentenceName, relink};
pub use scaffold::{Scaffold, scaffold};
pub use shelf::{Shelf, essay_name};
