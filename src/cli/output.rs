//! Results to standard output; warnings and errors to standard error.

use std::{
    fmt::Display,
    io::{ErrorKind, Write},
};

use anstyle::{AnsiColor, Style};
use clap::ValueEnum;
use indicatif::HumanCount;
use itertools::Itertools;

use crate::Failure;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    /// For commands that print a table
    Csv,
    /// For commands that print a table, and for `report`
    Markdown,
    /// For `report`
    Html,
}

impl Format {
    /// Refuses this format unless the command `offers` it.
    pub fn among(self, offers: &[Self]) -> Result<(), Failure> {
        if offers.contains(&self) {
            return Ok(());
        }
        let name =
            |format: &Self| format.to_possible_value().map(|value| value.get_name().to_owned());
        Err(Failure::BadInput(format!(
            "this command has no {} output; its formats are {}",
            name(&self).unwrap_or_default(),
            offers.iter().filter_map(name).join(", ")
        )))
    }
}

/// Prints a result and a line end. Styles survive only on a terminal, and a closed pipe is no error.
pub fn print(text: impl Display) -> Result<(), Failure> {
    let text = format!("{text}\n");
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::BadInput(format!("cannot write the result: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn print_json(value: &serde_json::Value) -> Result<(), Failure> {
    print(format_args!("{value:#}"))
}

/// Marks the heart of an answer.
pub fn bold(text: impl Display) -> String {
    let style = Style::new().bold();
    format!("{style}{text}{style:#}")
}

/// `count` and a regular noun, as in "1 heap" and "12,870 sums".
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        count => {
            format!(
                "{} {noun}{}",
                HumanCount(count),
                if noun.ends_with('s') || noun.ends_with("ch") { "es" } else { "s" }
            )
        }
    }
}

pub fn warning(cause: impl Display) {
    complain("warning", AnsiColor::Yellow, cause);
}

pub fn error(cause: impl Display) {
    complain("error", AnsiColor::Red, cause);
}

fn complain(label: &str, colour: AnsiColor, cause: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {cause}");
}
