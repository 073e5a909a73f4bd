//! The commands that compare the suite with the essays.

mod records;
mod review;
mod sentences;
mod update;

use std::path::PathBuf;

use crate::{
    Failure, Options,
    claims::{Suite, prose::EssayDirectory},
    output::Format,
    starter::Init,
};

/// Where the essays are.
#[derive(clap::Args, Default)]
pub struct Essays {
    /// Holds <essay>.txt or <essay>.md [default: only the essays inside the project]
    #[arg(value_name = "DIR")]
    directory: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check that each sentence with a number is unchanged, claimed or exempt, and tied
    #[command(after_help = "Example:\n  cgt-claims audit ../essays")]
    Audit(Essays),
    /// List an essay's sentences with their labels, numbers and claims
    #[command(after_help = "Example:\n  cgt-claims sentences docs/findings.md --open")]
    Sentences(sentences::Arguments),
    /// Finish a change: read each claim that it touches beside its sentences, and accept it or not
    #[command(after_help = "Example:\n  cgt-claims review ../essays")]
    Review(Essays),
    /// Bring the records of the sentences up to date, and mark what you have reviewed
    #[command(after_help = "Example:\n  cgt-claims relink ../essays --reviewed tame_heaps:81a")]
    Relink {
        #[command(flatten)]
        essays: Essays,
        /// What you have read and found to hold: an essay, a sentence as ESSAY:LABEL, or a claim by its full name
        #[arg(long, value_name = "WHAT", value_delimiter = ',')]
        reviewed: Vec<String>,
    },
    /// Run the suite, and show the edits that bring the essays and the claim files into line with it
    #[command(after_help = "Example:\n  cgt-claims update ../essays --write")]
    Update {
        #[command(flatten)]
        essays: Essays,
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
    Init(Init),
    /// Move the claim files to the present format, and list what then needs a person
    #[command(after_help = "Example:\n  cgt-claims upgrade ../essays")]
    Upgrade(Essays),
}

/// What a command works on, and how it answers.
struct Desk {
    suite: Suite,
    directory: Option<EssayDirectory>,
    format: Format,
}

impl Command {
    pub fn run(self, options: &Options) -> Result<(), Failure> {
        let format = options.format(Format::PLAIN)?;
        let desk = |Essays { directory }| -> Result<_, Failure> {
            let directory = directory.as_deref().map(EssayDirectory::open).transpose();
            Ok(Desk { suite: options.suite()?, directory: directory?, format })
        };
        match self {
            Self::Audit(essays) => desk(essays)?.audit(),
            Self::Sentences(arguments) => arguments.run(options, format),
            Self::Review(essays) => desk(essays)?.review(),
            Self::Relink { essays, reviewed } => desk(essays)?.relink(&reviewed),
            Self::Update { essays, write } => desk(essays)?.update(write),
            Self::New { file } => desk(Essays::default())?.start(&file),
            Self::Init(arguments) => arguments.run(format),
            Self::Upgrade(essays) => desk(essays)?.upgrade(),
        }
    }
}
