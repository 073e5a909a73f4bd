//! What `new`, `relink`, `audit` and `upgrade` print, and when they fail.

use std::path::Path;

use itertools::Itertools;

use super::Desk;
use crate::{
    Failure,
    claims::{
        index::TextTable,
        printable,
        prose::{self, Audit, Change, Relinked, Scaffold, SentenceCounts, Upgraded},
    },
    layout::wrote,
    output::counted,
};

impl Desk {
    pub fn start(&self, file: &Path) -> Result<(), Failure> {
        let started @ Scaffold { essay, sentences, files } = &prose::scaffold(&self.suite, file)?;
        let advice = match *sentences {
            0 => format!("{essay} has no sentence with a number."),
            count => format!(
                "{essay} has {} with a number. `cargo test` is red until each is claimed or exempt in \
                 claims/{essay}.yaml;\n`cargo claims sentences FILE --open` shows which are left.",
                counted(count, "sentence")
            ),
        };
        self.format.print(started, format_args!("{}\n{advice}", wrote(files)))
    }

    pub fn relink(&self, reviewed: &[String]) -> Result<(), Failure> {
        let relinked = &prose::relink(&self.suite, self.directory.as_ref(), reviewed)?;
        let Relinked { changes, problems, written, refused } = relinked;
        let mut lines = Vec::new();
        for Change { essay, line, label, change, text } in changes {
            lines.push(format!("{essay}:{line} sentence {label} {change}"));
            lines.extend(text.iter().map(|text| format!("    {}", printable(text))));
        }
        lines.extend(problems.iter().map(ToString::to_string));
        lines.extend(written.iter().map(|essay| format!("Wrote claims/sentences/{essay}.yaml")));
        let text = match self.directory {
            _ if !lines.is_empty() => &lines.join("\n"),
            Some(_) => "The records are up to date.",
            None => {
                "The essays inside the project are up to date; name a directory for the others."
            }
        };
        self.format.print(relinked, text)?;
        let advice = match refused {
            true => "to settle first; nothing was written",
            false => "left; `--reviewed` takes an essay, ESSAY:LABEL or a claim's name",
        };
        Failure::unless(
            problems.is_empty(),
            format!("{} {advice}", counted(problems.len(), "problem")),
        )
    }

    pub fn audit(&self) -> Result<(), Failure> {
        let audit @ Audit { essays, problems, notes, .. } =
            &prose::audit(&self.suite, self.directory.as_ref())?;
        if essays.is_empty() && problems.is_empty() {
            return Err(Failure::bad_input(match self.directory {
                Some(_) => {
                    "nothing to audit: no essay there has a claim file; `new FILE` starts one"
                }
                None => {
                    "nothing to audit: no essay lives in the project; name a directory of essays"
                }
            }));
        }
        let header = ["essay", "with a number", "claimed", "exempt", "numbers", "tied", "wording"];
        let row = |it: SentenceCounts| {
            vec![it.sentences, it.claimed, it.exempt, it.numbers, it.tied, it.wording]
        };
        let table =
            TextTable::of_counts(&header, essays.iter().map(|it| (&it.essay, row(it.counts))));
        let notes = notes.iter().map(|note| format!("note: {note}\n")).join("");
        let verdict = match problems[..] {
            [] => {
                "Every sentence with a number is as reviewed, and claimed or exempt.\n\
                   Every number of a claimed sentence is tied to a test, or is wording."
            }
            _ => &problems.iter().join("\n"),
        };
        self.format.print(audit, format_args!("{}\n\n{notes}{verdict}", table.text()))?;
        Failure::unless(
            problems.is_empty(),
            format!("the audit found {}", counted(problems.len(), "problem")),
        )
    }

    pub fn upgrade(&self) -> Result<(), Failure> {
        let upgraded @ Upgraded { essays, left } =
            &prose::upgrade(&self.suite, self.directory.as_ref())?;
        let done = essays.iter().map(|essay| format!("Upgraded claims/{essay}.yaml"));
        let ending = match (essays.len(), left.len()) {
            (0, 0) => "The claim files are already in the present format.".to_owned(),
            (_, 0) => "Nothing is left to do.".to_owned(),
            (_, left) => {
                format!("The suite is red until you have settled {}.", counted(left, "problem"))
            }
        };
        let lines = left.iter().map(ToString::to_string).chain(done).chain([ending]);
        self.format.print(upgraded, lines.format("\n"))
    }
}
