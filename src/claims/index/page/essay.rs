//! An essay's blocks, with what answers for each sentence.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::claims::{
    Kind,
    census::{Block, BlockKind, Essay, Labelled, Ledger, Standing},
    index::Report,
};

pub fn marked(essay: &Essay, ledger: &Ledger, report: &Report) -> Vec<Value> {
    let mut labelled = ledger.record().label(essay).into_iter();
    let block = |block: &Block| {
        let sentences = labelled.by_ref().take(block.sentences.len());
        let (tag, class) = match block.kind {
            BlockKind::Heading(1) => ("h3", "heading"),
            BlockKind::Heading(_) => ("h4", "heading"),
            BlockKind::Paragraph => ("p", "prose"),
            BlockKind::Quotation => ("blockquote", "prose"),
            BlockKind::Item => ("p", "item"),
            BlockKind::Row | BlockKind::Code => ("pre", "verbatim"),
        };
        let sentences = sentences.map(|it| sentence(it, ledger, report)).collect_vec();
        json!({"tag": tag, "class": class, "line": block.line, "sentences": sentences})
    };
    essay.blocks.iter().map(block).collect()
}

/// A sentence that has changed since it was recorded is linked to nothing: no test has seen it.
fn sentence(labelled: Labelled, ledger: &Ledger, report: &Report) -> Value {
    let Labelled { sentence, label, standing } = labelled;
    let recorded = standing == Standing::Unchanged;
    let claims = ledger.claims(label).filter(|_| recorded).map(|it| ledger.file().test_name(it));
    let claims = claims.sorted_by_key(|test| test.kind != Kind::Erratum).collect_vec();
    let exemption = ledger.exemption(label).filter(|_| recorded);
    let mark = match (claims.first(), exemption) {
        (Some(test), _) => Some(test.kind.word()),
        (None, Some(_)) => Some("exempt"),
        _ if !sentence.numbers.is_empty() || ledger.answer(label).is_some() => Some("unchecked"),
        _ => None,
    };
    let links = claims.iter().map(|test| {
        let failed = report.failures().any(|checked| checked.listing.test == *test);
        json!({"test": test, "kind": test.kind, "failed": failed})
    });
    json!({
        "text": sentence.text,
        "label": label,
        "mark": mark,
        "reason": exemption.map(|exemption| exemption.reason.to_string()),
        "links": links.collect_vec(),
    })
}
