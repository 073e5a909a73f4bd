//! A number is written the way that the one before it was, if that was plain.

use cgt_harness::Number;
use rstest::rstest;

fn like(model: &str, number: &str) -> Option<String> {
    Number::all_in(number)[0].written_like(model)
}

#[rstest]
#[case("1,278", "107685", "107,685")]
#[case("1278", "107685", "107685")]
#[case("1,278", "864", "864")]
#[case("1", "-2", "-2")]
#[case("5.67", "5.70", "5.70")]
#[case("1/2", "3/4", "3/4")]
#[case("twenty-six", "27", "twenty-seven")]
#[case("Twenty-nine", "30", "Thirty")]
#[case("nine", "0", "zero")]
#[case("ninety-nine", "101", "one hundred and one")]
#[case("one hundred", "2315", "two thousand three hundred and fifteen")]
fn digits_and_cardinal_words_stay_what_they_were(
    #[case] model: &str,
    #[case] number: &str,
    #[case] expected: &str,
) {
    assert_eq!(like(model, number).as_deref(), Some(expected));
}

#[test]
fn any_other_form_is_left_to_the_author() {
    for model in
        ["107{,}685", "−1", "²", "\\frac12", "two thirds", "dozen", "twice", "ninth", "NINE"]
    {
        assert_eq!(like(model, "4"), None, "{model}");
    }
    assert_eq!([like("six", "0.5"), like("six", "-2"), like("1,000", "1/2")], [None, None, None]);
}

#[test]
fn every_whole_number_can_be_spelt_out() {
    for number in (0..1300).chain((1..40).map(|power| 3_u128.pow(power))) {
        for model in ["six", "1,000"] {
            let written = like(model, &number.to_string()).unwrap_or_default();
            assert_eq!(Number::all_in(&written), Number::all_in(&number.to_string()), "{model}");
        }
    }
}
