//! Pools of partizan games, and their sum tables as a snapshot shows them.

use std::borrow::Borrow;

use cgt_claims::{
    Ending, Outcome,
    claims::{Pool, Pools},
    partizan::{Arena, Cell, Form, SumRule, SumTable},
};
use itertools::Itertools;

use super::InBudget;
use crate::harness::{Claim, aligned, row, suite};

/// The pools that a claim is given, and their tables.
pub trait Tabulates: Borrow<Claim> {
    /// The pool that `key` names under `given`.
    fn pool(&self, key: &str, arena: &mut Arena) -> Pool {
        let pool = self.build_pool(key, &self.borrow().given::<String>(key), arena);
        self.borrow().describe(key, format!("{} games", pool.games.len()));
        pool
    }

    /// The pools that `key` lists under `given`.
    fn pools(&self, key: &str, arena: &mut Arena) -> Vec<Pool> {
        let names = self.borrow().given_list::<String>(key);
        let pools = names.iter().map(|name| self.build_pool(key, name, arena)).collect_vec();
        let sizes = pools.iter().map(|pool| pool.games.len()).join(", ");
        self.borrow().describe(key, format!("{sizes} games"));
        pools
    }

    fn build_pool(&self, key: &str, name: &str, arena: &mut Arena) -> Pool {
        let pools = Pools::of(&suite()).unwrap_or_else(|error| self.borrow().refuse(key, error));
        pools.build(name, arena).unwrap_or_else(|error| self.borrow().refuse(key, error))
    }

    /// Computes a pool's table, and writes it into the snapshot.
    fn sum_table(&self, arena: &mut Arena, pool: &Pool, ending: Ending, rule: SumRule) -> SumTable {
        let table = SumTable::of(arena, &pool.forms(), ending, rule).in_budget();
        self.borrow().line(format_args!("\n{}", written(&table, pool, ending, rule)));
        table
    }
}

impl Tabulates for Claim {}

/// The grid, then a line for each outcome of each ambiguous cell. A cell that gains an outcome gains a line.
pub fn written(table: &SumTable, pool: &Pool, ending: Ending, rule: SumRule) -> String {
    let entry = |cell: Cell| match table.outcomes(cell) {
        outcomes if outcomes.is_empty() => "-".to_owned(),
        outcomes => format!("{:4}", outcomes.to_string()),
    };
    let rows =
        Outcome::ALL.map(|g| [row![g], Outcome::ALL.map(|h| entry(Cell(g, h))).to_vec()].concat());
    let grid = aligned(
        [row!["+"], Outcome::ALL.map(|h| format!("{h:4}")).to_vec()].concat(),
        rows.to_vec(),
    );
    // The table is symmetric, so half of the cells need witnesses.
    let cells = table.ambiguous().filter(|Cell(g, h)| g <= h).cartesian_product(Outcome::ALL);
    let witnesses = cells.filter_map(|(cell, outcome)| {
        Some(format!(
            "  {cell} can be {outcome}: {}\n",
            pool.write_sum(table.witness(cell, outcome)?)
        ))
    });
    format!("{}, {ending} play, {rule} sum\n{grid}{}", pool.name, witnesses.collect::<String>())
}

/// The places of the games whose negatives equal nothing in the pool.
pub fn without_negatives(arena: &mut Arena, pool: &[Form]) -> Vec<usize> {
    let values: std::collections::HashSet<Form> =
        pool.iter().map(|&form| arena.value(form).in_budget().form()).collect();
    let is_unpaired = |&form: &Form| {
        let value = arena.value(form).in_budget();
        !values.contains(&arena.negative(value.form()).in_budget())
    };
    pool.iter().positions(is_unpaired).collect()
}
