//! The numbers of a sentence, in digits and in words.
//!
//! Words are cardinals ("thirteen hundred", "a dozen", "nought"), fractions ("two thirds", "half a
//! million"), multiples ("twice", "tenfold") and ordinals from "third" up. "First", "second" and
//! "once" are so seldom counts that they are left out, as are "no", "both", "single" and "dozens".

use std::fmt;

use num_rational::Ratio;
use serde::Deserialize;

use super::{
    pronoun::is_pronoun,
    tokens::{Token, tokens},
};

/// A number as digits: `107685`, `-1`, `2/3`, `0.137`, or the `031` of a genus symbol.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
pub struct Number(pub(super) String);

impl Number {
    /// Its value, if it is a whole number.
    pub fn whole(&self) -> Option<i128> {
        self.0.parse().ok()
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// The numbers of [`plain`](super::fingerprint::plain) words, and the words around them with `#`
/// for each number.
pub(super) fn numbers_and_frame(text: &str) -> (Vec<Number>, String) {
    let tokens = tokens(text);
    let (reader, mut numbers, mut frame, mut at) = (Reader(&tokens), Vec::new(), String::new(), 0);
    while at < tokens.len() {
        if let Some((number, next)) = reader.number(at) {
            numbers.push(number);
            frame.push('#');
            at = next;
        } else {
            frame.push_str(reader.word(at));
            at += 1;
        }
    }
    (numbers, frame)
}

/// The cardinal and the ordinal for each number that has a word of its own.
#[rustfmt::skip]
const WORDS: [(u128, &str, &str); 34] = [
    (0, "zero", "zeroth"), (0, "nought", "noughth"), (1, "one", "first"), (2, "two", "second"),
    (3, "three", "third"), (4, "four", "fourth"), (5, "five", "fifth"), (6, "six", "sixth"),
    (7, "seven", "seventh"), (8, "eight", "eighth"), (9, "nine", "ninth"), (10, "ten", "tenth"),
    (11, "eleven", "eleventh"), (12, "twelve", "twelfth"), (13, "thirteen", "thirteenth"),
    (14, "fourteen", "fourteenth"), (15, "fifteen", "fifteenth"), (16, "sixteen", "sixteenth"),
    (17, "seventeen", "seventeenth"), (18, "eighteen", "eighteenth"), (19, "nineteen", "nineteenth"),
    (20, "twenty", "twentieth"), (30, "thirty", "thirtieth"), (40, "forty", "fortieth"),
    (50, "fifty", "fiftieth"), (60, "sixty", "sixtieth"), (70, "seventy", "seventieth"),
    (80, "eighty", "eightieth"), (90, "ninety", "ninetieth"), (100, "hundred", "hundredth"),
    (1_000, "thousand", "thousandth"), (1_000_000, "million", "millionth"),
    (1_000_000_000, "billion", "billionth"), (1_000_000_000_000, "trillion", "trillionth"),
];

fn cardinal(word: &str) -> Option<u128> {
    let word = word.strip_suffix("fold").unwrap_or(word);
    WORDS.iter().find(|(_, cardinal, _)| *cardinal == word).map(|&(value, ..)| value)
}

fn ordinal(word: &str) -> Option<u128> {
    WORDS.iter().find(|(.., ordinal)| *ordinal == word).map(|&(value, ..)| value)
}

/// The word as a multiplier: "dozen", "hundred" and up.
fn scale(word: &str) -> Option<u128> {
    if word == "dozen" { Some(12) } else { cardinal(word).filter(|&value| value >= 100) }
}

fn denominator(word: &str) -> Option<u128> {
    match word {
        "half" => Some(2),
        "quarter" => Some(4),
        _ => ordinal(word).filter(|&value| value >= 3),
    }
}

/// A value, and the place after its last token.
type Read<T> = Option<(T, usize)>;

struct Reader<'a>(&'a [Token]);

impl Reader<'_> {
    fn word(&self, at: usize) -> &str {
        match self.0.get(at) {
            Some(Token::Word(word)) => word,
            _ => "",
        }
    }

    fn is_hyphen(&self, at: usize) -> bool {
        self.0.get(at) == Some(&Token::Hyphen)
    }

    fn past_hyphen(&self, at: usize) -> usize {
        at + usize::from(self.is_hyphen(at))
    }

    /// Whether the word is the sign in "worth minus one", and not the operator in "six minus one".
    fn is_minus(&self, at: usize) -> bool {
        self.word(at) == "minus" && (at == 0 || matches!(self.word(at - 1), "is" | "worth" | "of"))
    }

    fn number(&self, at: usize) -> Read<Number> {
        match (self.quantity(at), &self.0[at]) {
            (Some((_, next)), _) if next == at + 1 && is_pronoun(self.0, at) => None,
            (Some((value, next)), _) => {
                let sign = if at > 0 && self.is_minus(at - 1) { "-" } else { "" };
                Some((Number(format!("{sign}{value}")), next))
            }
            (None, Token::Numeral(digits)) => Some((Number(digits.clone()), at + 1)),
            (None, _) => None,
        }
    }

