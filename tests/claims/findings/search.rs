//! The counts that the page quotes.

use cgt_claims::{
    Budget,
    Ending::Misere,
    Play,
    impartial::{Counters, Genus, Heaps, MisereForms, Ruleset},
    partizan::{Arena, Form, SumRule, SumTable},
};
use itertools::Itertools;

use crate::vocabulary::tables::Tabulates;
use crate::{
    bouton_to_grundy::moore::MooreSearch,
    harness::search,
    misere_outcomes::{
        splits::{Splits, nim_positions},
        tables::{all_canonical, short_when_reduced, topped_up, unfilled},
    },
    misere_search::classes::{classes, fewest_tests, representatives, universe},
    tame_heaps::comparison::Comparison,
    vocabulary::{
        InBudget,
        heaps::{grundy, heaps_to, quotient, signatures, summariser, sums_up_to},
    },
};

/// These are the pairs that the first essay's search leaves undecided.
#[test]
fn some_nim_pairs_outlast_the_search_for_witnesses() {
    search(|claim| {
        let pairs = Splits::among(&nim_positions(claim)[1..]).unseparated().len();
        claim.holds(pairs > 0, "some pair is separated by no third position");
        claim.figure("pairs", pairs);
    });
}

/// How many misère cells lack some outcome.
fn short_cells(arena: &mut Arena, pool: &[Form], rule: SumRule) -> usize {
    unfilled(&SumTable::of(arena, pool, Misere, rule).in_budget()).count()
}

/// What becomes of the first essay's misère figures when its sums are left unreduced.
#[test]
fn the_true_sum_changes_the_misere_counts_of_the_main_pool() {
    search(|claim| {
        let arena = &mut Arena::default();
        let pool = claim.pool("pool", arena);
        let [one, other] = SumRule::BOTH.map(|rule| {
            let witnesses = Splits::in_pool(arena, &pool, Misere, rule).all.len();
            let short = short_cells(arena, &pool.forms(), rule);
            claim.figure(&format!("{rule}_witnesses"), witnesses);
            claim.figure(&format!("{rule}_short"), short);
            (witnesses, short)
        });
        claim.differ(one, other);
        let sums = pool.forms().into_iter().cartesian_product(pool.forms()).collect_vec();
        let differs = |&&(g, h): &&(Form, Form)| {
            let outcome = |rule| arena.outcome_of_sum(g, h, Misere, rule).in_budget();
            !SumRule::BOTH.map(outcome).iter().all_equal()
        };
        claim.figure("differing", sums.iter().filter(differs).count());
        claim.figure("sums", sums.len());
    });
}

/// Games of many sorts usually supply what the main pool lacks.
#[test]
fn topping_up_the_main_pool_from_day_three_usually_fills_its_table_under_the_reduced_sum() {
    search(|claim| {
        let arena = &mut Arena::default();
        let [main, source] = ["pool", "source"].map(|key| claim.pool(key, arena).forms());
        let trials = topped_up(&main, &source, claim.given("games"));
        let full = trials.iter().filter(|pool| short_when_reduced(arena, pool).is_empty());
        let full = full.count();
        claim.holds(
            2 * full > trials.len(),
            format!("{full} full tables are most of {}", trials.len()),
        );
        claim.figure("full", full);
        claim.figure("trials", trials.len());
    });
}

/// More games of a sort that the pool already has add nothing to the table.
#[test]
fn padding_the_main_pool_leaves_cells_short_of_an_outcome() {
    search(|claim| {
        let arena = &mut Arena::default();
        let pool = claim.pool("pool", arena).forms();
        let pool = pool.get(..claim.given("games"));
        let pool = pool.unwrap_or_else(|| claim.refuse("games", "the pool has fewer"));
        let short = short_cells(arena, pool, SumRule::Reduced);
        claim.holds(short > 0, "some cell lacks an outcome");
        claim.figure("short", short);
    });
}

