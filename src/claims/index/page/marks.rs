//! What the page says of each number: how well it stands, and why.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::{
    files::{Anchor, Claim, Entry, Input, Kind, Label, Part, Reason, TestName},
    index::{Checked, Report, Verdict},
    prose::{Backing, Basis, Coverage, Number, Subject, TiedNumber, numbers_of},
};

/// Where several apply, the page shows the last of them, so that it never claims too much.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Wording,
    /// By a theorem whose test checked a certificate.
    Proved,
    /// By a theorem whose test only samples.
    Argued,
    Searched,
    Witnessed,
    Untied,
    /// Its sentence or its claim awaits review.
    Changed,
    Wrong,
    Moved,
    /// Its test or its tie broke down, and shows nothing either way.
    Failed,
    Refuted,
}

impl Mark {
    pub fn of(checked: &Checked) -> Self {
        let claim = &checked.listing.claim;
        match (checked.verdict(), claim.kind) {
            (Verdict::False, _) => Self::Refuted,
            (Verdict::Broken | Verdict::OutOfBudget, _) => Self::Failed,
            (Verdict::FiguresMoved, _) => Self::Moved,
            _ if checked.listing.is_an_open_erratum() => Self::Wrong,
            (Verdict::AwaitsReview, _) => Self::Changed,
            (_, Kind::Theorem) if checked.is_certified() => Self::Proved,
            (_, Kind::Theorem) => Self::Argued,
            (_, Kind::Search) => Self::Searched,
            _ => Self::of_example(claim),
        }
    }

    /// For a witness, or for what is true in an erratum.
    fn of_example(claim: &Claim) -> Self {
        let is_bounded = claim.kind == Kind::Erratum && !claim.given.is_empty();
        if is_bounded { Self::Searched } else { Self::Witnessed }
    }
}

/// A number's mark, or that of all the numbers of a formula.
#[derive(Debug, Clone, Serialize)]
pub struct Marked {
    pub mark: Mark,
    /// Whether it rests on input that was fitted to the essay's figures.
    fitted: bool,
    notes: Vec<String>,
    tests: Vec<TestName>,
    /// What to pick out in the evidence: a key or a position, or one entry of a list as `key@2`.
    picks: Vec<String>,
}

impl Marked {
    fn bare(mark: Mark, note: impl Into<String>) -> Self {
        Self { mark, fitted: false, notes: vec![note.into()], tests: vec![], picks: vec![] }
    }

    pub fn changed() -> Self {
        Self::bare(Mark::Changed, "Its sentence is new or has changed, and no test has seen it.")
    }

    fn untied() -> Self {
        Self::bare(Mark::Untied, "No test is tied to this number.")
    }

    fn wording(reason: Reason) -> Self {
        Self::bare(Mark::Wording, format!("Not tested, as {reason}."))
    }

    /// One mark for several.
    pub fn joined(all: impl IntoIterator<Item = Self>) -> Option<Self> {
        all.into_iter().reduce(|one, other| Self {
            mark: one.mark.max(other.mark),
            fitted: one.fitted || other.fitted,
            notes: one.notes.into_iter().chain(other.notes).unique().collect(),
            tests: one.tests.into_iter().chain(other.tests).unique().collect(),
            picks: one.picks.into_iter().chain(other.picks).unique().collect(),
        })
    }

    pub fn is_struck_by(&self, erratum: &TestName) -> bool {
        self.mark == Mark::Wrong && self.tests.contains(erratum)
    }

    /// The same, saying which number it is about.
    pub fn naming(&self, number: &Number) -> Self {
        let notes = self.notes.iter().map(|note| format!("{number}: {note}")).collect();
        Self { notes, ..self.clone() }
    }
}

/// The claims of a run, by their names and their former names.
pub struct Results<'a>(FxHashMap<String, &'a Checked>);

impl<'a> Results<'a> {
    pub fn of(report: &'a Report) -> Self {
        let names = report.claims.iter().flat_map(|checked| {
            let names = checked.listing.claim.formerly.iter().chain([&checked.listing.test]);
            names.map(move |name| (name.to_string(), checked))
        });
        Self(names.collect())
    }

