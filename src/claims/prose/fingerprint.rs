//! What the project keeps of a sentence in place of its text.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::files::{Digest, pasted};

/// A hash of a sentence as it is written, markup and all, apart from its wrapping, typographic
/// variants and citations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display, Serialize, Deserialize)]
pub struct Fingerprint(Digest);

impl Fingerprint {
    /// A space counts only where it could change the sense, so that a line
    /// may be broken after a hyphen: between two words, and beside the digits in `1, 278`, `- 1` or `2 *3`.
    pub(super) fn of(written: &str) -> Self {
        // One spelling for each way of typing the same thing.
        let words = written.nfc().map(pasted::in_prose).collect::<String>().replace('…', "...");
        let mut tight = String::with_capacity(words.len());
        for word in words.split_whitespace() {
            let ends_a_word = |text: &str| text.ends_with(char::is_alphanumeric);
            let is_hyphenated = tight.strip_suffix('-').is_some_and(ends_a_word);
            let keeps_space = ends_a_word(&tight)
                && word.starts_with(|c: char| c.is_alphanumeric() || c == '-')
                || !is_hyphenated
                    && tight.ends_with([',', '.', '-', '*', '·'])
                    && word.starts_with(char::is_numeric)
                || tight.ends_with(char::is_numeric)
                    && word
                        .strip_prefix([',', '.', '*', '·'])
                        .is_some_and(|rest| rest.starts_with(char::is_numeric));
            if keeps_space {
                tight.push(' ');
            }
            tight.push_str(word);
        }
        Self(Digest::of(tight))
    }
}
