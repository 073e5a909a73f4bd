//! An essay as Markdown. pulldown-cmark reads it, once [`dialect`] has covered what is ours.

mod dialect;
mod visible;

use std::ops::Range;

use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, CowStr, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

pub(super) use visible::{Visible, blocks};

/// The older footnotes are marks even before their notes are written.
const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_OLD_FOOTNOTES)
    .union(Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS);

/// The chunks of R Markdown, Quarto and MyST that are run.
const EXECUTABLE: [&str; 9] =
    ["r", "python", "julia", "ojs", "bash", "sql", "rcpp", "stan", "code-cell"];

/// A directive inside more than this many others is read as a block of code.
const DEEPEST_DIRECTIVE: usize = 6;

/// The events of an essay, each with its bytes in `text`.
///
/// A paragraph that ends in ` #` comes as a heading, and so does an opening one that is no sentence.
pub(crate) fn events(text: &str) -> Vec<(Event<'_>, Range<usize>)> {
    let mut events = Vec::new();
    read(text, 0..text.len(), DEEPEST_DIRECTIVE, &mut events);
    events
}

/// Adds the events of one `piece` of the text, which may hold directives to this `depth`.
fn read<'a>(
    text: &'a str,
    piece: Range<usize>,
    depth: usize,
    events: &mut Vec<(Event<'a>, Range<usize>)>,
) {
    let covered = dialect::covered(&text[piece.clone()]);
    let mut parser = Parser::new_ext(&covered, OPTIONS).into_offset_iter();
    while let Some((event, bytes)) = parser.next() {
        let seen = &covered[bytes.clone()];
        // One wide space is covered by several narrow ones, and an event may start among them.
        let [start, end] =
            [bytes.start, bytes.end].map(|at| text.ceil_char_boundary(piece.start + at));
        let (mut bytes, written) = (start..end, &text[start..end]);
        let inside = |mark| CowStr::from(written.trim_matches(mark));
        let event = match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))
                if depth > 0 && holds_prose(&info) =>
            {
                parser.find(|(event, _)| matches!(event, Event::End(_)));
                for piece in title_and_body(text, bytes) {
                    read(text, piece, depth - 1, events);
                }
                continue;
            }
            Event::Start(Tag::Emphasis | Tag::Strong)
            | Event::End(TagEnd::Emphasis | TagEnd::Strong)
                if are_mathematics(&text[..start], written) =>
            {
                let is_strong =
                    matches!(event, Event::Start(Tag::Strong) | Event::End(TagEnd::Strong));
                let stars = 1 + usize::from(is_strong);
                let opens = matches!(event, Event::Start(_));
                bytes = if opens { start..start + stars } else { end - stars..end };
                Event::Text(text[bytes.clone()].into())
            }
            Event::Text(words) if *words == *seen => Event::Text(written.into()),
            Event::Code(_) if seen != written => Event::Code(inside('`')),
            Event::InlineMath(_) => Event::InlineMath(inside('$')),
            Event::DisplayMath(_) => Event::DisplayMath(inside('$')),
            other => other.into_static(),
        };
        events.push((event, bytes));
        if events.last().is_some_and(|(event, _)| *event == Event::End(TagEnd::Paragraph)) {
            promote_heading(text, events);
        }
    }
}

/// Whether what CommonMark takes for emphasis is nimbers or operators: `*2 and 1*`, `2**10 + 3**4`.
fn are_mathematics(before: &str, written: &str) -> bool {
    let is_a_game = |c: char| c.is_ascii_digit() || "|},+".contains(c);
    written.strip_prefix('*').is_some_and(|inside| {
        before.ends_with(char::is_alphanumeric) || inside.starts_with(is_a_game)
    })
}

/// The name in the braces with which a fence opens: `note`, or the `r` of `{r setup}`.
fn directive(info: &str) -> Option<String> {
    Some(info.strip_prefix('{')?.split(['}', ' ', ',']).next()?.to_lowercase())
}

/// Whether a fence holds code that is run, so that a reader sees its result.
fn is_executable(info: &str) -> bool {
    directive(info).is_some_and(|name| EXECUTABLE.contains(&&*name))
}

/// A directive that we do not know holds prose.
fn holds_prose(info: &str) -> bool {
    let is_code = |name: &str| name == "math" || name.starts_with("code");
    !is_executable(info)
        && directive(info)
            .is_some_and(|name| name.starts_with(char::is_alphabetic) && !is_code(&name))
}

/// What follows a directive's name on its line, and what lies between its fences.
fn title_and_body(text: &str, block: Range<usize>) -> [Range<usize>; 2] {
    let written = &text[block.clone()];
    let body = written.find('\n').unwrap_or(written.len());
    let title = written[..body].find('}').map_or(body, |brace| brace + 1);
    let fence = &written[..written.find(|c| !"`~".contains(c)).unwrap_or_default()];
    let end = written.trim_end().strip_suffix(fence).map_or(written.len(), str::len).max(body);
    [title..body, body..end].map(|own| block.start + own.start..block.start + own.end)
}

/// Makes a heading of the paragraph with which `events` end, if it is one.
fn promote_heading<'a>(text: &'a str, events: &mut Vec<(Event<'a>, Range<usize>)>) {
    let opens = |(event, _): &(Event, _)| *event == Event::Start(Tag::Paragraph);
    let Some(start) = events.iter().rposition(opens) else { return };
    let bytes = events[start].1.clone();
    let written = text[bytes.clone()].trim_end();
    let words = written.trim_end_matches('#');
    let is_first =
        start == 0 || matches!(events[start - 1].0, Event::End(TagEnd::MetadataBlock(_)));
    let level = if words.ends_with(char::is_whitespace) {
        HeadingLevel::H2
    } else if is_first && !dialect::ends_as_prose(written) && !written.contains(". ") {
        HeadingLevel::H1
    } else {
        return;
    };
    let end =
        bytes.start + if level == HeadingLevel::H2 { words.trim_end() } else { written }.len();
    let inline = events.split_off(start).into_iter().skip(1).dropping_back(1);
    let heading = Tag::Heading { level, id: None, classes: Vec::new(), attrs: Vec::new() };
    events.push((Event::Start(heading), bytes.clone()));
    for (event, own) in inline.filter(|(_, own)| own.start < end) {
        events.push(match event {
            Event::Text(_) if own.end > end => {
                (Event::Text(text[own.start..end].into()), own.start..end)
            }
            other => (other, own),
        });
    }
    events.push((Event::End(TagEnd::Heading(level)), bytes));
}
