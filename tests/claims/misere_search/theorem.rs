//! What holds for sums of every length, or for heaps of every size.

use std::convert::Infallible;

use cgt_claims::{
    Nimber, Outcome, Play, Signatures,
    impartial::{Counters, Heaps, Ruleset},
};
use itertools::Itertools;
use proptest::sample::{select, subsequence};

use super::classes::{classes, fewest_tests, long_sum, representatives, substitutions, universe};
use crate::{
    harness::{Claim, theorem_in_steps},
    vocabulary::heaps::{Searcher, by_mex},
};

/// One Grundy value for each heap size is worked out before any sum is seen. However many heaps a
/// sum then has, the mover loses it exactly when their values cancel, and nothing is searched.
#[test]
fn one_table_of_grundy_values_decides_every_normal_sum() {
    theorem_in_steps(|claim| {
        let (game, largest): (Ruleset, Counters) = (claim.given("game"), claim.given("max_heap"));
        let values = by_mex(&game, largest.0 as usize);
        let mut normal = Searcher::new(Play::Normal);
        claim.for_all(long_sum(&game, largest, claim.given("sample_counters")), |claim, sum| {
            let total: Nimber = sum.sizes().map(|size| values[size.0 as usize]).sum();
            claim.equal(normal.outcome(&sum) == Outcome::P, total == Nimber::ZERO);
        });
    });
}

/// The values of Dawson's chess repeat every thirty-four heaps, for ever. No shorter distance will
/// do, and heap 51 is the last exception.
#[test]
fn dawsons_values_have_period_thirty_four() {
    theorem_in_steps(|claim| {
        let values = claim.certified_values(&claim.given("game"), claim.given("certificate_heaps"));
        claim.figure("period", values.period);
        claim.equal(values.start, 52);
        let plain = by_mex(&claim.given("game"), claim.given("sample_heaps"));
        claim.for_all(0..plain.len(), |claim, heap| claim.equal(values.of(heap), plain[heap]));
    });
}

/// Once the period is proved, every value that will ever occur has been seen by the end of its
/// first round. The largest is nine.
#[test]
fn no_dawson_heap_is_worth_more_than_nine() {
    theorem_in_steps(|claim| {
        let values = claim.certified_values(&claim.given("game"), claim.given("certificate_heaps"));
        let largest = values.occurring().into_iter().max().unwrap();
        claim.figure("largest", largest);
        let plain = by_mex(&claim.given("game"), claim.given("sample_heaps"));
        claim.for_all(0..plain.len(), |claim, heap| {
            claim.holds(plain[heap] <= largest, "the heap's value is within the bound");
        });
    });
}

/// With a quotient in hand, misère play looks like normal play: multiply the heaps' classes, one
/// look-up for each plus sign, and ask whether the product is a losing class.
#[test]
fn multiplying_the_heaps_classes_decides_a_misere_sum() {
    theorem_in_steps(|claim| {
        let (game, largest) = (claim.given("game"), claim.given("max_heap"));
        let quotient = claim.certified_quotient(&game, largest);
        let mut misere = Searcher::new(Play::Misere);
        claim.for_all(long_sum(&game, largest, claim.given("sample_counters")), |claim, sum| {
            claim.suppose(sum != Heaps::default());
            let classes = sum.sizes().map(|size| quotient.value(size).unwrap());
            let product = classes.reduce(|x, y| quotient.product(x, y)).unwrap();
            claim.equal(misere.outcome(&sum) == Outcome::P, quotient.is_losing(product));
        });
    });
}

/// Counts the classes in the verified quotient. Then plain search has to agree that a long sum and
/// the short one that stands for its class have one outcome, in random company.
fn count_the_classes(claim: &Claim) {
    let (game, largest) = (claim.given("game"), claim.given("max_heap"));
    let quotient = claim.certified_quotient(&game, largest);
    claim.figure("classes", quotient.order());
    let (short, mut misere) = (representatives(&quotient), Searcher::new(Play::Misere));
    let sums = ["sample_counters", "company_counters"]
        .map(|key| long_sum(&game, largest, claim.given(key)));
    claim.for_all(sums, |claim, [long, company]| {
        let short = &short[&quotient.value_of(&long).unwrap()];
        claim.equal(misere.outcome(&(&long + &company)), misere.outcome(&(short + &company)));
    });
}

/// A search over short sums can only show that there are at least twelve classes. The verified
/// quotient shows that longer sums and longer tests will never find another.
#[test]
fn dawsons_chess_to_heap_nine_has_twelve_misere_classes() {
    theorem_in_steps(count_the_classes);
}

/// Likewise for Kayles, which has more.
#[test]
fn kayles_to_heap_nine_has_eighteen_misere_classes() {
    theorem_in_steps(count_the_classes);
}

/// The essay tries its classes in company of four heaps. They hold in all company, because any two
/// classes of the quotient are already parted by a test of at most two heaps.
#[test]
fn classes_built_from_two_heap_tests_are_right_in_every_company() {
    theorem_in_steps(|claim| {
        let largest = claim.given("max_heap");
        for game in claim.given_list::<Ruleset>("games") {
            let quotient = claim.certified_quotient(&game, largest);
            let tests = universe(&game, claim.given("test_heaps"), largest);
            claim.certificate(format!("the tests part every two classes of {game}"), |claim| {
                let one_of_each = representatives(&quotient).into_values().collect_vec();
                claim.equal(classes(&one_of_each, &tests).len(), quotient.order());
            });
            let positions = universe(&game, claim.given("sample_heaps"), largest);
            let swaps = select(substitutions(&classes(&positions, &tests)));
            let companies = long_sum(&game, largest, claim.given("company_counters"));
            let mut misere = Searcher::new(Play::Misere);
            claim.for_all((swaps, companies), |claim, ((from, to), company)| {
                let [before, after] =
                    [from, to].map(|at| misere.outcome(&(&positions[at] + &company)));
                claim.equal(before, after);
            });
        }
    });
}

/// How few tests could possibly do? A test matters only through its class, so there are finitely
/// many sets to try. The sample attacks the least set by trading two of its tests for any one sum.
#[test]
fn dawsons_classes_need_seven_tests_and_those_of_kayles_nine() {
    theorem_in_steps(|claim| {
        let largest = claim.given("max_heap");
        let fewest = claim.given_list::<Ruleset>("games").into_iter().map(|game| {
            let quotient = claim.certified_quotient(&game, largest);
            let (short, mut misere) = (representatives(&quotient), Searcher::new(Play::Misere));
            let one_of_each = short.values().collect_vec();
            let mut classes_found = |tests: &[Heaps]| {
                let outcome =
                    |sum: &&Heaps, test: &_| Ok::<_, Infallible>(misere.outcome(&(*sum + test)));
                Signatures::of(&one_of_each, tests, outcome).unwrap().classes().len()
            };
            let least =
                claim.certificate(format!("no smaller set of tests serves {game}"), |claim| {
                    let least =
                        fewest_tests(&quotient).iter().map(|z| short[z].clone()).collect_vec();
                    claim.equal(classes_found(&least), quotient.order());
                    least
                });
            let kept = subsequence(least.clone(), least.len().saturating_sub(2));
            let other = long_sum(&game, largest, claim.given("sample_counters"));
            claim.for_all((kept, other), |claim, (kept, other)| {
                let found = classes_found(&[kept, vec![other]].concat());
                claim.holds(found < quotient.order(), "one test fewer leaves two classes together");
            });
            least.len()
        });
        claim.figures("fewest_tests", fewest.collect_vec());
    });
}
