//! A proposal, as the person reads it.

use anstyle::AnsiColor;
use itertools::{Itertools, chain};
use similar::{ChangeTag, TextDiff};

use crate::{
    claims::{
        printable,
        update::{Moved, Proposal, Quotation},
    },
    layout::{entry, facts, findings, from_here, one_line},
    output::bold,
};

pub fn of(proposal: &Proposal) -> String {
    let Proposal { name, cause, claim, figures, snapshots, sentences, obstacles, .. } = proposal;
    let retired = claim.iter().filter(|claim| claim.corrected);
    let retired = retired.map(|_| ("retired", "once you accept its sentences as corrected".into()));
    let moved =
        figures.iter().map(|it| ("moved", format!("{}: {} → {}", it.name, it.before, it.after)));
    let all = chain!([("why", cause.clone())], claim.iter().flat_map(entry), retired, moved);
    let mut lines = vec![bold(name), facts(all)];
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
        let (file, note) = (from_here(file).display(), one_line(note));
        lines.push(format!("\n  {file}:{line}  {label}  {note}"));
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

fn marked(tag: ChangeTag, text: &str) -> String {
    let style = match tag {
        ChangeTag::Equal => anstyle::Style::new(),
        ChangeTag::Delete => AnsiColor::Red.on_default(),
        ChangeTag::Insert => AnsiColor::Green.on_default(),
    };
    format!("  {style}{tag} {}{style:#}", printable(text))
}
