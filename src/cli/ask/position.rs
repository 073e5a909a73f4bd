//! `outcome`: who wins a position, and by which moves.

use itertools::Itertools;
use serde_json::json;

use super::{Question, pretty, read};
use crate::{
    Budget, Failure, Play, Player,
    impartial::Move,
    output::{Format, bold},
};

/// Text shows this many winning moves for each player.
const MOVES_SHOWN: usize = 20;

#[derive(clap::Args)]
pub struct Outcome {
    /// A sum of games and heaps, such as "{1|0} + ^*" or "dawson(3,3,5)"
    #[arg(allow_hyphen_values = true)]
    position: String,
    /// normal, misere, or pass (normal play with one shared pass)
    #[arg(long, default_value_t = Play::Normal)]
    play: Play,
}

impl Question for Outcome {
    fn answer(self, format: Format, budget: &Budget) -> Result<String, Failure> {
        let (mut arena, position) = read(&self.position, budget)?;
        let verdict = position.decide(&mut arena, self.play, budget)?;
        let write = |choice: &Move<_>| match choice {
            Move::Pass => Ok("pass".to_owned()),
            Move::To(option) => crate::Position::write(option, &arena),
        };
        let left: Vec<String> = verdict.left_moves.iter().map(write).try_collect()?;
        let right: Vec<String> = verdict.right_moves.iter().map(write).try_collect()?;
        let written = position.write(&arena)?;
        if format == Format::Json {
            return Ok(pretty(&json!({
                "position": written,
                "play": self.play.to_string(),
                "outcome": verdict.outcome.to_string(),
                "winning_moves": left.iter().chain(&right).unique().collect_vec(),
                "left_moves": left,
                "right_moves": right,
                "more_moves": verdict.more_moves,
                "proved": true,
                "method": verdict.method.to_string(),
            })));
        }
        let wins = Player::BOTH.map(|player| verdict.outcome.wins_first(player));
        let meaning = match wins {
            [false, false] => "the player to move loses",
            [true, true] => "the player to move wins",
            [true, false] => "Left wins, whoever moves",
            [false, true] => "Right wins, whoever moves",
        };
        let lists = match wins {
            [true, true] if left == right => vec![("The mover", left)],
            _ => [("Left", left), ("Right", right)]
                .into_iter()
                .zip(wins)
                .filter_map(|(list, wins)| wins.then_some(list))
                .collect(),
        };
        let mut text = format!(
            "{written} is {} {}: {meaning}.\nProved by {}.\n",
            bold(verdict.outcome),
            under(self.play),
            verdict.method
        );
        let unlisted = verdict.more_moves || lists.iter().any(|(_, all)| all.len() > MOVES_SHOWN);
        for (who, moves) in lists {
            text += &match &moves[..moves.len().min(MOVES_SHOWN)] {
                [] => format!("\n{who} wins by having no move.\n"),
                moves => format!("\n{who} wins by moving to:\n  {}\n", moves.join("\n  ")),
            };
        }
        let more = "\nThere are more winning moves. --format json lists up to 100.";
        Ok(text + if unlisted { more } else { "" })
    }
}

pub fn under(play: Play) -> &'static str {
    match play {
        Play::Normal => "under normal play",
        Play::Misere => "under misère play",
        Play::Pass => "with a held pass",
    }
}
