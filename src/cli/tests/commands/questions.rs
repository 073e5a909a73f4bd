//! The answers to one-off questions, for a person and for a program.

use std::process::{Command, Stdio};

use rstest::rstest;
use serde_json::{Value, json};

use crate::desk::{Desk, words};

#[rstest]
#[case("outcome nim(1,2,4)", json!({"outcome": "N", "winning_moves": ["nim(1,2,3)"], "proved": true}))]
#[case("outcome -2 --play MISÈRE", json!({"outcome": "L", "winning_moves": [], "play": "misere"}))]
#[case("outcome *2+*3", json!({"winning_moves": ["*2 + *2"]}))]
#[case("outcome ±1+nim(2)", json!({"outcome": "N", "left_moves": ["1 + nim(2)"], "right_moves": ["-1 + nim(2)"]}))]
#[case("outcome nim(1,1) --play pass", json!({"outcome": "N", "winning_moves": ["pass"]}))]
#[case("outcome kayles(1000000)", json!({"outcome": "N", "more_moves": true, "method": "Grundy values"}))]
#[case("outcome sub{1}(3000000) --play misere", json!({"outcome": "N", "winning_moves": ["sub{1}(2999999)"]}))]
#[case("value ^+^+*", json!({"canonical": "^^*"}))]
#[case("value 1/2+dawson(13)", json!({"canonical": "1/2*4"}))]
#[case("value nim(1000000000000)", json!({"canonical": "*1000000000000"}))]
#[case("genus kayles(5)", json!({"grundy": 4, "tail": [1, 4, 6], "symbol": "4^146", "tame": false, "stands_for": null}))]
#[case("genus {*2|*2}", json!({"symbol": "0^02", "tame": true, "stands_for": "nim(2,2)"}))]
#[case("genus kayles --to 1", json!({"ruleset": "kayles", "heaps": [
    {"heap": 0, "grundy": 0, "tail": [1, 2, 0], "symbol": "0^120", "tame": true, "stands_for": "0"},
    {"heap": 1, "grundy": 1, "tail": [0, 3, 1], "symbol": "1^031", "tame": true, "stands_for": "nim(1)"}]}))]
#[case("value 3·^", json!({"position": "^ + ^ + ^", "canonical": "^3"}))]
#[case("value 2·(1/2)", json!({"canonical": "1"}))]
#[case("value {·|0}", json!({"canonical": "-1"}))]
#[case("value treblecross(10)", json!({"position": "0.007(10)", "canonical": "*3"}))]
#[case("grundy sub{1,2} --to 4", json!({"values": [0, 1, 2, 0, 1], "period": {"start": 0, "length": 3}}))]
#[case("grundy nim --to 2", json!({"values": [0, 1, 2], "period": null}))]
#[case("cost dawson --heaps 2 --max-heap 9 --each", json!({"sums": 45, "shared": 103, "total": 1029, "mean": 22.87, "worst": "dawson(9,9)", "worst_cost": 71}))]
#[case("classes nim dawson --max-heap 2 --company 1", json!({"count": 2, "classes": [["nim(1)", "dawson(1)", "dawson(2)"], ["nim(2)"]], "proved": false}))]
#[case("classes nim --max-heap 3 --heaps 3 --company 2 --play misere", json!({"count": 6, "positions": 20, "companies": 10}))]
#[case("separate nim(2) nim(1,1) --play misere", json!({"verdict": "separated", "company": "nim(1)", "outcomes": ["N", "P"]}))]
#[case("separate nim(1000) nim(1001) --counters 3", json!({"verdict": "separated", "company": "nim(1000)"}))]
#[case("separate {1|-1} {2|-2} --play misere", json!({"verdict": "separated"}))]
#[case("separate kayles(8) *", json!({"verdict": "equal", "company": null}))]
#[case("separate kayles(7) nim(2) --play misere --counters 4 --heaps 2 --with 0.6",
    json!({"verdict": "unknown", "bound": {"rulesets": ["nim", "kayles", "dawson", "0.6"], "counters": 4, "heaps": 2, "day": null}}))]
#[case("quotient nim --to 2", json!({"order": 6, "losing": 2, "period": null, "values": ["1", "a", "b"],
    "steps": [{"heap": 1, "order": 2, "losing": 1}, {"heap": 2, "order": 6, "losing": 2}]}))]
fn json_has_the_answer(#[case] question: &str, #[case] expected: Value) {
    let answer = Desk::empty().json(&words(question), 0);
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(answer.get(key), Some(value), "{key} in {answer:#}");
    }
}

