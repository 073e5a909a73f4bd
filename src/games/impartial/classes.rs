//! Sums of heaps beside a list of companies: one computation for misère play and for the held pass.

use itertools::Itertools;

use super::{
    Heaps,
    board::{Board, Packed},
    part_table::{PartTable, Parts, joined},
    search::Search,
};
use crate::play::{Budget, Exhausted, Meter, Play, Signatures, price};

/// Searches every subject beside every company.
///
/// ```
/// use cgt_games::{Budget, Play, impartial::{Counters, Heaps, Ruleset, signatures}};
///
/// let budget = Budget::default();
/// let heaps: Vec<_> = Ruleset::NIM.heaps_to(Counters(3)).collect();
/// let sums = Heaps::sums_up_to(&heaps, 4, &budget)?;
/// assert_eq!(signatures(&sums, &sums, Play::Normal, &budget)?.classes().len(), 4);
/// assert_eq!(signatures(&sums, &sums, Play::Misere, &budget)?.classes().len(), 6);
/// # Ok::<(), cgt_games::Exhausted>(())
/// ```
pub fn signatures(
    subjects: &[Heaps],
    companies: &[Heaps],
    play: Play,
    budget: &Budget,
) -> Result<Signatures, Exhausted> {
    let mut meter = budget.meter();
    meter.hold(price::outcomes((subjects.len() as u64).saturating_mul(companies.len() as u64)))?;
    let mut part_table = PartTable::merging();
    let mut enter =
        |sums: &[Heaps]| sums.iter().map(|sum| part_table.enter(sum, &mut meter)).try_collect();
    let (subjects, companies): (Vec<Parts>, Vec<Parts>) = (enter(subjects)?, enter(companies)?);

    let longest = |sums: &[Parts]| sums.iter().map(Parts::len).max().unwrap_or(0);
    match Packed::<3>::fit(&part_table, longest(&subjects) + longest(&companies)) {
        Some(packed) => search_on(&packed, &subjects, &companies, play, meter),
        None => search_on(&part_table, &subjects, &companies, play, meter),
    }
}

fn search_on(
    board: &impl Board,
    subjects: &[Parts],
    companies: &[Parts],
    play: Play,
    meter: Meter,
) -> Result<Signatures, Exhausted> {
    let mut search = Search::new(play, meter);
    Signatures::of(subjects, companies, |subject, company| {
        search.outcome(board, &board.position(&joined(subject, company)))
    })
}
