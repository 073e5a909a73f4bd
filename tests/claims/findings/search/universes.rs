// The first essay's questions, asked again in each universe.

use cgt_claims::partizan::{Cell, Day, Member, MisereOrder, Universe};
use itertools::iproduct;

use crate::harness::{Claim, row};

/// The games of a pool that belong to a universe, each tree once.
struct Within {
    universe: Universe,
    arena: Arena,
    order: MisereOrder,
    games: Vec<(String, Member)>,
}

impl Within {
    /// The claim's `pool` in each of its `universes`.
    fn each(claim: &Claim) -> impl Iterator<Item = Self> {
        claim.given_list::<Universe>("universes").into_iter().map(|universe| {
            let mut arena = Arena::default();
            let pool = claim.pool("pool", &mut arena).games.into_iter().unique_by(|game| game.form);
            let mut order = MisereOrder::new(universe, &arena);
            let games =
                pool.filter_map(|game| Some((game.text, order.member(&arena, game.form).ok()?)));
            let games = games.collect();
            Self { universe, arena, order, games }
        })
    }
}

/// These counts are in the literature. They check the order and the simplest forms together.
#[test]
fn misere_values_are_counted_by_day_in_each_universe() {
    search(|claim| {
        let last_days = claim.given_list::<u32>("last_days");
        for (universe, last_day) in Universe::EACH.into_iter().zip_eq(last_days) {
            let arena = &mut Arena::default();
            let mut order = MisereOrder::new(universe, arena);
            let days = (0..=last_day).map(|day| order.born_by(arena, Day(day)));
            let days: Vec<_> =
                days.try_collect().unwrap_or_else(|why| claim.refuse("last_days", why));
            claim.figures(&universe.to_string().replace('-', "_"), days.iter().map(Vec::len));
            let last = &days[last_day as usize];
            let ordered =
                iproduct!(last, last).filter(|&(&g, &h)| order.at_least(arena, g, h).in_budget());
            let ordered = ordered.count();
            claim.line(format_args!(
                "{universe}:{last_day} has {ordered} ordered pairs with G >= H"
            ));
        }
    });
}

/// The essay finds games of one outcome that a third game separates. No universe makes any two of
/// its trees equal, and only a few pairs can be ranked.
#[test]
fn no_universe_makes_two_trees_of_the_main_pool_equal() {
    search(|claim| {
        let counts = Within::each(claim).map(|Within { universe, arena, mut order, games }| {
            let outcome = |game: &Member| arena.outcome(game.form(), Misere);
            let pairs = games
                .iter()
                .array_combinations()
                .filter(|[(_, g), (_, h)]| outcome(g) == outcome(h));
            let pairs = pairs.collect_vec();
            let mut comparable = 0;
            for [(one, g), (other, h)] in &pairs {
                let Some(ordering) = order.compare(&arena, *g, *h).in_budget() else { continue };
                claim.holds(
                    ordering.is_ne(),
                    format!("{one} and {other} differ among {universe} games"),
                );
                let sign = if ordering.is_gt() { ">" } else { "<" };
                claim.line(format_args!("among {universe} games, {one} {sign} {other}"));
                comparable += 1;
            }
            [games.len(), pairs.len(), comparable]
        });
        let counts = counts.collect_vec();
        for (place, key) in ["members", "pairs", "comparable"].into_iter().enumerate() {
            claim.figures(key, counts.iter().map(|of_universe| of_universe[place]));
        }
    });
}

/// Under normal play G − G is always zero. Under misère play it depends on the company, and a
/// narrower universe lets more games cancel.
#[test]
fn some_games_of_the_main_pool_cancel_their_negatives_in_a_narrow_universe() {
    search(|claim| {
        let counts = Within::each(claim).map(|Within { universe, mut arena, mut order, games }| {
            let (cancelling, rest): (Vec<_>, Vec<_>) = games.iter().partition(|(_, g)| {
                let negative = arena.negative(g.form()).in_budget();
                let negative =
                    order.member(&arena, negative).expect("a universe has its negatives");
                let difference = order.sum(&mut arena, *g, negative).in_budget();
                order.simplest(&mut arena, difference).in_budget().form() == Form::ZERO
            });
            for (verb, games) in [("cancel", &cancelling), ("do not", &rest)] {
                let games = games.iter().map(|(text, _)| text).join("; ");
                claim.line(format_args!("among {universe} games, these {verb}: {games}"));
            }
            if universe == Universe::DeadEnding {
                let mut is_number = |(_, g): &&(String, Member)| {
                    let value = arena.value(g.form()).in_budget();
                    arena.is_number(value)
                };
                let numbers = rest.iter().filter(|game| is_number(game)).map(|(text, _)| text);
                claim.finds_no("number that fails to cancel among dead-ending games", numbers);
            }
            if universe != Universe::All {
                let some = cancelling.iter().any(|(_, g)| g.form() != Form::ZERO);
                claim.holds(some, format!("more than zero cancels among {universe} games"));
            }
            cancelling.len()
        });
        claim.figures("cancelling", counts);
    });
}

/// The size of a form is the number of different positions in it. Each unordered pair is added once.
#[test]
fn sums_from_the_main_pool_simplify_less_in_every_universe_than_under_normal_play() {
    search(|claim| {
        let totals = Within::each(claim).map(|Within { universe, mut arena, mut order, games }| {
            let sizes = games.iter().combinations_with_replacement(2).map(|pair| {
                let sum = order.sum(&mut arena, pair[0].1, pair[1].1).in_budget();
                let misere = order.simplest(&mut arena, sum).in_budget().form();
                let normal = arena.value(sum.form()).in_budget().form();
                [sum.form(), misere, normal].map(|form| arena.followers([form]).len())
            });
            let sizes = sizes.collect_vec();
            let of_kind = |kind: usize| sizes.iter().map(move |sizes| sizes[kind]);
            let totals @ [_, misere, normal] = [0, 1, 2].map(|kind| of_kind(kind).sum::<usize>());
            claim.holds(misere > normal, format!("the forms are larger among {universe} games"));
            let rows = ["unsimplified", "misere", "normal"].into_iter().enumerate();
            claim.table(
                format!("{} sums among {universe} games", sizes.len()),
                ["form", "positions", "in the largest"],
                rows.map(|(kind, name)| row![name, totals[kind], of_kind(kind).max().unwrap_or(0)]),
            );
            totals
        });
        let totals = totals.collect_vec();
        for (kind, key) in ["unsimplified", "misere", "normal"].into_iter().enumerate() {
            claim.figures(key, totals.iter().map(|of_universe| of_universe[kind]));
        }
    });
}

/// Comparison comes back in a universe, but the outcome of a sum still does not follow from those of
/// its parts. Dicots are dead-ending, so their sums serve for the two wider universes as well.
#[test]
fn no_universe_determines_a_misere_cell_under_the_true_sum() {
    search(|claim| {
        let arena = &mut Arena::default();
        let [dicots, impartial] = ["dicots", "impartial"].map(|key| {
            let pool = claim.pool(key, arena);
            claim.sum_table(arena, &pool, Misere, SumRule::True)
        });
        claim.finds_no("cell that the dicots leave short of an outcome", unfilled(&dicots));
        let is_reached = |cell: &Cell| !impartial.outcomes(*cell).is_empty();
        claim.finds_no("cell that the impartial games determine", impartial.determined());
        claim.figure("impartial_cells", Cell::all().filter(is_reached).count());
    });
}
