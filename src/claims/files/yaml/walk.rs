//! One walk through a YAML text, which finds its values and whatever would be silently misread.
//!
//! `serde_yaml` gives no places. But most text that it hands over is a slice of the source, and
//! any other value is the next thing written after the last.

use std::{collections::BTreeMap, fmt, ops::Range};

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::FromText;

/// The keys that hold sentences, where `Heap #n` is more likely than a comment with no space.
const PROSE_KEYS: [&str; 8] =
    ["title", "says", "proof", "reading", "read_from", "note", "about", "among"];

/// A scalar's bytes, or where a list or map starts and what it holds.
pub(super) struct Node {
    pub bytes: Range<usize>,
    pub children: BTreeMap<String, Node>,
}

impl Node {
    pub fn child(&self, step: &str) -> Option<&Self> {
        self.children.get(step)
    }
}

/// The places of a text's values, and the text respelt for reading.
pub(super) fn walk(text: &str) -> serde_yaml::Result<(Node, String)> {
    let room = 4 * text.len() + (1 << 16);
    let mut walk = Walk { text, reached: 0, room, in_prose: false, edits: BTreeMap::new() };
    let root = walk.deserialize(serde_yaml::Deserializer::from_str(text))?;
    let (mut respelt, mut copied) = (String::new(), 0);
    for (start, (end, new)) in walk.edits {
        respelt.extend([text.get(copied..start).unwrap_or_default(), &new]);
        copied = end;
    }
    Ok((root, respelt + &text[copied..]))
}

struct Walk<'a> {
    text: &'a str,
    /// The end of the last scalar.
    reached: usize,
    /// Aliases can multiply a small file, so every scalar is charged to this.
    room: usize,
    in_prose: bool,
    /// From a byte, up to which byte is replaced, and by what.
    edits: BTreeMap<usize, (usize, String)>,
}

impl<'a> Walk<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.reached..]
    }

    /// Moves past punctuation, comments, anchors and tags, to the next value.
    fn advance(&mut self) -> usize {
        loop {
            let rest = self.rest().trim_start_matches(|c| " \t\n:,[]{}".contains(c));
            self.reached = self.text.len() - rest.len();
            if !rest.starts_with(['#', '>', '|', '-', '?', '&', '!']) {
                return self.reached;
            }
            let word = rest.split([' ', '\t', '\n', ',']).next().unwrap_or_default();
            match word.as_bytes() {
                [b'#' | b'>' | b'|', ..] => self.reached += rest.find('\n').unwrap_or(rest.len()),
                [b'-' | b'?'] | [b'&' | b'!', ..] => self.reached += word.len(),
                _ => return self.reached,
            }
            if word.starts_with(['>', '|']) {
                // The line end that closes a block of text is no part of that text.
                let start = self.text.len() - rest.len();
                self.edits.insert(start, (start + word.len(), word.replace(['+', '-'], "") + "-"));
                self.reached = self.text.len() - self.rest().trim_start().len();
                return self.reached;
            }
        }
    }

    /// Moves past a piece of text, and returns its bytes.
    fn pass(&mut self, text: &str) -> Range<usize> {
        let quotes = ['"', '\''];
        let own =
            text.as_bytes().first().and_then(|first| self.text.as_bytes().element_offset(first));
        let bytes = own.map(|start| start..start + text.len()).unwrap_or_else(|| {
            let start = self.advance();
            let mut rest = self.rest().strip_prefix(quotes).unwrap_or(self.rest());
            for word in text.split_ascii_whitespace() {
                let Some(after) = rest.trim_start().strip_prefix(word) else { break };
                rest = after;
            }
            start..self.text.len() - rest.len()
        });
        let is_quoted = self.text[bytes.end..].starts_with(quotes);
        self.reached = bytes.end + usize::from(is_quoted);
        if let Some(inside) = inside_curly_quotes(text).filter(|_| own.is_some() && !is_quoted) {
            self.edits.insert(bytes.start, (bytes.end, serde_json::json!(inside).to_string()));
        }
        bytes
    }

    /// Moves past a number, a truth value or a null, and returns how it is written.
    fn pass_word(&mut self) -> Option<&'a str> {
        let before = self.reached;
        let rest = &self.text[self.advance()..];
        let (word, after) =
            rest.split_at(rest.find(|c: char| !c.is_alphanumeric() && !"+-._~".contains(c))?);
        // It may be an alias, or not be written at all.
        let is_found = !word.is_empty() && !after.starts_with(':');
        self.reached = if is_found { self.reached + word.len() } else { before };
        is_found.then_some(word)
    }

    /// A number or a truth value. Unless it is written as it `prints`, quotes keep its spelling.
    fn bare<E: de::Error>(&mut self, prints: Option<String>) -> Result<Node, E> {
        let word = self.pass_word().unwrap_or_default();
        let bytes = self.reached - word.len()..self.reached;
        if !word.is_empty() && prints.as_deref() != Some(word) {
            self.edits.insert(bytes.start, (bytes.end, format!("\"{word}\"")));
        }
        self.scalar(bytes, word)
    }

    fn scalar<E: de::Error>(&mut self, bytes: Range<usize>, text: &str) -> Result<Node, E> {
        let cuts =
            |c: char| self.in_prose && !c.is_whitespace() || c.is_numeric() && text.contains(' ');
        let comment = self.text[bytes.end..].strip_prefix(" #").filter(|_| !text.is_empty());
        if comment.is_some_and(|comment| comment.starts_with(cuts)) {
            return Err(E::custom("` #` starts a comment and cuts this text short; quote it"));
        }
        self.charge(text.len())?;
        Ok(Node { bytes, children: BTreeMap::new() })
    }

    fn charge<E: de::Error>(&mut self, size: usize) -> Result<(), E> {
        let left = self.room.checked_sub(size + 1);
        self.room = left.ok_or_else(|| E::custom("aliases repeat too much of the file"))?;
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Walk<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<Node, D::Error> {
        let before = self.reached;
        self.charge(0)?;
        let node = yaml.deserialize_any(&mut *self)?;
        // An alias leads back to its anchor.
        self.reached = self.reached.max(before);
        Ok(node)
    }
}

