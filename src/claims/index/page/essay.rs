//! An essay as the page shows it: its sentences, with a mark on each number.

use std::ops::Range;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    marks::{Mark, Marked, Results},
    prose::{Scrap, scraps},
};
use crate::{
    files::{Label, TestName},
    index::Verdict,
    prose::{BlockKind, Coverage, Essay, Labelled, Sentence, Standing},
};

/// Without the `text`, there is only the count of the record's numbers under each mark.
pub fn shown(
    coverage: &Coverage,
    text: Option<&Essay>,
    unread: &[Label],
    results: &Results,
) -> Value {
    let (file, record) = (coverage.file(), coverage.record());
    let mut essay = json!({
        "name": file.essay, "title": file.title, "about": file.about, "flow": [], "sentences": {},
    });
    let Some(text) = text else {
        essay["tally"] = tally(record.sentences().flat_map(|it| results.marks(coverage, it.label)));
        return essay;
    };
    let labelled = record.label(text);
    let mut sentences =
        labelled.iter().map(|it| Shown::new(it, coverage, unread, results)).collect_vec();

    // The flow has the tags of the blocks, and between them each sentence, in a part for each cell.
    let mut flow = Vec::new();
    let sentence_of = |scrap: &Scrap| overlapping(&labelled, |it| &it.sentence.bytes, scrap).next();
    for (sentence, scraps) in &scraps(text, results).into_iter().chunk_by(sentence_of) {
        match sentence.map(|at| &mut sentences[at]) {
            None => flow.push(json!({"html": scraps.map(|scrap| scrap.html).join("")})),
            Some(sentence) => {
                flow.push(json!({"label": sentence.labelled.label, "part": sentence.parts.len()}));
                sentence.add_part(scraps);
            }
        }
    }

    let kinds = text.blocks.iter().flat_map(|block| block.sentences.iter().map(|_| block.kind));
    let kinds = kinds.zip(labelled.iter().map(|it| it.label)).collect_vec();
    let headings = kinds.iter().filter(|(kind, _)| *kind == BlockKind::Heading(2));
    essay["has_title"] = json!(matches!(kinds.first(), Some((BlockKind::Heading(1), _))));
    essay["headings"] = json!(headings.map(|(_, label)| label).collect_vec());
    essay["flow"] = flow.into();
    essay["tally"] = tally(sentences.iter().flat_map(|sentence| sentence.marks.clone()));
    essay["sentences"] = sentences.into_iter().map(Shown::into_entry).collect();
    essay
}

fn tally(numbers: impl Iterator<Item = Marked>) -> Value {
    json!(numbers.counts_by(|marked| marked.mark))
}

/// The places in `items`, which are in the essay's order, of those that share bytes with `scrap`.
fn overlapping<T>(items: &[T], bytes: fn(&T) -> &Range<usize>, scrap: &Scrap) -> Range<usize> {
    let Some(own) = &scrap.bytes else { return 0..0 };
    let first = items.partition_point(|item| bytes(item).end <= own.start);
    let end = items.partition_point(|item| bytes(item).start < own.end);
    if first < end { first..end } else { 0..0 }
}

struct Shown<'a> {
    labelled: &'a Labelled<'a>,
    /// One for each number.
    marks: Vec<Marked>,
    /// The claims that answer for it, the gravest first.
    claims: Vec<(Mark, &'a TestName)>,
    /// Whether it or one of its claims awaits review.
    is_changed: bool,
    parts: Vec<Vec<Value>>,
}

impl<'a> Shown<'a> {
    /// A sentence that has changed since it was recorded is linked to nothing: no test has seen it.
    fn new(
        labelled: &'a Labelled,
        coverage: &Coverage,
        unread: &[Label],
        results: &Results<'a>,
    ) -> Self {
        let (label, numbers, parts) = (labelled.label, &labelled.sentence.numbers, Vec::new());
        if labelled.standing != Standing::Unchanged {
            let is_changed = !numbers.is_empty() || coverage.answer(label).is_some();
            let marks = vec![Marked::changed(); numbers.len()];
            return Self { labelled, marks, claims: Vec::new(), is_changed, parts };
        }
        let claims = coverage.claims(label).filter_map(|claim| results.of_claim(coverage, claim));
        let is_changed = unread.contains(&label)
            || claims.clone().any(|it| it.verdict() == Verdict::AwaitsReview);
        let claims = claims.map(|it| (Mark::of(it), &it.listing.test));
        let claims = claims.sorted_by_key(|(mark, _)| *mark < Mark::Wrong).collect();
        Self { labelled, marks: results.marks(coverage, label), claims, is_changed, parts }
    }

    fn add_part(&mut self, scraps: impl Iterator<Item = Scrap>) {
        let Sentence { places, numbers, .. } = self.labelled.sentence;
        let runs = scraps.chunk_by(|scrap| {
            (overlapping(places, |place| &place.bytes, scrap), scrap.link.clone())
        });
        let runs = runs.into_iter().map(|((within, link), scraps)| {
            let marked = |at: usize| match within.len() {
                1 => self.marks[at].clone(),
                _ => self.marks[at].naming(&numbers[at]),
            };
            json!({
                "html": scraps.map(|scrap| scrap.html).join(""),
                "link": link,
                "place": within.start + 1,
                "number": Marked::joined(within.clone().map(marked)),
            })
        });
        let runs = runs.collect();
        self.parts.push(runs);
    }

    /// An erratum that corrects a number of the sentence leaves its words unmarked. One that corrects
    /// none is about the words.
    fn into_entry(self) -> (String, Value) {
        let Self { labelled, marks, claims, is_changed, parts } = self;
        let grave = claims.iter().filter(|(mark, _)| *mark >= Mark::Wrong);
        let of_words =
            grave.clone().filter(|(_, test)| !marks.iter().any(|it| it.is_struck_by(test)));
        let entry = json!({
            "line": labelled.sentence.line,
            "tint": of_words.map(|(mark, _)| *mark).chain(is_changed.then_some(Mark::Changed)).max(),
            "flags": grave.unique_by(|(mark, _)| *mark).collect_vec(),
            "is_changed": is_changed,
            "claims": claims,
            "parts": parts,
        });
        (labelled.label.to_string(), entry)
    }
}
