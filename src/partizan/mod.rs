//! Partizan games: Left and Right may have different moves.
//!
//! A [`Form`] is a game tree, and a [`Value`] is the simplest form equal to it under normal play.
//! They are different types because misère play depends on the form: `^ + *` and `^*` have one
//! value and different misère outcomes. An [`Arena`] holds them and remembers what it has computed.
//!
//! ```
//! use cgt_claims::{Ending, Outcome, partizan::Arena};
//!
//! let mut arena = Arena::default();
//! let sum = arena.read("^ + *")?;
//! let value = arena.value(sum)?;
//! assert_eq!(arena.write(value.form())?, "^*");
//! assert_eq!(arena.outcome(sum, Ending::Misere), Outcome::N);
//! assert_eq!(arena.outcome(value.form(), Ending::Misere), Outcome::L);
//! # Ok::<(), cgt_claims::Error>(())
//! ```

mod arena;
mod day;
mod dyadic;
mod impartial;
mod name;
mod order;
mod pairs;
mod sum;
mod table;
mod value;

pub use arena::{Arena, Form};
pub use day::Day;
pub(crate) use dyadic::Dyadic;
pub(crate) use name::Name;
pub use table::{Cell, SumRule, SumTable};
pub use value::Value;

use std::ops::{Index, IndexMut};

use crate::Player;

/// Something that Left has and Right has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sides<T> {
    pub left: T,
    pub right: T,
}

impl<T> Sides<T> {
    pub fn from_fn(mut side: impl FnMut(Player) -> T) -> Self {
        Self { left: side(Player::Left), right: side(Player::Right) }
    }

    pub fn try_from_fn<E>(mut side: impl FnMut(Player) -> Result<T, E>) -> Result<Self, E> {
        Ok(Self { left: side(Player::Left)?, right: side(Player::Right)? })
    }
}

impl<T> Index<Player> for Sides<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        match player {
            Player::Left => &self.left,
            Player::Right => &self.right,
        }
    }
}

impl<T> IndexMut<Player> for Sides<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::Left => &mut self.left,
            Player::Right => &mut self.right,
        }
    }
}
