//! One walk through the events of a YAML text, which finds its values and whatever `serde_yaml`
//! would silently misread. Both parsers are ports of libyaml, so they accept the same texts.

use std::{collections::BTreeMap, ops::Range, path::Path};

use libyaml_safer::{Event, EventData, Parser, ScalarStyle};

use super::faults::{QUOTE_IT, in_plain_words};
use crate::files::{FileError, text::Splice};

/// The keys that hold sentences, where `Heap #n` is more likely than a comment with no space.
const PROSE_KEYS: [&str; 8] =
    ["title", "says", "proof", "reading", "read_from", "note", "about", "among"];

/// `serde_yaml` takes quadratic time to refuse anything deeper.
const DEEPEST: usize = 128;

/// A scalar, or a list or map with what it holds.
#[derive(Clone, Default)]
pub(super) struct Node {
    pub line: usize,
    /// Of a scalar, without its quotes.
    pub bytes: Range<usize>,
    pub text: String,
    pub children: BTreeMap<String, Node>,
    /// About its length, with every alias written out.
    weight: usize,
}

/// The values of a text, and the text respelt so that `serde_yaml` reads what was meant.
pub(super) fn walk(text: &str, path: &Path) -> Result<(Node, String), FileError> {
    let masked = without_tags_before_commas(text);
    let (parser, anchors, splices, weight) = Default::default();
    let mut walk = Walk { text, masked: &masked, path, parser, anchors, splices, weight };
    walk.parser.set_input(masked.as_bytes());
    let mut documents = Vec::new();
    loop {
        match walk.next()?.data {
            EventData::DocumentStart { .. } => {
                documents.extend(walk.node(0, Place::Item, false)?)
            }
            EventData::StreamEnd => break,
            _ => {}
        }
    }
    Ok((documents.into_iter().next().unwrap_or_default(), Splice::all(text, &walk.splices)))
}

/// libyaml-safer 0.3 panics at `[!a, b]`, so it is shown such a tag as text, of the same length.
fn without_tags_before_commas(text: &str) -> String {
    let masked = |word: &str| {
        word.replacen('!', "^", word[..word.rfind(',').unwrap_or(0)].matches('!').count())
    };
    if text.contains('!') {
        text.split_inclusive([' ', '\n']).map(masked).collect()
    } else {
        text.to_owned()
    }
}

struct Walk<'a> {
    text: &'a str,
    masked: &'a str,
    path: &'a Path,
    parser: Parser<&'a [u8]>,
    anchors: BTreeMap<String, Node>,
    splices: Vec<Splice>,
    /// That of all the values so far.
    weight: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Key,
    Value,
    Item,
}

