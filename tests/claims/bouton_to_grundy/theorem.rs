//! The classical rules, each against a search that knows none of them.

use std::{
    cmp::Ordering::{Greater, Less},
    collections::BTreeMap,
};

use cgt_claims::{
    Ending, Nimber, Outcome, Play,
    impartial::{Counters, Heap, Heaps, Ruleset, bouton, moore},
};
use itertools::Itertools;
use proptest::{
    collection::vec,
    prelude::*,
    sample::{select, subsequence},
};

use super::{
    families::{octal_games, taking},
    moore::{MooreSearch, unsplit_game},
    sweep::{Sweep, sizes},
    wythoff,
};
use crate::{
    harness::{theorem, theorem_in_steps},
    vocabulary::{
        heaps::{Searcher, by_mex, sum, sums_up_to},
        periods::CertifiesValues,
        samples::{mixed_sum, ruleset, subtraction_game, sum_in},
    },
};

fn value(heap: &Heap) -> Nimber {
    by_mex(&heap.ruleset, heap.size.0 as usize)[heap.size.0 as usize]
}

fn values(position: &Heaps) -> Vec<Nimber> {
    position.heaps().iter().map(value).collect()
}

/// Whether some move in a heap raises its value, as no move in Nim does.
fn can_rise(heap: &Heap) -> bool {
    let mut options = heap.ruleset.moves(heap.size).map(|left| heap.ruleset.sum(left.sizes()));
    options.any(|option| values(&option).into_iter().sum::<Nimber>() > value(heap))
}

fn nim_heap(value: Nimber) -> Heaps {
    sum(&Ruleset::NIM, [value.0])
}

/// Who wins under normal play, by a search with nothing remembered.
fn played(position: &Heaps) -> Outcome {
    Searcher::new(Play::Normal).outcome(position)
}

/// Bouton's rule. Few random positions are lost, so each is also tried with the one further heap
/// that makes the sizes cancel.
#[test]
fn in_normal_play_a_nim_position_is_lost_exactly_when_its_sizes_cancel() {
    let mut normal = Searcher::new(Play::Normal);
    theorem(sum_in(Ruleset::NIM, 4, 15), |claim, position| {
        claim.equal(bouton(sizes(&position), Ending::Normal), normal.outcome(&position));
        let balanced = &position + &nim_heap(sizes(&position).into_iter().sum());
        claim.equal(normal.outcome(&balanced), Outcome::P);
        claim.hard_case(
            "the loss is not made of equal couples",
            sizes(&balanced).iter().all_unique(),
        );
    });
}

/// The theorem of Sprague and Grundy. The test is the very function that was used for Nim, now
/// given values in place of sizes, and the heaps may come from any mixture of games. Each sum is also
/// tried with the Nim heap that makes its values cancel.
#[test]
fn in_normal_play_an_impartial_sum_is_lost_exactly_when_its_grundy_values_cancel() {
    theorem(mixed_sum(4, 8), |claim, position| {
        let (values, mut normal) = (values(&position), Searcher::new(Play::Normal));
        claim.equal(bouton(values.clone(), Ending::Normal), normal.outcome(&position));
        let balanced = &position + &nim_heap(values.iter().copied().sum());
        claim.equal(normal.outcome(&balanced), Outcome::P);
        claim.hard_case("values other than 0 cancel", values.iter().any(|g| g.0 > 0));
        claim.hard_case("a move raises a value", position.heaps().iter().any(can_rise));
    });
}

/// Bouton's proof is two facts about moves, and both are still true with values for sizes. The one
/// novelty is that a move may raise a value, which spoils neither.
#[test]
fn a_move_can_make_the_grundy_values_cancel_just_when_they_do_not() {
    let cancel = |position: &Heaps| values(position).into_iter().sum::<Nimber>() == Nimber::ZERO;
    theorem(mixed_sum(4, 10), |claim, position| {
        claim.equal(position.options().any(|option| cancel(&option)), !cancel(&position));
        let rises = position.heaps().iter().any(can_rise);
        claim.hard_case("the values cancel, and one can rise", rises && cancel(&position));
        claim.hard_case("they do not, and one can rise", rises && !cancel(&position));
    });
}

