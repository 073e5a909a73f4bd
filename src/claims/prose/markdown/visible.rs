//! What a reader sees of each block, traced back to the bytes that the author wrote.

use std::ops::Range;

use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, LinkType, Parser, Tag, TagEnd};

use super::{dialect::covered, events, is_executable};
use crate::{
    files::pasted::is_invisible,
    prose::{BlockKind, citation},
};

/// The words of a block, without its markup.
#[derive(Default)]
pub(in crate::prose) struct Visible {
    pub text: String,
    /// For each byte of `text`, the bytes of the essay that wrote its character.
    origins: Vec<Range<u32>>,
    /// The bytes of the essay from the first word to the last, with their markup.
    pub extent: Option<Range<usize>>,
    /// Each piece of code, link and emphasis: its bytes in `text`, and in the essay.
    spans: Vec<(Range<usize>, Range<usize>)>,
    /// Where in `text` the spans that are still open start.
    open: Vec<usize>,
    /// The bytes of the essay that only cite a test, in order once the block is finished.
    cited: Vec<Range<usize>>,
}

impl Visible {
    /// The bytes of the essay that wrote these bytes of `text`, of which there is at least one.
    pub fn origin(&self, bytes: Range<usize>) -> Range<usize> {
        self.origins[bytes.start].start as usize..self.origins[bytes.end - 1].end as usize
    }

    /// These bytes of the essay, without their citations.
    pub fn uncited(&self, essay: &str, bytes: Range<usize>) -> String {
        let (mut kept, mut from) = (String::new(), bytes.start);
        let cited = &self.cited[self.cited.partition_point(|cited| cited.end <= bytes.start)..];
        for cited in cited.iter().take_while(|cited| cited.start < bytes.end) {
            kept.push_str(&essay[from..cited.start.max(from)]);
            from = cited.end.min(bytes.end);
            // The margin of the next line is known by its line end.
            kept.extend(essay[..from].ends_with(['\n', '\r']).then_some('\n'));
        }
        kept + &essay[from..bytes.end]
    }

    /// Takes the citations out of `text`, and notes the bytes that wrote them and their markup.
    fn hide_citations(&mut self) {
        let asides = citation::asides(&self.text);
        let is_inside = |span: &Range<usize>| {
            let aside = asides.get(asides.partition_point(|aside| aside.end < span.end));
            aside.is_some_and(|aside| aside.start <= span.start)
        };
        let spans = self.spans.iter().filter(|(shown, _)| is_inside(shown));
        let letters = asides.iter().cloned().flatten().map(|at| self.origin(at..at + 1));
        let cited = letters.chain(spans.map(|(_, written)| written.clone()));
        let cited = cited.chain(self.cited.iter().cloned()).sorted_by_key(|cited| cited.start);
        self.cited = cited
            .coalesce(
                |a, b| if b.start <= a.end { Ok(a.start..a.end.max(b.end)) } else { Err((a, b)) },
            )
            .collect();
        self.hide(asides);
    }

    /// Takes out some bytes of `text`, given in order.
    pub fn hide(&mut self, hidden: impl IntoIterator<Item = Range<usize>>) {
        let (text, origins) = (std::mem::take(&mut self.text), std::mem::take(&mut self.origins));
        let mut from = 0;
        for bytes in hidden.into_iter().chain(std::iter::once(text.len()..text.len())) {
            let kept = from..bytes.start.max(from);
            self.text.push_str(&text[kept.clone()]);
            self.origins.extend_from_slice(&origins[kept]);
            from = bytes.end.max(from);
        }
    }

    fn push(&mut self, words: &str, origin: Range<usize>) {
        for c in words.chars().filter(|&c| !is_invisible(c)) {
            self.text.push(c);
            self.origins.resize(self.text.len(), origin.start as u32..origin.end as u32);
        }
    }

    /// Shows bytes of the essay as they are, but for the `>` with which a quotation's lines go on.
    fn copy(&mut self, essay: &str, bytes: Range<usize>, kind: BlockKind) {
        let mut in_margin = false;
        for (at, c) in essay[bytes.clone()].char_indices() {
            let origin = bytes.start + at..bytes.start + at + c.len_utf8();
            in_margin =
                kind == BlockKind::Quotation && (c == '\n' || in_margin && "> ".contains(c));
            self.push(if in_margin { " " } else { &essay[origin.clone()] }, origin);
        }
    }

