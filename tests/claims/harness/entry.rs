//! A test's entry in its claim file, and the ways in which a run can fall short of it.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use cgt_claims::claims::{
    self, ClaimFile, Figure, Kind, Label, TestName, census::Record, index::Evidence,
};
use itertools::Itertools;

use super::suite;

/// One claim of a claim file.
pub struct Entry<'a> {
    pub file: &'a ClaimFile,
    pub claim: &'a claims::Claim,
}

/// An essay's claim file, read once however many of its tests run.
pub fn claim_file(essay: &str) -> Result<Arc<ClaimFile>, String> {
    static READ: Mutex<BTreeMap<String, Result<Arc<ClaimFile>, String>>> =
        Mutex::new(BTreeMap::new());
    let read = || suite().claim_file(essay).map(Arc::new).map_err(|error| error.to_string());
    READ.lock().unwrap().entry(essay.to_owned()).or_insert_with(read).clone()
}

impl<'a> Entry<'a> {
    pub fn of(test: &TestName, file: &'a ClaimFile) -> Result<Self, String> {
        let TestName { essay, kind, name } = test;
        let claim = file.claim(name).ok_or_else(|| {
            format!("{test} has no claim: add `name: {name}` to claims/{essay}.yaml")
        })?;
        let entry = Self { file, claim };
        if claim.kind != *kind {
            let (place, filed) = (entry.place(), claim.kind);
            return Err(format!("{test} is a {kind}, but {place} has `kind: {filed}`; change one"));
        }
        Ok(entry)
    }

    /// Where the entry is written.
    pub fn place(&self) -> String {
        format!("claims/{}.yaml:{}", self.file.essay, self.claim.line)
    }

    /// What is wrong with `computed` as the value of the figure `key`, if anything.
    pub fn mismatch(&self, key: &str, computed: &claims::Entry) -> Option<String> {
        let place = self.place();
        let stated = self.claim.stated.get(key);
        let states = |stated| self.states(key, stated, computed);
        if self.claim.kind != Kind::Erratum {
            let Some(stated) = stated else {
                return Some(format!(
                    "{place} does not state `{key}`; computed {computed}. Add the essay's figure \
                     under `stated`, or use `claim.line` if the essay gives none"
                ));
            };
            return (!stated.admits(computed)).then(|| {
                format!(
                    "{}\n  Correct the essay and `stated` at {place}, or put back what changed.",
                    states(stated)
                )
            });
        }
        if let Some(stated) = stated.filter(|stated| stated.admits(computed)) {
            return Some(format!(
                "{}\n  The essay is right, so retire the erratum at {place}: give it another kind, \
                 and list its old name under `formerly`.",
                states(stated)
            ));
        }
        match self.claim.correct.get(key) {
            Some(correct) if correct.admits(computed) => None,
            Some(correct) => Some(format!(
                "{} is corrected to {key} = {correct}; computed {computed}\n  \
                 Change `correct` at {place}, or put back what changed.",
                self.lines(stated).0
            )),
            None => Some(format!("{place} has no `{key}` under `correct`; computed {computed}")),
        }
    }

    fn states(&self, key: &str, stated: &Figure, computed: &claims::Entry) -> String {
        let (first, others) = self.lines(Some(stated));
        format!("{first} states {key} = {stated}; computed {computed}{others}")
    }

    /// The first line of the essay that gives a figure, and a remark that lists any others. If no
    /// sentence has the figure's numbers, any of the claim's sentences may be the one.
    fn lines(&self, figure: Option<&Figure>) -> (String, String) {
        let record = Record::of(&suite(), &self.file.essay).unwrap_or_default();
        let all = &self.claim.sentences;
        let gives_it = |label: &&Label| {
            let mut numbers = record.get(**label).into_iter().flat_map(|it| &it.numbers);
            figure.is_some_and(|figure| numbers.any(|it| figure.mentions(&it.to_string())))
        };
        let giving = all.iter().filter(gives_it).copied().collect_vec();
        let labels = if giving.is_empty() { all } else { &giving };
        let lines =
            labels.iter().map(|&label| record.get(label).map_or(label.line(), |it| it.line));
        let mut lines = lines.sorted().dedup().map(|line| format!("{}:{line}", self.file.essay));
        let first = lines.next().unwrap_or_else(|| self.place());
        let others = lines.join(", ");
        (first, if others.is_empty() { others } else { format!(" (also {others})") })
    }

    /// The bounds that were not read, and the figures that were not computed.
    pub fn unused(&self, evidence: &Evidence) -> Vec<String> {
        let unused = evidence.unused(self.claim);
        unused.iter().map(|problem| format!("{}: {problem}", self.place())).collect()
    }
}
