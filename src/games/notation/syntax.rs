//! The grammar of positions. Nothing is computed here, so every fault is found before any search.

use itertools::Itertools;
use num_bigint::BigInt;

use super::{LONGEST_EXPRESSION, scanner::Scanner};
use crate::{
    impartial::Heaps,
    partizan::{Dyadic, Name, Sides},
    play::{Nimber, NotationError, deeper},
};

const DEEPEST_NESTING: usize = 200;
const LATEST_BIRTHDAY: u64 = 2_000;

/// No name born in time needs more digits in one number, and longer ones are slow to convert.
const MOST_DIGITS: usize = 1_000;

/// The terms of a sum.
pub(super) type Sum = Vec<Term>;

#[derive(Clone)]
pub(super) enum Term {
    Name(Name),
    Braces(Sides<Vec<Sum>>),
    /// {G, H} = {G, H | G, H}. It is a fault, at the place of the `}`, unless they are impartial.
    Impartial(Vec<Sum>, usize),
    /// ±{G, H} = {G, H | −G, −H}
    Switch(Vec<Sum>),
    Heaps(Heaps),
}

/// {G | H}
fn braces(left: Sum, right: Sum) -> Sum {
    vec![Term::Braces(Sides { left: vec![left], right: vec![right] })]
}

/// Tiny(G) = {0 | {0 | −G}}
fn tiny(game: Sum) -> Sum {
    braces(Sum::new(), braces(Sum::new(), negative(game)))
}

fn negative(sum: Sum) -> Sum {
    let each = |options: Vec<Sum>| options.into_iter().map(negative).collect();
    let negated = |term| match term {
        Term::Name(name) => Term::Name(-&name),
        Term::Braces(Sides { left, right }) => {
            Term::Braces(Sides { left: each(right), right: each(left) })
        }
        own_negative @ (Term::Impartial(..) | Term::Switch(_) | Term::Heaps(_)) => own_negative,
    };
    deeper(|| sum.into_iter().map(negated).collect())
}

fn born_too_late(name: &Name) -> String {
    let reason = if name.star.0 > LATEST_BIRTHDAY {
        "a larger nimber can be written as a heap, nim(n)"
    } else if name.number.birthday() > LATEST_BIRTHDAY {
        "the integer n is born on day |n|, and a fraction a day later for each binary place"
    } else {
        "the days of its number, its ups and its nimber add up"
    };
    format!("a named game must be born by the limit of day 2,000; {reason}")
}

pub(super) fn parse(text: &str) -> Result<Sum, NotationError> {
    Scanner::whole(text, |scanner| scanner.sum(0))
}

/// A run of bars between braces.
#[derive(Clone, Copy)]
struct Bars {
    place: usize,
    count: usize,
}

