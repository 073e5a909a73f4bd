//! Where an essay is not CommonMark: `*2` is a nimber, and rewrapping a paragraph changes nothing.
//!
//! The parser is given a copy in which those marks are covered, byte for byte, so its offsets hold.

use std::ops::Range;

use itertools::Itertools;

use crate::{
    files::pasted::{is_blank, is_invisible},
    files::text::Lines,
};

/// Punctuation that means nothing to Markdown.
const INERT: u8 = b'%';

/// Longer than any wrapped line.
const LONG_LINE: usize = 120;

/// The parts to be parsed apart: the whole text, or each line if it has one paragraph to a line.
pub(super) fn pieces(text: &str) -> Vec<Range<usize>> {
    let lines = Lines::of(text).ranges(text.len()).collect_vec();
    let written = || lines.iter().map(|line| text[line.clone()].trim_matches(is_blank));
    let is_unbroken =
        !written().skip_while(|line| line.is_empty()).tuple_windows().any(|(line, next)| {
            line.is_empty() && !next.is_empty() || is_fence(line) || line.starts_with(['|', '-'])
        });
    let (ended, cut): (Vec<_>, Vec<_>) =
        written().filter(|line| line.len() > LONG_LINE).partition(|line| ends_as_prose(line));
    if is_unbroken
        && written().filter(|line| !line.is_empty()).count() > 2
        && ended.len() > cut.len()
    {
        lines
    } else {
        std::iter::once(0..text.len()).collect()
    }
}

pub(super) fn ends_as_prose(text: &str) -> bool {
    text.trim_end_matches(['*', '_', '"', '”', ')']).ends_with(['.', ':'])
}

fn is_fence(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("~~~")
}

/// `text`, with whatever CommonMark would misread covered.
pub(super) fn covered(text: &str) -> String {
    let mut copy = Copy { text, bytes: text.into(), in_a_list: false };
    let lines =
        Lines::of(text).ranges(text.len()).map(|bytes| Line::new(text, bytes)).collect_vec();
    for line in &lines {
        copy.bytes[line.bytes.start..line.start].fill(b' ');
        copy.bytes[line.bytes.start..line.start]
            .iter_mut()
            .zip(text[line.bytes.clone()].bytes())
            .filter(|(_, byte)| *byte == b'\t')
            .for_each(|(covered, tab)| *covered = tab);
        if text[line.bytes.clone()].ends_with(['\r', '\n']) {
            copy.bytes[line.bytes.end - 1] = b'\n';
        }
    }
    for run in lines.split(|line| line.words.is_empty()).filter(|run| !run.is_empty()) {
        copy.lines(run);
        copy.stars(run[0].start..run[run.len() - 1].bytes.end);
    }
    for (at, _) in text.match_indices("](") {
        // In `g[h](3)` nothing is an address.
        if text[at + 2..]
            .trim_start_matches(|c: char| c.is_ascii_digit() || c == ',')
            .starts_with(')')
        {
            copy.bytes[at + 1] = INERT;
        }
    }
    String::from_utf8(copy.bytes).expect("whole characters are covered")
}

struct Line<'a> {
    bytes: Range<usize>,
    /// Where its words start.
    start: usize,
    words: &'a str,
}

impl<'a> Line<'a> {
    fn new(text: &'a str, bytes: Range<usize>) -> Self {
        let words = text[bytes.clone()].trim_start_matches(is_blank);
        let start = bytes.end - words.len();
        // The fences of a Pandoc division hold no prose.
        if words.starts_with(":::") {
            return Self { start: bytes.end, bytes, words: "" };
        }
        Self { bytes, start, words: words.trim_end_matches(is_blank) }
    }

    /// The same line without the marks of a quotation.
    fn unquoted(&self) -> Self {
        let words = self.words.trim_start_matches(['>', ' ']);
        Self {
            bytes: self.bytes.clone(),
            start: self.start + self.words.len() - words.len(),
            words,
        }
    }

    fn indent(&self) -> usize {
        self.start - self.bytes.start
    }

    fn first_word(&self) -> &'a str {
        self.words.split(char::is_whitespace).next().unwrap_or_default()
    }

    fn ordinal(&self) -> Option<u32> {
        let digits = self.first_word().strip_suffix(['.', ')'])?;
        digits.parse().ok().filter(|_| !digits.starts_with('+'))
    }

    /// `1901.` opens a sentence, and no list is that long.
    fn is_item(&self) -> bool {
        matches!(self.first_word(), "-" | "+" | "*" | "•")
            || self.ordinal().is_some_and(|n| n < 1000)
    }

    /// Whether a word follows its first mark, where a wrapped sign would have a number or a letter.
    fn goes_on_in_words(&self) -> bool {
        let rest =
            self.words[self.first_word().len()..].trim_start_matches([' ', '*', '_', '[', '`']);
        rest.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2 || rest.starts_with("A ")
    }
}

struct Copy<'a> {
    text: &'a str,
    bytes: Vec<u8>,
    /// In a list or a footnote, whose indentation has a meaning.
    in_a_list: bool,
}

