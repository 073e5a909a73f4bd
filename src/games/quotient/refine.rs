//! A better candidate from a wrong one: count some heaps separately, then merge what is the same.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::certificate::HeapId;
use super::least::{Descending, Least};
use super::work::{Work, refinement_entries, room_for, table_bytes};
use super::{Certificate, Element, HeapValues, Label};
use crate::{
    impartial::Pieces,
    play::{Exhausted, Meter},
};

/// A count of the copies of one heap, in the monoid ⟨t | t^(index + period) = t^index⟩.
/// It knows as much as the heap's value, or is the first for a new heap, so it keeps the labels apart.
#[derive(Clone, Copy)]
pub(super) struct CopyCount {
    pub heap: HeapId,
    pub index: usize,
    pub period: usize,
}

impl CopyCount {
    /// A count that knows all that the heap's value does, and can count to `copies`.
    pub fn of(candidate: &Certificate, heap: HeapId, copies: usize) -> Self {
        let value = candidate.listed(heap);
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
    Counted(usize),
}

/// The monoid Q × T₁ × … × Tₖ, in which a counted heap advances its count and any other multiplies
/// Q by its old value. An element is a number in mixed radix, with Q as the lowest digit.
pub(super) struct Refinement<'a> {
    old: &'a Certificate,
    /// Addition of each sort of heap, as a map of the elements.
    additions: Vec<Vec<u32>>,
    /// The place in `additions` of each heap's sort, by ruleset and then by size.
    sorts: Vec<Vec<usize>>,
}

impl<'a> Refinement<'a> {
    /// The counts come largest heap first. Each also counts the larger heaps of the same value,
    /// which tend to need the same repair, unless that value is 1, which heaps with no move keep.
    pub fn new(
        old: &'a Certificate,
        counts: &[CopyCount],
        meter: &mut Meter,
    ) -> Result<Self, Exhausted> {
        let order = counts.iter().fold(old.order(), |n, count| n.saturating_mul(count.order()));
        let one = Element::IDENTITY;
        let sort = |heap: HeapId| {
            let value = old.listed(heap);
            let alike = |other: HeapId| old.listed(other) == value && value != one;
            let counted_by =
                |count: &CopyCount| count.heap == heap || count.heap < heap && alike(count.heap);
            counts.iter().position(counted_by).map_or(Sort::Old(value), Sort::Counted)
        };
        let distinct = old.heaps().map(sort).unique().collect_vec();
        let entries = refinement_entries(order, distinct.len());
        room_for(meter, entries.saturating_mul(size_of::<u32>()))?;
        Work::Refinement { entries, heaps: old.heaps().count() }.pay(meter)?;

        let addition = |sort: &Sort| -> Vec<u32> {
            let mut sums = Vec::with_capacity(order);
            match *sort {
                Sort::Old(value) => (0..order).step_by(old.order()).for_each(|higher| {
                    let products = old.products[value.index()].iter();
                    sums.extend(products.map(|x| (higher + x.index()) as u32));
                }),
                Sort::Counted(place) => {
                    let count = counts[place];
                    let unit = counts[..place].iter().fold(old.order(), |n, t| n * t.order());
                    for digits in 0..order / unit {
                        let wraps = (digits + 1) % count.order() == 0;
                        let first = (digits + 1 - if wraps { count.period } else { 0 }) * unit;
                        sums.extend(first as u32..(first + unit) as u32);
                    }
                }
            }
            sums
        };
        let places: FxHashMap<_, _> = distinct.iter().copied().zip(0..).collect();
        let mut sorts = vec![vec![]; old.games.len()];
        for heap in old.heaps() {
            sorts[heap.game as usize].push(places[&sort(heap)]);
        }
        Ok(Self { old, additions: distinct.iter().map(addition).collect(), sorts })
    }

    fn order(&self) -> usize {
        self.additions[0].len()
    }

    fn addition(&self, heap: HeapId) -> &[u32] {
        &self.additions[self.sorts[heap.game as usize][heap.size.index()]]
    }

    fn add(&self, x: usize, heap: HeapId) -> usize {
        self.addition(heap)[x] as usize
    }

