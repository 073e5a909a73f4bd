//! Simplest forms, and the values born by a day.
//!
//! As under normal play, a dominated option is dropped and a reversible one is bypassed. But an
//! option that reverses through an end has nothing to be bypassed to, and it may be the move that
//! wins. It is dropped if the game can spare it, and otherwise replaced by the least that will do.

use indexmap::IndexSet;
use itertools::iproduct;
use rustc_hash::FxHashMap;

use super::{Universe, end, order::Order, waiting_game, with_options};
use crate::{
    partizan::{Arena, Form, day::antichains},
    play::{Day, Exhausted, Player, deeper, price},
};

/// An order, and the simplest forms found by it.
pub(super) struct Simplifier {
    pub order: Order,
    simplest: FxHashMap<Form, Form>,
}

impl Simplifier {
    pub fn new(order: Order) -> Self {
        Self { order, simplest: FxHashMap::default() }
    }

    pub fn simplest(&mut self, arena: &mut Arena, form: Form) -> Result<Form, Exhausted> {
        self.order.meter.look_at(1)?;
        if let Some(&known) = self.simplest.get(&form) {
            return Ok(known);
        }
        let mut options = Player::BOTH.map(|player| arena.options(form, player).to_vec());
        for option in options.iter_mut().flatten() {
            *option = deeper(|| self.simplest(arena, *option))?;
        }
        let game = arena.form(&options[0], &options[1])?;
        let simpler = if game == form { self.order.simpler(arena, game)? } else { game };
        let simplest = if simpler == form { form } else { self.simplest(arena, simpler)? };
        self.order.meter.hold(price::MEMO)?;
        self.simplest.insert(form, simplest);
        Ok(simplest)
    }

    /// The simplest forms born by `day`, the older ones first.
    pub fn born_by(&mut self, arena: &mut Arena, day: Day) -> Result<Vec<Form>, Exhausted> {
        let universe = self.order.universe;
        let mut born = IndexSet::from([Form::ZERO]);
        for _ in 0..day.0 {
            // Neither side of a simplest form has a dominated option.
            let sides = antichains(born.iter().copied(), |g, h| {
                Ok(self.order.prefers(arena, Player::Left, g, h)?
                    || self.order.prefers(arena, Player::Right, g, h)?)
            })?;
            for (left, right) in iproduct!(&sides, &sides) {
                if universe == Universe::Impartial && left != right {
                    continue;
                }
                let form = arena.form(left, right)?;
                if universe.allows(arena, form) {
                    born.insert(self.simplest(arena, form)?);
                }
            }
        }
        Ok(born.into_iter().collect())
    }
}

impl Order {
    /// An equal and simpler game, or `game` if there is none. Its options are simplest already.
    fn simpler(&mut self, arena: &mut Arena, game: Form) -> Result<Form, Exhausted> {
        if self.are_equal(arena, game, Form::ZERO)? {
            return Ok(Form::ZERO);
        }
        if self.universe == Universe::Impartial {
            // Conway: such a game simplifies only to an option of an option.
            for &option in arena.options(game, Player::Left) {
                if let Some(&same) =
                    self.reversing_replies(arena, Player::Left, option, game)?.first()
                {
                    return Ok(same);
                }
            }
            return Ok(game);
        }
        let left = self.needed_options(arena, Player::Left, game)?;
        let right = self.needed_options(arena, Player::Right, game)?;
        let pruned = arena.form(&left, &right)?;
        if pruned != game {
            return Ok(pruned);
        }
        for (player, options) in [(Player::Left, left), (Player::Right, right)] {
            for option in options {
                if let Some(&end) = self.reversing_replies(arena, player, option, game)?.first() {
                    let simpler = self.with_least_stand_in(arena, player, game, option, end)?;
                    if simpler != game {
                        return Ok(simpler);
                    }
                }
            }
        }
        Ok(game)
    }

    /// The options that `player` keeps after every bypass, and with the dominated ones dropped.
    fn needed_options(
        &mut self,
        arena: &Arena,
        player: Player,
        game: Form,
    ) -> Result<Vec<Form>, Exhausted> {
        let mut waiting = arena.options(game, player).to_vec();
        let mut kept = Vec::new();
        while let Some(option) = waiting.pop() {
            if self.prefers_any(arena, player, &kept, option)? {
                continue;
            }
            let replies = self.reversing_replies(arena, player, option, game)?;
            let mut onward = replies.iter().map(|&reply| arena.options(reply, player));
            if let Some(moves) = onward.find(|moves| !moves.is_empty()) {
                waiting.extend_from_slice(moves);
                continue;
            }
            for rival in std::mem::take(&mut kept) {
                if !self.prefers(arena, player, option, rival)? {
                    kept.push(rival);
                }
            }
            kept.push(option);
        }
        Ok(kept)
    }

    /// The replies to `option` that leave `player` no better off than in `game`.
    fn reversing_replies(
        &mut self,
        arena: &Arena,
        player: Player,
        option: Form,
        game: Form,
    ) -> Result<Vec<Form>, Exhausted> {
        let mut replies = Vec::new();
        for &reply in arena.options(option, player.opponent()) {
            if self.prefers(arena, player, game, reply)? {
                replies.push(reply);
            }
        }
        Ok(replies)
    }

    /// The game with the least that can stand for an `option` that reverses through the end `reply`:
    /// nothing, or else {| W(n)} among dead-ending games and ∗ among dicots.
    fn with_least_stand_in(
        &mut self,
        arena: &mut Arena,
        player: Player,
        game: Form,
        option: Form,
        reply: Form,
    ) -> Result<Form, Exhausted> {
        let mut mine = arena.options(game, player).to_vec();
        mine.retain(|&other| other != option);
        let theirs = arena.options(game, player.opponent()).to_vec();
        let without = with_options(arena, player, &mine, &theirs)?;
        if self.universe.allows(arena, without) && self.are_equal(arena, without, game)? {
            return Ok(without);
        }
        for wait in 0..=arena.birthday(reply).0 {
            let waiting = waiting_game(arena, player, wait)?;
            if self.prefers(arena, player, game, waiting)? {
                mine.push(match self.universe {
                    Universe::DeadEnding => end(arena, player, &[waiting])?,
                    _ => arena.form(&[Form::ZERO], &[Form::ZERO])?,
                });
                return with_options(arena, player, &mine, &theirs);
            }
        }
        unreachable!("a dead end is at least as good as the waiting game of its birthday")
    }
}
