//! Cuts an essay into headings, paragraphs, list items, table rows and code blocks.
//!
//! This is not CommonMark, where a wrapped line that happens to begin with `-`, `#` or `1.` starts
//! a new block. Here a block's first line decides what it is, so rewrapping changes nothing.

use std::ops::Range;

/// In lines. Looking no further ahead keeps the time linear.
const LONGEST_HEADING: usize = 32;

/// What a block of an essay is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BlockKind {
    /// A heading, of level 1 for the title. It is marked by `#` at either end, or underlined.
    Heading(u8),
    /// Running prose.
    Paragraph,
    /// A paragraph whose lines begin with `>`.
    Quotation,
    /// One item of a list.
    Item,
    /// One row of a table, which counts as one sentence.
    Row,
    /// A fenced code block, which counts as one sentence.
    Code,
}

/// A block's text without the marks that make it one.
pub(super) struct RawBlock {
    pub kind: BlockKind,
    /// The number of its first line, from 1.
    pub line: usize,
    /// Its lines, joined by `\n`.
    pub text: String,
}

pub(super) fn blocks(text: &str) -> Vec<RawBlock> {
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).collect();
    let mut cutter = Cutter { lines, blocks: Vec::new(), last_ordinal: 0 };
    let mut at = 0;
    while at < cutter.lines.len() {
        at = cutter.cut(at);
    }
    cutter.blocks
}

struct Cutter<'a> {
    lines: Vec<&'a str>,
    blocks: Vec<RawBlock>,
    /// The number of the last numbered item. `2.` is a marker only after `1.`, and `1901.` never.
    last_ordinal: u32,
}

