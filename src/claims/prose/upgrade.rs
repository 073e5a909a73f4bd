//! Moves a suite to the present format. Nothing else knows the older ones.
//!
//! | Format | Claim files | Records |
//! |---|---|---|
//! | 1 | No `ties` | Sentences alone |
//! | 2 | `ties`, where they could not be inferred | Also the inferred ties, and guesses at meaning |
//! | 3 | Every tie | Sentences, and what has been reviewed |

use std::path::Path;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{
    Backing, Coverage, EssayDirectory, Finding, Fingerprint, Grounds, Number, Record, Recorded,
    Reviews, audit_all, record::RECORD_LIMIT_MIB,
};
use crate::files::{
    ClaimFile, DATA_LIMIT_MIB, FileError, Label, Lock, Passage, Suite, TextFile, Tie, Writes,
    read_text,
    text::{Lines, Splice},
    yaml::{FORMAT, Outline},
};

#[derive(Default, Serialize)]
pub struct Upgraded {
    /// The essays whose claim files or records were of an older format.
    pub essays: Vec<String>,
    /// What then needs a person.
    pub left: Vec<Finding>,
}

#[derive(Deserialize)]
struct OldRecord {
    sentences: Vec<OldSentence>,
}

#[derive(Deserialize)]
struct OldSentence {
    label: Label,
    line: usize,
    fingerprint: Fingerprint,
    #[serde(default)]
    numbers: Vec<Number>,
    #[serde(default)]
    ties: Vec<Tie>,
    refuted: Option<Fingerprint>,
    #[serde(default)]
    lines: Vec<usize>,
}

type Remembered = FxHashMap<Label, Vec<Tie>>;

/// Writes the inferred ties into each older claim file, whose other bytes stay as they are. An
/// older record takes all that it finds as reviewed. The essays are read only to list what is left.
pub fn upgrade(suite: &Suite, directory: Option<&EssayDirectory>) -> Result<Upgraded, FileError> {
    let (lock, mut writes) = (Lock::take(suite.root())?, Writes::watching(suite));
    let (grounds, mut upgraded) = (Grounds::of(suite)?, Upgraded::default());
    for essay in suite.essays()? {
        let (path, record_path) = (suite.claim_path(&essay), suite.record_path(&essay));
        let saved = TextFile::read(&path, DATA_LIMIT_MIB)?;
        let (old_record, remembered) = old_record(&record_path)?.unzip();
        let record = old_record.clone().map_or_else(|| Record::of(suite, &essay), Ok)?;
        let (outline, mut text) = (Outline::of(&saved.text, &path)?, saved.text.clone());
        let old_format = outline.find(&["format"]).filter(|_| is_old(&outline));
        if let Some(bytes) = old_format.clone() {
            text.replace_range(bytes, &FORMAT.to_string());
            let untied = Coverage::new(ClaimFile::parse(&text, &path)?, record.clone());
            text = with_ties(&text, saved.line_end(), &untied, &remembered.unwrap_or_default())?;
            writes.put(&path, saved.encode(&text));
        }
        let file = ClaimFile::parse(&text, &path)?;
        if let Some(old) = &old_record {
            let coverage = Coverage::new(file, record).with(old.sentences().cloned());
            let mut record = coverage.record().clone();
            record.marks = Reviews::of(&coverage, &grounds).due;
            record.save(&record_path, &mut writes)?;
        }
        upgraded.essays.extend((old_format.is_some() || old_record.is_some()).then_some(essay));
    }
    writes.commit(&lock)?;
    let coverages = Coverage::all(suite)?;
    let of_records = coverages.iter().flat_map(|it| [it.faults(), it.unread(&grounds)].concat());
    let of_essays = audit_all(suite, directory)?;
    upgraded.left = of_records.chain(of_essays).unique_by(|it| it.problem.clone()).collect();
    Ok(upgraded)
}

fn is_old(outline: &Outline) -> bool {
    matches!(outline.format(), Some(Ok(1..FORMAT)))
}

fn old_record(path: &Path) -> Result<Option<(Record, Remembered)>, FileError> {
    let text = read_text(path, RECORD_LIMIT_MIB)?;
    let outline = Outline::of(&text, path)?;
    if !is_old(&outline) {
        return Ok(None);
    }
    let split = |old: OldSentence| {
        let OldSentence { label, line, fingerprint, numbers, ties, refuted, lines } = old;
        (Recorded { label, line, fingerprint, numbers, refuted, lines }, (label, ties))
    };
    let old = outline.read::<OldRecord>()?.sentences;
    let (sentences, remembered): (Vec<_>, _) = old.into_iter().map(split).unzip();
    Ok(Some((Record::default().with(sentences), remembered)))
}

