//! Values: canonical forms under normal play.
//!
//! An option is *dominated* when its owner has one at least as good. It is *reversible* when the
//! opponent has a reply at least as good for the opponent as the game itself. Deleting the first kind
//! and bypassing the second leaves the one simplest form of the game. Misère play allows neither step.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Arena, Form, Name, Sides, forms::Options, order::Order};
use crate::play::{Exhausted, Nimber, Player, deeper, price};

/// A canonical form. Two games are equal under normal play exactly when they have one value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(pub(super) Form);

impl Value {
    /// The value of every game that the mover loses.
    pub const ZERO: Self = Self(Form::ZERO);

    /// The canonical form as a game tree.
    pub fn form(self) -> Form {
        self.0
    }
}

impl Arena {
    /// The canonical form of `form`.
    pub fn value(&mut self, form: Form) -> Result<Value, Exhausted> {
        if self.is_value(form) {
            return Ok(Value(form));
        }
        if let Some(&known) = self.values.get(&form) {
            return Ok(known);
        }
        let options = Sides::try_from_fn(|player| {
            self.map_options(form, player, |arena, option| arena.value(option).map(Value::form))
        })?;
        let value = self.simplify(options)?;
        self.values.insert(form, value);
        Ok(value)
    }

    /// The value of a sum, found without building the sum's tree.
    pub fn add(&mut self, g: Value, h: Value) -> Result<Value, Exhausted> {
        let parts = [g.min(h), g.max(h)];
        if parts[0] == Value::ZERO {
            return Ok(parts[1]);
        }
        if let Some(&known) = self.value_sums.get(&parts) {
            return Ok(known);
        }
        let sum = if let Some(sum) = self.add_by_shortcut(g, h)? {
            sum
        } else {
            let options = self.options_of_sum(g.0, h.0, |arena, g, h| {
                arena.add(Value(g), Value(h)).map(Value::form)
            })?;
            self.simplify(options)?
        };
        self.meter.hold(price::MEMO)?;
        self.value_sums.insert(parts, sum);
        Ok(sum)
    }

    /// Whether the form has been found to be canonical.
    pub(crate) fn is_value(&self, form: Form) -> bool {
        self.forms.stops(form).is_some()
    }

    /// The value ∗n.
    pub(crate) fn nimber(&mut self, nimber: Nimber) -> Result<Value, Exhausted> {
        // A large tree is refused before it is begun.
        self.meter.clone().hold(price::nimber_tree(nimber.0))?;
        self.named(&Name::nimber(nimber))
    }

    /// Whether the value is a number.
    pub fn is_number(&self, value: Value) -> bool {
        self.name(value.0).is_some_and(|name| name.as_number().is_some())
    }

    /// The value of the game with these options, which are canonical already.
    pub(super) fn simplify(&mut self, options: Options) -> Result<Value, Exhausted> {
        let simplest = self.order().canonical_options(&options)?;
        self.intern_value(simplest)
    }

    /// The value whose canonical form has exactly these options.
    pub(super) fn intern_value(&mut self, options: Options) -> Result<Value, Exhausted> {
        let form = self.intern(options)?;
        self.forms.mark_canonical(form);
        Ok(Value(form))
    }
}

impl Order<'_> {
    /// The options of the canonical form of the game with these options, which are values.
    pub(super) fn canonical_options(&mut self, options: &Options) -> Result<Options, Exhausted> {
        let mut game = Draft { order: self, options, known: FxHashMap::default() };
        Sides::try_from_fn(|player| game.canonical_options(player))
    }
}

/// A game that is being simplified. It stays out of the arena, which would otherwise fill with drafts.
struct Draft<'a, 'arena> {
    order: &'a mut Order<'arena>,
    options: &'a Options,
    known: FxHashMap<(Player, Form), bool>,
}

impl Draft<'_, '_> {
    fn canonical_options(&mut self, player: Player) -> Result<SmallVec<[Form; 4]>, Exhausted> {
        let forms = self.order.forms;
        let mut waiting = self.options[player].clone();
        let mut kept = SmallVec::<[Form; 4]>::new();
        while let Some(option) = waiting.pop() {
            if self.order.prefers_any(player, &kept, option)? {
                continue;
            }
            if let Some(reply) = self.reversing_reply(option, player.opponent())? {
                waiting.extend_from_slice(forms.options(reply, player));
                continue;
            }
            for rival in std::mem::take(&mut kept) {
                if !self.order.prefers(player, option, rival)? {
                    kept.push(rival);
                }
            }
            kept.push(option);
        }
        Ok(kept)
    }

    /// A move by `player` from `form` to something that `player` likes at least as much as the draft.
    fn reversing_reply(&mut self, form: Form, player: Player) -> Result<Option<Form>, Exhausted> {
        for &reply in self.order.forms.options(form, player) {
            if self.is_preferred(reply, player)? {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    /// The definition of the order, with the draft on one side.
    fn is_preferred(&mut self, form: Form, player: Player) -> Result<bool, Exhausted> {
        if let Some(&known) = self.known.get(&(player, form)) {
            return Ok(known);
        }
        let preferred = !self.order.prefers_any(player, &self.options[player], form)?
            && deeper(|| self.reversing_reply(form, player.opponent()))?.is_none();
        self.known.insert((player, form), preferred);
        Ok(preferred)
    }
}
