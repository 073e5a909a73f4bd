//! Where the essay claims more than is true.

use std::collections::HashMap;

use cgt_claims::{
    Nimber,
    Outcome::N,
    impartial::{Counters, Heaps, Move, Ruleset},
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

/// Near its end the essay fixes the sizes of all its counts at one to eight. The counts for each
/// game alone cannot be had so soon, and the failure that it finds in Dawson's chess is not yet there.
#[test]
fn the_counts_by_ruleset_need_heaps_larger_than_eight() {
    erratum(|claim| {
        let (game, reported) = ([claim.given::<Ruleset>("game")], claim.given::<usize>("classes"));
        let study = |size| Study::of(&game, size, claim.given("company"));
        let enough = |&size: &Counters| study(size).classes().len() >= reported;
        let least = (1..=2 * reported as u64).map(Counters).find(enough);
        claim.figure("size", least.unwrap_or_else(|| claim.refuse("classes", "too many")));

        let as_fixed = study(claim.given("size"));
        claim.figure("classes_at_eight", as_fixed.classes().len());
        claim.figure("pairs_at_eight", as_fixed.count(Component::pair));
    });
}
