//! A better candidate from a wrong one: count some heaps separately, then merge what is the same.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::least::{Least, Position};
use super::verify::{room_for, scan};
use super::{Candidate, Element};
use crate::Exhausted;
use crate::budget::Meter;
use crate::impartial::{Counters, Pieces};

/// A count of the copies of one heap, in the monoid ⟨t | t^(index + period) = t^index⟩.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub heap: Counters,
    pub index: usize,
    pub period: usize,
}

impl Tally {
    /// A tally that knows all that the heap's value does, and can count to `copies`.
    pub fn of(candidate: &Candidate, heap: Counters, copies: usize) -> Self {
        let value = candidate.values[heap.index()];
        let (mut powers, mut power) = (vec![], Element::IDENTITY);
        while !powers.contains(&power) {
            powers.push(power);
            power = candidate.product(power, value);
        }
        let repeats_from = powers.iter().take_while(|&&earlier| earlier != power).count();
        let index = repeats_from.max(copies - 1);
        // A long count may be chasing a longer period, so the period tried grows with it.
        let period = (index.saturating_sub(4) / 2).max(1) * 2;
        let old_period = powers.len() - repeats_from;
        let multiples = (period..).step_by(period).take_while_inclusive(|p| p % old_period != 0);
        Self { heap, index, period: multiples.last().unwrap_or(period) }
    }

    fn order(self) -> usize {
        self.index + self.period
    }
}

/// What adding a heap does to an element of a [`Refinement`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sort {
    Old(Element),
    Tallied(usize),
}

/// The monoid Q × T₁ × … × Tₖ, in which a tallied heap advances its tally and any other multiplies
/// Q by its old value. An element is a number in mixed radix, with Q as the lowest digit.
pub(super) struct Refinement<'a> {
    old: &'a Candidate,
    /// Addition of each sort of heap, as a map of the elements.
    additions: Vec<Vec<u32>>,
    /// The place in `additions` of each heap's sort.
    sorts: Vec<usize>,
}

impl<'a> Refinement<'a> {
    /// The tallies come largest heap first. Each also counts the larger heaps of the same value,
    /// which tend to need the same repair, unless that value is 1, which heaps with no move keep.
    pub fn new(
        old: &'a Candidate,
        tallies: &[Tally],
        meter: &mut Meter,
    ) -> Result<Self, Exhausted> {
        let order = tallies.iter().fold(old.order(), |n, tally| n.saturating_mul(tally.order()));
        let one = Element::IDENTITY;
        let sort = |heap: Counters| {
            let value = old.values[heap.index()];
            let alike = |other: Counters| old.values[other.index()] == value && value != one;
            let counts =
                |tally: &Tally| tally.heap == heap || tally.heap < heap && alike(tally.heap);
            tallies.iter().position(counts).map_or(Sort::Old(value), Sort::Tallied)
        };
        let distinct = old.heaps().map(sort).unique().collect_vec();
        let size = order.saturating_mul(distinct.len() + 16);
        room_for(meter, size.saturating_mul(4))?;
        scan(meter, size + 16 * old.values.len())?;

        let addition = |sort: &Sort| -> Vec<u32> {
            let mut sums = Vec::with_capacity(order);
            match *sort {
                Sort::Old(value) => (0..order).step_by(old.order()).for_each(|counts| {
                    let products = old.products[value.index()].iter();
                    sums.extend(products.map(|x| (counts + x.index()) as u32));
                }),
                Sort::Tallied(place) => {
                    let tally = tallies[place];
                    let unit = tallies[..place].iter().fold(old.order(), |n, t| n * t.order());
                    for digits in 0..order / unit {
                        let wraps = (digits + 1) % tally.order() == 0;
                        let first = (digits + 1 - if wraps { tally.period } else { 0 }) * unit;
                        sums.extend(first as u32..(first + unit) as u32);
                    }
                }
            }
            sums
        };
        let places: FxHashMap<_, _> = distinct.iter().copied().zip(0..).collect();
        let sorts = old.heaps().map(|heap| places[&sort(heap)]).collect();
        Ok(Self { old, additions: distinct.iter().map(addition).collect(), sorts })
    }

    fn order(&self) -> usize {
        self.additions[0].len()
    }

