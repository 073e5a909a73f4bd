//! Heap games as sorted lists of heaps.

use std::{
    collections::{BTreeSet, HashMap},
    fmt,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rules {
    Nim,
    /// The digit before the point, then three after it.
    Octal([u8; 4]),
    /// Bit k allows taking k + 1.
    Subtraction(u8),
}

impl Rules {
    /// What each move leaves: fewest counters taken first, unsplit before split.
    pub fn moves(self, heap: usize) -> Vec<Vec<usize>> {
        let mut moves = vec![];
        for taken in 0..=heap {
            let digit = match self {
                Rules::Octal(digits) => *digits.get(taken).unwrap_or(&0),
                Rules::Nim if taken > 0 => 3,
                Rules::Subtraction(set)
                    if (1..=8).contains(&taken) && set >> (taken - 1) & 1 == 1 =>
                {
                    3
                }
                _ => 0,
            };
            let rest = heap - taken;
            if digit & 1 != 0 && rest == 0 {
                moves.push(vec![]);
            }
            if digit & 2 != 0 && rest > 0 {
                moves.push(vec![rest]);
            }
            if digit & 4 != 0 {
                moves.extend((1..=rest / 2).map(|piece| vec![piece, rest - piece]));
            }
        }
        moves
    }

    pub fn grundy_values(self, largest: usize) -> Vec<usize> {
        let mut values: Vec<usize> = vec![];
        for heap in 0..=largest {
            let nim_sum =
                |pieces: &Vec<usize>| pieces.iter().fold(0, |total, &piece| total ^ values[piece]);
            values.push(mex(self.moves(heap).iter().map(nim_sum).collect()));
        }
        values
    }
}

fn mex(values: BTreeSet<usize>) -> usize {
    (0..).find(|value| !values.contains(value)).unwrap()
}

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sum(pub Vec<(Rules, usize)>);

impl Sum {
    pub fn new(heaps: impl IntoIterator<Item = (Rules, usize)>) -> Sum {
        let mut heaps: Vec<_> = heaps.into_iter().filter(|&(_, size)| size > 0).collect();
        heaps.sort();
        Sum(heaps)
    }

    pub fn plus(&self, other: &Sum) -> Sum {
        Sum::new(self.0.iter().chain(&other.0).copied())
    }

    pub fn options(&self) -> Vec<Sum> {
        let mut options = vec![];
        for (place, &(rules, size)) in self.0.iter().enumerate() {
            for pieces in rules.moves(size) {
                let mut heaps = self.0.clone();
                heaps.splice(place..=place, pieces.into_iter().map(|piece| (rules, piece)));
                options.push(Sum::new(heaps));
            }
        }
        options
    }
}

/// A position, whether play is misère, and whether a pass is still in hand.
pub type State = (Sum, bool, bool);

#[derive(Default)]
pub struct Search {
    pub wins: HashMap<State, bool>,
    values: HashMap<State, usize>,
}

fn next_states((sum, misere, pass): &State) -> Vec<State> {
    let mut states: Vec<_> =
        sum.options().into_iter().map(|option| (option, *misere, *pass)).collect();
    if *pass && !states.is_empty() {
        states.push((sum.clone(), *misere, false));
    }
    states
}

impl Search {
    pub fn wins(&mut self, state: &State) -> bool {
        if !self.wins.contains_key(state) {
            let next = next_states(state);
            let won =
                if next.is_empty() { state.1 } else { next.iter().any(|next| !self.wins(next)) };
            self.wins.insert(state.clone(), won);
        }
        self.wins[state]
    }

    /// The mex of the next states' values, except that a finished misère game is worth 1.
    pub fn value(&mut self, state: &State) -> usize {
        if !self.values.contains_key(state) {
            let next = next_states(state);
            let value = if next.is_empty() {
                state.1 as usize
            } else {
                mex(next.iter().map(|next| self.value(next)).collect())
            };
            self.values.insert(state.clone(), value);
        }
        self.values[state]
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Rules::Nim => write!(f, "nim"),
            Rules::Octal([a, b, c, d]) => write!(f, "{a}.{b}{c}{d}"),
            Rules::Subtraction(set) => {
                let amounts: Vec<_> = (1..=8)
                    .filter(|k| set >> (k - 1) & 1 == 1)
                    .map(|k: u8| k.to_string())
                    .collect();
                write!(f, "sub{{{}}}", amounts.join(","))
            }
        }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "0")?;
        self.0.iter().try_for_each(|(rules, size)| write!(f, " + {rules}({size})"))
    }
}
