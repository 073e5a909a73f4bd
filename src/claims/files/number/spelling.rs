//! Writing a number the way that another was written.

use itertools::Itertools;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};

use super::{
    Number, Token,
    tokens::{SEPARATORS, tokens},
    words::{WORDS, cardinal, ordinal, scale},
};
use crate::files::pasted::{in_mathematics, in_prose};

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

impl Number {
    /// This number in the style of `model`, the whole text of another. `None` if that style cannot say it.
    ///
    /// ```
    /// use cgt_harness::Number;
    ///
    /// let like = |number, model| Number::all_in(number)[0].written_like(model);
    /// assert_eq!(like("27", "Twenty-six").unwrap(), "Twenty-seven");
    /// assert_eq!(like("12780", "1{,}278").unwrap(), "12{,}780");
    /// assert_eq!(like("1/3", "0.5"), None);
    /// ```
    pub fn written_like(&self, model: &str) -> Option<String> {
        let value = self.value().filter(|_| !self.is_digit_string())?;
        let (sign, size) = model.split_at(sign_length(model));
        let in_words = size.starts_with(char::is_alphabetic);
        let sign = match sign {
            _ if !value.is_negative() => "",
            "" if in_words => "minus ",
            "" => "-",
            sign => sign,
        };
        let written = if in_words {
            let words = format!("{}{}", sign.to_lowercase(), words_like(&value.abs(), size)?);
            cased_like(&words, model)
        } else {
            format!("{sign}{}", digits_like(self.0.trim_start_matches('-'), &value.abs(), size)?)
        };
        let reads_back = matches!(&Self::all_in(&written.replace("&minus;", "-"))[..], [read] if read.same_value(self));
        reads_back.then_some(written)
    }
}

fn sign_length(model: &str) -> usize {
    let size = match model.split_once(char::is_whitespace) {
        Some((word, size)) if matches!(&*word.to_lowercase(), "minus" | "negative") => {
            size.trim_start()
        }
        _ => model
            .strip_prefix(|c| in_mathematics(c) == '-')
            .or(model.strip_prefix("&minus;"))
            .unwrap_or(model),
    };
    model.len() - size.len()
}

/// `computed` is the number as a test printed it, which shows how many places it has.
fn digits_like(computed: &str, value: &BigRational, model: &str) -> Option<String> {
    let groups = model.trim_start_matches(|c: char| c.is_ascii_digit());
    let separator = SEPARATORS.into_iter().find(|mark| groups.starts_with(mark));
    let grouped = |digits: &str| in_thousands(digits, separator.unwrap_or_default());
    let (top, bottom) = (grouped(&value.numer().to_string()), grouped(&value.denom().to_string()));
    let (numeral, word) = model.split_at(model.trim_end_matches(char::is_alphabetic).len());
    if model.starts_with(|c| SUPERSCRIPTS.contains(c)) {
        top.chars().map(|digit| SUPERSCRIPTS.chars().nth(digit.to_digit(10)? as usize)).collect()
    } else if let Some(unit) = scale(&word.to_lowercase()) {
        let space = &numeral[numeral.trim_end().len()..];
        let scaled = decimal(&(value / BigRational::from_integer(unit.into())), 3)
            .filter(|it| !it.starts_with('0'));
        Some(
            scaled
                .map_or_else(|| in_thousands(&top, ","), |scaled| format!("{scaled}{space}{word}")),
        )
    } else if !word.is_empty() {
        let last = value.to_integer().to_u128()? % 100;
        let ending = ["th", "st", "nd", "rd"].get(last as usize % 10).filter(|_| last / 10 != 1);
        Some(format!("{top}{}", ending.unwrap_or(&"th")))
    } else if let Some((command, arguments)) = model.split_once("frac") {
        Some(match () {
            () if value.is_integer() => top,
            () if top.len() + bottom.len() == 2 && !arguments.contains('{') => {
                format!("{command}frac{top}{bottom}")
            }
            () => format!("{command}frac{{{top}}}{{{bottom}}}"),
        })
    } else if model.contains(['e', 'E']) {
        Some(computed.replace('e', if model.contains('E') { "E" } else { "e" }))
    } else if !value.is_integer()
        && !model.contains('.')
        && (computed.contains('/') || !model.is_ascii() || model.contains('/'))
    {
        Some(format!(
            "{top}{}{bottom}",
            model.chars().find(|&c| in_mathematics(c) == '/').unwrap_or('/')
        ))
    } else {
        let digits =
            if computed.contains(['/', 'e']) { decimal(value, 20)? } else { computed.to_owned() };
        let Some((units, places)) = digits.split_once('.') else { return Some(grouped(&digits)) };
        let units = if units == "0" && model.starts_with('.') { "" } else { units };
        Some(format!(
            "{}{}{places}",
            grouped(units),
            if model.contains("{.}") { "{.}" } else { "." }
        ))
    }
}

