//! The one reader of numbers, in digits and in words, for sentences and for claim files.
//!
//! [`tokens`] cuts text into words, numerals and marks. [`words`] reads the numbers among them, and
//! [`pronoun`] says when "one" is none. [`spelling`] goes the other way.

mod formulas;
mod pronoun;
mod spelling;
mod tokens;
mod words;

use std::ops::Range;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Zero;
use serde::{Deserialize, Serialize};

use formulas::Formulas;
use tokens::{Token, tokens};

/// More digits than any number in an essay has, and few enough to parse at once.
const LONGEST_NUMBER: u16 = 400;

/// A number as digits: `107685`, `-1`, `2/3`, `0.137`, `3e-5`, or the `031` of a genus symbol.
#[derive(
    Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, derive_more::Display,
)]
pub struct Number(pub(crate) String);

impl Number {
    /// The numbers of a piece of plain text, in order.
    ///
    /// ```
    /// use cgt_harness::Number;
    ///
    /// let numbers = Number::all_in("about two thirds of nim(3,100) and {1|-1}");
    /// let digits: Vec<_> = numbers.iter().map(Number::to_string).collect();
    /// assert_eq!(digits, ["2/3", "3", "100", "1", "-1"]);
    /// ```
    pub fn all_in(text: &str) -> Vec<Self> {
        Self::located_in(text).into_iter().map(|(number, _)| number).collect()
    }

    /// The numbers of a piece of plain text, each with the bytes that spell it.
    pub(crate) fn located_in(text: &str) -> Vec<(Self, Range<usize>)> {
        let (tokens, bytes): (Vec<_>, Vec<_>) = tokens(text).into_iter().unzip();
        let spelt = |run: Range<usize>| bytes[run.start].start..bytes[run.end - 1].end;
        words::numbers(&tokens).into_iter().map(|(number, run)| (number, spelt(run))).collect()
    }

    /// The numeral that is the whole of `text`.
    pub(crate) fn alone_in(text: &str) -> Option<Self> {
        match &tokens(text)[..] {
            [(Token::Numeral(digits), _)] => Some(Self(digits.clone())),
            _ => None,
        }
    }

    /// Whether the two are one number, as `0.5` and `1/2` are.
    pub fn same_value(&self, other: &Self) -> bool {
        self == other || self.quantity().is_some_and(|own| Some(own) == other.quantity())
    }

    /// Its value, unless it is a string of digits: `031` is not 31.
    pub(crate) fn quantity(&self) -> Option<BigRational> {
        self.value().filter(|_| !matches!(self.0.as_bytes(), [b'0', b'0'..=b'9', ..]))
    }

    /// Its value, if it is a whole number.
    pub fn whole(&self) -> Option<i128> {
        self.0.parse().ok()
    }

    /// Its value, unless it is too long or divides by zero.
    pub(crate) fn value(&self) -> Option<BigRational> {
        let text = Some(self.0.as_str()).filter(|text| text.len() <= LONGEST_NUMBER.into())?;
        let (text, exponent) = text.split_once('e').unwrap_or((text, "0"));
        let (text, divisor) = text.split_once('/').unwrap_or((text, "1"));
        let (units, places) = text.split_once('.').unwrap_or((text, ""));
        let exponent =
            exponent.parse::<i16>().ok().filter(|n| n.unsigned_abs() <= LONGEST_NUMBER)?;
        let divisor = divisor.parse::<BigInt>().ok().filter(|divisor| !divisor.is_zero())?;
        let scale =
            BigRational::from_integer(10.into()).pow(i32::from(exponent) - places.len() as i32);
        Some(BigRational::new(format!("{units}{places}").parse().ok()?, divisor) * scale)
    }
}
