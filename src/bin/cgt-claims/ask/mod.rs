//! One-off questions for the game theory.

use crate::{Failure, Options};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _: &Options) -> Result<(), Failure> {
        match self {}
    }
}
