//! The words in which the claims are put: positions in the notation, and what can be asked of them.
//!
//! Everything here stops the test on bad notation or a spent budget, so that a claim's body needs no `?`.

pub mod heaps;
pub mod periods;
pub mod samples;
pub mod tables;

use std::borrow::Borrow;

use cgt_claims::{
    Error, Outcome, Play,
    impartial::Heaps,
    partizan::{Arena, Form},
};

use crate::harness::{Claim, give_up};

/// For the result of a computation that has a budget.
pub trait InBudget<T> {
    /// Its value. If the budget ran out, the test stops and is reported as undecided, not as false.
    fn in_budget(self) -> T;
}

impl<T, E: Into<Error>> InBudget<T> for Result<T, E> {
    #[track_caller]
    fn in_budget(self) -> T {
        match self.map_err(Into::into) {
            Ok(value) => value,
            Err(spent @ (Error::Exhausted(_) | Error::TooLongToWrite)) => give_up(spent),
            Err(error) => panic!("{error}"),
        }
    }
}

/// The form that `text` spells.
#[track_caller]
pub fn game(arena: &mut Arena, text: &str) -> Form {
    arena.read(text).in_budget()
}

/// Who wins, by playing the position out and not by any theory of sums.
#[track_caller]
pub fn played_out(position: &str, play: Play) -> Outcome {
    if play == Play::Pass || position.parse::<Heaps>().is_ok() {
        return heaps::Searcher::new(play).outcome(&heaps::heaps(position));
    }
    let mut arena = Arena::default();
    let form = game(&mut arena, position);
    arena.outcome(form, play.ending())
}

/// What a witness says of the positions that it spells out.
pub trait Plays: Borrow<Claim> {
    /// Checks who wins under normal play.
    #[track_caller]
    fn normal(&self, position: &str, outcome: Outcome) {
        self.outcome(position, Play::Normal, outcome);
    }

    /// Checks who wins under misère play.
    #[track_caller]
    fn misere(&self, position: &str, outcome: Outcome) {
        self.outcome(position, Play::Misere, outcome);
    }

    /// Checks who wins with a pass in hand.
    #[track_caller]
    fn with_pass(&self, position: &str, outcome: Outcome) {
        self.outcome(position, Play::Pass, outcome);
    }

    #[track_caller]
    fn outcome(&self, position: &str, play: Play, outcome: Outcome) {
        let found = played_out(self.borrow().plays(position), play);
        self.borrow().holds(
            found == outcome,
            format!("{position} is {outcome} under {play} play, but it is {found}"),
        );
    }

    /// Checks that the whole tree of `position` simplifies to the canonical form `value`.
    #[track_caller]
    fn worth(&self, position: &str, value: &str) {
        let mut arena = Arena::default();
        let form = game(&mut arena, self.borrow().plays(position));
        let found = arena.value(form).in_budget().form();
        self.borrow().equal(arena.write(found).in_budget(), self.borrow().plays(value));
    }
}

impl Plays for Claim {}
