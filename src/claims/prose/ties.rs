//! Ties: what stands behind each number of a claimed sentence.
//!
//! The claim file has the first word on a number. Where it is silent, the record may remember a tie
//! that was inferred before. Failing that, one is inferred if only one reading is possible.

use std::{fmt, iter::Sum};

use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::{
    Coverage, Finding, Number, Recorded,
    anchors::{Basis, Slip, Subject, candidates, name_of, numbers_of},
    coverage::list,
};
use crate::files::{Anchor, Claim, Label, Part, Passage, Reason, Tie};

/// One number of a claimed sentence.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct TiedNumber<'a> {
    /// The number as the prose has it.
    pub number: Number,
    /// What stands behind it.
    pub backing: Backing<'a>,
}

/// What stands behind a number.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Backing<'a> {
    /// Nothing yet.
    Untied,
    /// It is only wording.
    Wording(Reason),
    /// It is tied to something.
    Tied {
        /// The tie.
        anchor: Anchor,
        /// What the anchor leads to, in each claim that has it.
        subjects: Vec<Subject<'a>>,
        /// Whether the claim file leaves the tie to be inferred.
        inferred: bool,
        /// Why the tie does not hold, if it does not.
        slip: Option<Slip>,
    },
}

/// How the numbers of some claimed sentences are accounted for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TieCounts {
    /// How many there are.
    pub numbers: usize,
    /// How many have a tie that holds.
    pub tied: usize,
    /// How many are marked as wording.
    pub wording: usize,
    /// How many are neither.
    pub untied: usize,
}

impl Coverage {
    /// The numbers of a sentence, each with what stands behind it. None, unless it is claimed.
    pub fn ties(&self, label: Label) -> Vec<TiedNumber<'_>> {
        let Some(sentence) = self.record().get(label).filter(|_| self.is_claimed(label)) else {
            return Vec::new();
        };
        let claims = self.claims(label).collect_vec();
        let written = self.written(&Passage::Sentence(label));
        let tied = |(place, number): (usize, &Number)| {
            let backing = as_written(written.get(place), number, &claims)
                .or_else(|| as_remembered(sentence.ties.get(place)?, number, &claims))
                .or_else(|| self.as_inferred(sentence, number, &claims));
            TiedNumber { number: number.clone(), backing: backing.unwrap_or(Backing::Untied) }
        };
        sentence.numbers.iter().enumerate().map(tied).collect()
    }

    /// The count of the numbers in these sentences, as far as they are claimed.
    pub fn tie_counts(&self, labels: impl IntoIterator<Item = Label>) -> TieCounts {
        let count = |tied: TiedNumber| {
            let (tied, wording) = (tied.holds(), matches!(tied.backing, Backing::Wording(_)));
            let untied = usize::from(!tied && !wording);
            TieCounts { numbers: 1, tied: tied.into(), wording: wording.into(), untied }
        };
        labels.into_iter().flat_map(|label| self.ties(label)).map(count).sum()
    }

    /// The numbers that are neither tied nor wording. A file of format 1 is not held to that.
    pub fn untied(&self) -> Vec<Finding> {
        self.record().sentences().filter_map(|sentence| self.untied_in(sentence.label)).collect()
    }

    /// The ties that do not hold, in the sentences and in the claims' names.
    pub fn broken_ties(&self) -> Vec<Finding> {
        if !self.file().has_ties() {
            return Vec::new();
        }
        let mut findings = self.stray_ties();
        findings.extend(self.record().sentences().flat_map(|it| self.broken_ties_in(it.label)));
        findings.extend(self.file().claims.iter().flat_map(|claim| self.false_name(claim)));
        findings
    }

    /// The ties of one sentence that do not hold.
    pub fn broken_ties_in(&self, label: Label) -> Vec<Finding> {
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
            for (place, number) in (1..).zip(numbers_of(figure.as_ref())) {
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
    pub fn anchors_into(&self, claim: &Claim) -> Vec<(Label, Number, Anchor)> {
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

    /// The numbers of a claim's name, as far as the claim file ties them.
    pub fn name_ties<'a>(&self, claim: &'a Claim) -> Vec<TiedNumber<'a>> {
        let written = self.written(&Passage::Name(claim.name.clone()));
        let tied = |(place, number): (usize, Number)| TiedNumber {
            backing: as_written(written.get(place), &number, &[claim]).unwrap_or(Backing::Untied),
            number,
        };
        numbers_of(&name_of(claim)).into_iter().enumerate().map(tied).collect()
    }

    fn written(&self, passage: &Passage) -> &[Tie] {
        self.file().ties.get(passage).map_or(&[], Vec::as_slice)
    }

    /// There is one reading if the sentence has the number once, and its claims have it under one
    /// anchor. A common number must also be a figure that could come from nowhere else.
    fn as_inferred<'a>(
        &self,
        sentence: &Recorded,
        number: &Number,
        claims: &[&'a Claim],
    ) -> Option<Backing<'a>> {
        let occurrences = |sentence: &Recorded| {
            sentence.numbers.iter().filter(|it| it.same_value(number)).count()
        };
        let anchor = candidates(number, claims).into_iter().exactly_one().ok()?;
        let subjects = anchor.subjects(claims).ok()?;
        let is_forced = |Subject { claim, basis, .. }: &Subject| {
            let sentences = claim.sentences.iter().filter_map(|&label| self.record().get(label));
            *basis != Basis::Given && sentences.map(occurrences).sum::<usize>() == 1
        };
        let is_sure = occurrences(sentence) == 1
            && anchor.holds(number, &subjects).is_ok()
            && (!is_common(number) || subjects.iter().any(is_forced));
        is_sure.then_some(Backing::Tied { anchor, subjects, inferred: true, slip: None })
    }

    /// The complaint about a sentence with untied numbers, at the line of the first.
    pub(crate) fn untied_in(&self, label: Label) -> Option<Finding> {
        if !self.file().has_ties() {
            return None;
        }
        let (ties, claims) = (self.ties(label), self.claims(label).collect_vec());
        let untied =
            ties.iter().positions(|it| matches!(it.backing, Backing::Untied)).collect_vec();
        let line = self.record().get(label)?.line_of(*untied.first()?);
        let described = |&place: &usize| {
            let could_be = candidates(&ties[place].number, &claims).iter().join(" or ");
            let hint = if could_be.is_empty() { could_be } else { format!(", perhaps {could_be}") };
            format!("{} (number {}{hint})", ties[place].number, place + 1)
        };
        let untied = untied.iter().map(described).join(", ");
        let (blanks, file) = (ties.iter().map(|_| Tie::Open).join(", "), self.file_name());
        let problem = format!(
            "sentence {label} leaves untied {untied}; say what each stands for under `ties` in {file}, \
             as `{label}: [{blanks}]`"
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
            let (numbers, count) = (list(numbers), numbers.len());
            let problem =
                format!("has {count} numbers ({numbers}), but {written} under `ties` in {file}");
            return vec![(0, problem)];
        }
        let slip = |(place, TiedNumber { number, backing }): (usize, TiedNumber)| {
            let Backing::Tied { anchor, slip: Some(slip), .. } = backing else { return None };
            let says = format!("says {number} (number {})", place + 1);
            Some((place, format!("{says}, which is tied to `{anchor}`, but {slip}")))
        };
        ties.into_iter().enumerate().filter_map(slip).collect()
    }

    /// A name is cited alone, so a bound in it has to be one that the claim has.
    fn false_name(&self, claim: &Claim) -> Vec<Finding> {
        // Retiring an erratum leaves its name alone, and so what the name's numbers stand for.
        let claim = &Claim { corrected: false, ..claim.clone() };
        let (ties, name) = (self.name_ties(claim), &claim.name);
        let is_loose = |TiedNumber { number, backing }: &&TiedNumber| {
            matches!(backing, Backing::Untied)
                && !claim.given.is_empty()
                && !is_common(number)
                && candidates(number, &[claim]).is_empty()
        };
        let loose = ties.iter().filter(is_loose).map(|TiedNumber { number, .. }| {
            format!(
                "says {number}, which is none of its bounds or figures; rename it, or say what each \
                 of its numbers stands for under `ties`, as `{name}: […]`"
            )
        });
        let (mut problems, numbers) = (loose.collect_vec(), numbers_of(&name_of(claim)));
        let slips = self.slips(&Passage::Name(name.clone()), &numbers, ties);
        problems.extend(slips.into_iter().map(|(_, problem)| problem));
        let found =
            |problem| Finding::new(&self.file_name(), claim.line, format!("{name} {problem}"));
        problems.into_iter().map(found).collect()
    }

    fn stray_ties(&self) -> Vec<Finding> {
        let is_stray = |passage: &&Passage| match passage {
            Passage::Sentence(label) => !self.is_claimed(*label),
            Passage::Name(name) => self.file().claim(name).is_none(),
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

fn as_written<'a>(tie: Option<&Tie>, number: &Number, claims: &[&'a Claim]) -> Option<Backing<'a>> {
    match tie? {
        Tie::Open => None,
        Tie::Wording(reason) => Some(Backing::Wording(*reason)),
        Tie::To(anchor) => Some(follow(anchor, false, number, claims)),
    }
}

