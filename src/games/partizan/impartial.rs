//! Impartial games as forms, so that heaps can be added to partizan games.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Arena, Form};
use crate::{
    impartial::{Heap, Heaps, Summary},
    play::{Error, Exhausted, Nimber, Player, deeper, price},
};

impl Arena {
    /// The game tree of a sum of heaps.
    pub fn form_of_heaps(&mut self, heaps: &Heaps) -> Result<Form, Exhausted> {
        let forms: Vec<Form> =
            heaps.heaps().iter().map(|heap| self.form_of_heap(heap, 0)).try_collect()?;
        self.sum_all(forms)
    }

    fn form_of_heap(&mut self, heap: &Heap, depth: u64) -> Result<Form, Exhausted> {
        if let Some(&known) = self.heaps.get(heap) {
            return Ok(known);
        }
        self.meter.follow(depth)?;
        self.meter.look_at(price::code_digits(heap.ruleset.digits_read(heap.size)))?;
        let mut options = Vec::new();
        for pieces in heap.ruleset.moves(heap.size) {
            self.meter.look_at(price::SPLIT)?;
            let mut piece =
                |size| deeper(|| self.form_of_heap(&heap.ruleset.heap(size), depth + 1));
            let (smaller, larger) = (piece(pieces.smaller)?, piece(pieces.larger)?);
            options.push(self.sum(smaller, larger)?);
        }
        let form = self.form(&options, &options)?;
        self.meter.hold(price::MEMO)?;
        self.heaps.insert(heap.clone(), form);
        Ok(form)
    }

    /// The Grundy value of an impartial form: the least nimber that is not the value of an option.
    pub fn grundy_value(&mut self, form: Form) -> Result<Nimber, Error> {
        if !self.is_impartial(form) {
            return Err(Error::NotImpartial);
        }
        Ok(self.evaluate(form, |options| Ok(Nimber::mex(options.iter().copied())))?)
    }

    /// Evaluates an impartial form from the leaves up, by a `rule` that sees its options' results.
    pub(crate) fn evaluate<T: Clone>(
        &mut self,
        form: Form,
        mut rule: impl FnMut(&[T]) -> Result<T, Exhausted>,
    ) -> Result<T, Exhausted> {
        let mut results: FxHashMap<Form, T> = FxHashMap::default();
        for follower in self.followers([form]) {
            let options = self
                .options(follower, Player::Left)
                .iter()
                .map(|option| results[option].clone())
                .collect_vec();
            self.meter.look_at(price::evaluation(options.len()))?;
            results.insert(follower, rule(&options)?);
        }
        Ok(results[&form].clone())
    }

    /// The summary of an impartial form.
    pub(crate) fn summary<T: Summary>(&mut self, form: Form) -> Result<T, Exhausted> {
        self.evaluate(form, |options| Ok(T::from_options(options)))
    }
}
