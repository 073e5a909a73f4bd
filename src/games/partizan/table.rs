//! Sum tables: which outcomes G + H takes, for each pair of outcomes of G and H, over a pool.
//!
//! A cell is *determined* when it holds one outcome. That is a fact about the pool, and a larger
//! pool can undo it, except in the nine normal-play cells that are theorems.

use std::fmt;

use itertools::iproduct;
use rayon::prelude::*;

use super::{
    Arena, Form,
    pairs::{Pairs, WORD, Wins, bits},
    reduced::ReducedSums,
};
use crate::play::{Ending, Exhausted, Outcome, Outcomes};

/// How two games are added before the sum is scored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum SumRule {
    /// The disjunctive sum of the two forms.
    True,
    /// Its normal-play canonical form. This is unsound under misère play: `*2 + *2` is P, and `0` is N.
    Reduced,
}

impl SumRule {
    /// True, then reduced.
    pub const BOTH: [Self; 2] = [Self::True, Self::Reduced];
}

/// The sums of a game of one outcome and a game of another. It prints as `P+L`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub Outcome, pub Outcome);

impl Cell {
    /// The sixteen cells, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        iproduct!(Outcome::ALL, Outcome::ALL).map(|(row, column)| Self(row, column))
    }

    /// Whether a theorem gives this cell one outcome over every pool.
    ///
    /// Under normal play a P-position is zero, and a sum of two positive or two negative games keeps their sign.
    pub fn is_theorem(self, ending: Ending) -> bool {
        use Outcome::{L, P, R};
        ending == Ending::Normal
            && matches!(self, Self(P, _) | Self(_, P) | Self(L, L) | Self(R, R))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}+{}", self.0, self.1))
    }
}

/// The sums of one cell that have one outcome.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Sums {
    count: u64,
    witness: Option<[usize; 2]>,
}

impl Sums {
    fn add(&mut self, count: u64, witness: Option<[usize; 2]>) {
        self.count += count;
        // Games added at the end of a pool then never displace a witness.
        self.witness =
            self.witness.into_iter().chain(witness).min_by_key(|&[g, h]| (g.max(h), g, h));
    }
}

/// The outcomes of all ordered sums of two games from a pool.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SumTable([[[Sums; 4]; 4]; 4]);

impl SumTable {
    /// Adds every ordered pair from `pool`. A game listed twice counts twice.
    pub fn of(
        arena: &mut Arena,
        pool: &[Form],
        ending: Ending,
        rule: SumRule,
    ) -> Result<Self, Exhausted> {
        let classes: Vec<Outcome> = pool.iter().map(|&form| arena.outcome(form, ending)).collect();
        // Reducing a sum keeps its normal-play outcome.
        if rule == SumRule::True || ending == Ending::Normal {
            let pairs = Pairs::new(arena, pool, ending)?;
            let blocks = pairs
                .blocks()
                .enumerate()
                .map(|(block, wins)| Self::of_block(block * WORD, &wins, &classes));
            return Ok(blocks.reduce(Self::default, Self::merged));
        }
        let count = |table: &mut Self, [g, h]: [usize; 2], outcome| {
            table.entry_mut(Cell(classes[g], classes[h]), outcome).add(1, Some([g, h]));
        };
        ReducedSums::new(arena, pool)?.count(arena, ending, count, Self::merged)
    }

    /// The part of the table in which G is one of the 64 games from place `first`.
    fn of_block(first: usize, wins: &[Wins], classes: &[Outcome]) -> Self {
        let members = Outcome::ALL
            .map(|row| bits(classes[first..].iter().take(WORD).map(|&class| class == row)));
        let mut table = Self::default();
        for (h, &Wins { left, right }) in wins.iter().enumerate() {
            let with_outcome = [!left & !right, left & right, left & !right, !left & right];
            for row in Outcome::ALL {
                for outcome in Outcome::ALL {
                    let sums = members[row as usize] & with_outcome[outcome as usize];
                    if sums != 0 {
                        let witness = [first + sums.trailing_zeros() as usize, h];
                        table
                            .entry_mut(Cell(row, classes[h]), outcome)
                            .add(sums.count_ones().into(), Some(witness));
                    }
                }
            }
        }
        table
    }

    fn merged(mut self, other: Self) -> Self {
        for (cell, outcome) in iproduct!(Cell::all(), Outcome::ALL) {
            let Sums { count, witness } = other.entry(cell, outcome);
            self.entry_mut(cell, outcome).add(count, witness);
        }
        self
    }

    fn entry(&self, Cell(row, column): Cell, outcome: Outcome) -> Sums {
        self.0[row as usize][column as usize][outcome as usize]
    }

    fn entry_mut(&mut self, Cell(row, column): Cell, outcome: Outcome) -> &mut Sums {
        &mut self.0[row as usize][column as usize][outcome as usize]
    }

    /// The outcomes that the cell's sums take: none if the pool does not reach it.
    pub fn outcomes(&self, cell: Cell) -> Outcomes {
        Outcome::ALL.into_iter().filter(|&outcome| self.sums(cell, outcome) > 0).collect()
    }

    /// How many of the cell's ordered sums have `outcome`.
    pub fn sums(&self, cell: Cell, outcome: Outcome) -> u64 {
        self.entry(cell, outcome).count
    }

    /// How many ordered sums in the whole table have `outcome`.
    pub fn total(&self, outcome: Outcome) -> u64 {
        Cell::all().map(|cell| self.sums(cell, outcome)).sum()
    }

    /// The places in the pool of the earliest two games whose sum gives the cell `outcome`.
    pub fn witness(&self, cell: Cell, outcome: Outcome) -> Option<[usize; 2]> {
        self.entry(cell, outcome).witness
    }

    /// The cells with exactly one outcome.
    pub fn determined(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self.outcomes(cell).len() == 1)
    }

    /// The cells with more than one outcome.
    pub fn ambiguous(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self.outcomes(cell).len() > 1)
    }
}

impl Arena {
    /// Who wins G + H, when it is formed by `rule`.
    pub fn outcome_of_sum(
        &mut self,
        g: Form,
        h: Form,
        ending: Ending,
        rule: SumRule,
    ) -> Result<Outcome, Exhausted> {
        self.meter.look_at(1)?;
        let sum = match rule {
            SumRule::True => self.sum(g, h)?,
            SumRule::Reduced => {
                let (g, h) = (self.value(g)?, self.value(h)?);
                self.add(g, h)?.form()
            }
        };
        Ok(self.outcome(sum, ending))
    }
}
