//! Which numbers a sentence has.

use cgt_harness::{Number, prose::Essay};
use itertools::Itertools;

use crate::reading;

#[track_caller]
fn assert_numbers(cases: &[(&str, &str)]) {
    for &(text, expected) in cases {
        let found = reading(text).into_iter().flat_map(|(_, numbers)| numbers).join(" ");
        assert_eq!(found, expected, "in {text:?}");
    }
}

#[test]
fn numerals_keep_their_signs_and_lose_their_commas() {
    assert_numbers(&[
        ("It visits 107,685 sums, or 1,000,000.", "107685 1000000"),
        ("Heaps 1,2,3 and 2, 345 and 12,3456.", "1 2 3 2 345 12 3456"),
        ("Add −1, then (-2), to $k - 3$ or $2k-4$.", "-1 -2 3 2 4"),
        ("From 1901–1910, or pages 5-7.", "1901 1910 5 7"),
        ("Take {3/4|1/4}, 2.5 and ½ of 10².", "3/4 1/4 2.5 1/2 10 2"),
        ("Worth ∗2, *3 or $\\ast 4$, and never ∗.", "2 3 4"),
        (
            "The codes ·137, $\\cdot 77$, .07 and 0.10, but $2 \\cdot 6$.",
            "0.137 0.77 0.07 0.10 2 6",
        ),
        ("The genus $1^{031}$.", "1 031"),
        ("Some 3 million, or 1.5 billion.", "3000000 1500000000"),
        ("Some $1.5$ million, or 107\u{a0}685.", "1500000 107685"),
    ]);
}

#[test]
fn cardinals_are_read_whole() {
    assert_numbers(&[
        ("Twenty-six, twenty six and a twenty-six-position pool.", "26 26 26"),
        ("Thirteen hundred, a hundred, a hundred thousand.", "1300 100 100000"),
        ("Three hundred and twenty-five of thirty-two thousand.", "325 32000"),
        ("Two million three hundred thousand and six.", "2300006"),
        ("Between one hundred and two hundred.", "100 200"),
        ("Between one thousand and two thousand.", "1000 2000"),
        ("Nine and nine, then twenty two-heap sums.", "9 9 20 2"),
        ("A dozen, two dozen, nought and zero.", "12 24 0 0"),
        ("It is worth minus one, and six minus two.", "-1 6 2"),
    ]);
}

#[test]
fn fractions_multiples_and_ordinals_are_numbers() {
    assert_numbers(&[
        ("Half a million, the half million, half a dozen.", "500000 500000 6"),
        ("Two thirds, one-third, a fifth of them, three quarters.", "2/3 1/3 1/5 3/4"),
        ("Half its heaps, two and a half, a quarter of a million.", "1/2 5/2 250000"),
        (
            r"Take 2½, −1¾, $3 \frac14$ and ${5 \over 8}$, or $x^2 \frac12$.",
            "5/2 -7/4 13/4 5/8 2 1/2",
        ),
        ("7 and a half, 2 and a half million, a dozen and a half.", "15/2 2500000 18"),
        ("One hundredth of the one hundredth heap.", "1/100 100"),
        ("A two-and-a-half-hour search.", "5/2"),
        ("Tenfold, a hundredfold, twenty-fold and twice.", "10 100 20 2"),
        ("A third heap, the fourteenth and the twenty-first.", "3 14 21"),
    ]);
}

#[test]
fn words_that_only_look_like_numbers_are_not() {
    assert_numbers(&[
        ("No sum, none at all, nothing.", ""),
        ("The first player or the second wins once, and the other half is often a tent.", ""),
        ("Someone alone had a scaffold and dozens of ones.", ""),
        ("It holds (ten_games::search::two_heaps_of_12_lose).", ""),
        ("See [the table](tables/3.md).", ""),
        ("```\ncargo test ten_games::search::two_heaps\n```", ""),
    ]);
}

#[test]
fn one_is_skipped_where_it_stands_for_a_noun() {
    assert_numbers(&[
        ("Take the last one.", ""),
        ("It is the one that loses, and a tame one is not.", ""),
        ("Every one of them is solved one heap at a time.", ""),
        ("No one says that they cancel one another, and Nim is one of them.", ""),
        ("Take them one at a time, or one small heap at a time.", ""),
        ("It is one’s own move, in a one-sided game.", ""),
    ]);
}

#[test]
fn one_is_counted_wherever_it_might_be_a_count() {
    assert_numbers(&[
        ("One does not.", "1"),
        ("Not one sum changed, and exactly one of them lost.", "1 1"),
        ("A heap of one has value one.", "1 1"),
        ("It is the one game that fails, which shows that one cell is enough.", "1 1"),
        ("The count reached one.", "1"),
        ("It follows that one of the cells is determined.", "1"),
        ("Only one is left.", "1"),
        ("Call it ‘one’ for now, in a one-heap sum.", "1 1"),
    ]);
}

