//! A game of one's own: from a function that lists a position's options, the position's form.
//!
//! The positions may be of any type. Play must end, so a position that can recur is refused.

use std::{fmt::Debug, hash::Hash};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Arena, Form, Sides};
use crate::play::{Error, Exhausted, Player, deeper, price};

impl Arena {
    /// The form of `start` in the impartial game whose moves lead from a position to its `options`.
    ///
    /// It fails with [`Error::Loopy`] if play can return to a position, and with
    /// [`Error::Exhausted`] if the game is too large for the budget or too long.
    ///
    /// In Wythoff's game a move takes counters from one of two heaps, or equally many from both:
    ///
    /// ```
    /// use cgt_games::{Budget, Ending, Nimber, Outcome, Position, partizan::Arena};
    ///
    /// fn wythoff(&(a, b): &(u32, u32)) -> Vec<(u32, u32)> {
    ///     let from_one = (0..a).map(|less| (less, b)).chain((0..b).map(|less| (a, less)));
    ///     from_one.chain((1..=a.min(b)).map(|taken| (a - taken, b - taken))).collect()
    /// }
    ///
    /// let mut arena = Arena::default();
    /// let game = arena.form_of_impartial((3, 5), wythoff)?;
    /// assert_eq!(arena.outcome(game, Ending::Normal), Outcome::P);
    ///
    /// // It is a form like any other, so it has a value and a genus, and can be added.
    /// let small = arena.form_of_impartial((1, 1), wythoff)?;
    /// assert_eq!(arena.grundy_value(small)?, Nimber(2));
    /// assert!(Position::from(small).genus(&mut arena, &Budget::default())?.is_tame());
    /// let up = arena.read("^")?;
    /// let sum = arena.sum(game, up)?;
    /// assert_eq!(arena.outcome(sum, Ending::Normal), Outcome::L);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn form_of_impartial<P: Clone + Eq + Hash + Debug, I: IntoIterator<Item = P>>(
        &mut self,
        start: P,
        options: impl FnMut(&P) -> I,
    ) -> Result<Form, Error> {
        Ok(self.forms_of_impartial([start], options)?[0])
    }

    /// The same for several positions. What they share is visited once.
    pub fn forms_of_impartial<P: Clone + Eq + Hash + Debug, I: IntoIterator<Item = P>>(
        &mut self,
        starts: impl IntoIterator<Item = P>,
        mut options: impl FnMut(&P) -> I,
    ) -> Result<Vec<Form>, Error> {
        Walk::forms(self, starts, |position: &P, _| options(position), Moves::Shared)
    }

    /// The form of `start` in the game where a player's moves lead from a position to its `options`.
    ///
    /// It fails as [`form_of_impartial`](Self::form_of_impartial) does. In a sum one player may move
    /// twice running in one part, so a loop counts whoever makes its moves.
    ///
    /// ```
    /// use cgt_games::{Player, partizan::Arena};
    ///
    /// // Left takes one counter from a heap, and Right takes two.
    /// let take = |&heap: &u32, player| heap.checked_sub(if player == Player::Left { 1 } else { 2 });
    /// let mut arena = Arena::default();
    /// let game = arena.form_of_partizan(2, take)?;
    /// assert_eq!(arena.write(game)?, "{1|0}");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn form_of_partizan<P: Clone + Eq + Hash + Debug, I: IntoIterator<Item = P>>(
        &mut self,
        start: P,
        options: impl FnMut(&P, Player) -> I,
    ) -> Result<Form, Error> {
        Ok(self.forms_of_partizan([start], options)?[0])
    }

    /// The same for several positions. What they share is visited once.
    pub fn forms_of_partizan<P: Clone + Eq + Hash + Debug, I: IntoIterator<Item = P>>(
        &mut self,
        starts: impl IntoIterator<Item = P>,
        options: impl FnMut(&P, Player) -> I,
    ) -> Result<Vec<Form>, Error> {
        Walk::forms(self, starts, options, Moves::Separate)
    }
}

/// Whether Right's moves are Left's.
#[derive(Clone, Copy)]
enum Moves {
    Shared,
    Separate,
}

/// A depth-first walk through a caller's positions.
struct Walk<'a, P, F> {
    arena: &'a mut Arena,
    options: F,
    moves: Moves,
    /// A position on the present line of play has no form yet.
    met: FxHashMap<P, Option<Form>>,
    /// The memory that the walk has paid for, and gives back when it ends.
    held: u64,
}

impl<'a, P, I, F> Walk<'a, P, F>
where
    P: Clone + Eq + Hash + Debug,
    I: IntoIterator<Item = P>,
    F: FnMut(&P, Player) -> I,
{
    fn forms(
        arena: &'a mut Arena,
        starts: impl IntoIterator<Item = P>,
        options: F,
        moves: Moves,
    ) -> Result<Vec<Form>, Error> {
        let mut walk = Self { arena, options, moves, met: FxHashMap::default(), held: 0 };
        let forms = walk.each(starts, 0);
        walk.arena.meter.release(walk.held);
        Ok(forms?.into_vec())
    }

    fn form(&mut self, position: P, depth: u64) -> Result<Form, Error> {
        self.arena.meter.look_at(1)?;
        if let Some(&met) = self.met.get(&position) {
            return met.ok_or_else(|| Error::Loopy(format!("{position:?}")));
        }
        self.arena.meter.follow(depth)?;
        self.hold(price::own_position::<P>())?;
        self.met.insert(position.clone(), None);

        let moves = self.moves;
        let mut side = |player| {
            let options = (self.options)(&position, player);
            deeper(|| self.each(options, depth + 1))
        };
        let left = side(Player::Left)?;
        let right = match moves {
            Moves::Shared => left.clone(),
            Moves::Separate => side(Player::Right)?,
        };
        let form = self.arena.intern(Sides { left, right })?;
        self.met.insert(position, Some(form));
        Ok(form)
    }

    fn each(
        &mut self,
        positions: impl IntoIterator<Item = P>,
        depth: u64,
    ) -> Result<SmallVec<[Form; 4]>, Error> {
        let mut forms = SmallVec::new();
        for position in positions {
            forms.push(self.form(position, depth)?);
            // The list may be endless, so it is paid for as it grows.
            if (forms.len() as u64).is_multiple_of(price::OPTIONS_PER_POSITION) {
                self.hold(1)?;
            }
        }
        let paid = forms.len() as u64 / price::OPTIONS_PER_POSITION;
        self.arena.meter.release(paid);
        self.held -= paid;
        Ok(forms)
    }

    fn hold(&mut self, positions: u64) -> Result<(), Exhausted> {
        self.arena.meter.hold(positions)?;
        self.held += positions;
        Ok(())
    }
}
