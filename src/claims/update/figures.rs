//! The claim file's side: which `stated` figures follow the computation, and which need a person.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Splice, spliced};
use crate::{
    files::{
        Claim, ClaimFile, Entry, Figure, FileError, Kind, Number, Part,
        text::{Lines, with_plain_line_ends},
        yaml::Outline,
    },
    index::{Checked, Report, TestResult},
    prose::{Backing, Coverage, Finding, Record},
};

/// What a run found of one essay's claims, by their names.
pub(super) struct Results<'a>(FxHashMap<&'a str, &'a Checked>);

/// One item of a stated figure, and the computed number that is to take its place.
pub(super) struct Restated {
    /// The claim's place in its file.
    pub claim: usize,
    key: String,
    item: usize,
    pub old: Number,
    pub new: Number,
}

/// Why a figure that differs from the computed one is left as it is.
#[derive(Debug, thiserror::Error)]
enum Doubt {
    #[error("the test computes it in more than one way")]
    Several,
    #[error("the list has changed")]
    List,
    #[error("the approximation no longer holds")]
    Approximation,
    #[error("it is not a plain number")]
    Text,
    #[error("the essay gives it in other words (`read_from`)")]
    InOtherWords,
    #[error("no number of the essay is tied to it")]
    Untied,
    #[error("a number of its sentences is untied, and might be taken for it")]
    Ambiguous,
}

impl<'a> Results<'a> {
    /// A claim that was edited while the suite ran has no result.
    pub fn of(file: &ClaimFile, report: &'a Report) -> Self {
        let is_current = |it: &&Checked| {
            it.listing.essay == file.essay
                && file.claim(&it.listing.claim.name) == Some(&it.listing.claim)
        };
        Self(
            report
                .claims
                .iter()
                .filter(is_current)
                .map(|it| (&*it.listing.claim.name, it))
                .collect(),
        )
    }

    pub fn passed(&self, claim: &Claim) -> bool {
        self.0.get(&*claim.name).is_some_and(|checked| checked.result == TestResult::Pass)
    }

    /// Whether the test read this bound and ran to its end, as a search has done if it has a snapshot.
    pub fn used(&self, claim: &Claim, key: &str) -> bool {
        let searched =
            |it: &&Checked| it.evidence.given.contains(key) && !it.evidence.output.is_empty();
        self.passed(claim) || self.0.get(&*claim.name).is_some_and(searched)
    }

    /// Each value that the test computed for a figure.
    pub fn computed(&self, claim: &Claim, key: &str) -> Vec<&'a Entry> {
        let computed = self.0.get(&*claim.name).into_iter().flat_map(|it| &it.evidence.computed);
        computed.filter(|(own, _)| own == key).map(|(_, value)| value).collect()
    }

    /// The figures of searches that can follow the computation.
    pub fn restated(&self, coverage: &Coverage) -> Vec<Restated> {
        let searches =
            coverage.file().claims.iter().enumerate().filter(|(_, it)| it.kind == Kind::Search);
        let figures =
            searches.flat_map(|(at, claim)| claim.stated.keys().map(move |key| (at, key)));
        figures.flat_map(|(at, key)| self.restate(coverage, at, key).unwrap_or_default()).collect()
    }

    fn restate(&self, coverage: &Coverage, at: usize, key: &str) -> Result<Vec<Restated>, Doubt> {
        let claim = &coverage.file().claims[at];
        let (stated, computed) = (&claim.stated[key], self.computed(claim, key));
        if computed.iter().all(|computed| stated.admits(computed)) {
            return Ok(Vec::new());
        }
        let [computed] = computed[..] else { return Err(Doubt::Several) };
        let (items, values) = (stated.as_ref().items(), computed.items());
        // A list with a figure for each game or bound is a row of a table. Any other is a finding.
        let is_a_row = matches!(stated.as_ref(), Entry::One(_))
            || claim
                .given
                .values()
                .any(|it| matches!(it, Entry::List(of) if of.len() == items.len()));
        if items.len() != values.len() || !is_a_row {
            return Err(Doubt::List);
        }
        let anchors = coverage.anchors_into(claim);
        let (mut restated, mut place) = (Vec::new(), 0);
        for (item, (text, value)) in items.iter().zip(values).enumerate() {
            place += Number::all_in(text).len();
            let figure = Figure::from(Entry::One(text.clone()));
            if figure.admits(&Entry::One(value.clone())) {
                continue;
            }
            let (Some(old), Some(new)) = (Number::alone_in(text), Number::alone_in(value)) else {
                return Err(if figure.is_exact() { Doubt::Text } else { Doubt::Approximation });
            };
            let reaches =
                |part| part == Part::Whole || matches!(part, Part::At(own) if own.get() == place);
            let is_tied =
                anchors.iter().any(|(.., anchor)| anchor.subject == key && reaches(anchor.part));
            if claim.read_from.contains_key(key) {
                return Err(Doubt::InOtherWords);
            } else if !is_tied && !claim.sentences.is_empty() {
                return Err(Doubt::Untied);
            } else if claim.sentences.iter().any(|&label| coverage.untied_in(label).is_some()) {
                return Err(Doubt::Ambiguous);
            }
            restated.push(Restated { claim: at, key: key.to_owned(), item, old, new });
        }
        Ok(restated)
    }

    /// Every failure of these claims that will remain once the figures are `restated`.
    pub fn unsettled(&self, coverage: &Coverage, restated: &[Restated]) -> Vec<Finding> {
        let mut left = Vec::new();
        for (at, claim) in coverage.file().claims.iter().enumerate() {
            let (test, first) = (
                coverage.file().test_name(claim),
                coverage.record().lines(&claim.sentences).first().copied(),
            );
            let Some(Checked { evidence, .. }) = self.0.get(&*claim.name) else {
                left.push(
                    coverage.finding(
                        first,
                        format!("{test} changed while the suite ran; run this again"),
                    ),
                );
                continue;
            };
            let (mut problems, mut is_explained) = (evidence.problems(), false);
            for (key, stated) in claim.stated.iter().filter(|_| claim.kind == Kind::Search) {
                let doubt = match self.restate(coverage, at, key) {
                    Ok(items) if items.is_empty() => continue,
                    Ok(_) if restated.iter().any(|it| it.claim == at && it.key == *key) => None,
                    Ok(_) => Some("not all its sentences can be rewritten".to_owned()),
                    Err(doubt) => Some(doubt.to_string()),
                };
                is_explained = true;
                let Some(doubt) = doubt else { continue };
                let (computed, lines) = (
                    self.computed(claim, key).into_iter().join(" and "),
                    coverage.lines_of(claim, key),
                );
                let also = if lines.len() > 1 {
                    format!(" (lines {})", lines.iter().join(", "))
                } else {
                    String::new()
                };
                let place = coverage.file().place(claim);
                let problem = format!(
                    "states {key} = {stated}; computed {computed}, and {doubt}. Correct the essay{also} and {place}"
                );
                left.push(coverage.finding(lines.first().copied(), problem));
            }
            problems.retain(|problem| {
                !is_explained || !evidence.mismatches.iter().any(|it| problem.ends_with(it))
            });
            if let Some(problem) = problems.first() {
                let more = if problems.len() > 1 {
                    format!(" (and {} more)", problems.len() - 1)
                } else {
                    String::new()
                };
                left.push(coverage.finding(first, format!("{test} fails: {problem}{more}")));
            }
        }
        left
    }
}

