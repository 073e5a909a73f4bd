//! The one rule of review: nothing that changed is green until a person has read it.
//!
//! A claim is read beside each of its sentences, and an exempt sentence alone. Each reading leaves
//! a mark in the record, which is a digest of all that was seen. What awaits review is the
//! difference between those marks and the ones that a reading would leave now.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::json;

use super::{Coverage, Finding, Grounds, Recorded};
use crate::files::{Claim, Digest, Label, Passage};

/// A claim beside one of its sentences, a claim alone, or an exempt sentence.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Reading {
    pub claim: Option<String>,
    pub sentence: Option<Label>,
}

pub(crate) type Marks = BTreeMap<Reading, Digest>;

/// An essay's marks.
pub(crate) struct Reviews {
    /// Those that a person has left.
    pub seen: Marks,
    /// Those that reading everything now would leave.
    pub due: Marks,
}

/// What awaits review of one claim, or of one exempt sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unread {
    pub claim: Option<String>,
    /// Each with the mark that is due, or with none if the claim has let the sentence go.
    pub readings: Vec<(Reading, Option<Digest>)>,
}

impl Reading {
    pub fn new(claim: Option<&str>, sentence: Option<Label>) -> Self {
        Self { claim: claim.map(str::to_owned), sentence }
    }
}

impl Reviews {
    pub fn of(coverage: &Coverage, grounds: &Grounds) -> Self {
        let (file, record, mut due) = (coverage.file(), coverage.record(), Marks::new());
        let mut add = |claim, beside: &str, labels: &[Label]| {
            for sentence in labels.iter().filter_map(|&label| record.get(label)) {
                let Recorded { label, fingerprint, numbers, .. } = sentence;
                let ties = coverage.written(&Passage::Sentence(*label)).iter().join("\n");
                let seen = json!([beside, fingerprint, numbers, ties]);
                due.insert(Reading::new(claim, Some(*label)), Digest::of(seen.to_string()));
            }
        };
        for exemption in &file.exempt {
            add(None, &json!(exemption.reason).to_string(), &exemption.sentences);
        }
        let mut states = Marks::new();
        for claim in &file.claims {
            let state = grounds.state(&file.essay, claim);
            add(Some(&claim.name), &state.to_string(), &claim.sentences);
            states.insert(Reading::new(Some(&claim.name), None), state);
        }
        due.extend(states);
        let renamed = record.marks.iter().map(|(reading, mark)| {
            let heir = reading.claim.as_ref().map(|name| present_name(coverage, &due, name));
            (Reading::new(heir, reading.sentence), *mark)
        });
        // Of what is gone, only a sentence that has lost a claim is left to read.
        let is_live = |reading: &Reading| {
            due.contains_key(reading)
                || reading.claim.is_some()
                    && reading.sentence.and_then(|it| record.get(it)).is_some()
        };
        Self { seen: renamed.filter(|(reading, _)| is_live(reading)).collect(), due }
    }

    pub fn unread(&self) -> Vec<Unread> {
        let all = self.due.keys().merge(self.seen.keys()).dedup();
        let unread = all.filter(|&it| self.due.get(it) != self.seen.get(it));
        let unread = unread.map(|it| (it.clone(), self.due.get(it).copied())).collect_vec();
        let together = unread.chunk_by(|(a, _), (b, _)| a.claim.is_some() && a.claim == b.claim);
        together.map(|it| Unread { claim: it[0].0.claim.clone(), readings: it.to_vec() }).collect()
    }

    pub fn accept(&mut self, reading: &Reading) {
        match self.due.get(reading) {
            Some(mark) => self.seen.insert(reading.clone(), *mark),
            None => self.seen.remove(reading),
        };
    }

    /// Whether anyone has read the sentence as it is now.
    pub fn has_seen(&self, label: Label) -> bool {
        self.due
            .iter()
            .any(|(it, due)| it.sentence == Some(label) && self.seen.get(it) == Some(due))
    }
}

/// A claim keeps its marks under a new name, if it lists the old one or is otherwise the same.
fn present_name<'a>(coverage: &'a Coverage, due: &Marks, name: &'a str) -> &'a str {
    let (file, marks) = (coverage.file(), &coverage.record().marks);
    let alone = |name: &str| Reading::new(Some(name), None);
    let is_its_heir = |claim: &&Claim| {
        !marks.contains_key(&alone(&claim.name))
            && (claim.formerly.iter().any(|former| former.name == name)
                || marks.get(&alone(name)) == due.get(&alone(&claim.name)))
    };
    file.claim(name).or_else(|| file.claims.iter().find(is_its_heir)).map_or(name, |it| &it.name)
}

