//! A proposal, as the person reads it.

use anstyle::AnsiColor;
use itertools::Itertools;
use similar::{ChangeTag, TextDiff};

use super::super::{from_here, one_line, printable};
use crate::{
    claims::{
        Claim, Input,
        prose::Finding,
        update::{Moved, Proposal, Quotation},
    },
    output::bold,
};

pub fn of(proposal: &Proposal) -> String {
    let Proposal { name, cause, claim, figures, snapshots, sentences, obstacles, .. } = proposal;
    let mut lines = vec![bold(name), format!("  {:9}{cause}", "why")];
    lines.extend(claim.iter().flat_map(entry));
    lines.extend(figures.iter().map(|Moved { name, before, after }| {
        fact("moved", &format!("{name}: {before} → {after}"))
    }));
    for Moved { name, before, after } in snapshots {
        lines.push(format!("\n  {name}"));
        let (old, new) = (before.lines().collect_vec(), after.lines().collect_vec());
        let difference = TextDiff::from_slices(&old, &new);
        for (place, hunk) in difference.grouped_ops(2).iter().enumerate() {
            lines.extend((place > 0).then(|| "    …".to_owned()));
            let changes = hunk.iter().flat_map(|it| difference.iter_changes(it));
            lines.extend(changes.map(|it| marked(it.tag(), it.value())));
        }
    }
    for Quotation { label, file, line, before, after, note, .. } in sentences {
        lines.push(format!(
            "\n  {}:{line}  {label}  {}",
            from_here(file).display(),
            one_line(note)
        ));
        if before == after {
            lines.push(marked(ChangeTag::Equal, after));
        } else {
            lines.extend([marked(ChangeTag::Delete, before), marked(ChangeTag::Insert, after)]);
        }
    }
    if !obstacles.is_empty() {
        lines.push(format!("\n{}\n{}", bold("This cannot be accepted:"), findings(obstacles)));
    }
    lines.join("\n") + "\n"
}

pub fn findings(findings: &[Finding]) -> String {
    let set_in = |it: &Finding| it.to_string().lines().map(printable).join("\n    ");
    findings.iter().map(|it| format!("  {}", set_in(it))).join("\n")
}

/// All of a claim's entry that a review vouches for.
fn entry(claim: &Claim) -> Vec<String> {
    fn listed<'a>(map: impl IntoIterator<Item = (&'a String, impl std::fmt::Display)>) -> String {
        map.into_iter().map(|(key, value)| format!("{key} = {value}")).join("; ")
    }
    let facts = [
        ("says", claim.says.clone()),
        ("reading", claim.reading.clone().unwrap_or_default()),
        ("proof", claim.proof.clone().unwrap_or_default()),
        ("among", claim.among.clone().unwrap_or_default()),
        ("given", listed(&claim.given)),
        (
            "input",
            if claim.input == Input::Stated { String::new() } else { claim.input.to_string() },
        ),
        ("stated", listed(&claim.stated)),
        ("read", listed(&claim.read_from)),
        ("correct", listed(&claim.correct)),
        (
            "retired",
            if claim.corrected { "once you accept its sentences as corrected" } else { "" }
                .to_owned(),
        ),
    ];
    facts.iter().filter(|(_, text)| !text.is_empty()).map(|(key, text)| fact(key, text)).collect()
}

fn fact(key: &str, text: &str) -> String {
    format!("  {key:9}{}", one_line(text))
}

fn marked(tag: ChangeTag, text: &str) -> String {
    let style = match tag {
        ChangeTag::Equal => anstyle::Style::new(),
        ChangeTag::Delete => AnsiColor::Red.on_default(),
        ChangeTag::Insert => AnsiColor::Green.on_default(),
    };
    format!("  {style}{tag} {}{style:#}", printable(text))
}
