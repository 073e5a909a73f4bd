//! The essay's side: each tied number follows its claims, where that needs no judgement.

use std::{ops::Range, path::Path};

use itertools::Itertools;

use super::{Splice, figures::Results, spliced};
use crate::{
    files::{
        Anchor, Entry, Figure, FileError, Kind, Label, Number, Part, TestName,
        number::{Formulas, NOT_NOUNS},
    },
    prose::{
        Backing, Basis, Coverage, Essay, Finding, Labelled, Record, Sentence, Slip, Standing,
        Subject,
    },
};

/// The edits to one essay.
pub(super) struct Rewritten {
    pub splices: Vec<Splice>,
    /// The record, with the edited sentences as they will be.
    pub record: Record,
    /// The sentences with a number that has to change, and may not be rewritten.
    pub left: Vec<(Label, Finding)>,
}

/// Why a number is left as it is.
#[derive(Debug, thiserror::Error)]
enum Doubt {
    #[error("the sentence is also under the erratum {0}")]
    Erratum(TestName),
    #[error("{0} fails")]
    Failing(TestName),
    #[error("the claims that it is tied to disagree")]
    Disagreement,
    #[error("it comes from a list, an approximation or a text")]
    NotPlain,
    #[error("the run does not bear that out")]
    Unconfirmed,
    #[error("the words around it would have to change too")]
    Grammar,
    #[error("that cannot be written in the same way")]
    Style,
}

/// Rewrites the numbers of `text` whose ties in `coverage` do not hold.
pub(super) fn rewritten(
    text: &str,
    path: &Path,
    coverage: &Coverage,
    results: &Results,
) -> Result<Rewritten, FileError> {
    let essay = Essay::parse_as(text, path);
    let labelled = coverage.record().label(&essay);
    let mut places =
        essay.sentences().flat_map(|sentence| sentence.numbers.iter().zip(&sentence.places));
    let has_commas = places
        .any(|(number, place)| number.whole().is_some() && text[place.bytes.clone()].contains(','));
    let (mut splices, mut left, mut expected) = (Vec::new(), Vec::new(), Vec::new());
    for &Labelled { sentence, label, standing } in &labelled {
        let (mut numbers, mut own, mut doubts) = (sentence.numbers.clone(), Vec::new(), Vec::new());
        // The author's own edits are for `relink` to judge.
        let is_recorded = standing == Standing::Unchanged
            && coverage.record().get(label).is_some_and(|it| it.numbers == numbers);
        for (at, tied) in coverage.ties(label).iter().enumerate().filter(|_| is_recorded) {
            let Backing::Tied { anchor, subjects, slip: Some(Slip::Differs { found, .. }), .. } =
                &tied.backing
            else {
                continue;
            };
            let rewrite = check(coverage, label, anchor, subjects, results)
                .and_then(|()| Rewrite { text, sentence, at, has_commas }.to(found));
            match rewrite {
                Ok(splice) => {
                    own.push(splice);
                    numbers[at] = found.clone();
                }
                Err(doubt) => {
                    let problem = format!(
                        "sentence {label} says {}, and `{anchor}` is now {found}; it is left, since {doubt}",
                        tied.number
                    );
                    doubts.push((label, coverage.finding(sentence.places[at].line, problem)));
                }
            }
        }
        expected.push((label, numbers, !own.is_empty()));
        splices.extend(own);
        left.extend(doubts);
    }

    let (edited, mut record) =
        (Essay::parse_as(&spliced(text, 0..text.len(), &splices), path), coverage.record().clone());
    let agrees = |(sentence, (_, numbers, _)): (&Sentence, &(_, Vec<Number>, _))| {
        sentence.numbers.len() == numbers.len()
            && sentence.numbers.iter().zip(numbers).all(|(a, b)| a.same_value(b))
    };
    if edited.sentences().count() != expected.len()
        || !edited.sentences().zip(&expected).all(agrees)
    {
        return Err(FileError::new(
            path,
            "would be read differently with its numbers rewritten; edit it by hand",
        ));
    }
    for (sentence, &(label, ..)) in
        edited.sentences().zip(&expected).filter(|(_, (.., is_edited))| *is_edited)
    {
        record.renew(label, sentence);
    }
    Ok(Rewritten { splices, record, left })
}

