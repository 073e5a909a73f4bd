// The misère cells that lack an outcome, and what it takes to fill them.

/// A few misère cells are ambiguous without holding every outcome. The essay calls them near misses.
#[test]
fn a_few_misere_cells_fall_short_of_every_outcome_over_the_main_pool() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let table = misere_tables(claim, &mut arena, &pool).reduced;
        claim.holds(unfilled(&table).next().is_some(), "some cell lacks an outcome");
        claim.figure("near_misses", unfilled(&table).count());
        claim.figures(
            "outcomes_held",
            unfilled(&table).map(|cell| table.outcomes(cell).len()).sorted().dedup(),
        );
        claim.line(format_args!("near misses: {}", spelt(&table, unfilled(&table))));
    });
}

/// The essay expects the near misses to fill up once the pool has a hundred games, and for most
/// pools it is right. Each trial makes up the number with values spread evenly through day 3.
#[test]
fn most_pools_topped_up_from_day_three_fill_every_misere_cell_under_the_reduced_sum() {
    search(|claim| {
        let mut arena = Arena::default();
        let [main, source] = ["pool", "source"].map(|key| claim.pool(key, &mut arena).forms());
        let trials = topped_up(&main, &source, claim.given("games"));
        let short = trials.iter().map(|pool| short_when_reduced(&mut arena, pool)).collect_vec();
        let full = short.iter().filter(|cells| cells.is_empty()).count();
        claim.holds(
            2 * full > trials.len(),
            format!("most pools fill every cell; {full} of {} do", trials.len()),
        );

        claim.line(format_args!("pools: {}\nfull under the reduced sum: {full}", trials.len()));
        let rows = izip!(1.., &trials, &short).map(|(trial, pool, short)| {
            let true_sum = SumTable::of(&mut arena, pool, Misere, SumRule::True).in_budget();
            row![trial, short.len(), unfilled(&true_sum).count()]
        });
        claim.table("Cells short of an outcome", ["pool", "reduced sum", "true sum"], rows);
    });
}

/// But size alone does not do it. Pad the main pool with numbers, and under either sum the same
/// cells still fall short.
#[test]
fn the_near_misses_survive_a_pool_padded_with_numbers() {
    search(|claim| {
        let mut arena = Arena::default();
        let [main, mut padded] = ["pool", "padded_pool"].map(|key| claim.pool(key, &mut arena));
        let games = claim.given("games");
        if padded.games.len() < games {
            give_up(format_args!("{} has only {} games", padded.name, padded.games.len()));
        }
        padded.games.truncate(games);
        let [before, after] = [main, padded].map(|pool| misere_tables(claim, &mut arena, &pool));
        for (rule, before, after) in
            [("reduced", before.reduced, after.reduced), ("true", before.true_sum, after.true_sum)]
        {
            let filled = unfilled(&before).filter(|cell| !unfilled(&after).contains(cell));
            claim
                .finds_no(format_args!("cell that the padding fills under the {rule} sum"), filled);
        }
    });
}

/// Over all the canonical forms born by day 3 the reduced sum puts every outcome in every cell, as
/// the essay predicts. The true sum has near misses of its own, which all lack P.
#[test]
fn day_three_fills_every_misere_cell_under_the_reduced_sum_but_not_the_true_sum() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        claim.line(format_args!("games: {}", pool.games.len()));
        check_the_reduced_sum_fills_every_cell(claim, &mut arena, &pool);
        let table = claim.sum_table(&mut arena, &pool, Misere, SumRule::True);
        claim.holds(unfilled(&table).next().is_some(), "the true sum leaves some cell short");
        claim.line(format_args!("near misses, true sum: {}", spelt(&table, unfilled(&table))));
    });
}

/// Those gaps are not a law. Three canonical forms of each class put every outcome in every cell
/// under the true sum, and no smaller pool could.
#[test]
fn three_games_of_each_class_can_fill_every_misere_cell_under_the_true_sum() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let table = misere_tables(claim, &mut arena, &pool).true_sum;
        claim.finds_no("cell that lacks an outcome under the true sum", unfilled(&table));
        let classes = pool.forms().into_iter().counts_by(|form| arena.outcome(form, Misere));
        let wanted = claim.given::<usize>("of_each_class");
        let uneven = Outcome::ALL.into_iter().filter(|class| classes.get(class) != Some(&wanted));
        claim.finds_no("class with another number of games", uneven);
        check_all_canonical(claim, &mut arena, &pool);
        claim.line(format_args!("games: {}", pool.games.len()));
    });
}

/// One pool can serve both sums: the canonical forms of day 3, and a few from day 4.
#[test]
fn canonical_forms_alone_can_fill_every_misere_cell() {
    search(|claim| {
        let mut arena = Arena::default();
        let [mut pool, added] = ["pool", "added"].map(|key| claim.pool(key, &mut arena));
        claim.line(format_args!("games: {} and {}", pool.games.len(), added.games.len()));
        pool.name = format!("{} with {}", pool.name, added.name);
        pool.games.extend(added.games);
        check_all_canonical(claim, &mut arena, &pool);
        check_the_reduced_sum_fills_every_cell(claim, &mut arena, &pool);
        let table = claim.sum_table(&mut arena, &pool, Misere, SumRule::True);
        claim.finds_no("cell that lacks an outcome under the true sum", unfilled(&table));
    });
}
