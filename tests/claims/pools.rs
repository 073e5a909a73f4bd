//! Every pool in `claims/pools.yaml` has a snapshot of its own, whether or not a claim uses it.

use std::fs;

use cgt_claims::{
    Ending,
    claims::{Pool, Pools},
    partizan::{Arena, SumRule, SumTable},
};
use itertools::{Itertools, iproduct};

use crate::{
    harness::{assert_none, compare_snapshot, suite},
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
    assert_none(pools.names().filter_map(|name| {
        let mut arena = Arena::default();
        let pool = pools.build(name, &mut arena).map_err(|error| error.to_string());
        pool.and_then(|pool| compare_snapshot("pools", name, &portrait(&pool, &mut arena))).err()
    }));
}

#[test]
fn every_pool_snapshot_has_a_pool() {
    let pools = pools();
    let files = fs::read_dir(suite().snapshots_path().join("pools")).into_iter().flatten();
    assert_none(files.filter_map(|file| {
        let file = file.unwrap().file_name().into_string().ok()?;
        let name = file.strip_suffix(".snap")?;
        (!pools.names().contains(&name))
            .then(|| format!("snapshots/pools/{file} has no pool in claims/pools.yaml; delete it"))
    }));
}
