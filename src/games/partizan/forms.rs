//! Forms: game trees {Left's options | Right's options}, each stored once, with what follows at once
//! from its options.
//!
//! Two forms are the same tree exactly when they are the same [`Form`]. Options are a set, so
//! neither their order nor a repeat matters.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::{Name, Sides, stops::Stops};
use crate::play::{Ending, Exhausted, Meter, Nimber, Outcome, Player, price};

/// A game tree. It has a meaning only in the [`Arena`](super::Arena) that made it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Form(pub(super) u32);

impl Form {
    /// The game in which neither player can move.
    pub const ZERO: Self = Self(0);
}

pub(crate) type Options = Sides<SmallVec<[Form; 4]>>;

/// What is known of one form.
#[derive(Clone)]
pub(super) struct Facts {
    /// Under each [`Ending`].
    pub outcomes: [Outcome; 2],
    pub impartial: bool,
    pub birthday: u32,
    pub tree_size: u64,
    /// The least nimber that is not among the followers.
    remote_star: u32,
    name: Option<Arc<Name>>,
    /// Present once the form is known to be canonical.
    stops: Option<Stops>,
}

/// The forms met so far, each after its options.
#[derive(Clone)]
pub(super) struct Forms(IndexMap<Options, Facts, FxBuildHasher>);

/// A table that holds only [`Form::ZERO`].
impl Default for Forms {
    fn default() -> Self {
        let mut forms = Self(IndexMap::default());
        forms.0.insert(Options::default(), forms.derive(&Options::default()));
        forms
    }
}

impl Forms {
    /// The form with these options, which is entered if it is new.
    pub fn intern(&mut self, mut options: Options, meter: &mut Meter) -> Result<Form, Exhausted> {
        for player in Player::BOTH {
            options[player].sort_unstable();
            options[player].dedup();
        }
        let breadth = (options.left.len() + options.right.len()) as u64;
        meter.look_at(1 + breadth)?;
        if let Some(known) = self.0.get_index_of(&options) {
            return Ok(Form(known as u32));
        }
        let facts = self.derive(&options);
        meter.follow(facts.birthday.into())?;
        meter.hold(price::form(breadth))?;
        Ok(Form(self.0.insert_full(options, facts).0 as u32))
    }

    fn entry(&self, form: Form) -> (&Options, &Facts) {
        self.0.get_index(form.0 as usize).expect("a form is used with the arena that made it")
    }

    pub fn options(&self, form: Form, player: Player) -> &[Form] {
        &self.entry(form).0[player]
    }

    pub fn facts(&self, form: Form) -> &Facts {
        self.entry(form).1
    }

    pub fn name(&self, form: Form) -> Option<&Name> {
        self.facts(form).name.as_deref()
    }

    pub fn stops(&self, form: Form) -> Option<Stops> {
        self.facts(form).stops
    }

    pub fn remote_star(&self, form: Form) -> Nimber {
        Nimber(self.facts(form).remote_star.into())
    }

    /// Who wins a game with these options. The mover wins by leaving the opponent a loss or, under
    /// misère play, by having no move.
    pub fn outcome_with(&self, options: &Options, ending: Ending) -> Outcome {
        let outcome = |&option: &Form| self.facts(option).outcomes[ending as usize];
        let wins = Sides::from_fn(|mover| match options[mover].as_slice() {
            [] => ending.stuck_player_wins(),
            moves => moves.iter().any(|option| !outcome(option).wins_first(mover.opponent())),
        });
        Outcome::of(wins.left, wins.right)
    }

    /// Records that a form is canonical, as its options are already known to be.
    pub fn mark_canonical(&mut self, form: Form) {
        if self.stops(form).is_none() {
            let [left, right] = Player::BOTH.map(|player| {
                let options = self.options(form, player).iter();
                options.map(|&option| self.stops(option).expect("a value's options are values"))
            });
            self.0[form.0 as usize].stops = Some(Stops::after(left, right));
        }
    }

    fn derive(&self, options: &Options) -> Facts {
        let name = self.name_by_shortcut(options).or_else(|| {
            let names = Sides::try_from_fn(|player| {
                options[player].iter().map(|&option| self.name(option).ok_or(())).collect()
            });
            Name::with_options(&names.ok()?)
        });
        let mut facts = Facts {
            outcomes: Ending::BOTH.map(|ending| self.outcome_with(options, ending)),
            impartial: options.left == options.right,
            birthday: 0,
            tree_size: 1,
            remote_star: name.as_ref().and_then(Name::as_nimber).map_or(0, |n| n.0 as u32 + 1),
            stops: name.as_ref().map(|name| Stops::at(&name.number)),
            name: name.map(Arc::new),
        };
        for &option in options.left.iter().chain(&options.right) {
            let option = self.facts(option);
            facts.impartial &= option.impartial;
            facts.birthday = facts.birthday.max(option.birthday + 1);
            facts.tree_size = facts.tree_size.saturating_add(option.tree_size);
            facts.remote_star = facts.remote_star.max(option.remote_star);
        }
        facts
    }
}
