//! Reading and writing: round trips, accepted spellings, and what a fault says.

use cgt_games::{
    Budget, Error, Play, Position,
    impartial::{Heaps, Ruleset},
    partizan::Arena,
};
use quickcheck::{Arbitrary, Gen};
use rstest::rstest;

use crate::{
    cases::{below, form, heaps},
    check,
    twin::{impartial::Sum, partizan::Tree},
};

#[test]
fn whatever_is_written_reads_back_as_the_same_form() {
    fn law(g: Tree, h: Tree) -> bool {
        let arena = &mut Arena::default();
        let (g, h) = (form(arena, &g), form(arena, &h));
        let sum = arena.sum(g, h).unwrap();
        let forms = [g, sum, arena.value(sum).unwrap().form(), arena.form(&[sum], &[h]).unwrap()];
        forms.into_iter().all(|form| arena.read(&arena.write(form).unwrap()) == Ok(form))
    }
    check(500, law as fn(_, _) -> _);
}

#[test]
fn positions_read_back_with_their_terms() {
    fn law(g: Tree, sum: Sum) -> bool {
        let arena = &mut Arena::default();
        let position = Position::new(vec![form(arena, &g)], heaps(&sum));
        let text = position.write(arena).unwrap();
        Position::read(arena, &text) == Ok(position)
            && heaps(&sum).to_string().parse() == Ok(heaps(&sum))
    }
    check(300, law as fn(_, _) -> _);
}

/// Pieces of the notation in any order, which get further into the parser than random characters do.
#[derive(Debug, Clone)]
struct Jumble(String);

impl Arbitrary for Jumble {
    fn arbitrary(g: &mut Gen) -> Self {
        let pieces = "{ } | || , + - +- ± ( ) * ^ v ⇑ ∗ − / . · 0 1 2 4 9 99999999999999999999 nim sub{ kayles( tiny( F _ é \0";
        let pieces: Vec<_> = pieces.split(' ').chain([" ", " + "]).collect();
        Jumble((0..below(g, 9)).map(|_| *g.choose(&pieces).unwrap()).collect())
    }
}

#[test]
fn no_text_makes_a_parser_panic() {
    fn law(jumble: Jumble, noise: String) {
        for text in [jumble.0, noise] {
            let arena = &mut Arena::new(&Budget::of(2_000));
            match Position::read(arena, &text) {
                Ok(position) => assert_eq!(
                    Position::read(arena, &position.write(&arena.clone()).unwrap()),
                    Ok(position)
                ),
                Err(Error::Notation(fault)) => assert!(fault.column() <= text.chars().count() + 1),
                Err(other) => assert!(matches!(other, Error::Exhausted(_))),
            }
            let _ = (text.parse::<Heaps>(), text.parse::<Ruleset>(), text.parse::<Play>());
        }
    }
    check(10_000, law as fn(_, _));
}

#[rstest]
#[case("{|}", "0")]
#[case("{0,*|0}", "^*")]
#[case("{ 0 | ↑∗ }", "^^")]
#[case("⇓", "vv")]
#[case("↑↑↑", "^3")]
#[case("v2*", "vv*")]
#[case("−1^", "-1^")]
#[case("-(1^)", "-1v")]
#[case("-^*2", "v*2")]
#[case("{1|{1,1*|1}}", "1^^")]
#[case("6/8", "3/4")]
#[case("3/6", "1/2")]
#[case("1/1267650600228229401496703205376", "1/1267650600228229401496703205376")]
#[case("±1", "+-1")]
#[case("1 + +-1/2", "1 + +-1/2")]
#[case("{-1|1}", "{-1|1}")]
#[case("+-{2|1}", "{{2|1}|{-1|-2}}")]
#[case("{2|0||0}", "{{2|0}|0}")]
#[case("{3|||2|1||0}", "{3|{{2|1}|0}}")]
#[case("-{1|0}", "{0|-1}")]
#[case("{*,1,0|}", "{0,*,1|}")]
#[case("^+*", "^ + *")]
#[case("{20 + -20|0}", "{-20 + 20|0}")]
#[case("\u{feff}\u{a0}1 + (−1)\n", "1 + -1")]
#[case("·137(5, 3) + NIM (2) + 0.770(0,8)", "nim(2) + kayles(8) + dawson(3,5)")]
#[case(".07(3) + 4.(2) + -Sub{4,1,1}(3)", "0.07(3) + 4.0(2) + sub{1,4}(3)")]
#[case("{nim(2)|}", "{*2|}")]
#[case("{*2}", "{*2|*2}")]
#[case("{0, *, {0,*|*,0}} + {}", "*3")]
#[case("-{{*2}, nim(1)}", "{*,{*2|*2}|*,{*2|*2}}")]
#[case("Tiny(1)", "{0|{0|-1}}")]
#[case("miny (1/2)", "{{1/2|0}|0}")]
#[case("-TINY(0)", "v")]
#[case("Tiny(Tiny(1))", "{0|{0|{{1|0}|0}}}")]
#[case("+-{1,1*}", "{1,1*|-1,-1*}")]
#[case("± {*2}", "{*2|*2}")]
#[case("+-({*2})", "{{*2|*2}|{*2|*2}}")]
#[case("1 - 1/2 - -3", "1 + -1/2 + 3")]
#[case("2−1^", "2 + -1v")]
#[case("* - ({1|0} - ^) + 1", "* + {0|-1} + ^ + 1")]
#[case("Dawsons_Kayles(6) + dawsons_chess(6)", "dawson(6) + 0.07(6)")]
#[case("3·^", "^ + ^ + ^")]
#[case("2.↑", "^ + ^")]
#[case("2·(1/2)", "1/2 + 1/2")]
#[case("4·(2)", "2 + 2 + 2 + 2")]
#[case("-2 ⋅ {1|0} + 0·*", "{0|-1} + {0|-1}")]
#[case("2·(^*) + *", "^* + ^* + *")]
#[case("2·dawson(3) + 4·7(3)", "dawson(3,3) + 4.7(3)")]
#[case("{·|0}", "-1")]
#[case("{ · | · }", "0")]
#[case("{·137(1)|.}", "{*|}")]
#[case("Treblecross(10)", "0.007(10)")]
fn a_spelling_is_written_back_in_the_standard_way(#[case] spelling: &str, #[case] standard: &str) {
    let arena = &mut Arena::default();
    assert_eq!(Position::read(arena, spelling).unwrap().write(arena).unwrap(), standard);
}

