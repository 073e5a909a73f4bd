//! How many claims of each sort a run had, by essay.

use itertools::Itertools;
use serde::Serialize;

use super::{Checked, Report, TextTable};
use crate::{
    files::{Input, Kind},
    prose::{Coverage, SentenceCounts},
};

#[derive(Debug, Clone, Serialize)]
pub struct EssayCounts {
    pub essay: String,
    pub title: String,
    sampled: usize,
    certified: usize,
    searches: usize,
    /// The searches that only count, and those known to be false at a larger bound.
    counts: usize,
    breaking: usize,
    witnesses: usize,
    errata: usize,
    corrected: usize,
    failed: usize,
    #[serde(flatten)]
    prose: SentenceCounts,
}

impl EssayCounts {
    pub(super) fn new(coverage: &Coverage, claims: &[Checked]) -> Self {
        let file = coverage.file();
        let claims = claims.iter().filter(|checked| checked.listing.essay == file.essay);
        let count = |wanted: fn(&&Checked) -> bool| claims.clone().filter(wanted).count();
        let of_kind = |kind| claims.clone().filter(|it| it.listing.test.kind == kind).count();
        let numbered = coverage.record().sentences().filter(|it| !it.numbers.is_empty());
        Self {
            essay: file.essay.clone(),
            title: file.title.clone(),
            sampled: of_kind(Kind::Theorem) - count(|it| it.is_certified()),
            certified: count(|it| it.is_certified()),
            searches: of_kind(Kind::Search),
            counts: count(|it| it.is_a_count()),
            breaking: count(|it| !it.counterexamples.is_empty()),
            witnesses: of_kind(Kind::Witness),
            errata: of_kind(Kind::Erratum),
            corrected: count(|it| it.listing.retired),
            failed: count(|it| !it.passed()),
            prose: coverage.counts(numbered.map(|it| Some(it.label))),
        }
    }
}

type Column = (&'static str, fn(&EssayCounts) -> usize);

const COLUMNS: [Column; 8] = [
    ("certified\ntheorems", |it| it.certified),
    ("sampled\ntheorems", |it| it.sampled),
    ("\nsearches", |it| it.searches),
    ("\nwitnesses", |it| it.witnesses),
    ("\nerrata", |it| it.errata),
    ("\nfailed", |it| it.failed),
    ("\nnumbers", |it| it.prose.numbers),
    ("\ntied", |it| it.prose.tied),
];

impl Report {
    pub(super) fn counts_table(&self) -> TextTable {
        let header = ["\nessay"].into_iter().chain(COLUMNS.map(|(title, _)| title)).collect_vec();
        let rows =
            self.essays.iter().map(|it| (&it.essay, COLUMNS.map(|(_, count)| count(it)).into()));
        TextTable::of_counts(&header, rows)
    }

    /// What a reader of that table should know besides, a line for each.
    pub(super) fn counts_remarks(&self) -> Vec<String> {
        let SentenceCounts { wording, untied, .. } = self.essays.iter().map(|it| it.prose).sum();
        let count = |wanted: fn(&&Checked) -> bool| self.claims.iter().filter(wanted).count();
        let (all, passed) = (self.claims.len(), count(|it| it.passed()));
        let pinned = count(|it| it.pinned_among.is_some());
        let fitted = count(|it| it.listing.claim.input != Input::Stated) - pinned;
        let mut remarks = vec![format!("{passed} of {all} claims passed.")];
        let verdicts = self.failures().map(Checked::verdict).sorted().rev().dedup_with_count();
        let verdicts = verdicts.map(|(count, verdict)| format!("{verdict}: {count}")).join("; ");
        remarks.extend((passed < all).then(|| format!("Of the others, {verdicts}.")));
        let counted = [
            (self.errata().count(), "Errata that are open, where the essay is WRONG"),
            (count(|it| it.listing.retired), "Errata since corrected"),
            (count(|it| it.is_a_count()), "Searches that only count"),
            (
                count(|it| !it.listing.claim.reach.is_empty()),
                "Searches also run beyond their bounds",
            ),
            (count(|it| !it.counterexamples.is_empty()), "Searches known to break there"),
            (pinned, "On fitted input that is pinned down within a family"),
            (fitted, "On fitted input, where a match is no independent confirmation"),
            (wording, "Numbers of claimed sentences that are only wording"),
            (untied, "Numbers that are NOT TIED to any test"),
        ];
        let counted = counted.iter().filter(|(count, _)| *count > 0);
        remarks.extend(counted.map(|(count, what)| format!("{what}: {count}.")));
        remarks.extend((!self.problems.is_empty()).then(|| "The suite as a whole FAILED.".into()));
        remarks.extend(self.left_out.map(|count| {
            format!("This was part of the suite: {count} other claims did not run, or not whole.")
        }));
        remarks
    }
}
