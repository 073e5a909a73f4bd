//! Every way in which a question about games can be refused.

use super::{Day, Exhausted, NotationError};

/// Why the library gave no answer.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not in the notation.
    #[error(transparent)]
    Notation(#[from] NotationError),
    /// A search reached a limit.
    #[error(transparent)]
    Exhausted(#[from] Exhausted),
    /// The held pass or the genus was asked of a partizan game.
    #[error(
        "the held pass and the genus are for impartial positions only, and here Left and Right have different moves"
    )]
    NotImpartial,
    /// The games born by a day after the third were asked for.
    #[error("the games born by day {0} are too many to list; the last day that can be listed is {last}", last = Day::LAST_LISTED)]
    TooManyGames(Day),
    /// A form's text would pass the limit on expressions.
    #[error("the game is too long to write down: an expression has a limit of 64 KiB")]
    TooLongToWrite,
    /// A caller's game can return to this position, shown as `Debug` prints it.
    #[error(
        "play can return to the position {0}, so it need not end; only games that always end have a form"
    )]
    Loopy(String),
}
