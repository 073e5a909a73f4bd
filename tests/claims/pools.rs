//! Every pool in `claims/pools.yaml` has a snapshot of its own, whether or not a claim uses it.

use cgt_claims::{
    Ending,
    claims::{Pool, Pools},
    partizan::{Arena, SumRule, SumTable},
};
use itertools::{Itertools, iproduct};

use crate::{
    harness::{check_snapshots, check_suite, compare_snapshot, suite},
    vocabulary::tables::{without_negatives, written},
};

fn pools() -> Pools {
    Pools::of(&suite()).unwrap_or_else(|error| panic!("{error}"))
}

fn portrait(pool: &Pool, arena: &mut Arena) -> String {
    let forms = pool.forms();
    let mut lines = vec![format!("input: {}", pool.input), format!("games: {}", forms.len())];
    lines.push("\nnormal  misere  game".to_owned());
    for game in &pool.games {
        let [normal, misere] = Ending::BOTH.map(|ending| arena.outcome(game.form, ending));
        lines.push(format!("{normal:6}  {misere:6}  {}", game.text));
    }

    let list =
        |places: Vec<usize>| match places.iter().map(|&place| &pool.games[place].text).join("; ") {
            texts if texts.is_empty() => "none".to_owned(),
            texts => texts,
        };
    lines.push(format!("\nno negative in the pool: {}", list(without_negatives(arena, &forms))));
    lines.push(format!(
        "listed more than once: {}\n",
        list((0..forms.len()).duplicates_by(|&place| forms[place]).collect())
    ));

    for (ending, rule) in iproduct!(Ending::BOTH, SumRule::BOTH) {
        lines.push(match SumTable::of(arena, &forms, ending, rule) {
            Ok(table) => written(&table, pool, ending, rule),
            Err(_) => format!(
                "{}, {ending} play, {rule} sum: too large for the default budget\n",
                pool.name
            ),
        });
    }
    lines.join("\n")
}

#[test]
fn every_pool_matches_its_snapshot() {
    let pools = pools();
    check_snapshots(pools.names().map(|name| {
        let mut arena = Arena::default();
        let pool = pools.build(name, &mut arena).unwrap_or_else(|error| panic!("{error}"));
        let about = format!("The pool {name} (claims/pools.yaml)");
        compare_snapshot(&suite().pool_snapshot_path(name), &about, &portrait(&pool, &mut arena))
    }));
}

#[test]
fn every_pool_snapshot_has_a_pool() {
    let suite = suite();
    let live = pools().names().map(|name| suite.pool_snapshot_path(name)).collect_vec();
    let stray = suite.files("snapshots/pools", "snap").into_iter().filter(|it| !live.contains(it));
    let problem = |path| format!("{path} has no pool in claims/pools.yaml; delete it");
    check_suite(Ok(stray.map(|path| problem(suite.relative(&path))).collect()));
}