/// What the values mean. The least number missing from the options' values is the size of the one
/// Nim heap that balances the position, and that heap can take its place in any sum.
#[test]
fn in_normal_play_an_impartial_position_plays_as_the_nim_heap_that_the_mex_rule_names() {
    theorem((mixed_sum(2, 8), mixed_sum(2, 6)), |claim, (position, company)| {
        let options = position.options().map(|option| values(&option).into_iter().sum());
        let stand_in = nim_heap(Nimber::mex(options));
        claim.equal(played(&(&position + &stand_in)), Outcome::P);
        claim.equal(played(&(&position + &company)), played(&(&stand_in + &company)));
        claim.hard_case("a move raises a value", position.heaps().iter().any(can_rise));
        claim.hard_case("the sum is lost", played(&(&position + &company)) == Outcome::P);
    });
}

/// A move may leave two heaps where there was one. The theorem takes that in its stride: the two
/// pieces together are worth the nim-sum of their values.
#[test]
fn a_split_heap_is_worth_the_nim_sum_of_its_pieces() {
    let splitting = (0..8_u8, 4..8_u8, 0..8_u8)
        .prop_map(|(one, two, three)| Ruleset::octal(&[0, one, two, three]).unwrap());
    theorem((splitting, 4..12_u64), |claim, (game, size)| {
        let mut normal = Searcher::new(Play::Normal);
        for split in sum(&game, [size]).options().filter(|option| option.heaps().len() > 1) {
            let worth = nim_heap(values(&split).into_iter().sum());
            claim.equal(normal.outcome(&(&split + &worth)), Outcome::P);
            let carries = values(&split)[0].0 & values(&split)[1].0 != 0;
            claim.hard_case("ordinary addition would give another value", carries);
        }
    });
}

/// Why Bouton had no use for the mex rule: in Nim it hands back the size that it was given.
#[test]
fn a_nim_heaps_value_is_its_size() {
    theorem(0..100_u64, |claim, size| {
        claim.equal(value(&Ruleset::NIM.heap(Counters(size))), Nimber(size));
    });
}

/// Every game's values begin as Nim's do. A heap with no move is worth 0, as the empty heap always
/// is, and the first heap that has a move can only move to 0, and so is worth 1.
#[test]
fn values_are_nought_until_the_first_heap_with_a_move_which_is_worth_one() {
    theorem(ruleset(), |claim, game| {
        let first = (0..10).find(|&size| game.moves(Counters(size)).next().is_some());
        claim.suppose(first.is_some());
        claim.hard_case("one counter has no move", first > Some(1));
        for size in 0..=first.unwrap() {
            let value = value(&game.heap(Counters(size)));
            let key = if Some(size) < first { "with_no_move" } else { "first_with_a_move" };
            claim.figure(key, value);
            claim.equal(played(&(&sum(&game, [size]) + &nim_heap(value))), Outcome::P);
        }
    });
}

/// Sizes serve for values only when they are the values. One departure is enough to make Bouton's
/// rule wrong about some position of three heaps. Most of the games tried begin just as Nim does.
/// A first departure upwards needs a heap that can be split with nothing taken.
#[test]
fn boutons_rule_is_exact_just_when_no_heap_departs_from_its_size() {
    let like_nim = (prop_oneof![Just(0), Just(4)], vec(prop_oneof![Just(3), Just(7)], 1..6))
        .prop_map(|(first, rest)| Ruleset::octal(&[vec![first], rest].concat()).unwrap());
    theorem((prop_oneof![2 => like_nim, 1 => ruleset()], 1..7_u64), |claim, (game, largest)| {
        let sweep = Sweep::new(game, 3, Counters(largest));
        claim.equal(sweep.by_sizes().is_exact(), sweep.departure() == 0);
        let first = sweep.values.iter().zip(0..).map(|(g, h)| g.0.cmp(&h)).find(|it| it.is_ne());
        claim.hard_case("no heap departs", first.is_none());
        claim.hard_case("the first to depart is worth less than its size", first == Some(Less));
        claim.hard_case("the first to depart is worth more than its size", first == Some(Greater));
    });
}

