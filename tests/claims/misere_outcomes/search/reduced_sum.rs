// How the reduced sum differs from the true one, and why we think that the essay uses it.

/// The choice of sum is no detail: over the main pool the two disagree more often than not.
#[test]
fn the_two_sums_disagree_on_most_misere_outcomes_over_the_main_pool() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let places = 0..pool.games.len();
        let forms = pool.forms();
        let scored = iproduct!(places.clone(), places).map(|(g, h)| {
            let outcome = |rule| arena.outcome_of_sum(forms[g], forms[h], Misere, rule).in_budget();
            (SumRule::BOTH.map(outcome), [g, h])
        });
        let groups = scored.into_group_map();
        let differing: usize =
            groups.iter().filter(|([a, b], _)| a != b).map(|(_, sums)| sums.len()).sum();
        let sums = forms.len().pow(2);
        claim.holds(2 * differing > sums, format!("most sums differ; {differing} of {sums} do"));
        claim.line(format_args!("sums: {sums}\nsums that differ: {differing}"));
        let rows = groups.iter().sorted().map(|([true_sum, reduced], sums)| {
            row![true_sum, reduced, sums.len(), pool.write_sum(sums[0])]
        });
        claim.table("Misere outcomes", ["true", "reduced", "sums", "example"], rows);
    });
}

/// The evidence that the essay reduces its sums. Each of these figures of the essay's comes out
/// under the reduced sum, and none under the true sum.
#[test]
fn the_partizan_misere_figures_need_the_reduced_sum_over_the_main_pool() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let [true_sum, reduced] = SumRule::BOTH.map(|rule| {
            let table = claim.sum_table(&mut arena, &pool, Misere, rule);
            let splits = Splits::in_pool(&mut arena, &pool, Misere, rule);
            row![splits.all.len(), unfilled(&table).count(), table.outcomes(Cell(P, P))]
        });
        let keys = ["misere_witnesses", "near_misses", "p_plus_p"];
        let mut rows = Vec::new();
        for (key, reduced, true_sum) in izip!(keys, reduced, true_sum) {
            claim.figure(key, &reduced);
            claim.holds(
                reduced != true_sum,
                format!("the sums differ on {key}, which is {reduced}"),
            );
            rows.push(row![key, reduced, true_sum]);
        }
        claim.table("The essay's figures under each sum", ["figure", "reduced", "true"], rows);
    });
}