/// A sentence's ties, with those that the older formats would have remembered or inferred.
fn inferred(old: &Coverage, label: Label, remembered: &Remembered) -> Vec<Tie> {
    let (claims, mut line) = (old.claims(label).collect_vec(), old.suggested(label));
    for (place, tied) in old.ties(label).iter().enumerate() {
        if let Some(tie @ Tie::To(anchor)) = remembered.get(&label).and_then(|it| it.get(place))
            && matches!(tied.backing, Backing::Untied)
            && anchor.subjects(&claims).is_ok()
        {
            line[place] = tie.clone();
        }
    }
    line
}

/// The text with each `_` filled that can be, and with an entry for each sentence that lacks one.
fn with_ties(
    text: &str,
    line_end: &str,
    old: &Coverage,
    remembered: &Remembered,
) -> Result<String, FileError> {
    let (path, mut ties) = (&old.file().path, old.file().ties.clone());
    let (outline, mut blanks, mut entries) = (Outline::of(text, path)?, Vec::new(), Vec::new());
    for &Recorded { label, .. } in old.record().sentences() {
        let (passage, line) = (Passage::Sentence(label), inferred(old, label, remembered));
        match old.file().ties.get(&passage) {
            None if line.iter().any(|tie| *tie != Tie::Open) => entries.push((label, line.clone())),
            Some(written) if written.len() == line.len() => {
                for place in (0..line.len()).filter(|&place| written[place] != line[place]) {
                    let bytes = outline.find(&["ties", &label.to_string(), &place.to_string()]);
                    blanks.extend(bytes.map(|bytes| {
                        let (tie, is_quoted) =
                            (&line[place], text[..bytes.start].ends_with(['"', '\'']));
                        Splice {
                            bytes,
                            new: if is_quoted { tie.to_string() } else { tie.in_yaml() },
                        }
                    }));
                }
            }
            _ => continue,
        }
        ties.insert(passage, line);
    }
    blanks.sort_by_key(|blank| blank.bytes.start);
    blanks.dedup_by_key(|blank| blank.bytes.start);
    let mut text = Splice::all(text, &blanks);
    for (label, line) in entries {
        add_entry(&mut text, line_end, label, &Tie::line(label, &line));
    }
    let advice = "cannot have its ties written in; start a line with `ties:`, and give it a line \
                  for each sentence";
    let is_right = ClaimFile::parse(&text, path).is_ok_and(|new| new.ties == ties);
    is_right.then_some(text).ok_or_else(|| FileError::new(path, advice))
}

/// Adds an entry to `ties`, after those of earlier sentences. The caller checks the result.
fn add_entry(text: &mut String, end: &str, label: Label, entry: &str) {
    if !text.ends_with(['\r', '\n']) {
        *text += end;
    }
    let lines = Lines::of(text).ranges(text.len()).collect_vec();
    let starting = |key: &str| lines.iter().position(|line| text[line.clone()].starts_with(key));
    let Some(heading) = starting("ties:") else {
        let at = starting("exempt:").or(starting("...")).map_or(text.len(), |at| lines[at].start);
        return text.insert_str(at, &format!("ties:{end}  {entry}{end}"));
    };
    let opening = text[lines[heading].clone()].split('#').next().unwrap_or_default();
    if let Some(brace) = opening.find('{') {
        return text.insert_str(lines[heading].start + brace + 1, &format!("{entry}, "));
    }
    let (mut at, mut margin) = (lines[heading].end, None);
    for bytes in &lines[heading + 1..] {
        let words = text[bytes.clone()].trim_start();
        if words.is_empty() || words.starts_with('#') {
            continue;
        }
        let indent = bytes.len() - words.len();
        let key =
            words.split_once(':').filter(|_| indent > 0 && indent == *margin.get_or_insert(indent));
        if indent == 0 || key.is_some_and(|(key, _)| !key.parse().is_ok_and(|it: Label| it < label))
        {
            break;
        }
        at = bytes.end;
    }
    text.insert_str(at, &format!("{:1$}{entry}{end}", "", margin.unwrap_or(2)));
}
