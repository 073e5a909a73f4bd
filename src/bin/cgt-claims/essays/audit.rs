//! `audit`: the counts for each essay, then what is wrong.

use cgt_claims::claims::{
    Suite,
    census::{Audit, Shelf, Tally, audit},
};
use itertools::Itertools;
use serde_json::json;

use super::counted;
use crate::{
    Failure,
    output::{self, Format},
};

pub fn run(suite: &Suite, shelf: Option<Shelf>, format: Format) -> Result<(), Failure> {
    let Audit { essays, problems, notes, .. } =
        audit(suite, shelf.as_ref()).map_err(Failure::bad_input)?;
    if essays.is_empty() && problems.is_empty() {
        return Err(Failure::bad_input(match shelf {
            Some(_) => "nothing to audit: no essay there has a claim file; `new FILE` starts one",
            None => "nothing to audit: no essay lives in the project; name a directory of essays",
        }));
    }
    let total = |count: fn(&Tally) -> usize| essays.iter().map(count).sum::<usize>();
    let totals = [total(|t| t.sentences), total(|t| t.claimed), total(|t| t.exempt)];
    if format == Format::Json {
        let [sentences, claimed, exempt] = totals;
        output::print_json(&json!({
            "sentences": sentences,
            "claimed": claimed,
            "exempt": exempt,
            "essays": essays,
            "problems": problems,
            "notes": notes,
        }))?;
    } else {
        let width = essays.iter().map(|tally| tally.essay.len()).fold(5, usize::max);
        let row = |name: &str, [sentences, claimed, exempt]: [usize; 3]| {
            format!("{name:width$}  {sentences:>13}  {claimed:>7}  {exempt:>6}")
        };
        let mut lines = vec![format!("{:width$}  with a number  claimed  exempt", "essay")];
        lines.extend(essays.iter().map(|t| row(&t.essay, [t.sentences, t.claimed, t.exempt])));
        lines.extend([row("total", totals), String::new()]);
        lines.extend(notes.iter().map(|note| format!("note: {note}")));
        lines.extend(problems.iter().map(ToString::to_string));
        if problems.is_empty() {
            lines.push("Every sentence with a number is unchanged, and claimed or exempt.".into());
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
