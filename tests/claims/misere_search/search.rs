//! The measurements: what searching costs, what classes cost, and how far small classes carry.

use cgt_claims::{
    Budget, Play,
    claims::index::Plot,
    impartial::{Cost, Counters, Heaps, Quotient, Ruleset},
};
use itertools::Itertools;

use super::{
    classes::{classes, substitutions, universe},
    costs::{Memo, costs, dearest, mean, reachable},
};
use crate::{
    harness::{Claim, row, search},
    vocabulary::heaps::{grundy, quotient, signatures, sums_of},
};

fn game_and_limit(claim: &Claim) -> (Ruleset, Counters) {
    (claim.given("game"), claim.given("max_heap"))
}

/// The whole bill for normal play. To value the heaps, the mex rule has to look at the heaps
/// themselves and at whatever play makes of them, which is a handful of short sums.
#[test]
fn valuing_every_heap_touches_only_a_few_positions() {
    search(|claim| {
        let (game, largest) = game_and_limit(claim);
        let touched = reachable(game.heaps_to(largest).map(Heaps::from));
        claim.figure("positions", touched.len());
        let rows = touched.iter().map(|position| row![position, grundy(position)]);
        claim.table("The positions touched", ["position", "Grundy value"], rows);
    });
}

/// The bill for misère play, where each sum is searched afresh. Every further heap multiplies the
/// mean cost, and the dearest sum costs many times the mean. Normal play is a flat line below.
#[test]
fn a_misere_search_costs_more_with_every_heap() {
    search(|claim| {
        let (game, largest) = game_and_limit(claim);
        let table = (1..=claim.given("heaps")).map(|k| (k, costs(&game, k, largest))).collect_vec();
        let quoted: Vec<usize> = claim.given_list("quoted_heaps");
        let quoted = table.iter().filter(|(k, _)| quoted.contains(k)).collect_vec();
        claim.figures("means", quoted.iter().map(|(_, cost)| mean(cost).round()));
        claim.figure("dearest", quoted.last().map_or(0, |(_, cost)| dearest(cost).1));
        claim.holds(table.is_sorted_by(|a, b| mean(&a.1) < mean(&b.1)), "the mean cost rises");

        let rows = table.iter().map(|(k, cost)| {
            let (sum, most) = dearest(cost);
            row![k, cost.sums, format!("{:.2}", mean(cost)), most, sum, cost.shared]
        });
        let header = ["heaps", "sums", "mean", "most", "dearest sum", "all sums, one memo"];
        claim.table("Positions visited", header, rows);

        let normal = reachable(game.heaps_to(largest).map(Heaps::from)).len();
        let curve = |of: fn(&Cost) -> f64| table.iter().map(move |(k, cost)| (*k, of(cost)));
        let title = format!("The cost of deciding sums of {game} heaps up to {largest}");
        claim.chart(
            Plot::lines(title, "heaps in the sum", "positions visited")
                .log_scale()
                .series("misère, all sums with one memo", curve(|cost| cost.shared as f64))
                .series("misère, dearest sum", curve(|cost| dearest(cost).1 as f64))
                .series("misère, mean", curve(mean))
                .series("normal play, all sums", table.iter().map(|(k, _)| (*k, normal))),
        );
    });
}

/// Some moves cut a heap in two, so a search meets positions with more heaps than it began with.
#[test]
fn a_search_passes_through_longer_sums_than_it_starts_from() {
    search(|claim| {
        let ((game, largest), count) = (game_and_limit(claim), claim.given("heaps"));
        let memo = Memo::after(&game, &sums_of(&game.heaps_to(largest).collect_vec(), count));
        let counted = Cost::shared(&game, count, largest, &Budget::default()).unwrap().shared;
        claim.holds(memo.lengths().len() as u64 == counted, "the library counts the same search");
        let lengths = memo.lengths().counts().into_iter().sorted().collect_vec();
        let longer = lengths.iter().map(|&(heaps, _)| heaps).filter(|&heaps| heaps > count);
        claim.figures("next_lengths", longer.clone().take(2));
        claim.figure("longest", longer.max().unwrap_or(count));
        let rows = lengths.iter().map(|(heaps, positions)| row![heaps, positions]);
        claim.table("Positions visited, by their number of heaps", ["heaps", "positions"], rows);
    });
}

