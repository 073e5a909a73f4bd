//! The classification, the census, and how far each can be pushed.

use std::{collections::BTreeMap, mem};

use cgt_claims::{
    Budget, Nimber, Play,
    impartial::{Counters, Genus, Heaps, MisereForms, Ruleset, Tameness},
};
use itertools::Itertools;

use super::{
    comparison::{Comparison, write_comparisons},
    stand_ins::{Trial, census, count, genus, is_firm, nim_positions_worth, tame_beside},
};
use crate::{
    harness::{Claim, row, search},
    vocabulary::heaps::{Searcher, heaps_to, summariser, sums_of, sums_up_to},
};

/// Each heap of the claim's games up to `largest`, with its genus.
fn classified(claim: &Claim, largest: Counters) -> Vec<(Heaps, Genus)> {
    let mut genus = summariser();
    let pool = heaps_to(&claim.given_list("games"), largest).into_iter().map(Heaps::from);
    pool.map(|heap| (heap.clone(), genus(&heap))).collect()
}

/// The claim's Nim positions, grouped by genus, with the fewest heaps first in each group.
fn nim_table(claim: &Claim) -> BTreeMap<Genus, Vec<Heaps>> {
    let mut genus = summariser();
    let pool = heaps_to(&[Ruleset::NIM], claim.given("max_heap"));
    let positions = sums_up_to(&pool, claim.given("heaps"));
    positions.into_iter().into_group_map_by(|position| genus(position)).into_iter().collect()
}

/// The census of each of the claim's games, on sums of `heaps` heaps.
fn censuses(claim: &Claim, heaps: usize) -> Vec<(Ruleset, Vec<Trial>)> {
    let games = claim.given_list::<Ruleset>("games").into_iter();
    games.map(|game| (game.clone(), census(&game, claim.given("max_heap"), heaps))).collect()
}

/// Stand-ins are looked up, in a table of small Nim positions. No single heap is firm with head 1,
/// so the first match for the row of eight has two.
#[test]
fn the_first_nim_position_with_the_genus_of_kayles_eight_is_two_and_three() {
    search(|claim| {
        let table = nim_table(claim);
        let found = table.get(&genus(&claim.given::<String>("row")));
        claim.figure("stand_in", found.map_or(&Heaps::default(), |all| &all[0]));
        claim.line(format!(
            "{} positions, {} genera",
            table.values().flatten().count(),
            table.len()
        ));
        let rows = table.iter().map(|(genus, all)| row![genus, all[0], all.len()]);
        claim.table("The Nim table", ["genus", "first position", "positions"], rows);
    });
}

/// Keeping only the head forgets one thing about a tame genus: whether it is fickle or firm. Only
/// heads 0 and 1 can be either.
#[test]
fn the_head_merges_a_fickle_genus_with_a_firm_one() {
    search(|claim| {
        let by_head = nim_table(claim).into_keys().into_group_map_by(Genus::grundy);
        let by_head = by_head.into_iter().sorted().collect_vec();
        claim.figure("merged", by_head.iter().map(|(_, genera)| genera.len()).max().unwrap());
        for (head, genera) in &by_head {
            let fickle = genera.iter().filter(|genus| !is_firm(genus)).count();
            claim.equal(fickle, usize::from(*head <= Nimber::STAR));
        }
        let rows = by_head.iter().map(|(head, genera)| row![head, genera.iter().join(" ")]);
        claim.table("Tame genera by head", ["head", "genera"], rows);
    });
}

/// The classification itself. A heap is checked against the genera of actual Nim positions.
#[test]
fn a_heap_is_tame_when_a_nim_position_has_its_genus() {
    search(|claim| {
        let (all, mut genus_of) =
            (classified(claim, claim.given("max_heap")), summariser::<Genus>());
        for (_, genus) in &all {
            let mut nim = nim_positions_worth(genus.grundy()).into_iter();
            claim.equal(genus.stands_for(), nim.find(|nim| genus_of(nim) == *genus));
        }
        let wild = all.iter().filter(|(_, genus)| !genus.is_tame()).map(|(heap, _)| heap);
        let first = wild.unique_by(|heap| &heap.heaps()[0].ruleset);
        claim.holds(all.iter().any(|(_, genus)| !genus.is_tame()), "some heap is wild");
        claim.line(format!("First wild heaps: {}", first.format(", ")));
        let stand_in =
            |genus: &Genus| genus.stands_for().map_or("wild".into(), |nim| nim.to_string());
        let rows = all.iter().map(|(heap, genus)| row![heap, genus, stand_in(genus)]);
        claim.table("Genera", ["heap", "genus", "stand-in"], rows);
    });
}

/// Tails of single counters are a weaker test in general, but no heap of the census shows it.
#[test]
fn tails_of_ones_and_of_twos_classify_the_census_heaps_alike() {
    search(|claim| {
        let (all, mut misere) =
            (classified(claim, claim.given("max_heap")), Searcher::new(Play::Misere));
        for (heap, genus) in &all {
            let alike = tame_beside(&mut misere, heap, claim.given("beside")) == genus.is_tame();
            claim.holds(alike, format!("both tails give {heap} the same verdict"));
        }
        let tame = all.iter().filter(|(_, genus)| genus.is_tame()).count();
        claim.line(format!("{tame} of {} heaps are tame", all.len()));
    });
}

