//! Random games in the twin's terms, and their passage into the library's.

use cgt_games::{
    Outcome, Play, Player,
    impartial::{Heaps, Ruleset},
    partizan::{Arena, Form},
};
use quickcheck::{Arbitrary, Gen};

use crate::twin::{
    impartial::{Rules, Search, State, Sum},
    partizan::Tree,
};

pub const PLAYS: [Play; 3] = [Play::Normal, Play::Misere, Play::Pass];

pub fn below(g: &mut Gen, bound: usize) -> usize {
    *g.choose(&Vec::from_iter(0..bound)).unwrap()
}

fn tree(g: &mut Gen, height: usize) -> Tree {
    let mut side = || {
        (0..below(g, 3) * height.min(1))
            .map(|_| {
                let lower = below(g, height);
                tree(g, lower.max(height / 2))
            })
            .collect()
    };
    Tree::new(side(), side())
}

impl Arbitrary for Tree {
    fn arbitrary(g: &mut Gen) -> Self {
        tree(g, 4)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let pruned = (self.left.clone(), self.right.clone())
            .shrink()
            .map(|(left, right)| Tree::new(left, right));
        Box::new([self.left.clone(), self.right.clone()].concat().into_iter().chain(pruned))
    }
}

impl Arbitrary for Rules {
    fn arbitrary(g: &mut Gen) -> Self {
        let mut digit = || below(g, 8) as u8;
        match digit() {
            0 => Rules::Nim,
            1 => Rules::Octal(if digit() < 4 { [0, 7, 7, 0] } else { [0, 1, 3, 7] }),
            2 => Rules::Subtraction(1 + 8 * digit() + digit()),
            3 => Rules::Octal([4, digit(), digit(), 0]),
            _ => Rules::Octal([0, digit(), digit(), digit()]),
        }
    }
}

/// Up to three heaps of up to eight counters, as often of one ruleset as of several.
impl Arbitrary for Sum {
    fn arbitrary(g: &mut Gen) -> Self {
        let shared = bool::arbitrary(g).then(|| Rules::arbitrary(g));
        Sum::new((0..3).map(|_| (shared.unwrap_or_else(|| Rules::arbitrary(g)), below(g, 9))))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(self.0.shrink().map(Sum::new))
    }
}

pub fn form(arena: &mut Arena, tree: &Tree) -> Form {
    arena.read(&tree.to_string()).unwrap()
}

pub fn tree_of(arena: &Arena, form: Form) -> Tree {
    let side =
        |player| arena.options(form, player).iter().map(|&option| tree_of(arena, option)).collect();
    Tree::new(side(Player::Left), side(Player::Right))
}

pub fn heaps(sum: &Sum) -> Heaps {
    sum.to_string().parse().unwrap()
}

pub fn ruleset(rules: Rules) -> Ruleset {
    rules.to_string().parse().unwrap()
}

pub fn state(sum: &Sum, play: Play) -> State {
    (sum.clone(), play == Play::Misere, play == Play::Pass)
}

pub fn twin_outcome(twin: &mut Search, sum: &Sum, play: Play) -> Outcome {
    if twin.wins(&state(sum, play)) { Outcome::N } else { Outcome::P }
}
