//! The classification, the census, and how far each can be pushed.

use std::collections::BTreeMap;

use cgt_claims::{
    Budget, Play,
    impartial::{Genus, Heaps, MisereForms, Ruleset, Tameness},
};
use itertools::Itertools;

use super::{
    comparison::{Comparison, write_comparisons},
    stand_ins::{
        Trial, census, count, failing, genus, is_firm, nim_positions_worth, tame_beside_counters,
    },
};
use crate::{
    harness::{Claim, row, search},
    vocabulary::{
        InBudget,
        heaps::{Searcher, heaps, heaps_to, summariser, sums_of, sums_up_to},
    },
};

/// Each heap of the claim's games up to its `max_heap`, with its genus.
fn classified(claim: &Claim) -> Vec<(Heaps, Genus)> {
    let mut genus = summariser();
    let pool = heaps_to(&claim.given_list("games"), claim.given("max_heap"));
    pool.into_iter().map(Heaps::from).map(|heap| (heap.clone(), genus(&heap))).collect()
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

/// Stand-ins are looked up, in a table of small Nim positions. No single heap is firm with head 1.
/// Heaps of two and three come first whether the table goes by heaps or by counters and then heaps.
#[test]
fn the_first_nim_position_with_the_genus_of_kayles_eight_is_two_and_three() {
    search(|claim| {
        let table = nim_table(claim);
        let found = table.get(&genus(&claim.given::<String>("row"))).map_or(&[][..], Vec::as_slice);
        let first = heaps("nim(2,3)");
        claim.equal(found.first(), Some(&first));
        let rivals = found.iter().skip(1).filter(|other| {
            let size = |nim: &Heaps| (nim.counters(), nim.heaps().len());
            size(other) <= size(&first)
        });
        claim.finds_no("match that is as small by counters and then heaps", rivals);
        claim.figure("stand_in", found.first().unwrap_or(&Heaps::default()));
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
        let merged = || by_head.iter().map(|(_, genera)| genera).filter(|genera| genera.len() > 1);
        claim.holds(merged().next().is_some(), "some genera share a head");
        let others =
            merged().filter(|genera| !genera.iter().map(is_firm).sorted().eq([false, true]));
        claim.finds_no("other kind of merger", others.map(|genera| genera.iter().join(" and ")));
        claim.figure("merged", merged().map(Vec::len).max().unwrap_or(1));
        let rows = by_head.iter().map(|(head, genera)| row![head, genera.iter().join(" ")]);
        claim.table("Tame genera by head", ["head", "genera"], rows);
    });
}

/// The classification itself. A heap is checked against the genera of actual Nim positions.
#[test]
fn a_heap_is_tame_when_a_nim_position_has_its_genus() {
    search(|claim| {
        let (all, mut genus_of) = (classified(claim), summariser::<Genus>());
        let misjudged = all.iter().filter(|(_, genus)| {
            let mut nim = nim_positions_worth(genus.grundy()).into_iter();
            genus.stands_for() != nim.find(|nim| genus_of(nim) == *genus)
        });
        claim.finds_no("heap with the wrong stand-in", misjudged.map(|(heap, _)| heap));
        let wild = all.iter().filter(|(_, genus)| !genus.is_tame()).map(|(heap, _)| heap);
        let first = wild.unique_by(|heap| &heap.heaps()[0].ruleset);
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
        let (all, mut misere) = (classified(claim), Searcher::new(Play::Misere));
        let unlike = (all.iter())
            .filter(|(heap, genus)| tame_beside_counters(&mut misere, heap) != genus.is_tame());
        claim.finds_no("heap on which the tails disagree", unlike.map(|(heap, _)| heap));
        let tame = all.iter().filter(|(_, genus)| genus.is_tame()).count();
        claim.line(format!("{tame} of {} heaps are tame", all.len()));
    });
}

/// The census. Each pair is decided once by playing it out, and once by the rule for misère Nim.
#[test]
fn stand_ins_decide_every_pair_of_small_tame_heaps() {
    search(|claim| {
        let all = censuses(claim, claim.given("heaps"));
        let misses = all.iter().flat_map(|(_, trials)| failing(trials, Trial::genus_is_right));
        claim.finds_no("pair that the stand-ins get wrong", misses);
        let right = |trials| count(trials, Trial::genus_is_right);
        claim.figures("pairs", all.iter().map(|(_, trials)| trials.len()));
        claim.figures("right", all.iter().map(|(_, trials)| right(trials)));
        let rows = all.iter().map(|(game, trials)| row![game, trials.len(), right(trials)]);
        claim.table("Pairs of tame heaps", ["game", "pairs", "right"], rows);
    });
}

/// The naive swap turns a firm heap of head 0 or 1 into a fickle one. That matters only if no heap
/// of a larger head is there to keep the sum firm, and so the genera foretell each failure.
#[test]
fn in_the_census_the_naive_swap_fails_just_where_it_turns_a_firm_sum_fickle() {
    search(|claim| {
        let all = censuses(claim, 2);
        let surprises =
            all.iter().flat_map(|(_, trials)| failing(trials, Trial::naive_is_foretold));
        claim.finds_no("pair on which the naive swap does otherwise", surprises);
        for (_, trials) in all.iter().filter(|(game, _)| *game == Ruleset::KAYLES) {
            claim.figure("kayles_pairs", trials.len());
            claim.figure("kayles_right", count(trials, Trial::naive_is_right));
        }
        let unharmed = all.iter().filter(|(_, trials)| trials.iter().all(Trial::naive_is_right));
        claim.figure("games_with_no_failure", unharmed.count());
        let wrong = all.iter().flat_map(|(_, trials)| failing(trials, Trial::naive_is_right));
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
        let (mut all, row) = (classified(claim), claim.given::<Heaps>("row"));
        all.retain(|(_, genus)| genus.stands_for().is_some_and(|nim| nim.heaps().len() > 1));
        let needing_two = || all.iter().map(|(heap, _)| heap);
        claim.holds(needing_two().contains(&row), format!("{row} needs two Nim heaps"));
        claim.finds_no("other heap that needs two", needing_two().filter(|&heap| *heap != row));
        let rows = all.iter().map(|(heap, genus)| row![heap, genus]);
        claim.table("Firm heaps of head 0 or 1", ["heap", "genus"], rows);
    });
}

/// The essay's trial of composition, on the heaps of the census. Sums of two heaps, of one game or
/// two, are sorted by the genera of their parts, and each sort has one genus. That is luck: it does not
/// last for larger heaps, nor for these sizes in other games.
#[test]
fn the_genera_of_two_small_heaps_determine_the_genus_of_their_sum() {
    search(|claim| {
        let mut genus = summariser::<Genus>();
        let pairs = sums_of(&heaps_to(&claim.given_list("games"), claim.given("max_heap")), 2);
        let mut sorts = BTreeMap::<Vec<Genus>, Vec<(&Heaps, Genus)>>::new();
        for pair in &pairs {
            let parts = pair.heaps().iter().map(|heap| genus(&heap.clone().into()));
            sorts.entry(parts.sorted().collect()).or_default().push((pair, genus(pair)));
        }
        let conflicts = sorts.values().filter_map(|sums| {
            let (one, other) = (&sums[0], sums.iter().find(|sum| sum.1 != sums[0].1)?);
            Some(format!("{} of genus {}, and {} of genus {}", one.0, one.1, other.0, other.1))
        });
        claim.finds_no("sums that differ in genus though their parts do not", conflicts);
        let alone = sorts.values().filter(|sums| sums.len() == 1).count();
        claim.line(format!("{} sums have {} pairs of genera.", pairs.len(), sorts.len()));
        claim.line(format!("All but {alone} of those pairs occur more than once."));
    });
}

/// On the longer sums that the essay leaves untried, the naive swap goes on failing, and the genera
/// go on foretelling where.
#[test]
fn the_naive_swap_fails_in_the_same_way_on_longer_sums_of_census_heaps() {
    search(|claim| {
        let mut rows = Vec::new();
        for heaps in claim.given_list("longer") {
            for (game, trials) in censuses(claim, heaps) {
                let surprises = failing(&trials, Trial::naive_is_foretold);
                claim.finds_no("sum on which the naive swap does otherwise", surprises);
                let [by_genus, naive] =
                    [Trial::genus_is_right, Trial::naive_is_right].map(|test| count(&trials, test));
                rows.push(row![heaps, game, trials.len(), by_genus, naive]);
            }
        }
        claim.table("Sums decided rightly", ["heaps", "game", "sums", "by genus", "naive"], rows);
    });
}

/// How much of a quotient does the genus recover? All of it while the heaps are hereditarily tame.
/// The table goes on past the first wild heap, with a row wherever a count moves.
#[test]
fn on_short_sums_the_genus_matches_the_quotient_while_the_heaps_are_hereditarily_tame() {
    search(|claim| {
        let (mut genus, mut tameness) = (summariser::<Genus>(), summariser::<Tameness>());
        let mut all = Vec::new();
        for game in claim.given_list::<Ruleset>("games") {
            let compare = |heap| {
                let found = Comparison::of(&heap, claim.given("heaps"), &mut genus);
                (heap, found)
            };
            let found = game.heaps_to(claim.given("max_heap")).map(compare).collect_vec();
            let tame =
                found.iter().take_while(|(heap, _)| tameness(&heap.clone().into()).hereditary);
            let unlike = tame.filter(|(_, found)| !found.counts().iter().all_equal());
            claim
                .finds_no("tame range that the two sort differently", unlike.map(|(heap, _)| heap));
            let counts = |found: &Comparison| (found.order, found.counts());
            all.extend(found.into_iter().dedup_by(|(_, a), (_, b)| counts(a) == counts(b)));
        }
        write_comparisons(claim, &all);
    });
}

/// The games whose quotients the other misère essays compute. Those with wild heaps have sums in more
/// classes than genera, and Nim has no wild heap.
#[test]
fn short_sums_have_fewer_genera_than_classes_in_kayles_and_dawson_but_not_in_nim() {
    search(|claim| {
        let all = [Ruleset::KAYLES, Ruleset::DAWSON, Ruleset::NIM].map(|game| {
            let largest = game.heap(claim.given("max_heap"));
            let found = Comparison::of(&largest, claim.given("heaps"), &mut summariser());
            (largest, found)
        });
        let upsets = all.iter().filter_map(|(largest, found)| {
            let [classes, genera, _] = found.counts();
            let is_fewer = genera < classes;
            (is_fewer == (largest.ruleset == Ruleset::NIM))
                .then(|| format!("{genera} genera and {classes} classes up to {largest}"))
        });
        claim.finds_no("game that goes the other way", upsets);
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
        let wild = classified(claim).into_iter().filter(|(_, genus)| !genus.is_tame());
        let by_form = wild.into_group_map_by(|(heap, _)| forms.of(heap).in_budget());
        let (mut rows, mut shared) = (Vec::new(), 0);
        for (form, heaps) in by_form.iter().sorted_by_key(|(_, heaps)| (&heaps[0].1, &heaps[0].0)) {
            assert!(heaps.iter().map(|(_, genus)| genus).all_equal(), "a form has one genus");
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
        claim.line(format!("{heaps} wild heaps, {} forms, {genera} genera", by_form.len()));
        claim.line(format!("{shared} forms occur in more than one game"));
        claim.table("Wild heaps by canonical form", ["genus", "size", "heaps"], rows);
    });
}
