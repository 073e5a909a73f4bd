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
        let is_exception = |(_, [normal, misere @ ..]): &(String, [Outcome; 3])| {
            *normal != P || misere.contains(&P)
        };
        let exceptions = scored.iter().positions(is_exception).map(|place| &pool.games[place].text);
        claim.finds_no("game whose mirror sum is a misère loss, or no normal one", exceptions);
        let [normal, reduced] = [0, 1]
            .map(|column| scored.iter().filter(|(_, outcomes)| outcomes[column] == P).count());
        scored.iter().for_each(|(value, _)| claim.figure("worth", value));
        claim.figure("mirror_sums", scored.len());
        claim.figure("normal_losses", normal);
        claim.figure("misere_losses", reduced);

        let rows =
            pool.games.iter().zip(&scored).map(|(g, (_, [normal, reduced, true_sum]))| {
                row![g.text, normal, reduced, true_sum]
            });
        claim.table("G + (-G)", ["G", "normal", "misere, reduced", "misere, true"], rows);
    });
}

/// The value of G + (−G), and its outcome under each of the [`CONVENTIONS`].
fn mirror_sum(arena: &mut Arena, g: Form) -> (String, [Outcome; 3]) {
    let negative = arena.negative(g).in_budget();
    let sum = arena.sum(g, negative).in_budget();
    let outcomes = CONVENTIONS
        .map(|(ending, rule)| arena.outcome_of_sum(g, negative, ending, rule).in_budget());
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
        claim.line(format_args!("mirror sums: {}", scored.len()));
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
        for (rule, table) in [("reduced", tables.reduced), ("true", wider)] {
            let missing = Outcome::ALL.into_iter().filter(|&it| table.sums(Cell(P, P), it) == 0);
            claim.finds_no(format_args!("outcome that P+P lacks under the {rule} sum"), missing);
        }
    });
}

/// The games of a pool, by their class under normal play and then under misère play.
fn routes<'a>(arena: &Arena, pool: &'a Pool) -> BTreeMap<[Outcome; 2], Vec<&'a String>> {
    let classes = |form| Ending::BOTH.map(|ending| arena.outcome(form, ending));
    pool.games.iter().map(|g| (classes(g.form), &g.text)).into_group_map().into_iter().collect()
}

/// Most games change class with the ending, and games of one class do not all go the same way. That
/// spoils any hope of a dictionary between the two endings.
#[test]
fn changing_the_ending_does_not_permute_the_classes() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let routes = routes(&arena, &pool);
        let forks = !routes.keys().map(|[normal, _]| normal).all_unique();
        claim.holds(forks, "the games of some normal class go to different misère classes");

        let changed = routes.iter().filter(|([normal, misere], _)| normal != misere);
        claim.figure("games", pool.games.len());
        claim.figure("changed", changed.map(|(_, games)| games.len()).sum::<usize>());
        let rows = routes.iter().map(|([normal, misere], games)| {
            row![normal, misere, games.len(), games.iter().join("; ")]
        });
        claim.table("Classes under each ending", ["normal", "misere", "count", "games"], rows);
        let values =
            pool.forms().into_iter().map(|g| arena.value(g).in_budget().form()).collect_vec();
        let changes = |&&g: &&Form| arena.outcome(g, Normal) != arena.outcome(g, Misere);
        let changed = values.iter().filter(changes).count();
        claim.line(format_args!("changed, if every game is put in canonical form: {changed}"));
    });
}

/// In the main pool L nearly always trades places with R, and the exceptions become P. The essay's
/// counts add up only because no game goes either of the other ways, as 1 + ∗ would.
#[test]
fn in_the_main_pool_a_normal_win_for_one_side_passes_to_the_other_or_becomes_a_misere_loss() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let routes = routes(&arena, &pool);
        let going = |from, to| routes.get(&[from, to]).cloned().unwrap_or_default();
        let strays = [(L, L), (L, N), (R, R), (R, N)].into_iter().flat_map(|(from, to)| {
            going(from, to).into_iter().map(move |game| format!("{game}, from {from} to {to}"))
        });
        claim.finds_no("game that goes another way", strays);

        let leaving = |from| Outcome::ALL.map(|to| going(from, to).len()).iter().sum::<usize>();
        claim.figure("normal_l", leaving(L));
        claim.figure("normal_r", leaving(R));
        for (key, from, to) in
            [("l_to_r", L, R), ("l_to_p", L, P), ("r_to_l", R, L), ("r_to_p", R, P)]
        {
            claim.figure(key, going(from, to).len());
        }
        let exceptions = [(L, P), (L, N), (L, L), (R, P), (R, N), (R, R)];
        let exceptions = exceptions.map(|(from, to)| going(from, to)).concat();
        claim.figure("exceptions", exceptions.len());
        claim.figures("exceptional_games", exceptions);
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
        claim.line(format_args!("lopsided, reduced sum: {}", spelt(&table, lopsided(&table))));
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
        claim.finds_no("cell that favours one player", lopsided(&tables.reduced));
        check_determined(claim, &normal, &proved_cells());
        check_determined(claim, &tables.reduced, &[]);

        claim.figure("misere_determined", tables.reduced.determined().count());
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
        game.form = arena.negative(game.form).in_budget();
        game.text = arena.write(game.form).in_budget();
        closed.games.push(game);
    }
    closed
}
