//! The genus set against the misère quotient, over sums of one game's heaps.

use cgt_claims::{
    Budget,
    impartial::{Counters, Element, Genus, Heaps, Quotient, Ruleset},
};
use itertools::Itertools;

use crate::vocabulary::heaps::sums_up_to;

/// The two ways of sorting the same sums.
pub struct Comparison {
    /// The order of the quotient, which covers sums of every length.
    pub order: usize,
    /// The first sum with each combination of a genus and an element of the quotient.
    sorts: Vec<(Heaps, Genus, Element)>,
}

impl Comparison {
    /// Sorts every sum of at most `count` heaps up to `largest`.
    pub fn of(
        game: &Ruleset,
        largest: Counters,
        count: usize,
        genus: &mut impl FnMut(&Heaps) -> Genus,
    ) -> Option<Self> {
        let quotient = Quotient::of(game, largest, &Budget::default()).ok()?;
        let sums = sums_up_to(&game.heaps_to(largest).collect_vec(), count).into_iter();
        let sorted = sums.map(|sum| (sum.clone(), genus(&sum), quotient.value_of(&sum).unwrap()));
        let sorts = sorted.unique_by(|(_, genus, element)| (genus.clone(), *element)).collect();
        Some(Self { order: quotient.order(), sorts })
    }

    /// How many elements the sums reach, how many genera, and how many combinations of the two.
    pub fn counts(&self) -> [usize; 3] {
        let elements = self.sorts.iter().map(|sort| sort.2).unique().count();
        let genera = self.sorts.iter().map(|sort| &sort.1).unique().count();
        [elements, genera, self.sorts.len()]
    }

    /// Two sums of one genus that the quotient tells apart, or a dash.
    pub fn finer_quotient(&self) -> String {
        self.first_pair(|one, other| one.1 == other.1)
    }

    /// Two sums of one element that the genus tells apart, or a dash.
    pub fn finer_genus(&self) -> String {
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
