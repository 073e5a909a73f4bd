//! `--play` and `--universe`: the companies for which an answer holds.

use std::fmt;

use crate::{
    Error, Play, Position,
    partizan::{Arena, MisereOrder, Universe, UniverseError},
};
use serde_json::Value;

use super::position::under;
use crate::Failure;

#[derive(clap::Args)]
pub struct Convention {
    /// normal or misere; `separate` also takes pass (normal play with one shared pass)
    #[arg(long, default_value_t = Play::Normal)]
    pub play: Play,
    /// Where companies come from under misère play: all, dead-ending, dicot or impartial
    /// [default: all, but impartial when `separate` has two impartial games]
    #[arg(long)]
    universe: Option<Universe>,
}

/// A play and a universe. It prints as "under misère play, among dicot games".
#[derive(Clone, Copy)]
pub struct Scope {
    pub play: Play,
    pub universe: Universe,
}

impl Convention {
    /// The scope asked for, if it holds all the `positions`. Misère play defaults to `usual`.
    pub fn scope(
        &self,
        usual: Universe,
        arena: &Arena,
        positions: &[Position],
    ) -> Result<Scope, Failure> {
        let universe = match self.play {
            Play::Normal => Universe::All,
            Play::Misere => self.universe.unwrap_or(usual),
            Play::Pass if usual == Universe::Impartial => usual,
            Play::Pass => return Err(Error::NotImpartial.into()),
        };
        if let Some(asked) = self.universe.filter(|&asked| asked != universe) {
            return Err(Failure::BadInput(format!("--universe {asked} needs --play misere")));
        }
        let mut order = MisereOrder::new(universe, arena);
        for position in positions {
            // Heaps are in every universe, and a sum is in one exactly when its terms are.
            for &term in position.forms() {
                if let Err(UniverseError::Outside { follower, .. }) = order.member(arena, term) {
                    let (game, follower) = (position.write(arena)?, arena.write(follower)?);
                    let follower = format!("its follower {follower}");
                    return Err(Failure::BadInput(universe.refusal(&game, &follower)));
                }
            }
        }
        Ok(Scope { play: self.play, universe })
    }

    /// The same, for a `command` that has no meaning with a held pass.
    pub fn scope_without_pass(
        &self,
        command: &str,
        arena: &Arena,
        positions: &[Position],
    ) -> Result<Scope, Failure> {
        if self.play == Play::Pass {
            return Err(Failure::BadInput(format!(
                "`{command}` is for normal and misère play; `separate` and `classes` take --play pass"
            )));
        }
        self.scope(Universe::All, arena, positions)
    }
}

impl Scope {
    /// Adds the scope to an answer in JSON.
    pub fn mark(self, json: &mut Value) {
        json["play"] = self.play.to_string().into();
        json["universe"] = self.universe.to_string().into();
    }

    /// The line that follows an equality or an inequality which a wider universe might undo.
    pub fn caution(self) -> String {
        match (self.play, self.universe) {
            (Play::Misere, universe) if universe != Universe::All => format!(
                "\nThe proof holds among {universe} games only. For every company, ask with --universe all."
            ),
            _ => String::new(),
        }
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.play {
            Play::Normal => f.write_str(under(self.play)),
            play => write!(f, "{}, among {} games", under(play), self.universe),
        }
    }
}