/// The census. Each pair is decided once by playing it out, and once by the rule for misère Nim.
#[test]
fn stand_ins_decide_every_pair_of_small_tame_heaps() {
    search(|claim| {
        let all = censuses(claim, claim.given("heaps"));
        let right = |trials| count(trials, Trial::genus_is_right);
        claim.figures("pairs", all.iter().map(|(_, trials)| trials.len()));
        claim.figures("right", all.iter().map(|(_, trials)| right(trials)));
        let rows = all.iter().map(|(game, trials)| {
            let wrong = trials.iter().filter(|trial| !trial.genus_is_right());
            row![game, trials.len(), right(trials), wrong.map(|trial| &trial.sum).join(" ")]
        });
        claim.table("Pairs of tame heaps", ["game", "pairs", "right", "wrong on"], rows);
    });
}

/// The naive swap turns a firm heap of head 0 or 1 into a fickle one. That matters only if no heap
/// of a larger head is there to keep the sum firm, and so the genera foretell each failure.
#[test]
fn in_the_census_the_naive_swap_fails_just_where_it_turns_a_firm_sum_fickle() {
    search(|claim| {
        let all = censuses(claim, 2);
        let trials = || all.iter().flat_map(|(_, trials)| trials);
        for trial in trials() {
            let foretold = trial.naive_turns_firm_to_fickle();
            claim.holds(foretold != trial.naive_is_right(), format!("{} is foretold", trial.sum));
        }
        let kayles = census(&Ruleset::KAYLES, claim.given("max_heap"), 2);
        claim.figure("kayles_pairs", kayles.len());
        claim.figure("kayles_right", count(&kayles, Trial::naive_is_right));
        let unharmed = all.iter().filter(|(_, trials)| trials.iter().all(Trial::naive_is_right));
        claim.figure("games_with_no_failure", unharmed.count());
        let wrong = trials().filter(|trial| !trial.naive_is_right()).map(|trial| &trial.sum);
        claim.figure("failures", wrong.clone().count());
        claim.figures("failing", wrong);
        let rows =
            all.iter().map(|(game, all)| row![game, all.len(), count(all, Trial::naive_is_right)]);
        claim.table("The naive swap", ["game", "pairs", "right"], rows);
    });
}

/// The other games escape because each of their tame heaps has a single Nim heap as its stand-in,
/// so that the two swaps are the same swap. For the octal games that is an accident of the range.
#[test]
fn only_kayles_eight_needs_two_nim_heaps_in_the_census() {
    search(|claim| {
        let needing_two = |largest| {
            let all = classified(claim, largest).into_iter();
            all.filter(|(_, genus)| genus.stands_for().is_some_and(|nim| nim.heaps().len() > 1))
        };
        claim.figures("in_census", needing_two(claim.given("max_heap")).map(|(heap, _)| heap));
        let rows = needing_two(claim.given("look_ahead")).map(|(heap, genus)| row![heap, genus]);
        claim.table("Firm heaps of head 0 or 1", ["heap", "genus"], rows);
    });
}

/// Sums of two heaps, from any games, are sorted by the genera of their parts. Within the bound
/// each sort has one genus. One counter more brings conflicts.
#[test]
fn the_genera_of_two_small_heaps_determine_the_genus_of_their_sum() {
    search(|claim| {
        let (largest, mut genus) = (claim.given::<Counters>("max_heap"), summariser::<Genus>());
        let [within, beyond] = [largest, Counters(largest.0 + 1)].map(|largest| {
            let mut sorts = BTreeMap::<_, BTreeMap<Genus, Heaps>>::new();
            let pairs = sums_of(&heaps_to(&claim.given_list("games"), largest), 2);
            for pair in &pairs {
                let parts = pair.heaps().iter().map(|heap| genus(&heap.clone().into()));
                let sort = sorts.entry(parts.sorted().join(" + ")).or_default();
                sort.entry(genus(pair)).or_insert_with(|| pair.clone());
            }
            claim.line(format!("To heap {largest}: {} sums, {} sorts", pairs.len(), sorts.len()));
            sorts.into_iter().filter(|(_, sums)| sums.len() > 1).collect_vec()
        });
        claim.figure("conflicts", within.len());
        claim.holds(!beyond.is_empty(), "one counter more brings a conflict");
        let rows = beyond
            .iter()
            .flat_map(|(parts, sums)| sums.iter().map(move |(genus, sum)| row![parts, sum, genus]));
        claim.table("Conflicts, with one counter more", ["parts", "sum", "genus"], rows);
    });
}

