//! Misère comparison in a universe.
//!
//! G ≥ H in a universe when, beside every company from it, Left does at least as well with G as
//! with H, whoever starts. The narrower the universe, the more games are equal.
//!
//! | File | Holds |
//! |---|---|
//! | `universe` | The four universes, and who belongs to each |
//! | `order` | The recursive test of G ≥ H |
//! | `simplest` | One form for each value, and the values born by a day |
//! | `company` | A company that shows the difference, when the test fails |

mod company;
mod order;
mod simplest;
mod universe;

use std::cmp::Ordering;

pub(crate) use order::is_worse;
pub use universe::{Universe, UniverseError, within};

use self::{company::Search, order::Order, simplest::Simplifier};
use super::{Arena, Form};
use crate::play::{Day, Exhausted, Outcome, Player};

/// A form that is known to belong to a universe. Only a [`MisereOrder`] makes one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Member<U = Universe> {
    form: Form,
    universe: U,
}

impl<U> Member<U> {
    /// The game tree, with no equality attached to it.
    pub fn form(self) -> Form {
        self.form
    }
}

/// A company that shows two games to differ.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refutation<C> {
    /// The company.
    pub company: C,
    /// The outcomes of the two games beside it, in the order in which they were given.
    pub outcomes: [Outcome; 2],
}

impl<C> Refutation<C> {
    pub(crate) fn map<D>(self, convert: impl FnOnce(C) -> D) -> Refutation<D> {
        Refutation { company: convert(self.company), outcomes: self.outcomes }
    }
}

/// The misère order of one universe, over the forms of one arena.
///
/// ```
/// use cgt_games::partizan::{Arena, Form, MisereOrder, within::{All, Dicot}};
///
/// let arena = &mut Arena::default();
/// let stars = arena.read("* + *")?;
///
/// let mut dicots = MisereOrder::new(Dicot, arena);
/// let game = dicots.member(arena, stars)?;
/// assert_eq!(dicots.simplest(arena, game)?.form(), Form::ZERO);
///
/// let mut all = MisereOrder::new(All, arena);
/// let (game, zero) = (all.member(arena, stars)?, all.member(arena, Form::ZERO)?);
/// assert_eq!(all.compare(arena, game, zero)?, None);
/// assert!(all.refute(arena, game, zero)?.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// It takes and gives only [`Member`]s of its universe, so what is equal among dicots cannot be
/// put into a sum with other games:
///
/// ```compile_fail,E0308
/// # use cgt_games::partizan::{Arena, MisereOrder, within::{All, Dicot}};
/// # let arena = &mut Arena::default();
/// # let (stars, one) = (arena.read("* + *")?, arena.read("1")?);
/// let (mut dicots, mut all) = (MisereOrder::new(Dicot, arena), MisereOrder::new(All, arena));
/// let (stars, one) = (dicots.member(arena, stars)?, all.member(arena, one)?);
/// let zero = dicots.simplest(arena, stars)?;
/// all.sum(arena, zero, one)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// If `U` is a [`Universe`] chosen at run time, a member of another universe is met with a panic.
pub struct MisereOrder<U = Universe> {
    universe: U,
    simplifier: Simplifier,
    /// The companies to try first, the smallest tree first. They are listed when first needed.
    small: Vec<Form>,
}

impl<U: Copy + Into<Universe>> MisereOrder<U> {
    /// An order that may spend as much as `arena` has left.
    pub fn new(universe: U, arena: &Arena) -> Self {
        let order = Order::new(universe.into(), arena.meter.clone());
        Self { universe, simplifier: Simplifier::new(order), small: Vec::new() }
    }

    /// The form as a member, or else the follower that puts it outside the universe.
    pub fn member(&mut self, arena: &Arena, form: Form) -> Result<Member<U>, UniverseError> {
        self.simplifier.order.admit(arena, form)?;
        Ok(self.known_member(form))
    }

    /// The true sum. Nothing is simplified.
    pub fn sum(
        &self,
        arena: &mut Arena,
        g: Member<U>,
        h: Member<U>,
    ) -> Result<Member<U>, Exhausted> {
        Ok(self.known_member(arena.sum(self.form(g), self.form(h))?))
    }

