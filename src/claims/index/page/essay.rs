//! An essay as the page shows it: its sentences, with a mark on each number.

use std::ops::Range;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    marks::{Mark, Marked, Results},
    prose::{Scrap, scraps},
};
use crate::prose::{BlockKind, Coverage, Essay, Labelled, Sentence, Standing};

/// Without the `text`, there is only the count of the record's numbers under each mark.
pub fn shown(coverage: &Coverage, text: Option<&Essay>, results: &Results) -> Value {
    let (file, record) = (coverage.file(), coverage.record());
    let mut essay = json!({
        "name": file.essay, "title": file.title, "about": file.about, "flow": [], "sentences": {},
    });
    let Some(text) = text else {
        essay["tally"] = tally(record.sentences().flat_map(|it| results.marks(coverage, it.label)));
        return essay;
    };
    let labelled = record.label(text);
    let mut sentences = labelled.iter().map(|it| Shown::new(it, coverage, results)).collect_vec();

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
    let those = |wanted| kinds.iter().filter(move |(kind, _)| *kind == wanted).map(|it| it.1);
    essay["has_title"] = json!(matches!(kinds.first(), Some((BlockKind::Heading(1), _))));
    essay["opening"] = json!(those(BlockKind::Paragraph).next());
    essay["headings"] = json!(those(BlockKind::Heading(2)).collect_vec());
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
    claims: Vec<(Mark, String, String)>,
    /// What a reader has to be warned of.
    warning: Option<Mark>,
    parts: Vec<Vec<Value>>,
}

impl<'a> Shown<'a> {
    /// A sentence that has changed since it was recorded is linked to nothing: no test has seen it.
    fn new(labelled: &'a Labelled, coverage: &Coverage, results: &Results) -> Self {
        let (label, numbers, parts) = (labelled.label, &labelled.sentence.numbers, Vec::new());
        if labelled.standing != Standing::Unchanged {
            let matters = !numbers.is_empty() || coverage.answer(label).is_some();
            let marks = vec![Marked::changed(); numbers.len()];
            let warning = matters.then_some(Mark::Changed);
            return Self { labelled, marks, claims: Vec::new(), warning, parts };
        }
        let claims = coverage.claims(label).filter_map(|claim| results.of_claim(coverage, claim));
        let claims = claims
            .map(|it| (Mark::of(it), it.listing.test.to_string(), it.listing.claim.name.clone()));
        let claims = claims.sorted_by_key(|(mark, ..)| *mark < Mark::Wrong).collect_vec();
        let warning = claims.iter().map(|(mark, ..)| *mark).max().filter(|&it| it >= Mark::Wrong);
        Self { labelled, marks: results.marks(coverage, label), claims, warning, parts }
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

    fn into_entry(self) -> (String, Value) {
        let Self { labelled: Labelled { label, sentence, .. }, claims, warning, parts, .. } = self;
        let line = sentence.line;
        let entry = json!({"line": line, "claims": claims, "warning": warning, "parts": parts});
        (label.to_string(), entry)
    }
}
