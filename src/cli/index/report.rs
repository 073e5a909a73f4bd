//! `report`: run the suite, and print or save the index of that run.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use crate::claims::{
    Lock, Suite, Writes,
    index::{Catalogue, Report, blocks::is_a_report},
    prose::{Essay, EssayDirectory, Finding, audit},
    read_text,
};
use clap::ValueEnum;
use itertools::Itertools;
use serde_json::json;

use super::run_suite;
use crate::{
    Failure, Options,
    output::{self, Format},
};

/// A page holds whole essays.
const REPORT_LIMIT_MIB: u64 = 256;

#[derive(clap::Args)]
pub struct Arguments {
    /// Also fail while an erratum is open
    #[arg(long)]
    strict: bool,
    /// Also fail if an essay of this directory has drifted; the HTML page shows them, their numbers marked
    #[arg(long, value_name = "DIR")]
    essays: Option<PathBuf>,
    /// Write to this file, not to standard output; its ending implies the format
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Let --out replace a file that is not a report
    #[arg(long, requires = "out")]
    force: bool,
    /// If the suite passes, rewrite all that its README and docs/ take from a run
    #[arg(long)]
    refresh: bool,
}

impl Arguments {
    pub fn run(
        self,
        suite: &Suite,
        catalogue: &Catalogue,
        options: &Options,
    ) -> Result<(), Failure> {
        let implied = self.out.as_deref().filter(|_| !options.format_is_given).and_then(format_of);
        let format = implied.unwrap_or(options.format);
        let essays = self.essays.as_deref().map(|directory| essays(suite, catalogue, directory));
        let (essays, drift) = essays.transpose()?.unwrap_or_default();
        let mut writes = Writes::default();
        if let Some(path) = &self.out {
            writes.watch(path);
            self.check_destination(path)?;
        }

        let mut report = run_suite(catalogue)?;
        let refreshed = (self.refresh && report.passed()).then(|| report.clone());
        report.problems.extend(drift.iter().map(ToString::to_string));

        let index = match format {
            Format::Text => report.text(),
            Format::Json => format!("{:#}", json!(report)),
            Format::Csv => report.csv(),
            Format::Markdown => report.markdown(),
            Format::Html => report.html(&essays),
        };
        match &self.out {
            Some(path) => {
                writes.put(path, format!("{}\n", anstream::adapter::strip_str(&index)));
                let lock = Lock::take(directory_of(path));
                lock.and_then(|lock| writes.commit(&lock)).map_err(Failure::bad_input)?;
            }
            None => output::print(index)?,
        }
        refreshed.map(|it| it.refresh_pages(suite)).transpose().map_err(Failure::bad_input)?;
        self.judge(&report, &drift)
    }

    /// A slip in `--out` should cost neither a whole run nor an essay.
    fn check_destination(&self, path: &Path) -> Result<(), Failure> {
        let is_ours = |text: String| text.is_empty() || is_a_report(&text);
        let cause = if path.is_dir() {
            "it is a directory"
        } else if !directory_of(path).is_dir() {
            "its directory does not exist"
        } else if path.is_file()
            && !self.force
            && !read_text(path, REPORT_LIMIT_MIB).is_ok_and(is_ours)
        {
            "it is not a report; pass --force to replace it"
        } else {
            return Ok(());
        };
        Err(Failure::bad_input(format!("cannot write {}: {cause}", path.display())))
    }

    fn judge(&self, report: &Report, drift: &[Finding]) -> Result<(), Failure> {
        let (failed, errata) = (report.failures().count(), report.errata().count());
        Err(Failure::CheckFailed(if failed > 0 {
            format!("{failed} of {} claims failed or did not run", report.claims.len())
        } else if !drift.is_empty() {
            format!("the essays do not pass the audit:\n{}", drift.iter().format("\n"))
        } else if !report.passed() {
            "a check of the whole suite failed".to_owned()
        } else if self.strict && errata > 0 {
            format!(
                "open errata: {errata}; correct each sentence, and mark its claim `corrected: true`"
            )
        } else {
            return Ok(());
        }))
    }
}

/// The essays, and whatever `audit` would fail on.
fn essays(
    suite: &Suite,
    catalogue: &Catalogue,
    directory: &Path,
) -> Result<(BTreeMap<String, Essay>, Vec<Finding>), Failure> {
    let directory = EssayDirectory::open(directory).map_err(Failure::bad_input)?;
    let drift = audit(suite, Some(&directory)).map_err(Failure::bad_input)?.problems;
    Ok((catalogue.essays(&directory).map_err(Failure::bad_input)?, drift))
}

fn format_of(path: &Path) -> Option<Format> {
    match &*path.extension()?.to_string_lossy().to_lowercase() {
        "md" => Some(Format::Markdown),
        "htm" => Some(Format::Html),
        ending => Format::from_str(ending, false).ok(),
    }
}

fn directory_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
