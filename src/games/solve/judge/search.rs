//! A search that stops wherever theory knows the answer.
//!
//! It stops at a position whose heaps are all in the quotient. The quotient says nothing of a sum
//! with a larger heap in it, so until then every heap is kept exactly. With a held pass it also
//! stops at Grundy value 0, and beside two single counters, which
//! [absorb the pass](crate::impartial::Absorption). Under misère play those two cancel.

use rustc_hash::FxHashMap;

use crate::{
    impartial::{Heaps, Part, PartTable, Parts},
    play::{Exhausted, Meter, Nimber, Outcome, Play, deeper, price},
    quotient::{Certificate, Element},
};

/// What theory needs to know of a sum. The digest of a sum follows from those of its parts.
#[derive(Clone, Copy)]
struct Digest {
    value: Option<Element>,
    grundy: Nimber,
    /// How many parts have the tree of a single counter.
    stars: u32,
}

impl Digest {
    const EMPTY: Self = Self { value: Some(Element::IDENTITY), grundy: Nimber::ZERO, stars: 0 };

    fn plus(self, other: Self, quotient: &Certificate) -> Self {
        Self {
            value: self.value.zip(other.value).and_then(|(x, y)| quotient.sum(x, y)),
            grundy: self.grundy + other.grundy,
            stars: self.stars + other.stars,
        }
    }

    /// Whether the mover wins, if theory says. The empty position is in every quotient.
    fn wins(self, quotient: &Certificate) -> Option<bool> {
        match (self.value, quotient.play) {
            (Some(value), _) => Some(!quotient.is_losing(value)),
            (None, Play::Normal) => Some(self.grundy != Nimber::ZERO),
            (None, Play::Pass) if self.grundy == Nimber::ZERO || self.stars >= 2 => {
                Some(self.grundy != Nimber::STAR)
            }
            _ => None,
        }
    }
}

pub(super) struct GuidedSearch {
    part_table: PartTable,
    /// The digest of each part.
    digests: Vec<Digest>,
    memo: FxHashMap<Parts, bool>,
    pub meter: Meter,
}

impl GuidedSearch {
    pub fn new(meter: Meter) -> Self {
        Self {
            part_table: PartTable::merging(),
            digests: vec![],
            memo: FxHashMap::default(),
            meter,
        }
    }

    /// To be called whenever the quotient changes. The outcomes found so far stay true.
    pub fn forget_the_quotient(&mut self) {
        self.digests.clear();
    }

    pub fn outcome(
        &mut self,
        position: &Heaps,
        quotient: &Certificate,
    ) -> Result<Outcome, Exhausted> {
        let parts = self.part_table.enter(position, &mut self.meter)?;
        for part in self.part_table.all().skip(self.digests.len()) {
            self.digests.push(Digest {
                value: quotient.value(self.part_table.heap(part)),
                grundy: self.part_table.grundy(&[part]),
                stars: u32::from(part == Part::STAR),
            });
        }
        self.wins(parts, quotient, 0).map(Outcome::impartial)
    }

    fn digest(&self, rest: Digest, parts: &[Part], quotient: &Certificate) -> Digest {
        parts.iter().fold(rest, |sum, part| sum.plus(self.digests[part.index()], quotient))
    }

    fn wins(
        &mut self,
        parts: Parts,
        quotient: &Certificate,
        depth: u64,
    ) -> Result<bool, Exhausted> {
        let weight = price::list_of_parts(parts.len());
        self.meter.look_at(weight)?;
        let by_theory = self.digest(Digest::EMPTY, &parts, quotient).wins(quotient);
        if let Some(known) = by_theory.or_else(|| self.memo.get(&parts).copied()) {
            return Ok(known);
        }
        self.meter.follow(depth)?;
        let wins = match self.open_options(&parts, quotient)? {
            None => true,
            Some(open) => {
                let waiting = weight * open.len() as u64;
                self.meter.hold(waiting)?;
                let reply = |option| deeper(|| self.wins(option, quotient, depth + 1));
                let lost = open.into_iter().map(reply).find(|reply| *reply != Ok(true));
                self.meter.release(waiting);
                lost.transpose()?.is_some()
            }
        };
        self.meter.hold(weight)?;
        self.memo.insert(parts, wins);
        Ok(wins)
    }

    /// The options that have still to be searched, the likeliest loss first, or `None` if some
    /// option is already known to be lost.
    fn open_options(
        &mut self,
        parts: &Parts,
        quotient: &Certificate,
    ) -> Result<Option<Vec<Parts>>, Exhausted> {
        let usual_loss = if quotient.play == Play::Pass { Nimber::STAR } else { Nimber::ZERO };
        let mut unknown = vec![];
        for place in (0..parts.len()).filter(|&place| parts.get(place + 1) != Some(&parts[place])) {
            let before = self.digest(Digest::EMPTY, &parts[..place], quotient);
            let rest = self.digest(before, &parts[place + 1..], quotient);
            let moves = self.part_table.moves(parts[place]);
            self.meter.look_at(price::digests(parts.len() + moves.len()))?;
            for remains in moves {
                let option = self.digest(rest, remains, quotient);
                match option.wins(quotient) {
                    Some(false) => return Ok(None),
                    Some(true) => {}
                    None => {
                        let shrinks_by =
                            parts[place].index() - remains.last().map_or(0, |part| part.index());
                        let rank = (option.grundy + usual_loss, std::cmp::Reverse(shrinks_by));
                        unknown.push((rank, place, remains));
                    }
                }
            }
        }
        unknown.sort_unstable_by_key(|&(rank, place, _)| (rank, place));
        let mut open = Vec::new();
        for (_, place, remains) in unknown {
            self.meter.look_at(price::option_of_parts(parts.len()))?;
            let mut option = PartTable::after(parts, place, remains);
            while option.starts_with(&[Part::STAR; 2]) {
                // With a pass held, theory has decided such an option already.
                option.drain(..2);
            }
            match self.memo.get(&option) {
                Some(false) => return Ok(None),
                Some(true) => {}
                None => open.push(option),
            }
        }
        Ok(Some(open))
    }
}
