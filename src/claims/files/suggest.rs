//! The name that a mistyped one was probably meant to be.

/// The candidate that `wrong` is most likely a slip for, if any is close.
pub fn nearest<T: AsRef<str>>(wrong: &str, candidates: impl IntoIterator<Item = T>) -> Option<T> {
    let wrong: String = wrong.chars().take(256).flat_map(char::to_lowercase).collect();
    candidates
        .into_iter()
        .map(|candidate| {
            (strsim::normalized_damerau_levenshtein(&wrong, candidate.as_ref()), candidate)
        })
        .filter(|(likeness, _)| *likeness >= 0.6)
        .max_by(|(a, _), (b, _)| a.total_cmp(b))
        .map(|(_, candidate)| candidate)
}

/// A question to end a message with, if a candidate is close.
pub fn suggestion(wrong: &str, candidates: impl IntoIterator<Item: AsRef<str>>) -> String {
    let near = nearest(wrong, candidates);
    near.map(|near| format!("; did you mean `{}`?", near.as_ref())).unwrap_or_default()
}
