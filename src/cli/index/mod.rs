//! The commands that publish the index of claims.

mod reach;
mod report;
mod show;

use crate::{Failure, Options, claims::index::Catalogue, output::Format};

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
    /// Rerun searches with a bound raised, and say how far each holds; nothing is written
    #[command(
        after_help = "Example:\n  cgt-claims reach stand_ins_decide --bound max_heap --to 20"
    )]
    Reach(reach::Arguments),
}

impl Command {
    pub fn run(self, options: &Options) -> Result<(), Failure> {
        let suite = options.suite()?;
        let catalogue = Catalogue::of(&suite)?;
        match self {
            Self::Report(arguments) => arguments.run(&suite, &catalogue, options.format),
            Self::Reach(arguments) => arguments.run(&catalogue, options.format(Format::PLAIN)?),
            Self::Show(arguments) => arguments.run(&catalogue, options.format(Format::PLAIN)?),
        }
    }
}
