//! The commands that compare the suite with the essays.

use crate::{Failure, Options};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _: &Options) -> Result<(), Failure> {
        match self {}
    }
}
