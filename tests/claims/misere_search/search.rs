//! The measurements: what searching costs, what classes cost, and how far small classes carry.

use std::collections::HashMap;

use cgt_claims::{
    Outcome::P,
    Play,
    claims::index::Plot,
    impartial::{Cost, Counters, Heaps, Ruleset},
};
use itertools::Itertools;

use super::{
    classes::{classes, classes_by_length, representatives, substitutions, universe},
    costs::{Values, costs, dearest, mean, most_pieces, reachable, shared_cost, sums_within},
    memo::{Memo, Order},
    swaps::Trial,
};
use crate::{
    harness::{Claim, row, search},
    vocabulary::heaps::{Searcher, grundy, quotient, sum, sums_of},
};

fn game_and_limit(claim: &Claim) -> (Ruleset, Counters) {
    (claim.given("game"), claim.given("max_heap"))
}

/// The whole bill for normal play. To value the heaps, the mex rule has to look at the heaps
/// themselves and at whatever play makes of them, which is a handful of short sums. The essay's
/// count needs all of play: the heaps and their options alone come to fewer.
#[test]
fn the_positions_touched_in_valuing_small_dawson_heaps_are_counted() {
    search(|claim| {
        let (game, largest) = game_and_limit(claim);
        let heaps = game.heaps_to(largest).map(Heaps::from).collect_vec();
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
            let wrong =
                sums.iter().filter(|sum| values.is_lost(sum) != (searched.outcome(sum) == P));
            claim.finds_no("sum that the Grundy values get wrong", wrong);
            claim.figure("normal_positions", values.positions());
            (count, sums.len(), values.positions(), shared_cost(&game, count, largest).shared)
        });
        let bills = bills.sorted().collect_vec();
        for (&(short, _, normal, misere), &(long, _, longer_normal, longer_misere)) in
            bills.iter().tuple_windows()
        {
            let step = format!("from {short} heaps to {long}");
            claim.holds(normal == longer_normal, format!("the normal bill stands still {step}"));
            claim.holds(misere < longer_misere, format!("the misère bill rises {step}"));
        }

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
        let falls = table.iter().tuple_windows().filter(|((_, a), (_, b))| mean(a) >= mean(b));
        claim.finds_no("number of heaps that adds nothing to the mean", falls.map(|(_, (k, _))| k));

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
/// were rising. It cannot do so for ever, since a theorem holds it below one polynomial.
#[test]
fn the_positions_in_reach_of_a_few_dawson_heaps_grow_ever_more_steeply_within_a_polynomial() {
    search(|claim| {
        let (game, largest) = game_and_limit(claim);
        let pool = game.heaps_to(largest).collect_vec();
        let reached = |k| reachable(sums_of(&pool, k)).len();
        let counts = (1..=claim.given("heaps")).map(|k| (k, reached(k))).collect_vec();
        let slopes = counts.iter().tuple_windows().map(|(&(j, before), &(k, after))| {
            (k, (after as f64 / before as f64).log(k as f64 / j as f64))
        });
        let slopes = slopes.collect_vec();
        let flatter = slopes.iter().tuple_windows().filter(|((_, last), (_, next))| next <= last);
        claim.finds_no("number of heaps at which the slope eases", flatter.map(|(_, (k, _))| k));

        let rows = counts.iter().map(|&(k, count)| {
            let [unsplit, bound] = [k, most_pieces(largest) * k].map(|n| sums_within(n, largest));
            let between = unsplit < count && count <= bound;
            claim.holds(between, format!("splits add positions to {k} heaps, within the bound"));
            row![k, unsplit, count, bound]
        });
        claim.table("Positions", ["heaps", "of no more heaps", "in reach", "bound"], rows);
        claim.line(format_args!(
            "slopes: {:.1}",
            slopes.iter().map(|(_, slope)| slope).format(", ")
        ));
    });
}

/// The memo that is left once every sum of the claim's `heaps` heaps is decided. It has room
/// to be asked about one heap more.
fn shared_memo(claim: &Claim) -> Memo {
    let ((game, largest), count) = (game_and_limit(claim), claim.given::<usize>("heaps"));
    let mut memo = Memo::new(&game, count + 1, largest, Order::default());
    memo.cost_of(&sums_of(&game.heaps_to(largest).collect_vec(), count));
    memo
}

/// Some moves cut a heap in two, so a search meets positions with more heaps than it began with.
#[test]
fn a_search_passes_through_longer_sums_than_it_starts_from() {
    search(|claim| {
        let count: usize = claim.given("heaps");
        let lengths = shared_memo(claim).lengths().counts().into_iter().sorted().collect_vec();
        let longer = lengths.iter().map(|&(heaps, _)| heaps).filter(|&heaps| heaps > count);
        claim.holds(longer.clone().next().is_some(), "some position visited has more heaps");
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
        let has_small_heap = |sum: &Heaps| sum.sizes().any(|size| 2 * size.0 <= largest.0);
        let exceptions = table.iter().map(|cost| dearest(cost).0).filter(has_small_heap);
        claim.finds_no("dearest sum with a heap of at most half the limit", exceptions);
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
            claim.holds(kayles > dawson, format!("Kayles is dearer on sums of {count} heaps"));
            row![count, format!("{dawson:.2}"), format!("{kayles:.2}")]
        });
        claim.table("Mean positions visited", ["heaps", "dawson", "kayles"], rows);
    });
}

