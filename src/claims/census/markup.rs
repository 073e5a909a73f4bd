//! The words of a block, without its Markdown and its citations.
//!
//! Each pass hides some bytes and moves nothing, so that a sentence can be traced back to the
//! text as it was written.

use std::ops::Range;

use rustc_hash::FxHashMap;
use unicode_normalization::char::is_combining_mark;

use super::{BlockKind, citation};

/// The characters that a reader reads, each with its offset in `text`.
pub(super) fn visible(text: &str, kind: BlockKind) -> Vec<(usize, char)> {
    let mut page = Page { text, state: vec![State::Plain; text.len()] };
    if kind != BlockKind::Code {
        page.code_spans_and_escapes();
        page.links();
        page.emphasis();
    }
    page.citations();
    page.shown(0..text.len()).filter(|&(_, c)| !is_invisible(c)).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Plain,
    /// Shown, and not to be taken for markup.
    Literal,
    Hidden,
}

struct Page<'a> {
    text: &'a str,
    /// One for each byte.
    state: Vec<State>,
}

impl Page<'_> {
    fn hide(&mut self, bytes: Range<usize>) {
        self.state[bytes].fill(State::Hidden);
    }

    fn shown(&self, bytes: Range<usize>) -> impl DoubleEndedIterator<Item = (usize, char)> {
        let chars = self.text[bytes.clone()].char_indices();
        chars
            .map(move |(at, c)| (bytes.start + at, c))
            .filter(|&(at, _)| self.state[at] != State::Hidden)
    }

    /// The longest runs of one of the `marks`, where it may be markup.
    fn runs(&self, marks: &[u8]) -> Vec<Range<usize>> {
        let bytes = self.text.as_bytes();
        let mut runs: Vec<Range<usize>> = Vec::new();
        for (at, byte) in bytes.iter().enumerate() {
            if marks.contains(byte) && self.state[at] == State::Plain {
                match runs.last_mut() {
                    Some(run) if run.end == at && bytes[run.start] == *byte => run.end += 1,
                    _ => runs.push(at..at + 1),
                }
            }
        }
        runs
    }

    fn code_spans_and_escapes(&mut self) {
        let mut open: Option<Range<usize>> = None;
        let runs = self.runs(b"`");
        let last_of_length: FxHashMap<_, _> =
            runs.iter().map(|run| (run.len(), run.start)).collect();
        for run in runs {
            match open.take_if(|opening| opening.len() == run.len()) {
                Some(opening) => {
                    self.state[opening.end..run.start].fill(State::Literal);
                    self.hide(opening);
                    self.hide(run);
                }
                None if open.is_none() && last_of_length[&run.len()] > run.start => {
                    open = Some(run)
                }
                None => {}
            }
        }
        for run in self.runs(b"\\") {
            if self.text[run.end..].starts_with(|c| "*_#|[]<>.+-".contains(c)) {
                self.hide(run.end - 1..run.end);
                self.state[run.end] = State::Literal;
            }
        }
    }

    /// `[words](target)` reads as `words`.
    fn links(&mut self) {
        let mut open = Vec::new();
        for at in self.runs(b"[]").into_iter().flatten() {
            if self.state[at] != State::Plain {
                continue;
            }
            if self.text.as_bytes()[at] == b'[' {
                open.push(at);
            } else if let Some(start) = open.pop()
                && let Some(length) = target_length(&self.text[at + 1..])
            {
                self.hide(start..start + 1);
                self.hide(at..at + 1 + length);
            }
        }
    }

    /// Hides the stars and underscores that pair up. One with no partner stays: it is a nimber.
    fn emphasis(&mut self) {
        let (mut stars, mut underscores) = (Openers::default(), Openers::default());
        for mut run in self.runs(b"*_") {
            let (before, after) = (&self.text[..run.start], &self.text[run.end..]);
            let marks = &self.text[run.clone()];
            let is_star = marks.starts_with('*');
            let open = if is_star { &mut stars } else { &mut underscores };
            let in_a_word = is_star && splits_a_word(before, after);
            if in_a_word || may_close(before, marks, after) {
                if before.ends_with(['↑', '↓', '⇑', '⇓', '^', '|']) {
                    open.doubtful = None;
                }
                self.close(open, &mut run);
            }
            if run.is_empty() || !in_a_word && !may_open(before, marks, after) {
                continue;
            }
            if is_star && run.len() == 1 && after.starts_with(|c: char| c.is_ascii_digit()) {
                open.doubtful = Some(run);
            } else {
                open.sure.push(run);
            }
        }
    }

    /// Pairs off the marks of `closing` with those still `open`, innermost first.
    fn close(&mut self, open: &mut Openers, closing: &mut Range<usize>) {
        while closing.start < closing.end
            && let Some(mut opening) = open.innermost(closing.len())
        {
            let marks = opening.len().min(closing.len());
            self.hide(opening.start..opening.start + marks);
            self.hide(closing.end - marks..closing.end);
            opening.start += marks;
            closing.end -= marks;
            if !opening.is_empty() {
                open.sure.push(opening);
            }
        }
    }

    /// Hides each list of citations, with the brackets and the space that were added to hold it.
    fn citations(&mut self) {
        let mut lists: Vec<Range<usize>> = Vec::new();
        for name in citation::spans(self.text) {
            if self.state[name.start] == State::Hidden {
                continue;
            }
            match lists.last_mut() {
                Some(list) if self.only_joins(list.end..name.start) => list.end = name.end,
                _ => lists.push(name),
            }
        }
        let mut floor = 0;
        for list in lists {
            let list = self.with_brackets(floor, list);
            floor = list.end;
            self.hide(list);
        }
    }

    fn only_joins(&self, between: Range<usize>) -> bool {
        let words: String = self.shown(between).map(|(_, c)| c).collect();
        matches!(words.trim_matches(|c: char| c.is_whitespace() || ",;".contains(c)), "" | "and")
    }

    /// Widens a list of citations, no further left than `floor`, over all that was added with it.
    fn with_brackets(&self, floor: usize, mut list: Range<usize>) -> Range<usize> {
        let solid = |&(_, c): &(usize, char)| !c.is_whitespace();
        loop {
            let mut before = self.shown(floor..list.start).rev().filter(solid);
            let after = self.shown(list.end..self.text.len()).find(solid);
            let mut opening = before.next();
            let mut lead_in = opening.into_iter().chain(before.by_ref().take(2));
            if "ees"
                .chars()
                .all(|e| lead_in.next().is_some_and(|(_, c)| c.eq_ignore_ascii_case(&e)))
            {
                opening = before.next();
            }
            match (opening, after) {
                (Some((start, left)), Some((end, right)))
                    if matches!((left, right), ('(', ')') | ('[', ']') | ('<', '>')) =>
                {
                    list = start..end + 1;
                }
                _ => break,
            }
        }
        // A citation set before punctuation brought its own space, and perhaps a comma or a stop.
        let next = self.shown(list.end..self.text.len()).next();
        if next.is_none_or(|(_, c)| c.is_whitespace() || ".,;:?!".contains(c))
            && let Some((at, last)) = self.shown(floor..list.start).rev().find(solid)
        {
            let stop = next.filter(|&(_, c)| c == '.');
            list.start = if last == ',' && stop.is_some() { at } else { at + last.len_utf8() };
            if let Some((stop, _)) = stop.filter(|_| ".?!".contains(last)) {
                list.end = stop + 1;
            }
        }
        list
    }
}

