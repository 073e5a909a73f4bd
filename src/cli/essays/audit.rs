//! `audit`: the counts for each essay, then what is wrong.

use std::array;

use crate::claims::index::text_table::TextTable;
use crate::claims::{
    Suite,
    prose::{Audit, AuditCounts, EssayDirectory, TieCounts, audit},
};
use itertools::Itertools;
use serde_json::json;

use super::counted;
use crate::{
    Failure,
    output::{self, Format},
};

pub fn run(
    suite: &Suite,
    directory: Option<EssayDirectory>,
    format: Format,
) -> Result<(), Failure> {
    let Audit { essays, problems, notes, .. } =
        audit(suite, directory.as_ref()).map_err(Failure::bad_input)?;
    if essays.is_empty() && problems.is_empty() {
        return Err(Failure::bad_input(match directory {
            Some(_) => "nothing to audit: no essay there has a claim file; `new FILE` starts one",
            None => "nothing to audit: no essay lives in the project; name a directory of essays",
        }));
    }
    let counts = |it: &AuditCounts| {
        [it.sentences, it.claimed, it.exempt, it.ties.numbers, it.ties.tied, it.ties.wording]
    };
    let totals: [usize; 6] =
        array::from_fn(|column| essays.iter().map(|it| counts(it)[column]).sum());
    let TieCounts { untied, .. } = essays.iter().map(|it| it.ties).sum();
    if format == Format::Json {
        let [sentences, claimed, exempt, numbers, tied, wording] = totals;
        output::print_json(&json!({
            "sentences": sentences,
            "claimed": claimed,
            "exempt": exempt,
            "numbers": numbers,
            "tied": tied,
            "wording": wording,
            "untied": untied,
            "essays": essays,
            "problems": problems,
            "notes": notes,
        }))?;
    } else {
        let header = ["essay", "with a number", "claimed", "exempt", "numbers", "tied", "wording"];
        let rows = essays.iter().map(|it| (&*it.essay, counts(it))).chain([("total", totals)]);
        let rows = rows.map(|(name, counts)| {
            [name.to_owned()].into_iter().chain(counts.map(|it| it.to_string()))
        });
        let mut lines = vec![TextTable::new(header, rows).text(), String::new()];
        lines.extend(notes.iter().map(|note| format!("note: {note}")));
        lines.extend(problems.iter().map(ToString::to_string));
        if problems.is_empty() {
            lines
                .push("Every sentence with a number is as reviewed, and claimed or exempt.".into());
            lines.push(
                "Every number of a claimed sentence is tied to a test, or is wording.".into(),
            );
        }
        output::print(lines.iter().format("\n"))?;
    }
    match problems.len() {
        0 => Ok(()),
        count => {
            Err(Failure::CheckFailed(format!("the audit found {}", counted(count, "problem"))))
        }
    }
}
