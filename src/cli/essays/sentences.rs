//! `sentences`: an essay with its labels.

use std::path::PathBuf;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::{
    Failure, Options,
    claims::{
        printable,
        prose::{Coverage, Essay, Labelled, Record, Standing, TiedNumber, essay_name},
    },
    output::Format,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// The essay, as plain text or Markdown
    file: PathBuf,
    /// Only the sentences that have a number
    #[arg(long)]
    numbered: bool,
    /// Only those that have a number and are neither claimed nor exempt, or whose ties are unfinished
    #[arg(long)]
    open: bool,
}

impl Arguments {
    pub fn run(self, options: &Options, format: Format) -> Result<(), Failure> {
        let (essay, name) = (Essay::read(&self.file)?, essay_name(&self.file)?);
        let suite =
            if options.suite.is_some() { Some(options.suite()?) } else { options.suite().ok() };
        // An essay that is not yet recorded gets the labels that it would get.
        let suite =
            suite.filter(|it| it.claim_path(&name).exists() || it.record_path(&name).exists());
        let coverage = suite.map(|suite| Coverage::of(&suite, &name)).transpose()?;
        let (coverage, blank) = (coverage.as_ref(), Record::default());
        let answer = |now: &Labelled| coverage?.answer(now.label);
        let is_open = |now: &_| {
            answer(now).is_none() || ties(now, coverage).iter().any(|it| !it.is_settled())
        };
        let mut labelled = coverage.map_or(&blank, Coverage::record).label(&essay);
        labelled.retain(|now| !(self.numbered || self.open) || !now.sentence.numbers.is_empty());
        labelled.retain(|now| !self.open || is_open(now));
        let text =
            labelled.iter().map(|now| as_text(now, answer(now), &ties(now, coverage))).join("\n");
        let sentences = labelled.iter().map(|now| as_json(now, coverage)).collect_vec();
        let text = if labelled.is_empty() { "No such sentences." } else { &text };
        format.print(json!({ "essay": name, "sentences": sentences }), text)
    }
}

/// The ties are those of the recorded sentence, so a changed one has none to show.
fn ties<'a>(now: &Labelled, coverage: Option<&'a Coverage>) -> Vec<TiedNumber<'a>> {
    let coverage = coverage.filter(|_| now.standing == Standing::Unchanged);
    coverage.map(|coverage| coverage.ties(now.label)).unwrap_or_default()
}

fn as_text(now: &Labelled, answer: Option<String>, ties: &[TiedNumber]) -> String {
    let numbers = &now.sentence.numbers;
    let mut facts = vec![format!("line {}", now.sentence.line)];
    facts.extend((now.standing != Standing::Unchanged).then(|| now.standing.to_string()));
    facts.extend((!numbers.is_empty()).then(|| format!("[{}]", numbers.iter().format(", "))));
    facts.extend(answer.or_else(|| (!numbers.is_empty()).then(|| "OPEN".to_owned())));
    let ties = (!ties.is_empty()).then(|| format!("\n       ties: {}", ties.iter().format("; ")));
    let text = printable(&now.sentence.text);
    format!("{:<6} {}\n       {text}{}", now.label, facts.join("  "), ties.unwrap_or_default())
}

fn as_json(now: &Labelled, coverage: Option<&Coverage>) -> Value {
    let tests = coverage.into_iter().flat_map(|coverage| {
        coverage.claims(now.label).map(|claim| coverage.file().test_name(claim))
    });
    json!({
        "label": now.label,
        "line": now.sentence.line,
        "standing": now.standing.to_string(),
        "numbers": now.sentence.numbers,
        "text": now.sentence.text,
        "ties": ties(now, coverage),
        "tests": tests.collect_vec(),
        "exempt": coverage.and_then(|coverage| Some(coverage.exemption(now.label)?.reason)),
    })
}
