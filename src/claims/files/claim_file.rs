//! A claim file, `claims/<essay>.yaml`: what an essay claims, and which sentences claim nothing.

use std::{
    collections::{BTreeMap, HashSet},
    fmt,
    path::{Path, PathBuf},
};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{
    DATA_LIMIT_MIB, Entry, Figure, FileError, Kind, Label, Passage, Reach, TestName, Tie, bounds,
    names::{NAMES, is_name},
    read_text,
    yaml::{self, Located, Outline},
};

/// The claims of one essay.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClaimFile {
    /// The essay's name: the stem of this file.
    pub essay: String,
    /// Where this file is.
    pub path: PathBuf,
    /// The essay's title.
    pub title: String,
    /// What a reader of the published page should know of it, such as who labelled its claims.
    pub about: Option<String>,
    /// For an essay that lives in the project, its path from the suite's root.
    pub source: Option<PathBuf>,
    /// The claims, in the file's order.
    pub claims: Vec<Claim>,
    /// What the numbers of a sentence, a name or a `says` stand for.
    pub(crate) ties: IndexMap<Passage, Vec<Tie>>,
    /// The sentences whose numbers claim nothing.
    pub exempt: Vec<Exemption>,
    /// The sentences that are still to be claimed or exempted.
    pub todo: Vec<Label>,
}

/// One statement, answered for by one test.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Claim {
    /// The line of the claim file on which the entry starts.
    #[serde(skip)]
    pub line: usize,
    /// The name of the test function.
    pub name: String,
    /// The sort of evidence.
    #[serde(deserialize_with = "yaml::word")]
    pub kind: Kind,
    /// The claim in plain words.
    pub says: String,
    /// The sentences that it answers for. Empty for a result beyond the essay.
    #[serde(default)]
    pub sentences: Vec<Label>,
    /// The bounds and pool names that the test reads, with each `$bound` replaced by its value.
    #[serde(default)]
    pub given: BTreeMap<String, Entry>,
    /// The figures that the essay reports.
    #[serde(default)]
    pub stated: BTreeMap<String, Figure>,
    /// For a stated figure that is not among its sentences' numbers, how it is read from them.
    #[serde(default)]
    pub read_from: BTreeMap<String, String>,
    /// For an erratum, the true figures.
    #[serde(default)]
    pub correct: BTreeMap<String, Figure>,
    /// For an erratum, whether the essay has been put right. Its test stays as a guard.
    #[serde(default, deserialize_with = "yaml::word")]
    pub corrected: bool,
    /// For a theorem, the argument or its source.
    pub proof: Option<String>,
    /// The convention adopted where the essay is silent or loose.
    pub reading: Option<String>,
    /// Where the test's input comes from.
    #[serde(default, deserialize_with = "yaml::word")]
    pub input: Input,
    /// For fitted input, the claim that shows it to be the only candidate of a family that fits.
    pub pinned_by: Option<TestName>,
    /// For a claim that pins input down, the family of candidates that it goes through.
    pub among: Option<String>,
    /// For a search, what becomes of its statement when one of its bounds is raised.
    #[serde(default)]
    pub reach: BTreeMap<String, Reach>,
    /// Earlier names, so that old citations still resolve.
    #[serde(default)]
    pub formerly: Vec<TestName>,
}

/// Where a test's input comes from. A match on fitted input is no independent confirmation.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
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

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Stated => "stated",
            Self::Reconstructed => "reconstructed",
            Self::StandIn => "stand-in",
        })
    }
}

/// Sentences that have a number and state nothing computable.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Exemption {
    /// The sentences.
    pub sentences: Vec<Label>,
    /// Why they need no test.
    #[serde(deserialize_with = "yaml::word")]
    pub reason: Reason,
    /// Anything that the reason leaves unsaid.
    pub note: Option<String>,
}

/// Why a sentence with a number needs no test.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// A year, or a span of years.
    Date,
    /// It points to another essay, a figure or a source.
    CrossReference,
    /// It counts the essay's own parts: its sections, reasons or examples.
    OwnParts,
    /// It rests on an input that the essay does not give.
    NotGiven,
    /// It sets up a rule or a term, and asserts nothing.
    Definition,
    /// The number is a manner of speaking, as in "the two are easily confused".
    FigureOfSpeech,
    /// It quotes a result from the literature, and offers no evidence of its own.
    Literature,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Date => "a date",
            Self::CrossReference => "a cross-reference",
            Self::OwnParts => "a count of the essay's own parts",
            Self::NotGiven => "an input that is not given",
            Self::Definition => "a definition",
            Self::FigureOfSpeech => "a figure of speech",
            Self::Literature => "a result quoted from the literature",
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "format")]
    _format: String,
    title: String,
    about: Option<String>,
    source: Option<PathBuf>,
    #[serde(default)]
    bounds: BTreeMap<String, Entry>,
    #[serde(default)]
    claims: Vec<Claim>,
    #[serde(default)]
    ties: IndexMap<Passage, Vec<Tie>>,
    #[serde(default)]
    exempt: Vec<Exemption>,
    #[serde(default)]
    todo: Vec<Label>,
}

impl ClaimFile {
    /// Reads a claim file.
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
        let Written { title, about, source, bounds, claims, ties, exempt, todo, .. } =
            outline.read_newest()?;
        let claims = outline.each(&["claims"], claims).into_iter();
        let mut claims: Vec<Claim> =
            claims.map(|Located { line, value }| Claim { line, ..value }).collect();
        bounds::resolve(&mut claims, bounds, path, &outline)?;
        let mut names = HashSet::new();
        for claim in &claims {
            let repeated = !names.insert(&claim.name);
            let fault = repeated.then(|| "is the name of an earlier claim; rename one".to_owned());
            if let Some(fault) = fault.or_else(|| claim.fault()) {
                return Err(FileError::at(path, claim.line, format!("`{}` {fault}", claim.name)));
            }
        }
        let path = path.to_owned();
        Ok(Self { essay, path, title, about, source, claims, ties, exempt, todo })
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
    /// Whether it is an erratum whose sentence is not yet corrected.
    pub(crate) fn is_an_open_erratum(&self) -> bool {
        self.kind == Kind::Erratum && !self.corrected
    }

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
