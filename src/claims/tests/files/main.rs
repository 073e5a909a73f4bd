//! How claim files and prose are read, tried on text of our own. `tests/cli` has the commands.

mod bounds;
mod claim_files;
mod coverage;
mod fingerprints;
mod markdown;
mod numbers;
mod properties;
mod spelling;
mod splitting;
mod ties;
mod writes;

use cgt_harness::prose::{Essay, Fingerprint, Number};

/// All that a record keeps of each sentence, but its line.
fn reading(text: &str) -> Vec<(Fingerprint, Vec<Number>)> {
    let essay = Essay::parse(text);
    essay.sentences().map(|sentence| (sentence.fingerprint, sentence.numbers.clone())).collect()
}
