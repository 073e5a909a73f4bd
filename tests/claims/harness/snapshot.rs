//! Snapshots: what goes in one, where it lives, and the comparison with the accepted one.

use std::panic;

use cgt_claims::claims::{Claim, index::Evidence};
use itertools::Itertools;

use super::suite;

/// The file stem for the search with this path: `name`, or `name@case`.
pub fn name(test: &str) -> String {
    test.split("::").skip(2).join("@")
}

/// The input, the bounds, the figures, and then what the test wrote. A snapshot says nothing of
/// the essay, so that editing the essay leaves it alone.
pub fn body(claim: &Claim, evidence: &Evidence) -> String {
    let given = evidence.given.iter().map(|key| format!("given {key} = {}\n", claim.given[key]));
    let computed =
        evidence.computed.iter().map(|(key, value)| format!("computed {key} = {value}\n"));
    let (given, computed): (String, String) = (given.collect(), computed.collect());
    let body = format!("input: {}\n{given}\n{computed}\n{}", claim.input, evidence.output);
    let lines = body.trim_end().lines().map(str::trim_end);
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty()).join("\n")
}

/// Compares `body` with `snapshots/<directory>/<name>.snap`. If they differ, insta prints the
/// difference and leaves a pending snapshot.
pub fn compare_snapshot(directory: &str, name: &str, body: &str) -> Result<(), String> {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(suite().snapshots_path().join(directory));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _bound = settings.bind_to_scope();
    panic::catch_unwind(|| insta::assert_snapshot!(name, body)).map_err(|_| {
        format!(
            "snapshots/{directory}/{name}.snap is missing or out of date; \
             run `cargo test`, then read the difference with `cargo insta review`"
        )
    })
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
