//! Positions: sums of forms and heaps, with the terms kept apart.

use crate::{
    impartial::{Counters, Genus, Heaps, Ruleset},
    partizan::{Arena, Form, Name, Value},
    play::{Budget, Error, Exhausted},
};

/// A sum of partizan games and heaps. Its forms belong to one [`Arena`].
///
/// ```
/// use cgt_games::{Budget, Outcome, Play, Position, partizan::Arena};
///
/// let mut arena = Arena::default();
/// let position = Position::read(&mut arena, "^ + kayles(1000000)")?;
/// let verdict = position.decide(&mut arena, Play::Normal, &Budget::default())?;
/// assert_eq!(verdict.outcome, Outcome::N);
/// # Ok::<(), cgt_games::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Position {
    forms: Vec<Form>,
    heaps: Heaps,
}

impl Position {
    /// The sum of `forms` and `heaps`.
    pub fn new(mut forms: Vec<Form>, heaps: Heaps) -> Self {
        forms.retain(|&form| form != Form::ZERO);
        Self { forms, heaps }
    }

    /// The terms that are not heaps. None is zero.
    pub fn forms(&self) -> &[Form] {
        &self.forms
    }

    /// The terms that are heaps.
    pub fn heaps(&self) -> &Heaps {
        &self.heaps
    }

    /// The position as heaps alone, if its other terms are nimbers.
    pub fn as_heaps(&self, arena: &Arena) -> Option<Heaps> {
        let size = |&form: &Form| {
            arena.name(form).and_then(Name::as_nimber).map(|nimber| Counters(nimber.0))
        };
        let sizes: Option<Vec<Counters>> = self.forms.iter().map(size).collect();
        Some(&self.heaps + &Ruleset::NIM.sum(sizes?))
    }

    /// The whole sum as one game tree.
    pub fn form(&self, arena: &mut Arena) -> Result<Form, Exhausted> {
        let heaps = arena.form_of_heaps(&self.heaps)?;
        arena.sum_all(self.forms.iter().copied().chain([heaps]))
    }

    /// The value under normal play. The heaps are replaced by their Grundy value.
    pub fn value(&self, arena: &mut Arena, budget: &Budget) -> Result<Value, Exhausted> {
        let heaps = arena.nimber(self.heaps.grundy_value(budget)?)?;
        arena.value_of_sum(self.forms.iter().copied().chain([heaps.form()]))
    }

    /// The value in the notation. Heaps alone may be worth a nimber too large to build as a tree.
    pub fn write_value(&self, arena: &mut Arena, budget: &Budget) -> Result<String, Error> {
        if let Some(heaps) = self.as_heaps(arena) {
            return Ok(Name::nimber(heaps.grundy_value(budget)?).to_string());
        }
        let value = self.value(arena, budget)?;
        arena.write(value.form())
    }

    /// The genus of an impartial position.
    pub fn genus(&self, arena: &mut Arena, budget: &Budget) -> Result<Genus, Error> {
        if let Some(heaps) = self.as_heaps(arena) {
            return Ok(heaps.genus(budget)?);
        }
        let form = self.impartial_form(arena)?;
        Ok(arena.summary(form)?)
    }

    pub(crate) fn impartial_form(&self, arena: &mut Arena) -> Result<Form, Error> {
        if !self.is_impartial(arena) {
            return Err(Error::NotImpartial);
        }
        Ok(self.form(arena)?)
    }

    /// Whether both players have the same moves in every term.
    pub fn is_impartial(&self, arena: &Arena) -> bool {
        self.forms.iter().all(|&form| arena.is_impartial(form))
    }

    pub(crate) fn plus(&self, other: &Self) -> Self {
        Self { forms: [self.forms(), other.forms()].concat(), heaps: &self.heaps + &other.heaps }
    }
}

impl From<Heaps> for Position {
    fn from(heaps: Heaps) -> Self {
        Self::new(Vec::new(), heaps)
    }
}

impl From<Form> for Position {
    fn from(form: Form) -> Self {
        Self::new(vec![form], Heaps::default())
    }
}
