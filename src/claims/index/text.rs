//! The report as text for a terminal or a log.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::{Checked, EssayCounts, Report, TestResult, text_table::TextTable};
use crate::{
    files::{Input, Kind},
    prose::{Coverage, TieCounts},
};

const WIDTH: usize = 100;

impl Report {
    /// The index for a reader who starts at the top: failures, errata and counts, then every claim.
    pub fn text(&self) -> String {
        let errata = self.errata().map(|it| named(it, &it.listing.claim.says)).join("\n");
        let opening = [
            self.failures_text(),
            section("Errata", &errata),
            self.counts_text(),
            self.notes_text(),
        ];
        paragraphs(opening.into_iter().chain(self.essays_text()))
    }

    /// The index for the end of a long output: every claim, then failures, errata and counts.
    pub fn closing_text(&self) -> String {
        let errata = self.errata().map(|it| format!("  {}", it.listing.test)).join("\n");
        let ending = [
            self.notes_text(),
            self.failures_text(),
            section("Errata", &errata),
            self.counts_text(),
        ];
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

    fn notes_text(&self) -> String {
        let notes = self.coverages.iter().filter_map(Coverage::unrecorded);
        section("Notes", &notes.map(|note| indented(&note.to_string(), 2)).join("\n"))
    }

    fn failures_text(&self) -> String {
        let problems = self.problems.iter().map(|it| format!("  {}", indented(it, 6).trim_start()));
        let failures = self.failures().map(|it| named(it, &it.evidence.problems.join("\n")));
        section("Failures", &problems.chain(failures).join("\n"))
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
        let corrected: usize = self.essays.iter().map(|it| it.corrected).sum();
        let (all, failed) = (self.claims.len(), self.failures().count());
        let fitted =
            self.claims.iter().filter(|it| it.listing.claim.input != Input::Stated).count();
        let mut remarks = vec![format!("{} of {all} claims passed.", all - failed)];
        let counted = [
            (fitted, "On fitted input, where a match is no independent confirmation"),
            (corrected, "Errata since corrected"),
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
    let Checked { listing, evidence, result, .. } = checked;
    let mut facts = vec![checked.standing(), listing.place()];
    if listing.test.kind == Kind::Theorem && *result == TestResult::Pass {
        facts[0] += &format!(", {} cases", evidence.cases);
    }
    match listing.ties.len() {
        0 => {}
        1 => facts.push("1 number tied".to_owned()),
        count => facts.push(format!("{count} numbers tied")),
    }
    if listing.test.kind == Kind::Search {
        facts.extend(listing.claim.given.iter().map(|(key, value)| format!("{key} = {value}")));
    }
    let (mark, colour) = match result {
        TestResult::Pass => ("ok  ", AnsiColor::Green),
        TestResult::Fail => ("FAIL", AnsiColor::Red),
    };
    let style = Style::new().fg_color(Some(colour.into()));
    format!("  {style}{mark}{style:#} {}\n{}", listing.test, indented(&facts.join("; "), 9))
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
