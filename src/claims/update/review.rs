//! A review: what each change would come to, for a person to accept or not.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::PathBuf,
};

use itertools::Itertools;
use serde::Serialize;

use super::{
    Results, Update,
    revision::{Manuscript, Revision},
    run_checked,
};
use crate::{
    files::{
        Claim, DATA_LIMIT_MIB, Digest, FileError, Label, Lock, Suite, TestName, Writes, read_text,
    },
    index::{Catalogue, Report, StaleSnapshot},
    prose::{EssayDirectory, Finding, Grounds, Reviews, Unread},
};

/// A suite's files as they were last read, and what its tests have shown of them.
pub struct Review {
    suite: Suite,
    directory: Option<EssayDirectory>,
    manuscripts: Vec<Manuscript>,
    writes: Writes,
    results: Results,
    /// The state in which each claim was run.
    tried: BTreeMap<TestName, Digest>,
    /// The stale snapshots of the tests that are no claim, such as those of the pools.
    snapshots: Vec<StaleSnapshot>,
    /// The pool file as it was when those tests were run.
    pools: Option<Digest>,
}

/// One thing to accept or not: a claim with its sentences, an exempt sentence, or a pool's snapshot.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Proposal {
    /// The claim's test, or else the sentence or the snapshot.
    pub name: String,
    /// Why it awaits review.
    pub cause: String,
    /// The claim as it would be.
    pub claim: Option<Claim>,
    /// The claim file that it belongs to.
    pub file: Option<PathBuf>,
    /// Each figure that moves: its key, and its value before and after.
    pub figures: Vec<[String; 3]>,
    /// Each snapshot that changes: its file, and its text before and after.
    pub snapshots: Vec<[String; 3]>,
    /// The sentences to read.
    pub sentences: Vec<Quotation>,
    /// Why it cannot be accepted, if it cannot.
    pub obstacles: Vec<Finding>,
    #[serde(skip)]
    unread: Option<Unread>,
    #[serde(skip)]
    stale: Vec<StaleSnapshot>,
}

/// A sentence of a [`Proposal`].
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Quotation {
    /// Its label.
    pub label: Label,
    /// The essay's file.
    pub file: PathBuf,
    /// Its line there.
    pub line: usize,
    /// Its text.
    pub before: String,
    /// The same, with its numbers rewritten.
    pub after: String,
    /// What its numbers stand for, or why it needs no test, or that the claim has let it go.
    pub note: String,
}

impl Proposal {
    /// Whether it asks a person to accept just what `other` did, wherever its lines have moved.
    pub fn is_the_same_as(&self, other: &Self) -> bool {
        (&self.name, &self.unread, &self.snapshots)
            == (&other.name, &other.unread, &other.snapshots)
    }

    fn with_snapshots(self, stale: &[StaleSnapshot], suite: &Suite, grounds: &Grounds) -> Self {
        let texts = |it: &StaleSnapshot| {
            let accepted = grounds.snapshots.get(&it.path).cloned().unwrap_or_default();
            [suite.relative(&it.path), accepted, it.body.clone()]
        };
        Self { snapshots: stale.iter().map(texts).collect(), stale: stale.to_vec(), ..self }
    }
}

impl Review {
    /// A review of the essays in a `directory` and of those with a `source`. Nothing is read yet.
    pub fn of(suite: &Suite, directory: Option<EssayDirectory>) -> Self {
        let (manuscripts, writes, results, tried, snapshots, pools) = Default::default();
        Self {
            suite: suite.clone(),
            directory,
            manuscripts,
            writes,
            results,
            tried,
            snapshots,
            pools,
        }
    }

    /// Whether every file is as it was when the proposals were made.
    pub fn is_current(&self) -> bool {
        self.writes.check().is_ok()
    }

