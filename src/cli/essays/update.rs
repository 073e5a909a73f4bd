//! `update`: the edits as a diff, and what is left for the author.

use crate::claims::{
    Lock, Suite,
    prose::EssayDirectory,
    update::{Edit, Update},
};
use itertools::Itertools;
use serde_json::json;

use super::{counted, from_here, one_line, printable};
use crate::{
    Failure,
    output::{self, Format},
};

pub fn run(
    suite: &Suite,
    directory: Option<EssayDirectory>,
    write: bool,
    format: Format,
) -> Result<(), Failure> {
    let lock = || Lock::take(suite.root()).map_err(Failure::bad_input);
    // The run should see the files of an interrupted update whole.
    write.then(lock).transpose()?;
    let mut update = Update::of(suite, directory.as_ref()).map_err(Failure::bad_input)?;
    if write {
        update.write(&lock()?).map_err(Failure::bad_input)?;
    }
    for edit in &mut update.edits {
        edit.file = from_here(&edit.file).to_owned();
    }
    if format == Format::Json {
        let mut json = json!(update);
        json["written"] = json!(write && !update.edits.is_empty());
        output::print_json(&json)?;
    } else {
        output::print(as_text(&update, write))?;
    }
    if update.is_enough {
        return Ok(());
    }
    Err(Failure::CheckFailed("the suite needs more than `update` may do".to_owned()))
}

fn as_text(update: &Update, is_written: bool) -> String {
    let hunks =
        update.edits.chunk_by(|a, b| (&a.file, a.line, &a.before) == (&b.file, b.line, &b.before));
    let mut parts = (hunks.map(|edits| {
        let Edit { file, line, before, after, .. } = &edits[0];
        let changes = edits
            .iter()
            .map(|it| format!("{} → {}", one_line(&it.old), one_line(&it.new)))
            .join(", ");
        format!(
            "@@ {}:{line}  {changes}\n- {}\n+ {}",
            file.display(),
            one_line(before),
            one_line(after)
        )
    }))
    .collect_vec();
    if !update.left.is_empty() {
        let mut left = update
            .left
            .iter()
            .map(|finding| finding.to_string().lines().map(printable).join("\n    "));
        parts.push(format!("Left for you:\n  {}", left.join("\n  ")));
    }
    let files = update.edits.iter().map(|edit| &edit.file).unique().count();
    let extent = format!("{} in {}", counted(update.edits.len(), "number"), counted(files, "file"));
    parts.push(match files {
        0 => "No number to rewrite.".to_owned(),
        _ if is_written => format!("Rewrote {extent}. They await `cargo claims review`."),
        _ => format!("`--write` would rewrite {extent}."),
    });
    parts.join("\n\n")
}
