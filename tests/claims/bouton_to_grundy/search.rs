//! The sweep, read in several ways.

use std::{collections::BTreeMap, iter::zip};

use cgt_claims::{
    Nimber, Outcome,
    claims::index::Plot,
    impartial::{Counters, Heaps, Period, Ruleset, moore},
};
use itertools::{Itertools, chain, iproduct};

use super::{
    families::{candidates, other_games, sets_of_amounts, taking},
    moore::MooreSearch,
    sweep::{Marks, Sweep, positions},
};
use crate::{
    harness::{row, search},
    vocabulary::heaps::{by_mex, grundy_values, sum},
};

/// A position is a bag of heaps, some of which may be empty. Listing the heaps in order would count
/// most positions several times.
#[test]
fn the_positions_of_the_sweep_are_counted_with_and_without_order() {
    search(|claim| {
        let largest: Counters = claim.given("max_heap");
        let lists = (0..claim.given::<usize>("heaps")).map(|_| 0..=largest.0);
        let orders = lists.multi_cartesian_product().counts_by(|sizes| sum(&Ruleset::NIM, sizes));
        claim.figure("ordered", orders.values().sum::<usize>());
        claim.figure("positions", orders.len());
        let rows = orders.into_values().counts().into_iter().sorted().map(|(n, of)| row![n, of]);
        claim.table("How often order would count a position", ["times", "positions"], rows);
    });
}

/// With Grundy values in it, the rule agrees with play on every position of every named game, and
/// of every candidate for the other two.
#[test]
fn in_the_sweep_the_rule_with_values_is_exact_on_every_game() {
    search(|claim| {
        let (named, others) = (Sweep::all(claim), Sweep::each(claim, candidates(claim).concat()));
        let mistakes = chain(&named, &others).flat_map(|sweep| sweep.by_values().mistakes());
        claim.finds_no("position that the rule gets wrong", mistakes);
        let a_game = positions(&Ruleset::NIM, claim.given("heaps"), claim.given("max_heap")).len();
        claim.figure("positions_a_game", a_game);
        claim.figure("positions_in_all", a_game * claim.given::<usize>("games_swept"));
        claim.line(format!("{} candidates are swept beside the named games.", others.len()));
        let rows =
            named.iter().map(|s| row![s.game, s.values.iter().join(" "), s.by_values().right()]);
        claim.table("The rule with values", ["game", "values", "right"], rows);
    });
}

/// With sizes in it, the rule is a complete theory of Nim and of nothing else. Yet it is right
/// about most positions of every game, often enough to pass for a rule with a few exceptions.
#[test]
fn in_the_sweep_the_rule_with_sizes_is_exact_on_nim_alone_and_mostly_right_elsewhere() {
    search(|claim| {
        let marked = Sweep::all(claim).iter().map(|s| (s.game.clone(), s.by_sizes())).collect_vec();
        let (exact, others): (Vec<_>, Vec<_>) = marked.iter().partition(|(_, m)| m.is_exact());
        let upsets = marked.iter().filter(|(game, m)| m.is_exact() != (*game == Ruleset::NIM));
        claim.finds_no("exact game but Nim, nor a mistake in Nim", upsets.map(|(game, _)| game));
        let poor = others.iter().filter(|(_, marks)| !marks.is_mostly_right());
        claim.finds_no("game with half its verdicts wrong", poor.map(|(game, _)| game));
        claim.figures("exact_on", exact.iter().map(|(game, _)| game));
        let others = others.iter().map(|(_, marks)| marks);
        claim.figure("lowest", others.clone().map(Marks::per_cent).min().unwrap_or(100));
        claim.figure("highest", others.clone().map(Marks::per_cent).max().unwrap_or(100));
        let right: usize = others.clone().map(Marks::right).sum();
        let positions: usize = others.map(|marks| marks.positions).sum();
        let scaled = right * claim.given::<usize>("out_of");
        claim.figure("right_of_those", format!("{scaled}/{positions}"));
        claim.line(format!("Outside Nim the rule is right on {right} of {positions} positions."));
        let rows = marked.iter().map(|(game, marks)| {
            let (hopeful, gloomy) = (&marks.losses_called_wins, &marks.wins_called_losses);
            let first = hopeful.iter().chain(gloomy).min().map_or("-".into(), ToString::to_string);
            row![game, marks.right(), marks.per_cent(), hopeful.len(), gloomy.len(), first]
        });
        let header =
            ["game", "right", "per cent", "losses called wins", "wins called losses", "a mistake"];
        claim.table("The rule with sizes", header, rows);
    });
}

