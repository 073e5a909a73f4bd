//! Theorems: a statement tried on a seeded sample of cases, and perhaps a finite certificate.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet, HashSet},
    fmt::Display,
    panic::{self, AssertUnwindSafe, Location},
};

use proptest::{
    strategy::Strategy,
    test_runner::{Config, RngSeed, TestCaseError, TestCaseResult, TestError, TestRunner},
};

use super::{
    Claim,
    cases::{Case, Cases},
    run::{GaveUp, abandon, message},
};
use crate::files::Kind;

/// How many cases must meet the hypothesis. `PROPTEST_CASES` can raise this and cannot lower it.
const CASES: u32 = 256;

/// How many of those must differ from one another.
const DISTINCT_CASES: usize = 32;

/// How many distinct cases must fall under each hard case that a theorem names.
const DISTINCT_HARD_CASES: usize = 8;

/// How many cases may miss the hypothesis for each that meets it.
const MISSES_PER_CASE: u32 = 20;

/// The seed, unless `PROPTEST_RNG_SEED` gives another.
const SEED: u64 = 1901;

/// Unwinds from a case that misses the hypothesis.
struct Missed;

/// The hard cases that the statement has named, each with whether the present case falls under it.
pub(super) type HardCases = BTreeMap<String, bool>;

impl Claim {
    /// Names a hard case of the proof, and says whether the case in hand `is` one. The theorem fails
    /// unless enough of its sample are.
    pub fn hard_case(&self, name: &str, is: bool) {
        *self.hard_cases.borrow_mut().entry(name.to_owned()).or_default() |= is;
    }

    /// The theorem's hypothesis. A case that misses it is dropped, and another is drawn.
    pub fn suppose(&self, hypothesis: bool) {
        if !hypothesis {
            panic::resume_unwind(Box::new(Missed));
        }
    }

    /// Tries `statement` on a sample of `cases`, and shrinks any counterexample.
    #[track_caller]
    pub fn for_all<S: Strategy>(&self, cases: S, statement: impl FnMut(&Claim, S::Value)) {
        let statement = RefCell::new(statement);
        let cases = cases.prop_map(|case| {
            let statement = &statement;
            Case {
                shown: format!("{case:?}"),
                check: Box::new(move || statement.borrow_mut()(self, case)),
            }
        });
        self.sample(Cases(&|runner| Ok(Box::new(cases.new_tree(runner)?))));
    }

    #[track_caller]
    fn sample(&self, cases: Cases) {
        let place = Location::caller();
        self.only_in_a_theorem(place);
        let met = RefCell::new(HashSet::new());
        let hard = RefCell::new(BTreeMap::<String, BTreeSet<String>>::new());
        let verdict = TestRunner::new(config()).run(&cases, |Case { shown, check }| {
            let tried = self.try_case(check);
            for (name, is) in self.hard_cases.take() {
                let drawn = (is && tried.is_ok()).then(|| shown.clone());
                hard.borrow_mut().entry(name).or_default().extend(drawn);
            }
            tried?;
            met.borrow_mut().insert(shown);
            Ok(())
        });
        let met = met.into_inner().len();
        self.evidence.borrow_mut().cases += met;
        match verdict {
            Ok(()) | Err(TestError::Abort(_)) if let Some(limit) = self.limit_met() => {
                panic::resume_unwind(Box::new(GaveUp(limit)))
            }
            Err(TestError::Fail(why, case)) => {
                let refutation = format!("{why}\n  The smallest counterexample found is {case:?}");
                self.evidence.borrow_mut().refutations.push(refutation);
            }
            Err(TestError::Abort(_)) => self.fail(format!(
                "{place}: too few cases meet the hypothesis and reach a check ({met} distinct); \
                 build cases that meet it"
            )),
            Ok(()) if met < DISTINCT_CASES => self.fail(format!(
                "{place}: too few cases: {met} distinct, where a theorem needs {DISTINCT_CASES}; \
                 widen the strategy"
            )),
            Ok(()) => self.count_hard_cases(place, hard.into_inner()),
        }
    }

    fn count_hard_cases(&self, place: &Location, drawn: BTreeMap<String, BTreeSet<String>>) {
        for (name, cases) in drawn {
            let count = cases.len();
            if count < DISTINCT_HARD_CASES {
                self.fail(format!(
                    "{place}: too few cases where {name}: {count} distinct, where a hard case needs \
                     {DISTINCT_HARD_CASES}; make the strategy reach it"
                ));
            }
            *self.evidence.borrow_mut().hard_cases.entry(name).or_default() += count;
        }
    }

    /// Checks a finite certificate from which the theorem follows, and so marks it certified.
    /// `what` names the certificate. Returns whatever `check` does, for the sample to use.
    #[track_caller]
    pub fn certificate<T>(&self, what: impl Display, check: impl FnOnce(&Claim) -> T) -> T {
        let place = Location::caller();
        self.only_in_a_theorem(place);
        let before = self.checks();
        let certificate = check(self);
        if self.checks() == before {
            self.fail(format!("{place}: the certificate checks nothing"));
        }
        self.evidence.borrow_mut().certificates.push(what.to_string());
        certificate
    }

    /// A case that reaches no check has missed the hypothesis, however the test says so.
    fn try_case(&self, case: Box<dyn FnOnce() + '_>) -> TestCaseResult {
        // Each further case might spend a whole budget too.
        if !self.evidence.borrow().limits.is_empty() {
            return Err(TestCaseError::reject("the budget"));
        }
        let (checks, earlier) = (self.checks(), self.evidence.borrow().refutations.len());
        let finished = panic::catch_unwind(AssertUnwindSafe(case));
        let mut problems = self.evidence.borrow_mut().refutations.split_off(earlier);
        if let Some(panic) = finished.as_ref().err().filter(|panic| !panic.is::<Missed>()) {
            match panic.downcast_ref() {
                Some(GaveUp(limit)) => self.evidence.borrow_mut().limits.push(limit.clone()),
                None => problems.push(message(&**panic)),
            }
        }
        if !problems.is_empty() {
            Err(TestCaseError::fail(problems.join("\n")))
        } else if finished.is_err() || self.checks() == checks {
            Err(TestCaseError::reject("the hypothesis"))
        } else {
            Ok(())
        }
    }

    fn limit_met(&self) -> Option<String> {
        self.evidence.borrow_mut().limits.pop()
    }

    fn checks(&self) -> usize {
        self.evidence.borrow().checks
    }

    fn only_in_a_theorem(&self, place: &Location) {
        if self.written.kind != Kind::Theorem {
            abandon(format!("{place}: only a theorem has a sample or a certificate"));
        }
    }
}

fn config() -> Config {
    let asked = Config::default();
    let cases = asked.cases.max(CASES);
    Config {
        cases,
        max_global_rejects: cases.saturating_mul(MISSES_PER_CASE),
        failure_persistence: None,
        rng_seed: match asked.rng_seed {
            RngSeed::Random => RngSeed::Fixed(SEED),
            chosen => chosen,
        },
        ..asked
    }
}
