// Which cells of the two tables are determined, pool by pool.

/// The first of the essay's two tables. The search finds nothing determined beyond what is proved.
#[test]
fn only_the_proved_normal_cells_are_determined() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let table = normal_table(claim, &mut arena, &pool);
        check_determined(claim, &table, &proved_cells());

        claim.figure("games", pool.games.len());
        claim.figure("sums", sums_in(&table));
        claim.figure("cells", reached(&table).count());
        claim.figure("normal_determined", table.determined().count());
        claim.figure("normal_ambiguous", table.ambiguous().count());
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
        for table in [&tables.reduced, &tables.true_sum] {
            let settled = Cell::all().filter(|&cell| table.outcomes(cell).len() < 2);
            claim.finds_no("cell that is determined or empty", settled);
        }

        claim.figure("games", pool.games.len());
        claim.figure("sums", sums_in(&tables.reduced));
        claim.figure("cells", reached(&tables.reduced).count());
        claim.figure("misere_determined", tables.reduced.determined().count());
        claim.figure("misere_ambiguous", tables.reduced.ambiguous().count());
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
        check_determined(claim, &table, &proved_cells());

        claim.figure("small_games", pool.games.len());
        claim.figure("small_sums", sums_in(&table));
        claim.figure("normal_determined", table.determined().count());
        claim.figure("normal_ambiguous", table.ambiguous().count());
    });
}

/// A warning about searches. Over the small pool the reduced sum of two misère wins is always a
/// win, which looks like a theorem until the main pool is tried. The true sum is not fooled.
#[test]
fn misere_n_plus_n_is_determined_only_by_a_small_pool_under_the_reduced_sum() {
    search(|claim| {
        let mut arena = Arena::default();
        let pools = ["small_pool", "main_pool"].map(|key| claim.pool(key, &mut arena));
        let [small, main] = pools.each_ref().map(|pool| misere_tables(claim, &mut arena, pool));
        let determines = |table: &SumTable| table.determined().contains(&Cell(N, N));
        claim.holds(determines(&small.reduced), "the small pool determines N+N");
        claim.holds(!determines(&main.reduced), "the main pool leaves N+N ambiguous");

        let small = small.reduced;
        claim.figure("games", pools[1].games.len());
        claim.figure("small_games", pools[0].games.len());
        claim.figure("small_sums", sums_in(&small));
        claim.figure("small_determined", small.determined().count());
        claim.figure("small_ambiguous", small.ambiguous().count());
        claim.figure("cell", spelt(&small, small.determined()));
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
        claim.equal(spelt(&normal, [Cell(P, P)].into_iter()), "P+P = P");
        for table in [tables.reduced, tables.true_sum] {
            claim.equal(spelt(&table, [Cell(P, P)].into_iter()), "P+P = N");
            claim.figure("classes_reached", classes_reached(&table));
        }
    });
}

/// A pool of nimbers, ups and downs does determine some misère cells. It has so few games of
/// misère class L or R that each of those cells holds a single sum, and could not be ambiguous.
#[test]
fn a_pool_of_infinitesimals_determines_a_corner_of_the_misere_table() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let tables = misere_tables(claim, &mut arena, &pool);
        let corner = [Cell(L, L), Cell(L, R), Cell(R, L), Cell(R, R)];
        check_determined(claim, &tables.reduced, &corner);
        check_determined(claim, &tables.true_sum, &corner);

        let table = tables.reduced;
        let sums =
            |cell| Outcome::ALL.iter().map(|&outcome| table.sums(cell, outcome)).sum::<u64>();
        claim.line(format_args!("sums in those cells: {}", corner.map(sums).iter().join(", ")));
        claim.figure("corner_sums", sums_in(&table));
        claim.figure("corner_determined", table.determined().count());
        claim.line(format_args!("determined: {}", spelt(&table, table.determined())));
    });
}

/// That pool is a world of its own. It holds its negatives, and in each game a player can move
/// whenever the other can, which makes it infinitesimal. The only number that a sum reaches is 0.
#[test]
fn the_infinitesimals_add_to_no_number_but_zero() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let text = |place: usize| &pool.games[place].text;
        let unpaired = without_negatives(&mut arena, &pool.forms());
        claim.finds_no("game without its negative", unpaired.into_iter().map(text));
        let larger = pool.games.iter().positions(|game| !is_all_small(&arena, game.form));
        claim.finds_no("game that is not all-small", larger.map(text));

        let values = pool.forms().into_iter().map(|g| arena.value(g).in_budget()).collect_vec();
        let sums = repeat_n(0..values.len(), claim.given("parts")).multi_cartesian_product();
        let total = |parts: Vec<usize>| {
            let add = |sum, &part: &usize| arena.add(sum, values[part]).in_budget();
            (parts.iter().fold(Value::ZERO, add), parts)
        };
        let (zeros, others): (Vec<_>, Vec<_>) = sums.map(total).partition(|it| it.0 == Value::ZERO);
        let numbers = others.iter().filter(|(total, _)| arena.is_number(*total));
        let numbers = numbers.map(|(_, parts)| parts.iter().copied().map(text).join(" + "));
        claim.finds_no("sum that is a number other than 0", numbers);
        claim.line(format_args!("sums: {}", zeros.len() + others.len()));
        claim.line(format_args!("sums worth zero: {}", zeros.len()));
    });
}

/// Set the essay's pools side by side. Those that reach every cell agree on which normal cells are
/// determined, as they should if the pool has nothing to do with it.
#[test]
fn the_essays_pools_that_reach_every_cell_determine_the_same_normal_cells() {
    search(|claim| {
        let tables = table_of_each_pool(claim, Normal, SumRule::True);
        for table in tables.iter().filter(|table| reached(table).eq(Cell::all())) {
            check_determined(claim, table, &proved_cells());
            claim.figure("cells", reached(table).count());
            claim.figure("normal_determined", table.determined().count());
        }
    });
}

/// A misère cell that one of those pools determines is determined by no other. That is so only under
/// the reduced sum: under the true sum the small pool and the Nim heaps both make P + P = N.
#[test]
fn under_the_reduced_sum_no_two_of_the_essays_pools_determine_the_same_misere_cell() {
    search(|claim| {
        let [reduced, true_sum] = [SumRule::Reduced, SumRule::True].map(|rule| {
            let tables = table_of_each_pool(claim, Misere, rule);
            tables.iter().flat_map(SumTable::determined).duplicates().collect_vec()
        });
        claim.finds_no("cell that two pools determine", reduced);
        claim.line(format_args!("determined twice, true sum: {}", true_sum.iter().join(", ")));
    });
}

/// The table of each of the claim's pools. The snapshot gets the determined cells.
fn table_of_each_pool(claim: &Claim, ending: Ending, rule: SumRule) -> Vec<SumTable> {
    let mut arena = Arena::default();
    let pools = claim.pools("pools", &mut arena);
    let table = |pool: &Pool| SumTable::of(&mut arena, &pool.forms(), ending, rule).in_budget();
    let tables = pools.iter().map(table).collect_vec();
    let rows = pools.iter().zip(&tables).map(|(pool, table)| {
        row![pool.name, reached(table).count(), spelt(table, table.determined())]
    });
    claim.table(format!("{ending} play, {rule} sum"), ["pool", "reached", "determined"], rows);
    tables
}
