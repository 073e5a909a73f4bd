//! Ties: what stands behind each number of a claimed sentence.
//!
//! Only the claim file ties a number. Where it is silent, a tie is suggested.

use std::fmt;

use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::{
    Coverage, Finding, Number,
    anchors::{Basis, Slip, Subject, candidates, name_of, numbers_of},
    coverage::list,
};
use crate::files::{Anchor, Claim, Label, Part, Passage, Reason, Tie};

/// One number of a claimed sentence.
#[derive(Debug, Clone)]
pub struct TiedNumber<'a> {
    pub number: Number,
    pub(crate) backing: Backing<'a>,
}

/// What stands behind a number.
#[derive(Debug, Clone)]
pub(crate) enum Backing<'a> {
    Untied,
    Wording(Reason),
    Tied {
        anchor: Anchor,
        /// What the anchor leads to, in each claim that has it.
        subjects: Vec<Subject<'a>>,
        /// Why the tie does not hold, if it does not.
        slip: Option<Slip>,
    },
}

impl Coverage {
    /// The numbers of a sentence, each with what stands behind it. None, unless it is claimed.
    pub fn ties(&self, label: Label) -> Vec<TiedNumber<'_>> {
        let Some(sentence) = self.record().get(label).filter(|_| self.is_claimed(label)) else {
            return Vec::new();
        };
        self.tied(&Passage::Sentence(label), &sentence.numbers, &self.claims(label).collect_vec())
    }

    /// The numbers that are neither tied nor wording.
    pub fn untied(&self) -> Vec<Finding> {
        self.record().sentences().filter_map(|sentence| self.untied_in(sentence.label)).collect()
    }

    /// The ties that do not hold, in the sentences and in the claims' own words.
    pub fn broken_ties(&self) -> Vec<Finding> {
        let mut findings = self.stray_ties();
        findings.extend(self.record().sentences().flat_map(|it| self.broken_ties_in(it.label)));
        findings.extend(self.file().claims.iter().flat_map(|claim| self.false_words(claim)));
        findings
    }

    /// The ties of one sentence that do not hold.
    pub(crate) fn broken_ties_in(&self, label: Label) -> Vec<Finding> {
        let Some(sentence) = self.record().get(label) else { return Vec::new() };
        let found = |(place, problem)| {
            self.finding(sentence.line_of(place), format!("sentence {label} {problem}"))
        };
        let slips = self.slips(&Passage::Sentence(label), &sentence.numbers, self.ties(label));
        slips.into_iter().map(found).collect()
    }

    /// The numbers of a claim's stated figures that no sentence is tied to, with their keys.
    pub(super) fn unanchored<'a>(&self, claim: &'a Claim) -> Vec<(&'a str, Number)> {
        let anchors = self.anchors_into(claim);
        let mut loose = Vec::new();
        for (key, figure) in &claim.stated {
            let parts = anchors.iter().filter(|(.., anchor)| anchor.subject == *key);
            let parts = parts.map(|(.., anchor)| anchor.part).collect_vec();
            for (place, number) in (1..).zip(numbers_of(&figure.0)) {
                let reaches = |part: &Part| match part {
                    Part::At(own) => own.get() == place,
                    whole_or_count => *whole_or_count == Part::Whole,
                };
                if !parts.iter().any(reaches) {
                    loose.push((key.as_str(), number));
                }
            }
        }
        loose
    }

    /// The anchors that lead into a claim, each with its sentence and its number.
    pub(crate) fn anchors_into(&self, claim: &Claim) -> Vec<(Label, Number, Anchor)> {
        let mut anchors = Vec::new();
        for &label in &claim.sentences {
            for tied in self.ties(label) {
                if let Backing::Tied { anchor, subjects, .. } = tied.backing
                    && subjects.iter().any(|subject| subject.claim.name == claim.name)
                {
                    anchors.push((label, tied.number, anchor));
                }
            }
        }
        anchors
    }

    /// The numbers of a claim's name and of its `says`, as far as the claim file ties them.
    pub(crate) fn name_ties<'a>(&self, claim: &'a Claim) -> Vec<TiedNumber<'a>> {
        let words = own_words(claim);
        words.iter().flat_map(|(passage, numbers)| self.tied(passage, numbers, &[claim])).collect()
    }

    pub(super) fn written(&self, passage: &Passage) -> &[Tie] {
        self.file().ties.get(passage).map_or(&[], Vec::as_slice)
    }

    fn tied<'a>(
        &self,
        passage: &Passage,
        numbers: &[Number],
        claims: &[&'a Claim],
    ) -> Vec<TiedNumber<'a>> {
        let backing = |place: usize, number| match self.written(passage).get(place) {
            None | Some(Tie::Open) => Backing::Untied,
            Some(Tie::Wording(reason)) => Backing::Wording(*reason),
            Some(Tie::To(anchor)) => {
                let (subjects, slip) = match anchor.subjects(claims) {
                    Ok(subjects) => (subjects.clone(), anchor.holds(number, &subjects).err()),
                    Err(slip) => (Vec::new(), Some(slip)),
                };
                Backing::Tied { anchor: anchor.clone(), subjects, slip }
            }
        };
        let numbers = numbers.iter().enumerate();
        numbers
            .map(|(at, it)| TiedNumber { number: it.clone(), backing: backing(at, it) })
            .collect()
    }

    /// A sentence's ties, with each blank filled that has only one reading.
    pub(super) fn suggested(&self, label: Label) -> Vec<Tie> {
        let tie = |tied: TiedNumber| match tied.backing {
            Backing::Untied => self.only_reading(label, &tied.number).map_or(Tie::Open, Tie::To),
            Backing::Wording(reason) => Tie::Wording(reason),
            Backing::Tied { anchor, .. } => Tie::To(anchor),
        };
        self.ties(label).into_iter().map(tie).collect()
    }

    /// There is one reading if the sentence has the number once, and its claims have it under one
    /// anchor. A common number must also be a figure that could come from nowhere else.
    fn only_reading(&self, label: Label, number: &Number) -> Option<Anchor> {
        let occurrences = |&label: &Label| {
            let numbers = self.record().get(label).into_iter().flat_map(|it| &it.numbers);
            numbers.filter(|it| it.same_value(number)).count()
        };
        let claims = self.claims(label).collect_vec();
        let anchor = candidates(number, &claims).into_iter().exactly_one().ok()?;
        let subjects = anchor.subjects(&claims).ok()?;
        let is_forced = |Subject { claim, basis, .. }: &Subject| {
            *basis != Basis::Given && claim.sentences.iter().map(occurrences).sum::<usize>() == 1
        };
        let is_sure = occurrences(&label) == 1
            && anchor.holds(number, &subjects).is_ok()
            && (!is_common(number) || subjects.iter().any(is_forced));
        is_sure.then_some(anchor)
    }

    /// The complaint about a sentence with untied numbers, at the line of the first.
    pub(super) fn untied_in(&self, label: Label) -> Option<Finding> {
        let (ties, claims) = (self.ties(label), self.claims(label).collect_vec());
        let untied =
            ties.iter().positions(|it| matches!(it.backing, Backing::Untied)).collect_vec();
        let line = self.record().get(label)?.line_of(*untied.first()?);
        let described = |&place: &usize| {
            let could_be = candidates(&ties[place].number, &claims).iter().join(" or ");
            let hint = if could_be.is_empty() { could_be } else { format!(", perhaps {could_be}") };
            format!("{} (number {}{hint})", ties[place].number, place + 1)
        };
        let problem = format!(
            "sentence {label} leaves untied {}; say what each stands for under `ties` in {}, as `{}`",
            untied.iter().map(described).join(", "),
            self.file_name(),
            Tie::line(label, &self.suggested(label)),
        );
        Some(self.finding(line, problem))
    }

    /// What is wrong with the ties of a passage, each with the place of its number.
    fn slips(
        &self,
        passage: &Passage,
        numbers: &[Number],
        ties: Vec<TiedNumber>,
    ) -> Vec<(usize, String)> {
        let (written, file) = (self.written(passage).len(), self.file_name());
        if written > 0 && written != numbers.len() {
            let numbers = list(numbers);
            let problem = format!("has {numbers}, but `ties` in {file} accounts for {written}");
            return vec![(0, problem)];
        }
        let slip = |(place, TiedNumber { number, backing }): (usize, TiedNumber)| {
            let Backing::Tied { anchor, slip: Some(slip), .. } = backing else { return None };
            let says = format!("says {number} (number {})", place + 1);
            Some((place, format!("{says}, which is tied to `{anchor}`, but {slip}")))
        };
        ties.into_iter().enumerate().filter_map(slip).collect()
    }

    /// A claim is cited alone, so a figure in its name or its `says` has to be one that it has.
    pub(super) fn false_words(&self, claim: &Claim) -> Vec<Finding> {
        // Retiring an erratum leaves its words alone, and so what their numbers stand for.
        let [open, retired] = [false, true].map(|corrected| Claim { corrected, ..claim.clone() });
        let is_loose = |TiedNumber { number, backing }: &&TiedNumber| {
            matches!(backing, Backing::Untied)
                && !claim.given.is_empty()
                && !is_common(number)
                && candidates(number, &[&open, &retired]).is_empty()
        };
        let mut problems = Vec::new();
        for (passage, numbers) in own_words(claim) {
            let ties = self.tied(&passage, &numbers, &[&open]);
            let loose = ties.iter().filter(is_loose).map(|it| &it.number).unique().join(", ");
            problems.extend((!loose.is_empty()).then(|| {
                format!(
                    "{passage} has {loose}, which is none of its bounds or figures; leave that out, or \
                     say what each of its numbers ({}) stands for under `ties`, as `{passage}: […]`",
                    list(&numbers)
                )
            }));
            let slips = self.slips(&passage, &numbers, ties).into_iter();
            problems.extend(slips.map(|(_, problem)| format!("{passage} {problem}")));
        }
        problems.into_iter().map(|it| Finding::new(&self.file_name(), claim.line, it)).collect()
    }

    fn stray_ties(&self) -> Vec<Finding> {
        let is_stray = |passage: &&Passage| match passage {
            Passage::Sentence(label) => !self.is_claimed(*label),
            Passage::Name(name) | Passage::Says(name) => self.file().claim(name).is_none(),
        };
        let found = |passage| {
            let problem =
                format!("has `ties` for {passage}, which no claim answers for; take them out");
            Finding::new(&self.file_name(), None, problem)
        };
        self.file().ties.keys().filter(is_stray).map(found).collect()
    }
}

