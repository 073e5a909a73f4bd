//! Small positions, most of which could be set out on a table, that each settle a point.

use std::cmp::Ordering::Equal;

use cgt_claims::{
    Ending,
    Outcome::{self, L, N, P, R},
    Play, Player, Position, compare_in,
    impartial::{Counters, Genus, Ruleset},
    partizan::{Arena, Day, Form, SumRule, Universe},
    twin::{self, Tree},
};
use rstest::rstest;

use super::games::written_value;
use crate::{
    harness::witness,
    vocabulary::{
        InBudget, Plays, game,
        heaps::{grundy, heaps, quotient, summariser},
        played_out,
    },
};

/// Outside the nine proved cells, the sum depends on how large the parts are as well as on their
/// classes. Each case gives two sums from one cell that have different winners.
#[rstest]
#[case::n_n([N, N], ["*", "*"], ["*", "*2"])]
#[case::n_l([N, L], ["*", "^"], ["*", "1"])]
#[case::l_n([L, N], ["^", "*"], ["1", "*"])]
#[case::n_r([N, R], ["*", "v"], ["*", "-1"])]
#[case::r_n([R, N], ["v", "*"], ["-1", "*"])]
#[case::l_r([L, R], ["1", "-1"], ["2", "-1"])]
#[case::r_l([R, L], ["-1", "1"], ["-1", "2"])]
fn each_unproved_normal_cell_holds_sums_with_different_outcomes(
    #[case] cell: [Outcome; 2],
    #[case] one: [&str; 2],
    #[case] other: [&str; 2],
) {
    let outcome = |position: &str| played_out(position, Play::Normal);
    witness(|claim| {
        claim.equal([one.map(outcome), other.map(outcome)], [cell; 2]);
        claim.differ(outcome(&one.join(" + ")), outcome(&other.join(" + ")));
    });
}

/// There are two ways to set out two counters, and under misère play the mover wins both by leaving
/// the opponent a lone counter. Put one more beside each, and only the first is still a win.
#[test]
fn one_counter_separates_a_heap_of_two_from_two_single_counters_in_misere_nim() {
    witness(|claim| {
        claim.misere("nim(1)", P);
        claim.misere("nim(2)", N);
        claim.misere("nim(1,1)", N);
        claim.misere("nim(2) + nim(1)", N);
        claim.misere("nim(1,1) + nim(1)", P);
    });
}

/// Normal play would never have confused those two positions.
#[test]
fn a_heap_of_two_and_two_single_counters_have_different_values() {
    witness(|claim| {
        claim.worth("nim(2)", "*2");
        claim.worth("nim(1)", "*");
        claim.worth("nim(1,1)", "0");
        claim.worth("*1 + *1", "0");
    });
}

/// The numbers 1 and 2 are spare moves for Left, and −1 is a spare move for Right. Under misère
/// play spare moves are a burden, so Right wins both 1 and 2. One such burden for Right evens out
/// the first and not the second, whichever sum is used.
#[test]
fn minus_one_separates_one_from_two_in_misere_play() {
    witness(|claim| {
        let mut arena = Arena::default();
        let minus_one = game(&mut arena, claim.plays("-1"));
        for (number, with_minus_one) in [("1", N), ("2", R)] {
            claim.misere(number, R);
            let number = game(&mut arena, number);
            for rule in SumRule::BOTH {
                let outcome = arena.outcome_of_sum(number, minus_one, Ending::Misere, rule);
                claim.equal(outcome.in_budget(), with_minus_one);
            }
        }
    });
}

/// The same three games defeat the normal-play classes. There, subtraction says why.
#[test]
fn minus_one_separates_one_from_two_in_normal_play() {
    witness(|claim| {
        claim.normal("1", L);
        claim.normal("2", L);
        claim.normal("1 + -1", P);
        claim.normal("2 + -1", L);
        let mut arena = Arena::default();
        let sums = ["1 + -1", "2 + -1"].map(|sum| game(&mut arena, sum));
        claim.figures("totals", sums.map(|sum| written_value(&mut arena, sum)));
    });
}

/// Outcomes fail to add even on positions whose winners do not depend on the ending.
#[rstest]
#[case::normal(Play::Normal)]
#[case::misere(Play::Misere)]
fn a_heap_of_two_separates_heaps_of_two_and_three(#[case] play: Play) {
    witness(|claim| {
        claim.outcome("nim(2)", play, N);
        claim.outcome("nim(3)", play, N);
        claim.outcome("nim(2) + nim(2)", play, P);
        claim.outcome("nim(3) + nim(2)", play, N);
    });
}

