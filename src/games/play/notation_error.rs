//! What is wrong with an expression, and where.

use std::fmt;

/// How many characters of the text are shown on each side of a fault.
const CONTEXT: usize = 36;

/// Text that is not in the notation. It prints as the cause, and the text with a mark under the place.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct NotationError {
    column: usize,
    cause: String,
    before: String,
    after: String,
}

impl NotationError {
    /// A fault at character `place` of `text`, counted from 0.
    pub(crate) fn new(text: &str, place: usize, cause: impl fmt::Display) -> Self {
        let shown = |from: usize, count: usize| -> String {
            text.chars()
                .skip(from)
                .take(count)
                .map(|c| if c.is_control() { ' ' } else { c })
                .collect()
        };
        let hidden = place.saturating_sub(CONTEXT);
        let ellipsis = |cut: bool| if cut { "…" } else { "" };
        Self {
            column: place + 1,
            cause: cause.to_string(),
            before: format!("{}{}", ellipsis(hidden > 0), shown(hidden, place - hidden)),
            after: format!(
                "{}{}",
                shown(place, CONTEXT),
                ellipsis(text.chars().nth(place + CONTEXT).is_some())
            ),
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

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { column, cause, before, after } = self;
        write!(
            f,
            "column {column}: {cause}\n  {before}{after}\n  {}^",
            " ".repeat(before.chars().count())
        )
    }
}
