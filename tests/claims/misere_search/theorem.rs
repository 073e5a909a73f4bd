//! What holds for sums of every length, or for heaps of every size.

use std::collections::HashMap;

use cgt_claims::{
    Budget, Nimber, Outcome, Play,
    impartial::{Counters, Heap, HeapQuotient, Heaps, Pieces, Ruleset},
};
use itertools::Itertools;
use proptest::{
    prelude::*,
    sample::{select, subsequence},
};

use super::{
    classes::{classes, fewest_tests, long_sum, representatives, substitutions, universe},
    costs::{most_pieces, reachable, sums_within, weight},
    memo::{Memo, Order},
};
use crate::{
    harness::{Claim, theorem, theorem_in_steps},
    vocabulary::{
        heaps::{CertifiesQuotients, Searcher, by_mex, grundy, signatures, sum},
        periods::CertifiesValues,
        samples::{mixed_sum, ruleset, sum_in},
    },
};

/// Each heap's Grundy value is worked out from its own game alone. Whatever games a sum then mixes,
/// the mover loses it exactly when the values cancel. Half the cases get a Nim heap that cancels.
#[test]
fn one_table_of_grundy_values_decides_every_normal_sum_of_impartial_heaps() {
    let value = |heap: &Heap| by_mex(&heap.ruleset, heap.size.0 as usize)[heap.size.0 as usize];
    let total = |position: &Heaps| position.heaps().iter().map(value).sum::<Nimber>();
    let cancelled = mixed_sum(4, 7).prop_map(|it| &it + &sum(&Ruleset::NIM, [total(&it).0]));
    let mut normal = Searcher::new(Play::Normal);
    theorem(prop_oneof![mixed_sum(5, 7), cancelled], |claim, position| {
        let total = total(&position);
        let busy = position.heaps().iter().filter(|heap| value(heap) != Nimber::ZERO).count();
        claim.hard_case("three or more values cancel", busy > 2 && total == Nimber::ZERO);
        claim.hard_case("three or more values do not", busy > 2 && total != Nimber::ZERO);
        match normal.outcome(&position) {
            Outcome::P => claim.figure("losing_total", total),
            _ => claim.differ(total, Nimber::ZERO),
        }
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
        claim.for_all(0..plain.len(), |claim, heap| {
            claim.hard_case("a heap past the certificate", heap > claim.given("certificate_heaps"));
            claim.equal(values.of(heap), plain[heap]);
        });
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
        let highest = (0..plain.len()).k_largest_by_key(32, |&heap| plain[heap]).collect_vec();
        claim.for_all(prop_oneof![0..plain.len(), select(highest)], |claim, heap| {
            claim.hard_case("a heap worth the bound", plain[heap] == largest);
            claim.holds(plain[heap] <= largest, "the heap's value is within the bound");
        });
    });
}

/// Splitting cannot go on for ever. Weigh a heap as its counters plus three: no move adds weight, so
/// a heap of up to nine never becomes more than three, and k of them never more than 3k.
#[test]
fn a_polynomial_in_their_number_bounds_the_positions_in_reach_of_dawson_heaps_to_nine() {
    theorem_in_steps(|claim| {
        let (game, largest): (Ruleset, Counters) = (claim.given("game"), claim.given("max_heap"));
        let weighs = |left: Pieces| left.sizes().map(weight).sum::<u64>();
        let gains = |heap: &Heap| game.moves(heap.size).any(|it| weighs(it) > weight(heap.size));
        claim.certificate("no move in any of these heaps adds weight", |claim| {
            claim.finds_no("heap that can gain weight", game.heaps_to(largest).filter(gains));
        });
        let sums = |heaps| sum_in(game.clone(), heaps, largest.0);
        let with_a_largest = sums(2).prop_map(|rest| &rest + &sum(&game, [largest.0]));
        claim.for_all(prop_oneof![sums(3), with_a_largest], |claim, start| {
            let (heaps, reached) = (start.heaps().len(), reachable([start]));
            let longest = reached.iter().map(|position| position.heaps().len()).max().unwrap_or(0);
            claim.hard_case("splits add two heaps or more", longest >= heaps + 2);
            let most = most_pieces(largest) * heaps;
            claim.holds(longest <= most, "no position has more heaps than the weight allows");
            claim.holds(reached.len() <= sums_within(most, largest), "the polynomial is a bound");
        });
    });
}

/// Why a memo for long sums holds the shorter ones. Pad a short sum with lone counters, and the first
/// thing that the search does is to take them away again.
#[test]
fn a_misere_search_of_a_dawson_sum_padded_with_lone_counters_visits_the_sum_itself() {
    let (game, largest) = (Ruleset::DAWSON, Counters(12));
    theorem((sum_in(game.clone(), 3, largest.0), 1..=4_usize), |claim, (short, padding)| {
        claim.hard_case("the sum has several heaps", short.heaps().len() > 1);
        let padded = &short + &sum(&game, vec![1; padding]);
        let mut memo = Memo::new(&game, padded.heaps().len(), largest, Order::default());
        memo.cost_of([&padded]);
        claim.holds(memo.holds(&short), "the memo holds the short sum");
    });
}