/// The runs of one mark that may yet turn out to open emphasis.
#[derive(Default)]
struct Openers {
    sure: Vec<Range<usize>>,
    /// The last lone star before a digit: emphasis in `*8 of 8*`, a nimber in `*worth *2*`.
    doubtful: Option<Range<usize>>,
}

impl Openers {
    /// The run to pair with so many closing `marks`. The doubtful star is a last resort.
    fn innermost(&mut self, marks: usize) -> Option<Range<usize>> {
        let is_needed = |star: &Range<usize>| {
            marks % 2 == 1
                && self
                    .sure
                    .last()
                    .is_none_or(|sure| sure.start < star.start && sure.len() != marks)
        };
        if let Some(star) = self.doubtful.take_if(|star| is_needed(star)) {
            return Some(star);
        }
        let sure = self.sure.pop()?;
        self.doubtful.take_if(|star| star.start > sure.start);
        Some(sure)
    }
}

/// The length of the `(target)` or `(target "title")` at the start of `text`.
fn target_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('(')?;
    let length = inside.find([')', '[', ']']).filter(|&at| inside[at..].starts_with(')'))?;
    let inside = inside[..length].trim();
    let (address, title) = inside.split_once(char::is_whitespace).unwrap_or((inside, "\""));
    // In `g[h](3)` nothing is an address.
    let is_address =
        address.contains(char::is_alphabetic) && address.contains(['.', '/', '#', ':']);
    (is_address && title.trim_start().starts_with(['"', '“'])).then_some(length + 2)
}

/// A lone star may be a nimber, as in `{0|*2}`, and is held to a stricter rule than other marks.
fn may_open(before: &str, marks: &str, after: &str) -> bool {
    let starts_a_word = |c: char| c.is_alphabetic() || marks != "*" && c.is_numeric();
    let follows = |c: char| {
        c.is_whitespace()
            || is_invisible(c)
            || "([\"'“‘’—–-−/*_".contains(c)
            || !c.is_alphanumeric() && !is_combining_mark(c) && after.starts_with(starts_a_word)
    };
    before.chars().next_back().is_none_or(follows)
        && after.starts_with(|c: char| !c.is_whitespace() && !",;:)|}".contains(c))
}

fn may_close(before: &str, marks: &str, after: &str) -> bool {
    before.ends_with(|c: char| !c.is_whitespace() && !"({".contains(c))
        && !after.starts_with(|c: char| c.is_alphanumeric() || c == '{' || c == '}' && marks == "*")
}

/// As in `*ten*fold`. Between single letters a star is a product.
fn splits_a_word(before: &str, after: &str) -> bool {
    let is_letter = |c: &char| c.is_ascii_alphabetic();
    before.chars().rev().take(2).filter(is_letter).count() == 2
        && after.starts_with(|c: char| c.is_ascii_alphabetic())
}

/// Soft hyphens, zero-width spaces and stray byte order marks.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
