//! The positions on which each summary fails, and how they are won.

use cgt_claims::{
    Outcome::{self, N, P},
    Play,
    impartial::{Counters, Move, Ruleset},
};
use itertools::Itertools;

use super::study::{Component, Study, pair, winning_moves};
use crate::{
    harness::{Claim, witness},
    vocabulary::{
        Plays,
        heaps::{grundy, heaps, heaps_to, quotient, signatures, sums_up_to},
    },
};

/// Checks the outcomes of two components beside one company, with the pass in hand.
#[track_caller]
fn beside(claim: &Claim, company: &str, outcomes: [(&str, Outcome); 2]) {
    for (component, outcome) in outcomes {
        let sum = [component, company].map(|part| claim.plays(part)).join(" + ");
        claim.with_pass(&sum, outcome);
    }
}

/// A heap of three has the nim-sum of heaps of one and two. With a pass, only the single heap is
/// won.
#[test]
fn a_pass_tells_a_heap_of_three_from_heaps_of_one_and_two() {
    witness(|claim| {
        claim.equal([pair("nim(3)"), pair("nim(1,2)")], [[3, 4], [3, 0]]);
        claim.with_pass("nim(3)", N);
        claim.with_pass("nim(1,2)", P);
    });
}

/// Whether anything is left to play is a question that the Grundy value does not answer.
#[test]
fn a_grundy_value_does_not_say_whether_the_pass_is_legal() {
    witness(|claim| {
        claim.equal(grundy(&heaps("nim(1,1)")), grundy(&heaps("0")));
        claim.with_pass("0", P);
        claim.equal(winning_moves("nim(1,1)"), [Move::Pass]);
    });
}

/// A Nim heap's size tells all about it, so what is hard about three heaps is how they combine.
/// Two equal heaps cancel in whatever number is given to each, and these two couples still differ.
#[test]
fn the_held_values_of_nim_heaps_do_not_combine_by_nim_sum() {
    witness(|claim| {
        claim.equal([pair("nim(1,1)"), pair("nim(2,2)")], [[0, 1], [0, 2]]);
        beside(claim, "nim(1)", [("nim(1,1)", P), ("nim(2,2)", N)]);
    });
}

/// Both components are worth ∗ and both have a move, so neither the Grundy value nor a flag for
/// emptiness can explain the difference.
#[test]
fn a_heap_of_two_separates_one_counter_from_kayles_eight() {
    witness(|claim| {
        for heap in ["nim(1)", "kayles(8)"].map(heaps) {
            claim.figure("value", grundy(&heap));
            claim.holds(heap.options().next().is_some(), format!("{heap} has a move"));
        }
        beside(claim, "nim(2)", [("nim(1)", P), ("kayles(8)", N)]);
        claim.with_pass("nim(1,2)", P);
    });
}

/// Only two companies are smaller than a heap of two: the empty board and one counter.
#[test]
fn no_smaller_company_separates_one_counter_from_kayles_eight() {
    witness(|claim| {
        for company in ["0", "nim(1)"] {
            beside(claim, company, [("nim(1)", N), ("kayles(8)", N)]);
        }
    });
}

/// The same mex can come from very different options. The row has many, and the counter has one.
#[test]
fn kayles_eight_has_many_options_where_one_counter_has_one() {
    witness(|claim| {
        let options = heaps(claim.plays("kayles(8)")).options().unique().collect_vec();
        let values = options.iter().map(|option| grundy(option).0).sorted().dedup().collect_vec();
        claim.figure("options", options.len());
        claim.figures("range", [values[0], values[values.len() - 1]]);
        claim.equal(values, [0, 2, 3, 5, 6]);
        claim.equal(options.iter().filter(|option| option.heaps().len() > 1).count(), 6);
        claim.figure("counter_options", heaps(claim.plays("nim(1)")).options().count());
    });
}

/// So the held value is the natural second number: it does tell these two apart.
#[test]
fn one_counter_and_kayles_eight_have_different_held_values() {
    witness(|claim| {
        claim.figures("held", ["nim(1)", "kayles(8)"].map(|heap| pair(claim.plays(heap))[1]))
    });
}

/// Alone, these rows cannot be told apart with a pass or without. Two large Nim heaps do it.
#[test]
fn two_nim_heaps_separate_kayles_three_from_six_despite_equal_pairs() {
    witness(|claim| {
        for row in ["kayles(3)", "kayles(6)"] {
            claim.figures("pair", pair(row));
            claim.with_pass(row, P);
        }
        claim.figure("company_nim_sum", grundy(&heaps("nim(6,8)")));
        beside(claim, "nim(6,8)", [("kayles(3)", N), ("kayles(6)", P)]);
    });
}