impl Restated {
    /// Whether a sentence of the claim would keep the old number, as far as its ties can show.
    pub fn is_still_in(&self, coverage: &Coverage, record: &Record) -> bool {
        let claim = &coverage.file().claims[self.claim];
        claim.sentences.iter().filter_map(|&label| record.get(label)).any(|sentence| {
            sentence.numbers.iter().zip(coverage.ties(sentence.label)).any(|(number, tied)| {
                let is_another = matches!(&tied.backing, Backing::Tied { anchor, .. } if anchor.subject != self.key);
                number.same_value(&self.old) && !is_another
            })
        })
    }

    /// Words are so full of 0, 1 and 2 that those say nothing.
    pub fn is_in_the_words_of(&self, claim: &Claim) -> bool {
        let mut numbers =
            claim.reading.iter().chain([&claim.says]).flat_map(|words| Number::all_in(words));
        !matches!(self.old.whole(), Some(0..=2))
            && numbers.any(|number| number.same_value(&self.old))
    }
}

/// The splices that restate these figures in the `text` of a claim file, and the file that results.
pub(super) fn rewritten(
    text: &str,
    file: &ClaimFile,
    restated: &[Restated],
) -> Result<(Vec<Splice>, ClaimFile), FileError> {
    let (outline, lines) =
        (Outline::of(text, &file.path)?, Lines::of(text).ranges(text.len()).collect_vec());
    let (mut splices, mut expected) = (Vec::new(), file.clone());
    for Restated { claim, key, item, new, .. } in restated {
        let Some(bytes) =
            outline.find(&["claims", &claim.to_string(), "stated", key, &item.to_string()])
        else {
            continue;
        };
        let new = new.written_like(&text[bytes.clone()]).unwrap_or_else(|| new.to_string());
        if let Some(figure) = expected.claims[*claim].stated.get_mut(key) {
            *figure = Figure::from(match figure.as_ref().clone() {
                Entry::One(_) => Entry::One(new.clone()),
                Entry::List(mut items) => {
                    items[*item] = new.clone();
                    Entry::List(items)
                }
            });
        }
        let context = lines[lines.partition_point(|line| line.end <= bytes.start)].clone();
        splices.push(Splice { bytes, new, context });
    }
    let is_complete = splices.len() == restated.len();
    // Figures that are aliases of one anchor have the same bytes.
    let splices = splices
        .into_iter()
        .sorted_by_key(|it| it.bytes.start)
        .dedup_by(|a, b| a.bytes == b.bytes)
        .collect_vec();
    let result = with_plain_line_ends(&spliced(text, 0..text.len(), &splices));
    if !is_complete || ClaimFile::parse(&result, &file.path).ok().as_ref() != Some(&expected) {
        let cause = "cannot have its figures rewritten in place; write each one out, with no alias";
        return Err(FileError::new(&file.path, cause));
    }
    Ok((splices, expected))
}
