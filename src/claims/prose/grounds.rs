//! The state of a claim: all that a person has to have seen of it.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::json;

use crate::files::{
    Claim, DATA_LIMIT_MIB, Digest, Entry, FileError, Suite, TestName, read_text, yaml,
};

/// What a suite's claims rest on beyond their own entries: pools, files and snapshots.
#[derive(Clone, Debug)]
pub(crate) struct Grounds {
    pub suite: Suite,
    pools: IndexMap<String, Pool>,
    /// The body of each accepted snapshot.
    pub snapshots: BTreeMap<PathBuf, String>,
}

#[derive(Deserialize)]
struct PoolFile {
    #[serde(default)]
    pools: IndexMap<String, Pool>,
}

/// The games are only text here. Whoever builds them also checks the file.
#[derive(Clone, Debug, Deserialize)]
struct Pool {
    extends: Option<String>,
    #[serde(default)]
    games: Vec<String>,
}

impl Grounds {
    pub fn of(suite: &Suite) -> Result<Self, FileError> {
        let path = suite.pools_path();
        let pools = path.exists().then(|| yaml::read::<PoolFile>(&path)).transpose()?;
        let snapshots = suite.files(suite.snapshots_path(), "snap").into_iter();
        Ok(Self {
            suite: suite.clone(),
            pools: pools.map(|file| file.pools).unwrap_or_default(),
            snapshots: snapshots
                .filter_map(|path| Some((path.clone(), snapshot_body(&path)?)))
                .collect(),
        })
    }

    /// What a claim says, is given, states and snapshots. Its name and its sentences are no part.
    pub fn state(&self, essay: &str, claim: &Claim) -> Digest {
        let Claim { kind, given, stated, read_from, correct, corrected, .. } = claim;
        let words =
            [Some(&claim.says), claim.reading.as_ref(), claim.proof.as_ref(), claim.among.as_ref()]
                .map(|text| text.map(|text| text.split_whitespace().join(" ")));
        let named = given.values().flat_map(Entry::items).filter_map(|it| self.contents(it));
        let test = TestName { essay: essay.to_owned(), kind: *kind, name: claim.name.clone() };
        let input = (claim.input, claim.pinned_by.is_some());
        let entry = json!([kind, words, input, given, stated, read_from, correct, corrected]);
        let snapshots =
            self.snapshots.iter().filter(|(path, _)| self.suite.is_a_snapshot_of(&test, path));
        let snapshots = snapshots.map(|(_, body)| body.trim_end()).collect_vec();
        Digest::of(json!([entry, named.collect_vec(), snapshots]).to_string())
    }

    /// The files of the suite that a claim is given.
    pub fn files(&self, claim: &Claim) -> Vec<PathBuf> {
        let paths =
            claim.given.values().flat_map(Entry::items).map(|it| self.suite.root().join(it));
        paths.filter(|path| path.is_file()).collect()
    }

    /// The games of the pool with this name, or else the contents of the file.
    fn contents(&self, name: &str) -> Option<Digest> {
        if let Some(pool) = self.pools.get(name) {
            let bases =
                std::iter::successors(Some(pool), |it| self.pools.get(it.extends.as_ref()?));
            let lineage = bases.take(self.pools.len()).collect_vec();
            return Some(Digest::of(lineage.iter().rev().flat_map(|it| &it.games).join("\n")));
        }
        let path = Some(self.suite.root().join(name)).filter(|path| path.is_file())?;
        let text = read_text(&path, DATA_LIMIT_MIB).map(String::into_bytes);
        text.or_else(|_| fs::read(&path)).ok().map(Digest::of)
    }

    /// The same, once these snapshots are accepted.
    pub fn accepting(&self, snapshots: impl Iterator<Item = (PathBuf, String)>) -> Self {
        let mut grounds = self.clone();
        grounds.snapshots.extend(snapshots);
        grounds
    }
}

pub(crate) fn snapshot_body(snapshot: &Path) -> Option<String> {
    Some(insta::Snapshot::from_file(snapshot).ok()?.as_text()?.to_string())
}
