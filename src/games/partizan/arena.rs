//! The arena: where forms are made, and where all that is computed from them is remembered.

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::{
    Form, Name, Sides, Value,
    forms::{Forms, Options},
};
use crate::{
    impartial::Heap,
    play::{Budget, Day, Ending, Exhausted, Meter, Outcome, Player, deeper},
};

/// A store of forms, with the sums, comparisons and values computed from them.
///
/// Everything that one arena ever computes is paid for from one [`Budget`].
#[derive(Clone, Default)]
pub struct Arena {
    pub(super) forms: Forms,
    pub(super) meter: Meter,
    named: FxHashMap<Name, Form>,
    pub(super) heaps: FxHashMap<Heap, Form>,
    pub(super) negatives: FxHashMap<Form, Form>,
    pub(super) sums: FxHashMap<[Form; 2], Form>,
    pub(super) summands: FxHashMap<Form, [Form; 2]>,
    pub(super) comparisons: FxHashMap<[Form; 2], bool>,
    pub(super) values: FxHashMap<Form, Value>,
    pub(super) value_sums: FxHashMap<[Value; 2], Value>,
    pub(super) translates: FxHashMap<Value, [Value; 2]>,
}

impl Arena {
    /// An arena that holds only [`Form::ZERO`].
    pub fn new(budget: &Budget) -> Self {
        Self { meter: budget.meter(), ..Self::default() }
    }

    pub(crate) fn budget(&self) -> &Budget {
        self.meter.budget()
    }

    /// A copy that computes on a budget of its own.
    pub(crate) fn with_budget(&self, budget: &Budget) -> Self {
        Self { meter: budget.meter(), ..self.clone() }
    }

    /// The form {`left` | `right`}.
    pub fn form(&mut self, left: &[Form], right: &[Form]) -> Result<Form, Exhausted> {
        self.intern(Sides { left: left.into(), right: right.into() })
    }

    pub(crate) fn intern(&mut self, options: Options) -> Result<Form, Exhausted> {
        self.forms.intern(options, &mut self.meter)
    }

    /// The canonical form of a name.
    pub(crate) fn named(&mut self, name: &Name) -> Result<Value, Exhausted> {
        if let Some(&known) = self.named.get(name) {
            return Ok(Value(known));
        }
        self.meter.follow(name.birthday())?;
        let options = match self.options_by_shortcut(name)? {
            Some(options) => options,
            None => {
                let names = name.options();
                let mut form = |option| deeper(|| self.named(option)).map(Value::form);
                Sides::try_from_fn(|player| names[player].iter().map(&mut form).try_collect())?
            }
        };
        let form = self.intern(options)?;
        self.named.insert(name.clone(), form);
        Ok(Value(form))
    }

    /// The forms to which `player` can move.
    pub fn options(&self, form: Form, player: Player) -> &[Form] {
        self.forms.options(form, player)
    }

    /// Applies a recursive `step` to each of one player's options.
    pub(super) fn map_options(
        &mut self,
        form: Form,
        player: Player,
        mut step: impl FnMut(&mut Self, Form) -> Result<Form, Exhausted>,
    ) -> Result<SmallVec<[Form; 4]>, Exhausted> {
        let mut options = SmallVec::from_slice(self.options(form, player));
        self.meter.look_at(options.len() as u64)?;
        for option in &mut options {
            *option = deeper(|| step(self, *option))?;
        }
        Ok(options)
    }

    /// The given forms and all that play can reach from them, in order of birthday.
    pub fn followers(&self, forms: impl IntoIterator<Item = Form>) -> Vec<Form> {
        let mut found: IndexSet<Form, FxBuildHasher> = forms.into_iter().collect();
        let mut visited = 0;
        while let Some(&form) = found.get_index(visited) {
            found.extend(Player::BOTH.iter().flat_map(|&player| self.options(form, player)));
            visited += 1;
        }
        found.into_iter().sorted_by_key(|&form| self.birthday(form)).collect()
    }

    /// Who wins the form.
    pub fn outcome(&self, form: Form, ending: Ending) -> Outcome {
        self.forms.facts(form).outcomes[ending as usize]
    }

    /// The length of the longest run of moves, whoever makes them.
    pub fn birthday(&self, form: Form) -> Day {
        Day(self.forms.facts(form).birthday)
    }

    /// The number of nodes in the game tree, or `u64::MAX` if there are more.
    pub fn tree_size(&self, form: Form) -> u64 {
        self.forms.facts(form).tree_size
    }

    /// Whether both players have the same moves throughout.
    pub fn is_impartial(&self, form: Form) -> bool {
        self.forms.facts(form).impartial
    }

    pub(crate) fn name(&self, form: Form) -> Option<&Name> {
        self.forms.name(form)
    }
}
