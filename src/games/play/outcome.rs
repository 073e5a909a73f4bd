//! Who wins, and under which rule for the end of the game.

use std::fmt;

use strum::Display;

/// One of the two players of a partizan game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player whom positive games favour.
    Left,
    /// The player whom negative games favour.
    Right,
}

impl Player {
    /// Left, then Right.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The other player.
    pub fn opponent(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// What becomes of a player who has no move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    /// That player loses.
    Normal,
    /// That player wins.
    Misere,
}

impl Ending {
    /// Normal, then misère.
    pub const BOTH: [Self; 2] = [Self::Normal, Self::Misere];

    /// The one constant in which the two endings differ.
    pub(crate) fn stuck_player_wins(self) -> bool {
        self == Self::Misere
    }
}

/// A convention for playing a sum.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Play {
    /// A player with no move loses.
    Normal,
    /// A player with no move wins.
    Misere,
    /// Normal play with one pass between the players, legal while any component has a move.
    /// For impartial positions only.
    Pass,
}

impl Play {
    /// What becomes of a player who has no move.
    pub fn ending(self) -> Ending {
        match self {
            Self::Normal | Self::Pass => Ending::Normal,
            Self::Misere => Ending::Misere,
        }
    }
}

/// Who wins a position with best play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub enum Outcome {
    /// The previous player: the mover loses.
    P,
    /// The next player: the mover wins.
    N,
    /// Left, whoever moves.
    L,
    /// Right, whoever moves.
    R,
}

impl Outcome {
    /// The four classes, in the order in which tables print them.
    pub const ALL: [Self; 4] = [Self::P, Self::N, Self::L, Self::R];

    /// The class of a position, from whether each player wins it moving first.
    pub fn of(left_wins_first: bool, right_wins_first: bool) -> Self {
        match (left_wins_first, right_wins_first) {
            (false, false) => Self::P,
            (true, true) => Self::N,
            (true, false) => Self::L,
            (false, true) => Self::R,
        }
    }

    /// The class of an impartial position.
    pub fn impartial(mover_wins: bool) -> Self {
        Self::of(mover_wins, mover_wins)
    }

    /// Whether `player` wins moving first.
    pub fn wins_first(self, player: Player) -> bool {
        matches!((self, player), (Self::N, _) | (Self::L, Player::Left) | (Self::R, Player::Right))
    }

    /// The class with the players exchanged.
    pub fn mirror(self) -> Self {
        Self::of(self.wins_first(Player::Right), self.wins_first(Player::Left))
    }
}

/// A set of outcomes, printed as letters in the order PNLR.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Outcomes([bool; 4]);

impl Outcomes {
    /// Whether the set holds `outcome`.
    pub fn contains(self, outcome: Outcome) -> bool {
        self.0[outcome as usize]
    }

    /// The members, in the order PNLR.
    pub fn iter(self) -> impl Iterator<Item = Outcome> {
        Outcome::ALL.into_iter().filter(move |&outcome| self.contains(outcome))
    }

    /// The number of members.
    pub fn len(self) -> usize {
        self.iter().count()
    }

    /// Whether the set has no member.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }
}

impl FromIterator<Outcome> for Outcomes {
    fn from_iter<I: IntoIterator<Item = Outcome>>(outcomes: I) -> Self {
        let mut set = Self::default();
        for outcome in outcomes {
            set.0[outcome as usize] = true;
        }
        set
    }
}

impl fmt::Display for Outcomes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(|outcome| outcome.to_string()).collect::<String>())
    }
}
