//! Who wins one position and how, by the cheapest method that is a proof.

mod forms;
mod heaps;

use itertools::Itertools;

use crate::{
    impartial::{Heaps, Move},
    notation::Position,
    partizan::{Arena, Value},
    play::{Budget, Error, Exhausted, Nimber, Outcome, Play, Player},
};

/// A large heap can have millions of winning moves. This many are listed for each player.
const MOST_MOVES: usize = 100;

/// The outcome of a position, with the moves that win it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Who wins.
    pub outcome: Outcome,
    /// Left's winning moves: at most a hundred.
    pub left_moves: Vec<Move<Position>>,
    /// Right's. In an impartial position they are Left's.
    pub right_moves: Vec<Move<Position>>,
    /// Whether some winning moves are left out.
    pub more_moves: bool,
    /// What proves the outcome.
    pub method: Method,
}

/// How an outcome was proved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[non_exhaustive]
pub enum Method {
    /// The sum of the terms' canonical forms.
    #[strum(to_string = "canonical forms")]
    Values,
    /// The nim-sum of the heaps' Grundy values.
    #[strum(to_string = "Grundy values")]
    GrundyValues,
    /// Bouton's rule for misère Nim.
    #[strum(to_string = "Bouton's rule")]
    Bouton,
    /// A verified misère quotient.
    #[strum(to_string = "a verified misère quotient")]
    Quotient,
    /// A search of the whole sum.
    #[strum(to_string = "a complete search")]
    Search,
    /// A verified quotient for the held pass.
    #[strum(to_string = "a verified held-pass quotient")]
    PassQuotient,
    /// A search, as far as the sums that a verified quotient covers.
    #[strum(to_string = "a complete search that ends in a verified quotient")]
    SearchEndingInAQuotient,
    /// The table of the losses in Nim with a held pass.
    #[strum(to_string = "the table of losses in Nim with a pass")]
    NimTable,
}

impl Verdict {
    fn new(
        outcome: Outcome,
        method: Method,
        mut left_moves: Vec<Move<Position>>,
        mut right_moves: Vec<Move<Position>>,
    ) -> Self {
        let more_moves = left_moves.len().max(right_moves.len()) > MOST_MOVES;
        left_moves.truncate(MOST_MOVES);
        right_moves.truncate(MOST_MOVES);
        Self { outcome, left_moves, right_moves, more_moves, method }
    }

    fn impartial(
        outcome: Outcome,
        method: Method,
        moves: impl IntoIterator<Item = Move<Heaps>>,
    ) -> Self {
        let as_a_position = |choice| match choice {
            Move::Pass => Move::Pass,
            Move::To(option) => Move::To(Position::from(option)),
        };
        let moves = moves.into_iter().take(MOST_MOVES + 1).map(as_a_position).collect_vec();
        Self::new(outcome, method, moves.clone(), moves)
    }

    /// One player's winning moves.
    pub fn moves(&self, player: Player) -> &[Move<Position>] {
        match player {
            Player::Left => &self.left_moves,
            Player::Right => &self.right_moves,
        }
    }
}

impl Position {
    /// Who wins, and by which moves.
    pub fn decide(&self, arena: &mut Arena, play: Play, budget: &Budget) -> Result<Verdict, Error> {
        let Some(heaps) = self.as_heaps(arena) else {
            return forms::decide(self, arena, play, budget);
        };
        let mut verdict = heaps::decide(&heaps, play, budget)?;
        if self.heaps().heaps().is_empty() {
            // The question was put in nimbers, so the answer is too.
            for choice in verdict.left_moves.iter_mut().chain(&mut verdict.right_moves) {
                if let Move::To(position) = choice {
                    *position = in_nimbers(position.heaps(), arena)?;
                }
            }
        }
        Ok(verdict)
    }
}

fn in_nimbers(nim: &Heaps, arena: &mut Arena) -> Result<Position, Exhausted> {
    let forms =
        nim.sizes().map(|size| arena.nimber(Nimber(size.0)).map(Value::form)).try_collect()?;
    Ok(Position::new(forms, Heaps::default()))
}