    /// Reads the files afresh, and runs the claims that a change touches unless they have been run.
    pub fn proposals(&mut self) -> Result<Vec<Proposal>, FileError> {
        let suite = self.suite.clone();
        let grounds = Grounds::of(&suite)?;
        (self.manuscripts, self.writes) =
            Manuscript::all(&suite, self.directory.as_ref(), &grounds)?;
        grounds.snapshots.keys().for_each(|path| self.writes.watch(path));
        let claims = self.manuscripts.iter().map(|it| it.recorded.file()).flat_map(|file| {
            file.claims.iter().map(|it| (file.test_name(it), grounds.state(&file.essay, it)))
        });
        let states: BTreeMap<_, _> = claims.collect();
        self.tried.retain(|test, state| states.get(test) == Some(state));
        self.results.retain(|test, _| self.tried.contains_key(test));

        // A test that was edited shows only in the pending snapshot that `cargo test` left.
        let pending = suite.files(suite.snapshots_path(), "new");
        let pending = pending.iter().map(|path| path.with_extension("")).collect_vec();
        let pools = Some(Digest::of(fs::read(suite.pools_path()).unwrap_or_default()));
        loop {
            let pools_are_new = self.pools != pools;
            let proposals = self.propose(&grounds)?;
            let is_touched = |test: &&TestName| {
                proposals.iter().any(|it| it.name == test.to_string())
                    || pending.iter().any(|path| grounds.is_a_snapshot_of(test, path))
            };
            let untried = states.keys().filter(|&test| !self.tried.contains_key(test));
            let wanted: BTreeSet<_> = untried.filter(is_touched).cloned().collect();
            if wanted.is_empty() && !pools_are_new {
                return Ok(proposals);
            }
            // The census would judge the files as they were.
            let is_wanted = |path: &str| match TestName::of_test(path) {
                Some(test) => wanted.contains(&test),
                None => {
                    pools_are_new && !path.starts_with("census::") && !path.starts_with("index::")
                }
            };
            let Report { claims, failed_checks, .. } =
                run_checked(&Catalogue::of(&suite)?, is_wanted, &self.writes)?;
            if pools_are_new {
                self.snapshots =
                    failed_checks.into_iter().flat_map(|(_, it)| it.stale_snapshots).collect();
            }
            self.results.extend(claims.into_iter().map(|it| (it.listing.test.clone(), it)));
            self.tried.extend(wanted.into_iter().map(|test| (test.clone(), states[&test].clone())));
            self.pools.clone_from(&pools);
        }
    }

    fn propose(&self, grounds: &Grounds) -> Result<Vec<Proposal>, FileError> {
        let stale = self.results.values().flat_map(|it| &it.evidence.stale_snapshots);
        let (accepting, mut proposals) = (grounds.accepting(stale.map(filed)), Vec::new());
        for stale in &self.snapshots {
            let (name, cause) = (self.suite.relative(&stale.path), "it has changed".to_owned());
            let proposal = Proposal { name, cause, ..Proposal::default() };
            proposals.push(proposal.with_snapshots(
                std::slice::from_ref(stale),
                &self.suite,
                grounds,
            ));
        }
        for manuscript in &self.manuscripts {
            let revision = manuscript.revise(&self.results, &BTreeSet::new())?;
            let (coverage, file) = (&revision.coverage, manuscript.recorded.file());
            let mut unread = Reviews::of(coverage, &accepting).unread();
            for (claim, was) in coverage.file().claims.iter().zip(&file.claims) {
                let own = unread.extract_if(.., |it| it.claim(coverage) == Some(claim)).next();
                let (test, labels) = (file.test_name(claim), claim.sentences.clone());
                let mut proposal = manuscript.proposal(&revision, test.to_string(), own, labels);
                let figures =
                    was.stated.iter().zip(claim.stated.values()).filter(|((_, a), b)| a != b);
                proposal.figures = figures
                    .map(|((key, a), b)| [key.clone(), a.to_string(), b.to_string()])
                    .collect();
                proposal.claim = Some(claim.clone());
                proposal
                    .obstacles
                    .extend(revision.obstacles.get(&claim.name).into_iter().flatten().cloned());
                if let Some(checked) = self.results.get(&test) {
                    proposal = proposal.with_snapshots(
                        &checked.evidence.stale_snapshots,
                        &self.suite,
                        grounds,
                    );
                } else if self.tried.contains_key(&test) {
                    proposal.obstacles.push(coverage.finding(None, format!("{test} did not run")));
                }
                proposal.obstacles.dedup();
                let moves =
                    claim != was || proposal.sentences.iter().any(|it| it.before != it.after);
                if moves
                    || proposal.unread.is_some()
                    || proposal.obstacles.len() + proposal.stale.len() > 0
                {
                    proposals.push(proposal);
                }
            }
            for unread in unread {
                let name =
                    unread.claim.clone().unwrap_or_else(|| unread.sentences().iter().join(""));
                let name = format!("{}:{name}", file.essay);
                proposals.push(manuscript.proposal(&revision, name, Some(unread), Vec::new()));
            }
        }
        Ok(proposals)
    }

