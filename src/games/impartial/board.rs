//! Two exact ways to write a position down for a search: a list of parts, or a word of counts.

use std::hash::{Hash, Hasher};

use itertools::Itertools;

use super::part_table::{Part, PartTable, Parts};
use crate::play::{Nimber, price};

pub(super) trait Board: Sync {
    type Position: Clone + Eq + Hash + Send + Sync;

    fn position(&self, parts: &Parts) -> Self::Position;

    /// The positions one move away: lowest part first, each with its moves in order.
    fn options(&self, position: &Self::Position) -> impl Iterator<Item = Self::Position>;

    fn grundy(&self, position: &Self::Position) -> Nimber;

    /// What the move to each of the options adds to the Grundy value.
    fn grundy_changes(&self, position: &Self::Position) -> impl Iterator<Item = Nimber>;

    /// A page of the memo, and the one of its 64 lines that belongs to this position alone.
    fn address(&self, position: &Self::Position) -> (Self::Position, u64);

    /// How many positions this one counts as in a budget.
    fn weight(position: &Self::Position) -> u64;
}

impl Board for PartTable {
    type Position = Parts;

    fn position(&self, parts: &Parts) -> Parts {
        parts.clone()
    }

    fn options(&self, parts: &Parts) -> impl Iterator<Item = Parts> {
        self.options(parts)
    }

    fn grundy(&self, parts: &Parts) -> Nimber {
        self.grundy(parts)
    }

    fn grundy_changes(&self, parts: &Parts) -> impl Iterator<Item = Nimber> {
        parts.iter().dedup().flat_map(|&part| self.grundy_changes(part))
    }

    fn address(&self, parts: &Parts) -> (Parts, u64) {
        (Parts::from_slice(parts), 0)
    }

    fn weight(parts: &Parts) -> u64 {
        price::list_of_parts(parts.len())
    }
}

/// Where the count of one part lives, and what each move in that part adds to the words.
struct Field<const WORDS: usize> {
    word: usize,
    shift: u32,
    mask: u64,
    grundy: Nimber,
    moves: Vec<[u64; WORDS]>,
    grundy_changes: Vec<Nimber>,
}

/// How many of each part a position has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Counts<const WORDS: usize>([u64; WORDS]);

/// An array hashes as a run of bytes, which is slower than a word at a time.
impl<const WORDS: usize> Hash for Counts<WORDS> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&word| hasher.write_u64(word));
    }
}

/// Positions as counts of each part, side by side in `WORDS` words, so that a move is an addition.
pub(super) struct Packed<const WORDS: usize> {
    fields: Vec<Field<WORDS>>,
    /// Where the counts of the three smallest parts begin in the first word.
    smallest: [u32; 3],
}

impl<const WORDS: usize> Packed<WORDS> {
    /// A layout for all that can be reached from sums of `count` parts of the table of parts, if one fits.
    pub fn fit(part_table: &PartTable, count: usize) -> Option<Self> {
        let mut packed = Self { fields: Vec::new(), smallest: [0; 3] };
        let (mut word, mut shift) = (0, 0);
        for part in part_table.all() {
            let most = most_copies(part_table, part)?.checked_mul(count.max(1) as u64)?;
            let width = most.ilog2() + 1;
            if shift + width > u64::BITS {
                (word, shift) = (word + 1, 0);
            }
            if word == WORDS {
                return None;
            }
            if let Some(slot) = packed.smallest.get_mut(part.index()) {
                *slot = shift;
            }
            let mask = u64::MAX >> (u64::BITS - width) << shift;
            packed.fields.push(Field {
                word,
                shift,
                mask,
                grundy: part_table.grundy(&[part]),
                moves: Vec::new(),
                grundy_changes: part_table.grundy_changes(part).collect(),
            });
            shift += width;

            let change = |remains: &[Part]| {
                let mut change = packed.pack(remains);
                change[word] = change[word].wrapping_sub(1 << packed.fields[part.index()].shift);
                change
            };
            packed.fields[part.index()].moves =
                part_table.moves(part).iter().map(|remains| change(remains)).collect();
        }
        Some(packed)
    }

    fn present(&self, Counts(words): &Counts<WORDS>) -> impl Iterator<Item = &Field<WORDS>> {
        self.fields.iter().filter(|field| words[field.word] & field.mask != 0)
    }

    fn pack(&self, parts: &[Part]) -> [u64; WORDS] {
        let mut words = [0; WORDS];
        for field in parts.iter().map(|part| &self.fields[part.index()]) {
            words[field.word] += 1 << field.shift;
        }
        words
    }
}

/// The most copies of `part` that play can make out of any one part.
fn most_copies(part_table: &PartTable, part: Part) -> Option<u64> {
    let mut copies: Vec<u64> = Vec::new();
    for whole in part_table.all() {
        let after = part_table
            .moves(whole)
            .iter()
            .map(|remains| remains.iter().map(|piece| copies[piece.index()]).sum());
        copies.push(after.max().unwrap_or(0).max(u64::from(whole == part)));
    }
    copies.into_iter().max()
}

impl<const WORDS: usize> Board for Packed<WORDS> {
    type Position = Counts<WORDS>;

    fn position(&self, parts: &Parts) -> Counts<WORDS> {
        Counts(self.pack(parts))
    }

    fn options(&self, counts: &Counts<WORDS>) -> impl Iterator<Item = Counts<WORDS>> {
        let moves = self.present(counts).flat_map(|field| &field.moves);
        moves.map(|change| {
            Counts(std::array::from_fn(|word| counts.0[word].wrapping_add(change[word])))
        })
    }

    fn grundy(&self, Counts(words): &Counts<WORDS>) -> Nimber {
        let odd = self.fields.iter().filter(|field| words[field.word] >> field.shift & 1 == 1);
        odd.map(|field| field.grundy).sum()
    }

    fn grundy_changes(&self, counts: &Counts<WORDS>) -> impl Iterator<Item = Nimber> {
        self.present(counts).flat_map(|field| field.grundy_changes.iter().copied())
    }

    /// The line is the counts of the smallest parts, modulo four. A search meets such positions together.
    fn address(&self, &Counts(mut words): &Counts<WORDS>) -> (Counts<WORDS>, u64) {
        let line = self.smallest.iter().fold(0, |line, shift| line << 2 | words[0] >> shift & 3);
        words[0] &= !self.smallest.iter().fold(0, |mask, shift| mask | 3 << shift);
        (Counts(words), line)
    }

    fn weight(_: &Counts<WORDS>) -> u64 {
        price::MEMO
    }
}
