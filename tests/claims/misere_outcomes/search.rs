//! What a finite pool shows. Each snapshot gives its bounds, its tables and their witnesses.

use std::collections::HashMap;

use cgt_claims::{
    Budget,
    Ending::{self, Misere, Normal},
    Outcome::{self, L, N, P, R},
    Play, Player,
    claims::index::Plot,
    impartial::{Counters, Genus, Heaps, MisereForm, MisereForms, Ruleset},
    partizan::{Arena, Cell, Form, SumRule, SumTable, Value},
};
use itertools::{Itertools, iproduct, izip};
use num_bigint::BigUint;

use super::{
    splits::{Splits, in_words, nim_positions},
    tables::{
        check_the_reduced_sum_fills_every_cell, misere_tables, normal_table, picture, proved_cells,
        reached, spelt, sums_in, treats_the_players_alike, unfilled,
    },
};
use crate::{
    harness::{row, search},
    vocabulary::{
        heaps::{Searcher, grundy, heaps_to, signatures, summariser, sums_up_to},
        tables::without_negatives,
    },
};

/// The first of the essay's two tables. The search finds nothing determined beyond what is proved.
#[test]
fn only_the_proved_normal_cells_are_determined() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let table = normal_table(claim, &mut arena, &pool);
        claim.figure("games", pool.games.len());
        claim.figure("sums", sums_in(&table));
        claim.figure("classes", reached(&table).map(|Cell(row, _)| row).unique().count());
        claim.figure("cells", reached(&table).count());
        claim.figure("determined", table.determined().count());
        claim.figure("ambiguous", table.ambiguous().count());
        let with_p = table.determined().filter(|&Cell(g, h)| g == P || h == P).count();
        claim.figure("determined_with_p", with_p);
        claim.figure("determined_without_p", table.determined().count() - with_p);
        claim.equal(table.determined().collect_vec(), proved_cells());
        claim.chart(picture(&table, &pool, Normal, "Outcome of a sum, normal play"));
    });
}

/// The second table, and the essay's headline: knowing the misère classes of two parts never
/// settles the class of their sum. This holds under the true sum as well.
#[test]
fn no_misere_cell_is_determined() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let tables = misere_tables(claim, &mut arena, &pool);
        claim.figure("games", pool.games.len());
        claim.figure("sums", sums_in(&tables.reduced));
        claim.figure("determined", tables.reduced.determined().count());
        claim.figure("ambiguous", tables.reduced.ambiguous().count());
        claim.equal(tables.true_sum.ambiguous().collect_vec(), Cell::all().collect_vec());
        for (table, rule) in [(&tables.reduced, "reduced"), (&tables.true_sum, "true")] {
            let title = format!("Outcome of a sum, misère play ({rule} sum)");
            claim.chart(picture(table, &pool, Misere, &title));
        }
    });
}

/// A small pool is already enough to make every unproved normal cell ambiguous.
#[test]
fn a_small_pool_determines_the_same_normal_cells() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let table = normal_table(claim, &mut arena, &pool);
        claim.figure("games", pool.games.len());
        claim.figure("sums", sums_in(&table));
        claim.figure("determined", table.determined().count());
        claim.figure("ambiguous", table.ambiguous().count());
        claim.equal(table.determined().collect_vec(), proved_cells());
    });
}

/// A warning about searches. Over the small pool two misère wins always add to a win, which looks
/// like a theorem until the main pool is tried.
#[test]
fn misere_n_plus_n_is_determined_only_by_a_small_pool() {
    search(|claim| {
        let mut arena = Arena::default();
        let pools = ["small_pool", "main_pool"].map(|key| claim.pool(key, &mut arena));
        let [small, main] =
            pools.each_ref().map(|pool| misere_tables(claim, &mut arena, pool).reduced);
        claim.figures("games", pools.iter().map(|pool| pool.games.len()));
        claim.figure("sums", sums_in(&small));
        claim.figure("determined", small.determined().count());
        claim.figure("ambiguous", small.ambiguous().count());
        claim.figure("cell", spelt(&small, small.determined()));
        claim.holds(main.ambiguous().contains(&Cell(N, N)), "the main pool leaves N+N ambiguous");
    });
}

