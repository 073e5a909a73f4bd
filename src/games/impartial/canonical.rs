//! Conway's canonical forms for impartial games under misère play.
//!
//! G simplifies to H when H's options are among G's, every other option of G can be reversed to H,
//! and, if H has no move, the mover wins G. Positions with one canonical form may be exchanged in
//! every impartial misère sum, and positions with different ones are separated by some company.

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    Heaps,
    part_table::{Part, PartTable},
};
use crate::play::{Budget, Exhausted, Meter, Outcome, deeper, price};

/// A misère canonical form. It has a meaning only in the [`MisereForms`] that made it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MisereForm(u32);

impl MisereForm {
    /// The game with no move.
    pub const ZERO: Self = Self(0);
}

/// A store of misère canonical forms.
///
/// ```
/// use cgt_games::{Budget, impartial::MisereForms};
///
/// let mut forms = MisereForms::new(&Budget::default());
/// assert_eq!(forms.of(&"kayles(8)".parse()?)?, forms.of(&"nim(2,3)".parse()?)?);
/// # Ok::<(), cgt_games::Error>(())
/// ```
#[derive(Clone)]
pub struct MisereForms {
    /// Each form's options in ascending order, with its outcome and birthday. Options come first.
    forms: IndexMap<Vec<MisereForm>, (Outcome, u64), FxBuildHasher>,
    sums: FxHashMap<[MisereForm; 2], MisereForm>,
    part_table: PartTable,
    of_part: Vec<MisereForm>,
    meter: Meter,
}

impl MisereForms {
    /// A store that pays for all its forms from one budget.
    pub fn new(budget: &Budget) -> Self {
        Self {
            forms: IndexMap::from_iter([(Vec::new(), (Outcome::N, 0))]),
            sums: FxHashMap::default(),
            part_table: PartTable::merging(),
            of_part: Vec::new(),
            meter: budget.meter(),
        }
    }

    /// The canonical form of a sum of heaps.
    pub fn of(&mut self, position: &Heaps) -> Result<MisereForm, Exhausted> {
        let parts = self.part_table.enter(position, &mut self.meter)?;
        for part in self.part_table.all().skip(self.of_part.len()) {
            let moves = self.part_table.moves(part).to_vec();
            let options: Vec<_> =
                moves.iter().map(|remains| self.sum_of_parts(remains)).try_collect()?;
            let form = self.with_options(&options)?;
            self.of_part.push(form);
        }
        self.sum_of_parts(&parts)
    }

    fn sum_of_parts(&mut self, parts: &[Part]) -> Result<MisereForm, Exhausted> {
        parts
            .iter()
            .try_fold(MisereForm::ZERO, |total, part| self.sum(total, self.of_part[part.index()]))
    }

    /// The canonical form of the game that has these options.
    pub fn with_options(&mut self, options: &[MisereForm]) -> Result<MisereForm, Exhausted> {
        let options = options.iter().copied().sorted().dedup().collect_vec();
        let Some(&youngest) = options.last() else { return Ok(MisereForm::ZERO) };
        let outcome =
            Outcome::impartial(options.iter().any(|&option| self.outcome(option) == Outcome::P));
        self.meter.look_at((options.len() + self.options(youngest).len()) as u64)?;

        let simplifies_to = |&simpler: &MisereForm| {
            let kept = self.options(simpler);
            let reversible = |&option| self.options(option).binary_search(&simpler).is_ok();
            // An option is neither kept by itself nor reversed to itself.
            options.binary_search(&simpler).is_err()
                && kept.iter().rev().all(|option| options.binary_search(option).is_ok())
                && options
                    .iter()
                    .all(|option| kept.binary_search(option).is_ok() || reversible(option))
                && (simpler != MisereForm::ZERO || outcome == Outcome::N)
        };
        // The youngest option is younger than the simpler form, so it is one of those that reverse.
        if let Some(simpler) = self.options(youngest).iter().copied().find(simplifies_to) {
            return Ok(simpler);
        }
        let birthday = 1 + options.iter().map(|&option| self.entry(option).1.1).max().unwrap_or(0);
        self.meter.follow(birthday)?;
        self.meter.hold(price::form(options.len() as u64))?;
        Ok(MisereForm(self.forms.insert_full(options, (outcome, birthday)).0 as u32))
    }

    /// The canonical form of a sum.
    pub fn sum(&mut self, g: MisereForm, h: MisereForm) -> Result<MisereForm, Exhausted> {
        let parts = [g.min(h), g.max(h)];
        if parts[0] == MisereForm::ZERO {
            return Ok(parts[1]);
        }
        if let Some(&known) = self.sums.get(&parts) {
            return Ok(known);
        }
        let in_g = self.options(g).iter().map(|&option| (option, h));
        let moves = in_g.chain(self.options(h).iter().map(|&option| (g, option))).collect_vec();
        self.meter.look_at(moves.len() as u64)?;
        self.meter.hold(price::MEMO)?;
        let options: Vec<_> =
            moves.into_iter().map(|(g, h)| deeper(|| self.sum(g, h))).try_collect()?;
        let sum = self.with_options(&options)?;
        self.sums.insert(parts, sum);
        Ok(sum)
    }

    fn entry(&self, form: MisereForm) -> (&Vec<MisereForm>, &(Outcome, u64)) {
        self.forms.get_index(form.0 as usize).expect("a form is used with the store that made it")
    }

    /// The form's options.
    pub fn options(&self, form: MisereForm) -> &[MisereForm] {
        self.entry(form).0
    }

    /// Who wins the form under misère play.
    pub fn outcome(&self, form: MisereForm) -> Outcome {
        self.entry(form).1.0
    }

    /// The number of different positions in the form, itself included. A Nim heap of n has n + 1.
    pub fn size(&self, form: MisereForm) -> usize {
        let mut found = IndexSet::<_, FxBuildHasher>::from_iter([form]);
        let mut visited = 0;
        while let Some(&follower) = found.get_index(visited) {
            found.extend(self.options(follower));
            visited += 1;
        }
        visited
    }
}
