//! The two positions that `compare` and `separate` ask about.

use super::read;
use crate::{Budget, Failure, Position, partizan::Arena};

#[derive(clap::Args)]
pub struct Pair {
    /// A position
    #[arg(allow_hyphen_values = true)]
    a: String,
    /// Another
    #[arg(allow_hyphen_values = true)]
    b: String,
}

impl Pair {
    /// Reads both into one arena.
    pub fn read(&self, budget: &Budget) -> Result<(Arena, [Position; 2]), Failure> {
        let (mut arena, first) = read(&self.a, budget)?;
        let second = Position::read(&mut arena, &self.b)?;
        Ok((arena, [first, second]))
    }
}
