//! Where a text is TeX.

use std::ops::Range;

/// The bytes of each formula, with its `$` marks, in order.
pub(super) struct Formulas(Vec<Range<usize>>);

impl Formulas {
    pub fn of(text: &str) -> Self {
        let mut formulas: Vec<Range<usize>> = Vec::new();
        for (at, _) in text.match_indices('$') {
            if formulas.last().is_none_or(|last| last.end <= at) && !text[..at].ends_with('\\') {
                formulas.extend(length(&text[at..]).map(|length| at..at + length));
            }
        }
        Self(formulas)
    }

    pub fn cover(&self, byte: usize) -> bool {
        let next = self.0.partition_point(|formula| formula.end <= byte);
        self.0.get(next).is_some_and(|formula| formula.start <= byte)
    }

    pub fn end_at(&self, byte: usize) -> bool {
        self.0.binary_search_by_key(&byte, |formula| formula.end).is_ok()
    }
}

/// The length of the formula with which `text` starts. By Pandoc's rule, "$5 or $6" has none.
fn length(text: &str) -> Option<usize> {
    let mark = if text.starts_with("$$") { "$$" } else { "$" };
    let (inside, after) = text[mark.len()..].split_once(mark)?;
    let is_tight =
        inside.trim().len() == inside.len() && !after.starts_with(|c: char| c.is_ascii_digit());
    (mark == "$$" || is_tight).then_some(text.len() - after.len())
}