/// The dearest sums are made of large heaps, though not always of the largest alone: a search that
/// finds a winning move early is cheap, however much lies beneath it.
#[test]
fn the_dearest_short_sums_are_made_of_large_heaps() {
    search(|claim| {
        let (game, largest) = game_and_limit(claim);
        let table = (1..=claim.given("heaps")).map(|k| costs(&game, k, largest)).collect_vec();
        claim.figures("dearest", table.iter().map(|cost| dearest(cost).0));
        let rows = table.iter().filter_map(|cost| {
            let ((sum, most), (fullest, its_cost)) = (dearest(cost), cost.each.last()?);
            Some(row![sum, most, fullest, its_cost])
        });
        claim.table("Positions visited", ["dearest sum", "cost", "largest sum", "cost"], rows);
    });
}

/// Kayles has more moves in a heap of the same size, and its searches cost more at every length.
#[test]
fn kayles_costs_more_to_search_than_dawsons_chess() {
    search(|claim| {
        let largest = claim.given("max_heap");
        let rows = (1..=claim.given("heaps")).map(|count| {
            let [dawson, kayles] =
                [Ruleset::DAWSON, Ruleset::KAYLES].map(|game| mean(&costs(&game, count, largest)));
            claim.holds(kayles > dawson, format!("Kayles is dearer on {count} heaps"));
            row![count, format!("{dawson:.2}"), format!("{kayles:.2}")]
        });
        claim.table("Mean positions visited", ["heaps", "dawson", "kayles"], rows);
    });
}

/// To tabulate every sum of one length, the searches can share a memo. That is far cheaper than
/// searching each afresh, and still thousands of times the cost of normal play.
#[test]
fn one_memo_serves_every_sum_of_a_given_length() {
    search(|claim| {
        let ((game, largest), count) = (game_and_limit(claim), claim.given("heaps"));
        let cost = Cost::shared(&game, count, largest, &Budget::default()).unwrap();
        claim.figure("positions", cost.shared);
        claim.figure("in_round_numbers", cost.shared);
        claim.line(format!("The mover loses {} of the {} sums.", cost.losing, cost.sums));
    });
}

/// The memo that is left behind lacks many sums with one heap more, and every sum with a larger
/// heap. But it holds all the shorter sums, so wanting those too is no reason to stop searching.
#[test]
fn the_shared_memo_answers_shorter_sums_but_not_longer_ones_or_larger_heaps() {
    search(|claim| {
        let ((game, largest), count) = (game_and_limit(claim), claim.given("heaps"));
        let pool = game.heaps_to(largest).collect_vec();
        let memo = Memo::after(&game, &sums_of(&pool, count));
        let next_heap = Heaps::from(game.heap(Counters(largest.0 + 1)));
        let with_next_heap = |sum: &Heaps| sum + &next_heap;
        let larger = universe(&game, count.saturating_sub(1), largest);
        let rows = [
            ("as many heaps or fewer", universe(&game, count, largest), true),
            ("one heap more", sums_of(&pool, count + 1), false),
            ("one heap past the limit", larger.iter().map(with_next_heap).collect(), false),
        ];
        let rows = rows.map(|(kind, sums, answered)| {
            let held = sums.iter().filter(|sum| memo.holds(sum)).count();
            claim.equal(held == sums.len(), answered);
            row![kind, sums.len(), held]
        });
        claim.table("What the memo holds", ["sums with", "sums", "in the memo"], rows);
    });
}

