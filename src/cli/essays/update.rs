//! `update`: the edits as a diff, and what is left for the author.

use itertools::Itertools;
use serde_json::json;

use super::Desk;
use crate::{
    Failure,
    claims::{
        Lock,
        update::{Edit, Update},
    },
    layout::{findings, from_here, one_line},
    output::counted,
};

impl Desk {
    pub fn update(&self, write: bool) -> Result<(), Failure> {
        let lock = || Lock::take(self.suite.root());
        // The run should see the files of an interrupted update whole.
        write.then(lock).transpose()?;
        let mut update = Update::of(&self.suite, self.directory.as_ref())?;
        if write {
            update.write(&lock()?)?;
        }
        update.edits.iter_mut().for_each(|edit| edit.file = from_here(&edit.file).to_owned());
        let mut json = json!(update);
        json["is_enough"] = json!(update.left.is_empty());
        json["written"] = json!(write && !update.edits.is_empty());
        self.format.print(json, as_text(&update, write))?;
        Failure::unless(update.left.is_empty(), "the suite needs more than `update` may do")
    }
}

fn as_text(Update { edits, left, .. }: &Update, is_written: bool) -> String {
    let hunk = |edits: &[Edit]| {
        let Edit { file, line, before, after, .. } = &edits[0];
        let changes = edits.iter().map(|it| format!("{} → {}", it.old, it.new)).join(", ");
        let [changes, before, after] = [&changes, before, after].map(|text| one_line(text));
        format!("@@ {}:{line}  {changes}\n- {before}\n+ {after}", file.display())
    };
    let hunks = edits.chunk_by(|a, b| (&a.file, a.line, &a.before) == (&b.file, b.line, &b.before));
    let left = (!left.is_empty()).then(|| format!("Left for you:\n{}", findings(left)));
    let files = edits.iter().map(|edit| &edit.file).unique().count();
    let extent = format!("{} in {}", counted(edits.len(), "number"), counted(files, "file"));
    let ending = match files {
        0 => "No number to rewrite.".to_owned(),
        _ if is_written => format!("Rewrote {extent}. They await `cargo claims review`."),
        _ => format!("`--write` would rewrite {extent}."),
    };
    hunks.map(hunk).chain(left).chain([ending]).join("\n\n")
}