impl Scanner<'_> {
    fn sum(&mut self, depth: usize) -> Result<Sum, NotationError> {
        let mut terms = self.term(depth)?;
        loop {
            self.skip_spaces();
            if (self.peek(), self.ahead(1)) == (Some('+'), Some('-')) {
                let cause = "`+-` after a term is ambiguous: write `a + -b` to add a negative, or `a + +-b` to add ±b";
                return Err(self.fault(self.place, cause));
            } else if self.take('+') {
                terms.extend(self.term(depth)?);
            } else if self.take('-') {
                terms.extend(negative(self.term(depth)?));
            } else {
                return Ok(terms);
            }
        }
    }

    fn check_depth(&self, depth: usize) -> Result<(), NotationError> {
        if depth > DEEPEST_NESTING {
            return Err(self.fault(
                self.place,
                format_args!("nested deeper than the limit of {DEEPEST_NESTING}"),
            ));
        }
        Ok(())
    }

    fn term(&mut self, depth: usize) -> Result<Sum, NotationError> {
        self.skip_spaces();
        let start = self.place;
        if self.take_word("tiny") {
            return Ok(tiny(self.argument(depth)?));
        }
        if self.take_word("miny") {
            return Ok(negative(tiny(self.argument(depth)?)));
        }
        if self.at_multiple() {
            return self.multiple(depth + 1);
        }
        let signed_number = self.look_ahead(|text| text.take('-') && text.at_number());
        if signed_number || !matches!(self.peek(), Some('+' | '±' | '-' | '(' | '{')) {
            return Ok(vec![if self.at_ruleset() {
                self.heaps()?
            } else {
                Term::Name(self.name()?)
            }]);
        }
        self.check_depth(depth + 1)?;
        if self.take('-') {
            Ok(negative(self.term(depth + 1)?))
        } else if self.take('{') {
            Ok(vec![self.braces(start, depth + 1)?])
        } else if self.take('(') {
            let sum = self.sum(depth + 1)?;
            if self.take(')') {
                Ok(sum)
            } else {
                Err(self.expected(&format!("`+`, or `)` to close column {}", start + 1)))
            }
        } else if self.take('±') || (self.take('+') && self.take('-')) {
            Ok(vec![self.switch(depth + 1)?])
        } else {
            self.place = start;
            Err(self.expected("a game"))
        }
    }

    /// The game in parentheses after `Tiny` or `Miny`.
    fn argument(&mut self, depth: usize) -> Result<Sum, NotationError> {
        self.skip_spaces();
        if self.peek() != Some('(') {
            return Err(self.expected("a game in parentheses, as in Tiny(1)"));
        }
        self.term(depth)
    }

    /// What follows `+-`. Here braces with no bar list Left's options.
    fn switch(&mut self, depth: usize) -> Result<Term, NotationError> {
        let in_braces = self.look_ahead(|text| text.take_spaced('{'));
        let mut game = self.term(depth)?;
        Ok(Term::Switch(match game.as_mut_slice() {
            [Term::Impartial(options, _)] if in_braces => std::mem::take(options),
            _ => vec![game],
        }))
    }

    fn at_number(&mut self) -> bool {
        self.skip_spaces();
        self.peek().is_some_and(|c| c.is_ascii_digit()) && !self.at_ruleset() && !self.at_multiple()
    }

    /// Whether n·G comes next. A dot before a digit is that of an octal code, and so is a full stop,
    /// unless an arrow or a star follows.
    fn at_multiple(&mut self) -> bool {
        self.look_ahead(|text| {
            !text.digits().is_empty()
                && text.take_spaced('.')
                && match text.peek() {
                    None | Some('0'..='9') => false,
                    Some('^' | 'v' | '⇑' | '⇓' | '*') => true,
                    _ => text.as_written(text.place - 1) != Some('.'),
                }
        })
    }

    /// n·G is the sum of n copies of G.
    fn multiple(&mut self, depth: usize) -> Result<Sum, NotationError> {
        self.check_depth(depth)?;
        let (start, before, copies) = (self.place, self.growth, self.count() as usize);
        self.take_spaced('.');
        let bracketed = self.look_ahead(|text| text.take_spaced('('));
        let first = self.place;
        let game = self.term(depth)?;
        if let (false, [Term::Name(name)]) = (bracketed, game.as_slice())
            && name.is_compound()
        {
            let cause = "a multiple of this name is ambiguous: write 2·(^*) for two of ^*, or 2·^ + * for one star";
            return Err(self.fault(first, cause));
        }
        let each = self.place - first + self.growth - before;
        self.growth = self.growth.saturating_add(each.saturating_mul(copies.saturating_sub(1)));
        if self.growth > LONGEST_EXPRESSION {
            return Err(self.fault(start, "written out, this multiple passes the limit of 64 KiB"));
        }
        Ok(std::iter::repeat_n(game, copies).flatten().collect())
    }

    fn heaps(&mut self) -> Result<Term, NotationError> {
        let start = self.place;
        let has_sizes = self.look_ahead(|text| {
            text.digits();
            !text.take('.') || {
                text.take_while(|c| c.is_ascii_hexdigit() || c == '.');
                text.take_spaced('(')
            }
        });
        if !has_sizes {
            let cause = "write a number as a fraction, such as 3/4, and an octal game with its heaps, such as 0.07(5)";
            return Err(self.fault(start, cause));
        }
        let ruleset = self.ruleset()?;
        if !self.look_ahead(|text| text.take_spaced('(')) {
            return Err(self.expected(&format!("heap sizes, as in {ruleset}(3,5)")));
        }
        Ok(Term::Heaps(ruleset.sum(self.sizes('(', ')')?)))
    }

    fn name(&mut self) -> Result<Name, NotationError> {
        let start = self.place;
        let name = Name { number: self.number()?, ups: self.ups(), star: self.star() };
        if self.place == start {
            Err(self.expected("a game"))
        } else if name.birthday() > LATEST_BIRTHDAY {
            Err(self.fault(start, born_too_late(&name)))
        } else {
            Ok(name)
        }
    }

    fn number(&mut self) -> Result<Dyadic, NotationError> {
        let start = self.place;
        let negative = self.take('-');
        if !self.at_number() {
            return Ok(Dyadic::default());
        }
        let numerator = self.integer()?;
        let denominator = if self.take('/') { self.integer()? } else { BigInt::from(1) };
        let number = Dyadic::fraction(numerator, &denominator).ok_or_else(|| {
            self.fault(
                start,
                "this fraction is not dyadic: the denominator must be a power of two, as in 3/8",
            )
        })?;
        Ok(if negative { -&number } else { number })
    }

    fn integer(&mut self) -> Result<BigInt, NotationError> {
        let start = self.place;
        let digits = self.digits();
        if digits.len() > MOST_DIGITS {
            return Err(
                self.fault(start, "a number this long is born after the limit of day 2,000")
            );
        }
        digits.parse().map_err(|_| self.expected("a denominator"))
    }

    fn ups(&mut self) -> i64 {
        for (single, double, sign) in [('^', '⇑', 1), ('v', '⇓', -1)] {
            let arrows = self.take_while(|c| c == single || c == double);
            match arrows.chars().map(|arrow| if arrow == double { 2 } else { 1 }).sum() {
                0 => {}
                1 => return sign * i64::from(self.count()),
                written_out => return sign * written_out,
            }
        }
        0
    }

    fn star(&mut self) -> Nimber {
        Nimber(if self.take('*') { self.count().into() } else { 0 })
    }

    /// The count after `^`, `v` or `*`, or before `·`. One that overflows is far past every limit.
    fn count(&mut self) -> u32 {
        let digits = self.digits();
        if digits.is_empty() { 1 } else { digits.parse().unwrap_or(u32::MAX) }
    }

    fn braces(&mut self, start: usize, depth: usize) -> Result<Term, NotationError> {
        let mut lists = vec![self.options(depth)?];
        let mut bars = Vec::new();
        while self.peek() == Some('|') {
            bars.push(Bars { place: self.place, count: self.take_while(|c| c == '|').len() });
            lists.push(self.options(depth)?);
        }
        let close = self.place;
        if !self.take('}') {
            let bar = if bars.is_empty() { " `|`" } else { "" };
            return Err(self.expected(&format!("`,`,{bar} or `}}` to close column {}", start + 1)));
        }
        if bars.is_empty() {
            return Ok(Term::Impartial(lists.swap_remove(0), close));
        }
        self.split_at_longest(lists, &bars, depth)
    }

    fn options(&mut self, depth: usize) -> Result<Vec<Sum>, NotationError> {
        self.skip_spaces();
        // Books mark an empty side with a dot.
        if self.look_ahead(|text| text.take('.') && (text.take_spaced('|') || text.take('}'))) {
            self.take('.');
            self.skip_spaces();
        }
        let mut options = Vec::new();
        if !matches!(self.peek(), None | Some('|' | '}')) {
            options.push(self.sum(depth)?);
            while self.take(',') {
                options.push(self.sum(depth)?);
            }
        }
        Ok(options)
    }

    /// The longest run of bars binds last: {2|0||0} is {{2|0}|0}.
    fn split_at_longest(
        &self,
        mut lists: Vec<Vec<Sum>>,
        bars: &[Bars],
        depth: usize,
    ) -> Result<Term, NotationError> {
        self.check_depth(depth)?;
        let longest = (0..bars.len()).max_set_by_key(|&run| bars[run].count);
        let &[middle] = longest.as_slice() else {
            let cause =
                "these bars are ambiguous: write {a|b||c} for {{a|b}|c}, or {a||b|c} for {a|{b|c}}";
            return Err(self.fault(bars[longest[1]].place, cause));
        };
        let side = |lists: Vec<Vec<Sum>>, bars: &[Bars]| match bars {
            [] => Ok(lists.into_iter().flatten().collect()),
            _ => Ok(vec![vec![self.split_at_longest(lists, bars, depth + 1)?]]),
        };
        let right = lists.split_off(middle + 1);
        Ok(Term::Braces(Sides {
            left: side(lists, &bars[..middle])?,
            right: side(right, &bars[middle + 1..])?,
        }))
    }
}
