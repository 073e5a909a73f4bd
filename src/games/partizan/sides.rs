//! One thing for each player.

use std::ops::{Index, IndexMut};

use crate::play::Player;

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