/// Take two small Nim positions with one misère outcome, and look for a third that splits them.
/// Most pairs can be split.
#[test]
fn most_nim_pairs_of_one_misere_outcome_are_separated() {
    search(|claim| {
        let positions = &nim_positions(claim)[1..];
        let splits = Splits::among(positions);
        let (alike, separated) = (splits.alike.len(), splits.pairs().len());
        claim.figure("positions", positions.len());
        claim.figure("witnesses", separated);
        claim.holds(2 * separated > alike, "most pairs are separated");
        claim.line(format_args!("pairs of one outcome: {alike}"));
        claim.line(format_args!("pairs not separated: {}", splits.unseparated().len()));
        claim.line(format_args!("triples of a pair and a company: {}", splits.all.len()));
    });
}

/// Of all those splits, one uses fewer counters than any other. A still cheaper one appears if the
/// empty position may be one of the pair.
#[test]
fn the_cheapest_nim_witness_is_unique() {
    search(|claim| {
        let with_empty = nim_positions(claim);
        let [cheapest, _] =
            [("without", &with_empty[1..]), ("with", &with_empty[..])].map(|(with, positions)| {
                let splits =
                    Splits::among(positions).cheapest(|place| positions[place].counters().0);
                let splits = splits.iter().map(|split| split.map(|place| &positions[place]));
                let counters =
                    |split: [&Heaps; 3]| split.iter().map(|part| part.counters().0).sum::<u64>();
                let found = splits.map(|split| (counters(split), in_words(split))).collect_vec();
                let rows = found.iter().map(|(counters, split)| row![counters, split]);
                claim.table(
                    format!("Cheapest {with} the empty position"),
                    ["counters", "witness"],
                    rows,
                );
                found
            });
        claim.figure("counters", cheapest.iter().map(|(counters, _)| counters).unique().join(", "));
        claim.figure("witness", cheapest.iter().map(|(_, split)| split).join("; "));
    });
}

/// The same hunt over the partizan pool finds splits in plenty, under either ending.
#[test]
fn partizan_witnesses_abound_under_both_endings() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let found =
            CONVENTIONS.map(|(ending, rule)| Splits::in_pool(&mut arena, &pool, ending, rule));
        let [normal, misere, _] = &found;
        claim.figure("games", pool.games.len());
        claim.figure("normal", normal.all.len());
        claim.figure("misere", misere.all.len());
        let rows = CONVENTIONS.iter().zip(&found).map(|((ending, rule), splits)| {
            row![ending, rule, splits.alike.len(), splits.pairs().len(), splits.all.len()]
        });
        claim.table(
            "Witnesses",
            ["play", "sum", "pairs of one outcome", "separated", "triples"],
            rows,
        );
    });
}

/// Normal play, misère play as the essay scores it, and misère play proper.
const CONVENTIONS: [(Ending, SumRule); 3] =
    [(Normal, SumRule::True), (Misere, SumRule::Reduced), (Misere, SumRule::True)];

/// Price a split by the nodes in its three game trees. Nothing is cheaper than 1 and 2 beside −1,
/// and the ending makes no difference to that.
#[test]
fn three_integers_are_a_cheapest_partizan_witness_under_both_endings() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        claim.figure("games", pool.games.len());
        let mut rows = Vec::new();
        for (ending, rule) in CONVENTIONS {
            let splits = Splits::in_pool(&mut arena, &pool, ending, rule);
            let nodes = |place: usize| arena.tree_size(pool.games[place].form);
            let cheapest = splits.cheapest(nodes);
            let texts = |split: &[usize; 3]| split.map(|place| &pool.games[place].text);
            rows.extend(cheapest.iter().map(|split| {
                row![ending, rule, split.map(nodes).iter().sum::<u64>(), in_words(texts(split))]
            }));
            if (ending, rule) != (Misere, SumRule::True) {
                claim.figures("witness", cheapest.first().into_iter().flat_map(texts));
            }
        }
        claim.table("Every cheapest witness", ["play", "sum", "nodes", "witness"], rows);
    });
}

/// Single Nim heaps fill only the corner of the table where P and N meet. The one misère loss among
/// them is a lone counter, so P + P is determined, and the answer is the reverse of normal play's.
#[test]
fn over_single_nim_heaps_misere_p_plus_p_is_n() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let normal = normal_table(claim, &mut arena, &pool);
        let tables = misere_tables(claim, &mut arena, &pool);
        claim.equal(normal.outcomes(Cell(P, P)).to_string(), "P");
        for table in [tables.reduced, tables.true_sum] {
            claim.figure("classes", reached(&table).map(|Cell(row, _)| row).unique().count());
            claim.figure("p_plus_p", table.outcomes(Cell(P, P)));
        }
    });
}

