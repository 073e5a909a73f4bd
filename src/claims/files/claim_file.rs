//! A claim file, `claims/<essay>.yaml`: what an essay claims, and which sentences claim nothing.

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{
    DATA_LIMIT_MIB, Entry, Figure, FileError, Kind, Label, Passage, Reach, TestName, Tie, bounds,
    names::{NAMES, is_name},
    read_text,
    yaml::{self, Outline},
};

/// The claims of one essay. docs/writing-claims.md says what each key holds, here and in a [`Claim`].
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClaimFile {
    /// The essay's name: the stem of this file.
    #[serde(skip)]
    pub essay: String,
    #[serde(skip)]
    pub path: PathBuf,
    format: String,
    pub title: String,
    pub about: Option<String>,
    pub source: Option<PathBuf>,
    #[serde(default)]
    bounds: BTreeMap<String, Entry>,
    #[serde(default)]
    pub claims: Vec<Claim>,
    #[serde(default)]
    pub(crate) ties: IndexMap<Passage, Vec<Tie>>,
    #[serde(default)]
    pub exempt: Vec<Exemption>,
    #[serde(default)]
    pub todo: Vec<Label>,
}

/// One statement, answered for by one test.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// The line of the claim file on which the entry starts.
    #[serde(skip)]
    pub line: usize,
    pub name: String,
    #[serde(deserialize_with = "yaml::word")]
    pub kind: Kind,
    pub says: String,
    #[serde(default)]
    pub sentences: Vec<Label>,
    /// Each `$bound` has been replaced by its value.
    #[serde(default)]
    pub given: BTreeMap<String, Entry>,
    #[serde(default)]
    pub stated: BTreeMap<String, Figure>,
    #[serde(default)]
    pub read_from: BTreeMap<String, String>,
    #[serde(default)]
    pub correct: BTreeMap<String, Figure>,
    #[serde(default, deserialize_with = "yaml::word")]
    pub corrected: bool,
    pub proof: Option<String>,
    pub reading: Option<String>,
    #[serde(default, deserialize_with = "yaml::word")]
    pub input: Input,
    pub pinned_by: Option<TestName>,
    pub among: Option<String>,
    #[serde(default)]
    pub reach: BTreeMap<String, Reach>,
    #[serde(default)]
    pub formerly: Vec<TestName>,
}

/// Where a test's input comes from. A match on fitted input is no independent confirmation.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// The essay gives it.
    #[default]
    Stated,
    /// It is fitted to the essay's figures.
    Reconstructed,
    /// It is one of many that fit them.
    StandIn,
}

/// Sentences that have a number and state nothing computable.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exemption {
    pub sentences: Vec<Label>,
    #[serde(deserialize_with = "yaml::word")]
    pub reason: Reason,
    pub note: Option<String>,
}

/// Why a sentence with a number needs no test.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    #[strum(to_string = "a date")]
    Date,
    #[strum(to_string = "a cross-reference")]
    CrossReference,
    #[strum(to_string = "a count of the essay's own parts")]
    OwnParts,
    #[strum(to_string = "an input that is not given")]
    NotGiven,
    #[strum(to_string = "a definition")]
    Definition,
    #[strum(to_string = "a figure of speech")]
    FigureOfSpeech,
    #[strum(to_string = "a result quoted from the literature")]
    Literature,
}

impl ClaimFile {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::parse(&read_text(path, DATA_LIMIT_MIB)?, path)
    }

    /// Reads the text of a claim file. The stem of `path` names the essay.
    pub fn parse(text: &str, path: &Path) -> Result<Self, FileError> {
        let essay = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if !is_name(&essay) {
            return Err(FileError::new(path, format!("`{essay}` cannot name an essay: {NAMES}")));
        }
        let outline = Outline::of(text, path)?;
        let mut file = Self { essay, path: path.to_owned(), ..outline.read_newest()? };
        for (place, claim) in file.claims.iter_mut().enumerate() {
            claim.line = outline.line(&["claims", &place.to_string()]);
        }
        bounds::resolve(&mut file.claims, &file.bounds, path, &outline)?;
        let mut names = HashSet::new();
        for claim in &file.claims {
            let repeated = !names.insert(&claim.name);
            let fault = repeated.then(|| "is the name of an earlier claim; rename one".to_owned());
            if let Some(fault) = fault.or_else(|| claim.fault()) {
                return Err(FileError::at(path, claim.line, format!("`{}` {fault}", claim.name)));
            }
        }
        Ok(file)
    }

    /// The claim whose test function has this name.
    pub fn claim(&self, name: &str) -> Option<&Claim> {
        self.claims.iter().find(|claim| claim.name == name)
    }

    /// Where one of this file's claims is written, from the suite's root.
    pub fn place(&self, claim: &Claim) -> String {
        format!("claims/{}.yaml:{}", self.essay, claim.line)
    }

    /// The full name of the test of one of this file's claims.
    pub fn test_name(&self, claim: &Claim) -> TestName {
        TestName { essay: self.essay.clone(), kind: claim.kind, name: claim.name.clone() }
    }
}

impl Claim {
    /// The first way in which the entry's keys do not fit together.
    fn fault(&self) -> Option<String> {
        let (theorem, erratum) = (self.kind == Kind::Theorem, self.kind == Kind::Erratum);
        let has_proof = self.proof.as_ref().is_some_and(|proof| !proof.trim().is_empty());
        let unstated = self.read_from.keys().find(|&key| !self.stated.contains_key(key));
        let uncorrected = self.stated.keys().find(|&key| !self.correct.contains_key(key));
        let inexact = self.correct.iter().find(|(_, figure)| !figure.is_exact());
        let unbounded = self.reach.keys().find(|&key| !self.given.contains_key(key));
        let is_blank = |reach: &Reach| reach.holds_at.is_none() && reach.fails_at.is_none();
        Some(if !is_name(&self.name) {
            format!("cannot name a test: {NAMES}")
        } else if self.says.trim().is_empty() {
            "says nothing; put the claim in words under `says`".to_owned()
        } else if theorem && !has_proof {
            "is a theorem with no `proof`; give the argument or its source".to_owned()
        } else if !theorem && has_proof {
            "has a `proof`, which only a theorem may have".to_owned()
        } else if !erratum && !self.correct.is_empty() {
            "has `correct` figures, which only an erratum may have".to_owned()
        } else if !erratum && self.corrected {
            "is marked `corrected`, which only an erratum may be".to_owned()
        } else if self.kind != Kind::Search && !self.reach.is_empty() {
            "has a `reach`, which only a search may have".to_owned()
        } else if let Some(key) = unbounded {
            format!("has `{key}` under `reach` but not under `given`")
        } else if self.reach.values().any(is_blank) {
            "has a `reach` with neither `holds_at` nor `fails_at`".to_owned()
        } else if self.input == Input::Stated && self.pinned_by.is_some() {
            "has `pinned_by`, which only a claim on fitted `input` may have".to_owned()
        } else if let Some(key) = unstated {
            format!("has `{key}` under `read_from` but not under `stated`")
        } else if let Some(key) = uncorrected.filter(|_| erratum) {
            format!("is an erratum that states `{key}`; give its true value under `correct`")
        } else {
            let (key, figure) = inexact?;
            format!("corrects `{key}` to `{figure}`; a correction is exact")
        })
    }
}