/// Taking one, two or three, a heap's value is the last two binary digits of its size. If the sizes
/// cancel then so do those digits, and so a player who moves there has really won.
#[test]
fn taking_one_two_or_three_any_heaps_whose_sizes_cancel_are_lost_in_normal_play() {
    theorem_in_steps(|claim| {
        let game = taking([1, 2, 3].map(Counters).into());
        let values = claim.certified_values(&game, 12);
        claim.certificate("the values that repeat are the sizes modulo four", |claim| {
            claim.equal((values.start, values.period), (0, 4));
            claim.equal([0, 1, 2, 3].map(|heap| values.of(heap)), [0, 1, 2, 3].map(Nimber));
        });
        let mut normal = Searcher::new(Play::Normal);
        claim.for_all(sum_in(game.clone(), 4, 15), |claim, others| {
            let balancing: Nimber = sizes(&others).into_iter().sum();
            let position = &others + &sum(&game, [balancing.0]);
            claim.equal(normal.outcome(&position), Outcome::P);
            let departs = position.sizes().any(|size| size.0 > 3);
            claim.hard_case(
                "a heap departs, and has no twin",
                departs && position.sizes().all_unique(),
            );
        });
    });
}

/// The third complete solution of the decade, which has a formula and no operation. Lost boards are
/// rare, so most cases are drawn from on or beside them.
#[test]
fn wythoffs_game_is_lost_exactly_when_the_smaller_heap_is_the_difference_times_phi() {
    let played = wythoff::played_to(60);
    let lost = (0..23_u64).prop_map(|n| (wythoff::golden(n), wythoff::golden(n) + n));
    let mirrored = lost.clone().prop_map(|(a, b)| (b, a));
    let near = (lost.clone(), 0..2_u64, 0..2_u64).prop_map(|((a, b), c, d)| (a + c, b + d));
    let above = (lost.clone(), 1..4_u64).prop_map(|((a, b), more)| (a + more, b + more));
    let boards = prop_oneof![lost, mirrored, near, above, (0..=60_u64, 0..=60_u64)];
    theorem(boards, |claim, (a, b)| {
        claim.equal(wythoff::rule((a, b)), played[&(a, b)]);
        let winning = wythoff::options((a, b)).filter(|left| played[left] == Outcome::P);
        let from_both = winning.map(|left| left.0 < a && left.1 < b).dedup().collect_vec();
        claim.hard_case("the board is lost", from_both.is_empty());
        claim.hard_case("the win takes from one heap", from_both == [false]);
        claim.hard_case("the win takes from both", from_both == [true]);
    });
}

/// Moore's game is Nim with leave to take from up to k heaps in one turn. It is lost when every
/// binary column of the sizes adds to a multiple of k + 1. Lost positions are rare, so we try every
/// size for one of the heaps.
#[test]
fn moores_game_is_lost_exactly_when_every_binary_column_divides_by_k_plus_one() {
    let mut searches = BTreeMap::new();
    let others = vec(1..=7_u64, 2..=5).prop_map(|sizes| sum(&Ruleset::NIM, sizes));
    theorem((prop_oneof![Just(2), 1..=4_usize], others), |claim, (k, others)| {
        let search = searches.entry(k).or_insert_with(|| MooreSearch::new(&Ruleset::NIM, k));
        for position in (0..=7).map(|size| &others + &sum(&Ruleset::NIM, [size])) {
            let outcome = search.outcome(&position);
            claim.equal(moore(&sizes(&position), k), outcome);
            let unequal = k > 1 && !position.sizes().all_equal();
            claim.hard_case(
                "unequal heaps are lost, with k above 1",
                unequal && outcome == Outcome::P,
            );
            let one_heap = position.options().any(|left| search.outcome(&left) == Outcome::P);
            claim.hard_case("the win needs several heaps", outcome == Outcome::N && !one_heap);
        }
    });
}

/// With one heap to a turn, the columns are added modulo two, which is the exclusive-or.
#[test]
fn moores_rule_for_one_heap_at_a_time_is_boutons() {
    theorem((vec(any::<u64>(), 0..6), 0..2_u64, 0..64), |claim, (mut heaps, excess, column)| {
        // The last heap balances the others, or misses by a single bit.
        heaps.push(heaps.iter().fold(excess << column, |total, heap| total ^ heap));
        let heaps = Vec::from_iter(heaps.into_iter().map(Nimber));
        claim.hard_case("the heaps cancel", excess == 0);
        claim.hard_case("they miss in one high column", excess == 1 && column >= 32);
        claim.equal(moore(&heaps, claim.given("k")), bouton(heaps, Ending::Normal));
    });
}

