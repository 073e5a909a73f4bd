//! Universes: the classes of games from which a company may be drawn.
//!
//! Each is closed under options, sums and negatives, and each holds the next.

use crate::{
    partizan::{Arena, Form},
    play::{Day, Exhausted, Player},
};

/// A class of games. Two of them are equal in it when no company from it separates them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Universe {
    /// Every game.
    All,
    /// A player who has no move never gets one again.
    DeadEnding,
    /// Both players can move or neither can, throughout.
    Dicot,
    /// Both players have the same moves, throughout.
    Impartial,
}

impl Universe {
    /// The four, widest first.
    pub const EACH: [Self; 4] = [Self::All, Self::DeadEnding, Self::Dicot, Self::Impartial];

    /// The last day whose values can be listed. The next has millions, or far more.
    pub fn last_listed(self) -> Day {
        match self {
            Self::All | Self::DeadEnding => Day(2),
            Self::Dicot => Day(3),
            Self::Impartial => Day(4),
        }
    }

    /// Whether a form belongs, given that its options do.
    pub(super) fn allows(self, arena: &Arena, form: Form) -> bool {
        let is_stuck = |form, player| arena.options(form, player).is_empty();
        let stays_stuck = |player: Player| {
            arena.options(form, player.opponent()).iter().all(|&option| is_stuck(option, player))
        };
        match self {
            Self::All => true,
            Self::DeadEnding => Player::BOTH
                .into_iter()
                .all(|player| !is_stuck(form, player) || stays_stuck(player)),
            Self::Dicot => is_stuck(form, Player::Left) == is_stuck(form, Player::Right),
            Self::Impartial => arena.is_impartial(form),
        }
    }

    /// What is so of a form that is not allowed.
    fn breach(self) -> &'static str {
        match self {
            Self::All => "nothing is amiss",
            Self::DeadEnding => "a player has no move, and gets one when the other has moved",
            Self::Dicot => "one player can move and the other cannot",
            Self::Impartial => "Left and Right have different moves",
        }
    }

    /// Why a game is refused, with the game and its follower in the caller's words.
    pub fn refusal(self, game: &str, follower: &str) -> String {
        format!("{game} is outside the {self} universe: in {follower}, {}", self.breach())
    }
}

/// The universes as types, for a program that knows its universe when it is compiled.
pub mod within {
    use super::Universe;

    macro_rules! universes {
        ($($name:ident),*) => {$(
            #[doc = concat!("[`Universe::", stringify!($name), "`], as a type.")]
            #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
            pub struct $name;

            impl From<$name> for Universe {
                fn from(_: $name) -> Self {
                    Self::$name
                }
            }
        )*};
    }
    universes!(All, DeadEnding, Dicot, Impartial);
}

/// Why a question about a universe has no answer.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UniverseError {
    /// The game does not belong to the universe.
    #[error("{}", universe.refusal("the game", "one of its followers"))]
    Outside {
        /// The universe.
        universe: Universe,
        /// A follower of the game that breaks the universe's rule, though its options keep it.
        follower: Form,
    },
    /// The values of a late day were asked for.
    #[error(
        "the values born by day {day} are too many to list; in this universe the last day that can be listed is {}",
        universe.last_listed()
    )]
    TooManyValues {
        /// The universe.
        universe: Universe,
        /// The day asked for.
        day: Day,
    },
    /// A search reached a limit.
    #[error(transparent)]
    Exhausted(#[from] Exhausted),
}
