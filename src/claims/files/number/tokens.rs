//! Text as words, numerals and marks.

use std::ops::Range;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::Formulas;
use crate::files::pasted::{in_mathematics, in_prose, is_blank};

#[derive(Debug, PartialEq)]
pub(super) enum Token {
    /// In lower case.
    Word(String),
    /// With its sign and without its thousands separators: `-1`, `107685`, `3/4`, `0.137`, `3e-5`.
    Numeral(String),
    /// A hyphen at the end of a word.
    Hyphen,
    Mark(char),
}

/// What may stand between thousands, in type and in TeX.
pub(super) const SEPARATORS: [&str; 7] =
    [",\\!", ",", "{,}", "\\,", "\u{a0}", "\u{2009}", "\u{202f}"];

/// The tokens of `text` with their bytes. Addresses and keys are left out: their digits count nothing.
pub(super) fn tokens(text: &str) -> Vec<(Token, Range<usize>)> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    // For each open bracket, whether it holds a list, as in `nim(3,100)` and `{1,100}`.
    let mut lists = Vec::new();
    let formulas = Formulas::of(text);
    while let Some(first) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let follows_a_word = before.ends_with(is_in_a_word);
        if let Some(length) = key(rest).filter(|_| !follows_a_word || matches!(first, '{' | '\\')) {
            at += length;
            continue;
        }
        let setting = Setting {
            before,
            in_a_list: lists.last() == Some(&true),
            in_tex: formulas.cover(at),
            after_tex: formulas.end_at(at),
        };
        let (token, length) = match numeral(rest, setting) {
            Some((digits, length)) => (Token::Numeral(digits), length),
            None if is_letter(first) => {
                let word = run(rest, is_letter);
                (Token::Word(word.nfc().collect::<String>().to_lowercase()), word.len())
            }
            None if in_prose(first) == '-' && follows_a_word => (Token::Hyphen, first.len_utf8()),
            None => (Token::Mark(in_prose(first)), first.len_utf8()),
        };
        match first {
            '(' => lists.push(follows_a_word || before.ends_with('}')),
            '{' | '[' => lists.push(
                !before.ends_with(['^', '_']) && (!follows_a_word || before.ends_with("sub")),
            ),
            ')' | '}' | ']' => drop(lists.pop()),
            _ => {}
        }
        if !is_blank(first) {
            tokens.push((token, at..at + length));
        }
        at += length;
    }
    tokens
}

/// What has come before a token.
#[derive(Clone, Copy)]
struct Setting<'a> {
    before: &'a str,
    in_a_list: bool,
    in_tex: bool,
    after_tex: bool,
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !c.is_numeric() || is_combining_mark(c)
}

fn is_in_a_word(c: char) -> bool {
    c.is_numeric() || is_letter(c)
}

fn run(text: &str, of: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !of(c)).unwrap_or(text.len())]
}

fn digits(text: &str) -> &str {
    run(text, |c| c.is_ascii_digit())
}

/// The length of the web address, `@key`, `{#attributes}` or `\ref{key}` with which `text` starts.
fn key(text: &str) -> Option<usize> {
    let starts = |openings: &str| openings.split(' ').any(|opening| text.starts_with(opening));
    if starts("http:// https:// www. doi: arXiv:") {
        Some(run(text, |c| !c.is_whitespace() && !"|>—".contains(c)).len())
    } else if text.strip_prefix('@').is_some_and(|key| key.starts_with(char::is_alphabetic)) {
        Some(1 + run(&text[1..], |c| c.is_alphanumeric() || "_-:".contains(c)).len())
    } else if starts("{# {width= {height= \\cite \\ref{ \\eqref{ \\label{ \\tag{") {
        let end = text.bytes().take(200).position(|byte| byte == b'}')?;
        // Neither `{#moves = 3}` nor `\cite 5 of {a}` is a key.
        let command = run(text, |c| !"{[".contains(c));
        (!text[..end].contains(" =") && !command.contains(' ')).then_some(end + 1)
    } else {
        None
    }
}