/// The closing question is whether some number for each heap makes Moore's rule fit another game,
/// played k heaps at a time. A sweep of k + 1 heaps would say yes. Unless a heap can split, such a
/// position is lost just when all its Grundy values are equal, and the rule sees that. Half the
/// cases are made so.
#[test]
fn grundy_values_fit_moores_rule_on_k_plus_one_heaps_of_a_subtraction_game() {
    let heaps = (2..=3_usize).prop_flat_map(|k| vec(0..12_u64, k + 1));
    theorem((subtraction_game(), heaps, any::<bool>()), |claim, (game, mut heaps, is_level)| {
        if is_level {
            let values = by_mex(&game, 11);
            let alike = values.iter().positions(|&g| g == values[heaps[0] as usize]).collect_vec();
            heaps = heaps.iter().map(|&size| alike[size as usize % alike.len()] as u64).collect();
        }
        let (k, position) = (heaps.len() - 1, sum(&game, heaps));
        claim.equal(moore(&values(&position), k), MooreSearch::new(&game, k).outcome(&position));
        let lost = moore(&values(&position), k) == Outcome::P;
        claim.hard_case(
            "a loss in which a value can rise",
            lost && position.heaps().iter().any(can_rise),
        );
    });
}

/// Here is what any such numbering must obey. Columns that divide by k + 1 still do when they are
/// added, so the rule always calls the sum of two losses a loss.
#[test]
fn moores_rule_calls_a_sum_of_two_losses_a_loss() {
    let balanced = |k: usize| {
        // Each binary column is set in none of the heaps, or in k + 1 of them.
        let column = prop_oneof![Just(vec![]), subsequence((0..k + 3).collect_vec(), k + 1)];
        vec(column, 4).prop_map(move |columns| {
            let number =
                |heap| columns.iter().fold(0, |n, set| 2 * n + u64::from(set.contains(&heap)));
            (0..k + 3).map(number).map(Nimber).collect_vec()
        })
    };
    let cases = (1..5_usize).prop_flat_map(|k| (Just(k), balanced(k), balanced(k)));
    theorem(cases, |claim, (k, one, other)| {
        claim.suppose(moore(&one, k) == Outcome::P && moore(&other, k) == Outcome::P);
        claim.equal(moore(&[one, other].concat(), k), Outcome::P);
    });
}

/// And every subtraction game with finitely many amounts disobeys it. Take a lost heap that has a
/// move, and k + 1 heaps of the least amount, which are lost too. Together they are won: remove one
/// small heap, and move the large one to value 1, leaving k + 1 equal values.
#[test]
fn with_several_heaps_to_a_turn_no_numbering_fits_moores_rule_to_a_finite_subtraction_game() {
    theorem((subtraction_game(), 2..=4_usize), |claim, (game, k)| {
        let mut search = MooreSearch::new(&game, k);
        let mut movable = (1..).map(|size| sum(&game, [size])).filter(|h| h.options().count() > 0);
        let least = movable.next().unwrap().counters().0;
        let lost_heap = movable.find(|heap| search.outcome(heap) == Outcome::P).unwrap();
        let small_heaps = sum(&game, vec![least; k + 1]);
        claim.equal(search.outcome(&small_heaps), Outcome::P);
        claim.equal(search.outcome(&(&lost_heap + &small_heaps)), Outcome::N);
        claim.hard_case("the least amount is more than one", least > 1);
    });
}