/// Each game beside its negative is worth zero, and the second player wins it under normal play.
/// Under misère play the second player wins none of these. Under the reduced sum that is no
/// surprise, since each sum is scored as 0; the true sum happens to agree.
#[test]
fn a_few_mirror_sums_are_all_normal_losses_and_never_misere_losses() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let scored = pool.forms().into_iter().map(|g| mirror_sum(&mut arena, g)).collect_vec();
        let lost =
            |column: usize| scored.iter().filter(|(_, outcomes)| outcomes[column] == P).count();
        claim.figure("sums", scored.len());
        claim
            .figure("worth_zero", scored.iter().filter(|(value, _)| *value == Value::ZERO).count());
        claim.figure("normal_losses", lost(0));
        claim.figure("misere_losses", lost(1));
        claim.equal(lost(2), lost(1));
        let rows =
            pool.games.iter().zip(&scored).map(|(g, (_, [normal, reduced, true_sum]))| {
                row![g.text, normal, reduced, true_sum]
            });
        claim.table("G + (-G)", ["G", "normal", "misere, reduced", "misere, true"], rows);
    });
}

/// The value of G + (−G), and its outcome under each of the [`CONVENTIONS`].
fn mirror_sum(arena: &mut Arena, g: Form) -> (Value, [Outcome; 3]) {
    let negative = arena.negative(g).unwrap();
    let sum = arena.sum(g, negative).unwrap();
    let outcomes =
        CONVENTIONS.map(|(ending, rule)| arena.outcome_of_sum(g, negative, ending, rule).unwrap());
    (arena.value(sum).unwrap(), outcomes)
}

/// That run of results is no theorem. In a wider pool the second player does win some mirror sums
/// under misère play, though the reduced sum can never show it.
#[test]
fn some_mirror_sums_are_misere_losses() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let scored = pool.forms().into_iter().map(|g| mirror_sum(&mut arena, g).1).collect_vec();
        let lost = scored.iter().positions(|&[.., true_sum]| true_sum == P).collect_vec();
        claim.holds(!lost.is_empty(), "some mirror sum is a misère loss");
        claim.holds(scored.iter().all(|&[_, reduced, _]| reduced == N), "each reduced sum is N");
        claim.line(format_args!("mirror sums: {}", scored.len()));
        claim.line(format_args!(
            "misere losses, reduced sum: {}",
            scored.iter().filter(|sum| sum[1] == P).count()
        ));
        claim.line(format_args!("misere losses, true sum: {}", lost.len()));
        claim.table("G + (-G) is P", ["G"], lost.iter().map(|&place| row![pool.games[place].text]));
    });
}

/// The cell that is safest under normal play is as bad as it could be. The main pool shows that
/// under the reduced sum; under the true sum it takes a wider one.
#[test]
fn two_misere_losses_can_add_to_any_outcome() {
    search(|claim| {
        let mut arena = Arena::default();
        let [pool, wider] = ["pool", "wider_pool"].map(|key| claim.pool(key, &mut arena));
        let tables = misere_tables(claim, &mut arena, &pool);
        claim.figure("p_plus_p", tables.reduced.outcomes(Cell(P, P)));
        let wider = claim.sum_table(&mut arena, &wider, Misere, SumRule::True);
        claim.equal(wider.outcomes(Cell(P, P)).to_string(), "PNLR");
    });
}

