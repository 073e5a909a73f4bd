//! A YAML document as lists, maps and text, each with its line.
//!
//! `serde_yaml` gives a scalar as it was written only to a caller who already knows that a scalar
//! comes next. So the document is walked twice: for its shape, and then for its text.

use std::{cell::Cell, collections::HashSet, fmt, ops::Range};

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Fault, QUOTE_IT};
use crate::{files::pasted::is_invisible, files::text::Lines};

/// Room for a game nested 200 deep. `serde_yaml` takes quadratic time to refuse deeper brackets.
const DEEPEST_BRACKETS: usize = 256;

/// The keys that hold sentences, where `Heap #n` is more likely than a comment with no space.
const PROSE_KEYS: [&str; 7] = ["title", "says", "proof", "reading", "read_from", "note", "about"];

#[derive(Default)]
pub(super) struct Node {
    pub line: usize,
    /// For a scalar, its bytes in the text [`without_pasted_spaces`].
    pub bytes: Range<usize>,
    pub content: Content,
}

#[derive(Default)]
pub(super) enum Content {
    #[default]
    Empty,
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        match &self.content {
            Content::Text(text) => Some(text),
            _ => None,
        }
    }
}

pub(super) fn parse(text: &str) -> Result<Node, Fault> {
    let text = without_pasted_spaces(text);
    check_nesting(&text)?;
    let document = || serde_yaml::Deserializer::from_str(&text);
    let room = Cell::new(4 * text.len() + (1 << 16));
    let mut root = Shape { room: &room }.deserialize(document()).map_err(explain)?;
    let source = Source::new(&text);
    Fill { node: &mut root, source: &source, is_prose: false }
        .deserialize(document())
        .map_err(explain)?;
    check_keys(&root)?;
    Ok(root)
}

/// Text from a web page or a word processor brings spaces that YAML does not know as spaces.
pub(super) fn without_pasted_spaces(text: &str) -> String {
    let lines = text.split('\n').map(|line| {
        let visible = line.chars().filter(|&c| !is_invisible(c));
        let mut line: String =
            visible.map(|c| if c.is_whitespace() && c != '\t' { ' ' } else { c }).collect();
        line.truncate(line.trim_end().len());
        line + "\n"
    });
    lines.collect()
}

/// Counts the brackets that open lists and maps, and not those in comments, quotes or other text.
fn check_nesting(text: &str) -> Result<(), Fault> {
    let mut depth = 0_usize;
    for (index, line) in text.lines().enumerate() {
        let mut quote = None;
        for (at, c) in line.char_indices() {
            let before = &line[..at];
            let opens =
                || before.trim_end().chars().next_back().is_none_or(|c| "[{,:-?".contains(c));
            match c {
                _ if quote.is_some() => {
                    quote = quote.filter(|&open| open != c || before.ends_with('\\'))
                }
                '"' | '\'' if opens() => quote = Some(c),
                '#' if at == 0 || before.ends_with([' ', '\t']) => break,
                '[' | '{' if depth > 0 || opens() => depth += 1,
                ']' | '}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > DEEPEST_BRACKETS {
                let cause = format!("brackets nest deeper than the limit of {DEEPEST_BRACKETS}");
                return Err(Fault::at(index + 1, cause));
            }
        }
    }
    Ok(())
}

fn check_keys(node: &Node) -> Result<(), Fault> {
    match &node.content {
        Content::List(items) => items.iter().try_for_each(check_keys),
        Content::Map(entries) => {
            let mut seen = HashSet::new();
            entries.iter().try_for_each(|(key, value)| match key.text() {
                None => Err(Fault::at(key.line, format!("a key should be a name; {QUOTE_IT}"))),
                Some(name) if !seen.insert(name) => {
                    Err(Fault::at(key.line, format!("`{name}` appears twice; keep one")))
                }
                Some(_) => check_keys(value),
            })
        }
        Content::Empty | Content::Text(_) => Ok(()),
    }
}

fn explain(error: serde_yaml::Error) -> Fault {
    let message = error.to_string();
    let says = |words: &[&str]| words.iter().any(|word| message.contains(word));
    let cause = if says(&["unknown anchor", "scanning an alias"]) {
        "YAML reads a leading `*` as an alias; quote it, as in \"*2\"".to_owned()
    } else if says(&["cannot start any token", "tab character"]) {
        format!("{message}; indent with spaces, not tabs, and {QUOTE_IT}")
    } else if says(&["did not find expected", "not allowed in this context"]) {
        format!("{message}; check the indentation, and {QUOTE_IT}")
    } else if says(&["recursion limit"]) {
        format!("lists and maps nest deeper than the limit of 128; {QUOTE_IT}")
    } else {
        message
    };
    Fault { line: error.location().map(|place| place.line()), cause }
}

/// The first walk. Aliases can multiply a small file, so every node is charged to `room`.
#[derive(Clone, Copy)]
struct Shape<'a> {
    room: &'a Cell<usize>,
}

