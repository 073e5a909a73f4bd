//! What an anchor leads to among the claims of a sentence, and whether that is the prose's number.

use itertools::Itertools;
use serde::Serialize;

use super::Number;
use crate::files::{Anchor, Claim, Entry, Kind, Part, is_name};

/// What sort of thing a number is tied to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Basis {
    /// A figure under `stated`, which the test computes.
    Stated,
    /// A figure under `correct`, which the test computes.
    Correct,
    /// A bound under `given`, which the test reads.
    Given,
    /// A position that a witness or an erratum spells out and plays.
    Played,
    /// The test's name.
    Name,
}

/// Why a tie does not hold.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Slip {
    #[error("none of its claims has that")]
    Unknown,
    #[error("the words after `in` are in the names of {0} of its claims, and not of one")]
    WhichClaim(usize),
    #[error("that is {0}; say which of its numbers, from @1, or @count")]
    WhichNumber(Entry),
    #[error("its claims disagree: that is {0}")]
    Disagreement(String),
    #[error("that is {found} in {claim}")]
    Differs { claim: String, found: Number },
}

/// An anchor's subject, as one claim has it.
#[derive(Debug, Clone)]
pub(crate) struct Subject<'a> {
    pub claim: &'a Claim,
    pub basis: Basis,
    pub entry: Entry,
}

/// The numbers of an entry, in order. A name has none: the pool `hundred` may grow.
pub(crate) fn numbers_of(entry: &Entry) -> Vec<Number> {
    entry
        .items()
        .iter()
        .filter(|item| !is_name(item))
        .flat_map(|item| Number::all_in(item))
        .collect()
}

/// A claim's name as words.
pub(super) fn name_of(claim: &Claim) -> Entry {
    Entry::One(format!("“{}”", claim.name.replace('_', " ")))
}

/// The figures that a claim's sentences should have, and then its bounds.
pub(super) fn entries(claim: &Claim) -> impl Iterator<Item = (&String, Basis, &Entry)> {
    let (basis, figures) = if claim.corrected {
        (Basis::Correct, &claim.correct)
    } else {
        (Basis::Stated, &claim.stated)
    };
    let figures = figures.iter().map(move |(key, figure)| (key, basis, &figure.0));
    figures.chain(claim.given.iter().map(|(key, entry)| (key, Basis::Given, entry)))
}

impl Anchor {
    /// The subject, in each of these claims that has it.
    pub(super) fn subjects<'a>(&self, claims: &[&'a Claim]) -> Result<Vec<Subject<'a>>, Slip> {
        let is_meant =
            |claim: &&&Claim| self.claim.as_ref().is_none_or(|words| claim.name.contains(words));
        let mut meant = claims.iter().filter(is_meant).collect_vec();
        if let Some(named) = meant.iter().find(|claim| Some(&claim.name) == self.claim.as_ref()) {
            meant = vec![named];
        }
        if self.claim.is_some() && meant.len() != 1 {
            return Err(Slip::WhichClaim(meant.len()));
        }
        let subjects = meant.iter().filter_map(|claim| self.subject_in(claim)).collect_vec();
        if subjects.is_empty() { Err(Slip::Unknown) } else { Ok(subjects) }
    }

    fn subject_in<'a>(&self, claim: &'a Claim) -> Option<Subject<'a>> {
        let corrections = claim.correct.iter().map(|(key, it)| (key, Basis::Correct, &it.0));
        let keyed = entries(claim).chain(corrections).find(|(key, ..)| **key == self.subject);
        let plays = matches!(claim.kind, Kind::Witness | Kind::Erratum);
        let (basis, entry) = match keyed {
            Some((_, basis, entry)) => (basis, entry.clone()),
            None if self.subject == "name" => {
                (Basis::Name, Some(name_of(claim)).filter(|name| !numbers_of(name).is_empty())?)
            }
            None if plays && self.is_a_position() => {
                (Basis::Played, Entry::One(self.subject.clone()))
            }
            None => return None,
        };
        Some(Subject { claim, basis, entry })
    }

    /// The number that this anchor picks from the text of its subject.
    pub(crate) fn number_in(&self, entry: &Entry) -> Option<Number> {
        let numbers = numbers_of(entry);
        match (self.part, entry) {
            (Part::Whole, _) => numbers.into_iter().all_equal_value().ok(),
            (Part::At(place), _) => numbers.get(place.get() - 1).cloned(),
            (Part::Count, Entry::List(items)) => Some(Number(items.len().to_string())),
            (Part::Count, Entry::One(_)) => Some(Number(numbers.len().to_string())),
        }
    }

    /// Checks that every subject has `number` where this anchor points.
    pub(super) fn holds(&self, number: &Number, subjects: &[Subject]) -> Result<(), Slip> {
        let own = |it: &Subject| match self.number_in(&it.entry) {
            Some(found) => Ok((found, it.claim.name.clone())),
            None => Err(Slip::WhichNumber(it.entry.clone())),
        };
        let all: Vec<_> = subjects.iter().map(own).try_collect()?;
        let Some((found, claim)) = all.iter().find(|(it, _)| !it.same_value(number)).cloned()
        else {
            return Ok(());
        };
        if all.iter().all(|(other, _)| other.same_value(&found)) {
            return Err(Slip::Differs { claim, found });
        }
        Err(Slip::Disagreement(all.iter().map(|(it, claim)| format!("{it} in {claim}")).join(", ")))
    }
}

/// Every figure and bound of these claims that is `number`, each anchor once.
pub(super) fn candidates(number: &Number, claims: &[&Claim]) -> Vec<Anchor> {
    let mut anchors = Vec::new();
    for (key, _, entry) in claims.iter().flat_map(|claim| entries(claim)) {
        let numbers = numbers_of(entry);
        for (place, _) in numbers.iter().enumerate().filter(|(_, own)| own.same_value(number)) {
            let place = std::num::NonZeroUsize::MIN.saturating_add(place);
            anchors.push(Anchor::new(
                key,
                if numbers.len() == 1 { Part::Whole } else { Part::At(place) },
            ));
        }
    }
    anchors.into_iter().unique().collect()
}
