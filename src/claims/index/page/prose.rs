//! An essay's Markdown as scraps of HTML, cut wherever a sentence or a number starts or ends.
//!
//! Each scrap of words carries its own emphasis, so any stretch of them can be wrapped or quoted.

use std::ops::Range;

use itertools::Itertools;
use math_core::MathDisplay;
use minijinja::HtmlEscape;
use pulldown_cmark::{Event, Tag, TagEnd};

use super::{
    formula::mathml,
    marks::{Mark, Results},
};
use crate::prose::{BlockKind, Essay, markdown::events};

pub struct Scrap {
    pub html: String,
    /// The bytes of the essay that wrote it, unless it opens or closes a block.
    pub bytes: Option<Range<usize>>,
    /// Where it links to: a claim, or a page of the web.
    pub link: Option<String>,
}

pub fn scraps(essay: &Essay, results: &Results) -> Vec<Scrap> {
    let spans = essay.sentences().flat_map(|sentence| {
        sentence.places.iter().map(|place| &place.bytes).chain([&sentence.bytes])
    });
    let cuts = spans.flat_map(|bytes| [bytes.start, bytes.end]).sorted().collect();
    let (text, scraps, blocks, styles) = (&*essay.text, Vec::new(), Vec::new(), Vec::new());
    let mut writer = Writer { text, cuts, results, scraps, blocks, styles, link: None };
    let mut hidden = 0..0;
    for (event, bytes) in events(text) {
        match event {
            _ if hidden.contains(&bytes.start) => {}
            Event::Start(Tag::MetadataBlock(_)) if writer.scraps.is_empty() => {
                writer.front_matter(essay, bytes.end);
                hidden = bytes;
            }
            Event::Start(Tag::HtmlBlock) if is_a_comment(&text[bytes.clone()]) => hidden = bytes,
            Event::InlineHtml(html) if is_a_comment(&html) => {}
            event => writer.write(event, bytes),
        }
    }
    writer.scraps
}

fn is_a_comment(html: &str) -> bool {
    let html = html.trim();
    html.starts_with("<!--") && html.split_once("-->").is_some_and(|(_, rest)| rest.is_empty())
}

struct Writer<'a> {
    text: &'a str,
    cuts: Vec<usize>,
    results: &'a Results<'a>,
    scraps: Vec<Scrap>,
    /// The open elements.
    blocks: Vec<&'static str>,
    styles: Vec<&'static str>,
    link: Option<String>,
}

