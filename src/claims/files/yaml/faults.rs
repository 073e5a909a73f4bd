//! What the YAML parsers refuse, said so that an author can put it right.

use std::path::Path;

use itertools::Itertools;

use crate::files::{FileError, suggest::nearest};

pub(super) const QUOTE_IT: &str =
    "if this is a game or other text, quote it, as in \"*2\" or \"{1|0}\"";

pub(super) fn explain(error: &serde_yaml::Error, path: &Path) -> FileError {
    let (message, line) = (error.to_string(), error.location().map(|place| place.line()));
    let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    // The line says as much as `claims[3].kind: ` does.
    let cause = match message.split_once(": ") {
        Some((steps, cause)) if !steps.contains([' ', '`']) => cause,
        _ => message,
    };
    FileError { path: path.to_owned(), line, cause: in_plain_words(cause) }
}

pub(super) fn in_plain_words(message: &str) -> String {
    let says = |words: &[&str]| words.iter().any(|word| message.contains(word));
    match message.split('`').skip(1).step_by(2).collect_vec()[..] {
        [key] if says(&["missing field"]) => format!("the key `{key}` is missing"),
        [key, ref known @ ..] if says(&["unknown field"]) => unknown("key", key, known),
        [word, ref known @ ..] if says(&["unknown variant"]) => unknown("word", word, known),
        _ if says(&["cannot start any token", "tab character"]) => {
            format!("{message}; indent with spaces, not tabs, and {QUOTE_IT}")
        }
        _ if says(&["did not find expected", "not allowed in this context", "type: map"]) => {
            format!("{message}; check the indentation, and {QUOTE_IT}")
        }
        _ => message.to_owned(),
    }
}

/// The message for a name that is none of the `known` ones.
pub(crate) fn unknown(what: &str, name: &str, known: &[&str]) -> String {
    match nearest(name, known) {
        Some(near) => format!("unknown {what} `{name}`; did you mean `{near}`?"),
        None => format!("unknown {what} `{name}`; use one of {}", known.join(", ")),
    }
}