/// To tabulate every sum of one length, the searches can share a memo. That is far cheaper than
/// searching each afresh, and still thousands of times the cost of normal play.
#[test]
fn the_positions_in_one_memo_for_all_dawson_sums_of_a_length_are_counted() {
    search(|claim| {
        let (game, largest) = game_and_limit(claim);
        let cost = shared_cost(&game, claim.given("heaps"), largest);
        claim.figure("misere_positions", cost.shared);
        claim.figure("in_round_numbers", cost.shared);
        claim.line(format!("The mover loses {} of the {} sums.", cost.losing, cost.sums));
    });
}

/// The essay does not give its order of moves, but its one exact cost betrays it. Our order has that
/// cost, and no other way of making the same four choices does.
#[test]
fn only_one_natural_order_of_moves_gives_the_cost_of_the_shared_memo() {
    search(|claim| {
        let ((game, largest), count) = (game_and_limit(claim), claim.given("heaps"));
        let ours = shared_cost(&game, count, largest).shared as usize;
        claim.figure("misere_positions", ours);
        let sums = sums_of(&game.heaps_to(largest).collect_vec(), count);
        let priced = |order| (order, Memo::new(&game, count, largest, order).cost_of(&sums));
        let costs = Order::all().map(priced).collect_vec();
        assert!(costs.contains(&(Order::default(), ours)), "the library makes the same search");
        let rivals =
            costs.iter().filter(|&&(order, cost)| order != Order::default() && cost == ours);
        claim.finds_no("other order with the same cost", rivals.map(|(order, _)| order));
        let rows = costs.iter().map(|(order, cost)| row![cost, order]);
        claim.table("Positions visited", ["cost", "tried first"], rows);
    });
}

/// The memo that is left behind lacks many sums with one heap more. But it holds all the shorter
/// sums, so wanting those too is no reason to stop searching.
#[test]
fn the_shared_memo_answers_shorter_sums_but_not_all_longer_ones() {
    search(|claim| {
        let ((game, largest), count) = (game_and_limit(claim), claim.given::<usize>("heaps"));
        let (pool, memo) = (game.heaps_to(largest).collect_vec(), shared_memo(claim));
        let by_length = (0..=count + 1).map(|length| sums_of(&pool, length)).collect_vec();
        let lacking = |length: usize| by_length[length].iter().filter(|sum| !memo.holds(sum));
        claim.finds_no("shorter sum that the memo lacks", (0..count).flat_map(lacking));
        let missed = (count..=count + 1).find(|&length| lacking(length).next().is_some());
        claim.holds(missed.is_some(), "the memo lacks some sum with one heap more");
        claim.figure("first_length_missed", missed.map_or("none".into(), |at| at.to_string()));

        let rows = by_length.iter().enumerate();
        let rows = rows.map(|(k, sums)| row![k, sums.len(), sums.len() - lacking(k).count()]);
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
        let positions = universe(&game, claim.given("heaps"), largest).len() as u64;
        let outcomes = positions.pow(2);
        let table = shared_cost(&game, claim.given("table_heaps"), largest).shared;
        claim.holds(
            table < outcomes,
            format!("a table of {table} is cheaper than {outcomes} outcomes"),
        );
        claim.figure("outcomes", outcomes);
        claim.figure("table", table);
        claim.line(format!("The universe has {positions} positions."));
    });
}

