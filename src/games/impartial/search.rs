//! The memoised search that decides a sum by playing it out.
//!
//! The mover wins when some option is lost, and the search stops at the first such option. Normal, misère
//! and held-pass play are this one recursion. They differ in what a player with no move scores, and in the pass.

use rustc_hash::FxHashMap;

use super::{
    Heaps,
    board::Board,
    part_table::{PartTable, Parts},
};
use crate::play::{Budget, Exhausted, Meter, Nimber, Outcome, Play, deeper};

/// One bit a position in each word.
#[derive(Clone, Copy, Default)]
struct Page {
    known: u64,
    won: u64,
}

#[derive(Clone)]
pub(super) struct Search<B: Board> {
    play: Play,
    memo: FxHashMap<B::Position, Page>,
    /// The number of positions in the memo.
    pub cost: u64,
    pub meter: Meter,
}

impl<B: Board> Search<B> {
    pub fn new(play: Play, meter: Meter) -> Self {
        Self { play, memo: FxHashMap::default(), cost: 0, meter }
    }

    pub fn outcome(&mut self, board: &B, position: &B::Position) -> Result<Outcome, Exhausted> {
        self.wins(board, position, 0).map(Outcome::impartial)
    }

    /// Whether the mover wins, if the search has been there.
    #[inline]
    pub fn recall(&self, board: &B, position: &B::Position) -> Option<bool> {
        let (page, line) = board.address(position);
        self.memo
            .get(&page)
            .filter(|page| page.known >> line & 1 == 1)
            .map(|page| page.won >> line & 1 == 1)
    }

    #[inline]
    fn wins(&mut self, board: &B, position: &B::Position, depth: u64) -> Result<bool, Exhausted> {
        self.meter.look_at(B::weight(position))?;
        match self.recall(board, position) {
            Some(known) => Ok(known),
            None => deeper(|| self.explore(board, position, depth)),
        }
    }

    fn explore(
        &mut self,
        board: &B,
        position: &B::Position,
        depth: u64,
    ) -> Result<bool, Exhausted> {
        self.meter.follow(depth)?;
        self.meter.hold(B::weight(position))?;
        let found = match self.play {
            Play::Pass => self.wins_holding_a_pass(board, position, depth)?,
            _ => self.any_lost(board, board.options(position), depth)?,
        };
        let won = found.unwrap_or(self.play.ending().stuck_player_wins());
        let (page, line) = board.address(position);
        let page = self.memo.entry(page).or_default();
        page.known |= 1 << line;
        page.won |= u64::from(won) << line;
        self.cost += 1;
        Ok(won)
    }

    /// Whether one of `options` is lost by its mover, or `None` if there is no option.
    #[inline]
    fn any_lost(
        &mut self,
        board: &B,
        options: impl Iterator<Item = B::Position>,
        depth: u64,
    ) -> Result<Option<bool>, Exhausted> {
        // A plain `for` loop here makes the held-pass search markedly slower.
        let mut found = None;
        let mut replies = options
            .map(|option| self.wins(board, &option, depth + 1))
            .inspect(|_| found = Some(false));
        let lost = replies.find(|reply| !matches!(reply, Ok(true))).transpose()?;
        Ok(found.map(|_| lost.is_some()))
    }

    fn wins_holding_a_pass(
        &mut self,
        board: &B,
        position: &B::Position,
        depth: u64,
    ) -> Result<Option<bool>, Exhausted> {
        let grundy = board.grundy(position);
        if grundy == Nimber::ZERO {
            // Passing, which needs some other move to exist, leaves a normal game that the opponent loses.
            return Ok(board.options(position).next().map(|_| true));
        }
        let mut open = Vec::new();
        for (option, change) in board.options(position).zip(board.grundy_changes(position)) {
            self.meter.look_at(B::weight(position))?;
            match self.recall(board, &option) {
                Some(false) => return Ok(Some(true)),
                Some(true) => {}
                None => open.push((grundy + change, option)),
            }
        }
        // The order changes only the time taken. Lost options tend to have small Grundy values.
        open.sort_by_key(|&(grundy, _)| grundy);
        let waiting = open.len() as u64 * B::weight(position);
        self.meter.hold(waiting)?;
        let found = self.any_lost(board, open.into_iter().map(|(_, option)| option), depth)?;
        self.meter.release(waiting);
        Ok(Some(found == Some(true)))
    }
}

/// A move in an impartial position.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Move<Position> {
    /// Spending the held pass.
    Pass,
    /// An ordinary move, by the position that it leaves.
    To(Position),
}

/// Decides sums of heaps by search under one play, and remembers what it has found.
///
/// It uses no theory, except that the game left after a pass is decided by Grundy values.
///
/// ```
/// use cgt_games::{Budget, Outcome, Play, impartial::Solver};
///
/// let mut solver = Solver::new(Play::Misere, &Budget::default());
/// assert_eq!(solver.outcome(&"nim(1,1)".parse()?)?, Outcome::N);
/// assert_eq!(solver.outcome(&"kayles(8,8)".parse()?)?, Outcome::P);
/// # Ok::<(), cgt_games::Error>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    part_table: PartTable,
    search: Search<PartTable>,
}

impl Solver {
    /// A solver that pays for all its answers from one budget.
    pub fn new(play: Play, budget: &Budget) -> Self {
        Self { part_table: PartTable::merging(), search: Search::new(play, budget.meter()) }
    }

    /// Who wins, with the pass unspent if there is one.
    pub fn outcome(&mut self, position: &Heaps) -> Result<Outcome, Exhausted> {
        let parts = self.parts(position)?;
        self.search.outcome(&self.part_table, &parts)
    }

    /// Every move that wins. A misère position with no move is won, and has none.
    pub fn winning_moves(&mut self, position: &Heaps) -> Result<Vec<Move<Heaps>>, Exhausted> {
        let parts = self.parts(position)?;
        let passing_wins = self.search.play == Play::Pass
            && !parts.is_empty()
            && self.part_table.grundy(&parts) == Nimber::ZERO;
        let mut moves = Vec::from_iter(passing_wins.then_some(Move::Pass));
        for option in position.options() {
            if self.outcome(&option)? == Outcome::P {
                moves.push(Move::To(option));
            }
        }
        Ok(moves)
    }

    fn parts(&mut self, position: &Heaps) -> Result<Parts, Exhausted> {
        self.part_table.enter(position, &mut self.search.meter)
    }
}
