//! A quotient as generators and relations.
//!
//! Each element is named by its first word, shorter words coming first. A word that is no name,
//! though all its parts are, gives a rule: rewrite it as its element's name. These rules take every
//! word to a name, so they present the monoid. Most follow from earlier ones, and are left out.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::least::Least;
use super::{Certificate, Element};
use crate::impartial::Heap;

/// How many times rules may be tried on words, in all, to show that some rules follow from others.
const EFFORT: usize = 100_000_000;

/// The most words that are visited to show it of one rule.
const DETOUR: usize = 32;

/// A product of generators, printed as `ab^2c`. The letters after `z` are `a1`, `b1` and so on.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word {
    length: u32,
    /// From the last generator to the first, so that `Ord` prefers early letters.
    powers: SmallVec<[u16; 24]>,
}

impl Word {
    /// The power of each generator, in the generators' order.
    pub fn powers(&self) -> impl Iterator<Item = usize> {
        self.powers.iter().rev().map(|&power| power.into())
    }

    fn with(&self, letter: usize, change: i16) -> Self {
        let mut powers = self.powers.clone();
        powers[letter] = powers[letter].wrapping_add_signed(change);
        Self { length: self.length.wrapping_add_signed(change.into()), powers }
    }

    fn letters(&self) -> impl Iterator<Item = usize> {
        self.powers.iter().positions(|&power| power > 0)
    }

    /// A bit for each letter, to see quickly that one word is no part of another.
    fn sketch(&self) -> u64 {
        self.letters().fold(0, |bits, letter| bits | 1 << (letter % 64))
    }

    /// This word with the part `from` changed into `to`, if it has that part.
    fn rewritten(&self, from: &Self, to: &Self) -> Option<Self> {
        self.powers.iter().zip(&from.powers).all(|(has, needs)| has >= needs).then(|| Self {
            length: self.length - from.length + to.length,
            powers: itertools::izip!(&self.powers, &from.powers, &to.powers)
                .map(|(has, from, to)| has - from + to)
                .collect(),
        })
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let factor = |(place, power): (usize, usize)| {
            let letter = char::from(b'a' + (place % 26) as u8);
            let round = if place < 26 { String::new() } else { (place / 26).to_string() };
            let power = if power == 1 { String::new() } else { format!("^{power}") };
            format!("{letter}{round}{power}")
        };
        let text = self.powers().enumerate().filter(|&(_, power)| power > 0).map(factor).join("");
        f.pad(if text.is_empty() { "1" } else { &text })
    }
}

/// Generators and defining relations of a quotient, printed as `<a, b | a^2 = 1, b^3 = b>`.
///
/// The relations are few, but not always the fewest possible.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Presentation {
    generators: Vec<Word>,
    heaps: Vec<Heap>,
    relations: Vec<(Word, Word)>,
    names: Vec<Word>,
}

impl Presentation {
    /// For each generator, the least heap that has it as its value.
    pub fn generating_heaps(&self) -> &[Heap] {
        &self.heaps
    }

    /// Pairs of equal words. With commutativity they imply every other equality.
    pub fn relations(&self) -> &[(Word, Word)] {
        &self.relations
    }

    /// A shortest word for `x`, which must be an element of the quotient presented.
    pub fn word(&self, x: Element) -> &Word {
        &self.names[x.index()]
    }

    pub(super) fn of(quotient: &Certificate) -> Self {
        let heaps = Least::of(quotient).generators;
        let values = heaps.iter().rev().map(|&heap| quotient.listed(heap)).collect_vec();
        let empty = Word { length: 0, powers: SmallVec::from_elem(0, heaps.len()) };

        let mut names = vec![empty.clone(); quotient.order()];
        let mut has_name = vec![false; quotient.order()];
        let (mut named, mut rules) = (FxHashSet::default(), vec![]);
        let mut words = BinaryHeap::from([Reverse((empty, Element::IDENTITY))]);
        while let Some(Reverse((word, x))) = words.pop() {
            if std::mem::replace(&mut has_name[x.index()], true) {
                if word.letters().all(|letter| named.contains(&word.with(letter, -1))) {
                    rules.push((word, names[x.index()].clone()));
                }
                continue;
            }
            // Adding no letter before the word's last makes each word once.
            let last = word.letters().next().map_or(values.len(), |letter| letter + 1);
            for (letter, &value) in values[..last].iter().enumerate() {
                words.push(Reverse((word.with(letter, 1), quotient.product(value, x))));
            }
            named.insert(word.clone());
            names[x.index()] = word;
        }

        let detour = DETOUR.min(EFFORT / rules.len().pow(2).max(1));
        let both_ways = rules.iter().flat_map(|(long, short)| [(long, short), (short, long)]);
        let changes = both_ways.map(|(from, to)| (from.sketch(), from, to)).collect_vec();
        let needed = (0..rules.len()).filter(|&n| !follows(&rules[n].0, &changes[..2 * n], detour));
        let relations = needed.map(|n| rules[n].clone()).collect();
        let generators = values.iter().rev().map(|value| names[value.index()].clone()).collect();
        let heaps = heaps.into_iter().map(|heap| quotient.heap(heap)).collect();
        Self { generators, heaps, relations, names }
    }
}

/// Whether `earlier` rules, used in either direction, soon lead from `start` to an earlier word.
/// They take every such word to its name, so the rule for `start` is then not needed.
fn follows(start: &Word, earlier: &[(u64, &Word, &Word)], detour: usize) -> bool {
    let mut seen = FxHashSet::from_iter([start.clone()]);
    let mut words = BinaryHeap::from([Reverse(start.clone())]);
    for _ in 0..detour {
        let Some(Reverse(word)) = words.pop() else { break };
        let absent = !word.sketch();
        let likely = earlier.iter().filter(|(sketch, ..)| sketch & absent == 0);
        for next in likely.filter_map(|(_, from, to)| word.rewritten(from, to)) {
            if next < *start {
                return true;
            }
            if seen.insert(next.clone()) {
                words.push(Reverse(next));
            }
        }
    }
    false
}

impl fmt::Display for Presentation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let generators = self.generators.iter().join(", ");
        let relations = self.relations.iter().map(|(long, short)| format!("{long} = {short}"));
        write!(f, "<{generators} | {}>", relations.format(", "))
    }
}
