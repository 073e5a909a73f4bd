//! `relink`: each sentence that is re-attached, and what stands in the way.

use crate::claims::{
    Suite,
    prose::{Change, EssayDirectory, Reviewed, relink},
};
use itertools::Itertools;
use serde_json::json;

use super::{counted, printable};
use crate::{
    Failure,
    output::{self, Format},
};

pub fn run(
    suite: &Suite,
    directory: Option<EssayDirectory>,
    reviewed: &[Reviewed],
    format: Format,
) -> Result<(), Failure> {
    let relinked = relink(suite, directory.as_ref(), reviewed).map_err(Failure::bad_input)?;
    if format == Format::Json {
        output::print_json(&json!(relinked))?;
    } else {
        let mut lines = Vec::new();
        for Change { essay, line, label, change, text, .. } in &relinked.changes {
            lines.push(format!("{essay}:{line} sentence {label} {change}"));
            lines.extend(text.iter().map(|text| format!("    {}", printable(text))));
        }
        lines.extend(relinked.problems.iter().map(ToString::to_string));
        let written = relinked.written.iter();
        lines.extend(written.map(|essay| format!("Wrote claims/sentences/{essay}.yaml")));
        if lines.is_empty() {
            lines.push(match directory {
                Some(_) => "The records are up to date.".into(),
                None => {
                    "The essays inside the project are up to date; name a directory for the others."
                        .into()
                }
            });
        }
        output::print(lines.iter().format("\n"))?;
    }
    let problems = counted(relinked.problems.len(), "problem");
    match relinked.problems[..] {
        [] => Ok(()),
        _ if relinked.refused => {
            Err(Failure::CheckFailed(format!("{problems} to settle first; nothing was written")))
        }
        _ => Err(Failure::CheckFailed(format!(
            "{problems} left; `--reviewed` takes an essay, ESSAY:LABEL or a claim's name"
        ))),
    }
}
