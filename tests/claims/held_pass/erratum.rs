//! Where the essay claims more than is true.

use std::collections::HashMap;

use cgt_claims::{
    Nimber,
    Outcome::N,
    impartial::{Heaps, Move},
};

use super::study::{Component, Study, names, winning_moves};
use crate::{
    harness::erratum,
    vocabulary::{
        Plays,
        heaps::{grundy, heaps},
    },
};

/// The essay explains each value that keeps to one class by its having only one component. Value 0
/// has two. They are in one class, and a theorem shows that no company could ever part them.
#[test]
fn value_zero_stays_whole_although_two_components_have_it() {
    erratum(|claim| {
        let study = Study::given(claim);
        let classes = study.classes();
        let of_zero = classes.iter().filter(|class| class.iter().any(|heap| heap.grundy() == 0));
        claim.figures("classes_of_value_zero", of_zero.map(|class| names(class)));
    });
}

/// Whether the mover wins against an opponent who alone may pass.
fn wins_without_passing(position: &Heaps, known: &mut HashMap<Heaps, bool>) -> bool {
    if let Some(&won) = known.get(position) {
        return won;
    }
    let won = position.options().any(|left| {
        let passing_wins = left.options().next().is_some() && grundy(&left) == Nimber::ZERO;
        !passing_wins && left.options().all(|reply| wins_without_passing(&reply, known))
    });
    known.insert(position.clone(), won);
    won
}

/// Neither win opens with the pass. But it is more than a threat: against the best defence, a
/// winner who never spent it would lose. In the second witness that takes the defender one move.
#[test]
fn in_both_witnesses_the_winner_can_be_made_to_spend_the_pass() {
    erratum(|claim| {
        let unaided = |position| wins_without_passing(&heaps(position), &mut HashMap::new());
        claim.holds(unaided("nim(3)"), "one heap is won without the pass");
        for position in ["kayles(8) + nim(2)", "kayles(3) + nim(6,8)"] {
            claim.with_pass(position, N);
            claim.holds(!unaided(position), format!("the win of {position} needs the pass"));
        }
        claim.equal(winning_moves("kayles(2) + nim(4,6)"), [Move::Pass]);
    });
}

/// The two rows have the same Grundy value and held value, but other numbers tell them apart with no
/// company in sight. The longest play does, and with it the pair confuses nothing in the pool.
#[test]
fn the_longest_play_of_each_row_alone_tells_kayles_three_from_six() {
    erratum(|claim| {
        let rows = ["kayles(3)", "kayles(6)"].map(|row| Component::spelt(claim.plays(row)));
        claim.differ(rows[0].profile.longest, rows[1].profile.longest);
        let study = Study::given(claim);
        let confusions = study.confusions(|heap| (heap.pair(), heap.profile.longest));
        claim.finds_no("confusion by the pair and the longest play", confusions);
    });
}