#[rstest]
#[case("", 1, "expected a game")]
#[case("1 2", 3, "expected the end")]
#[case("^v", 2, "expected the end")]
#[case("1 +", 4, "expected a game")]
#[case("1+-1", 2, "`a + -b` to add a negative, or `a + +-b`")]
#[case("2 -", 4, "expected a game")]
#[case("{*2,{1|0}}", 10, "only a list of impartial games")]
#[case("+-({1})", 6, "`|`")]
#[case("{*2", 4, "`|` or `}`")]
#[case("Tiny 1", 6, "as in Tiny(1)")]
#[case("tiyn(1)", 1, "did you mean `tiny`?")]
#[case("0.3F(5)", 4, "hexadecimal codes")]
#[case(".8(5)", 2, "hexadecimal codes")]
#[case("dawson_kayles(5)", 1, "did you mean `dawsons_kayles`?")]
#[case("Dawson's Kayles(5)", 1, "Dawson's Kayles, 0.07, is `dawsons_kayles`")]
#[case("{3|2|1}", 5, "ambiguous")]
#[case("{1}", 3, "`|`")]
#[case("* + {1|0", 9, "to close column 5")]
#[case("* + (1", 7, "to close column 5")]
#[case("1/3", 1, "not dyadic")]
#[case("1/0", 1, "not dyadic")]
#[case("0.5", 1, "as a fraction")]
#[case("0.138(3)", 5, "8 is not an octal digit")]
#[case("1.7(3)", 1, "starts with 0. or 4.")]
#[case("40.7(3)", 1, "starts with 0. or 4.")]
#[case("sub{}(3)", 1, "at least one member")]
#[case("sub{0,1}(3)", 1, "never end")]
#[case("nim(2) + kaylse(3)", 10, "did you mean `kayles`?")]
#[case("up", 1, "did you mean `^`?")]
#[case("kayles", 7, "as in kayles(3,5)")]
#[case("nim(-1)", 5, "a whole number")]
#[case("nim(1,000)", 7, "commas separate heaps")]
#[case("nim(1000000000001)", 5, "10^12")]
#[case("*2001", 1, "day 2,000")]
#[case("^2000", 1, "day 2,000")]
#[case("1999^", 1, "day 2,000")]
#[case("-3999/2", 1, "day 2,000")]
#[case("* + 3000", 5, "2,000; the integer n is born on day |n|")]
#[case("*3000", 1, "2,000; a larger nimber can be written as a heap")]
#[case("1500*1500", 1, "add up")]
#[case("2·^*", 3, "ambiguous")]
#[case("2·1/2", 1, "as a fraction")]
#[case("{·,0|}", 2, "as a fraction")]
#[case("99999999999999999999·*", 1, "64 KiB")]
#[case("300·{300·{300·*|}|}", 6, "64 KiB")]
#[case("wythoff(3,5)", 1, "`cargo test wythoff`")]
#[case("* + Moore's(1,2)", 5, "A game of one's own")]
fn a_fault_has_a_place_and_a_cause(#[case] text: &str, #[case] column: usize, #[case] cause: &str) {
    let Err(Error::Notation(fault)) = Arena::default().read(text) else {
        panic!("{text} was accepted")
    };
    assert!(fault.column() == column && fault.cause().contains(cause), "{fault}");
}

#[test]
fn an_impartial_form_too_long_to_write_on_both_sides_is_written_once() {
    let arena = &mut Arena::default();
    let text = format!("{}*2{}", "{".repeat(200), "}".repeat(200));
    let form = arena.read(&text).unwrap();
    assert_eq!(arena.write(form), Ok(text));
}

#[test]
fn a_fault_in_a_long_text_is_shown_with_its_surroundings() {
    let text = format!("{}?{}", "1 + ".repeat(20), " + 2".repeat(20));
    let shown = Arena::default().read(&text).unwrap_err().to_string();
    let excerpt = format!("…{}?{} + …", "1 + ".repeat(9), " + 2".repeat(8));
    assert_eq!(shown, format!("column 81: expected a game, found `?`\n  {excerpt}\n  {:37}^", ""));
}
