//! The cells of a grid, set in rows and columns.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::index::Grid;

pub fn laid_out(grid: &Grid) -> Value {
    let Grid { title, bound, key, cells } = grid;
    let columns = cells.iter().map(|cell| &cell.column).unique().collect_vec();
    let placed = cells.iter().into_group_map_by(|cell| (&cell.row, &cell.column));
    let rows = cells.iter().map(|cell| &cell.row).unique().map(|row| {
        (row, columns.iter().map(|&column| placed.get(&(row, column))?.last()).collect_vec())
    });
    let rows = rows.collect_vec();
    json!({"title": title, "bound": bound, "key": key, "rows": rows, "columns": columns})
}
