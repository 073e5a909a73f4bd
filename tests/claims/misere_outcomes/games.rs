//! Random game trees, written in the notation, with a chosen normal-play outcome or any.
//!
//! A tree is read off a list of random choices, and every list gives a tree of the class asked for.
//! Lower choices give simpler trees, so a counterexample shrinks without leaving its class.

use cgt_claims::{
    Outcome::{self, L, N, P, R},
    Player,
    partizan::{Arena, Form},
};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select};

use crate::vocabulary::InBudget;

/// How deeply braces may nest above the named games.
const DEPTH: usize = 2;

/// A game of any class.
pub fn any_game() -> impl Strategy<Value = String> {
    (select(&Outcome::ALL), choices()).prop_map(|(class, mut choices)| choices.game(class, DEPTH))
}

/// A game that is of this class under normal play.
pub fn game_of(class: Outcome) -> impl Strategy<Value = String> {
    choices().prop_map(move |mut choices| choices.game(class, DEPTH))
}

/// A game that the mover wins under both endings, by moving to 0 in one and to ∗ in the other.
pub fn won_either_way() -> impl Strategy<Value = String> {
    (any_game(), any_game()).prop_map(|(g, h)| format!("{{0,*,{g}|0,*,{h}}}"))
}

/// An *all-small* game: wherever play leads, one player can move just when the other can.
pub fn all_small_game() -> impl Strategy<Value = String> {
    let named = select(&["0", "*", "*2", "^", "v", "^^", "vv"]).prop_map(str::to_owned);
    named.prop_recursive(DEPTH as u32, 8, 2, |option| {
        [vec(option.clone(), 1..=2), vec(option, 1..=2)]
            .prop_map(|[left, right]| format!("{{{}|{}}}", left.join(","), right.join(",")))
    })
}

/// Whether each player can move just when the other can, throughout the game.
pub fn is_all_small(arena: &Arena, g: Form) -> bool {
    let stuck = |form| Player::BOTH.map(|player| arena.options(form, player).is_empty());
    arena.followers([g]).into_iter().all(|form| stuck(form).iter().all_equal())
}

/// What a game is worth under normal play, in the notation.
pub fn written_value(arena: &mut Arena, g: Form) -> String {
    let value = arena.value(g).in_budget();
    arena.write(value.form()).in_budget()
}

fn choices() -> impl Strategy<Value = Choices> {
    any::<[u8; 32]>().prop_map(|bytes| Choices(bytes.into_iter()))
}

#[derive(Debug)]
struct Choices(std::array::IntoIter<u8, 32>);

impl Choices {
    /// One of `items`: the first, once the choices have run out.
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[usize::from(self.0.next().unwrap_or(0)) * items.len() / 256]
    }

    fn game(&mut self, class: Outcome, depth: usize) -> String {
        if depth > 0 && self.pick(&[false, true, true, true]) {
            let [left, right] = Player::BOTH.map(|player| self.options(class, player, depth - 1));
            return format!("{{{left}|{right}}}");
        }
        let names: &[&str] = match class {
            P => &["0"],
            N => &["*", "*2", "+-1"],
            L => &["1", "^", "1/2"],
            R => &["-1", "v", "-1/2"],
        };
        self.pick(names).to_owned()
    }

    /// A player wins moving first exactly when some option is lost by the opponent moving first.
    fn options(&mut self, class: Outcome, player: Player, depth: usize) -> String {
        let (bad, good): (Vec<_>, Vec<_>) =
            Outcome::ALL.into_iter().partition(|option| option.wins_first(player.opponent()));
        let (count, first, rest) = if class.wins_first(player) {
            (self.pick(&[1, 2]), &good[..], &Outcome::ALL[..])
        } else {
            (self.pick(&[0, 1, 2]), &bad[..], &bad[..])
        };
        let option = |classes| {
            let class = self.pick(classes);
            self.game(class, depth)
        };
        [first, rest].into_iter().take(count).map(option).join(",")
    }
}
