//! `report`: run the suite, and print or save the index of that run.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use itertools::Itertools;
use serde_json::json;

use crate::{
    Failure,
    claims::{
        Lock, Suite, Writes,
        index::{Catalogue, Report, blocks::is_a_report},
        prose::{EssayDirectory, Finding, audit},
        read_text,
    },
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
        format: Option<Format>,
    ) -> Result<(), Failure> {
        let format = format.or_else(|| format_of(self.out.as_deref()?)).unwrap_or(Format::Text);
        let essays = self.essays.as_deref().map(EssayDirectory::open).transpose()?;
        let audit = essays.as_ref().map(|essays| audit(suite, Some(essays))).transpose()?;
        let drift = audit.unwrap_or_default().problems;
        let mut writes = Writes::default();
        if let Some(path) = &self.out {
            writes.watch(path);
            self.check_destination(path)?;
        }

        let mut report = catalogue.run()?;
        let refreshed = (self.refresh && report.passed()).then(|| report.clone());
        report.problems.extend(drift.iter().map(ToString::to_string));

        let index = match format {
            Format::Text => report.text(),
            Format::Json => format!("{:#}", json!(report)),
            Format::Csv => report.csv(),
            Format::Markdown => report.markdown(),
            Format::Html => report.html(suite, essays.as_ref())?,
        };
        match &self.out {
            Some(path) => {
                writes.put(path, format!("{}\n", anstream::adapter::strip_str(&index)));
                writes.commit(&Lock::take(directory_of(path))?)?;
            }
            None => output::print(index)?,
        }
        refreshed.map(|it| it.refresh_pages(suite)).transpose()?;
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
        let (all, lines) = (report.claims.len(), drift.iter().format("\n"));
        Failure::unless(failed == 0, format!("{failed} of {all} claims failed or did not run"))?;
        Failure::unless(drift.is_empty(), format!("the essays do not pass the audit:\n{lines}"))?;
        Failure::unless(report.passed(), "a check of the whole suite failed")?;
        let advice = "correct each sentence, and mark its claim `corrected: true`";
        Failure::unless(!self.strict || errata == 0, format!("open errata: {errata}; {advice}"))
    }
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
