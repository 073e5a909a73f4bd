//! Snapshots: what goes in one, and the comparison with the accepted one.

use std::{env, panic, path::Path};

use itertools::Itertools;
use similar::{ChangeTag, TextDiff};

use super::{run::abridged, suite};
use crate::{
    files::Claim,
    index::{Evidence, StaleSnapshot},
    prose::snapshot_body,
};

/// Enough to see what kind of change it is.
const CHANGED_LINES_SHOWN: usize = 6;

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

/// Whether `cargo insta test` is gathering the differences for a review. With `--check` or in CI it
/// gathers none, and forces nothing.
pub(super) fn are_being_collected() -> bool {
    env::var_os("INSTA_CARGO_INSTA").is_some()
        && env::var("INSTA_FORCE_PASS").is_ok_and(|it| it == "1")
}

/// Compares `body` with the snapshot at `path`. If they differ, insta leaves a pending snapshot,
/// which shows the reviewer what it is `about`.
///
/// The verdict is ours, since insta can be told to pass anything.
pub fn compare_snapshot(path: &Path, about: &str, body: &str) -> Result<(), StaleSnapshot> {
    let (accepted, body) = (snapshot_body(path), body.trim_end());

    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(path.parent().unwrap_or(path));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.set_description(about);
    let _bound = settings.bind_to_scope();
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let _ = panic::catch_unwind(|| insta::assert_snapshot!(name, body));

    let state = match accepted {
        Some(accepted) if accepted == body => return Ok(()),
        _ if snapshot_body(path).is_some_and(|now| now == body) => {
            "was overwritten unread, so this run verified nothing there".to_owned()
        }
        Some(accepted) => format!("is out of date\n{}", changed_lines(&accepted, body)),
        None => "is missing".to_owned(),
    };
    let complaint = format!("{} {state}", suite().relative(path));
    Err(StaleSnapshot {
        path: path.to_owned(),
        about: about.to_owned(),
        body: body.to_owned(),
        complaint,
    })
}

fn changed_lines(old: &str, new: &str) -> String {
    let (old, new) = (old.lines().collect_vec(), new.lines().collect_vec());
    let difference = TextDiff::from_slices(&old, &new);
    let changes = difference.iter_all_changes().filter(|change| change.tag() != ChangeTag::Equal);
    let lines = changes.map(|it| format!("{} {}", it.tag(), it.value()));
    format!("  {}", abridged(lines, CHANGED_LINES_SHOWN).join("\n  "))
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