/// Most games change class with the ending, and L nearly always trades places with R. The
/// exceptions become P, which spoils any hope of a dictionary between the two endings.
#[test]
fn changing_the_ending_does_not_permute_the_classes() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let classes = |arena: &Arena, form| Ending::BOTH.map(|ending| arena.outcome(form, ending));
        let moves = pool.games.iter().map(|g| (classes(&arena, g.form), &g.text)).into_group_map();
        let going = |from, to| moves.get(&[from, to]).cloned().unwrap_or_default();
        let leaving = |from| Outcome::ALL.map(|to| going(from, to).len()).iter().sum::<usize>();
        let kept: usize = Outcome::ALL.map(|class| going(class, class).len()).iter().sum();
        claim.figure("games", pool.games.len());
        claim.figure("changed", pool.games.len() - kept);
        claim.figures("l_to_r_to_p", [leaving(L), going(L, R).len(), going(L, P).len()]);
        claim.figures("r_to_l_to_p", [leaving(R), going(R, L).len(), going(R, P).len()]);
        claim.figures("exceptions", [going(L, P), going(R, P)].concat());
        let rows = moves.iter().sorted().map(|([normal, misere], games)| {
            row![normal, misere, games.len(), games.iter().join("; ")]
        });
        claim.table("Classes under each ending", ["normal", "misere", "count", "games"], rows);
        let values = pool.forms().into_iter().map(|g| arena.value(g).unwrap().form()).collect_vec();
        let changed = values.iter().filter(|&&g| !classes(&arena, g).iter().all_equal()).count();
        claim.line(format_args!("changed, if every game is put in canonical form: {changed}"));
    });
}

/// A pool of nimbers, ups and downs does determine some misère cells. It has so few games of
/// misère class L or R that each of those cells holds a single sum, and could not be ambiguous.
#[test]
fn a_pool_of_infinitesimals_determines_a_corner_of_the_misere_table() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let table = misere_tables(claim, &mut arena, &pool).reduced;
        claim.figure("sums", sums_in(&table));
        claim.figure("determined", table.determined().count());
        claim.line(format_args!("determined: {}", spelt(&table, table.determined())));
        for cell in table.determined() {
            claim.equal(
                Outcome::ALL.map(|outcome| table.sums(cell, outcome)).iter().sum::<u64>(),
                1,
            );
        }
    });
}

/// That pool is a world of its own. It holds its negatives, and in each game a player can move
/// whenever the other can, which makes it infinitesimal. The only number that a sum reaches is 0.
#[test]
fn the_infinitesimals_add_to_no_number_but_zero() {
    search(|claim| {
        let mut arena = Arena::default();
        let forms = claim.pool("pool", &mut arena).forms();
        claim.holds(without_negatives(&mut arena, &forms).is_empty(), "no negative is missing");
        let is_fair = |&g: &Form| {
            Player::BOTH.map(|player| arena.options(g, player).is_empty()).iter().all_equal()
        };
        claim.holds(arena.followers(forms.clone()).iter().all(is_fair), "every game is all-small");
        let values = forms.iter().map(|&g| arena.value(g).unwrap()).collect_vec();
        let sums =
            iproduct!(&values, &values).map(|(&g, &h)| arena.add(g, h).unwrap()).collect_vec();
        let zeros = sums.iter().filter(|&&sum| sum == Value::ZERO).count();
        claim.figure(
            "other_numbers",
            sums.iter().filter(|&&sum| arena.is_number(sum)).count() - zeros,
        );
        claim.line(format_args!("sums: {}\nsums worth zero: {zeros}", sums.len()));
    });
}

/// Set the pools side by side. Those that reach every cell agree on the determined normal cells,
/// while a misère cell that one pool determines is determined by no other.
#[test]
fn determined_normal_cells_recur_in_every_pool_and_misere_cells_in_none() {
    search(|claim| {
        let mut arena = Arena::default();
        let (mut rows, mut misere_cells) = (Vec::new(), Vec::new());
        for pool in claim.pools("pools", &mut arena) {
            let tables = CONVENTIONS.map(|(ending, rule)| {
                SumTable::of(&mut arena, &pool.forms(), ending, rule).unwrap()
            });
            let [normal, misere, _] = &tables;
            if reached(normal).eq(Cell::all()) {
                claim.figure("cells", reached(normal).count());
                claim.figure("normal_determined", normal.determined().count());
                claim.equal(normal.determined().collect_vec(), proved_cells());
            }
            misere_cells.extend(misere.determined());
            rows.extend(CONVENTIONS.iter().zip(&tables).map(|((ending, rule), table)| {
                row![
                    pool.name,
                    ending,
                    rule,
                    reached(table).count(),
                    spelt(table, table.determined())
                ]
            }));
        }
        claim.figure("misere_repeated", misere_cells.iter().duplicates().count());
        claim.table("Determined cells", ["pool", "play", "sum", "reached", "determined"], rows);
    });
}

