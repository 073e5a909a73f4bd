//! What is wrong with an expression, and where.

use std::fmt;

/// How many characters of the text are shown on each side of a fault.
const CONTEXT: usize = 36;

/// Text that is not in the notation. It prints as the cause, and the text with a mark under the place.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("column {column}: {cause}\n  {before}{after}\n  {}^", " ".repeat(before.chars().count()))]
pub struct NotationError {
    column: usize,
    cause: String,
    before: String,
    after: String,
}

impl NotationError {
    /// A fault at character `place` of `text`, counted from 0.
    pub(crate) fn new(text: &str, place: usize, cause: impl fmt::Display) -> Self {
        let shown = text.chars().map(|c| if c.is_control() { ' ' } else { c });
        let hidden = place.saturating_sub(CONTEXT);
        let ellipsis = |cut| if cut { "…" } else { "" };
        let before: String = shown.clone().take(place).skip(hidden).collect();
        let mut rest = shown.skip(place);
        let after: String = rest.by_ref().take(CONTEXT).collect();
        Self {
            column: place + 1,
            cause: cause.to_string(),
            before: ellipsis(hidden > 0).to_owned() + &before,
            after: after + ellipsis(rest.next().is_some()),
        }
    }

    /// The character at which the fault lies, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The fault in words, with a suggestion where one is near.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}