macro_rules! visit_bare {
    ($($visit:ident($value:pat, $type:ty) => $prints:expr),*) => {$(
        fn $visit<E: de::Error>(self, $value: $type) -> Result<Node, E> {
            self.bare($prints)
        }
    )*};
}

impl<'de> Visitor<'de> for &mut Walk<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a list or a map; if this text begins with `!`, quote it")
    }

    visit_bare!(
        visit_bool(truth, bool) => Some(truth.to_string()),
        visit_i64(whole, i64) => Some(whole.to_string()),
        visit_u64(whole, u64) => Some(whole.to_string()),
        visit_i128(_, i128) => None,
        visit_u128(_, u128) => None,
        visit_f64(_, f64) => None
    );

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        self.visit_unit()
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        // Only a key with nothing after it is read as an empty list or map.
        let value = self.rest().strip_prefix(':').unwrap_or_default().trim_start_matches(' ');
        if value.starts_with(['~', 'n', 'N']) {
            let length = self.pass_word().unwrap_or_default().len();
            self.edits.insert(self.reached - length, (self.reached, String::new()));
        }
        self.scalar(self.reached..self.reached, "")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        let bytes = self.pass(text);
        self.scalar(bytes, text)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let (start, mut children) = (self.reached, BTreeMap::new());
        while let Some(item) = list.next_element_seed(&mut *self)? {
            children.insert(children.len().to_string(), item);
        }
        Ok(Node { bytes: start..start, children })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let (mut start, mut children, in_prose) = (None, BTreeMap::new(), self.in_prose);
        while let Some(key) = map.next_key_seed(FromText(|key: &str| {
            start.get_or_insert(self.pass(key).start);
            let key = inside_curly_quotes(key).unwrap_or(key);
            match children.contains_key(key) {
                true => Err(format!("`{key}` appears twice; keep one")),
                false => Ok(key.to_owned()),
            }
        }))? {
            self.charge(key.len())?;
            self.in_prose = in_prose || PROSE_KEYS.contains(&&*key);
            children.insert(key, map.next_value_seed(&mut *self)?);
        }
        self.in_prose = in_prose;
        let start = start.unwrap_or(self.reached);
        Ok(Node { bytes: start..start, children })
    }
}

/// A word processor curls the quotes that were meant for YAML.
fn inside_curly_quotes(text: &str) -> Option<&str> {
    [('“', '”'), ('‘', '’')].into_iter().find_map(|(open, close)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains(close))
    })
}
