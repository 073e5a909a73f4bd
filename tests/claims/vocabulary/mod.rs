//! The words in which the claims are put: positions in the notation, and what can be asked of them.
//!
//! Everything here panics on bad notation or a spent budget, so that a claim's body needs no `?`.

pub mod heaps;
pub mod periods;
pub mod samples;
pub mod tables;

use cgt_claims::{
    Outcome, Play,
    impartial::Heaps,
    partizan::{Arena, Form},
};

use crate::harness::Claim;

/// The form that `text` spells.
#[track_caller]
pub fn game(arena: &mut Arena, text: &str) -> Form {
    arena.read(text).unwrap_or_else(|error| panic!("{error}"))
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

impl Claim {
    /// Checks who wins under normal play.
    #[track_caller]
    pub fn normal(&self, position: &str, outcome: Outcome) {
        self.outcome(position, Play::Normal, outcome);
    }

    /// Checks who wins under misère play.
    #[track_caller]
    pub fn misere(&self, position: &str, outcome: Outcome) {
        self.outcome(position, Play::Misere, outcome);
    }

    /// Checks who wins with a pass in hand.
    #[track_caller]
    pub fn with_pass(&self, position: &str, outcome: Outcome) {
        self.outcome(position, Play::Pass, outcome);
    }

    #[track_caller]
    pub fn outcome(&self, position: &str, play: Play, outcome: Outcome) {
        let found = played_out(position, play);
        self.holds(
            found == outcome,
            format!("{position} is {outcome} under {play} play, but it is {found}"),
        );
    }

    /// Checks that the whole tree of `position` simplifies to the canonical form `value`.
    #[track_caller]
    pub fn worth(&self, position: &str, value: &str) {
        let mut arena = Arena::default();
        let form = game(&mut arena, position);
        let found = arena.value(form).unwrap().form();
        self.equal(arena.write(found).unwrap(), value);
    }
}