/// A few well-chosen games do what many others cannot.
#[test]
fn a_few_chosen_games_fill_the_cells_that_day_three_leaves_short() {
    search(|claim| {
        let arena = &mut Arena::default();
        let [pool, added, least] =
            ["pool", "added", "least"].map(|key| claim.pool(key, arena).forms());
        claim.figures("games", [pool.len(), added.len(), least.len()]);
        claim.figure("short", short_cells(arena, &pool, SumRule::True));
        claim.holds(all_canonical(arena, &[&added[..], &least].concat()), "they are canonical");
        for full in [[pool, added].concat(), least] {
            let table = SumTable::of(arena, &full, Misere, SumRule::True).in_budget();
            claim.finds_no("cell that lacks an outcome", unfilled(&table));
        }
    });
}

/// Under normal play a heap simplifies to ∗g, whose positions are ∗0 to ∗g.
#[test]
fn a_large_heap_has_more_positions_in_its_misere_form() {
    search(|claim| {
        let large = claim.given_list::<Heaps>("heaps");
        let mut forms = MisereForms::new(&Budget::default());
        let misere =
            large.iter().map(|heap| forms.of(heap).map(|form| forms.size(form)).in_budget());
        let misere = misere.collect_vec();
        let normal = large.iter().map(|heap| grundy(heap).0 as usize + 1).collect_vec();
        let no_larger = itertools::izip!(&large, &misere, &normal).filter(|(_, m, n)| m <= n);
        claim.finds_no("heap whose misère form is no larger", no_larger.map(|(heap, ..)| heap));
        claim.figures("misere", misere);
        claim.figures("normal", normal);
    });
}

/// The fewest heaps in a position, and in a test, with which a search finds all of the quotient.
#[test]
fn the_positions_must_be_longer_than_the_tests_only_for_the_larger_heaps() {
    search(|claim| {
        let most: usize = claim.given("most_heaps");
        let smaller = claim.given::<Heaps>("smaller").heaps().to_vec();
        let games = claim.given_list::<Ruleset>("games");
        let larger = games.iter().map(|game| game.heap(claim.given("max_heap"))).collect();
        for (ranges, heaps, longer) in [("smaller", smaller, false), ("larger", larger, true)] {
            for heap in heaps {
                let order = quotient(&heap.ruleset, heap.size).order();
                let sums = |count| universe(&heap.ruleset, count, heap.size);
                let finds_all = |p, t| classes(&sums(p), &sums(t)).len() == order;
                let positions = (0..=most).find(|&p| finds_all(p, most));
                let tests = (0..=most).find(|&t| positions.is_some_and(|p| finds_all(p, t)));
                let (Some(positions), Some(tests)) = (positions, tests) else {
                    return claim
                        .holds(false, format!("sums of {most} heaps find every class to {heap}"));
                };
                claim.holds(
                    (positions > tests) == longer,
                    format!("{heap} is {ranges}, with positions of {positions} heaps and tests of {tests}"),
                );
                claim.figures(&format!("{ranges}_needs"), [positions, tests]);
            }
        }
    });
}

/// A test matters only through its class, so the least set is found among the quotient's elements.
#[test]
fn the_fewest_tests_that_part_the_misere_classes_of_small_heaps_are_counted() {
    search(|claim| {
        let (games, largest) = (claim.given_list::<Ruleset>("games"), claim.given("max_heap"));
        let fewest = games.iter().map(|game| fewest_tests(&quotient(game, largest)).len());
        claim.figures("fewest_tests", fewest);
    });
}

/// Take a sum from each class of the quotient, and sort those by the short tests alone.
#[test]
fn short_tests_find_fewer_classes_than_the_quotient_has() {
    search(|claim| {
        let (game, largest) = (claim.given("game"), claim.given("max_heap"));
        let one_of_each = representatives(&quotient(&game, largest)).into_values().collect_vec();
        let tests = universe(&game, claim.given("test_heaps"), largest);
        let found = classes(&one_of_each, &tests).len();
        claim.holds(
            found < one_of_each.len(),
            format!("there are more classes than the {found} found"),
        );
        claim.figure("found", found);
        claim.figure("classes", one_of_each.len());
    });
}

