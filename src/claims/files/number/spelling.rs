//! Writing a number in digits or in cardinal words. Any other form is for the author to write.

use itertools::Itertools;

use super::{Number, words::WORDS};

impl Number {
    /// This number in the style of `model`, the whole text of another. A style will do only if it
    /// writes that other exactly as it stands.
    ///
    /// ```
    /// use cgt_harness::Number;
    ///
    /// let like = |number, model| Number::all_in(number)[0].written_like(model);
    /// assert_eq!(like("27", "Twenty-six").unwrap(), "Twenty-seven");
    /// assert_eq!(like("12780", "1,278").unwrap(), "12,780");
    /// assert_eq!(like("13", "a dozen"), None);
    /// ```
    pub fn written_like(&self, model: &str) -> Option<String> {
        let styles: [fn(&Self) -> Option<String>; 4] =
            [|it| Some(it.0.clone()), Self::with_commas, Self::in_words, Self::capitalised];
        let old = Self::all_in(model).into_iter().exactly_one().ok()?;
        styles.iter().find(|style| style(&old).as_deref() == Some(model))?(self)
    }

    fn with_commas(&self) -> Option<String> {
        let digits = self.0.parse::<u128>().ok()?.to_string();
        Some(digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(","))
    }

    fn in_words(&self) -> Option<String> {
        self.0.parse().ok().map(cardinal)
    }

    fn capitalised(&self) -> Option<String> {
        self.in_words().map(|words| words[..1].to_uppercase() + &words[1..])
    }
}

fn cardinal(number: u128) -> String {
    let largest = WORDS.iter().rfind(|(value, ..)| (1..=number).contains(value));
    let Some(&(value, word, _)) = largest else { return "zero".to_owned() };
    let (head, rest) = match value {
        100.. => (format!("{} {word}", cardinal(number / value)), number % value),
        _ => (word.to_owned(), number - value),
    };
    match rest {
        0 => head,
        _ if value < 100 => format!("{head}-{}", cardinal(rest)),
        1..100 => format!("{head} and {}", cardinal(rest)),
        _ => format!("{head} {}", cardinal(rest)),
    }
}
