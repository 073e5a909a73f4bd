//! Forms: game trees {Left's options | Right's options}, each stored once.
//!
//! Two forms are the same tree exactly when they are the same [`Form`]. Options are a set, so
//! neither their order nor a repeat matters.

use std::sync::Arc;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::{Name, Sides, Value};
use crate::{
    Budget, Ending, Exhausted, Outcome, Player,
    budget::{Meter, deeper},
    impartial::Heap,
};

/// A game tree. It has a meaning only in the [`Arena`] that made it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Form(u32);

impl Form {
    /// The game in which neither player can move.
    pub const ZERO: Self = Self(0);
}

pub(crate) type Options = Sides<SmallVec<[Form; 4]>>;

/// What follows at once from a form's options.
#[derive(Clone)]
struct Facts {
    normal: Outcome,
    misere: Outcome,
    impartial: bool,
    birthday: u32,
    tree_size: u64,
    name: Option<Arc<Name>>,
}

/// The forms met so far, each after its options.
#[derive(Clone, Default)]
pub(super) struct Forms(IndexMap<Options, Facts, FxBuildHasher>);

impl Forms {
    fn entry(&self, form: Form) -> (&Options, &Facts) {
        self.0.get_index(form.0 as usize).expect("a form is used with the arena that made it")
    }

    pub fn options(&self, form: Form, player: Player) -> &[Form] {
        &self.entry(form).0[player]
    }

    pub fn name(&self, form: Form) -> Option<&Name> {
        self.facts(form).name.as_deref()
    }

    fn facts(&self, form: Form) -> &Facts {
        self.entry(form).1
    }

    fn derive(&self, options: &Options) -> Facts {
        let all = || options.left.iter().chain(&options.right).map(|&option| self.facts(option));
        // The mover wins by leaving the opponent a loss or, under misère play, by having no move.
        let outcome = |ending: Ending, of: fn(&Facts) -> Outcome| {
            let wins = Sides::from_fn(|mover| match options[mover].as_slice() {
                [] => ending.stuck_player_wins(),
                moves => {
                    moves.iter().any(|&option| !of(self.facts(option)).wins_first(mover.opponent()))
                }
            });
            Outcome::of(wins.left, wins.right)
        };
        let names = Sides::try_from_fn(|player| {
            options[player].iter().map(|&option| self.name(option).ok_or(())).collect()
        });
        Facts {
            normal: outcome(Ending::Normal, |facts| facts.normal),
            misere: outcome(Ending::Misere, |facts| facts.misere),
            impartial: options.left == options.right && all().all(|facts| facts.impartial),
            birthday: all().map(|facts| facts.birthday + 1).max().unwrap_or(0),
            tree_size: all().fold(1, |size, facts| size.saturating_add(facts.tree_size)),
            name: names.ok().and_then(|names| Name::with_options(&names)).map(Arc::new),
        }
    }
}

/// A store of forms, with the sums, comparisons and values computed from them.
///
/// Everything that one arena ever computes is paid for from one [`Budget`].
#[derive(Clone)]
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
}

impl Default for Arena {
    fn default() -> Self {
        Self::new(&Budget::default())
    }
}

impl Arena {
    /// An arena that holds only [`Form::ZERO`].
    pub fn new(budget: &Budget) -> Self {
        let mut forms = Forms::default();
        forms.0.insert(Options::default(), forms.derive(&Options::default()));
        Self {
            forms,
            meter: budget.meter(),
            named: FxHashMap::default(),
            heaps: FxHashMap::default(),
            negatives: FxHashMap::default(),
            sums: FxHashMap::default(),
            summands: FxHashMap::default(),
            comparisons: FxHashMap::default(),
            values: FxHashMap::default(),
            value_sums: FxHashMap::default(),
        }
    }

    /// A copy that computes on a budget of its own.
    pub(crate) fn with_budget(&self, budget: &Budget) -> Self {
        Self { meter: budget.meter(), ..self.clone() }
    }

    /// The form {`left` | `right`}.
    pub fn form(&mut self, left: &[Form], right: &[Form]) -> Result<Form, Exhausted> {
        self.intern(Sides { left: left.into(), right: right.into() })
    }

    pub(crate) fn intern(&mut self, mut options: Options) -> Result<Form, Exhausted> {
        for player in Player::BOTH {
            options[player].sort_unstable();
            options[player].dedup();
        }
        let breadth = (options.left.len() + options.right.len()) as u64;
        self.meter.look_at(1 + breadth)?;
        if let Some(known) = self.forms.0.get_index_of(&options) {
            return Ok(Form(known as u32));
        }
        let facts = self.forms.derive(&options);
        self.meter.follow(facts.birthday.into())?;
        self.meter.hold(2 + breadth / 16)?;
        Ok(Form(self.forms.0.insert_full(options, facts).0 as u32))
    }

    /// The canonical form of a name.
    pub(crate) fn named(&mut self, name: &Name) -> Result<Value, Exhausted> {
        if let Some(&known) = self.named.get(name) {
            return Ok(Value(known));
        }
        self.meter.follow(name.birthday())?;
        let names = name.options();
        let options = Sides::try_from_fn(|player| {
            names[player]
                .iter()
                .map(|option| deeper(|| self.named(option)).map(Value::form))
                .try_collect()
        })?;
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
        let mut found: indexmap::IndexSet<Form, FxBuildHasher> = forms.into_iter().collect();
        let mut visited = 0;
        while let Some(&form) = found.get_index(visited) {
            found.extend(Player::BOTH.iter().flat_map(|&player| self.options(form, player)));
            visited += 1;
        }
        found.into_iter().sorted_by_key(|&form| self.birthday(form)).collect()
    }

    /// Who wins the form.
    pub fn outcome(&self, form: Form, ending: Ending) -> Outcome {
        match ending {
            Ending::Normal => self.forms.facts(form).normal,
            Ending::Misere => self.forms.facts(form).misere,
        }
    }

    /// The length of the longest run of moves, whoever makes them.
    pub fn birthday(&self, form: Form) -> super::Day {
        super::Day(self.forms.facts(form).birthday)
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
