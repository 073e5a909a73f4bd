//! The essay's two tables, and what it counts in them.

use cgt_claims::{
    Ending, Outcome,
    claims::{Pool, index::Grid},
    partizan::{Arena, Cell, SumRule, SumTable},
};
use itertools::Itertools;

use crate::harness::Claim;

/// A pool's misère table under each sum.
pub struct Misere {
    /// The table that the essay's figures are checked against.
    pub reduced: SumTable,
    pub true_sum: SumTable,
}

/// Computes both misère tables, and writes them into the snapshot.
pub fn misere_tables(claim: &Claim, arena: &mut Arena, pool: &Pool) -> Misere {
    let mut table = |rule| claim.sum_table(arena, pool, Ending::Misere, rule);
    Misere { reduced: table(SumRule::Reduced), true_sum: table(SumRule::True) }
}

/// Computes the normal-play table, which is the same under either sum, and writes it likewise.
pub fn normal_table(claim: &Claim, arena: &mut Arena, pool: &Pool) -> SumTable {
    claim.sum_table(arena, pool, Ending::Normal, SumRule::True)
}

/// The cells that a theorem settles under normal play.
pub fn proved_cells() -> Vec<Cell> {
    Cell::all().filter(|cell| cell.is_theorem(Ending::Normal)).collect()
}

/// The cells that hold some sum.
pub fn reached(table: &SumTable) -> impl Iterator<Item = Cell> {
    Cell::all().filter(|&cell| !table.outcomes(cell).is_empty())
}

/// The cells that lack some outcome.
pub fn unfilled(table: &SumTable) -> impl Iterator<Item = Cell> {
    Cell::all().filter(|&cell| table.outcomes(cell).len() < Outcome::ALL.len())
}

/// How many ordered sums went into the table.
pub fn sums_in(table: &SumTable) -> u64 {
    Outcome::ALL.into_iter().map(|outcome| table.total(outcome)).sum()
}

/// Whether exchanging Left and Right leaves the table as it is.
pub fn treats_the_players_alike(table: &SumTable) -> bool {
    Cell::all().all(|cell @ Cell(g, h)| {
        table.outcomes(Cell(g.mirror(), h.mirror()))
            == table.outcomes(cell).iter().map(Outcome::mirror).collect()
    })
}

/// Cells with their outcomes, as in `L+L = PL, R+R = PR`.
pub fn spelt(table: &SumTable, cells: impl Iterator<Item = Cell>) -> String {
    let text = cells.map(|cell| format!("{cell} = {}", table.outcomes(cell))).join(", ");
    if text.is_empty() { "none".to_owned() } else { text }
}

/// The table as a picture that tells proved cells from searched ones, and gives the bound.
pub fn picture(table: &SumTable, pool: &Pool, ending: Ending, title: &str) -> Grid {
    let bound = format!("{} sums of {} games", sums_in(table), pool.games.len());
    let mut grid = Grid::new(title, bound);
    for cell @ Cell(row, column) in Cell::all() {
        let mark = if cell.is_theorem(ending) { Grid::proved } else { Grid::searched };
        mark(&mut grid, row, column, table.outcomes(cell));
    }
    grid
}
