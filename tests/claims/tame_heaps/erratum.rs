//! Where the essay claims more than is true.

use cgt_claims::{
    Outcome::{N, P},
    impartial::{Counters, Ruleset},
};

use super::{
    comparison::Comparison,
    stand_ins::{census, genus},
};
use crate::{
    harness::erratum,
    vocabulary::{Plays, heaps::summariser},
};

/// The essay lets a tame position be swapped for its stand-in in any misère sum. The row of twenty
/// has the genus of one counter, and the swap changes the winner beside the wild row of five. No
/// large heap is needed: the row of seven passes every trial of the census as a Nim heap of two,
/// and three more heaps from the census's own range tell it from one.
#[test]
fn a_tame_heap_cannot_always_be_replaced_beside_a_wild_one() {
    erratum(|claim| {
        claim.equal(genus("kayles(20)"), genus("nim(1)"));
        claim.misere("kayles(20) + kayles(5)", N);
        claim.misere("nim(1) + kayles(5)", P);

        claim.equal(genus("kayles(7)"), genus("nim(2)"));
        claim.misere("kayles(7) + kayles(1,9) + dawson(9)", P);
        claim.misere("nim(2) + kayles(1,9) + dawson(9)", N);
    });
}

/// The essay's total is that of its three octal games. It forgets the subtraction game.
#[test]
fn the_census_total_includes_the_subtraction_game() {
    erratum(|claim| {
        let (games, largest) = (claim.given_list::<Ruleset>("games"), claim.given("max_heap"));
        let pairs = |game| census(game, largest, claim.given("heaps")).len();
        claim.figure("pairs", games.iter().map(pairs).sum::<usize>());
        let octal = games.iter().filter(|game| game.splits());
        claim.figure("octal_pairs", octal.map(pairs).sum::<usize>());
    });
}

/// The essay holds that wild genera add, and merely fail to name a winner. It is the other way
/// round. Each of these sums has a genus that names its winner, but the genera of the parts, which
/// are the same in both, do not fix it.
#[test]
fn the_genera_of_wild_parts_do_not_determine_the_genus_of_their_sum() {
    erratum(|claim| {
        for row in ["kayles(9)", "kayles(12)"] {
            claim.figure("genus_of_each", genus(row));
        }
        let sums = ["kayles(9) + dawson(9)", "kayles(12) + dawson(9)"];
        claim.figures("genera", sums.map(genus));
        for (sum, outcome) in sums.into_iter().zip([P, N]) {
            claim.equal(genus(sum).outcome(), outcome);
            claim.misere(sum, outcome);
        }
    });
}

/// The essay has the quotient larger than the genus in every game for which the site has one. But
/// the essay on misère outcomes has that of small Nim, where each class is a genus and each genus a class.
#[test]
fn the_misere_quotient_of_nim_to_heap_three_has_no_more_classes_than_genera() {
    erratum(|claim| {
        let found = Comparison::of(&Ruleset::NIM.heap(Counters(3)), 2, &mut summariser());
        claim.equal(found.counts(), [found.order; 3]);
        claim.figure("classes_and_genera", found.order);
    });
}
