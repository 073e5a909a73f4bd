//! Reading rulesets, heap sizes and the names of conventions.

use std::{fmt::Display, str::FromStr};

use itertools::Itertools;
use strsim::normalized_damerau_levenshtein;

use super::scanner::Scanner;
use crate::{
    impartial::{Counters, Ruleset, RulesetError},
    partizan::{SumRule, Universe},
    play::{NotationError, Play},
};

impl Scanner<'_> {
    /// Whether a ruleset comes next, and not a number or a run of downs.
    pub fn at_ruleset(&mut self) -> bool {
        self.look_ahead(|text| {
            text.digits();
            text.take('.')
        }) || self.look_ahead(|text| {
            text.take_while(char::is_alphabetic).chars().any(|letter| letter != 'v')
        })
    }

    /// The next word in lower case. An apostrophe belongs to it, so that `dawson's` is not `dawson`.
    fn word(&mut self) -> String {
        self.take_while(|c| c.is_alphabetic() || matches!(c, '_' | '\'')).to_lowercase()
    }

    /// Steps over the word `wanted` if it comes next, in any letter case.
    pub fn take_word(&mut self, wanted: &str) -> bool {
        let found = self.look_ahead(Self::word) == wanted;
        if found {
            self.word();
        }
        found
    }

    pub fn ruleset(&mut self) -> Result<Ruleset, NotationError> {
        let start = self.place;
        let word = self.word();
        let ruleset = match word.as_str() {
            "" => return self.octal_code(),
            "nim" => Ok(Ruleset::NIM),
            "kayles" => Ok(Ruleset::KAYLES),
            "dawson" | "dawsons_chess" => Ok(Ruleset::DAWSON),
            "dawsons_kayles" => Ruleset::octal(&[0, 0, 7]),
            "treblecross" => Ruleset::octal(&[0, 0, 0, 7]),
            "sub" => Ruleset::subtraction(self.sizes('{', '}')?),
            _ => {
                let advice = beyond_the_notation(&word).unwrap_or_else(|| unknown_name(&word));
                return Err(self.fault(start, advice));
            }
        };
        ruleset.map_err(|cause| self.fault(start, cause))
    }

    fn octal_code(&mut self) -> Result<Ruleset, NotationError> {
        let start = self.place;
        let whole = self.digits();
        if !self.take('.') {
            self.place = start;
            return Err(self.expected("a ruleset, such as nim, kayles, dawson, 0.07 or sub{1,3,4}"));
        }
        let fraction = self.take_while(|c| c.is_ascii_hexdigit());
        if whole.is_empty() && fraction.is_empty() {
            return Err(self.expected("the digits of an octal code"));
        }
        if whole.len() > 1 {
            return Err(self.fault(start, RulesetError::EndlessCode));
        }
        if let Some((place, digit)) = fraction.char_indices().find(|(_, c)| !c.is_digit(8)) {
            let cause = format!(
                "{digit} is not an octal digit; hexadecimal codes, in which a move may leave three heaps, are not supported"
            );
            return Err(self.fault(start + whole.len() + 1 + place, cause));
        }
        let digits =
            format!("{whole:0>1}{fraction}").bytes().map(|digit| digit - b'0').collect_vec();
        Ruleset::octal(&digits).map_err(|cause| self.fault(start, cause))
    }

    /// A list of counts between brackets.
    pub fn sizes(&mut self, open: char, close: char) -> Result<Vec<Counters>, NotationError> {
        if !self.take_spaced(open) {
            return Err(self.expected(&format!("`{open}`")));
        }
        let mut sizes = Vec::new();
        while !self.take_spaced(close) {
            if !sizes.is_empty() && !self.take(',') {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
            self.skip_spaces();
            let start = self.place;
            sizes.push(self.counters()?);
            if sizes.len() > 1 && self.place - start == 3 && sizes[sizes.len() - 1] < Counters(100)
            {
                return Err(self.fault(
                    start,
                    "commas separate heaps: write a large number without them, as in 1000000",
                ));
            }
        }
        Ok(sizes)
    }

    fn counters(&mut self) -> Result<Counters, NotationError> {
        let start = self.place;
        match self.digits().parse() {
            Ok(size) if Counters(size) <= Counters::LIMIT => Ok(Counters(size)),
            _ if self.place == start => Err(self.expected("a whole number of counters")),
            _ => Err(self.fault(start, "a heap may hold at most 10^12 counters")),
        }
    }
}

/// The way forward with the two games that the essays discuss and the notation lacks.
fn beyond_the_notation(word: &str) -> Option<String> {
    let name = ["wythoff", "moore"].into_iter().find(|name| word.starts_with(name))?;
    Some(format!(
        "in `{name}` one turn may take from several heaps, which no ruleset or play here allows. \
         The claims about it are in bouton_to_grundy, and `cargo test {name}` runs them. \
         To play it, give its moves as a function: see docs/notation.md, \"A game of one's own\""
    ))
}

/// The name that `wrong` is most likely a slip for, if any is close.
fn nearest<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let rated = names.into_iter().map(|name| (normalized_damerau_levenshtein(wrong, name), name));
    let (likeness, name) = rated.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness >= 0.6).then_some(name)
}

fn unknown_name(word: &str) -> String {
    let symbol = [("up", "^"), ("down", "v"), ("star", "*"), ("zero", "0"), ("v", "v")];
    let near = symbol.iter().find(|(name, _)| *name == word).map(|&(_, symbol)| symbol);
    let names = [
        "nim",
        "kayles",
        "dawson",
        "dawsons_chess",
        "dawsons_kayles",
        "treblecross",
        "sub",
        "tiny",
        "miny",
    ];
    match near.or_else(|| nearest(word, names)) {
        Some(game) if game == word && game != "v" => {
            format!("`{word}` is a single game, and not a ruleset")
        }
        // Two different games bear Dawson's name.
        Some("dawson" | "dawsons_chess") => format!(
            "unknown name `{word}`; did you mean `dawson`? That is Dawson's chess, 0.137; Dawson's Kayles, 0.07, is `dawsons_kayles`"
        ),
        Some(near) => format!("unknown name `{word}`; did you mean `{near}`?"),
        None => format!(
            "unknown name `{word}`; the rulesets are nim, kayles, dawson, dawsons_kayles, treblecross, octal codes such as 0.07, and sub{{1,3,4}}"
        ),
    }
}

/// The one of a few `choices` that prints as `text`, in any letter case.
fn one_of<T: Copy + Display>(text: &str, what: &str, choices: &[T]) -> Result<T, NotationError> {
    let word = text.trim().to_lowercase().replace('è', "e").replace('\u{300}', "");
    let (word, names) =
        (word.replace(['_', ' '], "-"), choices.iter().map(T::to_string).collect_vec());
    names.iter().position(|name| *name == word).map(|place| choices[place]).ok_or_else(|| {
        let advice = match nearest(&word, names.iter().map(String::as_str)) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("choose from {}", names.join(", ")),
        };
        let cause = beyond_the_notation(&word).unwrap_or(format!("unknown {what}; {advice}"));
        NotationError::new(text, 0, cause)
    })
}

impl FromStr for Ruleset {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Scanner::whole(text, Scanner::ruleset)
    }
}

impl FromStr for Counters {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Scanner::whole(text, Scanner::counters)
    }
}

impl FromStr for Play {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        one_of(text, "play", &[Self::Normal, Self::Misere, Self::Pass])
    }
}

impl FromStr for SumRule {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        one_of(text, "sum", &Self::BOTH)
    }
}

impl FromStr for Universe {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        one_of(text, "universe", &Self::EACH)
    }
}
