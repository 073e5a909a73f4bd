//! Numbers in English.
//!
//! Words are cardinals ("thirteen hundred", "a dozen", "nought"), fractions ("two thirds", "half a
//! million"), multiples ("twice", "tenfold") and ordinals from "third" up. "First", "second" and
//! "once" are so seldom counts that they are left out, as are "no", "both", "single" and "dozens".

use std::ops::Range;

use num_rational::BigRational;
use num_traits::Signed;

use super::{Number, Token, pronoun::is_pronoun};

/// The numbers among `tokens`, each with the run of tokens that spells it.
pub(super) fn numbers(tokens: &[Token]) -> Vec<(Number, Range<usize>)> {
    let (reader, mut numbers, mut at) = (Reader(tokens), Vec::new(), 0);
    while at < tokens.len() {
        let Some((number, next)) = reader.signed(at).or_else(|| reader.number(at)) else {
            at += 1;
            continue;
        };
        numbers.push((number, at..next));
        at = next;
    }
    numbers
}

/// The cardinal and the ordinal for each number that has a word of its own.
#[rustfmt::skip]
pub(super) const WORDS: [(u128, &str, &str); 41] = [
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
    (10_u128.pow(15), "quadrillion", "quadrillionth"), (10_u128.pow(18), "quintillion", "quintillionth"),
    (10_u128.pow(21), "sextillion", "sextillionth"), (10_u128.pow(24), "septillion", "septillionth"),
    (10_u128.pow(27), "octillion", "octillionth"), (10_u128.pow(30), "nonillion", "nonillionth"),
    (10_u128.pow(33), "decillion", "decillionth"),
];

pub(super) fn cardinal(word: &str) -> Option<u128> {
    let word = word.strip_suffix("fold").unwrap_or(word);
    WORDS.iter().find(|(_, cardinal, _)| *cardinal == word).map(|&(value, ..)| value)
}

pub(super) fn ordinal(word: &str) -> Option<u128> {
    WORDS.iter().find(|(.., ordinal)| *ordinal == word).map(|&(value, ..)| value)
}

/// The word as a multiplier: "dozen", "hundred" and up.
pub(super) fn scale(word: &str) -> Option<u128> {
    if word == "dozen" { Some(12) } else { cardinal(word).filter(|&value| value >= 100) }
}

fn denominator(word: &str) -> Option<u128> {
    match word {
        "half" => Some(2),
        "quarter" => Some(4),
        _ => ordinal(word).filter(|&value| value >= 3),
    }
}