/// The main pool lacks the negatives of a few of its games, and its misère table is lopsided.
#[test]
fn the_main_pool_is_not_closed_under_negation() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let unpaired = without_negatives(&mut arena, &pool.forms());
        claim.figure("games", pool.games.len());
        claim.figure("unpaired", unpaired.len());
        claim.figures("unpaired_games", unpaired.iter().map(|&place| &pool.games[place].text));
        let table = misere_tables(claim, &mut arena, &pool).reduced;
        claim.holds(
            !treats_the_players_alike(&table),
            "the table treats Left and Right differently",
        );
    });
}

/// With those negatives added, the table treats Left and Right alike, so the lopsidedness came from
/// the list. The counts of determined cells stay where they were.
#[test]
fn adding_the_missing_negatives_evens_the_table_and_keeps_the_headline() {
    search(|claim| {
        let mut arena = Arena::default();
        let [open, closed] = ["pool", "closed_pool"].map(|key| claim.pool(key, &mut arena));
        let forms = open.forms();
        let missing = without_negatives(&mut arena, &forms).into_iter();
        let negatives = missing.map(|place| arena.negative(forms[place]).unwrap()).collect_vec();
        claim.holds(
            closed.forms().iter().sorted().eq(forms.iter().chain(&negatives).sorted()),
            "the closed pool is the pool with its missing negatives",
        );
        claim.figures("games", [open.games.len(), closed.games.len()]);
        claim.figure("added", negatives.len());
        claim.figure(
            "normal_determined",
            normal_table(claim, &mut arena, &closed).determined().count(),
        );
        let tables = misere_tables(claim, &mut arena, &closed);
        for table in [tables.reduced, tables.true_sum] {
            claim.figure("misere_determined", table.determined().count());
            claim.holds(treats_the_players_alike(&table), "the table treats Left and Right alike");
        }
    });
}

/// A few misère cells are ambiguous without holding every outcome. The essay calls them near misses.
#[test]
fn a_few_misere_cells_fall_short_of_every_outcome() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let table = misere_tables(claim, &mut arena, &pool).reduced;
        claim.figure("near_misses", unfilled(&table).count());
        claim.figures(
            "outcomes_held",
            unfilled(&table).map(|cell| table.outcomes(cell).len()).sorted().dedup(),
        );
        claim.line(format_args!("near misses: {}", spelt(&table, unfilled(&table))));
    });
}

/// The choice of sum is no detail: over the main pool the two disagree more often than not.
#[test]
fn the_two_sums_disagree_on_most_misere_outcomes() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let places = 0..pool.games.len();
        let forms = pool.forms();
        let scored = iproduct!(places.clone(), places).map(|(g, h)| {
            let outcome = |rule| arena.outcome_of_sum(forms[g], forms[h], Misere, rule).unwrap();
            (SumRule::BOTH.map(outcome), [g, h])
        });
        let groups = scored.into_group_map();
        let differing: usize =
            groups.iter().filter(|([a, b], _)| a != b).map(|(_, sums)| sums.len()).sum();
        claim.holds(2 * differing > forms.len().pow(2), "most sums differ");
        claim.line(format_args!("sums: {}\nsums that differ: {differing}", forms.len().pow(2)));
        let rows = groups.iter().sorted().map(|([true_sum, reduced], sums)| {
            row![true_sum, reduced, sums.len(), pool.write_sum(sums[0])]
        });
        claim.table("Misere outcomes", ["true", "reduced", "sums", "example"], rows);
    });
}

/// The evidence that the essay reduces its sums. Each of these figures of the essay's comes out
/// under the reduced sum, and none under the true sum.
#[test]
fn the_partizan_misere_figures_need_the_reduced_sum() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let [true_sum, reduced] = SumRule::BOTH.map(|rule| {
            let table = claim.sum_table(&mut arena, &pool, Misere, rule);
            let splits = Splits::in_pool(&mut arena, &pool, Misere, rule);
            row![splits.all.len(), unfilled(&table).count(), table.outcomes(Cell(P, P))]
        });
        let keys = ["witnesses", "near_misses", "p_plus_p"];
        let mut rows = Vec::new();
        for (key, reduced, true_sum) in izip!(keys, reduced, true_sum) {
            claim.figure(key, &reduced);
            claim.differ(&reduced, &true_sum);
            rows.push(row![key, reduced, true_sum]);
        }
        claim.table("The essay's figures under each sum", ["figure", "reduced", "true"], rows);
    });
}

