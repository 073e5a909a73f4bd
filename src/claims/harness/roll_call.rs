//! The roll call: the rules that no single test can check of itself.
//!
//! The test binary is asked what tests it has, so the answer is the test runner's own. Each rule
//! returns its problems.

use std::{collections::BTreeSet, env, path::Path, sync::LazyLock};

use itertools::Itertools;

use super::run::{claim_of, misnamed};
use crate::{
    files::{Claim, ClaimFile, FileError, Kind, Suite, TestName},
    index::Runner,
};

/// Declares the tests of the suite as a whole: `census::…`, that every number is answered for, and
/// `index::…`, that the claim files, the tests and the snapshots answer to one another.
///
/// It also has the run end with the index, and refuse a filter that cites no test.
#[macro_export]
#[doc(hidden)]
macro_rules! roll_call {
    () => {
        $crate::harness::ctor! {
            #[ctor(unsafe)]
            fn before_the_test_runner() {
                $crate::harness::supervise();
            }
        }

        mod census {
            use $crate::{harness::Census, prose::Coverage};

            $crate::roll_call!(Census::of_this_suite() =>
                every_sentence_with_a_number_is_claimed_or_exempt: |it| it.counted(Coverage::unanswered, "to claim or exempt"),
                every_record_has_a_claim_file: Census::stray_records,
                every_label_names_a_sentence_and_none_is_both_claimed_and_exempt: |it| it.each(Coverage::mislabelled),
                every_stated_whole_number_is_in_a_sentence_of_its_claim: |it| it.each(Coverage::misquoted),
                every_number_of_a_claimed_sentence_is_tied_or_wording: |it| it.counted(Coverage::untied, "with a number to tie"),
                every_tie_holds: |it| it.each(Coverage::broken_ties),
                every_corrected_erratum_has_a_changed_sentence: |it| it.each(Coverage::retired_too_soon),
                every_exempt_or_dropped_sentence_is_reviewed: Census::unreviewed,
                the_essays_inside_the_project_pass_the_audit: Census::drifted,
                every_test_cited_in_the_readme_and_the_docs_exists: Census::broken_citations,
            );
        }
        mod index {
            use $crate::harness::{RollCall, check_suite, problems_of_an_unsupervised_run};

            $crate::roll_call!(RollCall::of_this_binary() =>
                every_claim_has_a_test_of_its_kind: RollCall::claims_without_a_test,
                every_test_has_a_claim: RollCall::tests_without_a_claim,
                every_former_name_leads_to_one_claim: RollCall::ambiguous_former_names,
                no_claim_is_ignored: RollCall::ignored_tests,
                every_snapshot_has_a_search: RollCall::snapshots_without_a_test,
            );

            #[test]
            fn the_run_is_judged_as_a_whole() {
                check_suite(problems_of_an_unsupervised_run());
            }
        }
    };
    ($suite:expr => $($test:ident: $rule:expr,)*) => {
        $(#[test] fn $test() { $crate::harness::check_suite($suite.and_then($rule)) })*
    };
}

type Problems = Result<Vec<String>, FileError>;

/// A suite's claims, beside the tests of its binary.
pub struct RollCall {
    runner: Runner,
    suite: Suite,
    files: Vec<ClaimFile>,
    tests: Vec<String>,
}

impl RollCall {
    /// Asks a test binary for its tests.
    pub fn of(binary: &Path, suite: Suite) -> Result<Self, FileError> {
        let runner = Runner::binary(binary, &suite);
        Ok(Self { files: suite.claim_files()?, tests: runner.list(&[])?, runner, suite })
    }

    /// Asks the binary that is running.
    pub fn of_this_binary() -> Result<&'static Self, FileError> {
        static TAKEN: LazyLock<Result<RollCall, FileError>> = LazyLock::new(|| {
            let suite = super::locate()?;
            RollCall::of(&env::current_exe().map_err(|it| FileError::new(suite.root(), it))?, suite)
        });
        TAKEN.as_ref().map_err(Clone::clone)
    }

    /// The claims that no test answers for.
    pub fn claims_without_a_test(&self) -> Problems {
        let tested: BTreeSet<_> =
            self.tests.iter().filter_map(|it| TestName::of_test(it)).collect();
        let untested = self.claims().filter(|(test, ..)| !tested.contains(test));
        let problem = |(test, place, _): (TestName, String, _)| {
            let TestName { essay, kind, name } = &test;
            format!(
                "{place}: there is no test {test}; write `fn {name}` in tests/claims/{essay}/{kind}.rs, \
                 and see that its modules are declared"
            )
        };
        Ok(untested.map(problem).collect())
    }

    /// The tests of an essay's module that its claim file does not list.
    pub fn tests_without_a_claim(&self) -> Problems {
        let fault = |path: &String| {
            let essay = path.split("::").next()?;
            match (TestName::of_test(path), self.files.iter().find(|file| file.essay == essay)) {
                (Some(test), Some(file)) => claim_of(&test, file).err(),
                (Some(test), None) => Some(format!("{test} has no claim: add claims/{essay}.yaml")),
                (None, Some(_)) => Some(misnamed(path)),
                (None, None) => None,
            }
        };
        Ok(self.tests.iter().filter_map(fault).unique().collect())
    }

    /// The former names that are still some claim's name, or that two claims have.
    pub fn ambiguous_former_names(&self) -> Problems {
        let mut taken: BTreeSet<_> = self.claims().map(|(test, ..)| test).collect();
        let mut problems = Vec::new();
        for (_, place, claim) in self.claims() {
            let in_use = claim.formerly.iter().filter(|&former| !taken.insert(former.clone()));
            problems.extend(
                in_use.map(|it| format!("{place}: {it} is in use; take it out of `formerly`")),
            );
        }
        Ok(problems)
    }

    /// The tests and cases that are ignored.
    pub fn ignored_tests(&self) -> Problems {
        let ignored = self.runner.list(&["--ignored".to_owned()])?.into_iter();
        Ok(ignored.map(|test| format!("{test} is ignored; remove `#[ignore]`")).collect())
    }

    /// The snapshots that belong to no search. Those of the pools have a test of their own.
    pub fn snapshots_without_a_test(&self) -> Problems {
        let is_a_search =
            |path: &&String| TestName::of_test(path).is_some_and(|test| test.kind == Kind::Search);
        let searches = self.tests.iter().filter(is_a_search);
        let live: BTreeSet<_> = searches.map(|path| self.suite.snapshot_path(path)).collect();
        let pools = self.suite.pool_snapshot_path("any");
        let mut stray = self.suite.files(self.suite.snapshots_path(), "snap");
        stray.retain(|path| path.parent() != pools.parent() && !live.contains(path));
        Ok(stray
            .iter()
            .map(|it| format!("{} has no test; delete or rename it", it.display()))
            .collect())
    }

    /// Each claim, with the name of its test and the place of its entry.
    fn claims(&self) -> impl Iterator<Item = (TestName, String, &Claim)> {
        self.files.iter().flat_map(|file| {
            file.claims.iter().map(move |claim| (file.test_name(claim), file.place(claim), claim))
        })
    }
}