#[test]
fn a_sign_is_kept_however_it_is_written() {
    assert_numbers(&[
        ("Its mean is -.5, −0.5, –7 or -½.", "-0.5 -0.5 -7 -1/2"),
        ("Left gets negative three, minus 4, or &minus;6.", "-3 -4 -6"),
        ("Rows 2–8 and 5%-7% hold 9 − 2, or 10⁻³.", "2 8 5 7 9 2 10 -3"),
        ("So $- 1$, $x = - 2$, $-\\,3$, ${-}4$ and $- \\frac12$.", "-1 -2 -3 -4 -1/2"),
        ("Take $\\{0 \\mid - 1\\}$, −$2$ or x = − 3, and $$- 4$$.", "0 -1 -2 -3 -4"),
        ("But $3$–$9$, $4$-5 and $(a) - 6$ - 7 have none.", "3 9 4 5 6 7"),
        ("So $x \\equiv - 1$, $x =\\; - 2$ and $\\{0 | -~3\\}$, but $|G| - 4$.", "-1 -2 0 -3 4"),
        ("It costs $5 and is worth $-2$.", "5 -2"),
        ("It costs $5, - 3 are free.", "5 3"),
        ("Run `echo $HOME` for $-3$.", "-3"),
        ("From −5–−3, or 5--7.", "-5 -3 5 7"),
        ("Both +-2 and ±2 are switches.", "2 2"),
    ]);
}

#[test]
fn a_list_of_heaps_is_not_one_large_number() {
    assert_numbers(&[
        (
            "Try kayles(7,120,127), 0.6(15,180) and sub{2,300}(4,500).",
            "7 120 127 0.6 15 180 2 300 4 500",
        ),
        ("Take 2,20,200 or $\\{5,125\\}$ or [1,100].", "2 20 200 5 125 1 100"),
        ("It is slow (52,416 sums), as is nim(1,000,000).", "52416 1000000"),
    ]);
}

#[test]
fn tex_and_exponents_are_read_as_a_mathematician_would() {
    assert_numbers(&[
        (
            r"Add $\frac34$, $-\tfrac{5}{16}$ and $\dfrac 1{32}$ to $\frac{n}{2}$.",
            "3/4 -5/16 1/32 2",
        ),
        (r"Of $52{,}416$ or $1\,000\,000$ sums, $0{.}5$ lose.", "52416 1000000 0.5"),
        (r"It is $\frac{-1}{8}$.", "-1/8"),
        ("Between 2e-7 and 1.5E+9, on the 3rd try.", "2e-7 1.5e9 3"),
    ]);
}

#[test]
fn long_numbers_in_words_are_read_whole() {
    assert_numbers(&[
        (
            "Two quintillion, or 999 decillion.",
            "2000000000000000000 999000000000000000000000000000000000",
        ),
        ("The three hundred ninth, the thousand and first, the two hundredth.", "309 1001 200"),
        ("A hundred first moves.", "100"),
        ("Nought point one three seven, or two point five million.", "0.137 2500000"),
    ]);
}

#[test]
fn one_is_skipped_where_it_is_a_person() {
    assert_numbers(&[
        ("One may easily check it, and then one sees why.", ""),
        ("Only one can find a move, and one can be replaced.", "1 1"),
    ]);
}

#[test]
fn a_value_in_a_claim_file_is_read_as_prose_is() {
    for (text, expected) in [
        ("about 4/5", "4/5"),
        ("4^146 or 1^031", "4 146 1 031"),
        ("nim(2,3) + sub{1,2}(3,100,103)", "2 3 1 2 3 100 103"),
        ("0.6", "0.6"),
        ("107,685", "107685"),
        ("*2 + {1|-1}", "2 1 -1"),
        ("a heap of twenty six", "26"),
    ] {
        assert_eq!(Number::all_in(text).iter().join(" "), expected, "in {text:?}");
    }
}

#[test]
fn numbers_agree_by_value_and_digit_strings_by_their_digits() {
    let agree = |a, b| Number::all_in(a)[0].same_value(&Number::all_in(b)[0]);
    assert!(agree("0.5", "1/2") && agree("2e3", "two thousand") && agree("031", "031"));
    assert!(!agree("031", "31") && !agree("-1", "1") && !agree("1/0", "2/0"));
}

#[test]
fn a_number_is_traced_to_its_line_and_bytes() {
    let text =
        "\u{feff}Misère has *twenty-\r\nsix* games. Then\r\n−1,278 and $\\frac12$, or &minus;3.";
    let essay = Essay::parse(text);
    let places = essay.sentences().flat_map(|sentence| &sentence.places);
    assert_eq!(
        places.map(|place| (place.line, &text[place.bytes.clone()])).collect_vec(),
        [(1, "twenty-\r\nsix"), (3, "−1,278"), (3, "\\frac12"), (3, "&minus;3")]
    );
    let first = essay.sentences().next().unwrap();
    assert_eq!(&text[first.bytes.clone()], "Misère has *twenty-\r\nsix* games.");
}
