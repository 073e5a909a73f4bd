//! The commands that compare the suite with the essays.

mod audit;
mod new;
mod relink;
mod sentences;

use std::path::{Path, PathBuf};

use cgt_claims::claims::{
    Suite,
    census::{SentenceName, Shelf},
};

use crate::{Failure, Options, output::Format};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check that each sentence with a number is unchanged, and claimed or exempt
    #[command(after_help = "Example:\n  cgt-claims audit ../essays")]
    Audit {
        /// Holds <essay>.txt or <essay>.md [default: audit the essays inside the project]
        #[arg(value_name = "DIR")]
        directory: Option<PathBuf>,
    },
    /// List an essay's sentences with their labels, numbers and claims
    #[command(after_help = "Example:\n  cgt-claims sentences docs/findings.md --open")]
    Sentences {
        /// The essay, as plain text or Markdown
        file: PathBuf,
        /// Only the sentences that have a number
        #[arg(long)]
        numbered: bool,
        /// Only those that have a number and are neither claimed nor exempt
        #[arg(long)]
        open: bool,
    },
    /// Bring the records of the sentences up to date after editing the essays
    #[command(after_help = "Example:\n  cgt-claims relink ../essays")]
    Relink {
        /// Holds <essay>.txt or <essay>.md [default: relink only the essays inside the project]
        #[arg(value_name = "DIR")]
        directory: Option<PathBuf>,
        /// A sentence whose numbers changed, and whose claim or exemption you have found to hold
        #[arg(long, value_name = "ESSAY:LABEL", value_delimiter = ',')]
        reviewed: Vec<SentenceName>,
    },
    /// Start the claim file, the record and the tests of a new essay
    #[command(after_help = "Example:\n  cgt-claims new ../essays/loopy_games.md")]
    New {
        /// The essay, ending in .txt or .md
        file: PathBuf,
    },
}

impl Command {
    pub fn run(self, options: &Options) -> Result<(), Failure> {
        let format = options.format;
        format.among(&[Format::Text, Format::Json])?;
        let suite = Suite::locate(options.suite.as_deref()).map_err(Failure::bad_input)?;
        match self {
            Self::Audit { directory } => audit::run(&suite, shelf(directory.as_deref())?, format),
            Self::Sentences { file, numbered, open } => {
                sentences::run(&suite, &file, sentences::Filter { numbered, open }, format)
            }
            Self::Relink { directory, reviewed } => {
                relink::run(&suite, shelf(directory.as_deref())?, &reviewed, format)
            }
            Self::New { file } => new::run(&suite, &file, format),
        }
    }
}

fn shelf(directory: Option<&Path>) -> Result<Option<Shelf>, Failure> {
    directory.map(Shelf::open).transpose().map_err(Failure::bad_input)
}

/// "1 problem", "2 problems".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// An essay's words on one line, with nothing in them that a terminal would obey.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
