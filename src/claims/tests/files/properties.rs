//! The same promises, over generated essays.

use std::path::Path;

use cgt_harness::prose::{Citable, Essay, Record, Standing};
use itertools::Itertools;
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed, TestCaseResult, TestRunner},
};
use unicode_normalization::UnicodeNormalization;

use crate::reading;

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "heap", "Nim", "misère", "Dawson’s", "“tame”", "one", "the", "twenty-six", "two", "thirds",
    "hundred", "and", "1,278", "−1", "∗2", "*3", "-", "+", "#", "=", ">", "—", "|", "1901.", "1.",
    "$\\ast 2$", "$1^{031}$", "(odd)", "e.g.", "lose.", "Why?", "it,",
];

/// What is markup, or might be taken for it.
#[rustfmt::skip]
const MARKUP: &[&str] = &[
    "*", "**", "_", "`", "\\", "*2 and 1*", "**all**", "`r × 26`", "`{python} n`", "G<H or G>H",
    "<del>", "</del>", "<b id=\"x\">", "<!-- not -->", "G[2](n+1)", "[Guy](guy.html \"old\")",
    "![a tree](tree.png)", "[^1]", "{ref}`part-3`", "&lt;", "<https://example.org>", "[@guy]",
];

/// The blocks in which a sentence may stand.
#[rustfmt::skip]
const SETTINGS: &[&str] = &[
    "@", "> @", "- @", "## 2. @", "| A |\n|---|\n| @ |", "```\n@\n```", "```{note}\n@\n```",
    "::: {.aside}\n@\n:::", "<div>\n@\n</div>", "[^2]: @", "---\ntitle: @\n---",
];

/// What a parser might trip on.
#[rustfmt::skip]
const SHARDS: &[&str] = &[
    "*", "**", "_", "`", "```", "~~~", "[", "]", "(", ")", "](", "<", ">", "\\", "#", "##", "|",
    "---", "|--|", "-", "1.", ".", "…", "?", ",", "\"", " ", " ", "\n", "\n\n", "\r", "\u{feff}",
    "\u{300}", "\u{a0}", "é", "½", "٣", "9", "999999999999", "/", "0", "·", ":", "::", "see ",
    "a::search::b", "one ", "half ", "a ", "trillion ", "hundred ", "and ", "dozen ", "zeroth ",
    "$", "&amp;", "<div>", "<!--", "[^1]", "[^1]: ", "> ", "- ", "• ", ":::", "\t", "\\frac", "\n|a|\n|-|\n",
    "\n```{a}", "---\ntitle:", "\n---\n", "</tr>", "]:", "{", "}", "\\over", "–",
];

#[track_caller]
fn for_all<S: Strategy>(inputs: S, property: impl Fn(S::Value) -> TestCaseResult) {
    let rng_seed = RngSeed::Fixed(1901);
    let config = Config { cases: 500, rng_seed, failure_persistence: None, ..Config::default() };
    TestRunner::new(config).run(&inputs, property).unwrap_or_else(|failure| panic!("{failure}"));
}

/// Paragraphs, as lists of words. Each begins and ends as prose does.
fn paragraphs() -> impl Strategy<Value = Vec<Vec<&'static str>>> {
    vec(
        vec(select(WORDS), 0..25).prop_map(|words| [&["So"], &words[..], &["ends."]].concat()),
        1..5,
    )
}

fn written<W: AsRef<str>>(paragraphs: &[Vec<W>]) -> String {
    paragraphs.iter().map(|words| words.iter().map(W::as_ref).join(" ")).join("\n\n")
}

fn wrapped(text: &str, width: usize) -> String {
    let mut column = 0;
    let words = text.split_inclusive([' ', '\n']).map(|word| {
        let breaks = column > 0 && column + word.len() > width && word != "\n";
        column =
            if word.ends_with('\n') { 0 } else { word.len() + if breaks { 0 } else { column } };
        format!("{}{word}", if breaks { "\n" } else { "" })
    });
    words.collect()
}

#[test]
fn an_essay_reads_the_same_however_it_is_wrapped_and_saved() {
    for_all((paragraphs(), 1..80_usize), |(paragraphs, width)| {
        let text = written(&paragraphs);
        let saved: String = wrapped(&text, width).replace('\n', "\r\n").nfd().collect();
        let saved = format!("\u{feff}{}", saved.replace(['“', '”'], "\"").replace('’', "'"));
        prop_assert_eq!(reading(&saved), reading(&text));
        Ok(())
    });
}

