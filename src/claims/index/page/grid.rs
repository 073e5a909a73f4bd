//! The cells of a grid, set in rows and columns.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::index::Grid;

pub fn laid_out(grid: &Grid) -> Value {
    let columns = grid.cells.iter().map(|cell| &cell.column).unique().collect_vec();
    let cells = grid.cells.iter().into_group_map_by(|cell| (&cell.row, &cell.column));
    let rows = grid.cells.iter().map(|cell| &cell.row).unique().map(|row| {
        (row, columns.iter().map(|&column| cells.get(&(row, column))?.last()).collect_vec())
    });
    json!({
        "shape": "grid",
        "title": grid.title,
        "bound": grid.bound,
        "rows": rows.collect_vec(),
        "columns": columns,
    })
}