/// The repair. Sort small Nim positions by how they fare beside every small Nim position. Normal
/// play gives a class for each Grundy value, and misère play cuts two of those classes in two.
#[test]
fn small_nim_needs_more_classes_in_misere_play_than_in_normal_play() {
    search(|claim| {
        let positions = nim_positions(claim);
        let pool = heaps_to(&[Ruleset::NIM], claim.given("max_heap"));
        let companies = sums_up_to(&pool, claim.given("company"));
        let [normal, misere] = [Play::Normal, Play::Misere].map(|play| {
            let classes = signatures(&positions, &companies, play).classes();
            let rows = classes
                .iter()
                .map(|class| row![positions[class[0]], grundy(&positions[class[0]]), class.len()]);
            claim.table(format!("Classes, {play} play"), ["least", "grundy", "positions"], rows);
            classes.iter().map(|class| &positions[class[0]]).collect_vec()
        });
        claim.figure("positions", positions.len());
        claim.figure("normal", normal.len());
        claim.figure("misere", misere.len());
        claim.figure("extra", misere.len() - normal.len());
        claim.figures("extra_classes", misere.iter().filter(|least| !normal.contains(least)));
    });
}

/// Try every two Kayles positions of one genus beside every third, up to a total number of
/// counters. The genus is never caught out before the total that the essay names.
#[test]
fn the_genus_is_right_about_every_smaller_kayles_sum() {
    search(|claim| {
        let most: u64 = claim.given("max_counters");
        let by_counters = kayles_by_counters(most);
        let within = |counters: u64| by_counters[..=counters as usize].iter().flatten();
        let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
        let by_genus = within(most).into_group_map_by(|position| genus(position));
        let mut failures = Vec::new();
        for [g, h] in by_genus.values().flat_map(|alike| alike.iter().copied().array_combinations())
        {
            let used = g.counters().0 + h.counters().0;
            for company in most.checked_sub(used).into_iter().flat_map(within) {
                if misere.outcome(&(g + company)) != misere.outcome(&(h + company)) {
                    failures.push((
                        used + company.counters().0,
                        genus(g),
                        in_words([g, h, company]),
                    ));
                }
            }
        }
        let least = failures.into_iter().sorted().min_set_by_key(|&(counters, ..)| counters);
        claim.figure(
            "counters",
            least.first().map_or("none".to_owned(), |first| first.0.to_string()),
        );
        claim.line(format_args!("positions: {}\ngenera: {}", within(most).count(), by_genus.len()));
        let rows = least.iter().map(|(counters, genus, split)| row![counters, genus, split]);
        claim.table("The smallest failures", ["counters", "genus", "witness"], rows);
    });
}

/// The Kayles positions of no counters, of one counter, and so on up to `most`.
fn kayles_by_counters(most: u64) -> Vec<Vec<Heaps>> {
    let mut by_counters = vec![Vec::new(); most as usize + 1];
    by_counters[0].push(Heaps::default());
    for heap in Ruleset::KAYLES.heaps_to(Counters(most)) {
        let (size, heap) = (heap.size.0 as usize, Heaps::from(heap));
        for total in size..by_counters.len() {
            let longer = by_counters[total - size].iter().map(|rest| rest + &heap).collect_vec();
            by_counters[total].extend(longer);
        }
    }
    by_counters
}

/// The essay expects the near misses to fill up once the pool has a hundred games. Size alone does
/// not do it: pad the main pool with numbers, and the same cells still fall short.
#[test]
fn the_near_misses_survive_a_pool_padded_with_numbers() {
    search(|claim| {
        let mut arena = Arena::default();
        let pools = ["pool", "padded_pool"].map(|key| claim.pool(key, &mut arena));
        let [before, after] =
            pools.each_ref().map(|pool| misere_tables(claim, &mut arena, pool).reduced);
        claim.figure("games", pools[1].games.len());
        claim.equal(unfilled(&after).collect_vec(), unfilled(&before).collect_vec());
        claim.line(format_args!("near misses: {}", spelt(&after, unfilled(&after))));
    });
}

