//! A number is written the way that the one before it was.

use cgt_harness::Number;

fn like(model: &str, number: &str) -> Option<String> {
    Number::all_in(number)[0].written_like(model)
}

#[track_caller]
fn assert_becomes(cases: &[(&str, &str, &str)]) {
    for &(model, number, expected) in cases {
        assert_eq!(like(model, number).as_deref(), Some(expected), "{number} like {model:?}");
    }
}

#[test]
fn digits_keep_their_separators_signs_and_endings() {
    assert_becomes(&[
        ("1,278", "107685", "107,685"),
        ("1278", "107685", "107685"),
        ("1,278", "864", "864"),
        ("107{,}685", "1000000", "1{,}000{,}000"),
        ("1\\,278", "1300", "1\\,300"),
        ("−1", "-2", "−2"),
        ("&minus;1", "-2", "&minus;2"),
        ("−1", "2", "2"),
        ("1", "-2", "-2"),
        ("21st", "112", "112th"),
        ("9th", "23", "23rd"),
        ("²", "10", "¹⁰"),
        ("1.5 million", "2250000", "2.25 million"),
        ("1.5 million", "1234567", "1,234,567"),
        ("3e-5", "4e-6", "4e-6"),
    ]);
}

#[test]
fn a_fraction_stays_a_fraction_and_a_decimal_a_decimal() {
    assert_becomes(&[
        ("1/2", "0.75", "3/4"),
        ("0.5", "3/4", "0.75"),
        ("5.67", "5.70", "5.70"),
        (".25", "1/8", ".125"),
        ("1/2", "2", "2"),
        ("\\frac12", "3/4", "\\frac34"),
        ("\\frac12", "3/16", "\\frac{3}{16}"),
        ("\\tfrac{1}{2}", "3/4", "\\tfrac{3}{4}"),
        ("two thirds", "3/4", "three quarters"),
        ("one-third", "2/5", "two-fifths"),
        ("a third", "1/5", "a fifth"),
        ("four point six", "4.75", "four point seven five"),
    ]);
}

#[test]
fn words_keep_their_kind_their_capitals_and_their_line_breaks() {
    assert_becomes(&[
        ("twenty-six", "27", "twenty-seven"),
        ("Twenty-nine", "30", "Thirty"),
        ("Twenty-Six", "27", "Twenty-Seven"),
        ("NINE", "21", "TWENTY-ONE"),
        ("twenty six", "27", "twenty seven"),
        ("twenty-\r\nsix", "31", "thirty-\r\none"),
        ("a hundred", "101", "a hundred and one"),
        ("hundred", "101", "hundred and one"),
        ("two hundred twelve", "315", "three hundred fifteen"),
        ("thirteen hundred", "1400", "fourteen hundred"),
        ("half a million", "600000", "six hundred thousand"),
        ("a dozen", "24", "two dozen"),
        ("A dozen", "13", "Thirteen"),
        ("fourteenth", "21", "twenty-first"),
        ("tenfold", "11", "elevenfold"),
        ("twice", "4", "four times"),
        ("minus one", "-2", "minus two"),
        ("Negative two", "3", "Three"),
    ]);
}

#[test]
fn a_number_that_cannot_be_said_in_the_same_way_is_refused() {
    for (model, number) in [
        ("0.5", "1/3"),
        ("third", "2"),
        ("half", "2/3"),
        ("six", "0.5"),
        ("twenty*-six", "27"),
        ("031", "0312"),
    ] {
        assert_eq!(like(model, number), None, "{number} like {model:?}");
    }
}

#[test]
fn every_whole_number_can_be_spelt_out() {
    for number in (0..1300).chain((1..40).map(|power| 3_u128.pow(power))) {
        for model in ["six", "thirteen hundred", "1,000"] {
            let written = like(model, &number.to_string()).unwrap_or_default();
            assert_eq!(Number::all_in(&written), Number::all_in(&number.to_string()), "{model}");
        }
    }
}
