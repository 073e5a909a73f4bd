//! The measurements: what searching costs, what classes cost, and how far small classes carry.

use std::collections::HashMap;

use cgt_claims::{
    Budget,
    Outcome::P,
    Play,
    claims::index::Plot,
    impartial::{Cost, Counters, HeapQuotient, Heaps, Ruleset},
};
use itertools::{Itertools, iproduct};

use super::{
    classes::{classes, classes_by_length, substitutions, universe},
    costs::{Memo, Values, costs, dearest, mean, reachable},
};
use crate::{
    harness::{Claim, row, search},
    vocabulary::heaps::{Searcher, grundy, quotient, signatures, sum, sums_of},
};

fn game_and_limit(claim: &Claim) -> (Ruleset, Counters) {
    (claim.given("game"), claim.given("max_heap"))
}

/// The whole bill for normal play. To value the heaps, the mex rule has to look at the heaps
/// themselves and at whatever play makes of them, which is a handful of short sums. The essay's
/// count needs all of play: the heaps and their options alone come to fewer.
#[test]
fn valuing_the_small_dawson_heaps_touches_only_a_few_positions() {
    search(|claim| {
        let (game, largest) = game_and_limit(claim);
        let heaps =
            (claim.given("min_heap")..=largest.0).map(|size| sum(&game, [size])).collect_vec();
        let touched = reachable(heaps.clone());
        claim.figure("normal_positions", touched.len());

        let near = heaps.iter().flat_map(Heaps::options).chain(heaps.clone()).unique().count();
        claim.line(format!("The heaps and their options, the empty one included, are {near}."));
        let rows = touched.iter().map(|position| row![position, grundy(position)]);
        claim.table("The positions touched", ["position", "Grundy value"], rows);
    });
}

/// Fill in a table of every sum of one length, under each ending. Normal play looks at the same few
/// positions whatever the length, and a plain search confirms its verdicts. Misère play has to
/// visit each sum at the least, and there is no end to their number.
#[test]
fn tabulating_longer_sums_of_small_dawson_heaps_costs_more_only_in_misere_play() {
    search(|claim| {
        let (game, largest) = game_and_limit(claim);
        let pool = game.heaps_to(largest).collect_vec();
        let mut searched = Searcher::new(Play::Normal);
        let bills = claim.given_list("lengths").into_iter().map(|count: usize| {
            let (sums, mut values) = (sums_of(&pool, count), Values::default());
            let right = sums.iter().all(|sum| values.is_lost(sum) == (searched.outcome(sum) == P));
            claim.holds(right, "the values decide every sum");
            claim.figure("normal_positions", values.positions());
            let misere = Cost::shared(&game, count, largest, &Budget::default()).unwrap();
            claim.holds(misere.shared >= misere.sums, "misère play visits every sum");
            (count, misere.sums, values.positions(), misere.shared)
        });
        let bills = bills.collect_vec();
        claim.holds(bills.is_sorted_by(|a, b| a.3 < b.3), "the misère bill rises");

        let rows =
            bills.iter().map(|(count, sums, normal, misere)| row![count, sums, normal, misere]);
        claim.table("Positions visited", ["heaps", "sums", "normal", "misere"], rows);
    });
}

/// The bill for misère play, where each sum is searched afresh. Every further heap multiplies the
/// mean cost, and the dearest sum costs many times the mean.
#[test]
fn a_misere_search_costs_more_with_every_heap_on_average_over_short_dawson_sums() {
    search(|claim| {
        let (game, largest) = game_and_limit(claim);
        let table = (1..=claim.given("heaps")).map(|k| (k, costs(&game, k, largest))).collect_vec();
        claim.holds(table.is_sorted_by(|a, b| mean(&a.1) < mean(&b.1)), "the mean cost rises");

        let quoted: Vec<usize> = claim.given_list("quoted_heaps");
        let quoted = table.iter().filter(|(k, _)| quoted.contains(k)).collect_vec();
        claim.figures("means", quoted.iter().map(|(_, cost)| mean(cost).round()));
        claim.figure("dearest", quoted.last().map_or(0, |(_, cost)| dearest(cost).1));
        show_costs(claim, &table);
    });
}

/// Writes and draws the costs for each number of heaps. Normal play is a flat line below.
fn show_costs(claim: &Claim, table: &[(usize, Cost)]) {
    let (game, largest) = game_and_limit(claim);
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
}

