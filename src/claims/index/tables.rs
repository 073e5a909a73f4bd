//! The report as Markdown and as CSV. Text from a claim stays text in both.

use itertools::Itertools;

use super::{Checked, Report, Verdict};

const PREAMBLE: &str = "\
# Index of claims

Written from a run of the suite by `cargo claims report --format markdown`. Do not edit.

A *sampled theorem* has a proof and is tried on random cases; a *certified* one also has a finite certificate that its
test checks. A *bounded search* holds only within its bounds. A *witness* is a particular position. An *erratum* is a
sentence that is false, and its name says what is true. *Reconstructed* and *stand-in* input was fitted to the essay's
figures, so a match on it is no independent confirmation.";

impl Report {
    /// The index as Markdown, with an anchor for each test name. The same results give the same text.
    pub fn markdown(&self) -> String {
        let mut blocks = vec![PREAMBLE.to_owned(), table(&self.counts(), "---:")];
        let problems = self.problems.iter().map(|problem| format!("- {}", escape(problem)));
        let failures = problems.chain(self.failures().map(pointer)).join("\n");
        let errata = self.errata().map(pointer).join("\n");
        for (heading, list) in [("Failures", failures), ("Errata", errata)] {
            blocks.extend((!list.is_empty()).then(|| format!("## {heading}\n\n{list}")));
        }
        for essay in &self.essays {
            blocks.push(format!("## {}", escape(&essay.title)));
            blocks
                .extend(self.claims.iter().filter(|it| it.listing.essay == essay.essay).map(entry));
        }
        blocks.join("\n\n")
    }

    /// One row for each claim.
    pub fn csv(&self) -> String {
        let header = ["test", "essay", "kind", "says", "lines", "input", "result"];
        let rows = self.claims.iter().map(|Checked { listing, result, .. }| {
            [
                listing.test.to_string(),
                listing.essay.clone(),
                listing.test.kind.to_string(),
                not_a_formula(&listing.claim.says),
                listing.lines.iter().join(" "),
                listing.claim.input.to_string().replace('-', "_"),
                result.to_string(),
            ]
        });
        let mut csv = csv::Writer::from_writer(Vec::new());
        for row in std::iter::once(header.map(str::to_owned)).chain(rows) {
            csv.write_record(row).expect("rows of one length, written to memory");
        }
        let bytes = csv.into_inner().expect("written to memory");
        String::from_utf8_lossy(&bytes).trim_end().to_owned()
    }
}

fn pointer(Checked { listing, .. }: &Checked) -> String {
    format!("- {}, {}: {}", listing.link(""), listing.place(), escape(&listing.claim.says))
}

fn entry(checked: &Checked) -> String {
    let Checked { listing, result, evidence, .. } = checked;
    let (test, claim) = (&listing.test, &listing.claim);
    let names = std::iter::once(test).chain(&claim.formerly);
    let anchors = names.map(|name| format!("<a id=\"{name}\"></a>")).join("");
    let result = if *result == Verdict::Pass { "passed" } else { "**failed**" };
    let bounds = claim.given.iter().map(|(key, value)| format!("{key} = {value}")).join("; ");
    let facts = [
        ("Bounds", bounds),
        ("Proof", claim.proof.clone().unwrap_or_default()),
        ("Certificate", evidence.certificates.join("; ")),
        ("Reading", claim.reading.clone().unwrap_or_default()),
        ("Problems", evidence.problems.join("; ")),
    ];
    let facts = facts.iter().filter(|(_, text)| !text.is_empty());
    let facts = facts.map(|(name, text)| format!("\n- {name}: {}", escape(text))).join("");
    let mut entry = format!(
        "### {anchors}`{test}`\n\n{}\n\n- Test: {}, {}, {result}{facts}",
        escape(&claim.says),
        checked.standing(),
        listing.place(),
    );
    let mut rows = vec![["figure", "stated", "computed"].map(str::to_owned).to_vec()];
    rows.extend(checked.figures().into_iter().map(|(key, stated, computed)| {
        vec![key.to_owned(), stated.unwrap_or_default(), computed.unwrap_or_default()]
    }));
    if rows.len() > 1 {
        entry += &format!("\n\n{}", table(&rows, "---"));
    }
    entry
}

/// The first row is the header. `rule` aligns every column but the first.
fn table(rows: &[Vec<String>], rule: &str) -> String {
    let line =
        |row: &Vec<String>| format!("| {} |", row.iter().map(|cell| inline(cell)).join(" | "));
    let mut lines = rows.iter().map(line).collect_vec();
    lines.insert(1, format!("|---|{}", format!("{rule}|").repeat(rows[0].len() - 1)));
    lines.join("\n")
}

/// Text on one line, in which nothing is markup.
fn inline(text: &str) -> String {
    let text =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|it| !it.is_empty());
    let text = format!(" {} ", text.format(" "));
    let escape = |(before, c, after): (char, char, char)| match c {
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '&' => "&amp;".to_owned(),
        '_' if before.is_alphanumeric() && after.is_alphanumeric() => c.to_string(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' | '#' => format!("\\{c}"),
        _ => c.to_string(),
    };
    text.chars().tuple_windows().map(escape).collect()
}

/// As [`inline`], for text that may open a line and so be taken for a list or a rule.
fn escape(text: &str) -> String {
    let mut text = inline(text);
    let mark = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    let marks: &[&str] = if mark == 0 { &["-", "+"] } else { &[". ", ") "] };
    if marks.iter().any(|it| format!("{} ", &text[mark..]).starts_with(it)) {
        text.insert(mark, '\\');
    }
    text
}

/// A spreadsheet would run a cell that opens like a formula.
fn not_a_formula(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{}", text.replace(|c: char| c.is_control(), " "))
}