impl<'a> Cutter<'a> {
    fn line(&self, at: usize) -> &'a str {
        let line = self.lines.get(at).copied().unwrap_or_default();
        line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
    }

    /// Takes the block that starts at line `at`, and returns the line after it.
    fn cut(&mut self, at: usize) -> usize {
        let first = self.line(at);
        if first.is_empty() || is_rule(first) {
            at + 1
        } else if let Some(fence) = fence(first) {
            self.code(at, fence)
        } else if first.contains('|') && is_table_rule(self.line(at + 1)) {
            self.table(at)
        } else if let Some(item) = self.after_marker(first) {
            self.item(at, item)
        } else if let Some(level) = heading_level(first) {
            self.heading(at, level)
        } else {
            self.prose(at)
        }
    }

    fn push(&mut self, kind: BlockKind, at: usize, text: &str) {
        self.blocks.push(RawBlock { kind, line: at + 1, text: text.to_owned() });
    }

    fn joined(&self, lines: Range<usize>) -> String {
        lines.map(|at| self.line(at)).collect::<Vec<_>>().join("\n")
    }

    /// Whether line `at` cannot continue the block above it.
    fn interrupts(&self, at: usize) -> bool {
        let line = self.line(at);
        line.is_empty()
            || fence(line).is_some()
            || heading_level(line) > Some(1)
            || line.starts_with('|') && is_table_rule(self.line(at + 1))
    }

    fn end_of(&self, at: usize, stops: impl Fn(usize) -> bool) -> usize {
        (at + 1..self.lines.len()).find(|&next| stops(next)).unwrap_or(self.lines.len())
    }

    fn code(&mut self, at: usize, opening: &str) -> usize {
        let closes = |line: &str| line.starts_with(opening) && fence(line) == Some(line);
        let end = self.end_of(at, |next| closes(self.line(next)));
        self.push(BlockKind::Code, at + 1, &self.lines[at + 1..end].join("\n"));
        end + 1
    }

    fn table(&mut self, at: usize) -> usize {
        let end = self.end_of(at, |next| !self.line(next).contains('|'));
        for row in (at..end).filter(|&row| row != at + 1) {
            self.push(BlockKind::Row, row, self.line(row));
        }
        end
    }

    /// The rest of a line that begins with a list marker.
    fn after_marker(&self, line: &'a str) -> Option<&'a str> {
        let (marker, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let is_marker = matches!(marker, "-" | "+" | "*" | "•")
            || ordinal(marker).is_some_and(|n| n == 1 || n == self.last_ordinal + 1);
        is_marker.then(|| rest.trim_start())
    }

    fn item(&mut self, at: usize, first: &str) -> usize {
        let marker = |line: &'a str| line.split_whitespace().next().unwrap_or_default();
        let own = marker(self.line(at));
        self.last_ordinal = ordinal(own).unwrap_or(self.last_ordinal);
        let indent = |at: usize| self.lines[at].len() - self.lines[at].trim_start().len();
        let own_indent = indent(at);
        // An indented marker may be a wrapped minus sign, and is one unless a clause has just ended.
        let starts_item = |next: usize| {
            let is_sibling = indent(next) <= own_indent
                && (marker(self.line(next)) == own || ordinal(own).is_some());
            self.after_marker(self.line(next)).is_some()
                && (is_sibling || self.line(next - 1).ends_with(['.', ':', ';']))
        };
        let end = self.end_of(at, |next| self.interrupts(next) || starts_item(next));
        let text = format!("{first}\n{}", self.joined(at + 1..end));
        self.push(BlockKind::Item, at, text.trim_end());
        end
    }

    /// A heading that starts with `#`. The lines that follow it without a blank one are the heading
    /// wrapped, unless they read as prose, a list or a table.
    fn heading(&mut self, at: usize, level: u8) -> usize {
        let end = self.end_of(at, |next| self.interrupts(next) || next > at + LONGEST_HEADING);
        let (second, all) = (self.line(at + 1), self.joined(at..end));
        let is_wrapped = second.starts_with(char::is_lowercase)
            || !ends_as_prose(&all) && self.after_marker(second).is_none() && !all.contains('|');
        let end = if is_wrapped { end } else { at + 1 };
        let text = self.joined(at..end);
        let text = text.trim_start_matches('#');
        self.push(BlockKind::Heading(level), at, before_hashes(text).unwrap_or(text));
        end
    }

    fn prose(&mut self, at: usize) -> usize {
        let underlined = |line: &str| {
            let level = if line.starts_with('=') { 1 } else { 2 };
            (is_rule(line) && line.starts_with(['=', '-'])).then_some(BlockKind::Heading(level))
        };
        let first = self.line(at);
        if let Some(heading) = underlined(self.line(at + 1)) {
            self.push(heading, at, first);
            return at + 2;
        }
        let end = self.end_of(at, |next| self.interrupts(next));
        let text = self.joined(at..end);
        if let Some(words) = before_hashes(&text) {
            self.push(BlockKind::Heading(2), at, words);
        } else if let Some(heading) = underlined(self.line(end - 1)) {
            self.push(heading, at, &self.joined(at..end - 1));
        } else if first.starts_with("> ") || first == ">" {
            let lines = (at..end).map(|at| self.line(at).trim_start_matches(['>', ' ']));
            self.push(BlockKind::Quotation, at, &lines.collect::<Vec<_>>().join("\n"));
        } else if self.blocks.is_empty() && !ends_as_prose(&text) && !text.contains(". ") {
            self.push(BlockKind::Heading(1), at, &text);
        } else {
            self.push(BlockKind::Paragraph, at, &text);
        }
        end
    }
}

fn ends_as_prose(text: &str) -> bool {
    text.trim_end_matches(['*', '_', '"', '”', ')']).ends_with(['.', ':'])
}

fn ordinal(marker: &str) -> Option<u32> {
    marker.strip_suffix(['.', ')']).filter(|digits| digits.len() <= 3)?.parse().ok()
}

fn heading_level(line: &str) -> Option<u8> {
    let rest = line.trim_start_matches('#');
    let level = u8::try_from(line.len() - rest.len()).ok().filter(|n| (1..=6).contains(n))?;
    (rest.is_empty() || rest.starts_with(char::is_whitespace)).then_some(level)
}

/// The words of a heading that ends in ` #`.
fn before_hashes(text: &str) -> Option<&str> {
    let words = text.strip_suffix('#')?.trim_end_matches('#');
    words.ends_with(char::is_whitespace).then(|| words.trim_end())
}

/// The run of backticks or tildes with which a line opens or closes a code block.
fn fence(line: &str) -> Option<&str> {
    let mark = line.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
    let info = line.trim_start_matches(mark);
    let run = &line[..line.len() - info.len()];
    (run.len() >= 3 && !info.contains(mark)).then_some(run)
}

fn is_rule(line: &str) -> bool {
    ['-', '=', '*', '_']
        .into_iter()
        .any(|mark| line.chars().all(|c| c == mark || c == ' ') && line.matches(mark).count() >= 3)
}

fn is_table_rule(line: &str) -> bool {
    line.contains('|') && line.contains("--") && line.chars().all(|c| "|-: \t".contains(c))
}
