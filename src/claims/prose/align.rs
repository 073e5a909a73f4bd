//! Which recorded sentence each sentence of an essay is.
//!
//! Only an equal fingerprint makes two sentences the same. What is left over is paired by numbers
//! and place, which is a guess: it proposes what to review, and passes nothing.

use std::{collections::VecDeque, hash::Hash};

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Essay, Fingerprint, Number, Record, Recorded, Sentence};
use crate::files::Label;

/// A sentence of an essay, with the label that it has or that `relink` would give it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Labelled<'a> {
    /// The sentence as it is now.
    pub sentence: &'a Sentence,
    /// Its label.
    pub label: Label,
    /// How it compares with the record.
    pub standing: Standing<'a>,
}

/// How a sentence compares with the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing<'a> {
    /// It is recorded as it is.
    Unchanged,
    /// It seems to take the place of this recorded sentence.
    Changed(&'a Recorded),
    /// It is not recorded.
    New,
}

impl Record {
    /// Labels every sentence of `essay`, in the order of [`Essay::sentences`].
    pub fn label<'a>(&'a self, essay: &'a Essay) -> Vec<Labelled<'a>> {
        let mut pairing = Pairing::new(self, essay);
        pairing.pair_the_same();
        pairing.pair_the_changed();
        let mut partners = pairing.old_of.iter().map(|old| old.map(|old| pairing.old[old]));
        let mut labelled = Vec::new();
        for block in &essay.blocks {
            let mut unused = (0..).map(|index| Label::new(block.line, index));
            for sentence in &block.sentences {
                let (label, standing) = match partners.next().flatten() {
                    Some(old) if old.reads_as(sentence.fingerprint, &sentence.numbers) => {
                        (old.label, Standing::Unchanged)
                    }
                    Some(old) => (old.label, Standing::Changed(old)),
                    None => {
                        let fresh = unused.find(|&label| self.get(label).is_none());
                        (fresh.expect("labels never run out"), Standing::New)
                    }
                };
                labelled.push(Labelled { sentence, label, standing });
            }
        }
        labelled
    }

    /// The recorded sentences whose labels no sentence has kept.
    pub(crate) fn removed(&self, labelled: &[Labelled]) -> Vec<&Recorded> {
        let kept: FxHashSet<Label> = labelled.iter().map(|now| now.label).collect();
        self.sentences().filter(|old| !kept.contains(&old.label)).collect()
    }
}

/// The recorded sentences and the present ones, by their places in order.
struct Pairing<'a> {
    old: Vec<&'a Recorded>,
    new: Vec<&'a Sentence>,
    old_of: Vec<Option<usize>>,
    new_of: Vec<Option<usize>>,
}

/// An unpaired sentence, as far as the record could know it.
#[derive(Clone, Copy)]
struct Loose<'a> {
    numbers: &'a [Number],
    /// The nearest unchanged sentences before and after it, by their places in the record.
    after: Option<usize>,
    before: Option<usize>,
}

impl<'a> Pairing<'a> {
    fn new(record: &'a Record, essay: &'a Essay) -> Self {
        let (old, new) = (record.sentences().collect_vec(), essay.sentences().collect_vec());
        Self { old_of: vec![None; new.len()], new_of: vec![None; old.len()], old, new }
    }

    /// Pairs off, in order, the unpaired sentences whose keys are equal.
    fn pair_by<T, K: Hash + Eq>(
        &mut self,
        (old, new): (&[T], &[T]),
        key: impl Fn(&[T], usize) -> Option<K>,
    ) {
        let mut waiting: FxHashMap<K, VecDeque<usize>> = FxHashMap::default();
        for at in (0..old.len()).filter(|&at| self.new_of[at].is_none()) {
            if let Some(key) = key(old, at) {
                waiting.entry(key).or_default().push_back(at);
            }
        }
        for at in 0..new.len() {
            if self.old_of[at].is_none()
                && let Some(partner) =
                    key(new, at).and_then(|key| waiting.get_mut(&key)?.pop_front())
            {
                (self.old_of[at], self.new_of[partner]) = (Some(partner), Some(at));
            }
        }
    }

    /// A sentence that occurs twice is told from its twin by its neighbours.
    fn pair_the_same(&mut self) {
        let old = self.old.iter().map(|old| old.fingerprint).collect_vec();
        let new = self.new.iter().map(|new| new.fingerprint).collect_vec();
        let beside = |all: &[Fingerprint], at: usize, step| {
            at.checked_add_signed(step).and_then(|at| all.get(at)).copied()
        };
        for (left, right) in [(-1, 1), (-1, 0), (0, 1), (0, 0)] {
            self.pair_by((&old, &new), |all, at| {
                Some((beside(all, at, left), all[at], beside(all, at, right)))
            });
        }
    }

    fn pair_the_changed(&mut self) {
        let anchors = self.new_of.iter().enumerate().map(|(at, new)| new.map(|_| at)).collect_vec();
        let old = loose(self.old.iter().map(|&old| &old.numbers[..]), &anchors);
        let new = loose(self.new.iter().map(|&new| &new.numbers[..]), &self.old_of);
        let both = (&old[..], &new[..]);
        let sorted = |loose: Loose<'a>| loose.numbers.iter().sorted().collect_vec();
        let sides: [fn(Loose) -> Option<usize>; 2] = [|loose| loose.after, |loose| loose.before];
        // The same numbers in the same place; then in any place, unless they are too common to tell.
        for side in sides {
            self.pair_by(both, |all, at| {
                (!all[at].numbers.is_empty()).then(|| (side(all[at]), sorted(all[at])))
            });
        }
        self.pair_by(both, |all, at| {
            let digits: usize = all[at].numbers.iter().map(|number| number.0.len()).sum();
            (digits >= 3).then(|| sorted(all[at]))
        });
        // The same place with as many numbers; with some or none; with anything.
        for most in [usize::MAX, 1, 0] {
            self.pair_by(both, |all, at| {
                Some((all[at].after, all[at].before, all[at].numbers.len().min(most)))
            });
        }
        for side in sides {
            self.pair_by(both, |all, at| Some((side(all[at]), all[at].numbers.len())));
        }
    }
}

fn loose<'a>(
    numbers: impl Iterator<Item = &'a [Number]>,
    anchors: &[Option<usize>],
) -> Vec<Loose<'a>> {
    let latest = |last: &mut Option<usize>, anchor: &Option<usize>| {
        *last = anchor.or(*last);
        Some(*last)
    };
    let afters = anchors.iter().scan(None, latest);
    let befores = anchors.iter().rev().scan(None, latest).collect_vec();
    itertools::izip!(numbers, afters, befores.into_iter().rev())
        .map(|(numbers, after, before)| Loose { numbers, after, before })
        .collect()
}