/// Heaps that split are beyond that argument, so here the games are taken one by one. Each has two
/// losses that make a win, and any numbering is wrong about one of those three positions. The games
/// left out are those in which a heap is no better than a single counter.
#[test]
fn with_two_heaps_to_a_turn_no_numbering_fits_moores_rule_to_a_two_place_octal_game_whose_moves_can_leave_a_heap()
 {
    const LARGEST: u64 = 10;
    theorem_in_steps(|claim| {
        // A code of two places shows all its kinds of move on a heap of four.
        let leaves_a_heap =
            |game: &Ruleset| game.moves(Counters(4)).any(|left| left.sizes().count() > 0);
        let found = claim.certificate("each game has two losses that make a win", |claim| {
            let games = octal_games(2).filter(leaves_a_heap);
            let found = games.filter_map(|game| {
                let mut search = MooreSearch::new(&game, 2);
                let movable = game
                    .heaps_to(Counters(LARGEST))
                    .filter(|heap| game.moves(heap.size).next().is_some());
                let movable = movable.collect_vec();
                let mut ranges = (1..=movable.len()).map(|count| sums_up_to(&movable[..count], 3));
                let parts = ranges.find_map(|range| search.lost_parts_of_a_win(&range));
                claim.holds(parts.is_some(), format!("two losses make a win in {game}"));
                parts
            });
            found.collect_vec()
        });
        let numbering = vec((0..2_u64).prop_map(Nimber), LARGEST as usize + 1);
        claim.for_all((select(found), numbering), |claim, ([one, other], numbering)| {
            let verdicts = [&one, &other, &(&one + &other)].map(|position| {
                moore(&position.sizes().map(|size| numbering[size.0 as usize]).collect_vec(), 2)
            });
            claim.differ(verdicts, [Outcome::P, Outcome::P, Outcome::N]);
            claim
                .hard_case("the rule is right about both losses", verdicts[..2] == [Outcome::P; 2]);
        });
    });
}

/// With infinitely many amounts there is a yes, of a cheap kind. If a move takes any number from
/// two upwards, then counters count only in pairs, and the game is Nim on the pairs.
#[test]
fn halved_sizes_fit_moores_rule_when_a_move_takes_at_least_two() {
    const LARGEST: u64 = 9;
    let game = taking((2..=LARGEST).map(Counters).collect());
    let mut searches = BTreeMap::new();
    let level = |half: u64| vec(2 * half..=2 * half + 1, 2..=3);
    let others = prop_oneof![vec(1..=LARGEST, 0..=4), (1..=LARGEST / 2).prop_flat_map(level)];
    theorem((2..=3_usize, others), |claim, (k, others)| {
        let others = sum(&game, others);
        let search = searches.entry(k).or_insert_with(|| MooreSearch::new(&game, k));
        for position in (0..=LARGEST).map(|size| &others + &sum(&game, [size])) {
            let pairs = position.sizes().map(|size| Nimber(size.0 / 2)).collect_vec();
            claim.equal(moore(&pairs, k), search.outcome(&position));
            let odd = position.sizes().any(|size| size.0 > 1 && size.0 % 2 == 1);
            claim.hard_case("a loss with an odd heap", odd && moore(&pairs, k) == Outcome::P);
        }
    });
}

/// That cheap yes is the only one. The cases are any games on six heaps in which a move leaves one
/// smaller heap. If no move raises a value, the values fit the rule. If one does, two sums of lost
/// positions are a turn apart, so one of them is won, and no numbering can fit.
#[test]
fn with_several_unsplit_heaps_to_a_turn_moores_rule_fits_just_nim_in_disguise() {
    theorem((unsplit_game(6), 2..=3_usize), |claim, (game, k)| {
        let (mut search, rise) = (game.search(k), game.rise());
        if let Some([x, y, z]) = rise {
            let lost = [vec![x; k + 1], [vec![x; k], vec![z]].concat(), vec![y; k + 1]];
            claim.equal(lost.clone().map(|part| search.wins(part)), [false; 3]);
            let mut sums = lost[..2].iter().map(|part| [&part[..], &lost[2]].concat());
            claim.holds(sums.any(|sum| search.wins(sum)), "two losses make a win");
        } else {
            for position in game.heaps().combinations_with_replacement(k + 2) {
                let values = position.iter().map(|&heap| game.value(heap)).collect_vec();
                claim.equal(moore(&values, k), Outcome::impartial(search.wins(position)));
            }
        }
        claim
            .hard_case("a value above 0 can rise", rise.is_some_and(|[x, ..]| game.value(x).0 > 0));
        let deep = game.heaps().any(|heap| game.value(heap).0 > 1);
        claim.hard_case("none can rise, and the values need two columns", rise.is_none() && deep);
    });
}
