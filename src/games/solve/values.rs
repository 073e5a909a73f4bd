//! The values of single heaps under each play, as papers tabulate them.

use itertools::Itertools;

use super::judge::Judge;
use crate::{
    impartial::{Counters, GrundyValues, Heaps, Period, Ruleset, partner},
    play::{Budget, Exhausted, Nimber, Outcome, Play, price},
};

/// For each heap of a ruleset, the size of the one Nim heap beside which it is lost.
///
/// Under normal play that is the Grundy value. Under misère play it is the mex of the options'
/// values, or 1 with no move. With a held pass it is the mex over the options and the pass.
/// Only under normal play do the values of heaps give the value of their sum.
///
/// ```
/// use cgt_games::{Budget, Nimber, Play, ValueTable, impartial::{Counters, Ruleset}};
///
/// let table = ValueTable::of(&Ruleset::KAYLES, Counters(4), Play::Misere, &Budget::default())?;
/// assert_eq!(table.values, [1, 0, 2, 3, 0].map(Nimber));
/// # Ok::<(), cgt_games::Exhausted>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ValueTable {
    /// The value of each heap, from heap 0.
    pub values: Vec<Nimber>,
    /// Their period, if one is proved for every heap.
    pub period: Option<Period>,
}

impl ValueTable {
    /// The values of the heaps of at most `largest` counters.
    pub fn of(
        ruleset: &Ruleset,
        largest: Counters,
        play: Play,
        budget: &Budget,
    ) -> Result<Self, Exhausted> {
        budget.meter().hold(price::bytes(largest.0.saturating_mul(size_of::<Nimber>() as u64)))?;
        let sizes = (0..=largest.0).map(Counters);
        if play == Play::Normal {
            let table = GrundyValues::of(ruleset, largest, budget)?;
            let values = sizes.filter_map(|size| table.value(size)).collect();
            return Ok(Self { values, period: table.period() });
        }
        if *ruleset == Ruleset::NIM {
            let value = |size: Counters| match play {
                Play::Pass => Nimber(partner(size).0),
                _ => Nimber(size.0 ^ u64::from(size.0 < 2)),
            };
            return Ok(Self { values: sizes.map(value).collect(), period: None });
        }
        if let Some(longest_take) = ruleset.longest_take().filter(|_| !ruleset.splits()) {
            return Self::by_mex(ruleset, longest_take, largest, play, budget);
        }
        let mut judge = Judge::new(play, &Heaps::default(), budget);
        let beside = |size, nim| Heaps::from_iter([ruleset.heap(size), Ruleset::NIM.heap(nim)]);
        let mut values = vec![];
        for size in sizes {
            let mut value = 0;
            while judge.outcome(&beside(size, Counters(value)))? != Outcome::P {
                value += 1;
            }
            values.push(Nimber(value));
        }
        // In a quotient that has all those Nim heaps, a heap's element decides its value.
        let most = Counters(values.iter().max().map_or(0, |most| most.0));
        let covered = judge.cover_with_some_effort(&beside(largest, most));
        let of_elements = judge.quotient().values_of(ruleset).and_then(|game| game.period);
        let period =
            of_elements.filter(|_| covered).and_then(|period| least_period(&values, period));
        Ok(Self { values, period })
    }

    /// Where no move splits a heap, its options are single heaps and the mex rule is enough.
    fn by_mex(
        ruleset: &Ruleset,
        longest_take: Counters,
        largest: Counters,
        play: Play,
        budget: &Budget,
    ) -> Result<Self, Exhausted> {
        let (mut meter, mut table) = (budget.meter(), Vec::<(Nimber, Nimber)>::new());
        for size in (0..=largest.0).map(Counters) {
            let options = ruleset.moves(size).map(|left| table[left.larger.index()]).collect_vec();
            meter.hold(price::HEAP_VALUE)?;
            meter.look_at(price::code_digits(ruleset.digits_read(size)))?;
            meter.look_at(price::digests(options.len()))?;
            let grundy = Nimber::mex(options.iter().map(|&(grundy, _)| grundy));
            let values = options.iter().map(|&(_, value)| value);
            let value = match options.is_empty() {
                true => Nimber(play.ending().stuck_player_wins().into()),
                false => Nimber::mex(values.chain((play == Play::Pass).then_some(grundy))),
            };
            table.push((grundy, value));
        }
        // Past `longest_take`, a heap's entry depends only on that many entries before it.
        let period = Period::find(&table, |Period { start, length }| {
            (start.0 + length.0).saturating_add(longest_take.0) < table.len() as u64
        });
        let values = table.iter().map(|&(_, value)| value).collect_vec();
        Ok(Self { period: period.and_then(|period| least_period(&values, period)), values })
    }
}

/// The least period of values that are known to have `period`, and are listed through it once.
fn least_period(values: &[Nimber], period: Period) -> Option<Period> {
    let twice_through = (0..period.start.0 + 2 * period.length.0).map(Counters);
    let values = twice_through.map(|size| values[period.reduce(size).index()]).collect_vec();
    Period::find(&values, |shorter| {
        shorter.start <= period.start && period.length.0.is_multiple_of(shorter.length.0)
    })
}
