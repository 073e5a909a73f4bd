//! The commands that publish the index of claims.

mod report;
mod show;

use std::time::Duration;

use crate::claims::{
    Suite,
    index::{Catalogue, Report},
};
use indicatif::ProgressBar;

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
            Self::Report(arguments) => arguments.run(&suite, &catalogue, options),
            Self::Show(arguments) => arguments.run(&catalogue, options.format),
        }
    }
}

/// Runs the suite, with a spinner if there is a terminal to show it.
pub fn run_suite(catalogue: &Catalogue) -> Result<Report, Failure> {
    let spinner = ProgressBar::new_spinner().with_message("building and running the suite");
    spinner.enable_steady_tick(Duration::from_millis(120));
    let report = catalogue.run();
    spinner.finish_and_clear();
    report.map_err(Failure::bad_input)
}
