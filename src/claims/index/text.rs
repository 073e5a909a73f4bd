//! The report as text for a terminal or a log.

use std::cmp::Reverse;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::{
    Checked, EssayCounts, Report, TestResult, Verdict, runner::UNFINISHED, text_table::TextTable,
};
use crate::{
    files::{Input, Kind},
    prose::TieCounts,
};

const WIDTH: usize = 100;

impl Report {
    /// The index for a reader who starts at the top: failures, errata and counts, then every claim.
    pub fn text(&self) -> String {
        let errata = self.errata().map(|it| named(it, &it.listing.claim.says)).join("\n");
        let opening = [self.failures_text(), section("Errata", &errata), self.counts_text()];
        paragraphs(opening.into_iter().chain(self.essays_text()))
    }

    /// The index for the end of a long output: every claim, then failures, errata and counts.
    pub fn closing_text(&self) -> String {
        let errata = self.errata().map(|it| format!("  {}", it.listing.test)).join("\n");
        let ending = [self.failures_text(), section("Errata", &errata), self.counts_text()];
        paragraphs(self.essays_text().chain(ending))
    }

    /// Each essay's claims in the order of its prose, and then those that go beyond it.
    fn essays_text(&self) -> impl Iterator<Item = String> {
        self.essays.iter().map(|EssayCounts { essay, title, .. }| {
            let claims = self.claims.iter().filter(|it| it.listing.essay == *essay);
            let claims = claims.sorted_by_key(|it| it.listing.lines.first().unwrap_or(&usize::MAX));
            section(&format!("{essay}: {title}"), &claims.map(entry).join("\n"))
        })
    }

    /// The failures under their verdicts, and what to do about each verdict.
    pub(crate) fn failures_text(&self) -> String {
        let problems = self.problems.iter().map(|it| format!("  {}", indented(it, 6).trim_start()));
        let failures = self.failures().filter_map(|it| {
            // The breakdown is listed once, and not under every claim.
            let problems =
                it.evidence.problems().into_iter().filter(|it| it != UNFINISHED).join("\n");
            (!problems.is_empty())
                .then(|| (it.verdict, named(it, &format!("{}: {problems}", it.verdict))))
        });
        let (verdicts, failures): (Vec<_>, Vec<_>) =
            failures.sorted_by_key(|it| Reverse(it.0)).unzip();
        let snapshots = self.failed_checks.iter().flat_map(|(_, it)| &it.stale_snapshots);
        let verdicts =
            verdicts.into_iter().chain(snapshots.map(|_| Verdict::FiguresMoved)).unique();
        let mut advice = verdicts.map(|it| format!("  {it}\n{}", indented(it.advice(), 6)));
        let failures = section("Failures", &problems.chain(failures).join("\n"));
        paragraphs([failures, section("What to do", &advice.join("\n"))].into_iter())
    }

    pub(super) fn counts_text(&self) -> String {
        let header = [
            "\nessay",
            "certified\ntheorems",
            "sampled\ntheorems",
            "\nsearches",
            "\nwitnesses",
            "\nerrata",
            "\nfailed",
            "\nnumbers",
            "\ntied",
        ];
        let counts = |it: &EssayCounts| {
            let TieCounts { numbers, tied, .. } = it.ties;
            [
                it.certified,
                it.sampled,
                it.searches,
                it.witnesses,
                it.errata,
                it.failed,
                numbers,
                tied,
            ]
        };
        let row = |name: &str, essays: &[EssayCounts]| {
            let total =
                |column| essays.iter().map(|it| counts(it)[column]).sum::<usize>().to_string();
            [name.to_owned()].into_iter().chain((0..header.len() - 1).map(total)).collect_vec()
        };
        let rows = self.essays.iter().map(|it| row(&it.essay, std::slice::from_ref(it)));
        let total = (self.essays.len() > 1).then(|| row("total", &self.essays));
        let table = TextTable::new(header, rows.chain(total)).text();

        let TieCounts { wording, untied, .. } = self.essays.iter().map(|it| it.ties).sum();
        let total = |count: fn(&EssayCounts) -> usize| self.essays.iter().map(count).sum();
        let (all, failed) = (self.claims.len(), self.failures().count());
        let claims = |wanted: fn(&&Checked) -> bool| self.claims.iter().filter(wanted).count();
        let pinned = claims(|it| it.pinned_among.is_some());
        let fitted = claims(|it| it.listing.claim.input != Input::Stated) - pinned;
        let mut remarks = vec![format!("{} of {all} claims passed.", all - failed)];
        let verdicts = self.failures().map(|it| it.verdict).sorted().rev().dedup_with_count();
        let verdicts = verdicts.map(|(count, verdict)| format!("{verdict}: {count}")).join("; ");
        remarks.extend((failed > 0).then(|| format!("Of the others, {verdicts}.")));
        let counted = [
            (self.errata().count(), "Errata that are open, where the essay is WRONG"),
            (total(|it| it.corrected), "Errata since corrected"),
            (total(|it| it.counts), "Searches that only count"),
            (
                claims(|it| !it.listing.claim.reach.is_empty()),
                "Searches also run beyond their bounds",
            ),
            (total(|it| it.breaking), "Searches known to break there"),
            (pinned, "On fitted input that is pinned down within a family"),
            (fitted, "On fitted input, where a match is no independent confirmation"),
            (wording, "Numbers of claimed sentences that are only wording"),
            (untied, "Numbers that are NOT TIED to any test"),
        ];
        let counted = counted.iter().filter(|(count, _)| *count > 0);
        remarks.extend(counted.map(|(count, what)| format!("{what}: {count}.")));
        remarks
            .extend((!self.problems.is_empty()).then(|| "The suite as a whole FAILED.".to_owned()));
        remarks.extend(self.left_out.map(|count| {
            format!("This was part of the suite: {count} other claims did not run, or not whole.")
        }));
        format!("{}\n\n{}", section("Counts", &table), remarks.join("\n"))
    }
}

/// A claim's result and name, and under them its standing.
fn entry(checked: &Checked) -> String {
    let Checked { listing, evidence, result, verdict, .. } = checked;
    let claim = &listing.claim;
    let mut facts = vec![checked.standing()];
    if claim.kind == Kind::Theorem && *result == TestResult::Pass {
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
    let (mark, colour, remark) = match result {
        TestResult::Fail => ("FAIL", AnsiColor::Red, format!("{verdict}; ")),
        TestResult::Pass if claim.is_an_open_erratum() => {
            ("WRONG", AnsiColor::Yellow, format!("The essay is wrong. {}\n", claim.says))
        }
        TestResult::Pass => ("ok", AnsiColor::Green, String::new()),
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
    let (bold, heading) = (Style::new().bold(), heading.replace(char::is_control, " "));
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
    text.lines()
        .map(|line| textwrap::fill(&line.replace(char::is_control, " "), &options))
        .join("\n")
}