impl Unread {
    /// None for an exempt sentence, and for a claim that is gone.
    pub fn claim<'a>(&self, coverage: &'a Coverage) -> Option<&'a Claim> {
        coverage.file().claim(self.claim.as_ref()?)
    }

    pub fn sentences(&self) -> Vec<Label> {
        self.readings.iter().filter_map(|(reading, _)| reading.sentence).collect()
    }

    /// What has happened, in a few words.
    pub fn cause(&self, coverage: &Coverage) -> String {
        let (claim, labels) = (self.claim.as_deref(), self.sentences().iter().join(", "));
        let alone = Reading::new(claim, None);
        match claim.map(|name| coverage.file().claim(name)) {
            None => "it is newly exempt, or its wording or its reason has changed".to_owned(),
            Some(None) => format!("it is gone, and no longer answers for {labels}"),
            Some(Some(_)) if self.readings[0].0 != alone => {
                format!("its sentences or their ties have changed ({labels})")
            }
            Some(Some(_)) if coverage.record().marks.contains_key(&alone) => {
                "what it says, is given, states or snapshots has changed".to_owned()
            }
            Some(Some(_)) => "it is new".to_owned(),
        }
    }

    pub fn finding(&self, coverage: &Coverage) -> Finding {
        let (file, sentences) = (coverage.file(), self.sentences());
        let subject = match &self.claim {
            None => format!("sentence {}", sentences[0]),
            Some(name) => {
                file.claim(name).map_or(name.clone(), |it| file.test_name(it).to_string())
            }
        };
        let directory = if file.source.is_some() { "" } else { " DIR" };
        let cause = self.cause(coverage);
        let problem =
            format!("{subject} awaits review: {cause}. Run `cargo claims review{directory}`");
        coverage.finding(coverage.record().lines(&sentences).first().copied(), problem)
    }
}

impl Coverage {
    /// What awaits review, as far as the record knows the essay.
    pub(crate) fn unread(&self, grounds: &Grounds) -> Vec<Finding> {
        Reviews::of(self, grounds).unread().iter().map(|it| it.finding(self)).collect()
    }

    /// What no review can excuse.
    pub(crate) fn objections(&self, Reading { claim, sentence }: &Reading) -> Vec<Finding> {
        let Some(claim) = claim.as_ref().and_then(|name| self.file().claim(name)) else {
            return Vec::new();
        };
        match *sentence {
            None => [self.misquoted_by(claim), self.false_words(claim)].concat(),
            Some(label) if claim.sentences.contains(&label) => {
                let loose = self.untied_in(label).into_iter().chain(self.still_false(claim, label));
                self.broken_ties_in(label).into_iter().chain(loose).collect()
            }
            Some(_) => Vec::new(),
        }
    }

    /// The sentences that are as they were, though their erratum is marked as corrected.
    pub fn retired_too_soon(&self) -> Vec<Finding> {
        let claims = self.file().claims.iter();
        let pairs = claims.flat_map(|claim| claim.sentences.iter().map(move |&it| (claim, it)));
        pairs.filter_map(|(claim, label)| self.still_false(claim, label)).collect()
    }

    /// Whether an erratum is marked as corrected, and each of its sentences changed and reviewed.
    pub(crate) fn has_retired(&self, claim: &Claim, grounds: &Grounds) -> bool {
        let is_its_own = |unread: &Unread| unread.claim.as_ref() == Some(&claim.name);
        claim.corrected
            && claim.sentences.iter().all(|&label| self.still_false(claim, label).is_none())
            && !Reviews::of(self, grounds).unread().iter().any(is_its_own)
    }

    fn still_false(&self, claim: &Claim, label: Label) -> Option<Finding> {
        let sentence = self.record().get(label)?;
        (claim.corrected && sentence.refuted == Some(sentence.fingerprint)).then(|| {
            let problem = format!(
                "sentence {label} is as it was when {} found it false. Correct it, or take out \
                 `corrected: true`. If it is true as it stands, give it to another claim",
                self.file().test_name(claim),
            );
            self.finding(sentence.line, problem)
        })
    }
}
