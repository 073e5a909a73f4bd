//! Snapshots: what goes in one, and the comparison with the accepted one.

use std::{env, panic, path::Path};

use itertools::Itertools;

use super::suite;
use crate::{files::Claim, index::Evidence};

/// The input, the bounds, the figures, and then what the test wrote. A snapshot says nothing of
/// the essay, so that editing the essay leaves it alone.
pub(super) fn body(claim: &Claim, evidence: &Evidence) -> String {
    let given = evidence.given.iter().map(|key| format!("given {key} = {}\n", claim.given[key]));
    let computed =
        evidence.computed.iter().map(|(key, value)| format!("computed {key} = {value}\n"));
    let (given, computed): (String, String) = (given.collect(), computed.collect());
    let body = format!("input: {}\n{given}\n{computed}\n{}", claim.input, evidence.output);
    let lines = body.trim_end().lines().map(str::trim_end);
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty()).join("\n")
}

/// Whether this is `cargo insta test`, which gathers the differences for a review.
pub(super) fn are_being_collected() -> bool {
    env::var_os("INSTA_CARGO_INSTA").is_some()
}

/// Compares `body` with the snapshot at `path`. If they differ, insta prints the difference and
/// leaves a pending snapshot, which shows the reviewer what it is `about`.
///
/// The verdict is ours, since insta can be told to pass anything.
pub fn compare_snapshot(path: &Path, about: &str, body: &str) -> Result<(), String> {
    let holds_body = |path: &Path| {
        let snapshot = insta::Snapshot::from_file(path).ok();
        snapshot
            .and_then(|it| Some(it.as_text()?.to_string()))
            .is_some_and(|it| it == body.trim_end())
    };
    let was_accepted = holds_body(path);

    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(path.parent().unwrap_or(path));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.set_description(about);
    let _bound = settings.bind_to_scope();
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let insta_passed = panic::catch_unwind(|| insta::assert_snapshot!(name, body)).is_ok();
    if was_accepted {
        return Ok(());
    }

    let file = suite().relative(path);
    if holds_body(path) {
        return Err(format!(
            "{file} was overwritten unread, so this run verified nothing there; \
             read the change, then run `cargo test` again"
        ));
    }
    let forced = if insta_passed { ", so this run verified nothing there" } else { "" };
    let advice = if holds_body(&path.with_extension("snap.new")) {
        "read the difference with `cargo insta review`"
    } else {
        "with `CI` or `INSTA_UPDATE` set no difference is saved, so run \
         `INSTA_UPDATE=new cargo test`, then `cargo insta review`"
    };
    Err(format!("{file} is missing or out of date{forced}; {advice}"))
}

/// Columns two spaces apart: numbers to the right, anything else to the left.
pub fn aligned(header: Vec<String>, rows: Vec<Vec<String>>) -> String {
    let odd = rows.iter().find(|row| row.len() != header.len());
    assert!(odd.is_none(), "the row {odd:?} does not fit the header {header:?}");
    let layout = |(column, title): (usize, &String)| {
        let mut cells = rows.iter().map(|row| &row[column]);
        let width = cells.clone().chain([title]).map(|cell| cell.chars().count()).max();
        (width.unwrap_or(0), cells.all(|cell| cell.is_empty() || cell.parse::<f64>().is_ok()))
    };
    let columns: Vec<_> = header.iter().enumerate().map(layout).collect();
    let line = |row: &Vec<String>| {
        let mut cells = row.iter().zip(&columns).map(|(cell, &(width, numeric))| {
            if numeric { format!("{cell:>width$}") } else { format!("{cell:<width$}") }
        });
        format!("  {}\n", cells.join("  ").trim_end())
    };
    [&header].into_iter().chain(&rows).map(line).collect()
}
