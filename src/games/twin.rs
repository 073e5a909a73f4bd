//! Partizan games as plain trees: a second opinion, for tests, that shares no code with the rest.

use std::fmt;

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tree {
    pub left: Vec<Tree>,
    pub right: Vec<Tree>,
}

impl Tree {
    pub fn new(mut left: Vec<Tree>, mut right: Vec<Tree>) -> Tree {
        for side in [&mut left, &mut right] {
            side.sort();
            side.dedup();
        }
        Tree { left, right }
    }

    pub fn negative(&self) -> Tree {
        let negatives = |side: &[Tree]| side.iter().map(Tree::negative).collect();
        Tree::new(negatives(&self.right), negatives(&self.left))
    }

    pub fn plus(&self, other: &Tree) -> Tree {
        let moves = |mine: &[Tree], theirs: &[Tree]| {
            mine.iter().map(|g| g.plus(other)).chain(theirs.iter().map(|h| self.plus(h))).collect()
        };
        Tree::new(moves(&self.left, &other.left), moves(&self.right, &other.right))
    }

    pub fn at_most(&self, other: &Tree) -> bool {
        !self.left.iter().any(|g| other.at_most(g)) && !other.right.iter().any(|h| h.at_most(self))
    }

    /// Whether no option at any depth is dominated or reversible.
    pub fn is_canonical(&self) -> bool {
        let dominated =
            |side: &[Tree]| side.iter().any(|g| side.iter().any(|h| g != h && g.at_most(h)));
        let reversible = self.left.iter().flat_map(|g| &g.right).any(|reply| reply.at_most(self))
            || self.right.iter().flat_map(|g| &g.left).any(|reply| self.at_most(reply));
        !dominated(&self.left)
            && !dominated(&self.right)
            && !reversible
            && self.left.iter().chain(&self.right).all(Tree::is_canonical)
    }
}

/// The outcome of a sum of trees, as a letter.
pub fn outcome(sum: &[&Tree], misere: bool) -> &'static str {
    match (wins(sum, true, misere), wins(sum, false, misere)) {
        (false, false) => "P",
        (true, true) => "N",
        (true, false) => "L",
        (false, true) => "R",
    }
}

fn wins(sum: &[&Tree], left_moves: bool, misere: bool) -> bool {
    let mut stuck = true;
    for (place, part) in sum.iter().enumerate() {
        for option in if left_moves { &part.left } else { &part.right } {
            stuck = false;
            let mut next = sum.to_vec();
            next[place] = option;
            if !wins(&next, !left_moves, misere) {
                return true;
            }
        }
    }
    stuck && misere
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let list = |side: &[Tree]| side.iter().map(Tree::to_string).collect::<Vec<_>>().join(",");
        write!(f, "{{{}|{}}}", list(&self.left), list(&self.right))
    }
}
