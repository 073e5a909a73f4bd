//! `report`: run the suite, and print or save the index of that run.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    time::Duration,
};

use anstyle::Style;
use cgt_claims::{
    claims::{
        Input, Suite,
        census::{Essay, Shelf, audit},
        index::{Catalogue, Checked, Report},
    },
    sheet::Sheet,
};
use indicatif::ProgressBar;
use itertools::Itertools;
use serde_json::json;

use super::indented;
use crate::{
    Failure,
    output::{self, Format},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// Also fail while an erratum is open
    #[arg(long)]
    strict: bool,
    /// Show the essays of this directory in the HTML page, their sentences marked
    #[arg(long, value_name = "DIR")]
    essays: Option<PathBuf>,
    /// Write to this file, not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, suite: &Suite, catalogue: &Catalogue, format: Format) -> Result<(), Failure> {
        let essays = self.essays.as_deref().map(|directory| essays(suite, catalogue, directory));
        let essays = essays.transpose()?.unwrap_or_default();
        self.out.as_deref().map(check_destination).transpose()?;

        let spinner = ProgressBar::new_spinner().with_message("building and running the suite");
        if io::stderr().is_terminal() {
            spinner.enable_steady_tick(Duration::from_millis(120));
        }
        let report = catalogue.run();
        spinner.finish_and_clear();
        let report = report.map_err(Failure::bad_input)?;

        let index = match format {
            Format::Text => text(&report),
            Format::Json => format!("{:#}", json!(report)),
            Format::Csv => report.csv(),
            Format::Markdown => report.markdown(),
            Format::Html => report.html(&essays),
        };
        match &self.out {
            Some(path) => fs::write(path, format!("{}\n", anstream::adapter::strip_str(&index)))
                .map_err(|error| unwritable(path, error))?,
            None => output::print(index)?,
        }
        self.judge(&report)
    }

    fn judge(&self, report: &Report) -> Result<(), Failure> {
        let (failed, errata) = (report.failures().count(), report.errata().count());
        Err(Failure::CheckFailed(if failed > 0 {
            format!("{failed} of {} claims failed or did not run", report.claims.len())
        } else if !report.passed() {
            "a check of the whole suite failed".to_owned()
        } else if self.strict && errata > 0 {
            format!("open errata: {errata}; correct each sentence and retire its erratum")
        } else {
            return Ok(());
        }))
    }
}

/// Reads the essays, and warns of whatever `audit` would fail on.
fn essays(
    suite: &Suite,
    catalogue: &Catalogue,
    directory: &Path,
) -> Result<BTreeMap<String, Essay>, Failure> {
    let shelf = Shelf::open(directory).map_err(Failure::bad_input)?;
    audit(suite, Some(&shelf))
        .map_err(Failure::bad_input)?
        .problems
        .iter()
        .for_each(output::warning);
    catalogue.essays(&shelf).map_err(Failure::bad_input)
}

/// A slip in `--out` should not cost a whole run.
fn check_destination(path: &Path) -> Result<(), Failure> {
    match path.parent().filter(|parent| !parent.as_os_str().is_empty()) {
        _ if path.is_dir() => Err(unwritable(path, "it is a directory")),
        Some(parent) if !parent.is_dir() => Err(unwritable(path, "its directory does not exist")),
        _ => Ok(()),
    }
}

fn unwritable(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::bad_input(format!("cannot write {}: {cause}", path.display()))
}

fn text(report: &Report) -> String {
    let named = |checked: &Checked, detail: &str| {
        let listing = &checked.listing;
        format!("  {} ({})\n{}", listing.test, listing.place(), indented(detail, 6))
    };
    let problems = report.problems.iter().map(|it| format!("  {}", indented(it, 6).trim_start()));
    let failures = report.failures().map(|it| named(it, &it.evidence.problems.join("\n")));
    let errata = report.errata().map(|it| named(it, &it.listing.claim.says));
    let fitted = report.claims.iter().map(|it| (it.listing.claim.input, &it.listing.test));
    let fitted = fitted.filter(|&(input, _)| input != Input::Stated);
    let sections = [
        ("Failures", problems.chain(failures).join("\n")),
        ("Errata", errata.format("\n").to_string()),
        (
            "On fitted input, where a match is no independent confirmation",
            fitted.map(|(input, test)| format!("  {input:13}  {test}")).join("\n"),
        ),
        ("Claims and sentences", counts(report)),
    ];
    let bold = Style::new().bold();
    let sections = sections.iter().filter(|(_, body)| !body.is_empty());
    let sections = sections.map(|(heading, body)| format!("{bold}{heading}{bold:#}\n{body}\n\n"));
    let (all, failed) = (report.claims.len(), report.failures().count());
    format!("{}{} of {all} claims passed.", sections.format(""), all - failed)
}

/// The table, with a two-word heading on two lines.
fn counts(report: &Report) -> String {
    let (header, rows) = report.counts();
    let header = header.iter().map(|title| {
        let (upper, lower) = title.split_once(' ').unwrap_or(("", title));
        format!("{upper}\n{lower}")
    });
    Sheet::new(header, rows).text()
}
