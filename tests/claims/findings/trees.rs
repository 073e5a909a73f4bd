//! Games of a universe as plain trees, with the definitions and none of the library's theory.
//!
//! A tree is read off a list of random choices, so a counterexample shrinks within its universe.

use std::fmt;

use cgt_claims::partizan::Universe;
use itertools::{Itertools, iproduct};

use cgt_claims::twin::{Tree, outcome};

/// Whether `test` holds of the game and of everything that play can reach from it.
fn throughout(game: &Tree, test: &impl Fn(&Tree) -> bool) -> bool {
    test(game) && game.left.iter().chain(&game.right).all(|option| throughout(option, test))
}

pub fn belongs(game: &Tree, universe: Universe) -> bool {
    throughout(game, &|g| match universe {
        Universe::Impartial => g.left == g.right,
        Universe::Dicot => g.left.is_empty() == g.right.is_empty(),
        Universe::DeadEnding => {
            (!g.left.is_empty() || throughout(g, &|later| later.left.is_empty()))
                && (!g.right.is_empty() || throughout(g, &|later| later.right.is_empty()))
        }
        _ => true,
    })
}

/// Whether, with one of the players starting, Left loses `g` beside `company` and wins `h`.
pub fn does_worse(g: &Tree, h: &Tree, company: &Tree) -> bool {
    let [of_g, of_h] = [g, h].map(|game| outcome(&[game, company], true));
    matches!((of_g, of_h), ("P" | "R", "N" | "L") | ("N" | "R", "P" | "L"))
}

/// Every tree born by `day`.
pub fn born_by(day: u32) -> Vec<Tree> {
    let older = if day == 0 { Vec::new() } else { born_by(day - 1) };
    let sides = older.into_iter().powerset().collect_vec();
    iproduct!(&sides, &sides).map(|(left, right)| Tree::new(left.clone(), right.clone())).collect()
}

/// Two games that differ a little, and a company. The second game may fall outside the universe.
pub struct Case {
    pub universe: Universe,
    pub pair: [Tree; 2],
    pub company: Tree,
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { universe, pair: [g, h], company } = self;
        write!(f, "{g} and {h} among {universe} games, beside {company}")
    }
}

impl Case {
    /// The difference between the games is buried under `layers` that they share, so that a small
    /// company cannot reach it.
    pub fn new(universe: Universe, layers: usize, choices: Vec<u8>) -> Self {
        let mut draw = Draw { universe, choices: choices.into_iter() };
        let day = 1 + draw.below(3);
        let g = draw.game(day);
        let mut pair = [draw.altered(&g), g];
        pair.rotate_left(draw.below(2));
        if universe != Universe::Impartial {
            for _ in 0..layers {
                let right = draw.game(1);
                pair = pair.map(|game| Tree::new(vec![game], vec![right.clone()]));
            }
        } else if layers > 0 {
            // Beside a small company, the mover wins by taking one of these Nim heaps instead.
            let mut heaps = Vec::new();
            for _ in 0..layers {
                heaps.push(Tree::new(heaps.clone(), heaps.clone()));
            }
            pair = pair.map(|game| draw.tree([&heaps[..], &[game]].concat(), Vec::new()));
        }
        Self { universe, pair, company: draw.game(4) }
    }
}

struct Draw {
    universe: Universe,
    choices: std::vec::IntoIter<u8>,
}

impl Draw {
    fn below(&mut self, bound: usize) -> usize {
        usize::from(self.choices.next().unwrap_or(0)) * bound / 256
    }

    fn tree(&self, left: Vec<Tree>, right: Vec<Tree>) -> Tree {
        let right = if self.universe == Universe::Impartial { left.clone() } else { right };
        Tree::new(left, right)
    }

    fn side(&mut self, day: usize, option: fn(&mut Self, usize) -> Tree) -> Vec<Tree> {
        (0..=self.below(2)).map(|_| option(self, day - 1)).collect()
    }

    fn game(&mut self, day: usize) -> Tree {
        if day == 0 || self.below(6) == 0 {
            return Tree::default();
        }
        match (self.universe, self.below(5)) {
            (Universe::All | Universe::DeadEnding, 0) => self.left_end(day),
            (Universe::All | Universe::DeadEnding, 1) => self.left_end(day).negative(),
            _ => {
                let (left, right) = (self.side(day, Self::game), self.side(day, Self::game));
                self.tree(left, right)
            }
        }
    }

    fn left_end(&mut self, day: usize) -> Tree {
        if day == 0 || self.below(6) == 0 {
            return Tree::default();
        }
        let option = if self.universe == Universe::All { Self::game } else { Self::left_end };
        Tree::new(Vec::new(), self.side(day, option))
    }

    /// The game with one option added or changed, at some depth and for either player.
    fn altered(&mut self, game: &Tree) -> Tree {
        if self.below(2) == 1 {
            return self.altered_for_left(&game.negative()).negative();
        }
        self.altered_for_left(game)
    }

    fn altered_for_left(&mut self, game: &Tree) -> Tree {
        let Tree { mut left, mut right } = game.clone();
        let place = self.below(left.len());
        match (self.below(4), left.get(place)) {
            (0, Some(option)) => left[place] = self.altered(option),
            // Often dominated.
            (1, Some(option)) => left.push(self.altered(option)),
            // Reversible, through the game itself.
            (2, _) => {
                let other = self.game(1);
                left.push(match self.universe {
                    Universe::Impartial => self.tree(vec![game.clone(), other], Vec::new()),
                    _ => self.tree(vec![other], vec![game.clone()]),
                });
            }
            _ => left.push(self.game(2)),
        }
        if right.is_empty() && self.universe != Universe::All {
            right.push(self.game(2));
        }
        self.tree(left, right)
    }
}