#[rstest]
#[case("outcome nim(1,2,4)", "The mover wins by moving to:\n  nim(1,2,3)")]
#[case("outcome -1 --play misere", "Left wins by having no move.")]
#[case("outcome nim(3,3)", "nim(3,3) is P under normal play: the player to move loses.")]
#[case("value {1/2|2}", "{1/2|2} = 1")]
#[case("genus kayles(8)", "1^13, which is tame: nim(2,3) has the same genus")]
#[case(
    "grundy kayles --to 200",
    "period 12 from heap 71.\n\n  0:  0 1 2 3 1 4 3 2 1 4 2 6\n 12:  4 1"
)]
#[case(
    "genus kayles --to 8 --format csv",
    "5,4^146,wild,\n6,3^31,tame,nim(3)\n7,2^20,tame,nim(2)\n8,1^13,tame,\"nim(2,3)\""
)]
#[case("genus kayles --to 3", "sure to have one misère outcome only beside copies of *2")]
#[case("grundy kayles --to 2 --format csv", "heap,value\n0,0\n1,1\n2,2\n")]
#[case("cost nim --heaps 1 --max-heap 2 --each --format csv", "sum,cost\nnim(1),2\nnim(2),3\n")]
#[case(
    "classes kayles --max-heap 4 --company 2 --format markdown",
    "| 1 | 2 | kayles(1); kayles(4) |"
)]
#[case(
    "classes kayles --max-heap 4 --company 2",
    "within the companies of at most 2 heaps (15 in all)"
)]
#[case("separate kayles(7) nim(2) --play misere --counters 4", "at most 4 counters in 6 heaps")]
#[case("classes sub{1} --max-heap 17 --company 1", "sub{1}(13); sub{1}(15); …\n")]
#[case("classes sub{1} --max-heap 17 --company 1 --format csv", "sub{1}(15); sub{1}(17)")]
#[case("quotient nim --to 3", "Q = <a, b | a^2 = 1, b^3 = b>\nP = {a, b^2}\n\n  heap  +0")]
#[case("quotient nim kayles --to 1", "\n\n  kayles  +0")]
#[case("table day:1", "A cell in brackets is a theorem.")]
#[case("table day:1 --play misere", "No cell is a theorem")]
fn text_says_it_in_words(#[case] question: &str, #[case] says: &str) {
    Desk::empty().run(&words(question), 0, &[says]);
}

#[test]
fn text_says_when_it_leaves_winning_moves_out() {
    // An odd number of heaps have the top bit, so there is a winning move in each.
    for (last, is_cut_short) in [(82, false), (86, true)] {
        let heaps: Vec<_> = (64..=last).map(|heap| heap.to_string()).collect();
        let said = Desk::empty().run(&["outcome", &format!("nim({})", heaps.join(","))], 0, &[]);
        assert_eq!(said.contains("There are more winning moves"), is_cut_short, "{said}");
    }
}

#[test]
fn the_example_in_each_commands_help_runs() {
    let desk = Desk::empty();
    desk.write(
        "suite/claims/pools.yaml",
        std::fs::read_to_string("../../claims/pools.yaml").unwrap(),
    );
    for command in words("outcome value compare table grundy genus cost classes separate quotient")
    {
        let help = desk.run(&[command, "--help"], 0, &["Example:"]);
        let example = help.lines().last().unwrap().trim().strip_prefix("cgt-claims ").unwrap();
        // Between quotes is one argument; outside them, spaces part arguments.
        let parts = example.split('"').enumerate();
        let arguments: Vec<_> =
            parts.flat_map(|(n, part)| if n % 2 == 1 { vec![part] } else { words(part) }).collect();
        desk.run(&arguments, 0, &[]);
    }
}

fn binary(arguments: &str) -> Command {
    let mut command = Command::new(crate::programs::program("commands"));
    command.args(words(arguments)).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

#[test]
fn a_pipe_gets_no_colour_and_no_progress() {
    let output = binary("cost dawson --heaps 11 --max-heap 9").output().unwrap();
    assert_eq!((output.stdout.contains(&b'\x1b'), output.stderr.len()), (false, 0));
}

#[test]
fn no_color_overrules_a_wish_for_colour() {
    let coloured = |command: &mut Command| {
        command.env("CLICOLOR_FORCE", "1").output().unwrap().stdout.contains(&b'\x1b')
    };
    assert!(coloured(&mut binary("value *")));
    assert!(!coloured(binary("value *").env("NO_COLOR", "1")));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = binary("grundy kayles --to 200000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}
