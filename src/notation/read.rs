//! From text to forms and heaps.

use std::str::FromStr;

use itertools::Itertools;

use super::{
    NotationError,
    syntax::{Sum, Term, parse},
};
use crate::{
    Error, Exhausted, Position,
    budget::deeper,
    impartial::{Counters, Heaps, Ruleset},
    partizan::{Arena, Form, Sides},
};

impl Position {
    /// Reads a sum of games and heaps, such as `{1|0} + kayles(8)`. The terms are kept apart.
    pub fn read(arena: &mut Arena, text: &str) -> Result<Self, Error> {
        Ok(Self::from_terms(arena, &parse(text)?)?)
    }

    fn from_terms(arena: &mut Arena, terms: &Sum) -> Result<Self, Exhausted> {
        let (mut forms, mut heaps) = (Vec::new(), Vec::new());
        for term in terms {
            match term {
                Term::Heaps(sum) => heaps.extend_from_slice(sum.heaps()),
                Term::Name(name) => forms.push(arena.named(name)?.form()),
                Term::Switch(sum) => {
                    let gain = arena.build(sum)?;
                    let loss = arena.negative(gain)?;
                    forms.push(arena.form(&[gain], &[loss])?);
                }
                Term::Braces(sums) => {
                    let options = Sides::try_from_fn(|player| {
                        sums[player].iter().map(|sum| arena.build(sum)).try_collect()
                    })?;
                    forms.push(arena.intern(options)?);
                }
            }
        }
        Ok(Self::new(forms, heaps.into_iter().collect()))
    }
}

impl Arena {
    /// Reads an expression as one game tree. A name gives its canonical form; braces and sums are not simplified.
    pub fn read(&mut self, text: &str) -> Result<Form, Error> {
        Ok(self.build(&parse(text)?)?)
    }

    fn build(&mut self, terms: &Sum) -> Result<Form, Exhausted> {
        deeper(|| Position::from_terms(self, terms))?.form(self)
    }
}

/// Reads a sum of heaps, such as `kayles(8) + nim(2)`. A nimber is a Nim heap, and `0` is the empty position.
impl FromStr for Heaps {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let heaps = |term| match term {
            Term::Heaps(heaps) => Some(heaps),
            Term::Name(name) => {
                name.as_nimber().map(|nimber| Ruleset::NIM.sum([Counters(nimber.0)]))
            }
            Term::Braces(_) | Term::Switch(_) => None,
        };
        let sums: Option<Vec<Self>> = parse(text)?.into_iter().map(heaps).collect();
        let sums = sums.ok_or_else(|| {
            NotationError::new(text, 0, "expected only heaps, as in kayles(8) + nim(2)")
        })?;
        Ok(sums.iter().flat_map(Self::heaps).cloned().collect())
    }
}
