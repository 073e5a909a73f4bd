//! Typed structs from the tree. Every error carries the line of the node that caused it.

use std::fmt;

use itertools::Itertools;
use serde::{
    Deserialize,
    de::{self, Deserializer, IntoDeserializer, Visitor},
};

use super::{
    Fault, QUOTE_IT,
    tree::{Content, Node},
};
use crate::files::suggest::nearest;

/// A value and the line on which it starts, for faults that show only after the file is read.
#[derive(Debug, Clone, Deserialize)]
#[serde(rename = "Located")]
pub struct Located<T> {
    pub line: usize,
    pub value: T,
}

/// Has each type read from text by its `FromStr`.
macro_rules! deserialize_from_str {
    ($($type:ty),*) => {$(
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(text: D) -> Result<Self, D::Error> {
                let text: String = serde::Deserialize::deserialize(text)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}
pub(crate) use deserialize_from_str;

impl Node {
    fn placed<T>(&self, result: Result<T, Fault>) -> Result<T, Fault> {
        result.map_err(|fault| Fault { line: fault.line.or(Some(self.line)), ..fault })
    }

    fn is_not(&self, expected: &str) -> Fault {
        let found = match &self.content {
            Content::Empty => "nothing".to_owned(),
            Content::Text(text) => format!("`{}`", text.chars().take(60).collect::<String>()),
            Content::List(_) => "a list".to_owned(),
            Content::Map(_) => format!("a map; {QUOTE_IT}"),
        };
        Fault::at(self.line, format!("expected {expected}, found {found}"))
    }
}

/// Hands a node on, and gives its line to any error that comes back without one.
struct Placing<'de, I> {
    nodes: I,
    last: &'de Node,
}

impl<'de, I: Iterator<Item = &'de Node>> de::SeqAccess<'de> for Placing<'de, I> {
    type Error = Fault;

    fn next_element_seed<S: de::DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        let Some(node) = self.nodes.next() else { return Ok(None) };
        self.last = node;
        node.placed(seed.deserialize(node)).map(Some)
    }
}

impl<'de, I: Iterator<Item = &'de Node>> de::MapAccess<'de> for Placing<'de, I> {
    type Error = Fault;

    fn next_key_seed<S: de::DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: de::DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        self.next_key_seed(seed)?.ok_or_else(|| self.last.is_not("a value"))
    }
}

macro_rules! deserialize_counts {
    ($($method:ident),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            let count = self.text().and_then(|text| text.parse().ok());
            visitor.visit_u64(count.ok_or_else(|| self.is_not("a whole number"))?)
        }
    )*};
}

impl<'de> Deserializer<'de> for &'de Node {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match &self.content {
            Content::Empty => visitor.visit_unit(),
            Content::Text(text) => visitor.visit_borrowed_str(text),
            Content::List(_) => self.deserialize_seq(visitor),
            Content::Map(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_borrowed_str(self.text().ok_or_else(|| self.is_not("text"))?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_str(visitor)
    }

    deserialize_counts!(deserialize_u8, deserialize_u16, deserialize_u32, deserialize_u64);

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let truth = self.text().and_then(|text| text.to_lowercase().parse().ok());
        visitor.visit_bool(truth.ok_or_else(|| self.is_not("`true` or `false`"))?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.content {
            Content::Empty => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let items = match &self.content {
            Content::List(items) => &items[..],
            Content::Empty => &[],
            _ => return Err(self.is_not("a list")),
        };
        visitor.visit_seq(Placing { nodes: items.iter(), last: self })
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let entries = match &self.content {
            Content::Map(entries) => &entries[..],
            Content::Empty => &[],
            _ => return Err(self.is_not("a map of `key: value` lines")),
        };
        let nodes = entries.iter().flat_map(|(key, value)| [key, value]);
        visitor.visit_map(Placing { nodes, last: self })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match name {
            "Located" => visitor.visit_seq(LineThenValue { node: self, line_given: false }),
            _ => self.deserialize_map(visitor),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let word = self.text().ok_or_else(|| self.is_not("a word"))?;
        visitor.visit_enum(word.to_lowercase().replace(['-', ' '], "_").into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 f32 f64 char bytes byte_buf unit unit_struct tuple tuple_struct identifier
        ignored_any
    }
}

/// The two fields of a [`Located`].
struct LineThenValue<'de> {
    node: &'de Node,
    line_given: bool,
}

impl<'de> de::SeqAccess<'de> for LineThenValue<'de> {
    type Error = Fault;

    fn next_element_seed<S: de::DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        if std::mem::replace(&mut self.line_given, true) {
            seed.deserialize(self.node).map(Some)
        } else {
            seed.deserialize(self.node.line.into_deserializer()).map(Some)
        }
    }
}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self::custom(unknown("key", key, known))
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        Self::custom(unknown("word", word, known))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::custom(format!("the key `{key}` is missing"))
    }
}

fn unknown(what: &str, name: &str, known: &[&str]) -> String {
    match nearest(name, known) {
        Some(near) => format!("unknown {what} `{name}`; did you mean `{near}`?"),
        None => format!("unknown {what} `{name}`; use one of {}", known.iter().join(", ")),
    }
}
