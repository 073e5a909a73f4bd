//! Theorems: a statement tried on a seeded sample of cases, and perhaps a finite certificate.

use std::{
    cell::RefCell,
    collections::HashSet,
    fmt::Display,
    panic::{self, AssertUnwindSafe, Location},
};

use cgt_claims::claims::Kind;
use proptest::{
    strategy::Strategy,
    test_runner::{Config, RngSeed, TestCaseError, TestCaseResult, TestError, TestRunner},
};

use super::{
    Claim,
    run::{abandon, message},
};

/// How many cases must meet the hypothesis. `PROPTEST_CASES` can raise this and cannot lower it.
const CASES: u32 = 256;

/// How many of those must differ from one another.
const DISTINCT_CASES: usize = 32;

/// How many cases may miss the hypothesis for each that meets it.
const MISSES_PER_CASE: u32 = 20;

/// The seed, unless `PROPTEST_RNG_SEED` gives another.
const SEED: u64 = 1901;

/// Unwinds from a case that misses the hypothesis.
struct Missed;

impl Claim {
    /// The theorem's hypothesis. A case that misses it is dropped, and another is drawn.
    pub fn suppose(&self, hypothesis: bool) {
        if !hypothesis {
            panic::resume_unwind(Box::new(Missed));
        }
    }

    /// Tries `statement` on a sample of `cases`, and shrinks any counterexample.
    #[track_caller]
    pub fn for_all<S: Strategy>(&self, cases: S, statement: impl FnMut(&Claim, S::Value)) {
        let place = Location::caller();
        self.only_in_a_theorem(place);
        let statement = RefCell::new(statement);
        let met = RefCell::new(HashSet::new());
        let verdict = TestRunner::new(config()).run(&cases, |case| {
            let shown = format!("{case:?}");
            let mut case = Some(case);
            self.try_case(&mut || statement.borrow_mut()(self, case.take().unwrap()))?;
            met.borrow_mut().insert(shown);
            Ok(())
        });
        let met = met.into_inner().len();
        self.evidence.borrow_mut().cases += met;
        match verdict {
            Err(TestError::Fail(why, case)) => {
                self.fail(format!("{why}\n  The smallest counterexample found is {case:?}"));
            }
            Err(TestError::Abort(_)) => self.fail(format!(
                "{place}: too few cases meet the hypothesis and reach a check ({met} distinct); \
                 build cases that meet it"
            )),
            Ok(()) if met < DISTINCT_CASES => self.fail(format!(
                "{place}: too few cases: {met} distinct, where a theorem needs {DISTINCT_CASES}; \
                 widen the strategy"
            )),
            Ok(()) => {}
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
    fn try_case(&self, case: &mut dyn FnMut()) -> TestCaseResult {
        let (checks, problems) = (self.checks(), self.evidence.borrow().problems.len());
        let finished = panic::catch_unwind(AssertUnwindSafe(case));
        let mut problems = self.evidence.borrow_mut().problems.split_off(problems);
        let panic = finished.as_ref().err().filter(|panic| !panic.is::<Missed>());
        problems.extend(panic.map(|panic| message(&**panic)));
        if !problems.is_empty() {
            Err(TestCaseError::fail(problems.join("\n")))
        } else if finished.is_err() || self.checks() == checks {
            Err(TestCaseError::reject("the hypothesis"))
        } else {
            Ok(())
        }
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
