//! The characters of an expression, with typeset symbols read as their plain spellings.

use std::fmt::Display;

use super::LONGEST_EXPRESSION;
use crate::play::NotationError;

/// The typed form of a character that comes with pasted text.
fn typed(c: char) -> char {
    match c {
        '−' | '‐' | '‑' | '–' | '‒' | '⁻' | '₋' | '﹣' | '－' => '-',
        '∗' | '⁎' | '＊' => '*',
        '·' | '⋅' | '∙' => '.',
        '‘' | '’' | '‚' | 'ʼ' => '\'',
        '⁄' | '∕' => '/',
        '↑' => '^',
        '↓' => 'v',
        '∣' => '|',
        // Soft hyphens, zero-width spaces, direction marks and byte-order marks.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

pub(super) struct Scanner<'a> {
    text: &'a str,
    characters: Vec<char>,
    /// The next character, counted from 0.
    pub place: usize,
    /// How much longer the text so far would be, with its multiples written out.
    pub growth: usize,
}

impl<'a> Scanner<'a> {
    /// Reads all of `text` with `read`. Trailing input is an error.
    pub fn whole<T>(
        text: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T, NotationError>,
    ) -> Result<T, NotationError> {
        if text.len() > LONGEST_EXPRESSION {
            return Err(NotationError::new(
                text,
                0,
                "the expression is longer than the limit of 64 KiB",
            ));
        }
        let characters = text.chars().map(typed).collect();
        let mut scanner = Self { text, characters, place: 0, growth: 0 };
        scanner.skip_spaces();
        let result = read(&mut scanner)?;
        scanner.skip_spaces();
        match scanner.peek() {
            None => Ok(result),
            Some(_) => Err(scanner.expected("the end")),
        }
    }

    pub fn peek(&self) -> Option<char> {
        self.ahead(0)
    }

    pub fn ahead(&self, distance: usize) -> Option<char> {
        self.characters.get(self.place + distance).copied()
    }

    /// Steps over `wanted` if it comes next.
    pub fn take(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        self.place += usize::from(found);
        found
    }

    /// Steps over spaces, and then over `wanted` if it comes next.
    pub fn take_spaced(&mut self, wanted: char) -> bool {
        self.skip_spaces();
        self.take(wanted)
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        let taken: Vec<char> =
            self.characters[self.place..].iter().copied().take_while(|&c| wanted(c)).collect();
        self.place += taken.len();
        taken.into_iter().collect()
    }

    pub fn digits(&mut self) -> String {
        self.take_while(|c| c.is_ascii_digit())
    }

    pub fn skip_spaces(&mut self) {
        while self.take(' ') {}
    }

    /// Tries `look` and goes back.
    pub fn look_ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let place = self.place;
        let seen = look(self);
        self.place = place;
        seen
    }

    /// The character at `place`, before it was read as a plain one.
    pub fn as_written(&self, place: usize) -> Option<char> {
        self.text.chars().nth(place)
    }

    pub fn fault(&self, place: usize, cause: impl Display) -> NotationError {
        NotationError::new(self.text, place, cause)
    }

    pub fn expected(&self, what: &str) -> NotationError {
        let found = self
            .as_written(self.place)
            .map_or("the end".to_owned(), |c| format!("`{}`", c.escape_debug()));
        self.fault(self.place, format_args!("expected {what}, found {found}"))
    }
}
