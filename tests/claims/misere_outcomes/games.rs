//! Random game trees, written in the notation, with a chosen normal-play outcome or any.
//!
//! They shrink towards fewer options and then towards the simplest game of the class, which they
//! never leave.

use cgt_claims::{
    Outcome::{self, L, N, P, R},
    Player,
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    strategy::{BoxedStrategy, Union},
};

/// How deeply braces may nest above the named games.
const DEPTH: usize = 2;

/// A strategy for each class, in the order of [`Outcome::ALL`].
type Classes = [BoxedStrategy<String>; 4];

/// A game of any class.
pub fn any_game() -> impl Strategy<Value = String> {
    Union::new(classes(DEPTH))
}

/// A game that is of this class under normal play.
pub fn game_of(class: Outcome) -> impl Strategy<Value = String> {
    classes(DEPTH)[class as usize].clone()
}

fn classes(depth: usize) -> Classes {
    let Some(depth) = depth.checked_sub(1) else { return Outcome::ALL.map(named) };
    let simpler = classes(depth);
    Outcome::ALL.map(|class| {
        let sides = Player::BOTH.map(|player| options(&simpler, player, class.wins_first(player)));
        let braces = sides.prop_map(|[left, right]| format!("{{{left}|{right}}}"));
        prop_oneof![1 => named(class), 4 => braces].boxed()
    })
}

fn named(class: Outcome) -> BoxedStrategy<String> {
    let names: &[&str] = match class {
        P => &["0"],
        N => &["*", "*2", "+-1"],
        L => &["1", "^", "1/2"],
        R => &["-1", "v", "-1/2"],
    };
    select(names).prop_map(str::to_owned).boxed()
}

/// A player wins moving first exactly when some option is a loss for the opponent moving first.
fn options(simpler: &Classes, player: Player, wins: bool) -> BoxedStrategy<String> {
    let [good, bad] = [false, true].map(|opponent_wins| {
        let fits = |class: &Outcome| class.wins_first(player.opponent()) == opponent_wins;
        Union::new(Outcome::ALL.into_iter().filter(fits).map(|c| simpler[c as usize].clone()))
    });
    let (good, bad) =
        if wins { (vec(good, 1..=2), vec(bad, 0..=1)) } else { (vec(good, 0), vec(bad, 0..=2)) };
    (good, bad).prop_map(|(good, bad)| [good, bad].concat().join(",")).boxed()
}
