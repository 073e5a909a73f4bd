//! Where one sentence ends and the next begins.

use std::ops::Range;

const STOPS: &str = ".?!…";
const CLOSERS: &str = "\"'”’)]";
/// Abbreviations that do not end a sentence, in any letter case.
const LEADING: &str = "e.g i.e cf vs viz pp vol dr mr mrs prof thm thms lem cor defn eq eqs \
    eqn approx resp ca ch chap conj incl";
/// Those that also are words, or that end one if a capital follows.
const TRAILING: &str =
    "etc al p ed eds no No Nos sec St fig figs Prop Def Sec Sect Tab Ref Refs Ex Rem App Alg";

/// The bytes of each sentence of `text`, without the spaces between them.
pub(super) fn sentences(text: &str) -> Vec<Range<usize>> {
    let skip = |from: usize, skipped: &dyn Fn(char) -> bool| {
        text.len() - text[from..].trim_start_matches(skipped).len()
    };
    let mut sentences = Vec::new();
    let mut start = skip(0, &char::is_whitespace);
    let mut end = start;
    while end < text.len() {
        let stop = skip(end, &|c| !STOPS.contains(c));
        end = skip(stop, &|c| STOPS.contains(c) || CLOSERS.contains(c));
        // An ellipsis may be typed with spaces.
        while text[skip(end, &char::is_whitespace)..]
            .strip_prefix('.')
            .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        {
            end = skip(skip(end, &char::is_whitespace), &|c| c == '.');
        }
        let next = skip(end, &char::is_whitespace);
        if next == text.len()
            || next > end && ends(&text[start..stop], &text[stop..end], &text[next..])
        {
            sentences.push(start..end);
            (start, end) = (next, next);
        }
    }
    sentences
}

/// A plain full stop ends a sentence whatever follows, since one may begin `nim(2)` or `*2`.
/// Any other stop needs a capital or a digit after it.
fn ends(before: &str, stop: &str, after: &str) -> bool {
    let earlier = before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '.');
    let word = &before[earlier.len()..];
    let opens = after.starts_with(|c: char| c.is_uppercase() || "\"“'‘".contains(c));
    // "J. H. Conway" has two initials, and "is P. A heap" has none.
    let is_initial = |word: &str| matches!(word.as_bytes(), [b'A'..=b'Z', b'.']);
    let neighbours = [earlier.split_whitespace().next_back(), after.split_whitespace().next()];
    let is_dotted =
        word.contains('.') && word.split('.').all(|part| matches!(part.as_bytes(), [b'a'..=b'z']));
    match stop {
        "." if word == "Fig"
            || LEADING.split(' ').any(|short| short.eq_ignore_ascii_case(word)) =>
        {
            false
        }
        "." if is_initial(&format!("{word}.")) => !neighbours.into_iter().flatten().any(is_initial),
        "." if is_dotted || TRAILING.split(' ').any(|short| short == word) => opens,
        "." => true,
        _ if stop.starts_with('…') || stop.starts_with('.') && stop[1..].contains('.') => opens,
        _ => opens || after.starts_with(char::is_numeric),
    }
}
