//! The command line: it parses arguments and prints, and leaves the work to the library.

mod ask;
mod essays;
mod failure;
mod index;
mod output;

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
    /// How to print the result
    #[arg(long, global = true, value_enum, ignore_case = true, default_value_t = Format::Text)]
    format: Format,
    /// The suite's directory [default: the nearest one at or above the working directory]
    #[arg(long, global = true, value_name = "DIR")]
    suite: Option<PathBuf>,
}

fn main() -> ExitCode {
    let Cli { command, options } = Cli::parse();
    let done = match command {
        Command::Ask(command) => command.run(&options),
        Command::Essays(command) => command.run(&options),
        Command::Index(command) => command.run(&options),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