    fn inline(&mut self, source: Source, event: &Event, mut bytes: Range<usize>, kind: BlockKind) {
        let (essay, shown) = (source.text, self.text.len());
        let written = &essay[bytes.clone()];
        let is_escaped = essay[..bytes.start].ends_with('\\')
            && self
                .extent
                .as_ref()
                .is_none_or(|extent| extent.end != bytes.start || kind == BlockKind::Row);
        // Markup parts two numbers, as in `<del>26</del><ins>27</ins>`.
        if self.text.ends_with(|c: char| c.is_ascii_digit())
            && matches!(event, Event::Text(_) | Event::Code(_))
            && written.trim_start_matches('`').starts_with(|c: char| c.is_ascii_digit())
            && !essay[..bytes.start].ends_with(';')
        {
            self.push(" ", bytes.start..bytes.start);
        }
        match event {
            Event::Text(words) if **words == *written => {
                // Before any other mark the backslash is TeX's, as in `\{`.
                let is_tex = is_escaped && !written.starts_with(|c| "*_#|[]<>.+-".contains(c));
                self.copy(essay, bytes.start - usize::from(is_tex)..bytes.end, kind);
                bytes.start -= usize::from(is_escaped);
                if let Some(first) = self.origins.get_mut(shown).filter(|_| is_escaped) {
                    first.start = bytes.start as u32;
                }
            }
            Event::Text(entity) => self.push(entity, bytes.clone()),
            Event::Code(code) if source.is_unseen(code, bytes.start) => {}
            Event::Code(_) => {
                let ticks = written.len() - written.trim_start_matches('`').len();
                self.copy(essay, bytes.start + ticks..bytes.end - ticks, kind);
                self.spans.push((shown..self.text.len(), bytes.clone()));
            }
            Event::InlineMath(_) | Event::DisplayMath(_) => self.copy(essay, bytes.clone(), kind),
            Event::SoftBreak | Event::HardBreak => self.push(" ", bytes.clone()),
            Event::InlineHtml(tag) => match shown_for(tag) {
                Some(shown) => self.push(shown, bytes.clone()),
                None => self.copy(essay, bytes.clone(), kind),
            },
            Event::Start(tag) => {
                self.open.push(shown);
                match tag {
                    Tag::Link { link_type: LinkType::Autolink, .. } => {
                        self.push("<", bytes.start..bytes.start + 1);
                    }
                    // A link from the sentence's own words to a test cites it too.
                    Tag::Link { dest_url, .. } if !citation::asides(dest_url).is_empty() => {
                        let target = bytes.start + written.rfind("](").unwrap_or(written.len());
                        self.cited.extend([bytes.start..bytes.start + 1, target..bytes.end]);
                    }
                    _ => {}
                }
            }
            Event::End(_) => {
                if written.starts_with('<') {
                    self.push(">", bytes.end - 1..bytes.end);
                }
                let start = self.open.pop().filter(|&start| start < shown);
                self.spans.extend(start.map(|start| (start..self.text.len(), bytes.clone())));
            }
            _ => {}
        }
        let extent = self.extent.get_or_insert(bytes.clone());
        extent.end = extent.end.max(bytes.end);
    }
}

/// What a tag adds to the words. `None` if it is no tag of HTML, as in `G<H or G>H`.
fn shown_for(tag: &str) -> Option<&'static str> {
    const INLINE: &str = "a abbr b cite code del em font i img ins kbd mark q s samp small span \
        strike strong sub sup tt u var";
    const BLOCKS: &str = "aside blockquote br caption center col colgroup dd details div dl dt \
        figcaption figure h1 h2 h3 h4 h5 h6 hr iframe li ol p pre section source summary table \
        tbody td tfoot th thead tr ul video";
    let name = tag.trim_start_matches(['<', '/']).split(|c: char| !c.is_alphanumeric()).next()?;
    let is_among = |names: &str| names.split(' ').any(|known| known == name);
    match name {
        "sup" if !tag.starts_with("</") => Some("^"),
        "sub" if !tag.starts_with("</") => Some("_"),
        _ if is_among(INLINE) || tag.starts_with("<!--") => Some(""),
        _ => is_among(BLOCKS).then_some(" "),
    }
}

/// An essay's text, and whether its inline code may be run.
#[derive(Clone, Copy)]
struct Source<'a> {
    text: &'a str,
    runs_code: bool,
}