/// Whether the run stands behind the number that `anchor` now leads to, and behind its sentence.
fn check(
    coverage: &Coverage,
    label: Label,
    anchor: &Anchor,
    subjects: &[Subject],
    results: &Results,
) -> Result<(), Doubt> {
    for claim in coverage.claims(label) {
        let test = coverage.file().test_name(claim);
        if claim.kind == Kind::Erratum
            && (!claim.corrected || subjects.iter().any(|it| it.claim == claim))
        {
            return Err(Doubt::Erratum(test));
        } else if claim.kind != Kind::Search && !results.passed(claim) {
            return Err(Doubt::Failing(test));
        }
    }
    let numbers: Option<Vec<_>> = subjects.iter().map(|it| anchor.number_in(&it.entry)).collect();
    if !numbers.is_some_and(|all| all.iter().all(|number| number.same_value(&all[0]))) {
        return Err(Doubt::Disagreement);
    }
    for Subject { claim, basis, entry } in subjects {
        let items = entry.items().iter();
        let item = match anchor.part {
            Part::At(place) => {
                let each = items
                    .enumerate()
                    .flat_map(|(at, item)| Number::all_in(item).into_iter().map(move |_| at));
                each.dropping(place.get() - 1).next()
            }
            Part::Whole => Some(0),
            Part::Count => None,
        };
        let item = item
            .filter(|&at| Number::alone_in(&entry.items()[at]).is_some())
            .ok_or(Doubt::NotPlain)?;
        let is_confirmed = match basis {
            Basis::Given if entry.items().len() > 1 => return Err(Doubt::NotPlain),
            Basis::Given => results.used(claim, &anchor.subject),
            _ => {
                let one = |entry: &Entry| Entry::One(entry.items()[item].clone());
                let agrees = |computed: &Entry| {
                    computed.items().len() == entry.items().len()
                        && Figure::from(one(entry)).admits(&one(computed))
                };
                matches!(results.computed(claim, &anchor.subject)[..], [computed] if agrees(computed))
            }
        };
        if !is_confirmed {
            return Err(Doubt::Unconfirmed);
        }
    }
    Ok(())
}

/// The number at a place of a sentence, which is to be rewritten.
struct Rewrite<'a> {
    text: &'a str,
    sentence: &'a Sentence,
    at: usize,
    /// Whether the essay has a comma in any number, so that one which grows past 999 gets one.
    has_commas: bool,
}

impl Rewrite<'_> {
    fn to(&self, number: &Number) -> Result<Splice, Doubt> {
        let (bytes, context) = (self.bytes(), self.sentence.bytes.clone());
        let (before, old, after) = (
            &self.text[context.start..bytes.start],
            &self.text[bytes.clone()],
            &self.text[bytes.end..context.end],
        );
        let is_short = old.len() < 4 && old.bytes().all(|byte| byte.is_ascii_digit());
        let models = [(self.has_commas && is_short).then_some("1,000"), Some(old)];
        for new in models.into_iter().flatten().filter_map(|model| number.written_like(model)) {
            let article = before.split_whitespace().next_back().unwrap_or_default().to_lowercase();
            let is_one = |number: &Number| number.whole() == Some(1);
            let next = after
                .split(|c: char| !c.is_alphabetic())
                .nth(1)
                .filter(|_| after.starts_with(char::is_whitespace));
            let must_agree = old.starts_with(char::is_alphabetic)
                || next.is_some_and(|word| {
                    !word.is_empty()
                        && (word.ends_with('s') || !NOT_NOUNS.split(' ').contains(&word))
                });
            if is_one(number) != is_one(&self.sentence.numbers[self.at]) && must_agree
                || matches!(&*article, "a" | "an") && takes_an(&new) != takes_an(old)
            {
                return Err(Doubt::Grammar);
            }
            // In TeX, `2^9` may not become `2^10`.
            let needs_braces = before.ends_with(['^', '_'])
                && Formulas::of(&self.text[context.clone()]).cover(before.len())
                && old.len() == 1
                && new.len() > 1;
            let new = if needs_braces { format!("{{{new}}}") } else { new };
            // Read among its neighbours, since "two hundred" would swallow an "and six" after it.
            let read = |middle: &str| {
                Number::all_in(&[before, middle, after].concat().replace("&minus;", "-"))
            };
            let (was, is) = (read(old), read(&new));
            let changed =
                was.iter().zip(&is).filter(|(was, is)| was != is).map(|(_, is)| is).collect_vec();
            if was.len() == is.len() && changed.iter().all(|it| it.same_value(number)) {
                return Ok(Splice { bytes, new, context });
            }
        }
        Err(Doubt::Style)
    }

    /// The number's bytes, with the "a" of "a dozen" or the "st" of "21st".
    fn bytes(&self) -> Range<usize> {
        let Range { mut start, mut end } = self.sentence.places[self.at].bytes;
        let (before, own) = (
            self.text[self.sentence.bytes.start..start].trim_end(),
            self.text[start..end].to_lowercase(),
        );
        let first = own.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let is_a_scale = matches!(first.trim_end_matches("fold"), "dozen" | "hundred" | "thousand")
            || first.ends_with("illion");
        if is_a_scale
            && !self.text[end..].starts_with('-')
            && !first.ends_with("fold")
            && before
                .strip_suffix(['a', 'A'])
                .is_some_and(|rest| !rest.ends_with(char::is_alphanumeric))
        {
            start = self.sentence.bytes.start + before.len() - 1;
        }
        let ending =
            self.text[end..].split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        if matches!(ending, "st" | "nd" | "rd" | "th") {
            end += ending.len();
        }
        start..end
    }
}

/// "An eight-heap sum", "an 11th".
fn takes_an(number: &str) -> bool {
    let digits = number.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
    number.starts_with(['8', 'e', 'E'])
        || digits.len() % 3 == 2 && (digits.starts_with("11") || digits.starts_with("18"))
}
