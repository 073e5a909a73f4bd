//! The value of a long sum under normal play, with the named terms added by arithmetic and last.
//!
//! Who wins needs no large nimber built. A nimber is *remote* for G when it is no follower of G's
//! canonical form, and G compares alike with all its remote nimbers.

use std::cmp::Ordering;

use itertools::Itertools;

use super::{Arena, Form, Name, Value, stops::Stops};
use crate::play::{Exhausted, Nimber, Outcome, price};

/// A sum of values, in two parts.
#[derive(Clone)]
pub(crate) struct Total {
    /// The sum of the terms that have no name.
    rest: Value,
    name: Name,
}

impl Total {
    /// The nim-sum of the nimbers in the named terms.
    pub fn star(&self) -> Nimber {
        self.name.star
    }

    /// The total with a nimber added.
    pub fn plus_star(&self, star: Nimber) -> Self {
        Self { rest: self.rest, name: self.name.with(self.name.ups, self.name.star + star) }
    }
}

impl Arena {
    /// The value of the sum of any number of forms.
    pub(crate) fn value_of_sum(
        &mut self,
        forms: impl IntoIterator<Item = Form>,
    ) -> Result<Value, Exhausted> {
        let Total { rest, name } = self.total(forms)?;
        let named = self.named(&name)?;
        self.add(rest, named)
    }

    /// The total of any number of forms.
    pub(crate) fn total(
        &mut self,
        forms: impl IntoIterator<Item = Form>,
    ) -> Result<Total, Exhausted> {
        let mut values: Vec<Value> =
            forms.into_iter().map(|form| self.value(form)).try_collect()?;
        // A hotter term is played first, so adding it last leaves the earlier total whole inside the new one.
        values.sort_by_key(|value| self.forms.stops(value.form()).map(Stops::gap));
        let mut total = Total { rest: Value::ZERO, name: Name::default() };
        for value in values {
            total = self.total_with(&total, value.form())?;
        }
        Ok(total)
    }

    /// The total with one more term.
    pub(crate) fn total_with(&mut self, total: &Total, term: Form) -> Result<Total, Exhausted> {
        self.meter.look_at(price::ARITHMETIC)?;
        let value = self.value(term)?;
        Ok(match self.name(value.form()) {
            Some(name) => Total { rest: total.rest, name: &total.name + name },
            None => Total { rest: self.add(total.rest, value)?, name: total.name.clone() },
        })
    }

    /// The least nimber that is remote for the total without its star.
    pub(crate) fn remote_star(&mut self, total: &Total) -> Result<Nimber, Exhausted> {
        let game = self.without_star(total)?;
        Ok(self.forms.remote_star(game))
    }

    /// Who wins the total.
    pub(crate) fn outcome_of_total(&mut self, total: &Total) -> Result<Outcome, Exhausted> {
        let game = self.without_star(total)?;
        let star = self.nimber(total.star().min(self.forms.remote_star(game)))?;
        // A nimber is its own negative, so G + ∗n compares with zero as G does with ∗n.
        let order = self.compare(game, star.form())?;
        Ok(Outcome::of(order.is_none_or(Ordering::is_gt), order.is_none_or(Ordering::is_lt)))
    }

    fn without_star(&mut self, Total { rest, name }: &Total) -> Result<Form, Exhausted> {
        let named = self.named(&name.with(name.ups, Nimber::ZERO))?;
        Ok(self.add(*rest, named)?.form())
    }
}
