//! The genus: a Grundy value, and a tail of misère values.
//!
//! The misère value of a position is 1 if it has no move, and otherwise the mex of its options'.
//! Entry i of the tail is the misère value of the position beside i copies of ∗2. The tail ends by
//! alternating two values, and is kept only as far as their first appearance: 1, 2, 0, 2, 0, … is 120.

use std::fmt;

use itertools::Itertools;
use smallvec::SmallVec;

use super::{Counters, Heaps, Ruleset, Summary};
use crate::play::{Nimber, Outcome};

/// A genus. It prints as `1^031`, or as `10^(10,8)` when an entry has two digits.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Debug)]
#[debug("{self}")]
pub struct Genus {
    grundy: Nimber,
    tail: SmallVec<[Nimber; 4]>,
}

impl Genus {
    /// The genus of a Nim position, by Bouton's rule.
    pub fn of_nim(heaps: impl IntoIterator<Item = Counters> + Clone) -> Self {
        let grundy: Nimber = heaps.clone().into_iter().map(|size| Nimber(size.0)).sum();
        let fickle = heaps.into_iter().all(|size| size.0 <= 1);
        let tail = if fickle { [1, 2, 0].as_slice() } else { &[0, 2] };
        Self { grundy, tail: tail.iter().map(|&entry| grundy + Nimber(entry)).collect() }
    }

    /// The genus with this tail, whose last two entries must repeat for ever.
    pub(crate) fn folded(grundy: Nimber, mut tail: &[Nimber]) -> Self {
        while repeats(tail) {
            tail = &tail[..tail.len() - 1];
        }
        Self { grundy, tail: SmallVec::from_slice(tail) }
    }

    /// The normal-play Grundy value.
    pub fn grundy(&self) -> Nimber {
        self.grundy
    }

    /// The tail, whose last two entries repeat for ever.
    pub fn tail(&self) -> &[Nimber] {
        &self.tail
    }

    /// The misère value of the position beside `copies` copies of ∗2.
    pub fn beside_twos(&self, copies: usize) -> Nimber {
        let settled = self.tail.len() - 2;
        self.tail[copies.checked_sub(settled).map_or(copies, |beyond| settled + beyond % 2)]
    }

    /// Who wins the position under misère play.
    pub fn outcome(&self) -> Outcome {
        Outcome::impartial(self.tail[0] != Nimber::ZERO)
    }

    /// The smallest Nim position of this genus, if there is one.
    ///
    /// It has the same misère outcome beside copies of ∗2. Other companies may tell the two apart.
    pub fn stands_for(&self) -> Option<Heaps> {
        let one_heap = vec![Counters(self.grundy.0)];
        let two_heaps = vec![Counters(2), Counters(self.grundy.0 ^ 2)];
        [one_heap, two_heaps]
            .into_iter()
            .find(|sizes| Self::of_nim(sizes.clone()) == *self)
            .map(|sizes| Ruleset::NIM.sum(sizes))
    }

    /// Whether some Nim position has this genus.
    ///
    /// This looks at the genus alone. Conway's tameness asks the same of the options: see [`Tameness`].
    pub fn is_tame(&self) -> bool {
        self.stands_for().is_some()
    }
}

impl Summary for Genus {
    fn from_options(options: &[Self]) -> Self {
        let entries = |copies| options.iter().map(move |option| option.beside_twos(copies));
        let longest = options.iter().map(|option| option.tail.len()).max().unwrap_or(0);
        let mut tail = SmallVec::<[Nimber; 8]>::new();
        tail.push(if options.is_empty() { Nimber::STAR } else { Nimber::mex(entries(0)) });
        // Once the options' tails have settled, one repeat repeats for ever.
        while tail.len() <= longest || !repeats(&tail) {
            // A move in a ∗2 removes it, or leaves a ∗.
            let fewer = tail[tail.len() - 1];
            tail.push(Nimber::mex(entries(tail.len()).chain([fewer, fewer + Nimber::STAR])));
        }
        Self::folded(Nimber::mex(options.iter().map(Self::grundy)), &tail)
    }
}

fn repeats(tail: &[Nimber]) -> bool {
    matches!(tail, [.., before, _, last] if before == last)
}

impl fmt::Display for Genus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&if self.tail.iter().all(|entry| entry.0 < 10) {
            format!("{}^{}", self.grundy, self.tail.iter().join(""))
        } else {
            format!("{}^({})", self.grundy, self.tail.iter().join(","))
        })
    }
}

/// A genus, and whether tameness holds all the way down.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tameness {
    /// The position's own genus.
    pub genus: Genus,
    /// Whether the position and all that play can reach from it have the genera of Nim positions.
    pub hereditary: bool,
}

impl Summary for Tameness {
    fn from_options(options: &[Self]) -> Self {
        let genus =
            Genus::from_options(&options.iter().map(|option| option.genus.clone()).collect_vec());
        Self {
            hereditary: options.iter().all(|option| option.hereditary) && genus.is_tame(),
            genus,
        }
    }
}