    fn add(&self, x: usize, heap: Counters) -> usize {
        self.additions[self.sorts[heap.index()]][x] as usize
    }

    fn value<'b>(&self, heaps: impl IntoIterator<Item = &'b Counters>) -> usize {
        heaps.into_iter().fold(0, |x, &heap| self.add(x, heap))
    }

    pub fn least(&self) -> Least {
        Least::new(self.order(), self.old.heaps(), |x, heap| self.add(x, heap))
    }

    /// Whether no lesser position shares the value of `position`.
    pub fn singles_out(&self, least: &Least, position: &Position) -> bool {
        least.position(self.value(position.heaps())) == *position
    }

    /// The smallest candidate that gives each value the outcome of its least position.
    pub fn candidate(&self, least: &Least, meter: &mut Meter) -> Result<Candidate, Exhausted> {
        let losing = self.losing(least, meter)?;
        let class = self.classes(least, &losing, meter)?;
        let firsts = least.values.iter().copied().unique_by(|&x| class[x]).collect_vec();
        let order = firsts.len();
        room_for(meter, if order > Element::MOST { usize::MAX } else { order.pow(2) * 9 / 4 })?;
        scan(meter, order.pow(2) / 2)?;

        let element = |x: usize| Element::at(class[x] as usize);
        let mut products = vec![(0..order).map(Element::at).collect_vec()];
        for (heap, steps) in &firsts.iter().filter_map(|&x| least.last(x)).chunk_by(|last| last.1) {
            let times_heap = firsts.iter().map(|&x| element(self.add(x, heap))).collect_vec();
            for (y, _) in steps {
                let row = &products[element(y).index()];
                products.push(row.iter().map(|yz| times_heap[yz.index()]).collect());
            }
        }
        Ok(Candidate {
            ruleset: self.old.ruleset.clone(),
            products,
            losing: firsts.iter().map(|&x| losing[x]).collect(),
            values: self.old.heaps().map(|heap| element(self.add(0, heap))).collect(),
            period: None,
        })
    }

    /// x is losing when w(x) has no move to a losing value. Those values are all marked before x.
    fn losing(&self, least: &Least, meter: &mut Meter) -> Result<Vec<bool>, Exhausted> {
        let moves_in = |&heap: &Counters| {
            let sorts = |pieces: Pieces| {
                (self.sorts[pieces.smaller.index()], self.sorts[pieces.larger.index()])
            };
            (heap, self.old.ruleset.moves(heap).map(sorts).unique().collect_vec())
        };
        let moves: FxHashMap<_, _> = least.generators.iter().map(moves_in).collect();
        let mut losing = vec![false; self.order()];
        for &x in &least.values[1..] {
            let position = least.position(x);
            let heaps = position.heaps();
            let mut looked_at = heaps.len();
            losing[x] = !(0..heaps.len()).dedup_by(|&i, &j| heaps[i] == heaps[j]).any(|moved| {
                let rest = self.value(heaps[..moved].iter().chain(&heaps[moved + 1..]));
                moves[&heaps[moved]].iter().any(|&(a, b)| {
                    looked_at += 1;
                    losing[self.additions[b][self.additions[a][rest] as usize] as usize]
                })
            });
            scan(meter, 16 + looked_at)?;
        }
        Ok(losing)
    }

    /// Numbers the classes of values that no company tells apart, in the order of w.
    ///
    /// Splitting by one generator never disturbs the work of another, since they commute.
    fn classes(
        &self,
        least: &Least,
        losing: &[bool],
        meter: &mut Meter,
    ) -> Result<Vec<u32>, Exhausted> {
        let mut class = losing.iter().map(|&losing| u32::from(losing)).collect_vec();
        let (mut finer, mut numbers) = (class.clone(), FxHashMap::default());
        for &heap in &least.generators {
            loop {
                scan(meter, 4 * least.values.len())?;
                let before = numbers.len();
                numbers.clear();
                for &x in &least.values {
                    let fresh = numbers.len() as u32;
                    finer[x] =
                        *numbers.entry((class[x], class[self.add(x, heap)])).or_insert(fresh);
                }
                std::mem::swap(&mut class, &mut finer);
                if numbers.len() == before {
                    break;
                }
            }
        }
        Ok(class)
    }
}
