//! The order of games under normal play.
//!
//! G ≥ H when no Gᴿ ≤ H and no Hᴸ ≥ G. Games that are neither ≥ nor ≤ are *confused*.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::{Arena, Form, forms::Forms, ordering};
use crate::play::{Exhausted, Meter, Player, deeper, price};

/// The parts of an arena that a comparison needs. It makes no new form.
pub(super) struct Order<'a> {
    pub forms: &'a Forms,
    pub known: &'a mut FxHashMap<[Form; 2], bool>,
    pub meter: &'a mut Meter,
}

impl Order<'_> {
    /// Whether `player` likes `g` at least as much as `h`.
    pub fn prefers(&mut self, player: Player, g: Form, h: Form) -> Result<bool, Exhausted> {
        match player {
            Player::Left => self.at_least(g, h),
            Player::Right => self.at_least(h, g),
        }
    }

    /// Whether `player` likes one of `forms` at least as much as `h`.
    pub fn prefers_any(
        &mut self,
        player: Player,
        forms: &[Form],
        h: Form,
    ) -> Result<bool, Exhausted> {
        for &g in forms {
            if self.prefers(player, g, h)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn at_least(&mut self, g: Form, h: Form) -> Result<bool, Exhausted> {
        self.meter.look_at(1)?;
        if g == h {
            return Ok(true);
        }
        let forms = self.forms;
        if let Some(answer) = forms.at_least_by_shortcut(g, h) {
            return Ok(answer);
        }
        if let Some(&known) = self.known.get(&[g, h]) {
            return Ok(known);
        }
        let answer = deeper(|| {
            Ok(!self.prefers_any(Player::Right, forms.options(g, Player::Right), h)?
                && !self.prefers_any(Player::Left, forms.options(h, Player::Left), g)?)
        })?;
        if self.known.len().is_multiple_of(price::COMPARISONS_PER_POSITION) {
            self.meter.hold(1)?;
        }
        self.known.insert([g, h], answer);
        Ok(answer)
    }
}

impl Arena {
    pub(super) fn order(&mut self) -> Order<'_> {
        Order { forms: &self.forms, known: &mut self.comparisons, meter: &mut self.meter }
    }

    /// How `g` compares with `h` under normal play, or `None` if they are confused.
    pub fn compare(&mut self, g: Form, h: Form) -> Result<Option<Ordering>, Exhausted> {
        let mut order = self.order();
        Ok(ordering(order.at_least(g, h)?, order.at_least(h, g)?))
    }
}