/// On Nim the two rules get full marks, and by doing the same sums.
#[test]
fn the_swap_changes_nothing_in_nim() {
    search(|claim| {
        let nim = Sweep::new(Ruleset::NIM, claim.given("heaps"), claim.given("max_heap"));
        claim.equal(nim.departure(), 0);
        let mistakes = chain(nim.by_sizes().mistakes(), nim.by_values().mistakes());
        claim.finds_no("position that either rule gets wrong", mistakes);
        claim.figure("right_by_sizes", nim.by_sizes().right());
        claim.figure("right_by_values", nim.by_values().right());
    });
}

/// All the sequences set out from nought as Nim's does, and all but Nim's own soon leave it.
#[test]
fn every_sequence_of_the_sweep_starts_at_nought_and_only_nims_keeps_to_the_sizes() {
    search(|claim| {
        let (games, largest) = (claim.given_list::<Ruleset>("games"), claim.given("max_heap"));
        let sequences = games.iter().map(|game| by_mex(game, largest)).collect_vec();
        let shared =
            |values: &Vec<Nimber>| values.iter().zip(0..).take_while(|(g, h)| g.0 == *h).count();
        for (game, values) in zip(&games, &sequences) {
            claim.holds(values[0] == Nimber::ZERO, format!("{game} starts at nought"));
            let keeps = shared(values) == values.len();
            claim.holds(
                keeps == (*game == Ruleset::NIM),
                format!("{game} departs unless it is Nim"),
            );
        }
        claim.figures("first_term", sequences.iter().map(|values| values[0]).unique());
        claim.figure("terms_shared", sequences.iter().map(shared).min().unwrap_or_default());
        let unchanged = games.iter().zip(&sequences).filter(|(_, g)| shared(g) == g.len());
        claim.figures("unchanged", unchanged.map(|(game, _)| game));
        let rows = games
            .iter()
            .zip(&sequences)
            .map(|(game, values)| row![game, values.iter().join(" "), shared(values)]);
        claim.table("Grundy values from heap 0", ["game", "values", "terms as in Nim"], rows);
    });
}

/// We say that a subtraction game has a rule of Bouton's shape when a heap's value is the last few
/// binary digits of its size. That is rare. The other games are just as orderly, since each has a
/// proved period, and in some of them too the value depends on those digits alone.
#[test]
fn small_subtraction_games_whose_value_is_the_size_modulo_a_power_of_two_are_counted() {
    search(|claim| {
        let most: usize = claim.given("most_amounts");
        let sets =
            sets_of_amounts(claim.given("largest_amount")).take_while(|set| set.len() <= most);
        let mut by_last_digits = 0;
        let games = sets.map(|set| {
            let game = taking(set);
            let values = grundy_values(&game, Counters::LIMIT);
            let Period { start, length } = values.period().expect("a subtraction game repeats");
            let terms = (0..start.0 + length.0).map(|h| values.value(Counters(h)).unwrap().0);
            let fits = length.0.is_power_of_two() && terms.clone().eq(0..length.0);
            by_last_digits += usize::from(start.0 == 0 && length.0.is_power_of_two());
            (fits, row![game, if fits { "yes" } else { "no" }, start, length, terms.format(" ")])
        });
        let (fits, rows): (Vec<bool>, Vec<_>) = games.unzip();
        claim.figure("games", fits.len());
        claim.figure("of_boutons_shape", fits.iter().filter(|&&fits| fits).count());
        claim.figure("others", fits.iter().filter(|&&fits| !fits).count());
        claim.line(format!("In {by_last_digits} games the last binary digits decide the value."));
        let header = ["game", "Bouton's shape", "repeats from", "period", "values"];
        claim.table("Subtraction games", header, rows);
    });
}