/// The short list itself: the kinds of position that misère play can tell apart in that universe.
#[test]
fn the_misere_classes_of_short_dawson_sums_are_counted() {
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
        let shrunk = long.iter().map(|sum| (sum, shrunk(sum))).collect_vec();
        let wrong = shrunk.iter().filter(|(sum, left)| misere.outcome(sum) != misere.outcome(left));
        let wrong = wrong.map(|(sum, left)| format!("{sum}, which shrinks to {left}"));
        claim.finds_no("long sum that the classes get wrong", wrong);
        let left = shrunk.iter().unique_by(|(_, left)| left).collect_vec();
        let stuck = left.iter().filter(|(_, left)| !short.contains(left)).map(|(sum, _)| sum);
        claim.finds_no("long sum that is in none of the classes", stuck);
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
        let orders = quotients.iter().map(|quotient| quotient.order()).dedup().collect_vec();
        claim.holds(orders.len() > 1, "some larger heap adds classes");
        claim.holds(orders.len() < quotients.len(), "some larger heap adds none");
        claim.figures("first_two_jumps", orders.iter().skip(1).take(2));
        claim.figure("most", orders.iter().max().unwrap_or(&0));

        let rows = quotients.iter().zip(1..).map(|(quotient, heap)| {
            let value = |size| quotient.value_of(&sum(&game, [size]));
            let twin = (0..heap).find(|&smaller| value(smaller) == value(heap));
            row![heap, quotient.order(), twin.map_or("-".into(), |twin| twin.to_string())]
        });
        let header = ["heap limit", "classes", "smaller heap that the last one acts as"];
        claim.table("Classes, for sums of every length", header, rows);
    });
}

/// Classes drawn up with tests of two heaps are put to work in much longer company, and never fail.
#[test]
fn two_heap_tests_give_classes_that_hold_in_longer_company_to_heap_nine() {
    search(|claim| {
        let trials = Trial::each(claim);
        let failures = trials.iter().flat_map(Trial::failures);
        claim.finds_no("swap that changes the winner", failures);
        claim.figures("swaps", trials.iter().map(Trial::swaps));
        let rows = trials.iter().map(|trial| row![trial.game, trial.classes.len(), trial.swaps()]);
        claim.table("Swaps within a class", ["game", "classes", "swaps"], rows);
    });
}

/// Tests of a single heap are too blunt. They lump together positions that longer company parts.
#[test]
fn one_heap_tests_give_classes_that_fail_in_longer_company() {
    search(|claim| {
        let (mut changed, mut rows) = (Vec::new(), Vec::new());
        for trial in Trial::each(claim) {
            let (game, failures) = (&trial.game, trial.failures().collect_vec());
            claim.holds(!failures.is_empty(), format!("some swap changes the winner in {game}"));
            changed.push(failures.len());
            let example = failures.first().map_or("-", String::as_str);
            rows.push(row![game, trial.classes.len(), trial.swaps(), failures.len(), example]);
        }
        claim.figures("changed", changed);
        let header = ["game", "classes", "swaps", "winner changed", "for example"];
        claim.table("Swaps within a class", header, rows);
    });
}

/// The closing question: which side of the universe matters, the positions or the tests? Both do,
/// but neither has to be long. The count stops rising once it reaches the order of the quotient,
/// and the cheapest universe that gets there is a small fraction of the essay's.
#[test]
fn short_positions_and_shorter_tests_find_every_class_to_heap_nine() {
    search(|claim| {
        let largest: Counters = claim.given("max_heap");
        let [long, short] = ["position_heaps", "test_heaps"].map(|key| claim.given::<usize>(key));
        for game in claim.given_list::<Ruleset>("games") {
            let quotient = quotient(&game, largest);
            let [positions, tests] = [long, short].map(|heaps| universe(&game, heaps, largest));
            let members = representatives(&quotient).into_values().collect_vec();
            let unmet = members.iter().filter(|shortest| shortest.heaps().len() > long);
            claim.finds_no("class whose shortest member is too long", unmet);
            claim.finds_no("classes that pass the same tests", confused(&members, &tests));

            let outcomes = positions.len() * tests.len();
            claim.line(format!("\nIn {game} that takes {outcomes} outcomes."));
            let (most, order) = (long.max(short), quotient.order());
            let found = classes_by_length(&members, most);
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
        let tests = universe(&game, claim.given("test_heaps"), largest);
        let members = representatives(&quotient(&game, largest)).into_values().collect_vec();
        let (found, there) = (classes(&members, &tests).len(), members.len());
        claim.holds(found < there, format!("the tests find fewer than all {there} classes"));
        claim.line(format!("The tests find {found} of the {there} classes."));
        let rows = confused(&members, &tests).into_iter().map(|members| row![members]);
        claim.table("Different classes that pass the same tests", ["shortest members"], rows);
    });
}

/// Each group of `sums` that `tests` cannot tell apart, in words.
fn confused(sums: &[Heaps], tests: &[Heaps]) -> Vec<String> {
    let groups = classes(sums, tests).into_iter().filter(|class| class.len() > 1);
    groups.map(|class| class.iter().map(|&at| &sums[at]).join(" and ")).collect()
}
