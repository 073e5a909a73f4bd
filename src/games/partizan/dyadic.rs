//! The numbers that are finite games: fractions whose denominator is a power of two.

use std::{
    cmp::Ordering,
    fmt,
    ops::{Add, Neg},
};

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};

use super::Sides;

/// `numerator` / 2^`exponent`, in lowest terms.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Dyadic {
    numerator: BigInt,
    exponent: u64,
}

impl Dyadic {
    fn new(numerator: BigInt, exponent: u64) -> Self {
        let common = numerator.trailing_zeros().map_or(exponent, |twos| twos.min(exponent));
        Self { numerator: numerator >> common, exponent: exponent - common }
    }

    /// The quotient, if it is defined and dyadic.
    pub fn fraction(numerator: BigInt, denominator: &BigInt) -> Option<Self> {
        let exponent = denominator.trailing_zeros()?;
        let odd = denominator >> exponent;
        (&numerator % &odd).is_zero().then(|| Self::new(numerator / odd, exponent))
    }

    pub fn integer(value: i64) -> Self {
        Self::new(value.into(), 0)
    }

    fn numerator_over(&self, exponent: u64) -> BigInt {
        &self.numerator << (exponent - self.exponent)
    }

    pub fn half(self) -> Self {
        Self::new(self.numerator, self.exponent + 1)
    }

    /// How the number compares with zero.
    pub fn sign(&self) -> Ordering {
        self.numerator.cmp(&BigInt::ZERO)
    }

    /// The number in units of 2^−`places`, rounded down, or the nearest that an `i32` holds.
    pub fn floor_to(&self, places: u64) -> i32 {
        let beyond = if self.sign().is_lt() { i32::MIN } else { i32::MAX };
        ((&self.numerator << places) >> self.exponent).to_i32().unwrap_or(beyond)
    }

    pub fn birthday(&self) -> u64 {
        let whole = (self.numerator.abs() >> self.exponent).to_u64().unwrap_or(u64::MAX);
        whole.saturating_add(self.exponent + u64::from(self.exponent > 0))
    }

    /// The options of the canonical form: n + 1 = {n | }, and m/2ᵏ = {(m − 1)/2ᵏ | (m + 1)/2ᵏ}.
    pub fn options(&self) -> Sides<Option<Self>> {
        let step = |by: i8| Self::new(&self.numerator + by, self.exponent);
        Sides {
            left: (self.exponent > 0 || self.sign().is_gt()).then(|| step(-1)),
            right: (self.exponent > 0 || self.sign().is_lt()).then(|| step(1)),
        }
    }
}

impl Ord for Dyadic {
    fn cmp(&self, other: &Self) -> Ordering {
        if self.exponent == other.exponent {
            return self.numerator.cmp(&other.numerator);
        }
        (self + &-other).sign()
    }
}

impl PartialOrd for Dyadic {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Dyadic {
    type Output = Dyadic;

    fn add(self, other: Self) -> Dyadic {
        let exponent = self.exponent.max(other.exponent);
        Dyadic::new(self.numerator_over(exponent) + other.numerator_over(exponent), exponent)
    }
}

impl Neg for &Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        Dyadic { numerator: -&self.numerator, exponent: self.exponent }
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exponent {
            0 => write!(f, "{}", self.numerator),
            exponent => write!(f, "{}/{}", self.numerator, BigInt::from(1) << exponent),
        }
    }
}