/// With a quotient in hand, misère play looks like normal play: multiply the heaps' classes, one
/// look-up for each plus sign, and ask whether the product is a losing class. The games are drawn
/// at random, with extra draws for two that are wild at heap nine.
#[test]
fn multiplying_the_heaps_classes_decides_a_misere_sum() {
    let wild = select(vec![Ruleset::KAYLES, Ruleset::DAWSON]);
    let games = prop_oneof![2 => (ruleset(), 1..=5_u64), 1 => (wild, Just(9))];
    let cases = games.prop_flat_map(|(game, largest)| {
        (long_sum(&game, Counters(largest), 24), Just(game), Just(Counters(largest)))
    });
    let (mut quotients, mut misere) = (HashMap::new(), Searcher::new(Play::Misere));
    theorem(cases, |claim, (position, game, largest)| {
        let found = quotients.entry((game.clone(), largest)).or_insert_with(|| {
            HeapQuotient::of(Play::Misere, &[game], largest, &Budget::of(20_000)).ok()
        });
        claim.suppose(found.is_some() && position != Heaps::default());
        let quotient = found.as_ref().unwrap();
        let classes = position.heaps().iter().map(|heap| quotient.value(heap).unwrap());
        let product = classes.reduce(|x, y| quotient.product(x, y)).unwrap();
        let lost = misere.outcome(&position) == Outcome::P;
        claim.hard_case("the sum is lost", lost);
        claim.hard_case("normal play disagrees", lost != (grundy(&position) == Nimber::ZERO));
        claim.equal(lost, quotient.is_losing(product));
    });
}

/// Counts the classes in the verified quotient. Then plain search has to agree that a long sum and
/// the short one that stands for its class have one outcome, in a company that is random or
/// else aimed at making them lose.
fn count_the_classes(claim: &Claim) {
    let (game, largest) = (claim.given("game"), claim.given("max_heap"));
    let quotient = claim.certified_quotient(&game, largest);
    claim.figure("classes", quotient.order());
    let (short, mut misere) = (representatives(&quotient), Searcher::new(Play::Misere));
    let sums = ["sample_counters", "company_counters"]
        .map(|key| long_sum(&game, largest, claim.given(key)));
    claim.for_all((sums, any::<bool>()), |claim, ([long, random], aimed)| {
        let class = quotient.value_of(&long).unwrap();
        let losing = short.iter().find(|&(&z, _)| quotient.is_losing(quotient.product(class, z)));
        let company = losing.filter(|_| aimed).map_or(&random, |(_, company)| company);
        let short = &short[&class];
        let [one, other] = [&long, short].map(|sum| misere.outcome(&(sum + company)));
        claim.hard_case("two different sums are lost", long != *short && one == Outcome::P);
        claim.equal(one, other);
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

/// The essay tries its classes in company of four heaps. They hold beside any number of the same
/// heaps, because any two classes of the quotient are already parted by a test of at most two.
#[test]
fn classes_built_from_two_heap_tests_are_right_in_every_company_of_the_same_game_to_heap_nine() {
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
                let longer = !tests.contains(&company);
                claim.hard_case("a loss beside a longer company", longer && before == Outcome::P);
                claim.equal(before, after);
            });
        }
    });
}

/// How few tests could possibly do? A test matters only through its class, so there are finitely
/// many sets to try. The sample attacks the least set by trading two of its tests for any one sum.
#[test]
fn dawsons_classes_need_seven_tests_and_those_of_kayles_nine_with_heaps_to_nine() {
    theorem_in_steps(|claim| {
        let largest = claim.given("max_heap");
        let fewest = claim.given_list::<Ruleset>("games").into_iter().map(|game| {
            let quotient = claim.certified_quotient(&game, largest);
            let short = representatives(&quotient);
            let one_of_each = short.values().cloned().collect_vec();
            let least = fewest_tests(&quotient).iter().map(|z| short[z].clone()).collect_vec();
            claim.certificate(format!("the set serves {game}, and no smaller set does"), |claim| {
                claim.equal(classes(&one_of_each, &least).len(), quotient.order());
                let sizes = [least.len(), least.len() - 1];
                claim.equal(sizes.map(|size| some_set_serves(&one_of_each, size)), [true, false]);
            });
            let kept = subsequence(least.clone(), least.len().saturating_sub(2));
            let other = long_sum(&game, largest, claim.given("sample_counters"));
            let mut misere = Searcher::new(Play::Misere);
            claim.for_all((kept, other), |claim, (kept, other)| {
                let tests = [kept, vec![other]].concat();
                let mut results = one_of_each.iter().map(|sum| {
                    tests.iter().map(|test| misere.outcome(&(sum + test))).collect_vec()
                });
                claim.holds(!results.all_unique(), "one test fewer leaves two classes together");
            });
            least.len()
        });
        claim.figures("fewest_tests", fewest.collect_vec());
    });
}

/// Whether some `size` of these sums, used as tests, part every two of them. Each set is tried.
fn some_set_serves(sums: &[Heaps], size: usize) -> bool {
    let played = signatures(sums, sums, Play::Misere);
    let pairs = (0..sums.len()).array_combinations();
    let parting = pairs.map(|[x, y]| played.separating(x, y).collect_vec()).collect_vec();
    let serves = |set: Vec<usize>| parting.iter().all(|by| by.iter().any(|z| set.contains(z)));
    (0..sums.len()).combinations(size).any(serves)
}
