//! The command line: it parses arguments and prints, and leaves the work to the library.
//!
//! A suite that needs no game theory depends on this crate, under the name `cgt-claims`, and without
//! the feature `games`.

#![allow(rustdoc::broken_intra_doc_links, rustdoc::invalid_html_tags, reason = "clap prints these")]

#[cfg(feature = "games")]
mod ask;
mod essays;
mod failure;
mod index;
mod layout;
mod output;
mod starter;

#[cfg(feature = "games")]
use cgt_games::*;

/// The harness, with the pools of games.
pub mod claims {
    pub use cgt_harness::*;

    #[cfg(feature = "games")]
    pub use crate::ask::pools::{Pool, PoolError, PoolGame, Pools};
}

/// The command line, under the path that it has in `cgt-claims`.
pub mod cli {
    /// Runs the command in the process's arguments.
    pub fn main() -> std::process::ExitCode {
        crate::main("")
    }
}

use std::{path::PathBuf, process::ExitCode};

use clap::{Args, Parser, Subcommand};

use failure::Failure;
use output::Format;

/// Check the numerical claims of essays on combinatorial games, and ask the library questions.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    #[cfg(feature = "games")]
    #[command(flatten)]
    Ask(ask::Command),
    #[command(flatten)]
    Essays(essays::Command),
    #[command(flatten)]
    Index(index::Command),
}

/// The options that every command takes.
#[derive(Args)]
struct Options {
    /// How to print the result [default: text]
    #[arg(long, global = true, value_enum, ignore_case = true)]
    format: Option<Format>,
    #[arg(skip)]
    built_in_pools: &'static str,
    /// The suite's directory [default: the nearest one at or above the working directory]
    #[arg(long, global = true, value_name = "DIR")]
    suite: Option<PathBuf>,
}

impl Options {
    /// The format asked for, if the command `offers` it.
    fn format(&self, offers: &[Format]) -> Result<Format, Failure> {
        self.format.unwrap_or(Format::Text).among(offers)
    }

    fn suite(&self) -> Result<claims::Suite, claims::FileError> {
        claims::Suite::locate(self.suite.as_deref())
    }
}

/// Runs the command in the process's arguments. Outside a suite it knows the pools of this file.
pub fn main(built_in_pools: &'static str) -> ExitCode {
    let Cli { command, mut options } = Cli::parse();
    options.built_in_pools = built_in_pools;
    let done = match command {
        #[cfg(feature = "games")]
        Command::Ask(command) => command.run(&options),
        Command::Essays(command) => command.run(&options),
        Command::Index(command) => command.run(&options),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