fn ratio(top: u128, bottom: u128) -> BigRational {
    BigRational::new(top.into(), bottom.into())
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

    /// "Negative two", and "minus one" unless that is taken from something, as in "six minus one".
    fn signed(&self, at: usize) -> Read<Number> {
        const LEADS: &str = "is are was were be worth of to at from by and or than equals value";
        let opens = || match at.checked_sub(1).map(|before| &self.0[before]) {
            None => true,
            Some(Token::Mark(mark)) => "(,;:=—".contains(*mark),
            Some(_) => LEADS.split(' ').any(|lead| lead == self.word(at - 1)),
        };
        let is_a_sign = self.word(at) == "negative" || self.word(at) == "minus" && opens();
        let (size, next) = is_a_sign.then(|| self.number(at + 1))??;
        (!size.0.starts_with('-')).then(|| (Number(format!("-{size}")), next))
    }

    fn number(&self, at: usize) -> Read<Number> {
        let digits = match self.0.get(at)? {
            Token::Numeral(digits) => Some((Number(digits.clone()), at + 1)),
            _ => self.decimal(at),
        };
        let Some((digits, next)) = digits else {
            let (value, next) = self.quantity(at)?;
            return (next > at + 1 || !is_pronoun(self.0, at))
                .then(|| (Number(value.to_string()), next));
        };
        // "7 and a half", "3 million", "$1.5$ million", "one point five million".
        let halved = self.and_a_half(next).zip(digits.value().filter(BigRational::is_integer));
        let (digits, next) = halved.map_or((digits, next), |(end, units)| {
            let half = ratio(1, 2);
            let value = if units.is_negative() { units - half } else { units + half };
            (Number(value.to_string()), end)
        });
        let unit = next + usize::from(self.0.get(next) == Some(&Token::Mark('$')));
        let scaled =
            scale(self.word(unit)).and_then(|scale| Some(digits.value()? * ratio(scale, 1)));
        Some(scaled.map_or((digits, next), |value| (Number(value.to_string()), unit + 1)))
    }

    /// "Four point six", "nought point one three seven".
    fn decimal(&self, at: usize) -> Read<Number> {
        let (units, point) = self.whole(at).filter(|&(_, next)| self.word(next) == "point")?;
        let digit = |at| cardinal(self.word(at)).filter(|&digit| digit < 10);
        let places: String =
            (point + 1..).map_while(digit).map(|digit| digit.to_string()).collect();
        (!places.is_empty())
            .then(|| (Number(format!("{units}.{places}")), point + 1 + places.len()))
    }

    fn quantity(&self, at: usize) -> Read<BigRational> {
        let alone = match self.word(at) {
            "twice" => Some(2),
            "thrice" => Some(3),
            word => ordinal(word).filter(|&value| value != 1 && value != 2),
        };
        if let Some(value) = alone {
            return Some((ratio(value, 1), at + 1));
        }
        let Some((part, next)) = self.fraction(at) else {
            let (value, next) = self.whole(at)?;
            // "A million and a half" has half of its last word.
            let halved = self.and_a_half(next).zip(scale(self.word(next - 1)));
            let (half, next) = halved.map_or((0, next), |(end, scale)| (scale / 2, end));
            return Some((ratio(value + half, 1), next));
        };
        // "Half a million", "a quarter of a million", "the half million".
        let mut unit = self.past_hyphen(next);
        unit += usize::from(self.word(unit) == "of" && self.word(unit + 1) == "a");
        unit += usize::from(self.word(unit) == "a");
        Some(match scale(self.word(unit)) {
            Some(scale) => (part * ratio(scale, 1), unit + 1),
            None => (part, next),
        })
    }

    fn and_a_half(&self, at: usize) -> Option<usize> {
        ["and", "a", "half"].into_iter().try_fold(at, |at, wanted| {
            Some(self.past_hyphen(at)).filter(|&at| self.word(at) == wanted).map(|at| at + 1)
        })
    }

    fn fraction(&self, at: usize) -> Read<BigRational> {
        let word = self.word(at);
        if word == "half" {
            // "The other half" is a part of something, and "the half million" a number.
            let is_a_part = at > 0
                && matches!(self.word(at - 1), "the" | "other" | "first" | "second" | "each")
                && scale(self.word(self.past_hyphen(at + 1))).is_none();
            return (!is_a_part).then(|| (ratio(1, 2), at + 1));
        }
        let (count, next) = if word == "a" { (1, at + 1) } else { self.below_a_hundred(at)? };
        if let Some(end) = self.and_a_half(next).filter(|_| word != "a") {
            return Some((ratio(2 * count + 1, 2), end));
        }
        let next = self.past_hyphen(next);
        let parts = match self.word(next) {
            // "A third of them" is a fraction, and "a third heap" is not.
            part if word == "a" && !matches!(self.word(next + 1), "of" | "") => {
                denominator(part).filter(|_| ordinal(part).is_none())
            }
            // "The one thousandth heap".
            part if at > 0 && self.word(at - 1) == "the" && ordinal(part) >= Some(100) => None,
            part if count == 1 => denominator(part),
            parts => parts.strip_suffix('s').and_then(denominator),
        };
        Some((ratio(count, parts?), next + 1))
    }

    /// "Two million three hundred thousand and six": groups under ever smaller scales.
    fn whole(&self, at: usize) -> Read<u128> {
        let (mut read, mut from, mut ceiling): (Read<u128>, _, _) = (None, at, u128::MAX);
        while let Some((group, next)) = self.group(from, read.is_none()) {
            let total = read.map_or(0, |(total, _)| total);
            let unit = self.past_hyphen(next);
            match scale(self.word(unit)) {
                // "The two hundredth".
                None if let Some(scale @ 100..) = ordinal(self.word(unit)) => {
                    return Some((total + group * scale, unit + 1));
                }
                None => return Some((total + group, next)),
                Some(scale) if scale >= ceiling => break,
                Some(12) => return Some((total + group * 12, unit + 1)),
                Some(scale) => (read, ceiling) = (Some((total + group * scale, unit + 1)), scale),
            }
            from = self.past_and(unit + 1);
            if let Some(((total, _), (last, next))) = read.zip(self.last_ordinal(from)) {
                return Some((total + last, next));
            }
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
        let from = self.past_and(unit + 1);
        let rest = self.below_a_hundred(from).or_else(|| self.last_ordinal(from));
        let rest = rest.filter(|&(_, next)| scale(self.word(next)) != Some(100));
        let (rest, next) = rest.unwrap_or((0, unit + 1));
        Some((count * 100 + rest, next))
    }

    /// The end of "two hundred twelfth" or "a thousand and first", and not of "a hundred first moves".
    fn last_ordinal(&self, at: usize) -> Read<u128> {
        let is_joined = self.word(at - 1) == "and" || self.is_hyphen(at - 1);
        let value =
            ordinal(self.word(at)).filter(|&value| value < 100 && (value > 2 || is_joined))?;
        Some((value, at + 1))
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
