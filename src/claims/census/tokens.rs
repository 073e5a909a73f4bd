//! A sentence as words, numerals and marks, for reading its numbers.

use unicode_normalization::UnicodeNormalization;

#[derive(Debug, PartialEq)]
pub(super) enum Token {
    /// In lower case.
    Word(String),
    /// Without its thousands separators: `-1`, `107685`, `3/4`, `0.137`.
    Numeral(String),
    /// A hyphen at the end of a word.
    Hyphen,
    Mark(char),
}

/// Reads [`plain`](super::fingerprint::plain) words.
pub(super) fn tokens(text: &str) -> Vec<Token> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(first) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let run = |of: fn(char) -> bool| &rest[..rest.find(|c| !of(c)).unwrap_or(rest.len())];
        let (token, length) = if first.is_ascii_digit() {
            let written = numeral(rest);
            let numeral = format!("{}{}", prefix(before), written.replace(',', ""));
            (Token::Numeral(numeral), written.len())
        } else if first.is_numeric() {
            let written = run(|c| c.is_numeric() && !c.is_ascii());
            let numeral = written.nfkc().map(|c| if c == '⁄' { '/' } else { c });
            (Token::Numeral(numeral.collect()), written.len())
        } else if first.is_alphabetic() {
            let written = run(|c| c.is_alphabetic() && !c.is_numeric());
            (Token::Word(written.to_lowercase()), written.len())
        } else if first == '-' && before.ends_with(char::is_alphanumeric) {
            (Token::Hyphen, 1)
        } else {
            (Token::Mark(first), first.len_utf8())
        };
        if token != Token::Mark(' ') {
            tokens.push(token);
        }
        at += length;
    }
    tokens
}

/// The numeral at the start of `text`: digits, groups of three, then a decimal or a denominator.
fn numeral(text: &str) -> &str {
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(0);
    if end <= 3 && !text.starts_with('0') {
        while text[end..].starts_with(',') && digits(end + 1) == 3 {
            end += 4;
        }
    }
    if text[end..].starts_with(['.', '/']) && digits(end + 1) > 0 {
        end += 1 + digits(end + 1);
    }
    &text[..end]
}

/// The minus sign, or the point of an octal code, that stands before a numeral.
fn prefix(before: &str) -> &'static str {
    let follows = |mark: &str| {
        let operand = |c: char| c.is_alphanumeric() || ")]}.-".contains(c);
        before.strip_suffix(mark).is_some_and(|earlier| !earlier.ends_with(operand))
    };
    if follows("-") {
        "-"
    } else if [".", "·", "$\\cdot ", "$\\cdot"].into_iter().any(follows) {
        "0."
    } else {
        ""
    }
}