fn in_thousands(digits: &str, separator: &str) -> String {
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(separator)
}

/// The value exactly, if so many places are enough.
fn decimal(value: &BigRational, most_places: usize) -> Option<String> {
    let shifted = |places: usize| value * BigRational::from_integer(10.into()).pow(places as i32);
    let places = (0..=most_places).find(|&places| shifted(places).is_integer())?;
    let digits = format!("{:0>1$}", shifted(places).to_string(), places + 1);
    let (units, fraction) = digits.split_at(digits.len() - places);
    Some(if places == 0 { digits.clone() } else { format!("{units}.{fraction}") })
}

/// The value in lower-case words, of the model's kind and with its spaces, hyphens and line breaks.
fn words_like(value: &BigRational, model: &str) -> Option<String> {
    let (words, bytes): (Vec<_>, Vec<_>) = (tokens(model).into_iter())
        .filter_map(
            |(token, bytes)| if let Token::Word(word) = token { Some((word, bytes)) } else { None },
        )
        .unzip();
    let gaps = bytes
        .iter()
        .tuple_windows()
        .map(|(left, right)| &model[left.end..right.start])
        .collect_vec();
    if gaps.iter().any(|gap| gap.contains(|c| !" ->".contains(in_prose(c)))) {
        return None;
    }
    let has = |word: &str| words.iter().any(|own| own == word);
    let old = Number::all_in(model).pop()?.value()?;
    let style = Style {
        article: has("a") && !has("and") || words[0] == "a",
        and: has("and") || !words.iter().dropping_back(1).any(|word| word == "hundred"),
        hundreds: has("hundred")
            && !has("thousand")
            && old > BigRational::from_integer(1000.into()),
        zero: if has("nought") { "nought" } else { "zero" },
    };
    let (top, bottom, last) = (value.numer().to_u128()?, value.denom().to_u128()?, words.last()?);
    let mut new = if has("point") {
        let digits = decimal(value, 20)?;
        let (units, places) = digits.split_once('.').unwrap_or((&digits, ""));
        let mut places = places.bytes().map(|digit| style.cardinal((digit - b'0').into()));
        format!("{} point {}", style.cardinal(units.parse().ok()?), places.join(" "))
            .trim_end_matches(" point ")
            .to_owned()
    } else if bottom > 1 {
        // "Half its heaps" cannot become "two thirds its heaps".
        (!old.is_integer() && words.len() > 1 && top < bottom && bottom <= 20)
            .then(|| style.fraction(top, bottom))?
    } else if !old.is_integer() {
        return None;
    } else if matches!(&**last, "twice" | "thrice") {
        if top == 2 { "twice".to_owned() } else { format!("{} times", style.cardinal(top)) }
    } else if last.ends_with("fold") {
        format!("{}fold", style.cardinal(top))
    } else if ordinal(last).is_some() {
        as_ordinal(&style.cardinal(top))
    } else if last == "dozen" && top % 12 == 0 && (12..120).contains(&top) {
        format!(
            "{} dozen",
            style.cardinal(top / 12).replace("one", if style.article { "a" } else { "one" })
        )
    } else {
        style.cardinal(top)
    };
    // "The hundred games" has no "one".
    if scale(&words[0]).is_some()
        && let Some(bare) = new.strip_prefix("one ")
    {
        new = bare.to_owned();
    }
    let is_open = words.iter().zip(&words[1..]).zip(&gaps).any(|((tens, units), gap)| {
        tens.ends_with("ty")
            && cardinal(units).is_some_and(|units| units < 10)
            && gap.trim().is_empty()
    });
    if is_open {
        new = new.replace('-', " ");
    } else if !gaps.is_empty()
        && gaps.iter().all(|gap| !gap.starts_with(char::is_whitespace))
        && !words[0].ends_with("ty")
    {
        new = new.replace(' ', "-");
    }
    // Each old gap is kept in the first new one of its kind, so that no line is joined or broken.
    let (mut kept, mut gaps) = (String::new(), gaps);
    for c in new.chars() {
        match gaps.iter().position(|gap| gap.starts_with(|own| in_prose(own) == c)) {
            Some(at) => kept += gaps.remove(at),
            None => kept.push(c),
        }
    }
    Some(kept)
}