impl Shape<'_> {
    fn node<E: de::Error>(self, size: usize, content: Content) -> Result<Node, E> {
        let left = self.room.get().checked_sub(size + 1);
        self.room.set(left.ok_or_else(|| E::custom("aliases repeat too much of the file"))?);
        Ok(Node { content, ..Node::default() })
    }

    fn scalar<E: de::Error>(self, size: usize) -> Result<Node, E> {
        self.node(size, Content::Text(String::new()))
    }
}

impl<'de> DeserializeSeed<'de> for Shape<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<Node, D::Error> {
        yaml.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($visit:ident($type:ty)),*) => {$(
        fn $visit<E: de::Error>(self, _: $type) -> Result<Node, E> {
            self.scalar(0)
        }
    )*};
}

impl<'de> Visitor<'de> for Shape<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a list or a map; if this text begins with `!`, quote it")
    }

    visit_scalars!(
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_i128(i128),
        visit_u128(u128),
        visit_f64(f64)
    );

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        self.scalar(text.len())
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        self.visit_unit()
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        self.node(0, Content::Empty)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let items = std::iter::from_fn(|| list.next_element_seed(self).transpose());
        self.node(0, Content::List(items.collect::<Result<_, _>>()?))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry_seed(self, self).transpose());
        self.node(0, Content::Map(entries.collect::<Result<_, _>>()?))
    }
}

/// The document's text, and how far the second walk has got in it.
struct Source<'a> {
    text: &'a str,
    lines: Lines,
    /// The end of the last scalar.
    reached: Cell<usize>,
}

impl<'a> Source<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, lines: Lines::of(text), reached: Cell::new(0) }
    }

    /// Moves past the next scalar and returns its bytes. One that is folded or escaped is no slice
    /// of the text, so it is followed letter by letter from the first thing that is not punctuation.
    fn pass(&self, scalar: &str) -> Range<usize> {
        let own =
            scalar.as_bytes().first().and_then(|first| self.text.as_bytes().element_offset(first));
        let bytes = own.map(|start| start..start + scalar.len()).unwrap_or_else(|| {
            let is_punctuation =
                |c: char| c.is_whitespace() || "-:,[]{}\"'>|".contains(c) && !scalar.starts_with(c);
            let mut rest = self.text[self.reached.get()..].trim_start_matches(is_punctuation);
            while rest.starts_with('#') {
                rest =
                    rest.split_once('\n').unwrap_or_default().1.trim_start_matches(is_punctuation);
            }
            let start = self.text.len() - rest.len();
            for letter in scalar.bytes().filter(u8::is_ascii_graphic) {
                rest = rest
                    .bytes()
                    .take(200)
                    .position(|byte| byte == letter)
                    .map_or(rest, |at| &rest[at + 1..]);
            }
            start..self.text.len() - rest.len()
        });
        self.reached.set(bytes.end);
        bytes
    }
}

/// The second walk.
struct Fill<'a> {
    node: &'a mut Node,
    source: &'a Source<'a>,
    is_prose: bool,
}

impl<'de> DeserializeSeed<'de> for Fill<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<(), D::Error> {
        self.node.line = self.source.lines.at(self.source.reached.get());
        match self.node.content {
            Content::Empty => yaml.deserialize_ignored_any(de::IgnoredAny).map(drop),
            Content::Text(_) => yaml.deserialize_str(self),
            Content::List(_) => yaml.deserialize_seq(self),
            Content::Map(_) => yaml.deserialize_map(self),
        }
    }
}

impl<'de> Visitor<'de> for Fill<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a list or a map")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        let bytes = self.source.pass(text);
        let cuts =
            |c: char| self.is_prose && !c.is_whitespace() || c.is_numeric() && text.contains(' ');
        if self.source.text[bytes.end..]
            .strip_prefix(" #")
            .is_some_and(|rest| rest.starts_with(cuts))
        {
            return Err(E::custom("` #` starts a comment and cuts this text short; quote it"));
        }
        let content = Content::Text(without_curly_quotes(text.trim()).to_owned());
        *self.node = Node { line: self.source.lines.at(bytes.start), bytes, content };
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let Self { node, source, is_prose } = self;
        let Content::List(items) = &mut node.content else { return Ok(()) };
        items
            .iter_mut()
            .try_for_each(|node| list.next_element_seed(Fill { node, source, is_prose }).map(drop))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Self { node, source, is_prose } = self;
        let Content::Map(entries) = &mut node.content else { return Ok(()) };
        for (key, value) in entries.iter_mut() {
            map.next_key_seed(Fill { node: key, source, is_prose: false })?;
            let is_prose = is_prose || key.text().is_some_and(|key| PROSE_KEYS.contains(&key));
            map.next_value_seed(Fill { node: value, source, is_prose })?;
        }
        node.line = entries.first().map_or(node.line, |(key, _)| key.line);
        Ok(())
    }
}

/// A word processor curls the quotes that were meant for YAML.
fn without_curly_quotes(text: &str) -> &str {
    let inside = |(open, close)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains(close))
    };
    [('“', '”'), ('‘', '’')].into_iter().find_map(inside).unwrap_or(text)
}
