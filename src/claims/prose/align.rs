//! Which recorded sentence each sentence of an essay is.
//!
//! Only an equal fingerprint makes two sentences the same. What is left over is paired by numbers
//! and place, which is a guess: it proposes what to review, and passes nothing.

use std::hash::{BuildHasher, Hash};

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Essay, Fingerprint, Number, Record, Recorded, Sentence};
use crate::files::Label;

/// A sentence of an essay, with the label that it has or that `relink` would give it.
#[derive(Clone, Copy, Debug)]
pub struct Labelled<'a> {
    pub sentence: &'a Sentence,
    pub label: Label,
    pub standing: Standing<'a>,
}

/// How a sentence compares with the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Standing<'a> {
    #[strum(to_string = "recorded")]
    Unchanged,
    /// It seems to take the place of this recorded sentence.
    Changed(&'a Recorded),
    New,
}

/// A sentence, old or new, as far as a record could know it.
struct Sketch<'a> {
    fingerprint: Fingerprint,
    /// In ascending order.
    numbers: Vec<&'a Number>,
    /// The nearest sentences on each side that both texts have.
    after: Option<Fingerprint>,
    before: Option<Fingerprint>,
}

/// What an old and a new sentence may have in common, the surest sign first.
const LIKENESSES: [fn(&Sketch) -> Option<u64>; 9] = [
    // A sentence that occurs twice is told from its twin by its neighbours.
    |it| key((it.fingerprint, it.after, it.before)),
    |it| key((it.fingerprint, it.after)),
    |it| key(it.fingerprint),
    // The same numbers in the same place; or in any place, unless they are too common to tell.
    |it| key((&it.numbers, it.after)).filter(|_| !it.numbers.is_empty()),
    |it| key(&it.numbers).filter(|_| it.numbers.iter().join("").len() >= 3),
    // The same place with as many numbers; with anything; and half the place.
    |it| key((it.after, it.before, it.numbers.len())),
    |it| key((it.after, it.before, it.numbers.is_empty())),
    |it| key((it.after, it.before)),
    |it| key((it.after, it.numbers.len())),
];

fn key(likeness: impl Hash) -> Option<u64> {
    Some(FxBuildHasher.hash_one(likeness))
}

impl Record {
    /// The record of an essay that has had none.
    pub fn first(essay: &Essay) -> Self {
        let blank = Self::default();
        blank.with(blank.label(essay).iter().map(|now| Recorded::new(now.label, now.sentence)))
    }

    /// Labels every sentence of `essay`, in order.
    pub fn label<'a>(&'a self, essay: &'a Essay) -> Vec<Labelled<'a>> {
        let (mut partners, mut labelled) = (self.partners(essay).into_iter(), Vec::new());
        for block in &essay.blocks {
            let labels = (0..).map(|index| Label::new(block.sentences[0].line, index));
            let mut unused = labels.filter(|&label| self.get(label).is_none());
            for (sentence, partner) in block.sentences.iter().zip(&mut partners) {
                let (label, standing) = match partner {
                    Some(old) if old.reads_as(sentence.fingerprint, &sentence.numbers) => {
                        (old.label, Standing::Unchanged)
                    }
                    Some(old) => (old.label, Standing::Changed(old)),
                    None => (unused.next().expect("labels never run out"), Standing::New),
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

    /// Each likeness in turn pairs off, in order, the sentences that are still alone.
    fn partners(&self, essay: &Essay) -> Vec<Option<&Recorded>> {
        let old = self.sentences().map(|it| (it.fingerprint, &it.numbers)).collect_vec();
        let new = essay.sentences().map(|it| (it.fingerprint, &it.numbers)).collect_vec();
        let mut alone = self.sentences().map(Some).collect_vec();
        let (old, new, mut partners) =
            (sketches(&old, &new), sketches(&new, &old), vec![None; new.len()]);
        for likeness in LIKENESSES {
            let places = alone.iter().positions(Option::is_some).rev();
            let mut waiting =
                places.filter_map(|at| Some((likeness(&old[at])?, at))).into_group_map();
            for (partner, sketch) in partners.iter_mut().zip(&new).filter(|it| it.0.is_none()) {
                *partner =
                    likeness(sketch).and_then(|it| alone[waiting.get_mut(&it)?.pop()?].take());
            }
        }
        partners
    }
}

type Text<'a> = [(Fingerprint, &'a Vec<Number>)];

fn sketches<'a>(text: &Text<'a>, other: &Text) -> Vec<Sketch<'a>> {
    let shared: FxHashSet<Fingerprint> = other.iter().map(|it| it.0).collect();
    let previous = |last: &mut Option<Fingerprint>, &(own, _): &(Fingerprint, _)| {
        Some(if shared.contains(&own) { last.replace(own) } else { *last })
    };
    let befores = text.iter().rev().scan(None, previous).collect_vec().into_iter().rev();
    let sketch = |(&(fingerprint, numbers), after, before): (&(_, &'a Vec<_>), _, _)| Sketch {
        fingerprint,
        numbers: numbers.iter().sorted().collect(),
        after,
        before,
    };
    itertools::izip!(text, text.iter().scan(None, previous), befores).map(sketch).collect()
}
