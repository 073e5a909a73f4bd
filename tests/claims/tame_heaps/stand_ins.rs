//! Misère values found by search, Nim stand-ins, and the census that puts them to the test.

use cgt_claims::{
    Ending, Nimber, Outcome, Play,
    impartial::{Counters, Genus, Heaps, Ruleset, bouton},
};

use crate::vocabulary::heaps::{Searcher, grundy, heaps, sum, summariser, sums_of};

/// The genus of the position that `text` spells.
pub fn genus(text: &str) -> Genus {
    summariser()(&heaps(text))
}

/// The misère value of a position beside `copies` Nim heaps of `size`, by search alone.
pub fn misere_value(misere: &mut Searcher, position: &Heaps, copies: usize, size: u64) -> Nimber {
    let board = position + &sum(&Ruleset::NIM, vec![size; copies]);
    let lost = |&n: &u64| misere.outcome(&(&board + &sum(&Ruleset::NIM, [n]))) == Outcome::P;
    Nimber((0..).find(lost).unwrap())
}

/// The two Nim positions with this Grundy value that between them have all its tame genera.
pub fn nim_positions_worth(Nimber(value): Nimber) -> [Heaps; 2] {
    [sum(&Ruleset::NIM, [value]), sum(&Ruleset::NIM, [2, value ^ 2])]
}

/// Whether a position would count as tame if tails were made with single counters. Two of them cancel
/// in every impartial misère sum, so two entries are the whole tail.
pub fn tame_beside_counters(misere: &mut Searcher, position: &Heaps) -> bool {
    let mut tail = |position: &Heaps| [0, 1].map(|n| misere_value(misere, position, n, 1));
    let own = tail(position);
    nim_positions_worth(grundy(position)).iter().any(|nim| tail(nim) == own)
}

/// Who wins a Nim position under misère play, by Bouton's rule and with no search.
pub fn nim_rule(position: &Heaps) -> Outcome {
    bouton(position.sizes().map(|size| Nimber(size.0)), Ending::Misere)
}

/// Whether a genus is that of a Nim position with a heap of two or more.
pub fn is_firm(genus: &Genus) -> bool {
    genus.tail() == [genus.grundy(), genus.grundy() + Nimber(2)]
}

/// A sum of tame heaps, with its misère outcome found in three ways.
pub struct Trial {
    pub sum: Heaps,
    /// The genus of each heap.
    pub genera: Vec<Genus>,
    pub searched: Outcome,
    /// With each heap swapped for its stand-in.
    pub by_genus: Outcome,
    /// With each heap swapped for the Nim heap of its Grundy value.
    pub naive: Outcome,
}

impl Trial {
    pub fn of(
        position: Heaps,
        genus: &mut impl FnMut(&Heaps) -> Genus,
        misere: &mut Searcher,
    ) -> Self {
        let genera: Vec<_> =
            position.heaps().iter().map(|heap| genus(&heap.clone().into())).collect();
        let stand_ins = genera.iter().map(|genus| genus.stands_for().expect("the heaps are tame"));
        Self {
            searched: misere.outcome(&position),
            by_genus: nim_rule(&stand_ins.fold(Heaps::default(), |total, nim| &total + &nim)),
            naive: bouton(genera.iter().map(Genus::grundy), Ending::Misere),
            sum: position,
            genera,
        }
    }

    pub fn genus_is_right(&self) -> bool {
        self.by_genus == self.searched
    }

    pub fn naive_is_right(&self) -> bool {
        self.naive == self.searched
    }

    /// Whether the naive swap fails just if some heap is firm and the swap leaves only single counters.
    pub fn naive_is_foretold(&self) -> bool {
        let turns_fickle = self.genera.iter().all(|genus| genus.grundy() <= Nimber::STAR)
            && self.genera.iter().any(is_firm);
        turns_fickle != self.naive_is_right()
    }
}

/// A trial of every sum of `count` tame heaps of one game, with repeats allowed.
pub fn census(game: &Ruleset, largest: Counters, count: usize) -> Vec<Trial> {
    let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
    let tame: Vec<_> =
        game.heaps_to(largest).filter(|heap| genus(&heap.clone().into()).is_tame()).collect();
    sums_of(&tame, count).into_iter().map(|sum| Trial::of(sum, &mut genus, &mut misere)).collect()
}

/// How many trials pass a test.
pub fn count(trials: &[Trial], test: fn(&Trial) -> bool) -> usize {
    trials.iter().filter(|trial| test(trial)).count()
}

/// The sums that fail a test.
pub fn failing(trials: &[Trial], test: fn(&Trial) -> bool) -> impl Iterator<Item = &Heaps> + Clone {
    trials.iter().filter(move |trial| !test(trial)).map(|trial| &trial.sum)
}
