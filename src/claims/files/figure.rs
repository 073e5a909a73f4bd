//! Figures: what an essay states, and whether a computed value bears it out.

use std::fmt;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Signed;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Number, pasted};

/// A value under `given`, or a computed one: a piece of text, or a list of them.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, derive_more::Display)]
#[serde(untagged)]
pub enum Entry {
    One(String),
    #[display("[{}]", _0.join(", "))]
    List(Vec<String>),
}

impl Entry {
    /// The items. A single value is a list of one.
    pub fn items(&self) -> &[String] {
        match self {
            Self::One(text) => std::slice::from_ref(text),
            Self::List(items) => items,
        }
    }

    /// The whole number that this is, if it is written as one. `007` is a name.
    pub fn whole_number(&self) -> Option<u64> {
        let text = self.to_string();
        text.parse().ok().filter(|number: &u64| number.to_string() == text)
    }
}

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EntryVisitor)
    }
}

struct EntryVisitor;

impl<'de> de::Visitor<'de> for EntryVisitor {
    type Value = Entry;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value or a list of values")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Entry, E> {
        Ok(Entry::One(text.trim().to_owned()))
    }

    // Any other bare number has been quoted, and comes as text.
    fn visit_u64<E: de::Error>(self, whole: u64) -> Result<Entry, E> {
        Ok(Entry::One(whole.to_string()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<Entry, A::Error> {
        let items = Vec::<String>::deserialize(de::value::SeqAccessDeserializer::new(list))?;
        if items.iter().any(String::is_empty) {
            return Err(de::Error::custom("an item of this list has no value"));
        }
        Ok(Entry::List(items))
    }

    fn visit_unit<E: de::Error>(self) -> Result<Entry, E> {
        Err(E::custom("this key has no value; if a comma or ` #` cut one short, quote it"))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, _: A) -> Result<Entry, A::Error> {
        Err(de::Error::custom("YAML reads this as a map; quote it, as in \"{1|0}\""))
    }
}

/// A figure as an essay states it: exactly, as text, or with a word such as `about` or `over`.
///
/// ```
/// use cgt_harness::{Entry, Figure};
///
/// let value = |text: &str| Entry::One(text.to_owned());
/// assert!(Figure(value("about 4/5")).admits(&value("475/588")));
/// assert!(!Figure(value("over 5,000")).admits(&value("5000")));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, derive_more::Display)]
pub struct Figure(pub Entry);

impl Figure {
    /// Whether a computed value bears this figure out.
    pub fn admits(&self, computed: &Entry) -> bool {
        let (stated, computed) = (self.0.items(), computed.items());
        stated.len() == computed.len()
            && stated.iter().zip(computed).all(|(stated, computed)| admits(stated, computed))
    }

    /// Whether the figure admits one value only.
    pub fn is_exact(&self) -> bool {
        self.0
            .items()
            .iter()
            .filter_map(|text| quantity(text))
            .all(|(bound, _)| bound == Bound::Exactly)
    }

    /// Whether the figure is written with `text`: the same number under any bound, or the same words.
    pub(crate) fn mentions(&self, text: &str) -> bool {
        let same = |item: &String| match (quantity(item), quantity(text)) {
            (Some((_, own)), Some((_, other))) => own == other,
            _ => plain(item) == plain(text),
        };
        self.0.items().iter().any(same)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
enum Bound {
    #[strum(serialize = "")]
    Exactly,
    About,
    Over,
    Under,
    AtLeast,
    AtMost,
}

fn admits(stated: &str, computed: &str) -> bool {
    match (quantity(stated), number(computed)) {
        (Some((bound, stated)), Some(computed)) => match bound {
            Bound::Exactly => computed == stated,
            Bound::About => (computed - &stated).abs() * BigInt::from(10) <= stated.abs(),
            Bound::Over => computed > stated,
            Bound::Under => computed < stated,
            Bound::AtLeast => computed >= stated,
            Bound::AtMost => computed <= stated,
        },
        // A test that merely repeats "about 1300" has computed nothing.
        (Some(_), None) => false,
        (None, _) => plain(stated) == plain(computed),
    }
}

/// Text with pasted signs as they are typed, and spaces only where they part two words or numbers.
fn plain(text: &str) -> String {
    let mut plain = String::new();
    let typed: String = text.chars().map(pasted::in_mathematics).collect();
    for word in typed.split_whitespace() {
        if plain.ends_with(char::is_alphanumeric) && word.starts_with(char::is_alphanumeric) {
            plain.push(' ');
        }
        plain.push_str(word);
    }
    plain
}

fn quantity(text: &str) -> Option<(Bound, BigRational)> {
    let (words, digits) = text.split_at(text.find(|c: char| !c.is_alphabetic() && c != ' ')?);
    Some((words.replace(' ', "").parse().ok()?, number(digits)?))
}

/// The value of a text that is one numeral, whatever spaces it has after its sign or around its bar.
fn number(text: &str) -> Option<BigRational> {
    Number::alone_in(&plain(text))?.quantity().filter(|_| !text.contains(", "))
}