/// Variety does it. Over all the canonical forms born by day 3 the reduced sum puts every outcome in
/// every cell, as the essay predicts. The true sum has near misses of its own, which all lack P.
#[test]
fn day_three_fills_every_misere_cell_under_the_reduced_sum_but_not_the_true_sum() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        claim.line(format_args!("games: {}", pool.games.len()));
        check_the_reduced_sum_fills_every_cell(claim, &mut arena, &pool);
        let table = claim.sum_table(&mut arena, &pool, Misere, SumRule::True);
        let lacking = unfilled(&table).map(|cell| table.outcomes(cell).to_string());
        claim.equal(lacking.dedup().collect_vec(), ["NLR"]);
        claim.line(format_args!("near misses, true sum: {}", spelt(&table, unfilled(&table))));
    });
}

/// Those gaps are not a law either. With trees that need not be canonical, three games of each
/// class put every outcome in every cell under the true sum, and no smaller pool could.
#[test]
fn three_games_of_each_class_can_fill_every_misere_cell() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let classes = pool.forms().into_iter().counts_by(|form| arena.outcome(form, Misere));
        claim.equal(Outcome::ALL.map(|class| classes.get(&class)), [Some(&3); 4]);
        claim.line(format_args!("games: {}", pool.games.len()));
        let table = misere_tables(claim, &mut arena, &pool).true_sum;
        claim.equal(spelt(&table, unfilled(&table)), "none");
    });
}

/// Nor are the gaps a law of canonical forms. A few from day 4, added to those of day 3, close them
/// all.
#[test]
fn canonical_forms_alone_can_fill_every_misere_cell() {
    search(|claim| {
        let mut arena = Arena::default();
        let [mut pool, added] = ["pool", "added"].map(|key| claim.pool(key, &mut arena));
        claim.line(format_args!("games: {} and {}", pool.games.len(), added.games.len()));
        pool.name = format!("{} with {}", pool.name, added.name);
        pool.games.extend(added.games);
        let is_canonical = |form| arena.value(form).unwrap().form() == form;
        claim.holds(pool.forms().into_iter().all(is_canonical), "every game is canonical");
        check_the_reduced_sum_fills_every_cell(claim, &mut arena, &pool);
        let table = claim.sum_table(&mut arena, &pool, Misere, SumRule::True);
        claim.equal(spelt(&table, unfilled(&table)), "none");
    });
}

/// Under normal play a heap of Grundy value g simplifies to ∗g, which has g + 1 positions and a tree
/// of 2^g nodes. Misère play allows far less to be simplified, and the forms keep growing.
#[test]
fn misere_canonical_forms_outgrow_normal_ones() {
    search(|claim| {
        let largest: Counters = claim.given("max_heap");
        let mut plot = Plot::lines("Size of the canonical form", "heap", "positions").log_scale();
        for ruleset in claim.given_list::<Ruleset>("rulesets") {
            let (mut forms, mut trees) = (MisereForms::new(&Budget::default()), HashMap::new());
            let (mut normal, mut misere, mut rows) = (Vec::new(), Vec::new(), Vec::new());
            for heap in ruleset.heaps_to(largest) {
                let (size, heap) = (heap.size.0, Heaps::from(heap));
                let (value, form) = (grundy(&heap).0, forms.of(&heap).unwrap());
                let positions = forms.size(form) as u64;
                claim.holds(positions > value, "the misère form is never the smaller");
                normal.push((size, value + 1));
                misere.push((size, positions));
                let nodes = [BigUint::from(1_u8) << value, tree_nodes(&forms, form, &mut trees)];
                rows.push(row![size, value + 1, positions, nodes[0], nodes[1]]);
            }
            let most = |sizes: &[(u64, u64)]| sizes.iter().map(|&(_, positions)| positions).max();
            claim.holds(
                most(&misere) > most(&normal),
                format!("{ruleset} has a larger misère form"),
            );
            let header =
                ["heap", "normal positions", "misere positions", "normal nodes", "misere nodes"];
            claim.table(&ruleset, header, rows);
            plot = plot
                .series(format!("{ruleset}, normal"), normal)
                .series(format!("{ruleset}, misère"), misere);
        }
        claim.chart(plot);
    });
}

/// The nodes of a form written out as a tree, where a position counts each time it is reached.
fn tree_nodes(
    forms: &MisereForms,
    form: MisereForm,
    known: &mut HashMap<MisereForm, BigUint>,
) -> BigUint {
    if let Some(nodes) = known.get(&form) {
        return nodes.clone();
    }
    let below: BigUint =
        forms.options(form).iter().map(|&option| tree_nodes(forms, option, known)).sum();
    known.entry(form).or_insert(below + 1_u8).clone()
}