/// Positions with one misère canonical form can replace each other in any impartial sum.
#[test]
fn the_tame_census_heaps_with_the_misere_form_of_their_stand_in_are_counted() {
    search(|claim| {
        let (mut genus, mut forms) = (summariser::<Genus>(), MisereForms::new(&Budget::default()));
        let pool = heaps_to(&claim.given_list("games"), claim.given("max_heap"));
        let (same, different): (Vec<_>, Vec<_>) = (pool.into_iter().map(Heaps::from))
            .filter_map(|heap| genus(&heap).stands_for().map(|nim| (heap, nim)))
            .partition(|(heap, nim)| forms.of(heap).in_budget() == forms.of(nim).in_budget());
        claim.figure("tame", same.len() + different.len());
        claim.figure("replaceable", same.len());
        claim.figures("exceptions", different.iter().map(|(heap, _)| heap));
    });
}

/// Once a game has wild heaps, the genus merges sums that the quotient keeps apart.
#[test]
fn short_sums_with_wild_heaps_have_fewer_genera_than_classes() {
    search(|claim| {
        let (largest, count) = (claim.given("max_heap"), claim.given("heaps"));
        let compare = |game: Ruleset| Comparison::of(&game.heap(largest), count, &mut summariser());
        let counts = claim.given_list("games").into_iter().map(|game| compare(game).counts());
        let (classes, genera): (Vec<_>, Vec<_>) = counts.map(|[x, y, _]| (x, y)).unzip();
        let no_fewer = genera.iter().zip(&classes).filter(|(genera, classes)| genera >= classes);
        claim.finds_no(
            "game with as many genera as classes",
            no_fewer.map(|(genera, classes)| format!("one with {genera} and {classes}")),
        );
        claim.figures("genera", genera);
        claim.figures("classes", classes);
        for heap in claim.given::<Heaps>("genus_finer_by").heaps() {
            let [classes, _, both] = Comparison::of(heap, count, &mut summariser()).counts();
            claim.holds(both > classes, format!("some class has several genera, to {heap}"));
        }
    });
}

/// A bounded look at what `held_pass` proves for every company.
#[test]
fn dawson_four_and_eight_are_different_trees_that_agree_beside_small_companies() {
    search(|claim| {
        let (pair, mut arena) = (claim.given_list::<Heaps>("pair"), Arena::default());
        let mut trees = pair.iter().map(|heap| arena.form_of_heaps(heap).in_budget());
        claim.holds(trees.all_unique(), "the trees differ");
        let pool = heaps_to(&claim.given_list("games"), claim.given("max_heap"));
        let companies = sums_up_to(&pool, claim.given("company"));
        let outcomes = signatures(&pair, &companies, Play::Pass);
        claim.finds_no(
            "company that separates them",
            outcomes.separating(0, 1).map(|at| &companies[at]),
        );
        claim.line(format_args!("companies: {}", companies.len()));
    });
}

/// Two losses that make a win rule out every numbering of the heaps at once.
#[test]
fn the_games_of_the_sweep_have_two_losses_that_make_a_win_with_two_heaps_to_a_turn() {
    search(|claim| {
        let games = claim.given_list::<Ruleset>("games");
        for game in games.into_iter().filter(|game| *game != Ruleset::NIM) {
            let parts = universe(&game, claim.given("heaps"), claim.given("max_heap"));
            let found = MooreSearch::new(&game, claim.given("at_once")).lost_parts_of_a_win(&parts);
            claim.holds(found.is_some(), format!("two losses make a win in {game}"));
        }
    });
}

include!("search/held_pass.rs");

// Included, and not a module, so that each test is named `findings::search::<name>`.
include!("search/universes.rs");
