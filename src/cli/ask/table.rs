//! `table`: the outcomes of the sums of two games from a pool.

use itertools::{Itertools, iproduct};
use serde_json::{Map, Value, json};

use super::{Question, TABULAR, captioned, counted, position::under, pretty};
use crate::{
    Budget, Failure, Options, Outcome, Play,
    claims::index::TextTable,
    claims::{Input, Pool, Pools},
    output::{self, Format},
    partizan::{Arena, Cell, SumRule, SumTable},
};

#[derive(clap::Args)]
pub struct Table {
    /// A name in claims/pools.yaml, day:0 to day:3, a universe and a day (all:2, dead-ending:2,
    /// dicot:3, impartial:4), or a text file with one game a line
    pool: String,
    /// normal or misere
    #[arg(long, default_value_t = Play::Normal)]
    play: Play,
    /// true, or reduced (each sum is first replaced by its normal-play canonical form)
    #[arg(long, default_value_t = SumRule::True)]
    sum: SumRule,
    #[arg(skip)]
    pools: Pools,
}

impl Question for Table {
    const FORMATS: &[Format] = TABULAR;

    fn answer(self, format: Format, budget: &Budget) -> Result<String, Failure> {
        if self.play == Play::Pass {
            return Err(Failure::bad_input(
                "a table is of partizan games, and the held pass is for impartial positions only; `classes` takes --play pass",
            ));
        }
        let mut arena = Arena::new(budget);
        let pool = self.pools.build(&self.pool, &mut arena)?;
        pool.warnings.iter().for_each(output::warning);
        let table = SumTable::of(&mut arena, &pool.forms(), self.play.ending(), self.sum)?;
        let grid = captioned(format, &self.caption(&pool, &table), &self.grid(&table, true));
        let caption = "The first sum to give an ambiguous cell each outcome:";
        Ok(match (format, witnesses(&pool, &table)) {
            (Format::Json, _) => pretty(&self.json(&pool, &table)),
            (Format::Csv, _) => self.grid(&table, false).csv(),
            (_, Some(sums)) => format!("{grid}\n\n{}", captioned(format, caption, &sums)),
            (_, None) => grid,
        })
    }
}

fn reached(table: &SumTable) -> impl Iterator<Item = Cell> {
    Cell::all().filter(|&cell| !table.outcomes(cell).is_empty())
}

fn witnesses(pool: &Pool, table: &SumTable) -> Option<TextTable> {
    let cells = table.ambiguous().filter(|Cell(g, h)| g <= h);
    let rows = iproduct!(cells, Outcome::ALL).filter_map(|(cell, outcome)| {
        Some([cell.to_string(), outcome.to_string(), pool.write_sum(table.witness(cell, outcome)?)])
    });
    table.ambiguous().next().map(|_| TextTable::new(["cell", "outcome", "sum"], rows))
}

impl Table {
    /// The suite's pools, or outside a suite the built-in ones.
    pub fn among_the_pools_of(self, options: &Options) -> Result<Self, Failure> {
        let pools = match options.suite() {
            Err(_) if options.suite.is_none() => Pools::built_in(options.built_in_pools)?,
            suite => Pools::of(&suite?)?,
        };
        Ok(Self { pools, ..self })
    }

    fn is_theorem(&self, cell: Cell) -> bool {
        cell.is_theorem(self.play.ending())
    }

    fn caption(&self, pool: &Pool, table: &SumTable) -> String {
        let size = pool.games.len();
        let fitted =
            if pool.input == Input::Stated { String::new() } else { format!(" ({})", pool.input) };
        let legend = match self.play {
            Play::Normal => {
                "A cell in brackets is a theorem. Any other shows only what this pool reaches."
            }
            _ => "No cell is a theorem: each shows only what this pool reaches.",
        };
        format!(
            "The {} sum {}, over {}{fitted}: {}, {}.\nDetermined: {} of the {} reached. {legend}",
            self.sum,
            under(self.play),
            pool.name,
            counted(size, "game"),
            counted(size * size, "ordered sum"),
            table.determined().count(),
            counted(reached(table).count(), "cell"),
        )
    }

    fn grid(&self, table: &SumTable, marked: bool) -> TextTable {
        let entry = |cell| match table.outcomes(cell) {
            outcomes if marked && outcomes.is_empty() => "-".to_owned(),
            outcomes if marked && self.is_theorem(cell) => format!("[{outcomes}]"),
            outcomes => outcomes.to_string(),
        };
        let row =
            |g: Outcome| [g.to_string()].into_iter().chain(Outcome::ALL.map(|h| entry(Cell(g, h))));
        TextTable::new(["G+H", "P", "N", "L", "R"], Outcome::ALL.map(row))
    }

    fn json(&self, pool: &Pool, table: &SumTable) -> Value {
        let by_cell = |entry: &dyn Fn(Cell) -> Value| {
            reached(table).map(|cell| (cell.to_string(), entry(cell))).collect::<Map<_, _>>()
        };
        let by_outcome = |entry: &dyn Fn(Outcome) -> Option<Value>| {
            Outcome::ALL
                .into_iter()
                .filter_map(|outcome| Some((outcome.to_string(), entry(outcome)?)))
                .collect::<Value>()
        };
        json!({
            "pool": pool.name,
            "play": self.play.to_string(),
            "sum": self.sum.to_string(),
            "size": pool.games.len(),
            "cells": by_cell(&|cell| table.outcomes(cell).to_string().into()),
            "determined": table.determined().count(),
            "totals": by_outcome(&|outcome| Some(table.total(outcome).into())),
            "theorems": reached(table).filter(|&cell| self.is_theorem(cell)).map(|cell| cell.to_string()).collect_vec(),
            "witnesses": by_cell(&|cell| by_outcome(&|outcome| Some(pool.write_sum(table.witness(cell, outcome)?).into()))),
            "proved": false,
        })
    }
}
