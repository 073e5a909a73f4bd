//! The commands that compare the suite with the essays.

mod audit;
mod init;
mod new;
mod relink;
mod review;
mod sentences;
mod update;
mod upgrade;

use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::claims::{
    Suite,
    prose::{EssayDirectory, Reviewed},
};

use crate::{
    Failure, Options,
    output::{Format, counted},
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check that each sentence with a number is unchanged, claimed or exempt, and tied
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
        /// Only those that have a number and are neither claimed nor exempt, or whose ties are unfinished
        #[arg(long)]
        open: bool,
    },
    /// Finish a change: read each claim that it touches beside its sentences, and accept it or not
    #[command(after_help = "Example:\n  cgt-claims review ../essays")]
    Review {
        /// Holds <essay>.txt or <essay>.md [default: review only the essays inside the project]
        #[arg(value_name = "DIR")]
        directory: Option<PathBuf>,
    },
    /// Bring the records of the sentences up to date, and mark what you have reviewed
    #[command(after_help = "Example:\n  cgt-claims relink ../essays --reviewed tame_heaps:81a")]
    Relink {
        /// Holds <essay>.txt or <essay>.md [default: relink only the essays inside the project]
        #[arg(value_name = "DIR")]
        directory: Option<PathBuf>,
        /// What you have read and found to hold: an essay, a sentence as ESSAY:LABEL, or a claim by its full name
        #[arg(long, value_name = "WHAT", value_delimiter = ',')]
        reviewed: Vec<Reviewed>,
    },
    /// Run the suite, and show the edits that bring the essays and the claim files into line with it
    #[command(after_help = "Example:\n  cgt-claims update ../essays --write")]
    Update {
        /// Holds <essay>.txt or <essay>.md [default: update only the essays inside the project]
        #[arg(value_name = "DIR")]
        directory: Option<PathBuf>,
        /// Make the edits, all of them or none
        #[arg(long)]
        write: bool,
    },
    /// Start the claim file, the record and the tests of a new essay
    #[command(after_help = "Example:\n  cgt-claims new ../essays/loopy_games.md")]
    New {
        /// The essay, ending in .txt, .md, .markdown, .qmd or .Rmd
        file: PathBuf,
    },
    /// Start a suite for essays of your own, as a crate that depends on this one
    #[command(after_help = "Example:\n  cgt-claims init my-claims")]
    Init(init::Arguments),
    /// Move the claim files to the present format, and list what then needs a person
    #[command(after_help = "Example:\n  cgt-claims upgrade ../essays")]
    Upgrade {
        /// Holds <essay>.txt or <essay>.md, which are then audited too
        #[arg(value_name = "DIR")]
        directory: Option<PathBuf>,
    },
}

impl Command {
    pub fn run(self, options: &Options) -> Result<(), Failure> {
        let format = options.format;
        format.among(&[Format::Text, Format::Json])?;
        let suite = || Suite::locate(options.suite.as_deref()).map_err(Failure::bad_input);
        match self {
            Self::Audit { directory } => {
                audit::run(&suite()?, opened(directory.as_deref())?, format)
            }
            Self::Sentences { file, numbered, open } => {
                let suite = if options.suite.is_some() { Some(suite()?) } else { suite().ok() };
                sentences::run(suite.as_ref(), &file, sentences::Filter { numbered, open }, format)
            }
            Self::Review { directory } => {
                review::run(&suite()?, opened(directory.as_deref())?, format)
            }
            Self::Relink { directory, reviewed } => {
                relink::run(&suite()?, opened(directory.as_deref())?, &reviewed, format)
            }
            Self::Update { directory, write } => {
                update::run(&suite()?, opened(directory.as_deref())?, write, format)
            }
            Self::New { file } => new::run(&suite()?, &file, format),
            Self::Init(arguments) => arguments.run(format),
            Self::Upgrade { directory } => {
                upgrade::run(&suite()?, opened(directory.as_deref())?, format)
            }
        }
    }
}

fn opened(directory: Option<&Path>) -> Result<Option<EssayDirectory>, Failure> {
    directory.map(EssayDirectory::open).transpose().map_err(Failure::bad_input)
}

fn from_here(file: &Path) -> &Path {
    std::env::current_dir().ok().and_then(|here| file.strip_prefix(here).ok()).unwrap_or(file)
}

fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().join(" "))
}

/// An essay's words, with nothing in them that a terminal would obey.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