    fn value<'b>(&self, heaps: impl IntoIterator<Item = &'b HeapId>) -> usize {
        heaps.into_iter().fold(0, |x, &heap| self.add(x, heap))
    }

    pub fn least(&self) -> Least {
        Least::new(self.order(), self.old.heaps(), |x, heap| self.add(x, heap))
    }

    /// Whether no lesser position shares the value of `position`.
    pub fn singles_out(&self, least: &Least, position: &Descending) -> bool {
        least.position(self.value(position.heaps())) == *position
    }

    /// The smallest candidate that gives each value the outcome of its least position.
    pub fn candidate(&self, least: &Least, meter: &mut Meter) -> Result<Certificate, Exhausted> {
        let labels = self.labels(least);
        let losing = self.losing(least, &labels, meter)?;
        let class = self.classes(least, &losing, &labels, meter)?;
        let firsts = least.values.iter().copied().unique_by(|&x| class[x]).collect_vec();
        let order = firsts.len();
        room_for(meter, table_bytes(order))?;
        Work::Table { order }.pay(meter)?;

        let element = |x: usize| Element::at(class[x] as usize);
        let mut products = vec![(0..order).map(Element::at).collect_vec()];
        for (heap, steps) in &firsts.iter().filter_map(|&x| least.last(x)).chunk_by(|last| last.1) {
            let times_heap = firsts.iter().map(|&x| element(self.add(x, heap))).collect_vec();
            for (y, _) in steps {
                let row = &products[element(y).index()];
                products.push(row.iter().map(|yz| times_heap[yz.index()]).collect());
            }
        }
        let game = |(game, sorts): (&HeapValues, &Vec<usize>)| HeapValues {
            ruleset: game.ruleset.clone(),
            values: sorts.iter().map(|&sort| element(self.additions[sort][0] as usize)).collect(),
            period: None,
        };
        Ok(Certificate {
            play: self.old.play,
            products,
            losing: firsts.iter().map(|&x| losing[x]).collect(),
            labels: firsts.iter().map(|&x| labels.get(x).copied().unwrap_or_default()).collect(),
            one_large_nim_heap: self.old.one_large_nim_heap,
            games: self.old.games.iter().zip(&self.sorts).map(game).collect(),
        })
    }

    /// The label of each w(x), or none at all if the tables have no use for them.
    fn labels(&self, least: &Least) -> Vec<Label> {
        if !self.old.has_labels() {
            return vec![];
        }
        let labelled = |&heap: &HeapId| (heap, self.old.label(heap));
        let of_heap: FxHashMap<_, _> = least.generators.iter().map(labelled).collect();
        let mut labels = vec![Label::default(); self.order()];
        for &x in &least.values {
            if let Some((y, heap)) = least.last(x) {
                labels[x] = labels[y] + of_heap[&heap];
            }
        }
        labels
    }

    /// x is losing when w(x) has no winning move. The values of its options are all marked before x.
    fn losing(
        &self,
        least: &Least,
        labels: &[Label],
        meter: &mut Meter,
    ) -> Result<Vec<bool>, Exhausted> {
        let moves_in = |&heap: &HeapId| {
            let sort = &self.sorts[heap.game as usize];
            let sorts =
                |pieces: Pieces| (sort[pieces.smaller.index()], sort[pieces.larger.index()]);
            (heap, self.old.game(heap).ruleset.moves(heap.size).map(sorts).unique().collect_vec())
        };
        let moves: FxHashMap<_, _> = least.generators.iter().map(moves_in).collect();
        let mut losing = vec![false; self.order()];
        losing[0] = !self.old.play.ending().stuck_player_wins();
        let won_outright =
            |x: usize| labels.get(x).is_some_and(|&label| self.old.wins_outright(label));
        for &x in least.values[1..].iter().filter(|&&x| !won_outright(x)) {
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
            Work::Mark { options: looked_at }.pay(meter)?;
        }
        Ok(losing)
    }

    /// Numbers the classes of values that no company tells apart, in the order of w.
    ///
    /// Values with different labels are kept apart.
    /// Splitting by one generator never disturbs the work of another, since they commute.
    fn classes(
        &self,
        least: &Least,
        losing: &[bool],
        labels: &[Label],
        meter: &mut Meter,
    ) -> Result<Vec<u32>, Exhausted> {
        let mut kinds = FxHashMap::default();
        let mut class = losing.iter().map(|&losing| u32::from(losing)).collect_vec();
        for (class, label) in class.iter_mut().zip(labels) {
            let fresh = kinds.len() as u32;
            *class += 2 * *kinds.entry(label).or_insert(fresh);
        }
        let (mut finer, mut numbers) = (class.clone(), FxHashMap::default());
        for &heap in &least.generators {
            let addition = self.addition(heap);
            loop {
                Work::Split { order: least.values.len() }.pay(meter)?;
                let before = numbers.len();
                numbers.clear();
                for &x in &least.values {
                    let fresh = numbers.len() as u32;
                    finer[x] =
                        *numbers.entry((class[x], class[addition[x] as usize])).or_insert(fresh);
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
