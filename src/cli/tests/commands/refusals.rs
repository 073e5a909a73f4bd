//! Bad input exits 2 and a spent budget 3, each with its cause and with no result.

use rstest::rstest;

use crate::desk::{Desk, words};

#[rstest]
#[case("outcome {1|0", 2, "column 5: expected `,`, or `}` to close column 1")]
#[case("value 1/3", 2, "not dyadic")]
#[case("grundy 0.3f --to 5", 2, "hexadecimal codes")]
#[case("value * --budget 12,00", 2, "such as 12000000 or 12,000,000")]
#[case("cost dawson --heaps 8 --max-heap 9 --budget 1,000", 3, "budget of 1000 ")]
#[case("grundy 0.138 --to 5", 2, "column 5: 8 is not an octal digit")]
#[case("grundy sub{} --to 5", 2, "at least one member")]
#[case("grundy dawsno --to 5", 2, "did you mean `dawson`?")]
#[case("outcome * --play miser", 2, "did you mean `misere`?")]
#[case("outcome 1 --play pass", 2, "impartial positions only")]
#[case("genus ^", 2, "impartial positions only")]
#[case("genus kayles", 2, "list its heaps with --to 20")]
#[case("genus kayles(8) --to 9", 2, "--to takes a ruleset")]
#[case("genus kayles(8) --format csv", 2, "its formats are text, json")]
#[case("genus nim --to 1000000000000", 3, "none was computed")]
#[case("outcome 3000+{1|-1}", 2, "the integer n is born on day |n|")]
#[case("outcome wythoff(3,5)", 2, "`cargo test wythoff`")]
#[case("outcome nim(1,2,3) --play moore", 2, "docs/notation.md, \"A game of one's own\"")]
#[case("table day:2 --play pass", 2, "impartial positions only")]
#[case("table day:4", 2, "the last day that can be listed is 3")]
#[case("table day:two", 2, "a day from 0 to 3")]
#[case("value * --format csv", 2, "its formats are text, json")]
#[case("table day:1 --suite nowhere", 2, "is not a suite")]
#[case("cost dawson --heaps 60 --max-heap 9", 3, "7392009768 sums")]
#[case("cost dawson --heaps 8 --max-heap 9 --budget 50000", 3, "stopped after 50000")]
#[case("classes nim --max-heap 9 --heaps 60 --company 1", 3, "none was searched")]
#[case("classes nim --max-heap 1000000000000 --company 1", 3, "none was searched")]
#[case("outcome sub{1}(300001)+^ --play misere", 3, "limit of 200000 moves")]
#[case("outcome dawson(1000000)+kayles(9) --play misere --budget 9999", 3, "stopped after")]
#[case("grundy kayles --to 1000000000000", 3, "none was computed")]
#[case("quotient 0.07 --to 40 --budget 20000", 3, "is proved for 0.07 heaps of at most")]
#[case("table day:3 --play misere --sum reduced --budget 20000", 3, "stopped after")]
fn a_refusal_names_its_cause(#[case] question: &str, #[case] code: i32, #[case] cause: &str) {
    assert_eq!(Desk::empty().run(&words(question), code, &[cause]), "");
}