/// Three games that the essay picks out. Even when not one heap has its size for a value, the rule
/// with sizes can do as well as it does in a game that departs less.
#[test]
fn in_the_sweep_the_rule_with_sizes_is_mostly_right_even_when_every_heap_departs() {
    search(|claim| {
        let sweeps = Sweep::all(claim);
        let departs_throughout = |sweep: &Sweep| sweep.departure() == sweep.values.len() - 1;
        claim.holds(sweeps.iter().any(departs_throughout), "in some game every heap departs");
        let poor = sweeps.iter().filter(|sweep| !sweep.by_sizes().is_mostly_right());
        claim.finds_no("game with half its verdicts wrong", poor.map(|sweep| &sweep.game));
        let share = |sweep: &Sweep| format!("{}/{}", sweep.departure(), sweep.values.len() - 1);
        claim.figures("departures", sweeps.iter().map(share));
        claim.figures("per_cent", sweeps.iter().map(|sweep| sweep.by_sizes().per_cent()));
        let rows = sweeps.iter().map(|s| row![s.game, s.values.iter().join(" "), share(s)]);
        claim.table("Grundy values from heap 0", ["game", "values", "heaps that depart"], rows);
    });
}

/// Line the named games up by departure and accuracy drifts downwards, with a step back up.
#[test]
fn in_the_sweep_accuracy_falls_with_departure_but_not_steadily() {
    search(|claim| {
        let sweeps = Sweep::all(claim).into_iter().sorted_by_key(Sweep::departure);
        let points = sweeps.map(|s| (s.departure(), s.by_sizes().per_cent(), s.game)).collect_vec();
        claim.figures("per_cent", points.iter().map(|(_, per_cent, _)| per_cent));
        let steps = points.iter().array_combinations().filter(|[a, b]| a.0 < b.0);
        let steps = steps.map(|[a, b]| b.1.cmp(&a.1) as i32).collect_vec();
        claim.holds(steps.contains(&1), "some game departs more than another and scores more");
        let trend: i32 = steps.iter().sum();
        claim.holds(trend < 0, "of two games, the one that departs more usually scores less");
        let rows = points.iter().map(|(departure, per_cent, game)| row![game, departure, per_cent]);
        claim.table("The rule with sizes", ["game", "departure", "per cent right"], rows);
        let plot = Plot::scatter(
            "The accuracy of Bouton's rule against each game's departure from Nim",
            "heaps whose Grundy value is not their size",
            "per cent of positions right",
        );
        claim.chart(points.iter().fold(plot, |plot, (x, y, game)| plot.point(game, *x, *y)));
    });
}

/// Of its unnamed games the essay gives only the accuracies, and their ranks in order of departure.
/// One is a subtraction game and the other has an octal code. That is too little to identify them.
#[test]
fn several_pairs_of_small_games_fit_the_figures_of_the_two_unnamed_games() {
    search(|claim| {
        let named = Sweep::all(claim).iter().map(Sweep::departure).sorted().collect_vec();
        let families = candidates(claim).map(|games| Sweep::each(claim, games));
        let (ranks, scores) = (claim.given_list("ranks"), claim.given_list("unnamed_per_cent"));
        let fitting = zip(ranks, scores).enumerate().map(
            |(earlier, (rank, per_cent)): (_, (usize, usize))| {
                let (before, after) =
                    named.split_at(rank.saturating_sub(earlier + 1).min(named.len()));
                let fits = |sweep: &&Sweep| {
                    let in_order = [before, &[sweep.departure()], after].concat().is_sorted();
                    in_order && sweep.by_sizes().per_cent() == per_cent
                };
                let games = families
                    .each_ref()
                    .map(|all| all.iter().filter(fits).map(|s| &s.game).collect_vec());
                for game in games.iter().flatten() {
                    claim.line(format!("{game} fits at rank {rank}."));
                }
                games
            },
        );
        let Some([first, second]) = fitting.collect_array() else {
            claim.refuse("ranks", "there are two unnamed games")
        };
        let pairs =
            iproduct!(&first[0], &second[1]).chain(iproduct!(&first[1], &second[0])).count();
        claim.holds(pairs > 1, "more than one pair fits");
        claim.line(format!("That makes {pairs} pairs of a subtraction game and an octal one."));
    });
}