    /// Whether G ≥ H.
    pub fn at_least(
        &mut self,
        arena: &Arena,
        g: Member<U>,
        h: Member<U>,
    ) -> Result<bool, Exhausted> {
        let (g, h) = (self.form(g), self.form(h));
        self.simplifier.order.test(arena, g, h)
    }

    /// How `g` compares with `h`, or `None` if each does better beside some company.
    pub fn compare(
        &mut self,
        arena: &Arena,
        g: Member<U>,
        h: Member<U>,
    ) -> Result<Option<Ordering>, Exhausted> {
        Ok(ordering(self.at_least(arena, g, h)?, self.at_least(arena, h, g)?))
    }

    /// A company C that refutes G ≥ H, or `None` if G ≥ H.
    ///
    /// With one of the players starting, Left wins H + C and loses G + C. That is checked by play.
    pub fn refute(
        &mut self,
        arena: &mut Arena,
        g: Member<U>,
        h: Member<U>,
    ) -> Result<Option<Refutation<Member<U>>>, Exhausted> {
        let pair = [self.form(g), self.form(h)];
        self.search(arena, &[pair])
    }

    /// A company beside which the two have different outcomes, or `None` if they are equal.
    pub fn separate(
        &mut self,
        arena: &mut Arena,
        g: Member<U>,
        h: Member<U>,
    ) -> Result<Option<Refutation<Member<U>>>, Exhausted> {
        let (g, h) = (self.form(g), self.form(h));
        self.search(arena, &[[g, h], [h, g]])
    }

    /// The simplest form. Two members are equal exactly when they have the same one.
    pub fn simplest(&mut self, arena: &mut Arena, g: Member<U>) -> Result<Member<U>, Exhausted> {
        let simplest = self.simplifier.simplest(arena, self.form(g))?;
        Ok(self.known_member(simplest))
    }

    /// The simplest form of every value born by `day`, the older ones first.
    pub fn born_by(
        &mut self,
        arena: &mut Arena,
        day: Day,
    ) -> Result<Vec<Member<U>>, UniverseError> {
        let universe = self.universe.into();
        if day > universe.last_listed() {
            return Err(UniverseError::TooManyValues { universe, day });
        }
        let forms = self.simplifier.born_by(arena, day)?;
        Ok(forms.into_iter().map(|form| self.known_member(form)).collect())
    }

    fn search(
        &mut self,
        arena: &mut Arena,
        pairs: &[[Form; 2]],
    ) -> Result<Option<Refutation<Member<U>>>, Exhausted> {
        if self.small.is_empty() {
            self.small = self.simplifier.born_by(arena, self.universe.into().last_listed())?;
            self.small.sort_by_key(|&form| arena.tree_size(form));
        }
        let found =
            Search::new(arena, &mut self.simplifier, &self.small, pairs[0]).refute(pairs)?;
        Ok(found.map(|found| found.map(|form| self.known_member(form))))
    }

    fn known_member(&self, form: Form) -> Member<U> {
        Member { form, universe: self.universe }
    }

    fn form(&self, member: Member<U>) -> Form {
        let (own, given): (Universe, Universe) = (self.universe.into(), member.universe.into());
        assert_eq!(own, given, "a member is used in the universe that admitted it");
        member.form
    }
}

/// The relation of G to H, from whether G ≥ H and whether G ≤ H.
pub(crate) fn ordering(at_least: bool, at_most: bool) -> Option<Ordering> {
    (at_least || at_most).then(|| at_least.cmp(&at_most))
}

/// The form in which `player` has the moves `mine`, and the opponent `theirs`.
fn with_options(
    arena: &mut Arena,
    player: Player,
    mine: &[Form],
    theirs: &[Form],
) -> Result<Form, Exhausted> {
    match player {
        Player::Left => arena.form(mine, theirs),
        Player::Right => arena.form(theirs, mine),
    }
}

/// The form in which `player` has no move.
fn end(arena: &mut Arena, player: Player, theirs: &[Form]) -> Result<Form, Exhausted> {
    with_options(arena, player, &[], theirs)
}

/// W(n), in which `player` has no move and the opponent may take up to n.
fn waiting_game(arena: &mut Arena, player: Player, n: u32) -> Result<Form, Exhausted> {
    (0..n).try_fold(Form::ZERO, |shorter, _| end(arena, player, &[Form::ZERO, shorter]))
}
