//! Where an essay is not CommonMark: rewrapping a paragraph changes nothing, and `g[2](n)` is no link.
//!
//! The parser is given a copy in which those marks are covered, byte for byte, so its offsets hold.

use std::ops::Range;

use itertools::Itertools;

use crate::files::{pasted::is_blank, text::Lines};

/// Punctuation that means nothing to Markdown.
const INERT: u8 = b'%';

/// The options of a MyST directive that no reader sees.
const UNSEEN_OPTIONS: [&str; 8] =
    [":label:", ":name:", ":class:", ":width:", ":height:", ":scale:", ":widths:", ":header-rows:"];

pub(super) fn ends_as_prose(text: &str) -> bool {
    text.trim_end_matches(['*', '_', '"', '”', ')']).ends_with(['.', ':'])
}

fn is_fence(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("~~~")
}

/// `text`, with whatever CommonMark would misread covered.
pub(super) fn covered(text: &str) -> String {
    let mut copy = Copy { bytes: text.into(), in_a_list: false, counted: 0 };
    let lines =
        Lines::of(text).ranges(text.len()).map(|bytes| Line::new(text, bytes)).collect_vec();
    for line in &lines {
        let margin = &mut copy.bytes[line.bytes.start..line.start];
        margin.iter_mut().filter(|byte| **byte != b'\t').for_each(|byte| *byte = b' ');
        if text[line.bytes.clone()].ends_with(['\r', '\n']) {
            copy.bytes[line.bytes.end - 1] = b'\n';
        }
    }
    let body = &lines[lines_of_front_matter(&lines)..];
    for run in body.split(|line| line.words.is_empty()).filter(|run| !run.is_empty()) {
        copy.lines(run);
    }
    for (at, _) in text.match_indices("](") {
        if !starts_with_an_address(&text[at + 2..]) {
            copy.bytes[at + 1] = INERT;
        }
    }
    for line in lines.iter().filter(|it| it.words.starts_with('[') && !it.words.starts_with("[^")) {
        if let Some((name, rest)) = line.words.split_once("]:")
            && !starts_with_an_address(rest)
        {
            copy.bytes[line.start + name.len() + 1] = INERT;
        }
    }
    String::from_utf8(copy.bytes).expect("whole characters are covered")
}

/// Nothing in front matter is wrapped, and the line after it starts a block.
fn lines_of_front_matter(lines: &[Line]) -> usize {
    let fence = lines.first().map(|line| line.words).filter(|it| ["---", "+++"].contains(it));
    let closes = |line: &Line| fence.is_some_and(|it| line.words == it || line.words == "...");
    let is_a_rule = lines.get(1).is_none_or(|line| line.words.is_empty());
    lines.iter().skip(1).position(closes).filter(|_| !is_a_rule).map_or(0, |inside| inside + 2)
}

/// A link leads to a site, a file or an anchor, and not to `n+1`.
fn starts_with_an_address(text: &str) -> bool {
    let word = text.trim_start().chars().take(200).take_while(|&c| c != ')' && c != '\n');
    let word: String = word.collect();
    word.starts_with(['#', '/', '<'])
        || word.ends_with('/')
        || word
            .chars()
            .tuple_windows()
            .any(|(mark, next)| ".:#".contains(mark) && (next.is_alphabetic() || next == '/'))
}

/// What a reader sees of a line: of the fence of a division, `::: {.note} Title`, only its title.
fn without_fence(words: &str) -> &str {
    if UNSEEN_OPTIONS.iter().any(|option| words.starts_with(option)) {
        return "";
    }
    let Some(rest) = words.strip_prefix(":::") else { return words };
    let rest = rest.trim_start_matches([':', ' ']);
    let attributes = rest.split_once('}').filter(|_| rest.starts_with('{'));
    attributes.filter(|(inside, _)| !inside.contains("title=")).map_or(rest, |(_, title)| title)
}

struct Line<'a> {
    bytes: Range<usize>,
    /// Where its words start.
    start: usize,
    words: &'a str,
}

impl<'a> Line<'a> {
    fn new(text: &'a str, bytes: Range<usize>) -> Self {
        let words = without_fence(text[bytes.clone()].trim_start_matches(is_blank));
        let words = words.trim_start_matches(is_blank);
        Self { start: bytes.end - words.len(), bytes, words: words.trim_end_matches(is_blank) }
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

    fn is_marked(&self) -> bool {
        matches!(self.first_word(), "-" | "+" | "*") || self.ordinal().is_some()
    }

    /// Whether a word follows its first mark, where a wrapped sign would have a number or a letter.
    fn goes_on_in_words(&self) -> bool {
        let rest =
            self.words[self.first_word().len()..].trim_start_matches([' ', '*', '_', '[', '`']);
        rest.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2 || rest.starts_with("A ")
    }
}

struct Copy {
    bytes: Vec<u8>,
    /// In a list or a footnote, whose indentation has a meaning.
    in_a_list: bool,
    /// The highest number of an item so far.
    counted: u32,
}

impl Copy {
    /// Lists count up from one, so a `26.` that comes from nowhere is a figure.
    fn is_item(&self, line: &Line) -> bool {
        line.is_marked() && line.ordinal().is_none_or(|ordinal| ordinal <= self.counted + 1)
    }

    /// Takes lines with no blank one between them, and joins those that only a wrapper has parted.
    fn lines(&mut self, run: &[Line]) {
        let first = &run[0];
        let opens_a_list = self.is_item(first) || first.words.starts_with("[^");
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
            let is_wrapped = match at.checked_sub(1).map(|above| run[above].words) {
                None => false,
                Some(above) if is_fence(above) || is_fence(line.words) => false,
                Some(above) if above.starts_with("##") || at == 1 && above.starts_with("# ") => {
                    false
                }
                Some(above) if self.is_item(line) => !opens_an_item(above, item, &run[at..]),
                Some(above) if mark.starts_with('>') => !above.ends_with(':'),
                Some(above) if mark == "#" => {
                    let closes = at + 1 == run.len() && !ends_as_prose(line.words);
                    !(ends_as_prose(above) && line.goes_on_in_words() && closes)
                }
                Some(_) => line.words.len() < 3 && line.words.starts_with(['=', '-']),
            };
            if is_wrapped {
                self.bytes[run[at - 1].start + run[at - 1].words.len()..line.start].fill(b' ');
            } else if self.is_item(line) {
                (item, self.in_a_list) = (Some(line), true);
                self.counted = self.counted.max(line.ordinal().unwrap_or_default());
            } else if line.ordinal().is_some() {
                self.bytes[line.start + mark.len() - 1] = INERT;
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
