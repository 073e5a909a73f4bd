//! Results to standard output; warnings and errors to standard error.

use std::{
    fmt::Display,
    io::{ErrorKind, Write},
};

use anstyle::{AnsiColor, Style};
use clap::ValueEnum;
use indicatif::HumanCount;
use itertools::Itertools;
use serde::Serialize;

use crate::Failure;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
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
    pub const PLAIN: &[Self] = &[Self::Text, Self::Json];

    /// Refuses this format unless the command `offers` it.
    pub fn among(self, offers: &[Self]) -> Result<Self, Failure> {
        let others = offers.iter().join(", ");
        let cause = format!("this command has no {self} output; its formats are {others}");
        if offers.contains(&self) { Ok(self) } else { Err(Failure::BadInput(cause)) }
    }

    /// Prints a result as JSON, or else its `text`.
    pub fn print(self, json: impl Serialize, text: impl Display) -> Result<(), Failure> {
        if self == Self::Json {
            print(format_args!("{:#}", serde_json::json!(json)))
        } else {
            print(text)
        }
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

/// Marks the heart of an answer.
pub fn bold(text: impl Display) -> String {
    let style = Style::new().bold();
    format!("{style}{text}{style:#}")
}

/// `count` and a regular noun, as in "1 heap" and "12,870 sums".
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let ending = if noun.ends_with('s') || noun.ends_with("ch") { "es" } else { "s" };
    match count.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        count => format!("{} {noun}{ending}", HumanCount(count)),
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
