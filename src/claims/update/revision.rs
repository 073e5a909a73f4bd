//! An essay and its claim file, as they would be if some of its claims followed a run.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{Results, Splice, figures, sentences::Rewrite};
use crate::{
    files::{Claim, FileError, Kind, Label},
    prose::{
        Coverage, Essay, Finding, Labelled, Manuscript, Reading, Record, Recorded, Standing,
        removal,
    },
};

pub(super) struct Revision {
    /// The claims and the sentences as they would be.
    pub coverage: Coverage,
    /// The record that it starts from, with the rewritten sentences renewed.
    pub earlier: Record,
    /// The edits to the essay.
    pub splices: Vec<Splice>,
    /// The text of each sentence, before and after.
    pub texts: BTreeMap<Label, [String; 2]>,
    /// By a claim's name, why it cannot follow the run.
    pub obstacles: BTreeMap<String, Vec<Finding>>,
}

impl Manuscript {
    /// The revision in which as many of the `wanted` claims move as can. A claim moves whole, with
    /// its figures and all its sentences, and a sentence only with all its claims.
    pub(super) fn settle(
        &self,
        results: &Results,
        wanted: impl Fn(&Claim) -> bool,
    ) -> Result<Revision, FileError> {
        let claims = self.recorded.file().claims.iter();
        let mut held: BTreeSet<_> =
            claims.filter(|it| !wanted(it)).map(|it| it.name.clone()).collect();
        let mut obstacles = BTreeMap::new();
        loop {
            let mut revision = self.revise(results, &held)?;
            revision.obstacles.retain(|name, _| held.insert(name.clone()));
            if revision.obstacles.is_empty() {
                return Ok(Revision { obstacles, ..revision });
            }
            obstacles.append(&mut revision.obstacles);
        }
    }

    /// The revision in which every claim but those `held` moves as far as it can.
    pub(super) fn revise(
        &self,
        results: &Results,
        held: &BTreeSet<String>,
    ) -> Result<Revision, FileError> {
        let (recorded, mut file) = (&self.recorded, self.recorded.file().clone());
        let (mut obstacles, mut failing) = (BTreeMap::new(), BTreeSet::new());
        for claim in file.claims.iter_mut().filter(|claim| !held.contains(&claim.name)) {
            let test = recorded.file().test_name(claim);
            let Some(checked) = results.get(&test) else { continue };
            let found = obstacles.entry(claim.name.clone()).or_insert_with(Vec::new);
            if !checked.verdict().is_sound() {
                let problem =
                    format!("{test} is {}: {}", checked.verdict(), checked.evidence.problems()[0]);
                let line = recorded.record().lines(&claim.sentences).first().copied();
                found.push(recorded.finding(line, problem));
                failing.insert(claim.name.clone());
            } else if claim.kind == Kind::Search {
                for (key, problem) in figures::restate(claim, checked) {
                    let (lines, place) =
                        (recorded.lines_of(claim, &key), recorded.file().place(claim));
                    let problem = format!("{test} {problem}. Correct the essay and {place}");
                    found.push(recorded.finding(lines.first().copied(), problem));
                }
            }
        }
        let is_still = |claim: &&Claim| held.contains(&claim.name) || failing.contains(&claim.name);
        let restated = Coverage::new(file, recorded.record().clone());
        let (mut revision, mut left) = self.rewrite(&restated, is_still)?;

        let coverage = &revision.coverage;
        for (claim, was) in coverage.file().claims.iter().zip(&recorded.file().claims) {
            let found = obstacles.entry(claim.name.clone()).or_default();
            let objections = |label| coverage.objections(&Reading::new(Some(&claim.name), label));
            if failing.contains(&claim.name) {
                continue;
            }
            found.extend(objections(None));
            for &label in &claim.sentences {
                found.extend_from_slice(
                    left.entry(label).or_insert_with(|| objections(Some(label))),
                );
            }
            if self.prose.is_none()
                && !claim.sentences.is_empty()
                && (claim != was || !found.is_empty())
            {
                *found = vec![self.absent()];
            }
        }
        obstacles.retain(|_, found| !found.is_empty());
        revision.obstacles = obstacles;
        Ok(revision)
    }

    /// Rewrites the numbers whose ties do not hold, and says why of each sentence that it cannot.
    fn rewrite(
        &self,
        restated: &Coverage,
        is_still: impl Fn(&&Claim) -> bool,
    ) -> Result<(Revision, BTreeMap<Label, Vec<Finding>>), FileError> {
        let (record, mut left) = (restated.record(), BTreeMap::new());
        let mut revision = Revision {
            coverage: restated.clone(),
            earlier: record.clone(),
            splices: Vec::new(),
            texts: BTreeMap::new(),
            obstacles: BTreeMap::new(),
        };
        let Some((path, file, essay)) = &self.prose else { return Ok((revision, left)) };
        let labelled = record.label(essay);
        let (present, mut expected) = (restated.beside(&labelled), BTreeMap::new());
        for now in &labelled {
            let Some(rewrite) = Rewrite::of(&file.text, now, record.get(now.label), &present)
            else {
                continue;
            };
            let Rewrite { label, splices, numbers, left: unwritten } = rewrite;
            let still = present.names(present.claims(label).filter(&is_still));
            if !still.is_empty() {
                let problem = format!("sentence {label} is not rewritten until {still} can follow");
                left.insert(label, vec![present.finding(now.sentence.line, problem)]);
                continue;
            } else if !unwritten.is_empty() {
                left.insert(label, unwritten);
            }
            revision.splices.extend(splices);
            expected.insert(label, numbers);
        }
        for old in record.removed(&labelled) {
            left.insert(old.label, removal(restated, old).into_iter().collect());
        }

        let edited = Essay::parse_as(&Splice::all(&file.text, &revision.splices), path);
        if edited.sentences().count() != labelled.len() {
            let cause = "would be split differently with its numbers rewritten; edit it by hand";
            return Err(FileError::new(path, cause));
        }
        let (mut after, mut renewed) = (Vec::new(), BTreeMap::new());
        for (now, sentence) in labelled.iter().zip(edited.sentences()) {
            let label = now.label;
            revision.texts.insert(label, [now.sentence.text.clone(), sentence.text.clone()]);
            after.push(Labelled { sentence, ..*now });
            // "Two hundred" would swallow an "and six" after it.
            if *expected.get(&label).unwrap_or(&now.sentence.numbers) != sentence.numbers {
                let problem =
                    format!("sentence {label} would be misread with its numbers rewritten");
                left.insert(label, vec![present.finding(now.sentence.line, problem)]);
            }
            if now.standing == Standing::Unchanged {
                renewed.insert(label, sentence);
            }
        }
        // New numbers do not correct a sentence that an erratum found false.
        let renew = |old: &Recorded| {
            let Some(&new) = renewed.get(&old.label) else { return old.clone() };
            let refuted =
                old.refuted.map(|it| if it == old.fingerprint { new.fingerprint } else { it });
            Recorded { refuted, ..Recorded::new(old.label, new) }
        };
        revision.earlier = record.with(record.sentences().map(renew).collect_vec());
        revision.coverage =
            Coverage::new(restated.file().clone(), revision.earlier.clone()).beside(&after);
        Ok((revision, left))
    }
}