/// Felling the third pin leaves rows of two and five. Nothing else wins, not even the pass.
#[test]
fn kayles_eight_beside_a_heap_of_two_is_won_only_by_felling_the_third_pin() {
    witness(|claim| {
        beside(claim, "nim(2)", [("kayles(8)", N), ("kayles(2,5)", P)]);
        let (found, left) = (winning_moves("kayles(8) + nim(2)"), heaps("kayles(2,5) + nim(2)"));
        let felling = |pin: u64| heaps(&format!("kayles({},{}) + nim(2)", pin - 1, 8 - pin));
        let pin = (1..=8).find(|&pin| found.contains(&Move::To(felling(pin))));
        claim.figure("pin", pin.unwrap_or(0));
        claim.equal(found, [Move::To(left)]);
    });
}

/// The mover wins the row of three by felling an end pin. The row of six has no such way out.
#[test]
fn kayles_three_beside_nim_six_and_eight_is_won_only_by_leaving_a_row_of_two() {
    witness(|claim| {
        beside(claim, "nim(6,8)", [("kayles(3)", N), ("kayles(2)", P)]);
        let left = heaps("kayles(2) + nim(6,8)");
        claim.equal(winning_moves("kayles(3) + nim(6,8)"), [Move::To(left)]);
        claim.equal(winning_moves(claim.plays("kayles(6) + nim(6,8)")), []);
    });
}

/// The pair fails inside a single game, with no mixing of rules.
#[test]
fn dawson_heaps_separate_dawson_five_from_ten_despite_equal_pairs() {
    witness(|claim| {
        claim.equal(pair("dawson(5)"), pair("dawson(10)"));
        beside(claim, "dawson(3,3)", [("dawson(5)", N), ("dawson(10)", P)]);
    });
}

/// It fails there again past the essay's pool, at another pair and beside the same company.
#[test]
fn dawson_heaps_separate_dawson_six_from_twenty_one_despite_equal_pairs() {
    witness(|claim| {
        claim.equal(pair("dawson(6)"), pair("dawson(21)"));
        beside(claim, "dawson(3,3)", [("dawson(6)", N), ("dawson(21)", P)]);
    });
}

/// The pair is enough at small sizes only because the companies are short. Five small heaps
/// separate two components that are in the pool from size four.
#[test]
fn a_longer_company_separates_one_counter_from_kayles_four_despite_equal_pairs() {
    witness(|claim| {
        claim.equal(pair("nim(1)"), pair("kayles(4)"));
        let (both, short) = (["nim(1)", "kayles(4)"].map(heaps), Study::given(claim).companies);
        claim.equal(signatures(&both, &short, Play::Pass).classes().len(), 1);
        beside(claim, "nim(3,4,4,4,4)", [("nim(1)", N), ("kayles(4)", P)]);
    });
}

/// Looking one move down fails as the pair did, once the pool has a chance to repeat that summary.
#[test]
fn nim_heaps_separate_two_components_that_agree_one_move_down() {
    witness(|claim| {
        claim.equal(
            Component::spelt("kayles(23)").one_move_down(),
            Component::spelt("dawson(32)").one_move_down(),
        );
        beside(claim, "nim(8,8)", [("kayles(23)", P), ("dawson(32)", N)]);
    });
}

/// The pair, the number of moves and the longest play are not enough even all together.
#[test]
fn three_nim_heaps_separate_components_with_equal_pairs_moves_and_longest_play() {
    witness(|claim| {
        let numbers = |heap: Component| (heap.pair(), heap.moves(), heap.profile.longest);
        claim.equal(numbers(Component::spelt("kayles(4)")), numbers(Component::spelt("dawson(7)")));
        beside(claim, "nim(2,10,12)", [("kayles(4)", N), ("dawson(7)", P)]);
    });
}

/// The essay's first two components defeat the Grundy value in misère play too, with no company.
#[test]
fn under_misere_play_equal_grundy_values_can_have_different_winners() {
    witness(|claim| {
        claim.equal(grundy(&heaps("nim(1)")), grundy(&heaps("kayles(8)")));
        claim.misere("nim(1)", P);
        claim.misere("kayles(8)", N);
    });
}

/// The misère quotient, too, depends on which heaps are allowed.
#[test]
fn the_misere_quotient_of_kayles_grows_as_longer_rows_are_allowed() {
    witness(|claim| {
        let order = |row| quotient(&Ruleset::KAYLES, Counters(row)).order();
        claim.equal([1, 2, 5, 9].map(order), [2, 6, 12, 18]);
    });
}

/// In a pool one size larger than the essay's, classes under short companies fail to add in misère
/// play too, although it has true quotients. So such a failure shows only that the test is bounded.
/// The essay's suspicion is right all the same: `findings` proves that small Nim has a finite misère
/// quotient and an infinite held-pass one.
#[test]
fn misere_classes_under_short_companies_do_not_add_either() {
    witness(|claim| {
        let pool = heaps_to(&claim.given_list("games"), claim.given("size"));
        let companies = sums_up_to(&pool, claim.given("company"));
        let classes =
            |pair: [&str; 2]| signatures(&pair.map(heaps), &companies, Play::Misere).classes();
        claim.equal(classes(["kayles(7)", "nim(2)"]).len(), 1);
        claim.equal(classes(["kayles(7) + kayles(1)", "nim(2) + kayles(1)"]).len(), 2);
    });
}
