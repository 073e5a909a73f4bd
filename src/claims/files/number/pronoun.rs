//! When "one" is not a count.
//!
//! The rule errs towards counting: a pronoun taken for a number costs an exemption, but a number
//! taken for a pronoun is never checked. "One" is skipped only
//!
//! - in "one another", "one's", "one-sided", "no one" and "one … at a time";
//! - where it stands for a noun: after a determiner or an adjective ("the one", "every one",
//!   "the last one", "a tame one") and before no noun, so that "the one game" still counts;
//! - in "is one of", "was not one of" and the like;
//! - where it is a person who reasons: "one sees", "one can easily show".

use super::Token;

const DETERMINERS: &str = "the this that each every any which either neither another";
const ADJECTIVES: &str = "first second third last next previous earlier later other same only \
    right wrong new old small smaller smallest large larger largest cheapest normal misère";
/// Words that cannot be the thing counted.
pub(crate) const NOT_NOUNS: &str = "a an the this that these those each which who whose where when it they \
    we of in on at to by for from with without and or but than as is was has does can may will \
    above below here there";
const MODALS: &str = "can cannot could may might must should would will";
const VERBS: &str = "show prove see check verify say ask think expect hope suppose assume imagine \
    guess wonder argue conclude deduce derive obtain find get compute define note notice observe \
    want need know learn try write tell believe suspect";

/// Whether the token at `at` is "one" used as a pronoun.
pub(super) fn is_pronoun(tokens: &[Token], at: usize) -> bool {
    let token = |offset: isize| at.checked_add_signed(offset).and_then(|at| tokens.get(at));
    let is = |offset: isize, list: &str| match token(offset) {
        Some(Token::Word(word)) => list.split(' ').any(|listed| listed == word),
        _ => false,
    };
    let idiom = is(1, "another")
        || is(-1, "no")
        || token(1) == Some(&Token::Mark('\'')) && is(2, "s")
        || token(1) == Some(&Token::Hyphen) && is(2, "sided")
        || (1..=3).any(|at| is(at, "at") && is(at + 1, "a") && is(at + 2, "time"));
    let described = is(-2, "a an")
        && matches!(token(-1), Some(Token::Word(_)))
        && !is(-1, "mere further single value size");
    let before_no_noun = is(1, NOT_NOUNS) || matches!(token(1), None | Some(Token::Mark(_)));
    let stands_for_a_noun =
        (is(-1, DETERMINERS) || is(-1, ADJECTIVES) && is(-2, DETERMINERS) || described)
            && before_no_noun
            && !(is(-1, "that which") && is(1, "of in"));
    let is_a_member = is(1, "of") && (is(-1, "is was") || is(-1, "not") && is(-2, "is was"));
    let ends_with = |offset: isize, ending: &str| match token(offset) {
        Some(Token::Word(word)) => word.strip_suffix(ending),
        _ => None,
    };
    let verb = 2 + isize::from(is(2, "not also now then") || ends_with(2, "ly").is_some());
    let reasons = !is(-1, "only exactly just not least most but")
        && (is(1, MODALS) && is(verb, VERBS)
            || ends_with(1, "s").is_some_and(|stem| VERBS.split(' ').any(|verb| verb == stem)));
    is(0, "one") && (idiom || stands_for_a_noun || is_a_member || reasons)
}