impl Walk<'_> {
    fn next(&mut self) -> Result<Event, FileError> {
        self.parser.parse().map_err(|error| FileError {
            path: self.path.to_owned(),
            line: error.problem_mark().map(|mark| mark.line as usize + 1),
            cause: in_plain_words(error.problem()),
        })
    }

    /// The next value, or `None` at the end of a list or map.
    fn node(
        &mut self,
        depth: usize,
        place: Place,
        in_prose: bool,
    ) -> Result<Option<Node>, FileError> {
        let Event { data, start_mark, end_mark, .. } = self.next()?;
        let (path, line, before) = (self.path, start_mark.line as usize + 1, self.weight);
        let refuse = |cause: &str| Err(FileError::at(path, line, cause));
        let bytes = start_mark.index as usize..end_mark.index as usize;
        let mut node = Node { line, bytes, ..Node::default() };
        let anchor = match data {
            _ if depth > DEEPEST => {
                return refuse(&format!(
                    "this nests deeper than the limit of {DEEPEST}; {QUOTE_IT}"
                ));
            }
            EventData::Alias { anchor } => {
                let Some(named) = self.anchors.get(&anchor) else {
                    return refuse("YAML reads a leading `*` as an alias; quote it, as in \"*2\"");
                };
                self.weight += named.weight;
                let is_excessive = self.weight > 4 * self.text.len() + (1 << 16);
                return if is_excessive {
                    refuse("aliases repeat too much of the file")
                } else {
                    Ok(Some(named.clone()))
                };
            }
            EventData::Scalar { anchor, tag, value, style, .. } => {
                let comment = self.text[node.bytes.end..].strip_prefix(" #");
                let cuts = |c: char| {
                    in_prose && !c.is_whitespace() || c.is_numeric() && value.contains(' ')
                };
                if style == ScalarStyle::Plain
                    && !value.is_empty()
                    && comment.is_some_and(|it| it.starts_with(cuts))
                {
                    return refuse("` #` starts a comment and cuts this text short; quote it");
                }
                node.text = value;
                self.scalar(&mut node, style, place);
                let bare = (style == ScalarStyle::Plain).then(|| &self.text[node.bytes.clone()]);
                if tag.as_deref().or(bare).is_some_and(|start| start.starts_with('!')) {
                    return refuse("YAML reads a leading `!` as a tag; quote it");
                }
                anchor
            }
            EventData::SequenceStart { anchor, .. } => {
                while let Some(item) = self.node(depth + 1, Place::Item, in_prose)? {
                    node.children.insert(node.children.len().to_string(), item);
                }
                anchor
            }
            EventData::MappingStart { anchor, .. } => {
                while let Some(key) = self.node(depth + 1, Place::Key, false)? {
                    let in_prose = in_prose || PROSE_KEYS.contains(&&*key.text);
                    let value = self.node(depth + 1, Place::Value, in_prose)?.unwrap_or_default();
                    if node.children.insert(key.text.clone(), value).is_some() {
                        let cause = format!("`{}` appears twice; keep one", key.text);
                        return Err(FileError::at(path, key.line, cause));
                    }
                }
                anchor
            }
            _ => return Ok(None),
        };
        self.weight += 1 + node.text.len();
        node.weight = self.weight - before;
        self.anchors.extend(anchor.map(|name| (name, node.clone())));
        Ok(Some(node))
    }

    /// Narrows a scalar's bytes to its text, and respells it if it would not be read as that.
    fn scalar(&mut self, node: &mut Node, style: ScalarStyle, place: Place) {
        let written = &self.text[node.bytes.clone()];
        if matches!(style, ScalarStyle::Folded | ScalarStyle::Literal) {
            // The line end that closes a block of text is no part of that text.
            let start = node.bytes.start + written.find(['>', '|']).unwrap_or_default();
            let header = self.text[start..].split_whitespace().next().unwrap_or_default();
            let new = header.replace(['+', '-'], "") + "-";
            return self.splices.push(Splice { bytes: start..start + header.len(), new });
        }
        let is_plain = style == ScalarStyle::Plain;
        let end = node.bytes.end - usize::from(!is_plain);
        if node.text.is_empty() || !self.masked[..end].ends_with(&node.text) {
            return;
        }
        node.bytes = end - node.text.len()..end;
        let text = &self.text[node.bytes.clone()];
        let new = match inside_curly_quotes(text) {
            _ if !is_plain => return,
            Some(inside) => {
                node.text = inside.to_owned();
                serde_json::json!(node.text).to_string()
            }
            // Only a key with nothing after it is read as an empty list or map.
            None if place == Place::Value && ["~", "null", "Null", "NULL"].contains(&text) => {
                String::new()
            }
            None if would_be_respelt(text) => serde_json::json!(text).to_string(),
            None => return,
        };
        self.splices.push(Splice { bytes: node.bytes.clone(), new });
    }
}

/// Whether YAML might take a bare word for a number or a truth value that prints otherwise.
fn would_be_respelt(word: &str) -> bool {
    let is_a_count = word.parse::<u64>().is_ok_and(|count| count.to_string() == word);
    word.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)) && !is_a_count
        || word.eq_ignore_ascii_case("true")
        || word.eq_ignore_ascii_case("false")
}

/// A word processor curls the quotes that were meant for YAML.
fn inside_curly_quotes(text: &str) -> Option<&str> {
    [('“', '”'), ('‘', '’')].into_iter().find_map(|(open, close)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains(close))
    })
}
