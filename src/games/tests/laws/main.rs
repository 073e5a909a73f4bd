//! The library's laws, and its agreement with a naive twin that shares no code with it.

mod budgets;
mod cases;
mod certificates;
mod companies;
mod comparison;
mod heap_quotients;
mod heap_shortcuts;
mod impartial;
mod limits;
mod notation;
mod own_games;
mod partizan;
mod quotient;
mod shortcuts;
mod threads;
mod twin;
mod universes;
mod verdicts;

use quickcheck::{Gen, QuickCheck, Testable};

/// Tries a law on `cases` seeded cases. A discarded case does not count.
fn check(cases: u64, law: impl Testable) {
    let seeded = Gen::from_size_and_seed(24, 1901);
    QuickCheck::new().rng(seeded).tests(cases).min_tests_passed(cases).quickcheck(law);
}