impl Copy<'_> {
    /// Takes lines with no blank one between them, and joins those that only a wrapper has parted.
    fn lines(&mut self, run: &[Line]) {
        let first = &run[0];
        let opens_a_list = first.is_item() || first.words.starts_with("[^");
        self.in_a_list = opens_a_list || self.in_a_list && first.indent() > 0;
        if !self.in_a_list && !is_fence(first.words) {
            // An indented paragraph is not code.
            self.bytes[first.bytes.start..first.start].fill(b'\n');
        }
        if first.words.starts_with('>') {
            let unquoted = run.iter().map(Line::unquoted).collect_vec();
            unquoted.split(|line| line.words.is_empty()).for_each(|run| self.wraps(run));
        } else {
            self.wraps(run);
        }
    }

    fn wraps(&mut self, run: &[Line]) {
        let mut item: Option<&Line> = None;
        for (at, line) in run.iter().enumerate() {
            let mark = line.first_word();
            let above = at.checked_sub(1).map(|above| run[above].words);
            let is_wrapped = match above {
                None => false,
                Some(above) if is_fence(above) || is_fence(line.words) => false,
                Some(above) if above.starts_with("##") || at == 1 && run[0].first_word() == "#" => {
                    let ends_as_a_heading = !ends_as_prose(run[run.len() - 1].words);
                    let is_plain = line.words.starts_with(char::is_alphanumeric) && !line.is_item();
                    line.words.starts_with(char::is_lowercase)
                        || is_plain && ends_as_a_heading && !line.words.contains('|')
                }
                Some(above) if line.is_item() => !opens_an_item(above, item, &run[at..]),
                Some(above) if mark.starts_with('>') => !above.ends_with(':'),
                Some(above) if mark == "#" => {
                    let closes = at + 1 == run.len() && !ends_as_prose(line.words);
                    !(ends_as_prose(above) && line.goes_on_in_words() && closes)
                }
                Some(_) => line.words.len() < 3 && line.words.starts_with(['=', '-']),
            };
            if is_wrapped {
                self.bytes[run[at - 1].start + run[at - 1].words.len()..line.start].fill(b' ');
            } else if line.is_item() {
                (item, self.in_a_list) = (Some(line), true);
                if mark == "•" {
                    self.bytes[line.start..][..mark.len()].copy_from_slice(b"-  ");
                }
            } else if line.ordinal().is_some() {
                self.bytes[line.start + mark.len() - 1] = INERT;
            }
        }
    }

    /// Covers the lone stars that are nimbers or products. One before a digit opens emphasis only as
    /// a last resort: it does in `*8 of 8*`, and not in `*worth *2*`.
    fn stars(&mut self, paragraph: Range<usize>) {
        let text = &self.text[paragraph.clone()];
        let (mut is_open, mut doubtful) = (false, None);
        for (at, _) in text.match_indices('*') {
            let (before, rest) = text.split_at(at);
            if before.ends_with(['*', '\\']) {
                continue;
            }
            let after = rest.trim_start_matches('*');
            let (stars, at) = (rest.len() - after.len(), paragraph.start + at);
            let last = before.chars().rfind(|&c| !is_invisible(c)).unwrap_or(' ');
            let next = after.chars().next().unwrap_or(' ');
            let closes = !last.is_whitespace() && !"({".contains(last) && !next.is_alphanumeric();
            // As in `*ten*fold`.
            let splits_a_word = next.is_alphabetic()
                && before.chars().rev().take(2).filter(|c| c.is_alphabetic()).count() == 2;
            let is_a_product =
                (last.is_alphanumeric() || last == ')') && (next.is_alphanumeric() || next == '(');
            let is_an_option = "|}".contains(next) && !last.is_alphabetic()
                || "({".contains(last) && ",)".contains(next)
                || "|,".contains(last) && next == ',';
            if stars == 1
                && (is_an_option
                    || is_a_product && !splits_a_word
                    || !is_open && "↑↓⇑⇓^".contains(last))
            {
                self.bytes[at] = INERT;
            } else if stars == 1 && next.is_ascii_digit() {
                (self.bytes[at], doubtful) = (INERT, Some(at));
            } else if stars % 2 == 1 && (closes || splits_a_word && (is_open || doubtful.is_some()))
            {
                if let Some(opening) = doubtful.take().filter(|_| !is_open) {
                    self.bytes[opening] = b'*';
                }
                is_open = false;
            } else if stars % 2 == 1 && !next.is_whitespace() {
                is_open = true;
            }
        }
    }
}

/// Whether the first of `lines` starts an item, and is not a sign or a number that a wrapper moved
/// there. `item` is the last that did.
fn opens_an_item(above: &str, item: Option<&Line>, lines: &[Line]) -> bool {
    let line = &lines[0];
    let is_capitalised = |line: &Line| {
        line.words
            .split_whitespace()
            .nth(1)
            .is_some_and(|word| word.starts_with(char::is_uppercase))
    };
    let is_next = |other: &Line| match line.ordinal() {
        Some(ordinal) => other.ordinal() == Some(ordinal + 1),
        None => {
            other.first_word() == line.first_word()
                && (above.ends_with(['.', '*']) || is_capitalised(line) && is_capitalised(other))
                && line.goes_on_in_words()
                && other.goes_on_in_words()
        }
    };
    match item {
        _ if above.trim_end_matches(['*', '_']).ends_with(':') => true,
        Some(item) => {
            line.indent() <= item.indent() || line.goes_on_in_words() || above.ends_with(['.', ';'])
        }
        None => lines[1..].iter().take(16).any(is_next),
    }
}
