//! The negative and the disjunctive sum of forms. Nothing is simplified.

use super::{Arena, Form, Sides, forms::Options};
use crate::play::{Exhausted, price};

impl Arena {
    /// The form with the players exchanged: −G = {−Gᴿ | −Gᴸ}.
    pub fn negative(&mut self, form: Form) -> Result<Form, Exhausted> {
        if let Some(&known) = self.negatives.get(&form) {
            return Ok(known);
        }
        let options =
            Sides::try_from_fn(|player| self.map_options(form, player.opponent(), Self::negative))?;
        let negative = self.intern(options)?;
        self.negatives.insert(form, negative);
        Ok(negative)
    }

    /// The true sum, in which a move is a move in one part: G + H = {Gᴸ + H, G + Hᴸ | Gᴿ + H, G + Hᴿ}.
    pub fn sum(&mut self, g: Form, h: Form) -> Result<Form, Exhausted> {
        let parts = [g.min(h), g.max(h)];
        if parts[0] == Form::ZERO {
            return Ok(parts[1]);
        }
        if let Some(&known) = self.sums.get(&parts) {
            return Ok(known);
        }
        let options = self.options_of_sum(g, h, Self::sum)?;
        let sum = self.intern(options)?;
        self.meter.hold(price::MEMO)?;
        self.sums.insert(parts, sum);
        self.summands.entry(sum).or_insert(parts);
        Ok(sum)
    }

    /// The true sum of any number of forms.
    pub fn sum_all(&mut self, forms: impl IntoIterator<Item = Form>) -> Result<Form, Exhausted> {
        forms.into_iter().try_fold(Form::ZERO, |total, form| {
            self.meter.look_at(1)?;
            self.sum(total, form)
        })
    }

    /// The options of G + H, each formed by `add`.
    pub(super) fn options_of_sum(
        &mut self,
        g: Form,
        h: Form,
        add: impl Fn(&mut Self, Form, Form) -> Result<Form, Exhausted>,
    ) -> Result<Options, Exhausted> {
        Sides::try_from_fn(|player| {
            let mut options = self.map_options(g, player, |arena, option| add(arena, option, h))?;
            options.extend(self.map_options(h, player, |arena, option| add(arena, g, option))?);
            Ok(options)
        })
    }

    /// Two smaller forms whose sum this one is, if the arena has met it as a sum.
    pub(crate) fn summands(&self, form: Form) -> Option<[Form; 2]> {
        self.summands.get(&form).copied()
    }
}
