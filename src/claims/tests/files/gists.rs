//! Which rewordings leave a sentence's claim alone.

use cgt_harness::prose::Essay;

fn keeps_the_gist(sentence: &str, from: &str, to: &str) -> bool {
    let gist = |text: &str| Essay::parse(text).sentences().next().unwrap().gist;
    assert!(sentence.contains(from));
    gist(sentence) == gist(&sentence.replace(from, to))
}

#[test]
fn plain_words_and_punctuation_may_change() {
    let sentence = "The search shows that, of 26 games, none is an N-position.";
    for (from, to) in [
        ("shows", "makes it clear"),
        ("The search", "Our computation"),
        ("that,", "that"),
        ("is an", "turns out to be an"),
    ] {
        assert!(keeps_the_gist(sentence, from, to), "{from} to {to}");
    }
    assert!(keeps_the_gist("A search shows 26 games.", "A", "Our"));
    assert!(keeps_the_gist("It costs $5, as the search shows.", "shows", "makes clear"));
}

#[test]
fn nothing_that_carries_the_claim_may_change() {
    for (sentence, from, to) in [
        ("Heap 3 is an N-position.", "an N", "a P"),
        ("Of 9, none is odd.", "none", "all"),
        ("It is a lower bound of 4.", "lower", "upper"),
        ("With 2 heaps the mover wins.", "wins", "loses"),
        ("With 2 heaps Left wins.", "Left", "Right"),
        ("In normal play it is 2.", "normal", "misère"),
        ("It is 2 in Chomp.", "Chomp", "Cram"),
        ("Heap 5 is tame.", "is", "is not"),
        ("Heap 5 does repeat.", "does", "doesn’t"),
        ("Heap 5 is settled.", "settled", "unsettled"),
        ("It is wider than 5.", "wider", "narrower"),
        ("It is about 40.", "about ", ""),
        ("It is at most 40.", "most", "least"),
        ("It is 3e-5.", "e-", "e"),
        ("It is 38%.", "%", ""),
        ("It is 5 here.", "5", "5!"),
        ("It is ∗2.", "∗", ""),
        ("It is $4^{146}$.", "^", "_"),
        ("It is $\\log 8$.", "log", "sqrt"),
        ("It is $$8 \\sin x$$ there.", "x$$", "x'$$"),
        ("It is $$\\sin x = 8$$ there.", "sin", "cos"),
        ("For $5 it is $\\sin x$ there.", "sin", "cos"),
        ("Then A is 2.", "A", "it"),
        ("Take k + 1.", "+", "-"),
        ("It grows tenfold.", "tenfold", "ten"),
        ("It takes 5 seconds.", "seconds", "hours"),
        ("It takes 5 hours.", "hours", "days"),
        ("It repeats from heap $72$.", "from", "to"),
        ("These 2 have no failures.", "failures", "successes"),
        ("Both have head 1.", "head", "tail"),
        ("It has period twelve.", "period", "preperiod"),
        ("Heap 2 follows the ordinary rule.", "ordinary", "reversed"),
        ("All 3 sums contain it.", "contain", "avoid"),
        ("So 4 is a floor.", "floor", "ceiling"),
        ("Heap 5 is merging them.", "merging", "showing"),
        ("Rule 2 is incomplete.", "incomplete", "complete"),
        ("In 2 ways it grows as the square.", "square", "cube"),
        ("Take 9 games in pairs.", "pairs", "triples"),
        ("It has 3 rows and 4 rows.", "3 rows and 4", "4 rows and 3"),
    ] {
        assert!(!keeps_the_gist(sentence, from, to), "{from} to {to} in {sentence}");
    }
}
