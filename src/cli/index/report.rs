//! `report`: run the suite, and print or save the index of that run.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use crate::claims::{
    ESSAY_LIMIT_MIB, Suite, Writes,
    index::{Catalogue, Report, blocks::is_a_report},
    prose::{Essay, EssayDirectory, Finding, audit, essay_name},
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
    /// If the suite passes, rewrite the counts and the errata that its README and docs/ quote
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
        self.out.as_deref().map(|path| check_destination(suite, path)).transpose()?;

        let mut report = run_suite(catalogue)?;
        if self.refresh && report.passed() {
            report.refresh_pages(suite).map_err(Failure::bad_input)?;
        }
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
                let mut writes = Writes::default();
                writes.replace(path, format!("{}\n", anstream::adapter::strip_str(&index)));
                writes.commit().map_err(Failure::bad_input)?;
            }
            None => output::print(index)?,
        }
        self.judge(&report, &drift)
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

/// A slip in `--out` should cost neither a whole run nor an essay.
fn check_destination(suite: &Suite, path: &Path) -> Result<(), Failure> {
    match path.parent().filter(|parent| !parent.as_os_str().is_empty()) {
        _ if path.is_dir() => Err(unwritable(path, "it is a directory")),
        Some(parent) if !parent.is_dir() => Err(unwritable(path, "its directory does not exist")),
        _ if is_an_input(suite, path) => {
            Err(unwritable(path, "it is an essay or a file of the suite"))
        }
        _ => Ok(()),
    }
}

fn is_an_input(suite: &Suite, path: &Path) -> bool {
    let Ok(target) = path.canonicalize() else { return false };
    let files = suite.claim_files().unwrap_or_default();
    let sources = files.iter().filter_map(|file| file.source.clone());
    let own = ["Cargo.toml", "claims", "snapshots", "src", "tests"].map(PathBuf::from);
    let is_authored = |page: &PathBuf| {
        !read_text(page, ESSAY_LIMIT_MIB).is_ok_and(|text| text.is_empty() || is_a_report(&text))
    };
    let pages = suite.pages().into_iter().filter(is_authored).map(|it| suite.relative(&it).into());
    let mut inputs = sources
        .chain(own)
        .chain(pages)
        .filter_map(|input| suite.root().join(input).canonicalize().ok());
    // An essay can be anywhere, and is known by its name.
    let is_an_essay = |path: &Path| {
        !matches!(format_of(path), Some(Format::Html | Format::Json | Format::Csv))
            && essay_name(path).is_ok_and(|name| files.iter().any(|file| file.essay == name))
    };
    inputs.any(|input| target.starts_with(input)) || is_an_essay(path) || is_an_essay(&target)
}

fn unwritable(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::bad_input(format!("cannot write {}: {cause}", path.display()))
}
