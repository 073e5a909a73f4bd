// What is left of zero and of negatives, and why the classes cannot be relabelled.

/// Each game beside its negative is worth zero, and the second player wins it under normal play.
/// Under misère play the second player wins none of these. Under the reduced sum that is no
/// surprise, since each sum is scored as 0; the true sum agrees only because the stand-in leaves
/// out games such as ∗2.
#[test]
fn a_few_mirror_sums_are_all_normal_losses_and_never_misere_losses() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let scored = pool.forms().into_iter().map(|g| mirror_sum(&mut arena, g)).collect_vec();
        let [normal, reduced, true_sum] = [0, 1, 2]
            .map(|column| scored.iter().filter(|(_, outcomes)| outcomes[column] == P).count());
        claim.equal([normal, reduced, true_sum], [scored.len(), 0, 0]);
        scored.iter().for_each(|(value, _)| claim.figure("worth", value));
        claim.figure("mirror_sums", scored.len());
        claim.figure("normal_losses", normal);
        claim.figure("misere_losses", reduced);

        let rows =
            pool.games.iter().zip(&scored).map(|(g, (_, [normal, reduced, true_sum]))| {
                row![g.text, normal, reduced, true_sum]
            });
        claim.table("G + (-G)", ["G", "normal", "misere, reduced", "misere, true"], rows);
        let mut others = claim.pool("main_pool", &mut arena).games;
        others.retain(|g| matches!(mirror_sum(&mut arena, g.form), (_, [.., P])));
        claim.table("Left out: the true sum is P", ["G"], others.iter().map(|g| row![g.text]));
    });
}

/// The value of G + (−G), and its outcome under each of the [`CONVENTIONS`].
fn mirror_sum(arena: &mut Arena, g: Form) -> (String, [Outcome; 3]) {
    let negative = arena.negative(g).unwrap();
    let sum = arena.sum(g, negative).unwrap();
    let outcomes =
        CONVENTIONS.map(|(ending, rule)| arena.outcome_of_sum(g, negative, ending, rule).unwrap());
    (written_value(arena, sum), outcomes)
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
        claim.holds(!going(L, R).is_empty() && !going(L, P).is_empty(), "L goes to both R and P");

        claim.figure("classes", moves.keys().unique_by(|[normal, _]| normal).count());
        claim.figure("games", pool.games.len());
        claim.figure("changed", pool.games.len() - kept);
        claim.figure("normal_l", leaving(L));
        claim.figure("normal_r", leaving(R));
        let routes = [("l_to_r", L, R), ("l_to_p", L, P), ("r_to_l", R, L), ("r_to_p", R, P)];
        for (key, from, to) in routes {
            claim.figure(key, going(from, to).len());
        }
        claim.figure("exceptions", going(L, P).len() + going(R, P).len());
        claim.figures("exceptional_games", [going(L, P), going(R, P)].concat());
        let rows = moves.iter().sorted().map(|([normal, misere], games)| {
            row![normal, misere, games.len(), games.iter().join("; ")]
        });
        claim.table("Classes under each ending", ["normal", "misere", "count", "games"], rows);
        let values = pool.forms().into_iter().map(|g| arena.value(g).unwrap().form()).collect_vec();
        let changed = values.iter().filter(|&&g| !classes(&arena, g).iter().all_equal()).count();
        claim.line(format_args!("changed, if every game is put in canonical form: {changed}"));
    });
}

/// The main pool lacks the negatives of a few of its games, and its misère table under the reduced
/// sum is lopsided.
#[test]
fn the_main_pool_is_not_closed_under_negation() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let unpaired = without_negatives(&mut arena, &pool.forms());
        claim.holds(!unpaired.is_empty(), "some negative is missing");
        claim.figure("games", pool.games.len());
        claim.figure("unpaired", unpaired.len());
        claim.figures("unpaired_games", unpaired.iter().map(|&place| &pool.games[place].text));
        let table = misere_tables(claim, &mut arena, &pool).reduced;
        claim.holds(!treats_the_players_alike(&table), "the table is lopsided");
    });
}

/// With those negatives added, the table treats Left and Right alike, so the lopsidedness came from
/// the list. The counts of determined cells stay where they were.
#[test]
fn adding_the_missing_negatives_evens_the_table_and_keeps_the_headline_under_the_reduced_sum() {
    search(|claim| {
        let mut arena = Arena::default();
        let open = claim.pool("pool", &mut arena);
        let closed = with_missing_negatives(&mut arena, &open);
        let normal = normal_table(claim, &mut arena, &closed);
        let tables = misere_tables(claim, &mut arena, &closed);
        for table in [tables.reduced, tables.true_sum] {
            claim.holds(treats_the_players_alike(&table), "the table treats Left and Right alike");
            claim.figure("misere_determined", table.determined().count());
        }
        claim.figure("normal_determined", normal.determined().count());
        claim.figure("games", open.games.len());
        claim.figure("closed_games", closed.games.len());
        claim.figure("unpaired", closed.games.len() - open.games.len());
    });
}

/// The pool, followed by the negatives that it lacks.
fn with_missing_negatives(arena: &mut Arena, pool: &Pool) -> Pool {
    let mut closed = pool.clone();
    closed.name = format!("{} with its negatives", pool.name);
    for place in without_negatives(arena, &pool.forms()) {
        let mut game = pool.games[place].clone();
        game.form = arena.negative(game.form).unwrap();
        game.text = arena.write(game.form).unwrap();
        closed.games.push(game);
    }
    closed
}
