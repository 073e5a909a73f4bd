//! An essay as Markdown. pulldown-cmark reads it, once [`dialect`] has covered what is ours.

mod dialect;
mod visible;

use std::ops::Range;

use itertools::Itertools;
use pulldown_cmark::{CowStr, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

pub(super) use visible::{Visible, blocks};

/// The older footnotes are marks even before their notes are written.
const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_OLD_FOOTNOTES)
    .union(Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS);

/// The events of an essay, each with its bytes in `text`.
///
/// A paragraph that ends in ` #` comes as a heading, and so does an opening one that is no sentence.
pub(crate) fn events(text: &str) -> Vec<(Event<'_>, Range<usize>)> {
    let mut events = Vec::new();
    for piece in dialect::pieces(text) {
        let covered = dialect::covered(&text[piece.clone()]);
        for (event, bytes) in Parser::new_ext(&covered, OPTIONS).into_offset_iter() {
            let read = &covered[bytes.clone()];
            // One wide space is covered by several narrow ones, and an event may start among them.
            let [start, end] =
                [bytes.start, bytes.end].map(|at| text.ceil_char_boundary(piece.start + at));
            let bytes = start..end;
            let written = &text[bytes.clone()];
            let inside = |mark| CowStr::from(written.trim_matches(mark));
            let event = match event {
                Event::Text(words) if *words == *read => Event::Text(written.into()),
                Event::Code(_) if read != written => Event::Code(inside('`')),
                Event::InlineMath(_) => Event::InlineMath(inside('$')),
                Event::DisplayMath(_) => Event::DisplayMath(inside('$')),
                other => other.into_static(),
            };
            events.push((event, bytes));
            if events.last().is_some_and(|(event, _)| *event == Event::End(TagEnd::Paragraph)) {
                promote_heading(text, &mut events);
            }
        }
    }
    events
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
