//! Bounds that are written once: named under `bounds`, and given to claims as `$name`, or from
//! another claim file as `$essay.name`.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use itertools::Itertools;
use serde::Deserialize;

use super::{
    Claim, Entry, FileError,
    names::{NAMES, is_name},
    yaml::{self, Outline},
};

type Bounds = BTreeMap<String, Entry>;

/// All that one claim file reads of another, so that two may share each other's bounds.
#[derive(Deserialize)]
struct Shared {
    #[serde(default)]
    bounds: Bounds,
}

/// Puts each bound's value wherever the claims of the file at `path` are given its name.
pub(super) fn resolve(
    claims: &mut [Claim],
    own: &Bounds,
    path: &Path,
    outline: &Outline,
) -> Result<(), FileError> {
    let mut scope = Scope { path, own, others: BTreeMap::new(), used: BTreeSet::new() };
    for (name, value) in own {
        let fault = |cause| outline.fault(&["bounds", name], format!("the bound `{name}` {cause}"));
        if !is_name(name) {
            return Err(fault(format!("needs another name: {NAMES}")));
        } else if value.items().iter().any(|item| reference(item).is_some()) {
            return Err(fault("names another bound; give it a value".to_owned()));
        }
    }
    for (place, claim) in claims.iter_mut().enumerate() {
        for (key, entry) in &mut claim.given {
            let fault = |cause| outline.fault(&["claims", &place.to_string(), "given", key], cause);
            *entry = scope.resolve(entry).map_err(fault)?;
        }
    }
    // Raising a bound that nothing reads would look like a wider search, and be none.
    match own.keys().find(|&name| !scope.used.contains(name)) {
        None => Ok(()),
        Some(name) => Err(outline.fault(
            &["bounds", name],
            format!("no claim of this file is given `${name}`; use the bound here, or remove it"),
        )),
    }
}

/// The bounds that one file can name.
struct Scope<'a> {
    path: &'a Path,
    own: &'a Bounds,
    others: BTreeMap<String, Bounds>,
    used: BTreeSet<String>,
}

impl Scope<'_> {
    fn resolve(&mut self, entry: &Entry) -> Result<Entry, String> {
        match entry {
            Entry::One(text) => self.value(text),
            Entry::List(items) => {
                let values: Vec<Entry> = items.iter().map(|item| self.value(item)).try_collect()?;
                Ok(Entry::List(values.iter().flat_map(Entry::items).cloned().collect()))
            }
        }
    }

    fn value(&mut self, text: &str) -> Result<Entry, String> {
        let Some((essay, name)) = reference(text) else { return Ok(Entry::One(text.to_owned())) };
        let path = essay.map(|essay| self.path.with_file_name(format!("{essay}.yaml")));
        let bounds = match essay.zip(path).filter(|(_, path)| path != self.path) {
            None => {
                self.used.insert(name.to_owned());
                self.own
            }
            Some((essay, _)) if self.others.contains_key(essay) => &self.others[essay],
            Some((essay, path)) => {
                let shared: Shared =
                    yaml::read(&path).map_err(|error| format!("`{text}` needs {error}"))?;
                self.others.entry(essay.to_owned()).or_insert(shared.bounds)
            }
        };
        bounds.get(name).cloned().ok_or_else(|| {
            let file = essay.map_or("this file".to_owned(), |essay| format!("{essay}.yaml"));
            match &bounds.keys().map(String::as_str).collect_vec()[..] {
                [] => format!("`{text}` names a bound, but {file} has no `bounds`"),
                known => yaml::unknown("bound", name, known),
            }
        })
    }
}

/// The essay, if any, and the bound that a value names. `$5` and `$x$` name none.
fn reference(text: &str) -> Option<(Option<&str>, &str)> {
    let text = text.strip_prefix('$')?;
    let (essay, name) = text.split_once('.').map_or((None, text), |(a, b)| (Some(a), b));
    (essay.is_none_or(is_name) && is_name(name)).then_some((essay, name))
}
