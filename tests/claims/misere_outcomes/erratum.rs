//! The one sentence that is false.

use std::cmp::Ordering::{self, Greater, Less};

use cgt_claims::{
    Outcome::{L, R},
    partizan::Arena,
};

use crate::{
    harness::erratum,
    vocabulary::{InBudget, Plays, game},
};

/// The essay puts both double-up and double-down below star. A single up is confused with star,
/// but two are enough to exceed it: Left wins ⇑ − ∗ whoever starts. Only ⇓ is below.
#[test]
fn double_up_is_greater_than_star() {
    erratum(|claim| {
        let mut arena = Arena::default();
        let star = game(&mut arena, "*");
        let orders: [Option<Ordering>; 3] = ["^^", "^", "vv"].map(|text| {
            let form = game(&mut arena, text);
            arena.compare(form, star).in_budget()
        });
        claim.equal(orders, [Some(Greater), None, Some(Less)]);
        claim.normal("^^ + -*", L);
        claim.normal("vv + -*", R);
        claim.figure("below_star", orders.iter().filter(|&&order| order == Some(Less)).count());
    });
}
