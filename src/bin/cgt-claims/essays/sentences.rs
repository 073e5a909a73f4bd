//! `sentences`: an essay with its labels.

use std::path::Path;

use cgt_claims::claims::{
    ESSAY_LIMIT_MIB, FileError, Suite,
    census::{Essay, Labelled, Ledger, Record, Standing, essay_name},
    read_text,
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

pub fn run(suite: &Suite, file: &Path, filter: Filter, format: Format) -> Result<(), Failure> {
    let essay = Essay::parse(&read_text(file, ESSAY_LIMIT_MIB).map_err(Failure::bad_input)?);
    let name = essay_name(file).map_err(Failure::bad_input)?;
    let (record, ledger) = links(suite, &name).map_err(Failure::bad_input)?;
    let ledger = ledger.as_ref();
    let answer = |now: &Labelled| ledger.and_then(|ledger| ledger.answer(now.label));
    let mut labelled = record.label(&essay);
    labelled.retain(|now| !(filter.numbered || filter.open) || !now.sentence.numbers.is_empty());
    labelled.retain(|now| !filter.open || answer(now).is_none());
    if format == Format::Json {
        let sentences = labelled.iter().map(|now| as_json(now, ledger)).collect_vec();
        return output::print_json(&json!({ "essay": name, "sentences": sentences }));
    }
    if labelled.is_empty() {
        return output::print("No such sentences.");
    }
    output::print(labelled.iter().map(|now| as_text(now, answer(now))).format("\n"))
}

/// As much as the suite has of the essay. One that is not yet recorded gets the labels it would get.
fn links(suite: &Suite, essay: &str) -> Result<(Record, Option<Ledger>), FileError> {
    Ok(if suite.claim_path(essay).exists() {
        let ledger = Ledger::of(suite, essay)?;
        (ledger.record().clone(), Some(ledger))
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

fn as_text(now: &Labelled, answer: Option<String>) -> String {
    let numbers = &now.sentence.numbers;
    let mut facts = vec![format!("line {}", now.sentence.line)];
    facts.extend((now.standing != Standing::Unchanged).then(|| standing(now).to_owned()));
    facts.extend((!numbers.is_empty()).then(|| format!("[{}]", numbers.iter().format(", "))));
    facts.extend(answer.or_else(|| (!numbers.is_empty()).then(|| "OPEN".to_owned())));
    format!("{:<6} {}\n       {}", now.label, facts.join("  "), printable(&now.sentence.text))
}

fn as_json(now: &Labelled, ledger: Option<&Ledger>) -> Value {
    let tests = ledger
        .into_iter()
        .flat_map(|ledger| ledger.claims(now.label).map(|claim| ledger.file().test_name(claim)));
    json!({
        "label": now.label,
        "line": now.sentence.line,
        "standing": standing(now),
        "numbers": now.sentence.numbers.iter().map(ToString::to_string).collect_vec(),
        "text": now.sentence.text,
        "tests": tests.collect_vec(),
        "exempt": ledger.and_then(|ledger| Some(ledger.exemption(now.label)?.reason)),
    })
}
