//! Theorems that spare a recursion. Each gives `None` where it does not apply, and the definition
//! then decides. The tests hold every one of them to the definition.

use smallvec::SmallVec;

use super::{
    Arena, Form, Name, Sides, Value,
    forms::{Forms, Options},
    stops::Stops,
};
use crate::play::{Exhausted, Nimber, Player, deeper};

impl Forms {
    /// Whether G ≥ H, by the stops of two values or by arithmetic on two names.
    #[inline]
    pub(super) fn at_least_by_shortcut(&self, g: Form, h: Form) -> Option<bool> {
        Stops::at_least(self.stops(g)?, self.stops(h)?)
            .or_else(|| Some(self.name(g)?.at_least(self.name(h)?)))
    }

    /// The name x∗n, if the options are x∗(n − 1) and its own. That spares naming each of them.
    pub(super) fn name_by_shortcut(&self, options: &Options) -> Option<Name> {
        let (&last, earlier) = options.left.split_last()?;
        let below = self.name(last).filter(|name| name.ups == 0 && name.star != Nimber::ZERO)?;
        (options.left == options.right && self.options(last, Player::Left) == earlier)
            .then(|| below.with(0, Nimber(below.star.0 + 1)))
    }
}

impl Arena {
    /// The options of x∗n, as x∗(n − 1) and its own.
    pub(super) fn options_by_shortcut(
        &mut self,
        name: &Name,
    ) -> Result<Option<Options>, Exhausted> {
        if name.ups != 0 || name.star <= Nimber::STAR {
            return Ok(None);
        }
        let below = deeper(|| self.named(&name.with(0, Nimber(name.star.0 - 1))))?.form();
        let side = SmallVec::from_vec([self.options(below, Player::Left), &[below]].concat());
        Ok(Some(Sides { left: side.clone(), right: side }))
    }

    /// G + H, if both have names, or one is a number or has been met as another value plus a number.
    pub(super) fn add_by_shortcut(
        &mut self,
        g: Value,
        h: Value,
    ) -> Result<Option<Value>, Exhausted> {
        if let (Some(g), Some(h)) = (self.name(g.form()), self.name(h.form())) {
            return self.named(&(g + h)).map(Some);
        }
        for (g, h) in [(g, h), (h, g)] {
            // With G = K + x the numbers are added together, or last, so every translate of K shares one sum.
            if let Some(&[k, x]) = self.translates.get(&g) {
                let [first, last] = if self.is_number(h) { [x, k] } else { [k, x] };
                let part = deeper(|| self.add(first, h))?;
                return deeper(|| self.add(part, last)).map(Some);
            }
        }
        for (g, h) in [(g, h), (h, g)] {
            if self.is_number(h) {
                return self.translate(g, h).map(Some);
            }
        }
        Ok(None)
    }

    /// If G is not a number and x is, G + x = {Gᴸ + x | Gᴿ + x}, and that is canonical as it stands.
    fn translate(&mut self, game: Value, number: Value) -> Result<Value, Exhausted> {
        let options = Sides::try_from_fn(|player| {
            self.map_options(game.form(), player, |arena, option| {
                arena.add(Value(option), number).map(Value::form)
            })
        })?;
        let sum = self.intern_value(options)?;
        // `game` is not listed as a translate itself, so the list never leads round in a circle.
        self.translates.entry(sum).or_insert([game, number]);
        Ok(sum)
    }
}
