//! An essay as blocks of sentences.

use std::ops::Range;

use super::{
    Fingerprint, Number,
    blocks::{BlockKind, RawBlock, blocks},
    fingerprint::plain,
    markup::visible,
    numbers::numbers_and_frame,
};

/// The text of an essay, split up.
///
/// ```
/// use cgt_claims::claims::census::Essay;
///
/// let essay = Essay::parse("Nim is old. It has *twenty-six*\nrivals.");
/// let last = essay.sentences().last().unwrap();
/// assert_eq!(last.text, "It has *twenty-six* rivals.");
/// assert_eq!(last.numbers[0].to_string(), "26");
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Essay {
    /// Its headings, paragraphs and so on, in order.
    pub blocks: Vec<Block>,
}

/// A heading, a paragraph or the like.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Block {
    /// Which of those it is.
    pub kind: BlockKind,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// All its text. There is at least one sentence.
    pub sentences: Vec<Sentence>,
}

/// One sentence of an essay.
#[derive(Clone, Debug)]
pub struct Sentence {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// As written, with its markup and citations, and unwrapped unless it is code.
    pub text: String,
    /// What a [`Record`](super::Record) knows it by.
    pub fingerprint: Fingerprint,
    /// Its numbers, in digits or in words, in order.
    pub numbers: Vec<Number>,
    /// If it has numbers, a fingerprint of the words around them.
    pub(super) frame: Option<Fingerprint>,
}

impl Essay {
    /// Splits plain text or Markdown. Any text is an essay, so this cannot fail.
    pub fn parse(text: &str) -> Self {
        let split =
            |raw: RawBlock| Block { kind: raw.kind, line: raw.line, sentences: split(&raw) };
        let blocks = blocks(text).into_iter().map(split);
        Self { blocks: blocks.filter(|block| !block.sentences.is_empty()).collect() }
    }

    /// Every sentence, in order.
    pub fn sentences(&self) -> impl Iterator<Item = &Sentence> {
        self.blocks.iter().flat_map(|block| &block.sentences)
    }

    /// The words of its opening heading, if it opens with one.
    pub(super) fn title(&self) -> Option<String> {
        let first =
            self.blocks.first().filter(|block| matches!(block.kind, BlockKind::Heading(_)))?;
        let words = first.sentences.iter().flat_map(|sentence| {
            visible(&sentence.text, first.kind).into_iter().map(|(_, c)| c).chain([' '])
        });
        Some(words.collect::<String>().trim().to_owned())
    }
}

fn split(block: &RawBlock) -> Vec<Sentence> {
    let text = &block.text;
    let chars = visible(text, block.kind);
    let spans = match block.kind {
        BlockKind::Code | BlockKind::Row => vec![Span { words: 0..chars.len(), end: chars.len() }],
        _ => sentence_spans(&chars),
    };
    let (mut sentences, mut start, mut line) = (Vec::new(), 0, block.line);
    for Span { words, end } in spans {
        // Cut at the last space before the next sentence: a citation between the two goes with
        // this one, and an opening `**` with that.
        let end = chars.get(end).map_or(text.len(), |&(next, _)| {
            start + text[start..next].rfind(char::is_whitespace).unwrap_or(next - start)
        });
        let written = &text[start..end];
        let indent = &written[..written.len() - written.trim_start().len()];
        let words = plain(chars[words].iter().map(|&(_, c)| c));
        if !written.trim().is_empty() {
            let (numbers, frame) = numbers_and_frame(&words);
            sentences.push(Sentence {
                line: line + indent.matches('\n').count(),
                text: match block.kind {
                    BlockKind::Code => written.to_owned(),
                    _ => written.trim().replace('\n', " "),
                },
                fingerprint: Fingerprint::of(&words),
                frame: (!numbers.is_empty()).then(|| Fingerprint::of(&frame)),
                numbers,
            });
        }
        line += written.matches('\n').count();
        start = end;
    }
    sentences
}

/// Where a sentence lies among the visible characters.
struct Span {
    words: Range<usize>,
    /// Where the next one starts.
    end: usize,
}

const STOPS: &str = ".?!…";
const CLOSERS: &str = "\"'”’)]";
const ABBREVIATIONS: [&str; 11] =
    ["e.g", "i.e", "cf", "vs", "viz", "pp", "Fig", "Vol", "Dr", "Mr", "Prof"];

fn sentence_spans(chars: &[(usize, char)]) -> Vec<Span> {
    let skip = |from: usize, skipped: &dyn Fn(char) -> bool| {
        from + chars[from..].iter().take_while(|&&(_, c)| skipped(c)).count()
    };
    let (mut spans, mut start, mut at) = (Vec::new(), 0, 0);
    while at < chars.len() {
        let stop = skip(at, &|c| !STOPS.contains(c));
        at = skip(stop, &|c| STOPS.contains(c) || CLOSERS.contains(c));
        let next = skip(at, &char::is_whitespace);
        let ends = match chars.get(next) {
            None => true,
            Some(&(_, first)) => {
                next > at && ends_a_sentence(&chars[start..stop], &chars[stop..at], first)
            }
        };
        if ends {
            spans.push(Span { words: start..at, end: next });
            (start, at) = (next, next);
        }
    }
    if spans.is_empty() {
        spans.push(Span { words: 0..0, end: 0 });
    }
    spans
}

/// A plain full stop ends a sentence whatever follows, since one may begin `nim(2)` or `*2`.
/// Any other stop needs a capital or a digit after it.
fn ends_a_sentence(before: &[(usize, char)], stop: &[(usize, char)], next: char) -> bool {
    let word =
        before.iter().rev().map(|&(_, c)| c).take_while(|&c| c.is_alphanumeric() || c == '.');
    let word: String = word.take(5).collect::<Vec<_>>().into_iter().rev().collect();
    let opens = next.is_uppercase() || "\"“'‘".contains(next);
    match stop {
        [(_, '.')] if ABBREVIATIONS.contains(&word.as_str()) => false,
        [(_, '.')] if matches!(word.as_str(), "etc" | "al" | "p") => opens,
        [(_, '.')] => true,
        [(_, '…'), ..] | [(_, '.'), (_, '.'), ..] => opens,
        _ => opens || next.is_numeric(),
    }
}
