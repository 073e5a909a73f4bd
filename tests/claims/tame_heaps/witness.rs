//! The Kayles row of eight, the wild heaps, and what a genus leaves out.

use cgt_claims::{
    Nimber,
    Outcome::{L, N, P, R},
    Play,
};
use rstest::rstest;

use super::stand_ins::{
    Trial, genus, is_firm, misere_value, nim_positions_worth, nim_rule, tame_beside_counters,
};
use crate::{
    harness::witness,
    vocabulary::{
        Plays,
        heaps::{Searcher, grundy, heaps, quotient, summariser},
    },
};

/// Under misère play the player with no move wins, so the empty board is N. Two equal heaps need
/// not behave like it.
#[test]
fn a_position_and_its_copy_need_not_cancel_in_misere_play() {
    witness(|claim| {
        claim.misere("0", N);
        claim.misere("nim(2,2)", P);
    });
}

/// Under normal play a row of eight pins is as good as one counter, and two such rows cancel.
#[test]
fn a_kayles_row_of_eight_is_worth_star_in_normal_play() {
    witness(|claim| {
        claim.worth("kayles(8)", "*");
        claim.worth("nim(1)", "*");
        claim.figure("value", grundy(&heaps("kayles(8)")));
        claim.figure("value_of_two", grundy(&heaps("kayles(8,8)")));
        claim.normal("kayles(8,8)", P);
    });
}

/// Under misère play it is not. Facing two counters, the mover takes one and wins.
#[test]
fn two_rows_of_eight_are_a_misere_loss_where_two_counters_are_a_win() {
    witness(|claim| {
        claim.misere("kayles(8,8)", P);
        claim.misere("nim(1,1)", N);
        claim.misere("nim(1)", P);
    });
}

/// Nim heaps of two and three have the row's Grundy value too, and they get the pair of rows right.
#[test]
fn two_copies_of_nim_two_and_three_are_a_misere_loss() {
    witness(|claim| {
        claim.worth("nim(2,3)", "*");
        claim.figure("nim_sum", grundy(&heaps("nim(2,3)")));
        claim.figure("nim_sum_of_two", grundy(&heaps("nim(2,3,2,3)")));
        claim.equal(nim_rule(&heaps("nim(2,3,2,3)")), P);
        claim.misere("nim(2,3,2,3)", P);
    });
}

/// One counter is a misère loss, so its tail opens with 0. Beside a heap of two it acts as in
/// normal play, where the nim-sum is 3.
#[test]
fn a_single_counter_is_fickle_with_head_one() {
    witness(|claim| {
        let (counter, mut misere) = (claim.plays("nim(1)"), Searcher::new(Play::Misere));
        claim.figure("counter", genus(counter));
        claim.holds(!is_firm(&genus(counter)), "the counter is fickle");
        let mut value = |position| misere_value(&mut misere, &heaps(claim.plays(position)), 0, 2);
        claim.figure("alone", value(counter));
        claim.figure("beside_a_two", value("nim(1,2)"));
    });
}

/// The row of eight has the same head. Its tail parts from the counter's in the first entry alone.
#[test]
fn a_kayles_row_of_eight_is_firm_with_head_one() {
    witness(|claim| {
        let [row, counter] = ["kayles(8)", "nim(1)"].map(|heap| genus(claim.plays(heap)));
        claim.figure("row", &row);
        claim.holds(is_firm(&row) && !is_firm(&counter), "only the row is firm");
        claim.equal(row.grundy(), counter.grundy());
        claim.equal((row.beside_twos(0), counter.beside_twos(0)), (Nimber(1), Nimber(0)));
        for twos in 1..=3 {
            claim.equal(row.beside_twos(twos), counter.beside_twos(twos));
        }
    });
}

/// In each of these pairs both heads are 1. The naive swap makes two single counters of them, and
/// so reverses a result that the firm row of eight does not reverse.
#[rstest]
#[case::one_and_eight("kayles(1,8)")]
#[case::four_and_eight("kayles(4,8)")]
#[case::eight_and_eight("kayles(8,8)")]
fn the_naive_swap_calls_a_lost_pair_of_rows_won(#[case] pair: &str) {
    witness(|claim| {
        let trial = Trial::of(heaps(pair), &mut summariser(), &mut Searcher::new(Play::Misere));
        claim.equal([trial.searched, trial.by_genus, trial.naive], [P, P, N]);
    });
}

/// The choice of heaps of two matters. Beside single counters this heap passes for a Nim position,
/// and heaps of two expose it.
#[test]
fn a_tail_of_single_counters_would_call_a_wild_heap_tame() {
    witness(|claim| {
        let (genus, mut misere) = (genus("0.35(7)"), Searcher::new(Play::Misere));
        claim.holds(!genus.is_tame(), format!("{genus} is wild"));
        let passes = tame_beside_counters(&mut misere, &heaps("0.35(7)"));
        claim.holds(passes, "a Nim position has the same tail of single counters");
    });
}

