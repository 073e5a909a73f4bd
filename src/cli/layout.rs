//! Claims, findings and paths as the commands show them. Nothing is wrapped, so that a command can
//! be pasted, and nothing is left that a terminal would obey.

use std::{collections::BTreeMap, fmt::Display, path::Path};

use itertools::Itertools;

use crate::claims::{Claim, Input, printable, prose::Finding};

pub type Fact = (&'static str, String);

/// All of a claim's entry that a review vouches for.
pub fn entry(claim: &Claim) -> Vec<Fact> {
    fn listed(map: &BTreeMap<String, impl Display>) -> String {
        map.iter().map(|(key, value)| format!("{key} = {value}")).join("; ")
    }
    let input = match claim.input {
        Input::Stated => String::new(),
        fitted if let Some(pin) = &claim.pinned_by => format!("{fitted}; pinned down by {pin}"),
        fitted => format!("{fitted}, so a match is no independent confirmation"),
    };
    vec![
        ("says", claim.says.clone()),
        ("reading", claim.reading.clone().unwrap_or_default()),
        ("proof", claim.proof.clone().unwrap_or_default()),
        ("among", claim.among.clone().unwrap_or_default()),
        ("given", listed(&claim.given)),
        ("input", input),
        ("stated", listed(&claim.stated)),
        ("read", listed(&claim.read_from)),
        ("correct", listed(&claim.correct)),
    ]
}

/// Each fact that says anything, beside its name.
pub fn facts(facts: impl IntoIterator<Item = Fact>) -> String {
    let facts = facts.into_iter().filter(|(_, text)| !text.is_empty());
    facts.map(|(name, text)| format!("  {name:9}{}", hanging(&text, 11))).join("\n")
}

pub fn findings(findings: &[Finding]) -> String {
    findings.iter().map(|it| format!("  {}", hanging(&it.to_string(), 4))).join("\n")
}

/// The text with each line but the first set in.
pub fn hanging(text: &str, by: usize) -> String {
    text.lines().map(printable).join(&format!("\n{:by$}", ""))
}

pub fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().join(" "))
}

pub fn from_here(file: &Path) -> &Path {
    std::env::current_dir().ok().and_then(|here| file.strip_prefix(here).ok()).unwrap_or(file)
}

/// A line for each file that was written.
pub fn wrote(files: &[impl AsRef<Path>]) -> String {
    files.iter().map(|file| format!("Wrote {}\n", from_here(file.as_ref()).display())).join("")
}
