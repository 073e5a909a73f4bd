//! What a sentence claims, apart from how it is put.
//!
//! The gist keeps, in order, the numbers and whatever touches, limits or is counted by one, all mathematics
//! and symbols, names, and the words listed here. It errs towards keeping: a needless review is cheap.
//! Records hold it, so after a change here each reworded sentence is reviewed once more.

use std::{ops::Range, sync::LazyLock};

use rustc_hash::FxHashSet;

use super::Fingerprint;
use crate::files::number::{Formulas, NOT_NOUNS, Token, tokens};

/// Each also stands for its regular forms, and for its opposites in in-, dis- and the like.
const CARRIERS: [&str; 11] = [
    // Outcomes and players.
    "win winner winning won lose loser losing lost loss draw drawn tie beat fail succeed hold held \
     positive negative fuzzy confused left right first second last next previous mover opponent \
     failure success succeeded victory defeat mistake error miss",
    // Plays, rulesets and kinds of game.
    "normal misère misere pass nim kayles dawson octal subtraction moore grundy partizan partisan \
     impartial dicot dead tame wild fickle firm hot cold loopy canonical reduced up down star \
     ordinary reverse reversing naive",
    // Quantifiers.
    "all every everything everywhere each any anything some something none nothing nobody nowhere \
     both either neither only single sole unique once always ever never sometimes often usual seldom \
     rare many few several most much majority minority whole entire dozens hundreds thousands \
     millions billions halves finite infinite bounded forever exist \
     pair triple couple trio twin whenever wherever throughout eventual typical generally",
    // Negations and logic.
    "no not nor cannot without except hard scarce bare or if iff unless necessary sufficient \
     suffice enough must may might can could possible impossible true false wrong correct \
     sound complete valid consistent legal allow forbid forbidden lack absent present but instead \
     rather because despite imply implies converse depend dependent independent",
    // Comparisons.
    "than more less least lower upper low high large small big bigger great long short above below \
     over under beyond within between before after until past early earlier late better worse best \
     worst same equal equivalent inequivalent identical alike differ different distinct opposite \
     agree disagree match exceed maximum minimum max min maximal minimal top bottom cheap dear fast \
     slow strong weak fine coarse increase increasing decrease decreasing rise rising fall grow shrink \
     floor ceiling bound limit peak wide narrow deep shallow tight loose easy easier simple gain drop \
     raise improve constant inside outside onwards upwards downwards",
    // Approximations.
    "about around approximate approx rough near almost close exact precise just average mean median",
    // Arithmetic.
    "plus minus times divided per percent cent add remove double halve squared cubed power odd even \
     prime modulo mod square cube root linear quadratic cubic polynomial exponential logarithm \
     logarithmic sum product difference ratio subtract multiply exclusive inclusive mex",
    // What is measured.
    "head tail genus genera value outcome period preperiod size length depth height width \
     class classes option move heap counter ordered number integer nimber infinitesimal full empty former latter",
    // How one thing stands to another.
    "contain include exclude avoid omit keep kept preserve change alter split join merge part \
     break broke broken repair survive start stop begin end",
    // What searches find.
    "separate distinguish indistinguishable determine decide cancel periodic aperiodic",
    "prove proven disprove conjecture theorem guess verify verified refute confirm contradict accept \
     reject work err",
];

static CARRYING: LazyLock<FxHashSet<&str>> =
    LazyLock::new(|| CARRIERS.iter().flat_map(|words| words.split(' ')).collect());

fn carries(word: &str) -> bool {
    let is_listed = |word: &str| {
        let endings = ["", "s", "es", "d", "ed", "ing", "r", "er", "ly", "ness", "ity"];
        endings.iter().filter_map(|ending| word.strip_suffix(ending)).any(|stem| {
            CARRYING.contains(stem)
                || word.ends_with("ing") && CARRYING.contains(&*format!("{stem}e"))
        })
    };
    let negations = ["", "in", "im", "il", "ir", "dis", "mis", "anti"];
    negations.iter().filter_map(|prefix| word.strip_prefix(prefix)).any(is_listed)
        || ["un", "non"].iter().any(|prefix| word.starts_with(prefix))
        || ["est", "less"].iter().any(|suffix| word.ends_with(suffix))
}

/// The gist of `text`, whose `numbers` are at these bytes.
pub(super) fn gist(text: &str, numbers: &[Range<usize>]) -> Fingerprint {
    let (tokens, formulas) = (tokens(text), Formulas::of(text));
    let (mut kept, mut is_counted) = (Vec::new(), false);
    for (at, (token, bytes)) in tokens.iter().enumerate() {
        let number = numbers.get(numbers.partition_point(|number| number.end < bytes.start));
        let touches = number.is_some_and(|number| number.start <= bytes.end);
        let written = &text[bytes.clone()];
        let next = tokens.get(at + 1).map(|(token, _)| token);
        let in_mathematics = formulas.cover(bytes.start);
        kept.extend(match token {
            Token::Numeral(digits) => Some(digits.clone()),
            Token::Hyphen => (touches || in_mathematics).then(|| "-".to_owned()),
            Token::Mark(mark) => {
                let is_punctuation = ",.;:?'\"—…".contains(*mark) || *mark == '!' && !touches;
                (in_mathematics || !is_punctuation).then(|| mark.to_string())
            }
            // A letter is a variable or an outcome, and its case matters.
            Token::Word(word) if word.chars().count() == 1 => {
                let is_english = matches!(written, "a" | "I" | "s") || written == "A" && at == 0;
                (in_mathematics || touches || !is_english).then(|| written.to_owned())
            }
            Token::Word(word) if in_mathematics => {
                Some(if written.is_ascii() { written } else { word }.to_owned())
            }
            Token::Word(word) => {
                let is_a_unit = is_counted && !NOT_NOUNS.split(' ').any(|other| other == word);
                let is_a_name = at > 0 && written.starts_with(char::is_uppercase)
                    || text[bytes.end..].starts_with('(');
                let compares = matches!(next, Some(Token::Word(next)) if next == "than");
                // "From heap 72" is not "to heap 72".
                let is_a_limit =
                    matches!(&**word, "from" | "to" | "through" | "by" | "at" | "since")
                        && number.is_some_and(|number| {
                            text[bytes.end..number.start.max(bytes.end)]
                                .split_whitespace()
                                .nth(2)
                                .is_none()
                        });
                (touches || is_a_unit || is_a_name || compares || is_a_limit || carries(word))
                    .then(|| word.clone())
            }
        });
        is_counted = number.is_some_and(|number| number.end == bytes.end)
            || is_counted && *token == Token::Hyphen;
    }
    Fingerprint::of(&kept.join(" _ "))
}