/// A remembered tie lapses when the claims no longer have its subject.
fn as_remembered<'a>(tie: &Tie, number: &Number, claims: &[&'a Claim]) -> Option<Backing<'a>> {
    let Tie::To(anchor) = tie else { return None };
    anchor.subjects(claims).is_ok().then(|| follow(anchor, true, number, claims))
}

fn follow<'a>(
    anchor: &Anchor,
    inferred: bool,
    number: &Number,
    claims: &[&'a Claim],
) -> Backing<'a> {
    let (subjects, slip) = match anchor.subjects(claims) {
        Ok(subjects) => {
            let slip = anchor.holds(number, &subjects).err();
            (subjects, slip)
        }
        Err(slip) => (Vec::new(), Some(slip)),
    };
    Backing::Tied { anchor: anchor.clone(), subjects, inferred, slip }
}

impl TiedNumber<'_> {
    /// Whether it has a tie, and that holds.
    pub fn holds(&self) -> bool {
        matches!(self.backing, Backing::Tied { slip: None, .. })
    }

    /// Whether it has a tie that holds, or is wording.
    pub fn is_settled(&self) -> bool {
        self.holds() || matches!(self.backing, Backing::Wording(_))
    }

    /// What its tie leads to, in each claim that has it.
    pub fn subjects(&self) -> &[Subject<'_>] {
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
            Backing::Tied { anchor, subjects, inferred, .. } => {
                json["tie"] = serde_json::json!(anchor);
                json["basis"] = serde_json::json!(subjects.first().map(|subject| subject.basis));
                json["inferred"] = (*inferred).into();
                json["claims"] = subjects.iter().map(|subject| &*subject.claim.name).collect();
            }
        }
        json.serialize(serializer)
    }
}

impl Sum for TieCounts {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), |a, b| Self {
            numbers: a.numbers + b.numbers,
            tied: a.tied + b.tied,
            wording: a.wording + b.wording,
            untied: a.untied + b.untied,
        })
    }
}
