// The hunts for two games of one outcome that a third game separates.

/// Take two small Nim positions with one misère outcome, and look for a third that splits them.
/// Most pairs can be split.
#[test]
fn most_nim_pairs_of_one_misere_outcome_are_separated_among_small_positions() {
    search(|claim| {
        let positions = &nim_positions(claim)[1..];
        let splits = Splits::among(positions);
        let (alike, separated) = (splits.alike.len(), splits.pairs().len());
        claim.figure("positions", positions.len());
        claim.figure("witnesses", separated);
        let most = format!("most pairs are separated; {separated} of {alike} are");
        claim.holds(2 * separated > alike, most);
        claim.line(format_args!("pairs of one outcome: {alike}"));
        claim.line(format_args!("pairs not separated: {}", splits.unseparated().len()));
        claim.line(format_args!("triples of a pair and a company: {}", splits.all.len()));
    });
}

/// The essay does not say what it counts as one witness. Its figure is the number of unordered pairs,
/// and no other way of counting comes near.
#[test]
fn only_one_natural_way_to_count_nim_witnesses_gives_their_number() {
    search(|claim| {
        let splits = Splits::among(&nim_positions(claim)[1..]);
        let (pairs, triples) = (splits.pairs().len(), splits.all.len());
        claim.figure("witnesses", pairs);
        let others = [
            ("ordered pairs", 2 * pairs),
            ("unordered pairs, each with a company", triples),
            ("ordered pairs, each with a company", 2 * triples),
        ];
        let rivals = others.iter().filter(|&&(_, count)| count == pairs).map(|(way, _)| way);
        claim.finds_no("other way with the same count", rivals);
        claim.table(
            "The other ways",
            ["counting", "witnesses"],
            others.map(|(way, n)| row![way, n]),
        );
    });
}

/// Of all those splits, one uses fewer counters than any other. A still cheaper one appears if the
/// empty position may be one of the pair.
#[test]
fn the_cheapest_nim_witness_is_unique_among_non_empty_misere_positions() {
    search(|claim| {
        let with_empty = nim_positions(claim);
        claim.line(format_args!("non-empty positions: {}", with_empty.len() - 1));
        let [cheapest, with_empty] = [&with_empty[1..], &with_empty].map(cheapest_nim_splits);
        claim.holds(!cheapest.is_empty(), "there is a witness");
        claim.finds_no("second witness as cheap", cheapest.iter().skip(1).map(|(_, split)| split));
        for (counters, split) in &cheapest {
            claim.figure("counters", counters);
            claim.figure("nim_witness", split);
        }

        let rows = with_empty.iter().map(|(counters, split)| row![counters, split]);
        claim.table("Cheapest with the empty position", ["counters", "witness"], rows);
    });
}

/// The splits of fewest counters, each with that number.
fn cheapest_nim_splits(positions: &[Heaps]) -> Vec<(u64, String)> {
    let counters = |place: usize| positions[place].counters().0;
    let priced = |split: Split| {
        (split.map(counters).iter().sum(), in_words(split.map(|place| &positions[place])))
    };
    Splits::among(positions).cheapest(counters).into_iter().map(priced).collect()
}

/// The same hunt over the partizan pool finds splits in plenty, under either ending.
#[test]
fn the_partizan_witnesses_of_the_main_pool_are_counted_under_both_endings() {
    search(|claim| {
        let mut arena = Arena::default();
        let pool = claim.pool("pool", &mut arena);
        let found =
            CONVENTIONS.map(|(ending, rule)| Splits::in_pool(&mut arena, &pool, ending, rule));
        let [normal, misere, _] = &found;
        claim.figure("games", pool.games.len());
        claim.figure("normal_witnesses", normal.all.len());
        claim.figure("misere_witnesses", misere.all.len());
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

/// How closely the main pool had to be fitted. It lists down twice, and once the second is struck
/// out, neither of the essay's counts of witnesses comes out.
#[test]
fn the_counts_of_witnesses_rest_on_a_game_that_the_main_pool_lists_twice() {
    search(|claim| {
        let mut arena = Arena::default();
        let listed = claim.pool("pool", &mut arena);
        let mut distinct = listed.clone();
        distinct.games = listed.games.iter().unique_by(|game| game.form).cloned().collect();
        let [as_listed, without_repeats] = [&listed, &distinct].map(|pool| {
            CONVENTIONS
                .map(|(ending, rule)| Splits::in_pool(&mut arena, pool, ending, rule).all.len())
        });
        let unmoved = izip!(CONVENTIONS, as_listed, without_repeats).filter(|(_, a, b)| a == b);
        let unmoved = unmoved.map(|((ending, rule), ..)| format!("{ending} play, {rule} sum"));
        claim.finds_no("count that the repeat leaves alone", unmoved);

        claim.line(format_args!("different games: {}", distinct.games.len()));
        let rows = izip!(CONVENTIONS, as_listed, without_repeats)
            .map(|((ending, rule), with, without)| row![ending, rule, with, without]);
        claim.table("Witnesses", ["play", "sum", "as listed", "without repeats"], rows);
    });
}

/// Price a split by the nodes in its three game trees. Nothing is cheaper than 1 and 2 beside −1,
/// and the ending makes no difference to that.
#[test]
fn three_integers_are_a_cheapest_partizan_witness_under_both_endings_in_the_main_pool() {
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
            let of_integers =
                |split: &&Split| texts(split).iter().all(|it| it.parse::<i64>().is_ok());
            let integers = cheapest.iter().find(of_integers);
            let found = cheapest.first().map_or("none".into(), |split| in_words(texts(split)));
            let what = format!("integers are cheapest in {ending} play, {rule} sum; found {found}");
            claim.holds(integers.is_some(), what);
            claim.figures("witness", integers.into_iter().flat_map(texts));
            rows.extend(cheapest.iter().map(|split| {
                row![ending, rule, split.map(nodes).iter().sum::<u64>(), in_words(texts(split))]
            }));
        }
        claim.table("Every cheapest witness", ["play", "sum", "nodes", "witness"], rows);
    });
}
