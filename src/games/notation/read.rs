//! From text to forms and heaps.

use std::str::FromStr;

use itertools::Itertools;

use super::{
    Position,
    syntax::{Sum, Term, parse},
};
use crate::{
    impartial::{Counters, Heaps, Ruleset},
    partizan::{Arena, Form, Sides},
    play::{Error, NotationError, deeper},
};

impl Position {
    /// Reads a sum of games and heaps, such as `{1|0} + kayles(8)`. The terms are kept apart.
    pub fn read(arena: &mut Arena, text: &str) -> Result<Self, Error> {
        Reader { arena, text }.position(&parse(text)?)
    }
}

impl Arena {
    /// Reads an expression as one game tree. A name gives its canonical form; braces and sums are not simplified.
    pub fn read(&mut self, text: &str) -> Result<Form, Error> {
        Reader { arena: self, text }.form(&parse(text)?)
    }
}

/// Builds the forms of an expression that has been parsed.
struct Reader<'a> {
    arena: &'a mut Arena,
    text: &'a str,
}

impl Reader<'_> {
    fn position(&mut self, terms: &Sum) -> Result<Position, Error> {
        let (mut forms, mut heaps) = (Vec::new(), Vec::new());
        for term in terms {
            match term {
                Term::Heaps(sum) => heaps.extend_from_slice(sum.heaps()),
                Term::Name(name) => forms.push(self.arena.named(name)?.form()),
                Term::Braces(Sides { left, right }) => {
                    let (left, right) = (self.forms(left)?, self.forms(right)?);
                    forms.push(self.arena.form(&left, &right)?);
                }
                Term::Impartial(options, close) => {
                    let options = self.forms(options)?;
                    if !options.iter().all(|&option| self.arena.is_impartial(option)) {
                        let cause = "expected `|` between Left's options and Right's; only a list of impartial games, such as {0,*2}, can do without it";
                        return Err(NotationError::new(self.text, *close, cause).into());
                    }
                    forms.push(self.arena.form(&options, &options)?);
                }
                Term::Switch(gains) => {
                    let gains = self.forms(gains)?;
                    let losses: Vec<Form> =
                        gains.iter().map(|&gain| self.arena.negative(gain)).try_collect()?;
                    forms.push(self.arena.form(&gains, &losses)?);
                }
            }
        }
        Ok(Position::new(forms, heaps.into_iter().collect()))
    }

    fn form(&mut self, terms: &Sum) -> Result<Form, Error> {
        Ok(deeper(|| self.position(terms))?.form(self.arena)?)
    }

    fn forms(&mut self, sums: &[Sum]) -> Result<Vec<Form>, Error> {
        sums.iter().map(|sum| self.form(sum)).collect()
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
            Term::Braces(_) | Term::Impartial(..) | Term::Switch(_) => None,
        };
        let sums: Option<Vec<Self>> = parse(text)?.into_iter().map(heaps).collect();
        let sums = sums.ok_or_else(|| {
            NotationError::new(text, 0, "expected only heaps, as in kayles(8) + nim(2)")
        })?;
        Ok(sums.iter().flat_map(Self::heaps).cloned().collect())
    }
}