/// Classes are found by playing every position of a universe beside every other, so the price is
/// the square of the universe. Here that is several times the price of tabulating the sums of twice
/// the length, and what it buys is a short list of classes.
#[test]
fn classifying_a_universe_against_itself_costs_more_than_tabulating_long_sums() {
    search(|claim| {
        let (game, largest) = game_and_limit(claim);
        let positions = universe(&game, claim.given("heaps"), largest);
        let found = signatures(&positions, &positions, Play::Misere);
        let outcomes: usize = (0..positions.len()).map(|at| found.signature(at).len()).sum();
        let table = Cost::shared(&game, claim.given("table_heaps"), largest, &Budget::default());
        let table = table.unwrap().shared;
        claim.figure("outcomes", outcomes);
        claim.figure("table", table);
        claim.holds(table < outcomes as u64, "the table is the cheaper");
        claim.line(format!("The universe has {} positions.", positions.len()));
    });
}

/// The short list itself: the kinds of position that misère play can tell apart in that universe.
#[test]
fn short_sums_fall_into_a_few_misere_classes() {
    search(|claim| {
        let (game, largest) = game_and_limit(claim);
        let positions = universe(&game, claim.given("heaps"), largest);
        let classes = classes(&positions, &positions);
        claim.figure("classes", classes.len());
        let rows = classes.iter().map(|class| {
            let first = &positions[class[0]];
            row![first, grundy(first), class.len()]
        });
        claim.table("The classes", ["first member", "its Grundy value", "members"], rows);
    });
}

/// Raise the heap limit and the number of classes stands still for a while, then jumps. A new heap
/// always has to be placed, but often it joins the class of a smaller one.
#[test]
fn the_misere_classes_grow_in_steps_with_the_heap_limit() {
    search(|claim| {
        let (game, largest) = game_and_limit(claim);
        let quotients = (1..=largest.0).map(|limit| quotient(&game, Counters(limit))).collect_vec();
        let orders = quotients.iter().map(Quotient::order).dedup().collect_vec();
        claim.figures("first_two_jumps", orders.iter().skip(1).take(2));
        claim.holds(orders.len() > 3, "there are more classes still further on");
        claim.holds(orders.len() < quotients.len(), "some heaps bring no new class");
        let rows = quotients.iter().zip(1..).map(|(quotient, heap)| {
            claim.equal(quotient.verify(&Budget::default()), Ok(()));
            let value = |size| quotient.value(Counters(size));
            let twin = (0..heap).find(|&smaller| value(smaller) == value(heap));
            row![heap, quotient.order(), twin.map_or("-".into(), |twin| twin.to_string())]
        });
        let header = ["heap limit", "classes", "smaller heap that the last one acts as"];
        claim.table("Classes, for sums of every length", header, rows);
    });
}

/// Sorts the short positions by the short tests, and swaps each for the first of its class beside
/// every longer company. Gives, for each game, the swaps tried and those that changed the winner.
fn swap_within_classes(claim: &Claim) -> (Vec<usize>, Vec<usize>) {
    let largest = claim.given("max_heap");
    let results = claim.given_list::<Ruleset>("games").into_iter().map(|game| {
        let [mut positions, tests, companies] = ["position_heaps", "test_heaps", "company_heaps"]
            .map(|key| universe(&game, claim.given(key), largest));
        positions.sort();
        let classes = classes(&positions, &tests);
        let swaps = substitutions(&classes);
        let played = signatures(&positions, &companies, Play::Misere);
        let changes = |&(from, to): &(usize, usize)| {
            played.separating(from, to).map(move |at| (from, to, at))
        };
        let changed = swaps.iter().flat_map(changes).collect_vec();
        let example = changed.first().map_or("-".into(), |&(from, to, at)| {
            format!("{} for {} beside {}", positions[to], positions[from], companies[at])
        });
        let tried = swaps.len() * companies.len();
        (tried, changed.len(), row![game, classes.len(), tried, changed.len(), example])
    });
    let (tried, changed, rows): (_, _, Vec<_>) = results.multiunzip();
    let header = ["game", "classes", "swaps", "winner changed", "for example"];
    claim.table("Swaps within a class", header, rows);
    (tried, changed)
}

