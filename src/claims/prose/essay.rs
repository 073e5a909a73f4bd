//! An essay as blocks of sentences.

use std::{ops::Range, path::Path};

use itertools::Itertools;

use super::{
    Fingerprint, Number,
    directory::{check_format, has_extension},
    markdown::{self, Visible},
    splitting,
};
use crate::files::{ESSAY_LIMIT_MIB, FileError, pasted::is_invisible, read_text, text::Lines};

/// The text of an essay, split up.
///
/// ```
/// use cgt_harness::prose::Essay;
///
/// let essay = Essay::parse("Nim is old. It has *twenty-six*\nrivals.");
/// let last = essay.sentences().last().unwrap();
/// assert_eq!(last.text, "It has *twenty-six* rivals.");
/// assert_eq!(last.numbers[0].to_string(), "26");
/// ```
#[derive(Clone, Debug)]
pub struct Essay {
    pub blocks: Vec<Block>,
    /// The words of its opening heading, if it opens with one.
    pub(crate) title: Option<String>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    /// A heading, of level 1 for the title. It is marked by `#` at either end, or underlined.
    Heading(u8),
    Paragraph,
    /// A paragraph whose lines begin with `>`.
    Quotation,
    Item,
    /// One row of a table, which counts as one sentence.
    Row,
    /// A code block, which counts as one sentence.
    Code,
}

/// A heading, a paragraph or the like. It has at least one sentence.
#[derive(Clone, Debug)]
pub struct Block {
    pub kind: BlockKind,
    pub sentences: Vec<Sentence>,
}

/// One sentence of an essay.
#[derive(Clone, Debug)]
pub struct Sentence {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// As written, with its markup and citations, and unwrapped unless it is code.
    pub text: String,
    pub fingerprint: Fingerprint,
    /// Its numbers, in digits or in words, in order.
    pub numbers: Vec<Number>,
    /// Where each of its numbers is written.
    pub places: Vec<Place>,
    /// Its bytes in the essay's text.
    pub bytes: Range<usize>,
}

/// Where a number is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Its bytes in the essay's text, with its sign.
    pub bytes: Range<usize>,
}

impl Essay {
    /// Splits plain text or Markdown. Any text is an essay, so this cannot fail.
    pub fn parse(text: &str) -> Self {
        Self::parse_as(text, Path::new(""))
    }

    /// Splits the text of a `file`. Only in Quarto and R Markdown is `` `r …` `` code that is run.
    pub fn parse_as(text: &str, file: &Path) -> Self {
        let lines = Lines::of(text);
        let mut essay = Self { blocks: Vec::new(), title: None, text: text.to_owned() };
        for (kind, mut visible) in markdown::blocks(text, has_extension(file, &["qmd", "rmd"])) {
            if let BlockKind::Heading(_) = kind {
                visible.hide(section_number(&visible.text));
                let title = visible.text.split_whitespace().join(" ");
                let unquoted = title.strip_prefix('"').and_then(|title| title.strip_suffix('"'));
                let title = unquoted.unwrap_or(&title).to_owned();
                essay.title = essay.title.or(essay.blocks.is_empty().then_some(title));
            }
            let sentences = Source { text, lines: &lines, kind, visible }.sentences();
            essay.blocks.extend((!sentences.is_empty()).then_some(Block { kind, sentences }));
        }
        essay
    }

    pub fn read(file: &Path) -> Result<Self, FileError> {
        check_format(file)?;
        Ok(Self::parse_as(&read_text(file, ESSAY_LIMIT_MIB)?, file))
    }

    pub fn sentences(&self) -> impl Iterator<Item = &Sentence> {
        self.blocks.iter().flat_map(|block| &block.sentences)
    }
}

/// The `1.` or `2.3)` with which a heading starts. "5.67 Times Faster" has none.
fn section_number(heading: &str) -> Option<Range<usize>> {
    let (number, _) = heading.split_once(char::is_whitespace)?;
    let counts = |part: &str| !part.starts_with('0') && part.parse::<u8>().is_ok();
    number.strip_suffix(['.', ')'])?.split('.').all(counts).then_some(0..number.len())
}

/// A block that is to be split.
struct Source<'a> {
    text: &'a str,
    lines: &'a Lines,
    kind: BlockKind,
    visible: Visible,
}

impl Source<'_> {
    fn sentences(&self) -> Vec<Sentence> {
        let (words, extent) = (&self.visible.text, self.visible.extent.clone().unwrap_or_default());
        let spans = match self.kind {
            _ if words.trim().is_empty() => Vec::new(),
            BlockKind::Code | BlockKind::Row => Vec::from_iter(Some(0..words.len())),
            _ => splitting::sentences(words),
        };
        let (mut sentences, mut start) = (Vec::new(), extent.start);
        for (at, span) in spans.iter().enumerate() {
            // Cut at the last space before the next sentence: a citation between the two goes with
            // this one, and an opening `**` with that.
            let end = spans.get(at + 1).map_or(extent.end, |next| {
                let (last, next) = (
                    self.visible.origin(span.clone()).end,
                    self.visible.origin(next.clone()).start,
                );
                self.text[last..next].rfind(char::is_whitespace).map_or(next, |space| last + space)
            });
            sentences.extend(self.sentence(span.clone(), start..end));
            start = end;
        }
        sentences
    }

    /// The sentence that is seen at `span` and written at `bytes`.
    fn sentence(&self, span: Range<usize>, bytes: Range<usize>) -> Option<Sentence> {
        let is_margin = |c| self.is_margin(c);
        let fingerprint = self.fingerprint(bytes.clone());
        let (start, written) = match self.kind {
            BlockKind::Code => (bytes.start, self.text[bytes].trim_end()),
            _ => {
                let written = self.text[bytes.clone()].trim_start_matches(is_margin);
                (bytes.end - written.len(), written.trim_end_matches(is_margin))
            }
        };
        let words = &self.visible.text[span.clone()];
        let (numbers, spelt): (Vec<_>, Vec<_>) = Number::located_in(words).into_iter().unzip();
        let place = |spelt: &Range<usize>| {
            let bytes = self.visible.origin(span.start + spelt.start..span.start + spelt.end);
            Place { line: self.lines.at(bytes.start), bytes }
        };
        let bytes = start..start + written.len();
        (!written.is_empty()).then(|| Sentence {
            line: self.lines.at(start),
            text: match self.kind {
                BlockKind::Code => written.replace("\r\n", "\n"),
                _ => self.unwrapped(written),
            },
            fingerprint,
            places: spelt.iter().map(place).collect(),
            numbers,
            bytes,
        })
    }

    /// It is of the sentence as written, so no edit can hide behind what is taken for markup.
    fn fingerprint(&self, bytes: Range<usize>) -> Fingerprint {
        let mut written = self.visible.uncited(self.text, bytes);
        written.retain(|c| !is_invisible(c));
        Fingerprint::of(&self.unwrapped(&written))
    }

    fn unwrapped(&self, written: &str) -> String {
        let mut lines = written.split(['\n', '\r']);
        let first = lines.next().map(str::trim);
        let rest = lines.map(|line| line.trim_start_matches(|c| self.is_margin(c)).trim_end());
        first.into_iter().chain(rest).filter(|line| !line.is_empty()).join(" ")
    }

    fn is_margin(&self, c: char) -> bool {
        c.is_whitespace() || c == '>' && self.kind == BlockKind::Quotation
    }
}