/// A Nim position with one of these tails would be fickle, or else firm with the tail's first entry
/// as its head. Neither kind fits.
#[rstest]
#[case::kayles_five("kayles_five", "kayles(5)")]
#[case::kayles_nine("kayles_nine", "kayles(9)")]
#[case::dawson_nine("dawson_nine", "dawson(9)")]
fn the_essays_wild_heaps_have_tails_that_no_nim_position_has(
    #[case] key: &str,
    #[case] heap: &str,
) {
    witness(|claim| {
        let wild = genus(claim.plays(heap));
        claim.figure(key, &wild);
        let candidates = [Nimber(0), Nimber(1), wild.tail()[0]].map(nim_positions_worth);
        for nim in candidates.as_flattened() {
            claim.differ(genus(&nim.to_string()).tail(), wild.tail());
        }
    });
}

/// Having the same winner is less than being interchangeable: one more counter parts these two
/// wins.
#[test]
fn a_company_can_separate_positions_with_one_outcome() {
    witness(|claim| {
        claim.misere("nim(1,1)", N);
        claim.misere("nim(2)", N);
        claim.misere("nim(1,1) + nim(1)", P);
        claim.misere("nim(2) + nim(1)", N);
    });
}

/// A genus only reports on company made of heaps of two. These wild rows agree there, and disagree
/// beside a heap of Dawson's chess.
#[test]
fn two_wild_rows_of_one_genus_are_not_interchangeable() {
    witness(|claim| {
        claim.equal(genus("kayles(9)"), genus("kayles(12)"));
        claim.holds(!genus("kayles(9)").is_tame(), "the rows are wild");
        claim.misere("kayles(9) + dawson(9)", P);
        claim.misere("kayles(12) + dawson(9)", N);
    });
}

/// Nor does the quotient know all that the genus does. A genus is measured beside Nim heaps, which
/// the game need not contain. No sum of its game's heaps up to the largest here parts either pair.
#[rstest]
#[case::dawson("dawson(9)", "dawson(9,13,13)")]
#[case::point_six("0.6(3,3,7,11)", "0.6(2,3,3,3,11)")]
fn sums_that_a_misere_quotient_joins_can_differ_in_genus(#[case] one: &str, #[case] other: &str) {
    witness(|claim| {
        claim.differ(genus(one), genus(other));
        let (one, other) = (heaps(one), heaps(other));
        let largest = other.heaps().last().expect("the sum has a heap");
        let quotient = quotient(&largest.ruleset, largest.size);
        claim.holds(quotient.value_of(&one).is_some(), "the quotient covers both");
        claim.equal(quotient.value_of(&one), quotient.value_of(&other));
    });
}

/// Every swap in this essay is safe in impartial company at most. A spare move for one player
/// tells even these heaps from their stand-ins.
#[test]
fn a_partizan_company_separates_a_heap_from_a_stand_in_of_the_same_impartial_form() {
    witness(|claim| {
        claim.misere("kayles(8) + 1", P);
        claim.misere("nim(2,3) + 1", R);
        claim.misere("dawson(4) + -1", P);
        claim.misere("-1", L);
    });
}

/// Even the census's own test, on two tame heaps of one game, fails once the heaps are larger.
#[test]
fn two_tame_heaps_of_one_game_can_defeat_their_stand_ins() {
    witness(|claim| {
        for heap in ["0.6(15)", "0.6(18)"] {
            claim.equal(genus(heap), genus("nim(2)"));
        }
        claim.misere("0.6(15,18)", N);
        claim.misere("nim(2,2)", P);
    });
}

/// On longer sums it fails sooner.
#[test]
fn four_tame_heaps_of_at_most_fifteen_can_defeat_their_stand_ins() {
    witness(|claim| {
        let (position, mut misere) = (heaps("0.6(2,15,15,15)"), Searcher::new(Play::Misere));
        let trial = Trial::of(position, &mut summariser(), &mut misere);
        claim.equal([trial.searched, trial.by_genus], [P, N]);
    });
}

/// In the essay's trial, heaps of different games added alike whenever they shared a genus. That is no
/// law. The first example keeps to the census's games, and all its heaps have the genus of a Nim heap
/// of two. The second has smaller heaps, one of them wild.
#[test]
fn heaps_of_different_games_with_one_genus_can_give_sums_of_different_genera() {
    witness(|claim| {
        let spelt = |position| genus(position).to_string();
        claim.equal(["kayles(2)", "0.6(15)", "0.6(18)", "0.35(6)"].map(spelt), ["2^20"; 4]);
        claim.equal(["kayles(2) + 0.6(18)", "0.6(15,18)"].map(spelt), ["0^02", "0^720"]);
        claim.equal(["kayles(2,5)", "0.35(6) + kayles(5)"].map(spelt), ["6^46", "6^57"]);
    });
}
