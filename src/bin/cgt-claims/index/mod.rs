//! The commands that publish the index of claims.

mod report;
mod show;

use cgt_claims::claims::{Suite, index::Catalogue};

use crate::{Failure, Options};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Run the suite and print the index of its claims
    #[command(
        after_help = "Example:\n  cgt-claims report --format html --essays ../essays --out claims.html"
    )]
    Report(report::Arguments),
    /// Find a claim, its test and a citation to paste
    #[command(after_help = "Example:\n  cgt-claims show 107,685")]
    Show(show::Arguments),
}

impl Command {
    pub fn run(self, options: &Options) -> Result<(), Failure> {
        let suite = Suite::locate(options.suite.as_deref()).map_err(Failure::bad_input)?;
        let catalogue = Catalogue::of(&suite).map_err(Failure::bad_input)?;
        match self {
            Self::Report(arguments) => arguments.run(&suite, &catalogue, options.format),
            Self::Show(arguments) => arguments.run(&catalogue, options.format),
        }
    }
}

/// Each line set in, with nothing in it that a terminal would obey.
fn indented(text: &str, by: usize) -> String {
    let lines =
        text.lines().map(|line| format!("{:by$}{}", "", line.replace(char::is_control, " ")));
    lines.collect::<Vec<_>>().join("\n")
}
