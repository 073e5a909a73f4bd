//! What `serde_yaml` refuses, said so that an author can put it right.

use std::path::Path;

use itertools::Itertools;

use crate::files::{FileError, suggest::nearest};

/// Room for a game nested 200 deep. `serde_yaml` takes quadratic time to refuse deeper brackets.
const DEEPEST_BRACKETS: usize = 256;

const QUOTE_IT: &str = "if this is a game or other text, quote it, as in \"*2\" or \"{1|0}\"";

/// Counts the brackets that open lists and maps, and not those in comments, quotes or other text.
pub(super) fn check_nesting(text: &str, path: &Path) -> Result<(), FileError> {
    let mut depth = 0_usize;
    for (index, line) in text.lines().enumerate() {
        if depth == 0 && !line.contains('[') && !line.contains('{') {
            continue;
        }
        let mut quote = None;
        for (at, c) in line.char_indices() {
            let before = &line[..at];
            let opens =
                || before.trim_end().chars().next_back().is_none_or(|c| "[{,:-?".contains(c));
            match c {
                _ if quote.is_some() => {
                    quote = quote.filter(|&open| open != c || before.ends_with('\\'))
                }
                '"' | '\'' if opens() => quote = Some(c),
                '#' if at == 0 || before.ends_with([' ', '\t']) => break,
                '[' | '{' if depth > 0 || opens() => depth += 1,
                ']' | '}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > DEEPEST_BRACKETS {
                let cause = format!("brackets nest deeper than the limit of {DEEPEST_BRACKETS}");
                return Err(FileError::at(path, index + 1, cause));
            }
        }
    }
    Ok(())
}

pub(super) fn explain(error: &serde_yaml::Error, path: &Path) -> FileError {
    let (mut message, place) = (error.to_string(), error.location());
    if let Some(place) = &place {
        let repeated = format!(" at line {} column {}", place.line(), place.column());
        message = message.replacen(&repeated, "", 1);
    }
    // The line says as much as `claims[3].kind: ` does.
    let message = match message.split_once(": ") {
        Some((steps, cause)) if !steps.contains([' ', '`']) => cause,
        _ => &message,
    };
    let says = |words: &[&str]| words.iter().any(|word| message.contains(word));
    let names = message.split('`').skip(1).step_by(2).collect_vec();
    let cause = match names[..] {
        [key] if says(&["missing field"]) => format!("the key `{key}` is missing"),
        [key, ref known @ ..] if says(&["unknown field"]) => unknown("key", key, known),
        [word, ref known @ ..] if says(&["unknown variant"]) => unknown("word", word, known),
        _ if says(&["unknown anchor", "scanning an alias"]) => {
            "YAML reads a leading `*` as an alias; quote it, as in \"*2\"".to_owned()
        }
        _ if says(&["cannot start any token", "tab character"]) => {
            format!("{message}; indent with spaces, not tabs, and {QUOTE_IT}")
        }
        _ if says(&["did not find expected", "not allowed in this context", "type: map"]) => {
            format!("{message}; check the indentation, and {QUOTE_IT}")
        }
        _ if says(&["recursion limit"]) => {
            format!("lists and maps nest deeper than the limit of 128; {QUOTE_IT}")
        }
        _ => message.to_owned(),
    };
    FileError { path: path.to_owned(), line: place.map(|place| place.line()), cause }
}

/// The message for a name that is none of the `known` ones.
pub(crate) fn unknown(what: &str, name: &str, known: &[&str]) -> String {
    match nearest(name, known) {
        Some(near) => format!("unknown {what} `{name}`; did you mean `{near}`?"),
        None => format!("unknown {what} `{name}`; use one of {}", known.join(", ")),
    }
}