    /// Writes all that is `accepted`, apart from each claim that has to move with one that is not.
    /// Returns the files written, and why any claim was held back.
    pub fn finish(self, accepted: &[&Proposal]) -> Result<(Vec<PathBuf>, Vec<Finding>), FileError> {
        let (suite, mut held) = (&self.suite, Vec::new());
        let mut update = Update { writes: self.writes, ..Update::default() };
        let mut accepted = accepted.iter().filter(|it| it.obstacles.is_empty()).collect_vec();
        let grounds = Grounds::of(suite)?;
        for manuscript in &self.manuscripts {
            let file = manuscript.recorded.file();
            let name = |claim: &Claim| file.test_name(claim).to_string();
            let is_accepted = |claim: &Claim| accepted.iter().any(|it| it.name == name(claim));
            let revision = manuscript.settle(&self.results, is_accepted)?;
            for claim in file.claims.iter().filter(|it| revision.obstacles.contains_key(&it.name)) {
                accepted.retain(|it| it.name != name(claim));
                held.extend(revision.obstacles[&claim.name].iter().cloned());
            }
            let own = accepted.iter().filter(|it| it.file.as_ref() == Some(&file.path));
            let grounds = grounds.accepting(own.clone().flat_map(|it| &it.stale).map(filed));
            let mut reviews = Reviews::of(&revision.coverage, &grounds);
            for (reading, shown) in own.flat_map(|it| &it.unread).flat_map(|it| &it.readings) {
                if reviews.due.get(reading) == shown.as_ref() {
                    reviews.accept(reading);
                }
            }
            update.add(suite, manuscript, &revision, reviews)?;
        }
        let snapshots = accepted.iter().flat_map(|it| &it.stale).collect_vec();
        snapshots.iter().for_each(|stale| update.writes.put(&stale.path, accepted_file(stale)));
        let written = update.write(&Lock::take(suite.root())?)?;
        snapshots.iter().for_each(|it| drop(fs::remove_file(it.path.with_extension("snap.new"))));
        Ok((written, held.into_iter().unique().collect()))
    }
}

impl Manuscript {
    /// A proposal that quotes these sentences, and those that are `unread`.
    fn proposal(
        &self,
        revision: &Revision,
        name: String,
        unread: Option<Unread>,
        labels: Vec<Label>,
    ) -> Proposal {
        let coverage = &revision.coverage;
        let to_read = unread.iter().flat_map(Unread::sentences).collect_vec();
        let quoted =
            |&label: &Label| {
                let [before, after] = revision.texts.get(&label)?.clone();
                let note = match unread.as_ref().filter(|it| it.claim.is_some()) {
                    Some(_) if !labels.contains(&label) => "no longer under this claim".to_owned(),
                    _ if labels.contains(&label) => coverage.ties(label).iter().join("; "),
                    _ => coverage.answer(label).unwrap_or_default(),
                };
                let (file, line) =
                    (self.prose.as_ref()?.0.clone(), coverage.record().get(label)?.line);
                (to_read.contains(&label) || before != after || unread.is_none())
                    .then_some(Quotation { label, file, line, before, after, note })
            };
        let sentences = labels.iter().chain(&to_read).unique().filter_map(quoted);
        let is_out_of_sight = self.prose.is_none() && !to_read.is_empty();
        let absence =
            is_out_of_sight.then(|| self.absence.clone().unwrap_or_else(|| coverage.absent()));
        Proposal {
            name,
            cause: unread
                .as_ref()
                .map_or("it does not fit the run".to_owned(), |it| it.cause(coverage)),
            file: Some(coverage.file().path.clone()),
            sentences: sentences.sorted_by_key(|it| it.line).collect(),
            obstacles: absence.into_iter().collect(),
            unread,
            ..Proposal::default()
        }
    }
}

fn filed(stale: &StaleSnapshot) -> (PathBuf, String) {
    (stale.path.clone(), stale.body.clone())
}

/// The file as insta would write it. An accepted one keeps its header.
fn accepted_file(StaleSnapshot { path, about, body, .. }: &StaleSnapshot) -> String {
    let old = read_text(path, DATA_LIMIT_MIB).unwrap_or_default();
    let fresh = format!("---\ndescription: {}", serde_json::json!(about));
    format!("{}\n---\n{body}\n", old.split_once("\n---\n").map_or(&*fresh, |(header, _)| header))
}