/// Classes drawn up with tests of two heaps are put to work in much longer company, and never fail.
#[test]
fn two_heap_tests_give_classes_that_hold_in_longer_company() {
    search(|claim| {
        let (tried, changed) = swap_within_classes(claim);
        claim.figures("swaps", tried);
        claim.figure("changed", changed.iter().sum::<usize>());
    });
}

/// Tests of a single heap are too blunt. They lump together positions that longer company parts.
#[test]
fn one_heap_tests_give_classes_that_fail_in_longer_company() {
    search(|claim| claim.figures("changed", swap_within_classes(claim).1));
}

/// The closing question: which side of the universe matters, the positions or the tests? Both do,
/// but neither has to be long. The count stops rising once it reaches the order of the quotient,
/// and the cheapest universe that gets there is a small fraction of the essay's.
#[test]
fn short_positions_and_shorter_tests_find_every_class() {
    search(|claim| {
        let (largest, most): (Counters, usize) = (claim.given("max_heap"), claim.given("heaps"));
        for game in claim.given_list::<Ruleset>("games") {
            let order = quotient(&game, largest).order();
            let sums = universe(&game, most, largest);
            let played = signatures(&sums, &sums, Play::Misere);
            let within = |heaps| sums.partition_point(|sum| sum.heaps().len() <= heaps);
            let found = |positions, tests| {
                (0..within(positions))
                    .unique_by(|&at| &played.signature(at)[..within(tests)])
                    .count()
            };
            let rows = (0..=most).map(|positions| {
                let counts = (0..=most).map(|tests| found(positions, tests).to_string());
                row![positions].into_iter().chain(counts).collect()
            });
            let header = (0..=most).map(|tests| format!("tests of {tests}"));
            let caption = format!("Classes found in {game}, of {order}, by the most heaps allowed");
            claim.table(caption, row!["positions of"].into_iter().chain(header), rows);

            let complete =
                (0..=most).cartesian_product(0..=most).filter(|&(p, t)| found(p, t) == order);
            let cheapest = complete.map(|(p, t)| (within(p) * within(t), p, t)).min();
            claim.holds(cheapest.is_some(), format!("some universe finds every class of {game}"));
            if let Some((outcomes, p, t)) = cheapest {
                claim.line(format!(
                    "Positions of {p} and tests of {t} are enough: {outcomes} outcomes."
                ));
            }
        }
    });
}

/// How short the tests may be depends on the heaps. Raise the limit to the next jump in the
/// quotient, and two-heap tests no longer find all the classes that are there.
#[test]
fn two_heap_tests_miss_classes_among_larger_heaps() {
    search(|claim| {
        let (game, largest) = game_and_limit(claim);
        let [positions, tests] =
            ["position_heaps", "test_heaps"].map(|key| universe(&game, claim.given(key), largest));
        let quotient = quotient(&game, largest);
        claim.equal(quotient.verify(&Budget::default()), Ok(()));
        let classes = classes(&positions, &tests);
        let true_classes = classes.iter().map(|class| {
            class
                .iter()
                .map(|&at| &positions[at])
                .unique_by(|sum| quotient.value_of(sum))
                .collect_vec()
        });
        let (found, there) = (classes.len(), true_classes.clone().flatten().count());
        claim.holds(found < there, "the tests miss a class");
        claim.line(format!("The tests find {found} of the {there} classes among the positions."));
        let confused = true_classes.filter(|firsts| firsts.len() > 1);
        let rows = confused.map(|firsts| row![firsts.iter().join(" and ")]);
        claim.table("Different classes that pass the same tests", ["first members"], rows);
    });
}