#[test]
fn an_essay_has_the_same_numbers_with_any_of_its_words_emphasised() {
    let marks = vec(select(&["", "", "*", "**", "_", "__", "***"][..]), 1..20);
    for_all((paragraphs(), marks), |(paragraphs, marks)| {
        let mut marks = marks.iter().cycle();
        let mut emphasised = |word: &&str| {
            let is_a_word = word.starts_with(char::is_alphabetic) && !word.ends_with(['.', '?']);
            let mark = marks.next().filter(|_| is_a_word).unwrap_or(&"");
            format!("{mark}{word}{mark}")
        };
        let edited = paragraphs.iter().map(|words| words.iter().map(&mut emphasised).collect());
        let numbers = |text: String| reading(&text).into_iter().flat_map(|own| own.1).collect_vec();
        prop_assert_eq!(numbers(written(&edited.collect_vec())), numbers(written(&paragraphs)));
        Ok(())
    });
}

#[test]
fn moved_paragraphs_keep_every_sentence_linked() {
    let both = paragraphs().prop_flat_map(|all| (Just(all.clone()), Just(all).prop_shuffle()));
    for_all(both, |(before, after)| {
        let (record, moved) =
            (Record::first(&Essay::parse(&written(&before))), Essay::parse(&written(&after)));
        let labelled = record.label(&moved);
        prop_assert!(labelled.iter().all(|now| now.standing == Standing::Unchanged));
        prop_assert!(labelled.iter().map(|now| now.label).all_unique());
        Ok(())
    });
}

#[test]
fn any_changed_word_changes_a_fingerprint() {
    for_all((paragraphs(), any::<Index>(), select(WORDS)), |(mut paragraphs, place, other)| {
        let fingerprints = |text: String| reading(&text).into_iter().map(|own| own.0).collect_vec();
        let before = fingerprints(written(&paragraphs));
        let word = place.get_mut(&mut paragraphs[0][1..]);
        let is_changed = std::mem::replace(word, other) != other;
        prop_assert_eq!(fingerprints(written(&paragraphs)) != before, is_changed);
        Ok(())
    });
}

#[test]
fn any_edit_to_a_sentence_changes_its_fingerprint_whatever_its_markup() {
    let parts = vec(prop_oneof![select(WORDS), select(MARKUP)], 1..8);
    let edit = (any::<Index>(), 0..4_usize, prop_oneof![Just(""), select(WORDS), select(MARKUP)]);
    let place = (select(SETTINGS), select(&["a.md", "a.qmd"][..]));
    for_all((parts, edit, place), |(parts, (at, cut, pasted), (setting, file))| {
        let before = parts.join(" ");
        let at = at.index(before.chars().count());
        let (start, end) = (before.chars().take(at), before.chars().skip(at + cut));
        let after: String = start.chain(pasted.chars()).chain(end).collect();
        let typed = |words: &str| words.replace(' ', "").replace('∗', "*").replace('−', "-");
        prop_assume!(typed(&before) != typed(&after));
        let fingerprints = |words: &str| {
            let text = setting.replace('@', &format!("So {words} it ends."));
            Essay::parse_as(&text, file.as_ref()).sentences().map(|it| it.fingerprint).collect_vec()
        };
        prop_assert_ne!(fingerprints(&before), fingerprints(&after));
        Ok(())
    });
}

#[test]
fn any_changed_digit_unlinks_its_sentence() {
    for_all((paragraphs(), any::<Index>(), 1..10_u8), |(paragraphs, place, step)| {
        let mut text = format!("{} Or 7.", written(&paragraphs)).into_bytes();
        let record = Record::first(&Essay::parse(str::from_utf8(&text).unwrap()));
        let at = *place.get(&text.iter().positions(u8::is_ascii_digit).collect_vec());
        text[at] = b'0' + (text[at] - b'0' + step) % 10;
        let edited = Essay::parse(str::from_utf8(&text).unwrap());
        let labelled = record.label(&edited);
        prop_assert_eq!(
            labelled.iter().filter(|now| now.standing != Standing::Unchanged).count(),
            1
        );
        Ok(())
    });
}

#[test]
fn no_text_panics_and_every_record_reads_back() {
    let shards = vec(select(SHARDS), 0..60).prop_map(|shards| shards.concat());
    for_all(prop_oneof![4 => shards, 1 => any::<String>()], |text| {
        Citable::default().check("text", &text);
        drop(Record::parse(&text, Path::new("text")));
        let record = Record::first(&Essay::parse(&text));
        prop_assert_eq!(Record::parse(&record.to_string(), Path::new("record")), Ok(record));
        Ok(())
    });
}