/// An author's choices in spelling numbers out.
struct Style {
    /// "A hundred", and not "one hundred".
    article: bool,
    /// "A hundred and six".
    and: bool,
    /// "Thirteen hundred".
    hundreds: bool,
    zero: &'static str,
}

impl Style {
    fn cardinal(&self, number: u128) -> String {
        let words = if number == 0 { self.zero.to_owned() } else { self.positive(number) };
        words
            .strip_prefix("one ")
            .filter(|_| self.article)
            .map_or(words.clone(), |rest| format!("a {rest}"))
    }

    fn positive(&self, number: u128) -> String {
        let in_hundreds = self.hundreds && number < 10_000 && number % 1000 >= 100;
        let fits = |value: u128| value <= number && !(in_hundreds && value == 1000);
        let &(value, word, _) = WORDS.iter().rfind(|&&(value, ..)| fits(value)).expect("zero fits");
        let (head, rest) = match value {
            100.. => (format!("{} {word}", self.positive(number / value)), number % value),
            _ => (word.to_owned(), number - value),
        };
        match rest {
            0 => head,
            _ if value < 100 => format!("{head}-{}", self.positive(rest)),
            ..100 if self.and => format!("{head} and {}", self.positive(rest)),
            _ => format!("{head} {}", self.positive(rest)),
        }
    }

    fn fraction(&self, top: u128, bottom: u128) -> String {
        let part = match bottom {
            2 => "half".to_owned(),
            4 => "quarter".to_owned(),
            _ => as_ordinal(&self.positive(bottom)),
        };
        match top {
            1 if self.article && !part.starts_with('e') => format!("a {part}"),
            1 => format!("one {part}"),
            _ => format!("{} {part}s", self.positive(top)),
        }
    }
}

fn as_ordinal(words: &str) -> String {
    let (start, last) = words.split_at(words.trim_end_matches(char::is_alphabetic).len());
    let ordinal =
        WORDS.iter().find(|(_, cardinal, _)| *cardinal == last).map_or(last, |word| word.2);
    format!("{start}{ordinal}")
}

/// In capitals, with a capital to each word, or with one at the start.
fn cased_like(words: &str, model: &str) -> String {
    if !model.contains(char::is_lowercase) {
        return words.to_uppercase();
    }
    let capitals = model.matches(char::is_uppercase).count();
    let cased =
        words.split_inclusive(|c: char| !c.is_alphabetic()).enumerate().map(|(at, word)| {
            let rises = word.starts_with(|c: char| c.is_ascii_alphabetic())
                && (capitals > 1 && word != "and " || capitals == 1 && at == 0);
            if rises { word[..1].to_uppercase() + &word[1..] } else { word.to_owned() }
        });
    cased.collect()
}
