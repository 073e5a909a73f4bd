//! The report as Markdown and as CSV. Text from a claim stays text in both.

use itertools::Itertools;

use super::{Checked, EssayCounts, Listing, Report, TextTable, Verdict, markdown_text};
use crate::files::{Input, printable};

pub(super) const PREAMBLE: &str = "\
# Index of claims

Written from a run of the suite by `cargo claims report --format markdown`. Do not edit.

A *sampled theorem* has a proof and is tried on random cases; a *certified* one also has a finite certificate that its
test checks. A *bounded search* holds only within its bounds, and a *bounded count* states nothing but its figures.
A *witness* is a particular position. An *erratum* is a sentence that is false, and its name says what is true.
*Reconstructed* and *stand-in* input was fitted to the essay's figures, so a match on it is no independent confirmation.
Input that is *pinned down* was fitted too, and a test shows that nothing else in the family named would fit.";

impl Report {
    /// The index as Markdown, with an anchor for each test name. The same results give the same text.
    pub fn markdown(&self) -> String {
        let mut blocks = vec![PREAMBLE.to_owned(), self.counts_table().markdown()];
        let problems = self.problems.iter().map(|problem| format!("- {}", markdown_text(problem)));
        let failures = problems.chain(self.failures().map(pointer)).join("\n");
        let errata = self.errata().map(pointer).join("\n");
        for (heading, list) in [("Failures", failures), ("Errata", errata)] {
            blocks.extend((!list.is_empty()).then(|| format!("## {heading}\n\n{list}")));
        }
        for essay in &self.essays {
            blocks.push(format!("## {}", markdown_text(&essay.title)));
            blocks
                .extend(self.claims.iter().filter(|it| it.listing.essay == essay.essay).map(entry));
        }
        blocks.join("\n\n")
    }

    /// The open errata, as a list for each essay that has any.
    pub(super) fn errata_markdown(&self) -> String {
        let mut blocks = Vec::new();
        for EssayCounts { essay, title, .. } in &self.essays {
            let errata =
                self.claims_of(essay).map(|it| &it.listing).filter(|it| it.is_an_open_erratum());
            let errata = errata.map(correction).collect_vec();
            if !errata.is_empty() {
                blocks.push(format!("## {}\n\n{}", markdown_text(title), errata.join("\n")));
            }
        }
        if blocks.is_empty() { "No erratum is open.".to_owned() } else { blocks.join("\n\n") }
    }

    /// One row for each claim.
    pub fn csv(&self) -> String {
        let header = ["test", "essay", "kind", "says", "lines", "input", "result"];
        let rows = self.claims.iter().map(|checked @ Checked { listing, .. }| {
            [
                listing.test.to_string(),
                listing.essay.clone(),
                listing.test.kind.to_string(),
                not_a_formula(&listing.claim.says),
                listing.lines.iter().join(" "),
                listing.claim.input.to_string().replace('-', "_"),
                checked.result().to_owned(),
            ]
        });
        TextTable::new(header, rows).csv()
    }
}

fn pointer(Checked { listing, .. }: &Checked) -> String {
    format!("- {}, {}: {}", listing.link(""), listing.place(), markdown_text(&listing.claim.says))
}

fn correction(listing: &Listing) -> String {
    let Listing { test, claim, .. } = listing;
    let mut figures = claim.stated.iter().map(|(key, stated)| {
        format!("{}: {}, not {stated}", key.replace('_', " "), claim.correct[key])
    });
    let figures = (!claim.stated.is_empty()).then(|| format!("({}.)", figures.join("; ")));
    let input =
        (claim.input != Input::Stated).then(|| format!("This rests on {} input.", claim.input));
    let text = [claim.says.clone()].into_iter().chain(figures).chain(input).join(" ");
    format!("- **At {}.** {}\n  `{test}`", listing.place(), markdown_text(&text))
}

fn entry(checked: &Checked) -> String {
    let Checked { listing, evidence, .. } = checked;
    let (test, claim) = (&listing.test, &listing.claim);
    let names = std::iter::once(test).chain(&claim.formerly);
    let anchors = names.map(|name| format!("<a id=\"{name}\"></a>")).join("");
    let result = match checked.verdict() {
        Verdict::Holds if listing.is_an_open_erratum() => "the essay is wrong".to_owned(),
        Verdict::Holds => "passed".to_owned(),
        verdict => format!("**failed**: {verdict}"),
    };
    let ties =
        listing.ties.iter().map(|it| format!("{} ({}) = {}", it.number, it.sentence, it.tie));
    let hard_cases = evidence.hard_cases.iter().map(|(name, count)| format!("{name} ({count})"));
    let facts = [
        ("Bounds", checked.bounds().join("; ")),
        ("Counterexample", checked.counterexamples.values().join("; ")),
        ("Ties", ties.format("; ").to_string()),
        ("Proof", claim.proof.clone().unwrap_or_default()),
        ("Hard cases", hard_cases.format("; ").to_string()),
        ("Certificate", evidence.certificates.join("; ")),
        ("Reading", claim.reading.clone().unwrap_or_default()),
        ("Problems", evidence.problems().join("; ")),
    ];
    let facts = facts.iter().filter(|(_, text)| !text.is_empty());
    let facts = facts.map(|(name, text)| format!("\n- {name}: {}", markdown_text(text))).join("");
    let mut entry = format!(
        "### {anchors}`{test}`\n\n{}\n\n- Test: {}, {}, {result}{facts}",
        markdown_text(&claim.says),
        markdown_text(&checked.standing()),
        listing.place(),
    );
    let figures = checked.figures();
    if !figures.is_empty() {
        let rows = figures.into_iter().map(|(key, stated, computed)| {
            [key.to_owned(), stated.unwrap_or_default(), computed.unwrap_or_default()]
        });
        entry +=
            &format!("\n\n{}", TextTable::new(["figure", "stated", "computed"], rows).markdown());
    }
    entry
}

/// A spreadsheet would run a cell that opens like a formula.
fn not_a_formula(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{}", printable(text))
}