/// Why the tie is loose: the rule only asks whether numbers cancel. A shuffle that respects nim-sums
/// can move every number and change no verdict. Any other changes a few, and so does a shift. But
/// few positions are lost, so that keeping most verdicts is no feat.
#[test]
fn a_shuffle_of_the_small_sizes_keeps_every_verdict_just_when_it_respects_nim_sums() {
    search(|claim| {
        let nim = Sweep::new(Ruleset::NIM, claim.given("heaps"), claim.given("max_heap"));
        if nim.values.len() > 8 {
            claim.refuse("max_heap", "past 7 there are too many shuffles to try");
        }
        let (mut kept, mut upsets, mut moves_all) = (Vec::new(), Vec::new(), false);
        for shuffle in (1..8).permutations(7).map(|rest| [vec![0], rest].concat()) {
            let marks = nim.mark(|size| Nimber(shuffle[size.0 as usize] as u64));
            let mut couples = (0..8).array_combinations();
            let respects = couples.all(|[a, b]| shuffle[a ^ b] == shuffle[a] ^ shuffle[b]);
            if marks.is_exact() != respects {
                upsets.push(format!("{shuffle:?}"));
            }
            moves_all |= respects && (1..8).all(|n: usize| shuffle[n] != n);
            kept.push(marks.right());
        }
        claim.finds_no("shuffle that keeps only the verdicts or only the nim-sums", upsets);
        claim.holds(moves_all, "some shuffle moves every number and keeps every verdict");
        let shifted = nim.mark(|size| Nimber(size.0 + 1)).right();
        claim.line(format!("A shift by one keeps {shifted} of {} verdicts.", nim.truth.len()));
        let won = nim.truth.iter().filter(|(_, outcome)| *outcome == Outcome::N).count();
        claim.line(format!("Calling every position a win would keep {won}."));
        let rows = kept.into_iter().counts().into_iter().sorted().map(|(kept, by)| row![kept, by]);
        claim.table("Nim, shuffled", ["verdicts kept", "shuffles"], rows);
    });
}

/// A table of values that is filled in as they are wanted, with a tally of the work.
struct Pencil {
    game: Ruleset,
    table: BTreeMap<Counters, Nimber>,
    /// For each use of the mex rule, the heap and how many values it looked up.
    work: Vec<(Counters, usize)>,
}

impl Pencil {
    fn new(game: Ruleset) -> Self {
        Self { game, table: BTreeMap::from([(Counters(0), Nimber::ZERO)]), work: Vec::new() }
    }

    fn value(&mut self, heap: Counters) -> Nimber {
        if let Some(&value) = self.table.get(&heap) {
            return value;
        }
        let (mut options, mut look_ups) = (Vec::new(), 0);
        for left in self.game.moves(heap).collect_vec() {
            options.push(left.sizes().map(|piece| self.value(piece)).sum());
            look_ups += left.sizes().count().max(1);
        }
        self.work.push((heap, look_ups));
        *self.table.entry(heap).or_insert(Nimber::mex(options))
    }

    fn look_ups(&self) -> impl Iterator<Item = usize> {
        self.work.iter().map(|&(_, look_ups)| look_ups)
    }
}

/// The missing half was cheap. We ask for the last heap alone, and count what its value costs.
/// Then we finish both tables, and the library confirms every entry.
#[test]
fn a_short_table_of_values_takes_one_mex_and_a_few_look_ups_a_heap() {
    search(|claim| {
        let largest: Counters = claim.given("max_heap");
        let [mut easy, hard] =
            ["subtraction_game", "octal_game"].map(|key| Pencil::new(claim.given(key)));
        easy.value(largest);
        claim.figure("applications", easy.work.len());
        claim.figure("look_ups", easy.look_ups().max().unwrap_or(0));

        let rows = [easy, hard].map(|mut pencil| {
            let values = grundy_values(&pencil.game, largest);
            for heap in pencil.game.heaps_to(largest) {
                claim.equal(Some(pencil.value(heap.size)), values.value(heap.size));
            }
            claim.equal(pencil.work.len() as u64, largest.0);
            let dear = pencil.work.iter().filter(|&&(heap, look_ups)| look_ups as u64 > heap.0);
            let dear = dear.map(|&(size, _)| pencil.game.heap(size));
            claim.finds_no("heap that takes more look-ups than it has counters", dear);
            row![
                pencil.game,
                pencil.look_ups().max().unwrap_or(0),
                pencil.look_ups().sum::<usize>()
            ]
        });
        claim.table("Values looked up", ["game", "most for one heap", "in all"], rows);
    });
}

