//! Test names cited in prose, and whether they lead anywhere.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Finding;
use crate::files::{ClaimFile, Kind};

/// The search for a nearest name is slow, and after this many the reader has the idea.
const MOST_SUGGESTIONS: usize = 50;

/// The names that may be cited: those of the claims, and those that they had `formerly`.
#[derive(Clone, Debug, Default)]
pub struct Citable {
    essays: FxHashSet<String>,
    /// From each name to the present one.
    names: FxHashMap<String, String>,
}

/// What came of checking the citations in a text.
#[derive(Clone, Debug, Default)]
pub struct Citations {
    pub count: usize,
    /// Those that name no test.
    pub unknown: Vec<Finding>,
    /// Those that resolve through a former name.
    pub renamed: Vec<Finding>,
}

impl Citable {
    pub fn new<'a>(files: impl IntoIterator<Item = &'a ClaimFile>) -> Self {
        let mut citable = Self::default();
        for file in files {
            citable.essays.insert(file.essay.clone());
            for claim in &file.claims {
                let name = file.test_name(claim).to_string();
                for former in &claim.formerly {
                    citable.names.entry(former.to_string()).or_insert_with(|| name.clone());
                }
                citable.names.insert(name.clone(), name);
            }
        }
        citable
    }

    /// Checks every `<essay>::<kind>::<name>` in `text`, in code and in link targets too.
    /// A name is taken for a citation if its kind or its essay is real. `place` names the text.
    pub fn check(&self, place: &str, text: &str) -> Citations {
        let mut found = Citations::default();
        for (line, text) in (1..).zip(text.lines()) {
            // A link repeats the name in its target.
            let mut seen = FxHashSet::default();
            for name in paths(text).filter_map(|path| self.cited(&text[path])) {
                if !seen.insert(name.clone()) {
                    continue;
                }
                found.count += 1;
                match self.names.get(&name) {
                    Some(present) if *present == name => {}
                    Some(present) => {
                        let note = format!("cites {name}, which is now {present}");
                        found.renamed.push(Finding::new(place, line, note));
                    }
                    None => {
                        let hint = (found.unknown.len() < MOST_SUGGESTIONS)
                            .then(|| Some(format!("; the nearest is {}", self.nearest(&name)?)));
                        let hint = hint.flatten().unwrap_or_default();
                        let problem = format!("cites {name}, which is no test{hint}");
                        found.unknown.push(Finding::new(place, line, problem));
                    }
                }
            }
        }
        found
    }

    /// The test that a path cites. An rstest case cites its parent.
    fn cited(&self, path: &str) -> Option<String> {
        let path = path.replace('\\', "");
        let parts: Vec<&str> = path.split("::").collect();
        let cites = |name: &&[&str]| is_kind(name[1]) || self.essays.contains(name[0]);
        parts.windows(3).find(cites).map(|name| name.join("::"))
    }

    fn nearest(&self, name: &str) -> Option<&String> {
        let name: String = name.chars().take(256).collect();
        let distance = |known: &str| strsim::levenshtein(&name, known);
        self.names
            .iter()
            .map(|(known, present)| (distance(known), present))
            .min()
            .map(|near| near.1)
    }
}

/// Each list of citations in `text`, whether or not they resolve, with all that was added to hold it.
pub(super) fn asides(text: &str) -> Vec<Range<usize>> {
    let is_a_comma = |c: char| c.is_whitespace() || ",;".contains(c);
    let mut lists: Vec<Range<usize>> = Vec::new();
    for name in paths(text).filter(|path| text[path.clone()].split("::").skip(1).any(is_kind)) {
        match lists.last_mut() {
            Some(list)
                if matches!(text[list.end..name.start].trim_matches(is_a_comma), "" | "and") =>
            {
                list.end = name.end;
            }
            _ => lists.push(name),
        }
    }
    lists.into_iter().map(|list| with_brackets(text, list)).collect()
}

fn with_brackets(text: &str, mut list: Range<usize>) -> Range<usize> {
    loop {
        let (before, after) = (text[..list.start].trim_end(), text[list.end..].trim_start());
        let before =
            before.strip_suffix("see").or(before.strip_suffix("See")).unwrap_or(before).trim_end();
        match (before.chars().next_back(), after.chars().next()) {
            (Some('('), Some(')')) | (Some('['), Some(']')) | (Some('<'), Some('>')) => {
                list = before.len() - 1..text.len() - after.len() + 1;
            }
            _ => break,
        }
    }
    // A citation set before punctuation brought its own space, and perhaps a comma or a stop.
    let (before, after) = (text[..list.start].trim_end(), &text[list.end..]);
    if after.chars().next().is_none_or(|c| c.is_whitespace() || ".,;:?!".contains(c)) {
        let stops = after.starts_with('.');
        list.start = before.len() - usize::from(stops && before.ends_with(','));
        list.end += usize::from(stops && before.ends_with(['.', '?', '!']));
    }
    list
}

fn is_kind(word: &str) -> bool {
    word.parse::<Kind>().is_ok()
}

/// Every run of three or more names joined by `::`. Underscores at its ends are emphasis.
fn paths(text: &str) -> impl Iterator<Item = Range<usize>> {
    let in_path = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | ':' | '\\');
    let edge = |c: char| !c.is_ascii_alphanumeric();
    let mut at = 0;
    let runs = text.split_inclusive(move |c| !in_path(c)).map(move |run| {
        at += run.len();
        (at - run.len(), run)
    });
    runs.filter(|(_, run)| run.contains("::")).filter_map(move |(start, run)| {
        // One colon before the name, as in `see:a::b::c`, is punctuation.
        let first = run.trim_start_matches(edge);
        let first = &first[..first.find("::")?];
        let lead = run.len() - run.trim_start_matches(edge).len()
            + first.rfind(':').map_or(0, |at| at + 1);
        let path = run[lead..].trim_end_matches(edge);
        (path.matches("::").count() >= 2).then(|| start + lead..start + lead + path.len())
    })
}
