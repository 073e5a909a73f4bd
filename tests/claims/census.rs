//! The link from each sentence to its claim. The essays are not needed: their records stand in.

use std::{
    fs,
    path::{Path, PathBuf},
};

use cgt_claims::claims::{
    ESSAY_LIMIT_MIB,
    census::{Citable, Ledger, audit},
    read_text,
};

use crate::harness::{assert_none, suite};

fn ledgers() -> Vec<Ledger> {
    Ledger::all(&suite()).unwrap_or_else(|error| panic!("{error}"))
}

/// The files under `directory` that have this extension.
fn files(directory: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(directory).into_iter().flatten().map(Result::unwrap) {
        let path = entry.path();
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        } else if entry.file_type().unwrap().is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(path);
        }
    }
    found.sort();
    found
}

#[test]
fn every_sentence_with_a_number_is_claimed_or_exempt() {
    assert_none(ledgers().iter().filter_map(|ledger| {
        let open: Vec<_> = ledger.unanswered().iter().map(ToString::to_string).collect();
        let (essay, count) = (&ledger.file().essay, open.len());
        let noun = if count == 1 { "sentence" } else { "sentences" };
        (count > 0)
            .then(|| format!("{essay}: {count} {noun} to claim or exempt\n{}", open.join("\n")))
    }));
}

/// Otherwise deleting a claim file would quietly take its essay out of the census.
#[test]
fn every_record_has_a_claim_file() {
    let suite = suite();
    assert_none(files(&suite.root().join("claims/sentences"), "yaml").iter().filter_map(
        |record| {
            let claims = suite.claim_path(record.file_stem()?.to_str()?);
            let (record, missing) = (record.display(), claims.display());
            (!claims.exists())
                .then(|| format!("{missing} is missing; restore it, or delete {record}"))
        },
    ));
}

#[test]
fn every_label_names_a_sentence_and_none_is_both_claimed_and_exempt() {
    assert_none(ledgers().iter().flat_map(Ledger::mislabelled));
}

/// A claim's test compares `stated` with the computation. This compares it with the essay, so that
/// editing a figure in the claim file cannot hide a sentence that has become false.
#[test]
fn every_stated_whole_number_is_in_a_sentence_of_its_claim() {
    assert_none(ledgers().iter().flat_map(Ledger::misquoted));
}

#[test]
fn the_essays_inside_the_project_pass_the_audit() {
    assert_none(audit(&suite(), None).unwrap_or_else(|error| panic!("{error}")).problems);
}

#[test]
fn every_test_cited_in_the_readme_and_the_docs_exists() {
    let suite = suite();
    let citable = Citable::new(&suite.claim_files().unwrap_or_else(|error| panic!("{error}")));
    let mut pages = files(&suite.root().join("docs"), "md");
    pages.push(suite.root().join("README.md"));
    assert_none(pages.iter().filter(|page| page.exists()).flat_map(|page| {
        let text = read_text(page, ESSAY_LIMIT_MIB).unwrap_or_else(|error| panic!("{error}"));
        let place = page.strip_prefix(suite.root()).unwrap().display().to_string();
        let citations = citable.check(&place, &text);
        citations.renamed.iter().for_each(|note| println!("note: {note}"));
        citations.unknown
    }));
}
