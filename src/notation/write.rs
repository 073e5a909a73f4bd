//! From forms to text.

use itertools::Itertools;

use super::LONGEST_EXPRESSION;
use crate::{
    Error, Player, Position,
    budget::deeper,
    partizan::{Arena, Form, Name, Sides},
};

/// A sum with a larger tree is written with `+`, since its braces could be exponentially long.
const LARGEST_TREE_IN_BRACES: u64 = 1_000;

impl Arena {
    /// The form in the notation, with names wherever a subtree is exactly a name's canonical form.
    pub fn write(&self, form: Form) -> Result<String, Error> {
        self.write_within(form, LONGEST_EXPRESSION)
    }

    fn write_within(&self, form: Form, room: usize) -> Result<String, Error> {
        let text = if let Some(name) = self.name(form) {
            name.to_string()
        } else if let Some(gain) = self.switch(form) {
            format!("+-{gain}")
        } else {
            let mut room = room.checked_sub(3).ok_or(Error::TooLongToWrite)?;
            let mut write_each = |forms: &[Form]| -> Result<Vec<String>, Error> {
                let mut write = |form| {
                    let text = deeper(|| self.write_within(form, room))?;
                    room -= text.len();
                    Ok((self.birthday(form), text))
                };
                let texts: Vec<_> =
                    forms.iter().map(|&form| write(form)).collect::<Result<_, Error>>()?;
                Ok(texts.into_iter().sorted().map(|(_, text)| text).collect())
            };
            if let Some(parts) = self
                .summands(form)
                .filter(|_| self.tree_size(form) > LARGEST_TREE_IN_BRACES && !self.is_value(form))
            {
                write_each(&parts)?.join(" + ")
            } else {
                let options = Sides::try_from_fn(|player| write_each(self.options(form, player)))?;
                format!("{{{}|{}}}", options.left.join(","), options.right.join(","))
            }
        };
        if text.len() > room { Err(Error::TooLongToWrite) } else { Ok(text) }
    }

    /// The positive number x, if the form is {x | −x}.
    fn switch(&self, form: Form) -> Option<&Name> {
        let (&[left], &[right]) =
            (self.options(form, Player::Left), self.options(form, Player::Right))
        else {
            return None;
        };
        let (gain, loss) = (self.name(left)?, self.name(right)?);
        (gain.as_number()?.sign().is_gt() && *loss == -gain).then_some(gain)
    }
}

impl Position {
    /// The position in the notation: its games in order, then its heaps.
    pub fn write(&self, arena: &Arena) -> Result<String, Error> {
        let mut terms: Vec<String> =
            self.forms().iter().map(|&form| arena.write(form)).try_collect()?;
        if terms.is_empty() || !self.heaps().heaps().is_empty() {
            terms.push(self.heaps().to_string());
        }
        Ok(terms.join(" + "))
    }
}
