//! A review: what each change would come to, for a person to accept or not.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::PathBuf,
};

use itertools::Itertools;

use super::{Proposal, Results, Update, run_checked};
use crate::{
    files::{Claim, DATA_LIMIT_MIB, Digest, FileError, Lock, Suite, TestName, Writes, read_text},
    index::{Catalogue, Checked, Report, StaleSnapshot},
    prose::{EssayDirectory, Finding, Grounds, Manuscript, Reviews},
};

/// A suite's files as they were last read, and what its tests have shown of them.
pub struct Review<'a> {
    suite: &'a Suite,
    directory: Option<&'a EssayDirectory>,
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

impl<'a> Review<'a> {
    /// A review of the essays in a `directory` and of those with a `source`. Nothing is read yet.
    pub fn of(suite: &'a Suite, directory: Option<&'a EssayDirectory>) -> Self {
        let (manuscripts, writes, results, tried, snapshots, pools) = Default::default();
        Self { suite, directory, manuscripts, writes, results, tried, snapshots, pools }
    }

    /// Whether every file is as it was when the proposals were made.
    pub fn is_current(&self) -> bool {
        self.writes.check().is_ok()
    }

    /// Reads the files afresh, and runs the claims that a change touches unless they have been run.
    pub fn proposals(&mut self) -> Result<Vec<Proposal>, FileError> {
        let (suite, grounds) = (self.suite, Grounds::of(self.suite)?);
        (self.manuscripts, self.writes) = Manuscript::all(&grounds, self.directory)?;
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
                    || pending.iter().any(|path| suite.is_a_snapshot_of(test, path))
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
                run_checked(&Catalogue::of(suite)?, is_wanted, &self.writes)?;
            if pools_are_new {
                self.snapshots =
                    failed_checks.into_iter().flat_map(|it| it.stale_snapshots).collect();
            }
            self.results.extend(claims.into_iter().map(|it| (it.listing.test.clone(), it)));
            self.tried.extend(wanted.into_iter().map(|test| (test.clone(), states[&test])));
            self.pools = pools;
        }
    }

    fn propose(&self, grounds: &Grounds) -> Result<Vec<Proposal>, FileError> {
        let stale = self.results.values().flat_map(|it| &it.evidence.stale_snapshots);
        let (accepting, mut proposals) = (grounds.accepting(stale.map(filed)), Vec::new());
        for stale in &self.snapshots {
            let (name, cause) = (self.suite.relative(&stale.path), "it has changed".to_owned());
            let mut proposal = Proposal { name, cause, ..Proposal::default() };
            proposal.add_snapshot(stale, grounds);
            proposals.push(proposal);
        }
        for manuscript in &self.manuscripts {
            let revision = manuscript.revise(&self.results, &BTreeSet::new())?;
            let coverage = &revision.coverage;
            let mut unread = Reviews::of(coverage, &accepting).unread();
            for (place, claim) in coverage.file().claims.iter().enumerate() {
                let own = unread.extract_if(.., |it| it.claim.as_ref() == Some(&claim.name)).next();
                let mut proposal = manuscript.propose_claim(&revision, place, own);
                let test = coverage.file().test_name(claim);
                if let Some(Checked { evidence, .. }) = self.results.get(&test) {
                    evidence
                        .stale_snapshots
                        .iter()
                        .for_each(|it| proposal.add_snapshot(it, grounds));
                } else if self.tried.contains_key(&test) {
                    proposal.obstacles.push(coverage.finding(None, format!("{test} did not run")));
                }
                proposals.extend((!proposal.is_empty()).then_some(proposal));
            }
            let others = unread.into_iter().map(|it| manuscript.propose(&revision, &[], Some(it)));
            proposals.extend(others);
        }
        Ok(proposals)
    }

    /// Writes all that is `accepted`, apart from each claim that has to move with one that is not.
    /// Returns the files written, and why any claim was held back.
    pub fn finish(self, accepted: &[&Proposal]) -> Result<(Vec<PathBuf>, Vec<Finding>), FileError> {
        let (suite, mut held) = (self.suite, Vec::new());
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

fn filed(stale: &StaleSnapshot) -> (PathBuf, String) {
    (stale.path.clone(), stale.body.clone())
}

/// The file as insta would write it. An accepted one keeps its header.
fn accepted_file(StaleSnapshot { path, about, body, .. }: &StaleSnapshot) -> String {
    let old = read_text(path, DATA_LIMIT_MIB).unwrap_or_default();
    let fresh = format!("---\ndescription: {}", serde_json::json!(about));
    format!("{}\n---\n{body}\n", old.split_once("\n---\n").map_or(&*fresh, |(header, _)| header))
}
