//! The report as text for a terminal or a log.

use std::cmp::Reverse;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::{Checked, EssayCounts, Report, Verdict, runner::UNFINISHED};
use crate::files::{Kind, printable};

const WIDTH: usize = 100;

impl Report {
    /// The index for a reader who starts at the top: failures, errata and counts, then every claim.
    pub fn text(&self) -> String {
        let errata = self.errata().map(|it| named(it, &it.listing.claim.says)).join("\n");
        let opening = [self.failures_text(), section("Errata", &errata), self.counts_text()];
        paragraphs(opening.into_iter().chain(self.essays_text()))
    }

    /// The index for the end of a long output: every claim, then failures, errata and counts.
    pub(crate) fn closing_text(&self) -> String {
        let errata = self.errata().map(|it| format!("  {}", it.listing.test)).join("\n");
        let ending = [self.failures_text(), section("Errata", &errata), self.counts_text()];
        paragraphs(self.essays_text().chain(ending))
    }

    fn essays_text(&self) -> impl Iterator<Item = String> {
        self.essays.iter().map(|EssayCounts { essay, title, .. }| {
            section(&format!("{essay}: {title}"), &self.claims_of(essay).map(entry).join("\n"))
        })
    }

    /// The failures under their verdicts, and what to do about each verdict.
    pub fn failures_text(&self) -> String {
        let problems = self.problems.iter().map(|it| format!("  {}", indented(it, 6).trim_start()));
        let failures = self.failures().filter_map(|it| {
            // The breakdown is listed once, and not under every claim.
            let problems =
                it.evidence.problems().into_iter().filter(|it| it != UNFINISHED).join("\n");
            (!problems.is_empty())
                .then(|| (it.verdict(), named(it, &format!("{}: {problems}", it.verdict()))))
        });
        let (verdicts, failures): (Vec<_>, Vec<_>) =
            failures.sorted_by_key(|it| Reverse(it.0)).unzip();
        let snapshots = self.failed_checks.iter().flat_map(|it| &it.stale_snapshots);
        let verdicts =
            verdicts.into_iter().chain(snapshots.map(|_| Verdict::FiguresMoved)).unique();
        let mut advice = verdicts.map(|it| format!("  {it}\n{}", indented(it.advice(), 6)));
        let failures = section("Failures", &problems.chain(failures).join("\n"));
        paragraphs([failures, section("What to do", &advice.join("\n"))].into_iter())
    }

    pub(super) fn counts_text(&self) -> String {
        let table = section("Counts", &self.counts_table().text());
        format!("{table}\n\n{}", self.counts_remarks().join("\n"))
    }
}

/// A claim's result and name, and under them its standing.
fn entry(checked: &Checked) -> String {
    let Checked { listing, evidence, .. } = checked;
    let claim = &listing.claim;
    let mut facts = vec![checked.standing()];
    if claim.kind == Kind::Theorem && checked.passed() {
        facts[0] += &format!(", {} cases", evidence.cases);
    }
    if claim.kind == Kind::Search {
        facts.extend(checked.bounds());
    }
    facts.push(listing.place());
    for (key, stated, computed) in checked.figures() {
        let is_approximate = claim.stated.get(key).is_some_and(|figure| !figure.is_exact());
        match (stated, computed, claim.kind) {
            (Some(stated), Some(computed), Kind::Erratum) => {
                facts.push(format!("{key} = {computed}, not {stated}"))
            }
            (Some(stated), Some(computed), _) if is_approximate => {
                facts.push(format!("{key} = {computed}, stated as {stated}"))
            }
            _ => {}
        }
    }
    let (mark, colour, remark) = match checked.verdict() {
        Verdict::Holds if listing.is_an_open_erratum() => {
            ("WRONG", AnsiColor::Yellow, format!("The essay is wrong. {}\n", claim.says))
        }
        Verdict::Holds => ("ok", AnsiColor::Green, String::new()),
        verdict => ("FAIL", AnsiColor::Red, format!("{verdict}; ")),
    };
    let style = Style::new().fg_color(Some(colour.into()));
    format!(
        "  {style}{mark:5}{style:#} {}\n{}",
        listing.test,
        indented(&(remark + &facts.join("; ")), 10)
    )
}

fn named(Checked { listing, .. }: &Checked, detail: &str) -> String {
    format!("  {} ({})\n{}", listing.test, listing.place(), indented(detail, 6))
}

fn section(heading: &str, body: &str) -> String {
    let (bold, heading) = (Style::new().bold(), printable(heading));
    if body.is_empty() { String::new() } else { format!("{bold}{heading}{bold:#}\n{body}") }
}

fn paragraphs(parts: impl Iterator<Item = String>) -> String {
    parts.filter(|part| !part.is_empty()).join("\n\n")
}

/// Each line set in and wrapped, with nothing in it that a terminal would obey.
fn indented(text: &str, by: usize) -> String {
    let margin = " ".repeat(by);
    let options = textwrap::Options::new(WIDTH).initial_indent(&margin).subsequent_indent(&margin);
    let options = options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
    text.lines().map(|line| textwrap::fill(&printable(line), &options)).join("\n")
}