    pub fn named(&self, name: &str) -> Option<&'a Checked> {
        self.0.get(name).copied()
    }

    pub fn of_claim(&self, coverage: &Coverage, claim: &Claim) -> Option<&'a Checked> {
        self.named(&coverage.file().test_name(claim).to_string())
    }

    /// The marks of a recorded sentence's numbers, in order.
    pub fn marks(&self, coverage: &Coverage, label: Label) -> Vec<Marked> {
        let ties = coverage.ties(label);
        if !ties.is_empty() {
            return ties.iter().map(|tied| self.mark(coverage, tied)).collect();
        }
        let marked = coverage.exemption(label).map_or_else(Marked::untied, |exemption| {
            let mut marked = Marked::wording(exemption.reason);
            marked.notes.extend(exemption.note.clone());
            marked
        });
        vec![marked; coverage.record().get(label).map_or(0, |sentence| sentence.numbers.len())]
    }

    fn mark(&self, coverage: &Coverage, tied: &TiedNumber) -> Marked {
        match &tied.backing {
            Backing::Untied => Marked::untied(),
            Backing::Wording(reason) => Marked::wording(*reason),
            Backing::Tied { anchor, slip: Some(slip), .. } => {
                Marked::bare(Mark::Failed, format!("It is tied to “{anchor}”, but {slip}."))
            }
            Backing::Tied { anchor, subjects, .. } => {
                let marks = subjects.iter().filter_map(|subject| {
                    backed(&tied.number, anchor, subject, self.of_claim(coverage, subject.claim)?)
                });
                Marked::joined(marks).unwrap_or_else(Marked::untied)
            }
        }
    }
}

/// What one claim does for a number. None if the number is in a position that it did not play.
fn backed(number: &Number, tie: &Anchor, subject: &Subject, checked: &Checked) -> Option<Marked> {
    let (claim, entry) = (subject.claim, entry_of(tie, &subject.entry));
    let key = format!("“{}”", tie.subject.replace('_', " "));
    let (key, pick) = match entry {
        Some(entry) => (format!("entry {entry} of {key}"), format!("{}@{entry}", tie.subject)),
        None if tie.part == Part::Count => (format!("the length of {key}"), tie.subject.clone()),
        None => (key, tie.subject.clone()),
    };
    let standing = checked.standing();
    let article = if standing.starts_with('e') { "an" } else { "a" };
    let role = match subject.basis {
        Basis::Stated | Basis::Correct => format!("Computed as {key} by"),
        Basis::Given => format!("Given as {key} to"),
        Basis::Played => format!("Played in {} by", tie.subject),
        Basis::Name => "Only in the name of".to_owned(),
    };
    let bounds = checked.bounds().join("; ");
    let within = if bounds.is_empty() { bounds } else { format!(", with {bounds}") };
    // A theorem's mark is the strongest, so it warns of any reading that it rests on.
    let is_read = claim.kind == Kind::Theorem && claim.reading.is_some();
    let reading = if is_read { " It holds on the reading that the claim gives." } else { "" };
    let note = format!("{role} {article} {standing}{within}.{reading}");
    let truth = claim.correct.get(&tie.subject).filter(|truth| {
        let is_exact = claim.stated.get(&tie.subject).is_some_and(|figure| figure.is_exact());
        let agrees = tie.number_in(&truth.0).is_some_and(|it| it.same_value(number));
        subject.basis == Basis::Stated && !(is_exact && agrees)
    });
    let (mark, note) = match (Mark::of(checked), truth) {
        (mark, _) if mark > Mark::Wrong => (mark, "Its test failed in this run.".to_owned()),
        _ if subject.basis == Basis::Played && !checked.evidence.played.contains(&tie.subject) => {
            return None;
        }
        (Mark::Wrong, Some(truth)) => {
            let item = entry.and_then(|entry| truth.0.items().get(entry - 1).cloned());
            let truth = item.unwrap_or_else(|| truth.to_string());
            (Mark::Wrong, format!("For {key} the test computes {truth}{within}."))
        }
        (Mark::Wrong, None) if checked.verdict() == Verdict::AwaitsReview => (Mark::Changed, note),
        (Mark::Wrong, None) => (Mark::of_example(claim), note),
        (mark, _) => (mark, note),
    };
    let (fitted, tests) = (claim.input != Input::Stated, vec![checked.listing.test.clone()]);
    Some(Marked { mark, fitted, notes: vec![note], tests, picks: vec![pick] })
}

/// Which entry of a list, from 1, has the number that `tie` points to. An entry may have several.
fn entry_of(tie: &Anchor, list: &Entry) -> Option<usize> {
    let (Part::At(place), Entry::List(items)) = (tie.part, list) else { return None };
    (1..=items.len())
        .find(|&end| numbers_of(&Entry::List(items[..end].to_vec())).len() >= place.get())
}