/// Under normal play, nim-addition accounts for that difference.
#[test]
fn heaps_of_two_and_three_add_as_nimbers_in_normal_play() {
    witness(|claim| {
        claim.worth("nim(2)", "*2");
        claim.worth("nim(3)", "*3");
        claim.worth("*2 + *2", "0");
        claim.worth("*3 + *2", "*");
        claim.figures("nim_sums", ["nim(2,2)", "nim(3,2)"].map(|sum| grundy(&heaps(sum))));
    });
}

/// A lone counter is a misère loss, yet adding it to the empty game or to itself changes the
/// winner. So a misère P-position cannot be struck out of a sum.
#[test]
fn a_misere_p_position_is_not_a_zero() {
    witness(|claim| {
        claim.misere("0", N);
        claim.misere("0 + nim(1)", P);
        claim.misere("nim(1) + nim(1)", N);
    });
}

/// Over single heaps, misère P + P is always N. With two heaps to a part it can be P, so even Nim
/// leaves that cell ambiguous.
#[test]
fn two_misere_losses_in_nim_can_add_to_a_loss() {
    witness(|claim| {
        claim.misere("nim(2,2)", P);
        claim.misere("nim(2,2) + nim(2,2)", P);
    });
}

/// A player who copies every move makes the last one, which loses under misère play. But nobody is
/// obliged to copy: in ∗2 + ∗2 the second player breaks off in time, and wins.
#[test]
fn a_game_beside_its_negative_can_be_a_misere_win_or_a_misere_loss() {
    witness(|claim| {
        claim.misere("1 + -1", N);
        claim.misere("*2 + -*2", P);
    });
}

/// One game from each class suggests that misère play merely renames the classes, though it already
/// sends two of them to N.
#[test]
fn zero_up_and_down_change_class_with_the_ending_and_star_two_does_not() {
    witness(|claim| {
        let classes = ["0", "^", "v", "*2"].map(|position| {
            [Play::Normal, Play::Misere].map(|play| played_out(claim.plays(position), play))
        });
        claim.equal(classes, [[P, N], [L, R], [R, L], [N, N]]);
        claim.figure("changed", classes.iter().filter(|[normal, misere]| normal != misere).count());
    });
}

/// Up and double-up are both wins for Left under normal play, and part company under misère play.
/// So do their negatives. No renaming of the classes can turn one ending into the other.
#[test]
fn the_normal_outcome_does_not_determine_the_misere_outcome() {
    witness(|claim| {
        for (position, normal, misere) in [("^", L, R), ("^^", L, P), ("v", R, L), ("vv", R, P)] {
            claim.normal(position, normal);
            claim.misere(position, misere);
        }
    });
}

/// A second opinion on that surprise, from a recursion over plain trees that shares no code with
/// the library. It also confirms that the tree being scored is the canonical form of ↑ + ↑.
#[test]
fn an_independent_recursion_agrees_that_double_up_is_a_misere_loss() {
    let zero = Tree::default;
    let star = || Tree::new(vec![zero()], vec![zero()]);
    let up = Tree::new(vec![zero()], vec![star()]);
    let up_star = Tree::new(vec![zero(), star()], vec![zero()]);
    let double_up = Tree::new(vec![zero()], vec![up_star]);
    let both_endings = |tree: &Tree| [false, true].map(|misere| twin::outcome(&[tree], misere));
    witness(|claim| {
        let two_ups = up.plus(&up);
        claim.holds(double_up.at_most(&two_ups) && two_ups.at_most(&double_up), "⇑ = ↑ + ↑");
        claim.holds(double_up.is_canonical(), "the tree is canonical");
        claim.equal(both_endings(&up), ["L", "R"]);
        claim.equal(both_endings(&double_up), ["L", "P"]);
        claim.equal(both_endings(&double_up.negative()), ["R", "P"]);
    });
}

/// The reduced sum takes ∗2 + ∗2 to be 0, as it is under normal play. Under misère play the first
/// is a loss and the second a win, and the essay's remarks on Nim rely on the difference.
#[test]
fn reducing_a_sum_can_change_its_misere_outcome() {
    witness(|claim| {
        let mut arena = Arena::default();
        let two = game(&mut arena, "*2");
        claim.equal(arena.outcome_of_sum(two, two, Ending::Misere, SumRule::True), Ok(P));
        claim.equal(arena.outcome_of_sum(two, two, Ending::Misere, SumRule::Reduced), Ok(N));
    });
}

/// A value does not fix a misère outcome, so a pool has to say which tree it means by up-star.
#[test]
fn two_forms_of_up_star_have_different_misere_outcomes() {
    witness(|claim| {
        claim.worth("^ + *", "^*");
        claim.misere("^ + *", N);
        claim.misere("^*", L);
    });
}

