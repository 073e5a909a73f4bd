//! Partizan games: Left and Right may have different moves.
//!
//! A [`Form`] is a game tree, and a [`Value`] is the simplest form equal to it under normal play.
//! They are different types because misère play depends on the form: `^ + *` and `^*` have one
//! value and different misère outcomes. An [`Arena`] holds them and remembers what it has computed.
//!
//! A [`MisereOrder`] compares and simplifies forms under misère play, within a [`Universe`].
//!
//! The methods of `Arena` stand with their subjects. `forms.rs` and the first four are the definitions.
//!
//! | File | `impl Arena` there |
//! |---|---|
//! | `arena.rs` | Making a form, and its options, outcomes and birthday |
//! | `sum.rs` | Negatives and true sums |
//! | `order.rs` | Comparison under normal play |
//! | `value.rs` | Canonical forms and their sums |
//! | `day.rs`, `impartial.rs`, `own.rs` | Forms from a birthday, from heaps, and from a caller's own rules |
//! | `table.rs` | The outcome of a true or a reduced sum |
//! | `shortcuts.rs`, `total.rs` | Fast paths, which change no answer |
//! | `../notation/read.rs`, `../notation/write.rs` | Text, in and out |
//!
//! ```
//! use cgt_games::{Ending, Outcome, partizan::Arena};
//!
//! let mut arena = Arena::default();
//! let sum = arena.read("^ + *")?;
//! let value = arena.value(sum)?;
//! assert_eq!(arena.write(value.form())?, "^*");
//! assert_eq!(arena.outcome(sum, Ending::Misere), Outcome::N);
//! assert_eq!(arena.outcome(value.form(), Ending::Misere), Outcome::L);
//! # Ok::<(), cgt_games::Error>(())
//! ```

mod arena;
mod day;
mod dyadic;
mod forms;
mod impartial;
mod misere;
mod name;
mod order;
mod own;
mod pairs;
mod reduced;
mod shortcuts;
mod sides;
mod stops;
mod sum;
mod table;
mod total;
mod value;

pub use arena::Arena;
pub(crate) use dyadic::Dyadic;
pub use forms::Form;
pub use misere::{Member, MisereOrder, Refutation, Universe, UniverseError, within};
pub(crate) use misere::{is_worse, ordering};
pub(crate) use name::Name;
pub(crate) use sides::Sides;
pub use table::{Cell, SumRule, SumTable};
pub use value::Value;

#[doc(no_inline)]
pub use crate::play::Day;
