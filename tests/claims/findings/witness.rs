//! The positions that the page names.

use cgt_claims::{
    Outcome::{L, N, P},
    Play::{Misere, Pass},
    impartial::{Counters, Heaps, PassValues, Ruleset},
};
use itertools::{Itertools, iproduct};
use rstest::rstest;

use crate::{
    bouton_to_grundy::sweep::Sweep,
    harness::{Claim, witness},
    misere_search::classes::{classes, substitutions, universe},
    tame_heaps::stand_ins::{Trial, genus},
    vocabulary::{
        Plays,
        heaps::{Searcher, heaps, heaps_to, signatures, summariser, sums_up_to},
        played_out,
    },
};

#[track_caller]
fn separates(claim: &Claim, components: [&str; 2], company: &str) {
    let sum = |heap| [heap, company].map(|part| claim.plays(part)).join(" + ");
    let [one, other] = components.map(|heap| played_out(&sum(heap), Pass));
    claim.differ(one, other);
}

/// The tests of `held_pass` show that each pair agrees on a richer summary. A company still parts it.
#[rstest]
#[case::one_move_down(["kayles(23)", "dawson(32)"], "nim(8,8)")]
#[case::moves_and_longest_play(["kayles(4)", "dawson(7)"], "nim(2,10,12)")]
fn nim_heaps_separate_two_pairs_of_components_under_a_pass(
    #[case] components: [&str; 2],
    #[case] company: &str,
) {
    witness(|claim| separates(claim, components, company));
}

/// The test that the essay proposes, under both plays. Classes add if swapping a heap for another of
/// its class never changes the class of its sum with a second heap.
#[test]
fn in_the_essays_pool_short_companies_give_misere_classes_that_add_and_held_pass_classes_that_do_not()
 {
    witness(|claim| {
        let pool = heaps_to(&claim.given_list("games"), claim.given("size"));
        let companies = sums_up_to(&pool, claim.given("company"));
        let pool = pool.into_iter().map(Heaps::from).collect_vec();
        for (play, key, adds) in [(Misere, "misere_classes", true), (Pass, "held_classes", false)] {
            let classes = signatures(&pool, &companies, play).classes();
            claim.figure(key, classes.len());
            let swaps = iproduct!(substitutions(&classes), &pool);
            let sums = swaps
                .flat_map(|((a, b), second)| [a, b].map(|at| &pool[at] + second))
                .collect_vec();
            let outcomes = signatures(&sums, &companies, play);
            let mut swapped = (0..sums.len()).map(|at| outcomes.signature(at)).tuples();
            claim.equal(swapped.all(|(before, after)| before == after), adds);
        }
    });
}

/// These components agree in Grundy value, and are the first to break the patterns of the essay's pool.
/// Those that the pair confuses agree in held value too.
#[rstest]
#[case::a_longer_company(["nim(1)", "kayles(4)"], "nim(2,6,8)", true)]
#[case::a_larger_pool(["kayles(7)", "kayles(10)"], "nim(4) + kayles(5)", true)]
#[case::a_larger_value(["kayles(11)", "nim(6)"], "nim(5)", false)]
fn companies_past_the_essays_bounds_separate_more_components_under_a_pass(
    #[case] components: [&str; 2],
    #[case] company: &str,
    #[case] confused_by_the_pair: bool,
) {
    witness(|claim| {
        let [one, other] = components.map(|heap| summariser::<PassValues>()(&heaps(heap)));
        claim.equal(one.grundy, other.grundy);
        claim.equal(one.held == other.held, confused_by_the_pair);
        separates(claim, components, company);
    });
}

/// Where the page calls one of these the first, the reach of a search of `tame_heaps` shows it.
#[test]
fn larger_heaps_and_other_games_break_the_patterns_of_the_tame_census() {
    witness(|claim| {
        let played = |position| genus(claim.plays(position));
        for sum in ["0.6(15,18)", "0.6(2,15,15,15)"].map(|sum| heaps(claim.plays(sum))) {
            let trial = Trial::of(sum, &mut summariser(), &mut Searcher::new(Misere));
            claim.equal([trial.genus_is_right(), trial.naive_is_foretold()], [false; 2]);
        }
        claim.equal(played("kayles(13)").stands_for(), Some(heaps("nim(2,3)")));
        claim.equal(played("kayles(12)"), played("kayles(9)"));
        let beside_dawson = |row| genus(&format!("{row} + {}", claim.plays("dawson(9)")));
        claim.differ(beside_dawson("kayles(12)"), beside_dawson("kayles(9)"));
        claim.equal(genus("0.35(3)"), genus("0.35(5)"));
        claim.differ(played("0.35(3,7)"), played("0.35(5,7)"));
    });
}

/// The fall is steady if no game that departs more than another scores more.
#[test]
fn the_sweeps_accuracy_falls_steadily_at_heap_limit_eight_and_not_at_nine() {
    witness(|claim| {
        for (limit, steady) in [("steady_at", true), ("unsteady_at", false)] {
            let sweep = |game| Sweep::new(game, claim.given("heaps"), claim.given(limit));
            let sweeps = claim.given_list("games").into_iter().map(sweep);
            let points = sweeps.map(|it| (it.departure(), it.by_sizes().per_cent())).collect_vec();
            let rises = iproduct!(&points, &points).any(|(a, b)| a.0 < b.0 && a.1 < b.1);
            claim.equal(!rises, steady);
        }
    });
}

/// The first positions to break the patterns of the essays on misère sums.
#[test]
fn positions_past_the_essays_bounds_break_their_misere_patterns() {
    witness(|claim| {
        let pair = ["kayles(1,9)", "kayles(1,12)"].map(|text| claim.plays(text));
        let tests = universe(&Ruleset::KAYLES, 2, Counters(12));
        claim.equal(classes(&pair.map(heaps), &tests).len(), 1);
        let company = claim.plays("kayles(1,9,9)");
        let [one, other] = pair.map(|text| played_out(&format!("{text} + {company}"), Misere));
        claim.differ(one, other);
        claim.misere(&format!("{0} + -{0}", claim.plays("*2")), P);
        claim.normal("1 + *", L);
        claim.misere("1 + *", N);
    });
}