/// These are the two mergers that normal play makes in small Nim and misère play forbids. No
/// company is needed: the positions differ as they stand.
#[rstest]
#[case::two_twos("nim(2,2)", "0", "0", [P, N])]
#[case::two_and_three("nim(2,3)", "nim(1)", "*", [N, P])]
fn nim_positions_of_one_value_can_differ_in_misere_play(
    #[case] position: &str,
    #[case] simpler: &str,
    #[case] value: &str,
    #[case] outcomes: [Outcome; 2],
) {
    witness(|claim| {
        for (position, outcome) in [position, simpler].into_iter().zip(outcomes) {
            claim.worth(position, value);
            claim.misere(position, outcome);
        }
    });
}

/// A quotient answers only for its own game. Two single counters are in the class of the empty
/// position, so no Nim position tells them from it. A spare move for Left does.
#[test]
fn two_counters_vanish_in_the_quotient_of_nim_but_not_beside_a_partizan_game() {
    witness(|claim| {
        let nim = quotient(&Ruleset::NIM, Counters(3));
        claim.equal(nim.value_of(&heaps("nim(1,1)")), nim.value_of(&heaps("0")));
        claim.misere("nim(1,1) + 1", P);
        claim.misere("1", R);
    });
}

/// The *genus* records a position's Grundy value and how it behaves in misère play beside any
/// number of Nim heaps of two. Two Kayles rows of five have the genus of the empty position, yet a
/// row of nine tells them apart.
#[test]
fn kayles_positions_of_one_genus_can_be_separated() {
    witness(|claim| {
        let mut genus = summariser::<Genus>();
        claim.equal(genus(&heaps("kayles(5,5)")), genus(&heaps("0")));
        claim.equal(genus(&heaps("0")).to_string(), "0^120");
        claim.misere("0 + kayles(9)", P);
        claim.misere("kayles(5,5) + kayles(9)", N);
        claim.figure("counters", heaps("kayles(5,5) + kayles(9)").counters());
    });
}

/// Canonical forms born by day 3 never add to a misère P in the cells P + L, P + R or L + R. One
/// part born a day later is enough. The independent recursion confirms each sum, and that nothing
/// in either part could be simplified.
#[rstest]
#[case::p_l([P, L], ["{{0|-1,{0|-1}}|-2}", "{*|-2}"])]
#[case::p_r([P, R], ["{2|{1,{1|0}|0}}", "{2|*}"])]
#[case::l_r([L, R], ["{^^|{0,*|-1,{0|-1}}}", "2"])]
fn canonical_forms_of_day_four_give_the_missing_misere_losses(
    #[case] cell: [Outcome; 2],
    #[case] parts: [&str; 2],
) {
    witness(|claim| {
        let mut arena = Arena::default();
        let forms = parts.map(|part| game(&mut arena, part));
        claim.equal(forms.map(|form| arena.outcome(form, Ending::Misere)), cell);
        claim.equal(arena.birthday(forms[0]).max(arena.birthday(forms[1])), Day(4));
        claim.misere(&parts.join(" + "), P);

        let [g, h] = forms.map(|form| plain_tree(&arena, form));
        claim.holds(g.is_canonical() && h.is_canonical(), "both parts are canonical");
        claim.equal(twin::outcome(&[&g, &h], true), "P");
    });
}

fn plain_tree(arena: &Arena, form: Form) -> Tree {
    let [left, right] = Player::BOTH.map(|player| {
        arena.options(form, player).iter().map(|&option| plain_tree(arena, option)).collect()
    });
    Tree::new(left, right)
}

/// Narrow the company, and some of what misère play lost comes back. Each sum here equals zero
/// beside every game of its universe, and is told from zero by a game from outside.
#[rstest]
#[case::dead_ending_integers("1 + -1", Universe::DeadEnding)]
#[case::dead_ending_halves("1/2 + -1/2", Universe::DeadEnding)]
#[case::dicot_stars("* + *", Universe::Dicot)]
#[case::dicot_ups("^ + v", Universe::Dicot)]
fn some_games_cancel_their_negatives_in_misere_play_within_a_universe_and_not_outside(
    #[case] mirror_sum: &str,
    #[case] universe: Universe,
) {
    witness(|claim| {
        let mut arena = Arena::default();
        let pair = [mirror_sum, "0"].map(|text| Position::read(&mut arena, text).in_budget());
        let mut is_zero =
            |universe| compare_in(&mut arena, &pair, universe).unwrap().ordering() == Some(Equal);
        claim.holds(is_zero(universe), format!("{mirror_sum} is zero among {universe} games"));
        claim.holds(!is_zero(Universe::All), format!("{mirror_sum} is not zero among all games"));
    });
}
