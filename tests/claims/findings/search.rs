//! The counts that the page quotes.

use cgt_claims::{
    Budget,
    Ending::Misere,
    Play,
    impartial::{Counters, Genus, Heaps, MisereForms, Ruleset},
    partizan::{Arena, Form, SumRule, SumTable},
};
use itertools::Itertools;

use crate::{
    harness::search,
    misere_outcomes::{
        splits::{Splits, nim_positions},
        tables::unfilled,
    },
    misere_search::classes::{classes, fewest_tests, representatives, universe},
    tame_heaps::comparison::Comparison,
    vocabulary::{
        heaps::{grundy, heaps, heaps_to, quotient, signatures, summariser, sums_up_to},
        periods::Periodic,
    },
};

/// The order of a quotient is the number of misère classes among sums of every length.
#[test]
fn small_heaps_have_small_misere_quotients() {
    search(|claim| {
        let largest = claim.given_list::<Heaps>("largest_heaps");
        let largest = largest.iter().flat_map(Heaps::heaps);
        claim.figures("orders", largest.map(|heap| quotient(&heap.ruleset, heap.size).order()));
    });
}

/// These are the pairs that the first essay's search leaves undecided.
#[test]
fn some_nim_pairs_outlast_the_search_for_witnesses() {
    search(|claim| {
        claim.figure("pairs", Splits::among(&nim_positions(claim)[1..]).unseparated().len());
    });
}

/// Values that repeat for long enough repeat for ever, so a finite table speaks for every heap.
#[test]
fn dawsons_chess_and_kayles_repeat_within_the_heaps_examined() {
    search(|claim| {
        let largest: usize = claim.given("certificate_heaps");
        let [dawson, kayles] = [Ruleset::DAWSON, Ruleset::KAYLES].map(|game| {
            Periodic::proved(&game, largest)
                .unwrap_or_else(|| claim.refuse("certificate_heaps", "too few to prove a period"))
        });
        claim.figures("periods", [dawson.period, kayles.period]);
        claim.figure("largest_dawson_value", dawson.occurring().last().unwrap());
        let misere = quotient(&Ruleset::KAYLES, Counters(largest as u64));
        claim.holds(misere.period().is_some(), "the quotient covers every heap");
        claim.figure("kayles_order", misere.order());
    });
}

/// How many misère cells lack some outcome.
fn short_cells(arena: &mut Arena, pool: &[Form], rule: SumRule) -> usize {
    unfilled(&SumTable::of(arena, pool, Misere, rule).unwrap()).count()
}

/// More games of a sort that the pool already has add nothing to the table.
#[test]
fn padding_the_main_pool_leaves_cells_short_of_an_outcome() {
    search(|claim| {
        let arena = &mut Arena::default();
        let pool = claim.pool("pool", arena).forms();
        claim.figure("games", pool.len());
        claim.figure("short", short_cells(arena, &pool, SumRule::Reduced));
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
        for full in [[pool, added].concat(), least] {
            claim.equal(short_cells(arena, &full, SumRule::True), 0);
        }
    });
}

/// Under normal play a heap simplifies to ∗g, whose positions are ∗0 to ∗g.
#[test]
fn a_large_heap_has_more_positions_in_its_misere_form() {
    search(|claim| {
        let large = claim.given_list::<Heaps>("heaps");
        let mut forms = MisereForms::new(&Budget::default());
        let misere = large.iter().map(|heap| forms.of(heap).map(|form| forms.size(form)).unwrap());
        claim.figures("misere", misere);
        claim.figures("normal", large.iter().map(|heap| grundy(heap).0 + 1));
    });
}

/// A test matters only through its class, so the least set is found among the quotient's elements.
#[test]
fn a_few_tests_part_every_class_of_small_heaps() {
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
        claim.figure("found", classes(&one_of_each, &tests).len());
        claim.figure("classes", one_of_each.len());
    });
}

/// Positions with one misère canonical form can replace each other in any impartial sum.
#[test]
fn nearly_every_small_tame_heap_has_the_misere_form_of_its_stand_in() {
    search(|claim| {
        let (mut genus, mut forms) = (summariser::<Genus>(), MisereForms::new(&Budget::default()));
        let pool = heaps_to(&claim.given_list("games"), claim.given("max_heap"));
        let (same, different): (Vec<_>, Vec<_>) = (pool.into_iter().map(Heaps::from))
            .filter_map(|heap| genus(&heap).stands_for().map(|nim| (heap, nim)))
            .partition(|(heap, nim)| forms.of(heap).unwrap() == forms.of(nim).unwrap());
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
        let compare = |game| Comparison::of(&game, largest, count, &mut summariser()).unwrap();
        let counts = claim.given_list("games").into_iter().map(|game| compare(game).counts());
        let (classes, genera): (Vec<_>, Vec<_>) = counts.map(|[x, y, _]| (x, y)).unzip();
        claim.figures("genera", genera);
        claim.figures("classes", classes);
    });
}

/// A bounded look at what `held_pass` proves for every company.
#[test]
fn dawson_four_and_eight_are_different_trees_that_agree_beside_small_companies() {
    search(|claim| {
        let (pair, mut arena) = (["dawson(4)", "dawson(8)"].map(heaps), Arena::default());
        let [four, eight] = pair.each_ref().map(|heap| arena.form_of_heaps(heap).unwrap());
        claim.differ(four, eight);
        let pool = heaps_to(&claim.given_list("games"), claim.given("max_heap"));
        let companies = sums_up_to(&pool, claim.given("company"));
        claim.equal(signatures(&pair, &companies, Play::Pass).classes().len(), 1);
        claim.line(format_args!("companies: {}", companies.len()));
    });
}