    fn quantity(&self, at: usize) -> Read<Ratio<u128>> {
        let alone = match self.word(at) {
            "twice" => Some(2),
            "thrice" => Some(3),
            word => ordinal(word).filter(|&value| value != 1 && value != 2),
        };
        if let Some(value) = alone {
            return Some((value.into(), at + 1));
        }
        let Some((part, next)) = self.fraction(at).or_else(|| self.scaled_numeral(at)) else {
            return self.whole(at).map(|(value, next)| (value.into(), next));
        };
        // "Half a million", "a quarter of a million", "the half million", "1.5 million".
        let mut unit = self.past_hyphen(next);
        unit += usize::from(self.word(unit) == "of" && self.word(unit + 1) == "a");
        unit += usize::from(self.word(unit) == "a");
        Some(scale(self.word(unit)).map_or((part, next), |scale| (part * scale, unit + 1)))
    }

    /// The digits of "3 million" or "1.5 million".
    fn scaled_numeral(&self, at: usize) -> Read<Ratio<u128>> {
        let Token::Numeral(digits) = &self.0[at] else { return None };
        scale(self.word(at + 1)).filter(|_| digits.len() <= 12)?;
        let (units, decimals) = digits.split_once('.').unwrap_or((digits, ""));
        let shift = decimals.bytes().fold(1, |shift, _| shift * 10);
        Some((Ratio::new(format!("{units}{decimals}").parse().ok()?, shift), at + 1))
    }

    fn fraction(&self, at: usize) -> Read<Ratio<u128>> {
        let word = self.word(at);
        if word == "half" {
            // "The other half" is a part of something, and "the half million" a number.
            let is_a_part = at > 0
                && matches!(self.word(at - 1), "the" | "other" | "first" | "second" | "each")
                && scale(self.word(self.past_hyphen(at + 1))).is_none();
            return (!is_a_part).then(|| (Ratio::new(1, 2), at + 1));
        }
        let (count, next) = if word == "a" { (1, at + 1) } else { self.below_a_hundred(at)? };
        if word != "a" && ["and", "a", "half"] == [0, 1, 2].map(|ahead| self.word(next + ahead)) {
            return Some((Ratio::new(2 * count + 1, 2), next + 3));
        }
        let next = self.past_hyphen(next);
        let parts = match self.word(next) {
            // "A third of them" is a fraction, and "a third heap" is not.
            part if word == "a" && !matches!(self.word(next + 1), "of" | "") => {
                denominator(part).filter(|_| ordinal(part).is_none())
            }
            part if count == 1 => denominator(part),
            parts => parts.strip_suffix('s').and_then(denominator),
        };
        Some((Ratio::new(count, parts?), next + 1))
    }

    /// "Two million three hundred thousand and six": groups under ever smaller scales.
    fn whole(&self, at: usize) -> Read<u128> {
        let (mut read, mut from, mut ceiling): (Read<u128>, _, _) = (None, at, u128::MAX);
        while let Some((group, next)) = self.group(from, read.is_none()) {
            let total = read.map_or(0, |(total, _)| total);
            let unit = self.past_hyphen(next);
            match scale(self.word(unit)) {
                None => return Some((total + group, next)),
                Some(scale) if scale >= ceiling => break,
                Some(12) => return Some((total + group * 12, unit + 1)),
                Some(scale) => (read, ceiling) = (Some((total + group * scale, unit + 1)), scale),
            }
            from = self.past_and(unit + 1);
        }
        read
    }

    fn past_and(&self, at: usize) -> usize {
        let at = self.past_hyphen(at);
        if self.word(at) == "and" { self.past_hyphen(at + 1) } else { at }
    }

    /// "Six", "thirteen hundred", "three hundred and twenty-five". A number may open on a bare scale.
    fn group(&self, at: usize, opens: bool) -> Read<u128> {
        let bare = (opens && scale(self.word(at)).is_some()).then_some((1, at));
        let (count, next) = self.below_a_hundred(at).or(bare)?;
        let unit = self.past_hyphen(next);
        if scale(self.word(unit)) != Some(100) {
            return Some((count, next));
        }
        // The "two" of "between one hundred and two hundred" starts another number.
        let rest = self.below_a_hundred(self.past_and(unit + 1));
        let rest = rest.filter(|&(_, next)| scale(self.word(next)) != Some(100));
        let (rest, next) = rest.unwrap_or((0, unit + 1));
        Some((count * 100 + rest, next))
    }

    fn below_a_hundred(&self, at: usize) -> Read<u128> {
        let value = cardinal(self.word(at)).filter(|&value| value < 100)?;
        let next = self.past_hyphen(at + 1);
        let units = if self.is_hyphen(at + 1) {
            cardinal(self.word(next)).or_else(|| ordinal(self.word(next)))
        } else {
            // "Twenty six" is 26, but "twenty two-heap sums" are twenty.
            cardinal(self.word(next)).filter(|_| !self.is_hyphen(next + 1))
        };
        match units {
            Some(units @ 1..=9) if value >= 20 => Some((value + units, next + 1)),
            _ => Some((value, at + 1)),
        }
    }
}
