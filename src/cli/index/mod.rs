//! The commands that publish the index of claims.

mod reach;
mod report;
mod show;

use crate::claims::{
    Suite,
    index::{Catalogue, Report},
};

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
    /// Rerun searches with a bound raised, and say how far each holds; nothing is written
    #[command(
        after_help = "Example:\n  cgt-claims reach stand_ins_decide --bound max_heap --to 20"
    )]
    Reach(reach::Arguments),
}

impl Command {
    pub fn run(self, options: &Options) -> Result<(), Failure> {
        let suite = Suite::locate(options.suite.as_deref()).map_err(Failure::bad_input)?;
        let catalogue = Catalogue::of(&suite).map_err(Failure::bad_input)?;
        match self {
            Self::Report(arguments) => arguments.run(&suite, &catalogue, options),
            Self::Reach(arguments) => arguments.run(&catalogue, options.format),
            Self::Show(arguments) => arguments.run(&catalogue, options.format),
        }
    }
}

pub fn run_suite(catalogue: &Catalogue) -> Result<Report, Failure> {
    catalogue.run().map_err(Failure::bad_input)
}