impl Source<'_> {
    /// Whether the `code` at this byte is run, or is the label in a role such as ``{ref}`part-3` ``.
    fn is_unseen(self, code: &str, at: usize) -> bool {
        let is_run = ["r ", "{r} ", "{python} "].iter().any(|language| code.starts_with(language));
        let roles = ["ref}", "{eq}", "{doc}", "{cite}", "{cite:p}", "{cite:t}"];
        let refers = roles.iter().any(|role| self.text[..at].ends_with(role));
        self.runs_code && is_run || refers && !code.contains(' ')
    }

    /// A block of HTML is read as a paragraph with some tags in it, and a table row by row.
    fn html(self, mut bytes: Range<usize>) -> Vec<(BlockKind, Visible)> {
        for (opening, closing) in [("<script", "</script>"), ("<style", "</style>")] {
            if let Some(code) = self.text[bytes.clone()].strip_prefix(opening) {
                bytes.start = bytes.end - code.split_once(closing).unwrap_or_default().1.len();
            }
        }
        let html = self.text[bytes.clone()].replace(['\n', '\r'], " ");
        let (mut blocks, mut block) = (Vec::new(), Visible::default());
        // The escaped stop keeps the parser from taking it for a block of HTML again.
        for (event, own) in Parser::new(&covered(&format!("\\.{html}"))).into_offset_iter() {
            let own = bytes.start + own.start.saturating_sub(2)..bytes.start + own.end - 2;
            let written = &self.text[own.clone()];
            let event = match event {
                Event::Start(_) | Event::End(_) => continue,
                Event::Text(_) if !written.starts_with('&') => Event::Text(written.into()),
                other => other,
            };
            block.inline(self, &event, own, BlockKind::Paragraph);
            if written == "</tr>" {
                blocks.push((BlockKind::Row, std::mem::take(&mut block)));
            }
        }
        blocks.push((BlockKind::Paragraph, block));
        blocks
    }

    /// The entries of the front matter that are printed above the essay.
    fn front_matter(self, bytes: Range<usize>) -> Vec<(BlockKind, Visible)> {
        let (mut blocks, mut end, mut is_printed) = (Vec::new(), bytes.start, false);
        for line in self.text[bytes].split_inclusive('\n') {
            end += line.len();
            let (key, mut words) = line.split_once([':', '=']).unwrap_or(("", line));
            if line.starts_with(char::is_whitespace) {
                words = line;
            } else {
                let key = key.trim_end();
                let is_no_entry = key.is_empty() && line.starts_with(char::is_alphanumeric);
                is_printed =
                    is_no_entry || ["title", "subtitle", "description", "abstract"].contains(&key);
                let kind =
                    if key == "title" { BlockKind::Heading(1) } else { BlockKind::Paragraph };
                blocks.push((kind, Visible::default()));
                words = words.trim_start_matches([' ', '>', '|']).trim_start_matches("-\n");
            }
            if let Some((kind, block)) = blocks.last_mut().filter(|_| is_printed) {
                block.inline(self, &Event::Text(words.into()), end - words.len()..end, *kind);
            }
        }
        blocks
    }
}

/// The blocks of an essay that a reader sees, with no citation among their words.
pub(in crate::prose) fn blocks(essay: &str, runs_code: bool) -> Vec<(BlockKind, Visible)> {
    let source = Source { text: essay, runs_code };
    let (mut blocks, mut block) = (Vec::new(), Visible::default());
    // The kind of each open tag that is not inline, or `None` if it is not shown.
    let mut open = vec![Some(BlockKind::Paragraph)];
    // How far a table's row has been read. Its bars are shown, and so is any cell too many.
    let mut row = 0;
    for (event, bytes) in events(essay) {
        let kind = open.last().copied().flatten();
        let inner = match &event {
            Event::Start(Tag::TableCell) => {
                block.copy(essay, row.min(bytes.start)..bytes.start, BlockKind::Row);
                row = bytes.end;
                continue;
            }
            Event::End(TagEnd::TableCell) => continue,
            Event::Start(Tag::Emphasis | Tag::Strong | Tag::Link { .. } | Tag::Image { .. }) => {
                None
            }
            Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image) => None,
            Event::Start(tag) => Some(match tag {
                Tag::Heading { level, .. } => Some(BlockKind::Heading(*level as u8)),
                Tag::BlockQuote(_) => Some(BlockKind::Quotation),
                Tag::Item => Some(BlockKind::Item),
                Tag::TableHead | Tag::TableRow => Some(BlockKind::Row),
                Tag::CodeBlock(CodeBlockKind::Fenced(info)) if is_executable(info) => None,
                Tag::CodeBlock(_) => Some(BlockKind::Code),
                Tag::MetadataBlock(_) if blocks.is_empty() => {
                    blocks = source.front_matter(bytes.clone());
                    None
                }
                _ => kind,
            }),
            Event::End(_) => Some(None),
            Event::Html(_) | Event::Rule | Event::TaskListMarker(_) => continue,
            _ => None,
        };
        let Some(inner) = inner else {
            kind.inspect(|&kind| block.inline(source, &event, bytes, kind));
            continue;
        };
        if kind == Some(BlockKind::Row) {
            block.copy(essay, row.min(bytes.end)..bytes.end, BlockKind::Row);
            block.extent = Some(bytes.clone());
        } else if event == Event::End(TagEnd::HtmlBlock) {
            blocks.extend(source.html(bytes.clone()));
        }
        let finished = std::mem::take(&mut block);
        blocks.extend(kind.filter(|_| finished.extent.is_some()).map(|kind| (kind, finished)));
        row = bytes.start;
        match event {
            Event::Start(_) => open.push(inner),
            _ => drop(open.pop()),
        }
    }
    blocks.iter_mut().for_each(|(_, block)| block.hide_citations());
    blocks
}
