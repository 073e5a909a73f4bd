//! The genus set against the misère quotient, over sums of one game's heaps.

use cgt_claims::impartial::{Element, Genus, Heap, Heaps};
use itertools::Itertools;

use crate::{
    harness::{Claim, row},
    vocabulary::heaps::{quotient, sums_up_to},
};

/// The two ways of sorting the same sums.
pub struct Comparison {
    /// The order of the quotient, which covers sums of every length.
    pub order: usize,
    /// The first sum with each combination of a genus and an element of the quotient.
    sorts: Vec<(Heaps, Genus, Element)>,
}

impl Comparison {
    /// Sorts every sum of at most `count` heaps of the game of `largest`, up to its size.
    pub fn of(largest: &Heap, count: usize, genus: &mut impl FnMut(&Heaps) -> Genus) -> Self {
        let Heap { ruleset: game, size } = largest;
        let quotient = quotient(game, *size);
        let sums = sums_up_to(&game.heaps_to(*size).collect_vec(), count).into_iter();
        let sorted = sums.map(|sum| {
            (
                sum.clone(),
                genus(&sum),
                quotient.value_of(&sum).expect("the quotient covers these heaps"),
            )
        });
        let sorts = sorted.unique_by(|(_, genus, element)| (genus.clone(), *element)).collect();
        Self { order: quotient.order(), sorts }
    }

    /// How many elements the sums reach, how many genera, and how many combinations of the two.
    pub fn counts(&self) -> [usize; 3] {
        let elements = self.sorts.iter().map(|sort| sort.2).unique().count();
        let genera = self.sorts.iter().map(|sort| &sort.1).unique().count();
        [elements, genera, self.sorts.len()]
    }

    /// Two sums of one genus that the quotient tells apart, or a dash.
    fn finer_quotient(&self) -> String {
        self.first_pair(|one, other| one.1 == other.1)
    }

    /// Two sums of one element that the genus tells apart, or a dash.
    fn finer_genus(&self) -> String {
        self.first_pair(|one, other| one.2 == other.2)
    }

    fn first_pair(
        &self,
        alike: impl Fn(&(Heaps, Genus, Element), &(Heaps, Genus, Element)) -> bool,
    ) -> String {
        let pair = self.sorts.iter().enumerate().find_map(|(place, later)| {
            let earlier = self.sorts[..place].iter().find(|earlier| alike(earlier, later))?;
            Some(format!("{} and {}", earlier.0, later.0))
        });
        pair.unwrap_or("-".into())
    }
}

/// The counts of each comparison, and sums on which the two sortings disagree.
pub fn write_comparisons(claim: &Claim, all: &[(Heap, Comparison)]) {
    let counts = all.iter().map(|(heap, found)| {
        let [elements, genera, both] = found.counts();
        row![heap, found.order, elements, genera, both]
    });
    claim.table("Sorts of sums", ["heaps to", "order", "elements met", "genera", "both"], counts);
    let unlike = all.iter().filter(|(_, found)| !found.counts().iter().all_equal());
    claim.table(
        "Disagreements",
        ["heaps to", "same genus, different elements", "same element, different genera"],
        unlike.map(|(heap, found)| row![heap, found.finer_quotient(), found.finer_genus()]),
    );
}