/// On logarithmic axes the count of positions in reach of k heaps bends upwards, as if its degree
/// were rising. It cannot do so for ever. Weigh a heap as its counters plus three: no move adds
/// weight, so k heaps of up to nine never become more than 3k, which make C(3k + 9, 9) positions.
#[test]
fn the_positions_in_reach_of_a_few_dawson_heaps_grow_ever_more_steeply_within_a_polynomial() {
    search(|claim| {
        let (game, largest) = game_and_limit(claim);
        let pool = game.heaps_to(largest).collect_vec();
        let reached = |k| reachable(sums_of(&pool, k as usize)).len() as u64;
        let counts = (1..=claim.given("heaps")).map(|k: u64| (k, reached(k))).collect_vec();
        let slopes = counts.iter().tuple_windows().map(|(&(j, before), &(k, after))| {
            (after as f64 / before as f64).log(k as f64 / j as f64)
        });
        let slopes = slopes.collect_vec();
        claim.holds(slopes.is_sorted_by(|a, b| a < b), "each slope is steeper than the last");

        let weight = |position: &Heaps| position.sizes().map(|size| size.0 + 3).sum::<u64>();
        for heap in pool.iter().cloned().map(Heaps::from) {
            let no_heavier = heap.options().all(|option| weight(&option) <= weight(&heap));
            claim.holds(no_heavier, format!("no move in {heap} adds weight"));
        }
        let pieces = weight(&sum(&game, [largest.0])) / weight(&sum(&game, [1]));
        let multisets = |most| (1..=largest.0).fold(1, |ways, i| ways * (most + i) / i);
        let rows = counts.iter().map(|&(k, count)| {
            let [unsplit, bound] = [k, pieces * k].map(multisets);
            claim
                .holds(unsplit < count && count <= bound, "splits add positions, within the bound");
            row![k, unsplit, count, bound]
        });
        claim.table("Positions", ["heaps", "of no more heaps", "in reach", "bound"], rows);
        claim.line(format_args!("slopes: {:.1}", slopes.iter().format(", ")));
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
        let moves = game.heaps_to(largest).flat_map(|heap| game.moves(heap.size));
        claim.figure("pieces", moves.map(|left| left.sizes().count()).max().unwrap_or(0));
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
fn kayles_costs_more_to_search_than_dawsons_chess_on_average_over_short_misere_sums() {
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
        claim.figure("misere_positions", cost.shared);
        claim.figure("in_round_numbers", cost.shared);
        claim.line(format!("The mover loses {} of the {} sums.", cost.losing, cost.sums));
    });
}

/// The memo that is left behind lacks many sums with one heap more, and every sum with a larger
/// heap. But it holds all the shorter sums, so wanting those too is no reason to stop searching.
#[test]
fn the_shared_memo_answers_shorter_sums_but_not_all_longer_ones_nor_larger_heaps() {
    search(|claim| {
        let ((game, largest), count) = (game_and_limit(claim), claim.given("heaps"));
        let pool = game.heaps_to(largest).collect_vec();
        let memo = Memo::after(&game, &sums_of(&pool, count));
        let held = |sums: &[Heaps]| sums.iter().filter(|sum| memo.holds(sum)).count();
        let by_length = (0..=count + 1).map(|length| sums_of(&pool, length)).collect_vec();
        let missed = by_length.iter().position(|sums| held(sums) < sums.len());
        claim.figure("first_length_missed", missed.map_or("none".into(), |at| at.to_string()));
        claim.figure("first_heap_missed", memo.largest_heap() + 1);

        let rows = by_length.iter().enumerate().map(|(k, sums)| row![k, sums.len(), held(sums)]);
        claim.table("What the memo holds", ["heaps", "sums", "in the memo"], rows);
    });
}

/// Classes are found by playing every position of a universe beside every other, so the price is
/// the square of the universe. Here that is several times the price of tabulating the sums of twice
/// the length, and what it buys is a short list of classes.
#[test]
fn classifying_short_dawson_sums_costs_more_than_tabulating_sums_twice_as_long() {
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
fn short_sums_fall_into_a_few_misere_classes_in_dawsons_chess_to_heap_nine() {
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

/// The essay's direct test, at the size that its break-even needs. Go through a long sum a heap at a
/// time, keeping only the first member of the class reached. What is left has the same outcome.
#[test]
fn classes_found_among_short_sums_of_small_dawson_heaps_decide_sums_twice_as_long() {
    search(|claim| {
        let (game, largest) = game_and_limit(claim);
        let short = universe(&game, claim.given("short_heaps"), largest);
        let swaps = substitutions(&classes(&short, &short));
        let first: HashMap<_, _> = swaps.iter().map(|&(x, y)| (&short[x], &short[y])).collect();
        let shrunk = |long: &Heaps| {
            long.heaps().iter().fold(Heaps::default(), |kept, heap| {
                let next = &kept + &Heaps::from(heap.clone());
                first.get(&next).copied().unwrap_or(&next).clone()
            })
        };
        let mut misere = Searcher::new(Play::Misere);
        let long = sums_of(&game.heaps_to(largest).collect_vec(), claim.given("long_heaps"));
        let right = long.iter().all(|sum| misere.outcome(sum) == misere.outcome(&shrunk(sum)));
        claim.holds(right, "each long sum has the outcome of what it shrinks to");
        let left = long.iter().map(shrunk).unique().collect_vec();
        claim.holds(left.iter().all(|sum| short.contains(sum)), "each shrinks to a short sum");
        claim.line(format!("The {} long sums shrink to {} short ones.", long.len(), left.len()));
    });
}

/// Raise the heap limit and the number of classes stands still for a while, then jumps. A new heap
/// always has to be placed, but often it joins the class of a smaller one.
#[test]
fn the_misere_classes_grow_in_steps_with_the_heap_limit_in_dawsons_chess() {
    search(|claim| {
        let (game, largest) = game_and_limit(claim);
        let quotients = (1..=largest.0).map(|limit| quotient(&game, Counters(limit))).collect_vec();
        let orders = quotients.iter().map(HeapQuotient::order).dedup().collect_vec();
        let jumps = quotients.iter().tuple_windows().filter(|(a, b)| a.order() < b.order());
        let first_jumps =
            jumps.map(|(_, after)| after.steps().last().unwrap().heap.0).take(3).collect_vec();
        claim.equal(first_jumps, [3, 9, 13]);
        claim.figures("first_two_jumps", orders.iter().skip(1).take(2));
        let built = quotient(&game, claim.given("built_to"));
        let uncovered = game.heaps_to(largest).find(|heap| built.value(heap).is_none());
        claim.figures("first_heap_uncovered", uncovered.map(|heap| heap.size));

        let rows = quotients.iter().zip(1..).map(|(quotient, heap)| {
            claim.equal(quotient.verify(&Budget::default()), Ok(()));
            let value = |size| quotient.value(&game.heap(Counters(size)));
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
fn two_heap_tests_give_classes_that_hold_in_longer_company_to_heap_nine() {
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
fn short_positions_and_shorter_tests_find_every_class_to_heap_nine() {
    search(|claim| {
        let (largest, most): (Counters, usize) = (claim.given("max_heap"), claim.given("heaps"));
        for game in claim.given_list::<Ruleset>("games") {
            let order = quotient(&game, largest).order();
            let found = classes_by_length(&game, most, largest);
            let size = |heaps| universe(&game, heaps, largest).len();
            let complete = iproduct!(0..=most, 0..=most).filter(|&(p, t)| found[p][t] == order);
            let cheapest = complete.map(|(p, t)| (p, t, size(p) * size(t))).min_by_key(|c| c.2);
            claim.equal(cheapest, Some((3, 2, 12_100)));

            let rows = found.iter().enumerate().map(|(positions, counts)| {
                [positions].iter().chain(counts).map(usize::to_string).collect()
            });
            let header = (0..=most).map(|tests| format!("tests of {tests}"));
            let caption = format!("Classes found in {game}, of {order}, by the most heaps allowed");
            claim.table(caption, row!["positions of"].into_iter().chain(header), rows);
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
        claim.equal((found, there), (19, 24));
        claim.line(format!("The tests find {found} of the {there} classes among the positions."));
        let confused = true_classes.filter(|firsts| firsts.len() > 1);
        let rows = confused.map(|firsts| row![firsts.iter().join(" and ")]);
        claim.table("Different classes that pass the same tests", ["first members"], rows);
    });
}
