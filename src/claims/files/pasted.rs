//! Characters that come with pasted text, and what would have been typed in their place.

/// A typed character, its other shapes, and the symbols that stand for it in mathematics only:
/// `–4` is negative, but `3–9` is a range.
///
/// Sentences' fingerprints ignore the second column, so a change to it would unlink old records.
const TABLE: [(char, &str, &str); 9] = [
    ('\'', "‘’‚ʼ", ""),
    ('"', "“”„", ""),
    ('-', "−‐‑", "–‒⁻₋﹣－"),
    ('*', "∗", "⁎＊"),
    ('.', "", "·⋅∙"),
    ('^', "", "↑"),
    ('v', "", "↓"),
    ('|', "", "∣"),
    ('/', "", "⁄∕"),
];

/// Soft hyphens, zero-width spaces, direction marks and byte-order marks.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether the character leaves no ink.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// The typed form of a character in prose. Every space is a plain one.
pub(crate) fn in_prose(c: char) -> char {
    match c {
        _ if c.is_whitespace() => ' ',
        _ if c.is_ascii() => c,
        _ => TABLE.iter().find(|(_, shapes, _)| shapes.contains(c)).map_or(c, |row| row.0),
    }
}

/// The typed form of a character in a position or a number. Every blank is a plain space.
pub(crate) fn in_mathematics(c: char) -> char {
    match in_prose(c) {
        c if c.is_ascii() => c,
        c if is_invisible(c) => ' ',
        c => TABLE.iter().find(|(.., symbols)| symbols.contains(c)).map_or(c, |row| row.0),
    }
}