/// The numeral with which `text` starts, and its length.
fn numeral(text: &str, setting: Setting) -> Option<(String, usize)> {
    let Setting { before, in_a_list, after_tex, .. } = setting;
    // After an operand a dash is an operator or a range, and a point is a product or a full stop.
    let opens = !after_tex
        && !before.ends_with(|c| is_in_a_word(c) || ")]}%.-".contains(in_mathematics(c)));
    let sign = sign(text, setting, opens).unwrap_or(0);
    let size = &text[sign..];
    let point = match size.strip_prefix("\\cdot").filter(|_| before.ends_with('$')) {
        Some(code) => Some(size.len() - code.trim_start().len()),
        None => past('.', size).filter(|_| opens),
    };
    let (number, length) = if let Some(point) = point {
        let places = Some(digits(&size[point..])).filter(|places| !places.is_empty())?;
        (format!("0.{places}"), point + places.len())
    } else if size.starts_with(|c: char| c.is_ascii_digit()) {
        let (number, length) = typed(before, size, in_a_list);
        let mixed = mixed(&number, &size[length..]).filter(|_| !before.ends_with(['^', '_']));
        mixed.map_or((number, length), |(number, rest)| (number, length + rest))
    } else {
        typeset(size)?
    };
    Some((format!("{}{number}", if sign > 0 { "-" } else { "" }), sign + length))
}

/// A number that is not typed as plain digits: `²`, `½` or `\frac12`.
fn typeset(text: &str) -> Option<(String, usize)> {
    match run(text, |c| c.is_numeric() && !c.is_ascii()) {
        "" => tex_fraction(text),
        written => Some((written.nfkc().map(in_mathematics).collect(), written.len())),
    }
}

/// Some `units` and the proper fraction with which `text` starts, as in `2½`, and that one's length.
fn mixed(units: &str, text: &str) -> Option<(String, usize)> {
    let after = text.strip_prefix(' ').filter(|tex| tex.starts_with('\\')).unwrap_or(text);
    let (fraction, length) = typeset(after)?;
    let (top, bottom) = fraction.split_once('/')?;
    let [units, top, bottom] =
        [units, top, bottom].map(|it| it.parse::<u64>().map(u128::from).ok());
    let (units, top, bottom) = (units?, top?, bottom?);
    let length = text.len() - after.len() + length;
    (top < bottom).then(|| (format!("{}/{bottom}", units * bottom + top), length))
}

/// The length of the `mark` with which `text` starts, in any of its shapes.
fn past(mark: char, text: &str) -> Option<usize> {
    text.chars().next().filter(|&c| in_mathematics(c) == mark).map(char::len_utf8)
}

/// The length of the minus sign with which `text` starts, and of the spacing after it.
fn sign(
    text: &str,
    Setting { before, in_a_list, in_tex, .. }: Setting,
    opens: bool,
) -> Option<usize> {
    const SPACING: [&str; 7] = [" ", "\u{a0}", "\u{2009}", "~", "\\,", "\\!", "\\;"];
    const RELATIONS: &str = r"= < > ≤ ≥ ≠ ≈ ≡ ( [ { \mid \le \leq \leqslant \ge \geq \geqslant \ne \neq \approx \equiv \to";
    let dash = past('-', text)?;
    // A dash with a space after it is a sign only where nothing could be taken from.
    let mut earlier = before;
    while let Some(rest) = SPACING.iter().find_map(|space| earlier.strip_suffix(space)) {
        earlier = rest;
    }
    let has_no_operand = RELATIONS.split(' ').any(|mark| earlier.ends_with(mark))
        || in_tex && (earlier.ends_with(['$', ',']) || in_a_list && earlier.ends_with('|'));
    let ends_a_range =
        before.ends_with('–') || before.ends_with(['-', '−']) && text.starts_with('−');
    let mut size = &text[dash..];
    if has_no_operand {
        while let Some(rest) =
            SPACING.iter().chain(&["}"]).find_map(|space| size.strip_prefix(space))
        {
            size = rest;
        }
    } else if !(opens && !before.ends_with('+') || text.starts_with('⁻') || ends_a_range) {
        return None;
    }
    if !in_tex && text.starts_with(['-', '−']) {
        size = size.strip_prefix('$').unwrap_or(size);
    }
    Some(text.len() - size.len())
}

