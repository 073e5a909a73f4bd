//! Pools that extend one another.

use rstest::rstest;

use crate::desk::Desk;

const POOLS: &str = "format: 1
pools:
  large:
    extends: middle
    games: [\"-1\"]
  middle:
    extends: small
    games: [\"^\"]
  small:
    input: reconstructed
    games: [\"*\", \"1\"]
  spelt_out:
    games: [\"*\", \"1\", \"^\", \"-1\"]
";

fn edited(from: &str, to: &str) -> Desk {
    let desk = Desk::empty();
    desk.write("suite/claims/pools.yaml", POOLS);
    desk.edit("suite/claims/pools.yaml", from, to);
    desk
}

#[test]
fn a_pool_has_the_games_that_it_inherits_and_then_its_own() {
    let desk = edited("", "");
    let [large, spelt_out] = ["large", "spelt_out"].map(|pool| desk.json(&["table", pool], 0));
    for key in ["size", "totals", "witnesses"] {
        assert_eq!(large[key], spelt_out[key]);
    }
}

#[test]
fn a_pool_file_opens_in_either_format() {
    let [first, second] = ["format: 1", "format: 2"].map(|format| edited("format: 1", format));
    assert_eq!(first.json(&["table", "large"], 0), second.json(&["table", "large"], 0));
}

#[test]
fn a_game_added_to_a_pool_joins_those_that_extend_it() {
    let says = ["5 games", "pools.yaml:8: `^` repeats `{0|*}` from line 11"];
    edited("\"1\"]", "\"1\", \"{0|*}\"]").run(&["table", "large"], 0, &says);
}

#[rstest]
#[case::inherited("", "large (reconstructed):")]
#[case::nearest("    input: stand_in\n", "large (stand-in):")]
#[case::disowned("    input: stated\n", "large:")]
fn a_pool_built_on_a_fitted_one_is_fitted_unless_it_says_otherwise(
    #[case] input: &str,
    #[case] caption: &str,
) {
    edited("  middle:\n", &format!("  middle:\n{input}")).run(&["table", "large"], 0, &[caption]);
}

#[rstest]
#[case("smal", "`smal`, which is no pool of this file; did you mean `small`?")]
#[case("day:2", "`day:2`, which is no pool of this file")]
#[case("middle", "itself: middle extends middle")]
#[case("large", "itself: middle extends large extends middle")]
fn an_unknown_name_or_a_circle_is_refused_with_its_line(#[case] base: &str, #[case] cause: &str) {
    let cause = format!("pools.yaml:7: the pool `middle` extends {cause}");
    edited("extends: small", &format!("extends: {base}")).run(
        &["table", "spelt_out"],
        2,
        &[&cause],
    );
}