impl Writer<'_> {
    fn write(&mut self, event: Event, bytes: Range<usize>) {
        let written = &self.text[bytes.clone()];
        match event {
            Event::Start(Tag::Emphasis) => self.styles.push("em"),
            Event::Start(Tag::Strong) => self.styles.push("strong"),
            Event::End(TagEnd::Emphasis | TagEnd::Strong) => drop(self.styles.pop()),
            Event::Start(Tag::Link { dest_url, .. }) => self.link = self.destination(&dest_url),
            Event::End(TagEnd::Link) => self.link = None,
            Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => {}
            Event::Start(tag) => self.open(&tag),
            Event::End(_) => {
                let name = self.blocks.pop().unwrap_or("div");
                self.block(format!("</{name}>"));
            }
            Event::Rule => self.block("<hr>".to_owned()),
            Event::Text(entity) if *entity != *written => self.words(escaped(&entity), bytes),
            Event::Text(_) | Event::Html(_) | Event::InlineHtml(_) => self.verbatim(bytes),
            Event::Code(_) => {
                let ticks = written.len() - written.trim_start_matches('`').len();
                self.styles.push("code");
                self.verbatim(bytes.start + ticks..bytes.end - ticks);
                self.styles.pop();
            }
            Event::InlineMath(tex) => self.formula(&tex, MathDisplay::Inline, bytes),
            Event::DisplayMath(tex) => self.formula(&tex, MathDisplay::Block, bytes),
            Event::SoftBreak => self.words(" ".to_owned(), bytes),
            Event::HardBreak => self.words("<br>".to_owned(), bytes),
            Event::FootnoteReference(name) => self.words(format!("[{}]", escaped(&name)), bytes),
            Event::TaskListMarker(_) => self.words(escaped(written) + " ", bytes),
        }
    }

    /// Of the fields before `end`, only those that a reader sees: the title, the abstract and the like.
    fn front_matter(&mut self, essay: &Essay, end: usize) {
        for block in &essay.blocks {
            let Some((first, last)) = block.sentences.first().zip(block.sentences.last()) else {
                continue;
            };
            if last.bytes.end <= end {
                let name = if block.kind == BlockKind::Heading(1) { "h2" } else { "p" };
                self.block(format!("<{name}>"));
                self.verbatim(first.bytes.start..last.bytes.end);
                self.block(format!("</{name}>"));
            }
        }
    }

    fn open(&mut self, tag: &Tag) {
        let name = match tag {
            // The page has the one `h1`.
            Tag::Heading { level, .. } => ["h2", "h3", "h4", "h5", "h6", "h6"][*level as usize - 1],
            Tag::Paragraph | Tag::HtmlBlock => "p",
            Tag::BlockQuote(_) => "blockquote",
            Tag::CodeBlock(_) => "pre",
            Tag::List(None) => "ul",
            Tag::List(Some(_)) => "ol",
            Tag::Item => "li",
            Tag::Table(_) => "table",
            Tag::TableHead | Tag::TableRow => "tr",
            Tag::TableCell => "td",
            _ => "div",
        };
        let attribute = match tag {
            Tag::List(Some(first)) => format!(" start=\"{first}\""),
            Tag::FootnoteDefinition(name) => format!(" data-footnote=\"{}\"", escaped(name)),
            _ => String::new(),
        };
        self.blocks.push(name);
        self.block(format!("<{name}{attribute}>"));
    }

    /// A file beside the essay is not beside the page, and no other scheme is safe to follow.
    fn destination(&self, address: &str) -> Option<String> {
        let cited = address.rsplit('#').next().and_then(|name| self.results.named(name));
        let is_on_the_web = ["https://", "http://"].iter().any(|it| address.starts_with(it));
        let own = cited.map(|checked| format!("#{}", checked.listing.test));
        own.or_else(|| is_on_the_web.then(|| address.to_owned()))
    }

    fn formula(&mut self, tex: &str, display: MathDisplay, bytes: Range<usize>) {
        match mathml(tex, display) {
            Some(mathml) => self.words(mathml, bytes),
            None => self.verbatim(bytes),
        }
    }

    /// The essay's own bytes as text, with each citation as a link that gives its name in words.
    fn verbatim(&mut self, bytes: Range<usize>) {
        let in_a_name = |c: char| c.is_ascii_alphanumeric() || "_:".contains(c);
        let (mut from, mut at) = (bytes.start, bytes.start);
        for run in self.text[bytes.clone()].split_inclusive(|c| !in_a_name(c)) {
            let name = run.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
            if let Some(checked) = self.results.named(name) {
                self.cut(from..at);
                from = at + name.len();
                let (test, mark) = (&checked.listing.test, serde_json::json!(Mark::of(checked)));
                self.scraps.push(Scrap {
                    html: format!("<cite class={mark}>{}</cite>", test.name.replace('_', " ")),
                    bytes: Some(at..from),
                    link: Some(format!("#{test}")),
                });
            }
            at += run.len();
        }
        self.cut(from..bytes.end);
    }

    fn cut(&mut self, bytes: Range<usize>) {
        let mut start = bytes.start;
        while start < bytes.end {
            let next = self.cuts.get(self.cuts.partition_point(|&cut| cut <= start));
            let end = next.map_or(bytes.end, |&cut| cut.min(bytes.end));
            self.words(escaped(&self.text[start..end]), start..end);
            start = end;
        }
    }

    fn words(&mut self, html: String, bytes: Range<usize>) {
        let styles = self.styles.iter().unique();
        let html = styles.fold(html, |html, style| format!("<{style}>{html}</{style}>"));
        self.scraps.push(Scrap { html, bytes: Some(bytes), link: self.link.clone() });
    }

    fn block(&mut self, html: String) {
        self.scraps.push(Scrap { html, bytes: None, link: None });
    }
}

fn escaped(text: &str) -> String {
    HtmlEscape(text).to_string()
}
