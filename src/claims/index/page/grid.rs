//! Where each cell of a grid goes. `grid.html` draws them.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::claims::index::Grid;

pub fn laid_out(grid: &Grid) -> Value {
    let rows = grid.cells.iter().map(|cell| &cell.row).unique().collect_vec();
    let columns = grid.cells.iter().map(|cell| &cell.column).unique().collect_vec();
    let cells = grid.cells.iter().map(|cell| {
        json!({
            "row": rows.iter().position(|&row| *row == cell.row),
            "column": columns.iter().position(|&column| *column == cell.column),
            "text": cell.text,
            "proved": cell.proved,
        })
    });
    let texts = grid.cells.iter().flat_map(|cell| [&cell.text, &cell.column]);
    json!({
        "shape": "grid",
        "title": grid.title,
        "bound": grid.bound,
        "cells": cells.collect_vec(),
        "longest_text": texts.map(|text| text.chars().count()).max(),
        "longest_row": rows.iter().map(|row| row.chars().count()).max(),
        "rows": rows,
        "columns": columns,
    })
}
