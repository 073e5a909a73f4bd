//! What a test body can do: read its bounds, check facts, report figures, write its findings.

use std::{
    cell::RefCell,
    fmt::{Debug, Display},
    panic::Location,
    str::FromStr,
    sync::Arc,
};

use super::{
    run::{Reviewed, abandon},
    sample::HardCases,
    snapshot,
};
use crate::{
    files::{self, Entry},
    index::{Chart, Evidence},
};

/// The claim under test. A failed check does not stop the test, so that one run lists them all.
pub struct Claim {
    pub(super) essay: Arc<Reviewed>,
    pub(super) written: files::Claim,
    pub(super) evidence: RefCell<Evidence>,
    /// Whether it runs at other bounds than its own, where the stated figures do not apply.
    pub(super) is_probed: bool,
    pub(super) hard_cases: RefCell<HardCases>,
}

impl Claim {
    pub(super) fn new(written: files::Claim, essay: Arc<Reviewed>) -> Self {
        let (evidence, hard_cases) = Default::default();
        Self { essay, written, evidence, is_probed: false, hard_cases }
    }

    /// The value of `key` under `given`.
    pub fn given<T: FromStr<Err: Display>>(&self, key: &str) -> T {
        match self.read(key) {
            Entry::One(text) => self.parse(key, text),
            list => self.refuse(key, format!("expected one value, found the list {list}")),
        }
    }

    /// The values listed for `key` under `given`.
    pub fn given_list<T: FromStr<Err: Display>>(&self, key: &str) -> Vec<T> {
        self.read(key).items().iter().map(|text| self.parse(key, text)).collect()
    }

    /// Says what the value of `key` under `given` comes to, such as "26 games", for the index.
    pub fn describe(&self, key: &str, description: impl Display) {
        self.evidence.borrow_mut().described.insert(key.to_owned(), description.to_string());
    }

    /// Stops the test because the value of `key` under `given` will not do.
    pub fn refuse(&self, key: &str, cause: impl Display) -> ! {
        abandon(format!("{}: `{key}` under `given`: {cause}", self.place()))
    }

    /// Checks that `fact` is true. `what` says what it asserts.
    #[track_caller]
    pub fn holds(&self, fact: bool, what: impl Display) {
        let place = Location::caller();
        self.check((!fact).then(|| format!("{place}: this does not hold: {what}")));
    }

    /// Checks that there are no `counterexamples`, and otherwise shows the first. `what` names one:
    /// "pair that the rule gets wrong".
    #[track_caller]
    pub fn finds_no(&self, what: impl Display, counterexamples: impl IntoIterator<Item: Display>) {
        let (place, first) = (Location::caller(), counterexamples.into_iter().next());
        self.check(first.map(|first| format!("{place}: expected no {what}; found {first}")));
    }

    /// Checks that a computed value is the expected one.
    #[track_caller]
    pub fn equal<A: PartialEq<B> + Debug, B: Debug>(&self, computed: A, expected: B) {
        let place = Location::caller();
        let problem = || format!("{place}: expected {expected:?}; computed {computed:?}");
        self.check((computed != expected).then(problem));
    }

    /// Checks that two values are not the same.
    #[track_caller]
    pub fn differ<A: PartialEq<B> + Debug, B: Debug>(&self, one: A, other: B) {
        let place = Location::caller();
        let problem = || format!("{place}: expected two different values; both are {one:?}");
        self.check((one == other).then(problem));
    }

    /// Checks a computed figure against `key` under `stated`, and in an erratum under `correct`.
    pub fn figure(&self, key: &str, computed: impl Display) {
        self.report(key, Entry::One(computed.to_string()));
    }

    /// As [`Self::figure`], for a figure that is a list.
    pub fn figures(&self, key: &str, computed: impl IntoIterator<Item = impl Display>) {
        let items = computed.into_iter().map(|item| item.to_string());
        self.report(key, Entry::List(items.collect()));
    }

    /// Notes a position that the test spells out and plays, so that the essay's numbers can be tied
    /// to it. Returns the position. This is no check.
    pub fn plays<'a>(&self, position: &'a str) -> &'a str {
        self.evidence.borrow_mut().played.insert(position.to_owned());
        position
    }

    /// Writes a line of the snapshot.
    pub fn line(&self, text: impl Display) {
        let line = format!("{text}\n");
        self.evidence.borrow_mut().output.push_str(&line);
    }

    /// Writes an aligned table into the snapshot, under a caption. `row!` makes a row.
    pub fn table(
        &self,
        caption: impl Display,
        header: impl IntoIterator<Item = impl Display>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) {
        let header = header.into_iter().map(|cell| cell.to_string()).collect();
        let table = snapshot::aligned(header, rows.into_iter().collect());
        self.line(format_args!("\n{caption}\n{table}"));
    }

    /// Hands over a picture for the published page.
    #[track_caller]
    pub fn chart(&self, chart: impl Into<Chart>) {
        let chart = chart.into();
        if chart.is_drawable() {
            self.evidence.borrow_mut().charts.push(chart);
        } else {
            let place = Location::caller();
            self.fail(format!("{place}: the chart is empty, or has a point that is off its axes"));
        }
    }

    /// Where the claim's entry is written.
    pub(super) fn place(&self) -> String {
        self.essay.coverage.file().place(&self.written)
    }

    /// Notes a fault of the test, which shows nothing of the claim.
    pub(super) fn fail(&self, fault: String) {
        self.evidence.borrow_mut().faults.push(fault);
    }

    fn check(&self, refutation: Option<String>) {
        let mut evidence = self.evidence.borrow_mut();
        evidence.checks += 1;
        evidence.statements += 1;
        evidence.refutations.extend(refutation);
    }

    fn report(&self, key: &str, computed: Entry) {
        self.evidence.borrow_mut().checks += 1;
        if !self.is_probed {
            match self.mismatch(key, &computed) {
                Ok(mismatch) => self.evidence.borrow_mut().mismatches.extend(mismatch),
                Err(fault) => self.fail(fault),
            }
        }
        let figure = (key.to_owned(), computed);
        let figures = &mut self.evidence.borrow_mut().computed;
        if !figures.contains(&figure) {
            figures.push(figure);
        }
    }

    fn read(&self, key: &str) -> &Entry {
        self.evidence.borrow_mut().given.insert(key.to_owned());
        self.written.given.get(key).unwrap_or_else(|| self.refuse(key, "it is missing; add it"))
    }

    fn parse<T: FromStr<Err: Display>>(&self, key: &str, text: &str) -> T {
        text.parse()
            .unwrap_or_else(|error| self.refuse(key, format!("cannot read `{text}`: {error}")))
    }
}
