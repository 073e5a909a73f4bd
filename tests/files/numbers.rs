//! Which numbers a sentence has.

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
