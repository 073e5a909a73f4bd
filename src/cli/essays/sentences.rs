//! `sentences`: an essay with its labels.

use std::path::Path;

use crate::claims::{
    FileError, Suite,
    prose::{Coverage, Essay, Labelled, Record, Standing, TiedNumber, essay_name},
};
use itertools::Itertools;
use serde_json::{Value, json};

use super::printable;
use crate::{
    Failure,
    output::{self, Format},
};

pub struct Filter {
    pub numbered: bool,
    pub open: bool,
}

pub fn run(
    suite: Option<&Suite>,
    file: &Path,
    filter: Filter,
    format: Format,
) -> Result<(), Failure> {
    let essay = Essay::read(file).map_err(Failure::bad_input)?;
    let name = essay_name(file).map_err(Failure::bad_input)?;
    let (record, coverage) = suite
        .map(|suite| links(suite, &name))
        .transpose()
        .map_err(Failure::bad_input)?
        .unwrap_or_default();
    let coverage = coverage.as_ref();
    let answer = |now: &Labelled| coverage.and_then(|coverage| coverage.answer(now.label));
    let mut labelled = record.label(&essay);
    labelled.retain(|now| !(filter.numbered || filter.open) || !now.sentence.numbers.is_empty());
    labelled.retain(|now| {
        !filter.open
            || answer(now).is_none()
            || ties(now, coverage).iter().any(|it| !it.is_settled())
    });
    if format == Format::Json {
        let sentences = labelled.iter().map(|now| as_json(now, coverage)).collect_vec();
        return output::print_json(&json!({ "essay": name, "sentences": sentences }));
    }
    if labelled.is_empty() {
        return output::print("No such sentences.");
    }
    output::print(
        labelled.iter().map(|now| as_text(now, answer(now), &ties(now, coverage))).format("\n"),
    )
}

/// As much as the suite has of the essay. One that is not yet recorded gets the labels it would get.
fn links(suite: &Suite, essay: &str) -> Result<(Record, Option<Coverage>), FileError> {
    Ok(if suite.claim_path(essay).exists() {
        let coverage = Coverage::of(suite, essay)?;
        (coverage.record().clone(), Some(coverage))
    } else if suite.record_path(essay).exists() {
        (Record::of(suite, essay)?, None)
    } else {
        (Record::default(), None)
    })
}

fn standing(now: &Labelled) -> &'static str {
    match now.standing {
        Standing::Unchanged => "recorded",
        Standing::Changed(_) => "changed",
        Standing::New => "new",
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
    facts.extend((now.standing != Standing::Unchanged).then(|| standing(now).to_owned()));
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
        "standing": standing(now),
        "numbers": now.sentence.numbers.iter().map(ToString::to_string).collect_vec(),
        "text": now.sentence.text,
        "ties": ties(now, coverage),
        "tests": tests.collect_vec(),
        "exempt": coverage.and_then(|coverage| Some(coverage.exemption(now.label)?.reason)),
    })
}