/// On the longer sums that the essay leaves untried, the stand-ins are right by a theorem. The
/// naive swap goes on failing, and the genera go on foretelling where.
#[test]
fn the_naive_swap_fails_in_the_same_way_on_longer_sums_of_census_heaps() {
    search(|claim| {
        let mut rows = Vec::new();
        for heaps in claim.given_list("longer") {
            for (game, trials) in censuses(claim, heaps) {
                let foretold = |it: &Trial| it.naive_turns_firm_to_fickle() != it.naive_is_right();
                claim.equal(count(&trials, foretold), trials.len());
                let [by_genus, naive] =
                    [Trial::genus_is_right, Trial::naive_is_right].map(|test| count(&trials, test));
                claim.equal(by_genus, trials.len());
                rows.push(row![heaps, game, trials.len(), by_genus, naive]);
            }
        }
        claim.table("Sums decided rightly", ["heaps", "game", "sums", "by genus", "naive"], rows);
    });
}

/// How much of a quotient does the genus recover? All of it while the heaps are hereditarily tame.
/// After that the genus may merge elements, and it may split them too, since it is measured beside
/// Nim heaps that the game need not contain. Each range is named by its largest sum, and a row is
/// shown at each heap where a count moves.
#[test]
fn on_short_sums_the_genus_matches_the_quotient_while_the_heaps_are_hereditarily_tame() {
    search(|claim| {
        let (mut genus, mut tameness) = (summariser::<Genus>(), summariser::<Tameness>());
        let (mut shown, mut genus_splits) = (Vec::new(), false);
        for range in claim.given_list::<Heaps>("largest_sums") {
            let Some(last) = range.heaps().last() else { continue };
            let (mut tame, mut before) = (true, None);
            for heap in last.ruleset.heaps_to(last.size) {
                let found = Comparison::of(&heap, range.heaps().len(), &mut genus);
                let [elements, genera, both] = found.counts();
                tame = tame && tameness(&heap.clone().into()).hereditary;
                claim.holds(!tame || [elements, genera] == [both; 2], format!("a match to {heap}"));
                claim.holds(tame || heap != *last || both > genera, "the genus merges elements");
                genus_splits |= heap == *last && both > elements;
                let counts = Some((found.order, found.counts()));
                if mem::replace(&mut before, counts) != counts {
                    shown.push((heap, found));
                }
            }
        }
        claim.holds(genus_splits, "in some game the genus splits an element");
        write_comparisons(claim, &shown);
    });
}

/// The quotients that the other misère essays compute. Once a game has wild heaps its sums fall
/// into more classes than genera, and Nim has no wild heap.
#[test]
fn short_sums_have_fewer_genera_than_classes_in_kayles_and_dawson_but_not_in_nim() {
    search(|claim| {
        let largest = claim.given_list::<Heaps>("largest_heaps");
        let compare = |heap| Comparison::of(heap, claim.given("heaps"), &mut summariser());
        let all = largest.iter().flat_map(Heaps::heaps).map(|heap| (heap.clone(), compare(heap)));
        let all = all.collect_vec();
        let larger = all.iter().filter(|(_, found)| matches!(found.counts(), [x, y, _] if x > y));
        claim.figures("larger_in", larger.map(|(heap, _)| &heap.ruleset));
        let never_smaller =
            all.iter().all(|(_, found)| matches!(found.counts(), [x, y, _] if x >= y));
        claim.holds(never_smaller, "no game has more genera than classes");
        write_comparisons(claim, &all);
    });
}

/// What a wild heap stands for in every impartial sum is its misère canonical form. A few of these turn up
/// in several games, but one genus is often shared by several forms. The size of a form is the
/// number of different positions in it.
#[test]
fn some_wild_heaps_of_different_games_share_a_misere_form() {
    search(|claim| {
        let mut forms = MisereForms::new(&Budget::default());
        let wild = classified(claim, claim.given("max_heap"))
            .into_iter()
            .filter(|(_, genus)| !genus.is_tame());
        let by_form = wild.into_group_map_by(|(heap, _)| forms.of(heap).unwrap());
        let (mut rows, mut shared) = (Vec::new(), 0);
        for (form, heaps) in by_form.iter().sorted_by_key(|(_, heaps)| (&heaps[0].1, &heaps[0].0)) {
            claim.holds(heaps.iter().map(|(_, genus)| genus).all_equal(), "a form has one genus");
            shared +=
                usize::from(!heaps.iter().map(|(heap, _)| &heap.heaps()[0].ruleset).all_equal());
            rows.push(row![
                heaps[0].1,
                forms.size(*form),
                heaps.iter().map(|(heap, _)| heap).join(" ")
            ]);
        }
        claim.holds(shared > 0, "some form occurs in two games");
        let all = || by_form.values().flatten();
        let (heaps, genera) = (all().count(), all().map(|(_, genus)| genus).unique().count());
        claim.holds(genera < by_form.len(), "some genus has several forms");
        claim.line(format!("{heaps} wild heaps, {} forms, {genera} genera", by_form.len()));
        claim.line(format!("{shared} forms occur in more than one game"));
        claim.table("Wild heaps by canonical form", ["genus", "size", "heaps"], rows);
    });
}