/// A whole number; then a denominator, or decimal places and an exponent.
fn typed(before: &str, text: &str, in_a_list: bool) -> (String, usize) {
    // The rest of `1,10,100` is no more one number than the whole was.
    let goes_on = before.strip_suffix(',').is_some_and(|item| item.ends_with(char::is_numeric));
    let (mut number, mut end) = if goes_on {
        (digits(text).to_owned(), digits(text).len())
    } else {
        whole(text, in_a_list)
    };
    let digits_after = |end: usize, marks: &[&'static str]| {
        let mark = marks.iter().find(|&mark| text[end..].starts_with(mark))?;
        Some((*mark, digits(&text[end + mark.len()..]))).filter(|(_, digits)| !digits.is_empty())
    };
    if let Some((bar, _)) = digits_after(end, &["/", "⁄", "∕"]) {
        let (divisor, length) = whole(&text[end + bar.len()..], in_a_list);
        return (format!("{number}/{divisor}"), end + bar.len() + length);
    }
    if let Some(after) = text[end..].trim_start().strip_prefix("\\over").map(str::trim_start)
        && let (divisor, length @ 1..) = whole(after, false)
        && before.trim_end().ends_with(['{', '$'])
        && after[length..].trim_start().starts_with(['}', '$'])
    {
        return (format!("{number}/{divisor}"), text.len() - after.len() + length);
    }
    if let Some((point, places)) = digits_after(end, &[".", "{.}"]) {
        number = format!("{number}.{places}");
        end += point.len() + places.len();
    }
    if let Some((e, power)) = digits_after(end, &["e-", "e−", "e+", "e", "E-", "E+", "E"])
        && !text[end + e.len() + power.len()..].starts_with(is_letter)
    {
        number = format!("{number}e{}{power}", if e.ends_with(['-', '−']) { "-" } else { "" });
        end += e.len() + power.len();
    }
    (number, end)
}

/// Digits, and the groups after them if those are thousands and not more items of a list.
fn whole(text: &str, in_a_list: bool) -> (String, usize) {
    let first = digits(text);
    let (mut groups, mut end) = (vec![first], first.len());
    while let Some(separator) = SEPARATORS.iter().find(|&mark| text[end..].starts_with(mark))
        && let group = digits(&text[end + separator.len()..])
        && !group.is_empty()
    {
        groups.push(group);
        end += separator.len() + group.len();
    }
    let is_a_list = in_a_list
        && text[first.len()..].starts_with(',')
        && text[end..].starts_with([')', ']', '}', '|', ',', '\\'])
        && !groups.iter().any(|group| group.starts_with('0'));
    let in_thousands = first.len() <= 3
        && !first.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    if in_thousands && !is_a_list {
        (groups.concat(), end)
    } else {
        (first.to_owned(), first.len())
    }
}

/// `\frac12`, `\tfrac{3}{16}` and the like.
fn tex_fraction(text: &str) -> Option<(String, usize)> {
    fn argument(text: &str) -> Option<(String, &str)> {
        let text = text.trim_start();
        let Some(inside) = text.strip_prefix('{').map(str::trim_start) else {
            return Some((digits(text).get(..1)?.to_owned(), &text[1..]));
        };
        let (sign, inside) = inside.split_at(usize::from(inside.starts_with('-')));
        let (number, length) = Some(whole(inside, false)).filter(|_| !digits(inside).is_empty())?;
        Some((format!("{sign}{number}"), inside[length..].trim_start().strip_prefix('}')?))
    }
    let commands = ["\\frac", "\\tfrac", "\\dfrac", "\\nicefrac", "\\sfrac"];
    let (top, rest) = argument(commands.iter().find_map(|command| text.strip_prefix(command))?)?;
    let (bottom, rest) = argument(rest)?;
    Some((format!("{top}/{bottom}"), text.len() - rest.len()))
}
