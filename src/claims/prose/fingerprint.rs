//! What the project keeps of a sentence in place of its text.

use std::{fmt, str::FromStr};

use hmac_sha256::Hash as Sha256;
use unicode_normalization::UnicodeNormalization;

use crate::{
    files::pasted,
    files::{Malformed, yaml::serde_as_text},
};

/// A hash of a sentence as it is written, markup and all, apart from its wrapping, typographic
/// variants and citations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Hashes [`plain`] words. A space counts only where it could change the sense, so that a line
    /// may be broken after a hyphen: between two words, and beside the digits in `1, 278`, `- 1` or `2 *3`.
    pub(super) fn of(words: &str) -> Self {
        let mut tight = String::with_capacity(words.len());
        for word in words.split(' ') {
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
        let hash = Sha256::hash(tight.as_bytes());
        Self(hash.iter().take(6).fold(0, |bits, &byte| bits << 8 | u64::from(byte)))
    }
}

impl FromStr for Fingerprint {
    type Err = Malformed;

    fn from_str(hex: &str) -> Result<Self, Malformed> {
        let is_hex = hex.len() == 12 && hex.bytes().all(|byte| byte.is_ascii_hexdigit());
        let bits = u64::from_str_radix(hex, 16).ok().filter(|_| is_hex);
        bits.map(Self).ok_or_else(|| Malformed::new(hex, "a fingerprint of twelve hex digits"))
    }
}

serde_as_text!(Fingerprint);

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

/// One spelling for each way of typing the same thing, with single spaces between words.
pub(super) fn plain(chars: impl Iterator<Item = char>) -> String {
    let mut text = String::new();
    for c in chars.nfc() {
        match pasted::in_prose(c) {
            '…' => text.push_str("..."),
            c if c != ' ' => text.push(c),
            _ if text.is_empty() || text.ends_with(' ') => {}
            _ => text.push(' '),
        }
    }
    text.truncate(text.trim_end().len());
    text
}
