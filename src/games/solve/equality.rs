//! The proofs that no company separates two positions.

use itertools::Itertools;

use crate::{
    impartial::{Absorption, Heaps, MisereForms, Summaries},
    notation::Position,
    partizan::Arena,
    play::{Budget, Exhausted, Nimber, Play},
};

/// The proofs from whole trees have this fraction of the budget, and leave the rest to the search.
const SHARE_OF_A_PROOF: u64 = 4;

/// Where a weaker proof costs far less, identical trees are looked for in this fraction.
const SHARE_OF_A_GLANCE: u64 = 64;

/// A proof that no company separates two positions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[non_exhaustive]
pub enum Equality {
    /// They have one game tree.
    #[strum(to_string = "identical game trees")]
    SameTree,
    /// They have one normal-play value.
    #[strum(to_string = "equal values")]
    SameValue,
    /// They are impartial, with one misère canonical form. This covers every impartial company.
    #[strum(to_string = "equal misère canonical forms")]
    SameMisereForm,
    /// With a held pass, they have one Grundy value and both [absorb the pass](Absorption). This
    /// covers every impartial company.
    #[strum(to_string = "equal Grundy values and a pass that acts as one more counter")]
    SameValueAbsorbingThePass,
}

/// A proof of equality, if one is found. Under normal play there is one whenever the two are equal.
pub(super) fn equality(
    arena: &mut Arena,
    pair: &[Position; 2],
    play: Play,
    budget: &Budget,
) -> Result<Option<Equality>, Exhausted> {
    if play == Play::Normal {
        let equal = match pair[0].as_heaps(arena).zip(pair[1].as_heaps(arena)) {
            Some((one, other)) => one.grundy_value(budget)? == other.grundy_value(budget)?,
            None => pair[0].value(arena, budget)? == pair[1].value(arena, budget)?,
        };
        return Ok(equal.then_some(Equality::SameValue));
    }
    let same_tree = |budget: &Budget| {
        let scratch = &mut arena.with_budget(budget);
        pair[0] == pair[1] || agree(pair, |position| position.form(scratch).ok())
    };
    let (glance, budget) = (&budget.share(SHARE_OF_A_GLANCE), &budget.share(SHARE_OF_A_PROOF));
    let scratch = &mut arena.with_budget(budget);
    Ok(if same_tree(glance) {
        Some(Equality::SameTree)
    } else if play == Play::Misere && pair.iter().all(|position| position.is_impartial(arena)) {
        // Misère forms are far smaller than trees, and equal trees have equal forms.
        have_one_misere_form(arena, pair, budget).then_some(Equality::SameMisereForm)
    } else if play == Play::Pass && agree(pair, |it| absorbing_value(it, scratch, budget).ok()?) {
        Some(Equality::SameValueAbsorbingThePass)
    } else {
        same_tree(budget).then_some(Equality::SameTree)
    })
}

/// Whether both positions are found to have an `invariant`, and the same one.
fn agree<T: PartialEq>(
    pair: &[Position; 2],
    mut invariant: impl FnMut(&Position) -> Option<T>,
) -> bool {
    invariant(&pair[0]).is_some_and(|first| Some(first) == invariant(&pair[1]))
}

/// Whether two positions are found to be impartial, with one misère canonical form.
pub(super) fn have_one_misere_form(arena: &Arena, pair: &[Position; 2], budget: &Budget) -> bool {
    let (scratch, forms) = (&mut arena.with_budget(budget), &mut MisereForms::new(budget));
    agree(pair, |position| match position.as_heaps(scratch) {
        Some(heaps) => forms.of(&heaps).ok(),
        None => {
            let form = position.impartial_form(scratch).ok()?;
            scratch.evaluate(form, |options| forms.with_options(options)).ok()
        }
    })
}

/// The Grundy value of a position, if it is proved to absorb the pass.
fn absorbing_value(
    position: &Position,
    arena: &mut Arena,
    budget: &Budget,
) -> Result<Option<Nimber>, Exhausted> {
    let Some(heaps) = position.as_heaps(arena) else {
        let form = position.form(arena)?;
        return Ok(arena.summary::<Absorption>(form)?.value());
    };
    // It is enough that the smallest heaps do, and the rest may be too large to play out.
    let (mut summaries, mut smallest) = (Summaries::<Absorption>::new(budget), Heaps::default());
    for heap in heaps.heaps().iter().sorted_by_key(|heap| heap.size) {
        smallest = &smallest + &heap.clone().into();
        if summaries.of(&smallest)?.value().is_some() {
            return heaps.grundy_value(budget).map(Some);
        }
    }
    Ok(None)
}