/// In one subtraction game the mistakes all go the same way. When the sizes cancel the position
/// really is lost, so a player who moves there is safe. Other good moves go unnoticed.
#[test]
fn taking_one_two_or_three_the_rule_with_sizes_only_overlooks_losses() {
    search(|claim| {
        let sweep = Sweep::new(claim.given("game"), claim.given("heaps"), claim.given("max_heap"));
        let marks = sweep.by_sizes();
        claim.finds_no("win that is called a loss", &marks.wins_called_losses);
        claim.holds(!marks.losses_called_wins.is_empty(), "some losses are called wins");
        let rows = marks.losses_called_wins.iter().map(|position| row![position]);
        claim.table("Lost, although the sizes do not cancel", ["position"], rows);
    });
}

/// The closing question, tried with the obvious numbers. Play each game a few heaps at a time, and
/// give Moore's rule the Grundy values. On k + 1 heaps it is perfect in some games, but one more
/// heap catches it out in every one.
#[test]
fn with_two_heaps_to_a_turn_grundy_values_do_not_carry_moores_rule_to_the_other_games() {
    search(|claim| {
        let (k, largest): (usize, Counters) = (claim.given("at_once"), claim.given("max_heap"));
        let mut rows = Vec::new();
        for game in other_games(claim) {
            let (values, mut search) =
                (by_mex(&game, largest.0 as usize), MooreSearch::new(&game, k));
            let numbers = |at: &Heaps| at.sizes().map(|size| values[size.0 as usize]).collect_vec();
            let mut caught = false;
            for count in [k + 1, k + 2] {
                let mut wrong = positions(&game, count, largest);
                let tried = wrong.len();
                wrong.retain(|position| moore(&numbers(position), k) != search.outcome(position));
                caught |= !wrong.is_empty();
                let first = wrong.first().map_or("-".into(), Heaps::to_string);
                rows.push(row![game, count, tried, wrong.len(), first]);
            }
            claim.holds(caught, format!("the rule makes a mistake in {game}"));
        }
        let header = ["game", "heaps", "positions", "mistakes", "the first"];
        claim.table("Moore's rule with Grundy values", header, rows);
    });
}

/// Nor would any other numbers do. Each game has two lost positions whose sum is won. They are looked
/// for among positions of k + 1 heaps, the fewest that can cancel.
#[test]
fn with_two_heaps_to_a_turn_no_numbering_fits_moores_rule_to_the_other_games() {
    search(|claim| {
        let k: usize = claim.given("at_once");
        let rows = other_games(claim).into_iter().filter_map(|game| {
            let parts = positions(&game, k + 1, claim.given("max_heap"));
            let found = MooreSearch::new(&game, k).lost_parts_of_a_win(&parts);
            claim.holds(found.is_some(), format!("two losses make a win in {game}"));
            found.map(|[one, other]| row![game, one, other])
        });
        claim.table("Two losses that make a win", ["game", "lost", "also lost"], rows);
    });
}

/// The same for every set of small amounts, by search and with no appeal to the theorem. One part is
/// looked for among single heaps, and the other is a few copies of the least amount.
#[test]
fn two_losses_make_a_win_in_every_small_subtraction_game_played_moores_way() {
    search(|claim| {
        let k: usize = claim.given("at_once");
        let rows = sets_of_amounts(claim.given("largest_amount")).filter_map(|set| {
            let (least, most, game) = (set[0], set[set.len() - 1], taking(set));
            // If no heap from the least amount on is lost sooner, this one has only won options.
            let mut parts = positions(&game, 1, Counters(least.0 + most.0));
            parts.push(game.sum(vec![least; k + 1]));
            let found = MooreSearch::new(&game, k).lost_parts_of_a_win(&parts);
            claim.holds(found.is_some(), format!("two losses make a win in {game}"));
            found.map(|[one, other]| row![game, one, other])
        });
        let rows = rows.collect_vec();
        claim.line(format!("Found in {} games.", rows.len()));
        claim.table("Two losses that make a win", ["game", "lost", "also lost"], rows);
    });
}