/// Prose is so full of these that an equal value says little.
fn is_common(number: &Number) -> bool {
    matches!(number.whole(), Some(0..=2))
}

fn own_words(claim: &Claim) -> [(Passage, Vec<Number>); 2] {
    [
        (Passage::Name(claim.name.clone()), numbers_of(&name_of(claim))),
        (Passage::Says(claim.name.clone()), Number::all_in(&claim.says)),
    ]
}

impl TiedNumber<'_> {
    /// Whether it has a tie, and that holds.
    pub(crate) fn holds(&self) -> bool {
        matches!(self.backing, Backing::Tied { slip: None, .. })
    }

    /// Whether it has a tie that holds, or is wording.
    pub fn is_settled(&self) -> bool {
        self.holds() || matches!(self.backing, Backing::Wording(_))
    }

    /// What its tie leads to, in each claim that has it.
    pub(crate) fn subjects(&self) -> &[Subject<'_>] {
        match &self.backing {
            Backing::Tied { subjects, .. } => subjects,
            _ => &[],
        }
    }
}

impl fmt::Display for TiedNumber<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = &self.number;
        match &self.backing {
            Backing::Untied => write!(f, "{number} UNTIED"),
            Backing::Wording(reason) => write!(f, "{number} {}", Tie::Wording(*reason)),
            Backing::Tied { anchor, slip: None, .. } => write!(f, "{number} = {anchor}"),
            Backing::Tied { anchor, .. } => write!(f, "{number} IS NOT {anchor}"),
        }
    }
}

impl Serialize for TiedNumber<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json =
            serde_json::json!({ "number": self.number.to_string(), "tied": self.holds() });
        match &self.backing {
            Backing::Untied => {}
            Backing::Wording(reason) => json["wording"] = serde_json::json!(reason),
            Backing::Tied { anchor, subjects, .. } => {
                json["tie"] = serde_json::json!(anchor);
                json["basis"] = serde_json::json!(subjects.first().map(|subject| subject.basis));
                json["claims"] = subjects.iter().map(|subject| &*subject.claim.name).collect();
            }
        }
        json.serialize(serializer)
    }
}
