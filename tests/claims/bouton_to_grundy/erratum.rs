//! Where the essay is wrong. No counterexample rests on a stand-in.

use cgt_claims::{
    Ending,
    Outcome::{N, P},
    impartial::{Counters, Ruleset, bouton},
};
use itertools::Itertools;

use super::{
    families::other_games,
    sweep::{Sweep, positions, sizes},
};
use crate::{
    harness::erratum,
    vocabulary::{Plays, heaps::heaps},
};

/// Near its end the essay puts the heap limit at eight. Its count of positions fits only six, the
/// limit that it gives elsewhere, and at eight the accuracies are not the ones it reports.
#[test]
fn the_sweep_stops_at_heaps_of_six() {
    erratum(|claim| {
        let count = claim.given("heaps");
        let size = |largest| positions(&Ruleset::NIM, count, largest).len();
        let reported: usize = claim.given("positions");
        let limit = (0..=reported as u64).map(Counters).find(|&largest| size(largest) >= reported);
        claim.equal(limit.map(size), Some(reported));
        claim.equal(limit, Some(claim.given("limit_elsewhere")));
        claim.figure("limit", limit.unwrap_or_default());

        let sweeps = Sweep::each(claim, other_games(claim));
        let accuracies = sweeps.iter().map(|sweep| sweep.by_sizes().per_cent());
        let (lowest, highest) = accuracies.minmax().into_option().unwrap_or_default();
        claim.figure("positions_at_eight", size(claim.given("max_heap")));
        claim.figures("range_at_eight", [lowest, highest]);
    });
}

/// The rule with sizes is not always so forgiving. Taking one or two, the sizes 1, 2 and 3 cancel,
/// so a player would gladly leave them, and the opponent would then win.
#[test]
fn the_rule_with_sizes_also_calls_wins_losses() {
    erratum(|claim| {
        claim.equal(bouton(sizes(&heaps("sub{1,2}(1,2,3)")), Ending::Normal), P);
        claim.normal("sub{1,2}(1,2,3)", N);
        let marks = Sweep::all(claim).iter().map(Sweep::by_sizes).collect_vec();
        let misled = marks.iter().map(|marks| marks.wins_called_losses.len());
        claim.figure("wins_called_losses", misled.clone().sum::<usize>());
        claim.figure("games_with_such_mistakes", misled.filter(|&count| count > 0).count());
    });
}
