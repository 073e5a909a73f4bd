//! The essay's two tables, and what it counts in them.

use std::collections::BTreeMap;

use cgt_claims::{
    Ending, Outcome,
    claims::{Pool, index::Grid},
    partizan::{Arena, Cell, Form, SumRule, SumTable},
};
use itertools::Itertools;

use crate::{
    harness::{Claim, row},
    vocabulary::{InBudget, tables::Tabulates},
};

/// Normal play, misère play as the essay scores it, and misère play proper.
pub const CONVENTIONS: [(Ending, SumRule); 3] = [
    (Ending::Normal, SumRule::True),
    (Ending::Misere, SumRule::Reduced),
    (Ending::Misere, SumRule::True),
];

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

/// The earliest reduced sum for each outcome of a misère cell, by places in `pool`.
///
/// The whole table of a large pool would be slow, so the cell is left as soon as it is full.
fn reduced_sums(arena: &mut Arena, pool: &[Form], cell: Cell) -> BTreeMap<Outcome, [usize; 2]> {
    let classes = pool.iter().map(|&form| arena.outcome(form, Ending::Misere)).collect_vec();
    let earliest_first =
        (0..pool.len()).flat_map(|new| (0..=new).flat_map(move |old| [[old, new], [new, old]]));
    let mut found = BTreeMap::new();
    for [g, h] in earliest_first.filter(|&[g, h]| Cell(classes[g], classes[h]) == cell) {
        let outcome = arena.outcome_of_sum(pool[g], pool[h], Ending::Misere, SumRule::Reduced);
        found.entry(outcome.in_budget()).or_insert([g, h]);
        if found.len() == Outcome::ALL.len() {
            break;
        }
    }
    found
}

/// The misère cells that lack some outcome under the reduced sum.
pub fn short_when_reduced(arena: &mut Arena, pool: &[Form]) -> Vec<Cell> {
    Cell::all().filter(|&cell| reduced_sums(arena, pool, cell).len() < Outcome::ALL.len()).collect()
}

/// Finds a reduced sum for each outcome of each misère cell, and lists them in the snapshot.
pub fn check_the_reduced_sum_fills_every_cell(claim: &Claim, arena: &mut Arena, pool: &Pool) {
    let mut rows = Vec::new();
    for cell in Cell::all().filter(|Cell(g, h)| g <= h) {
        let found = reduced_sums(arena, &pool.forms(), cell);
        let missing = Outcome::ALL.into_iter().filter(|outcome| !found.contains_key(outcome));
        claim.finds_no(format_args!("outcome that no reduced sum gives {cell}"), missing);
        rows.extend(found.iter().map(|(outcome, &sum)| row![cell, outcome, pool.write_sum(sum)]));
    }
    let caption = format!("{}, misere play, reduced sum", pool.name);
    claim.table(caption, ["cell", "can be", "sum"], rows);
}

/// Pools of `size` games that begin with `pool`. Each takes the rest at even steps through what
/// else `source` has, and no two take the same game.
pub fn topped_up(pool: &[Form], source: &[Form], size: usize) -> Vec<Vec<Form>> {
    let others = source.iter().filter(|form| !pool.contains(form)).collect_vec();
    let wanted = size.saturating_sub(pool.len());
    let step = others.len().checked_div(wanted).unwrap_or(0);
    let added = |first| others.iter().copied().skip(first).step_by(step).take(wanted);
    (0..step).map(|first| pool.iter().chain(added(first)).copied().collect()).collect()
}

/// Whether each game is its own normal-play canonical form.
pub fn all_canonical(arena: &mut Arena, pool: &[Form]) -> bool {
    pool.iter().all(|&form| arena.value(form).in_budget().form() == form)
}

/// Checks that the pool holds nothing but normal-play canonical forms.
pub fn check_all_canonical(claim: &Claim, arena: &mut Arena, pool: &Pool) {
    let others = pool.games.iter().filter(|game| !all_canonical(arena, &[game.form]));
    claim.finds_no("game that is not in canonical form", others.map(|game| &game.text));
}

/// Checks that the determined cells are just `expected`, and otherwise shows one that differs.
pub fn check_determined(claim: &Claim, table: &SumTable, expected: &[Cell]) {
    let (to_be, not_to_be): (Vec<_>, Vec<_>) =
        Cell::all().partition(|cell| expected.contains(cell));
    let determined = |cell: &Cell| table.determined().contains(cell);
    let shown = |cell| spelt(table, [cell].into_iter());
    claim.finds_no(
        "determined cell but those named",
        not_to_be.into_iter().filter(determined).map(shown),
    );
    let open = to_be.into_iter().filter(|cell| !determined(cell));
    claim.finds_no("cell of those named that is ambiguous or empty", open.map(shown));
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

/// How many outcome classes the table's pool has games of.
pub fn classes_reached(table: &SumTable) -> usize {
    reached(table).map(|Cell(row, _)| row).unique().count()
}

/// The cells that lack some outcome.
pub fn unfilled(table: &SumTable) -> impl Iterator<Item = Cell> {
    Cell::all().filter(|&cell| table.outcomes(cell).len() < Outcome::ALL.len())
}

/// How many ordered sums went into the table.
pub fn sums_in(table: &SumTable) -> u64 {
    Outcome::ALL.into_iter().map(|outcome| table.total(outcome)).sum()
}

/// The cells that change when Left and Right are exchanged.
pub fn lopsided(table: &SumTable) -> impl Iterator<Item = Cell> {
    Cell::all().filter(|&cell| {
        let Cell(g, h) = cell;
        table.outcomes(Cell(g.mirror(), h.mirror()))
            != table.outcomes(cell).iter().map(Outcome::mirror).collect()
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
    grid.key("P", "the second player wins");
    grid.key("N", "the first player wins");
    grid.key("L", "Left wins, whoever starts");
    grid.key("R", "Right wins, whoever starts");
    for cell @ Cell(row, column) in Cell::all() {
        let mark = if cell.is_theorem(ending) { Grid::proved } else { Grid::searched };
        mark(&mut grid, row, column, table.outcomes(cell));
    }
    grid
}
