//! What every kind of game shares: players, outcomes, plays, nimbers, birthdays and budgets.

mod budget;
mod company;
mod day;
mod error;
mod nimber;
mod notation_error;
mod outcome;
pub(crate) mod price;

pub use budget::{Budget, Exhausted};
pub(crate) use budget::{Meter, deeper};
pub use company::Signatures;
pub use day::Day;
pub use error::Error;
pub use nimber::Nimber;
pub use notation_error::NotationError;
pub use outcome::{Ending, Outcome, Outcomes, Play, Player};
