//! The outcome of G + H for every pair from a pool, with no sum built.
//!
//! A player wins G + H moving first when some G′ + H or G + H′ is lost by the opponent moving first.
//! So the table over the pool's followers fills in order of birthday, at two bits a pair. Games of one
//! birthday do not depend on each other, and 64 of them are taken at once as the bits of a word.

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{Arena, Form, Sides};
use crate::play::{Ending, Exhausted, Player, price};

pub(super) const WORD: usize = 64;

/// For each mover, the wins among 64 sums.
pub(super) type Wins = Sides<u64>;

/// A game, as the rows of its options.
type Game = Sides<Vec<usize>>;

pub(super) struct Pairs {
    ending: Ending,
    /// The proper followers of the pool by birthday, and then the pool.
    games: Vec<Game>,
    followers: usize,
    /// `rows[g][w]` is follower g beside the w-th 64 of `games`.
    rows: Vec<Vec<Wins>>,
}

impl Pairs {
    pub fn new(arena: &mut Arena, pool: &[Form], ending: Ending) -> Result<Self, Exhausted> {
        let options =
            pool.iter().flat_map(|&form| Player::BOTH.map(|player| arena.options(form, player)));
        let followers = arena.followers(options.flatten().copied());
        let row: FxHashMap<Form, usize> = followers.iter().copied().zip(0..).collect();
        let game = |&form: &Form| {
            Sides::from_fn(|player| {
                arena.options(form, player).iter().map(|option| row[option]).collect()
            })
        };
        let games: Vec<Game> = followers.iter().chain(pool).map(game).collect();
        let layers = followers
            .chunk_by(|&g, &h| arena.birthday(g) == arena.birthday(h))
            .map(<[Form]>::len)
            .collect_vec();

        let words = games.len().div_ceil(WORD) as u64;
        let options: usize = games.iter().map(|game| game.left.len() + game.right.len()).sum();
        let mut meter = arena.meter.clone();
        meter.hold(price::table_words(followers.len() as u64 * words))?;
        let passes = words + layers.len() as u64;
        meter.look_at(price::table_fill(passes, games.len() as u64, options as u64))?;

        let mut pairs = Self { ending, games, followers: followers.len(), rows: Vec::new() };
        for layer in layers {
            let blocks = pairs.games[pairs.rows.len()..][..layer].par_chunks(WORD);
            let rows: Vec<_> = blocks
                .flat_map_iter(|block| transpose(&pairs.columns(block), block.len()))
                .collect();
            pairs.rows.extend(rows);
        }
        Ok(pairs)
    }

    /// For each 64 games of the pool, their wins beside each game of the pool.
    pub fn blocks(&self) -> impl IndexedParallelIterator<Item = Vec<Wins>> {
        self.games[self.followers..]
            .par_chunks(WORD)
            .map(|block| self.columns(block).split_off(self.followers))
    }

    /// For each game H, the wins of G + H, where G runs over `block`.
    fn columns(&self, block: &[Game]) -> Vec<Wins> {
        let mut columns = Vec::with_capacity(self.games.len() + WORD);
        for word in 0..self.games.len().div_ceil(WORD) {
            let by_moving_in_g =
                block.iter().map(|g| winning_moves(g, |option| self.rows[option][word]));
            columns.extend(transpose_square(by_moving_in_g));
        }
        columns.truncate(self.games.len());

        let stuck = Sides::from_fn(|mover| bits(block.iter().map(|g| g[mover].is_empty())));
        for (place, h) in self.games.iter().enumerate() {
            let by_moving_in_h = winning_moves(h, |option| columns[option]);
            for mover in Player::BOTH {
                columns[place][mover] |= by_moving_in_h[mover];
                if h[mover].is_empty() && self.ending.stuck_player_wins() {
                    columns[place][mover] |= stuck[mover];
                }
            }
        }
        columns
    }
}

/// Where each player has a move in `game` after which the opponent does not win.
fn winning_moves(game: &Game, after: impl Fn(usize) -> Wins) -> Wins {
    Sides::from_fn(|mover| {
        game[mover].iter().fold(0, |wins, &option| wins | !after(option)[mover.opponent()])
    })
}

/// At most 64 truths as a word, the first in the lowest bit.
pub(super) fn bits(truths: impl Iterator<Item = bool>) -> u64 {
    truths.enumerate().fold(0, |word, (bit, truth)| word | u64::from(truth) << bit)
}

/// The first `height` rows of a table that is held as one word a column.
fn transpose(columns: &[Wins], height: usize) -> Vec<Vec<Wins>> {
    let squares =
        columns.chunks(WORD).map(|square| transpose_square(square.iter().copied())).collect_vec();
    (0..height).map(|row| squares.iter().map(|square| square[row]).collect()).collect()
}

/// Reflects 64 × 64 bits in the diagonal, by exchanging ever smaller off-diagonal squares.
fn transpose_square(words: impl Iterator<Item = Wins>) -> [Wins; WORD] {
    let mut square = [Wins::default(); WORD];
    square.iter_mut().zip(words).for_each(|(slot, word)| *slot = word);
    for width in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << width) + 1);
        for band in square.chunks_exact_mut(2 * width) {
            let (upper, lower) = band.split_at_mut(width);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                for mover in Player::BOTH {
                    let differing = (upper[mover] >> width ^ lower[mover]) & low_halves;
                    upper[mover] ^= differing << width;
                    lower[mover] ^= differing;
                }
            }
        }
    }
    square
}
