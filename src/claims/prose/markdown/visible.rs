//! What a reader sees of each block, traced back to the bytes that the author wrote.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Parser, Tag, TagEnd};

use super::events;
use crate::{files::pasted::is_invisible, prose::BlockKind};

/// The words of a block, without its markup.
#[derive(Default)]
pub(in crate::prose) struct Visible {
    pub text: String,
    /// For each byte of `text`, the bytes of the essay that wrote its character.
    origins: Vec<Range<u32>>,
    /// The bytes of the essay from the first word to the last, with their markup.
    pub extent: Option<Range<usize>>,
    /// The essay's HTML tags, entities and footnote marks.
    pub asides: Vec<Range<usize>>,
}

impl Visible {
    /// The bytes of the essay that wrote these bytes of `text`, of which there is at least one.
    pub fn origin(&self, bytes: Range<usize>) -> Range<usize> {
        self.origins[bytes.start].start as usize..self.origins[bytes.end - 1].end as usize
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

    fn inline(&mut self, essay: &str, event: &Event, mut bytes: Range<usize>, kind: BlockKind) {
        let written = &essay[bytes.clone()];
        let is_escaped = essay[..bytes.start].ends_with('\\')
            && self
                .extent
                .as_ref()
                .is_none_or(|extent| extent.end != bytes.start || kind == BlockKind::Row);
        match event {
            Event::Text(words) if **words == *written => {
                // Before any other mark the backslash is TeX's, as in `\{`.
                let is_tex = is_escaped && !written.starts_with(|c| "*_#|[]<>.+-".contains(c));
                self.copy(essay, bytes.start - usize::from(is_tex)..bytes.end, kind);
                bytes.start -= usize::from(is_escaped);
            }
            Event::Text(entity) => {
                self.push(entity, bytes.clone());
                self.asides.push(bytes.clone());
            }
            Event::Code(code)
                if code.starts_with("r ")
                    || code.starts_with("{r} ")
                    || code.starts_with("{python} ") => {}
            Event::Code(_) => {
                let ticks = written.len() - written.trim_start_matches('`').len();
                self.copy(essay, bytes.start + ticks..bytes.end - ticks, kind);
            }
            Event::InlineMath(_) | Event::DisplayMath(_) => self.copy(essay, bytes.clone(), kind),
            Event::SoftBreak | Event::HardBreak => self.push(" ", bytes.clone()),
            Event::InlineHtml(tag) => {
                let name = tag[1..].split(|c: char| !c.is_ascii_alphabetic() && c != '/').next();
                let shown = match name.unwrap_or_default() {
                    "sup" => "^",
                    "sub" => "_",
                    "br" | "br/" | "/td" | "/th" | "/li" | "/p" | "/div" | "/summary" => " ",
                    _ => "",
                };
                self.push(shown, bytes.clone());
                self.asides.push(bytes.clone());
            }
            Event::FootnoteReference(_) => self.asides.push(bytes.clone()),
            Event::Start(Tag::Link { link_type: LinkType::Autolink, .. }) => {
                self.push("<", bytes.start..bytes.start + 1)
            }
            Event::End(TagEnd::Link) if written.starts_with('<') => {
                self.push(">", bytes.end - 1..bytes.end)
            }
            _ => {}
        }
        let extent = self.extent.get_or_insert(bytes.clone());
        extent.end = extent.end.max(bytes.end);
    }

    /// A block of HTML is read as a paragraph that has some tags in it.
    fn html(&mut self, essay: &str, bytes: Range<usize>) {
        let html = essay[bytes.clone()].replace(['\n', '\r'], " ");
        if html.starts_with("<script") || html.starts_with("<style") {
            return;
        }
        for (event, own) in Parser::new(&format!("\\.{html}"))
            .into_offset_iter()
            .filter(|(event, _)| !matches!(event, Event::Start(_) | Event::End(_)))
        {
            let own = bytes.start + own.start.saturating_sub(2)..bytes.start + own.end - 2;
            let event = match event {
                Event::Text(_) if !essay[own.clone()].starts_with('&') => {
                    Event::Text(essay[own.clone()].into())
                }
                other => other,
            };
            self.inline(essay, &event, own, BlockKind::Paragraph);
        }
    }
}

/// The blocks of an essay that a reader sees. Front matter and executable chunks are not among them.
pub(in crate::prose) fn blocks(essay: &str) -> Vec<(BlockKind, Visible)> {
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
                Tag::CodeBlock(CodeBlockKind::Fenced(info))
                    if info.starts_with('{') && !info.starts_with("{.") =>
                {
                    None
                }
                Tag::CodeBlock(_) => Some(BlockKind::Code),
                Tag::MetadataBlock(_) if blocks.is_empty() => None,
                _ => kind,
            }),
            Event::End(_) => Some(None),
            Event::Html(_) | Event::Rule | Event::TaskListMarker(_) => continue,
            _ => None,
        };
        let Some(inner) = inner else {
            kind.inspect(|&kind| block.inline(essay, &event, bytes, kind));
            continue;
        };
        if kind == Some(BlockKind::Row) {
            block.copy(essay, row.min(bytes.end)..bytes.end, BlockKind::Row);
            block.extent = Some(bytes.clone());
        } else if event == Event::End(TagEnd::HtmlBlock) {
            block.html(essay, bytes.clone());
        }
        let finished = std::mem::take(&mut block);
        blocks.extend(kind.filter(|_| finished.extent.is_some()).map(|kind| (kind, finished)));
        row = bytes.start;
        match event {
            Event::Start(_) => open.push(inner),
            _ => drop(open.pop()),
        }
    }
    blocks
}
