//! From forms to text.

use itertools::Itertools;

use super::{LONGEST_EXPRESSION, Position};
use crate::{
    partizan::{Arena, Form, Name},
    play::{Error, Player, deeper},
};

/// A sum with a larger tree is written with `+`, since its braces could be exponentially long.
const LARGEST_TREE_IN_BRACES: u64 = 1_000;

/// How the options of an impartial form are written.
#[derive(Clone, Copy, PartialEq)]
enum Impartial {
    /// {G|G}, which doubles the text at each level.
    OnBothSides,
    /// {G}
    Once,
}

impl Arena {
    /// The form in the notation, with names wherever a subtree is exactly a name's canonical form.
    pub fn write(&self, form: Form) -> Result<String, Error> {
        self.write_within(form, LONGEST_EXPRESSION, Impartial::OnBothSides)
            .or_else(|_| self.write_within(form, LONGEST_EXPRESSION, Impartial::Once))
    }

    fn write_within(&self, form: Form, room: usize, style: Impartial) -> Result<String, Error> {
        let text = if let Some(name) = self.name(form) {
            name.to_string()
        } else if let Some(gain) = self.switch(form) {
            format!("+-{gain}")
        } else {
            let room = &mut room.checked_sub(2).ok_or(Error::TooLongToWrite)?;
            let mut write = |forms: &[Form]| self.write_each(forms, room, style);
            let [left, right] = Player::BOTH.map(|player| self.options(form, player));
            let is_large = self.tree_size(form) > LARGEST_TREE_IN_BRACES && !self.is_value(form);
            match self.summands(form) {
                Some(parts) if is_large => write(&parts)?.join(" + "),
                _ if style == Impartial::Once && self.is_impartial(form) => {
                    format!("{{{}}}", write(left)?.join(","))
                }
                _ => format!("{{{}|{}}}", write(left)?.join(","), write(right)?.join(",")),
            }
        };
        if text.len() > room { Err(Error::TooLongToWrite) } else { Ok(text) }
    }

    /// The texts of `forms`, the oldest first. They use up `room`.
    fn write_each(
        &self,
        forms: &[Form],
        room: &mut usize,
        style: Impartial,
    ) -> Result<Vec<String>, Error> {
        let mut texts = Vec::new();
        for &form in forms {
            let text = deeper(|| self.write_within(form, *room, style))?;
            *room -= text.len();
            texts.push((self.birthday(form), text));
        }
        Ok(texts.into_iter().sorted().map(|(_, text)| text).collect())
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
