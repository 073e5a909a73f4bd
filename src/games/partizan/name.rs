//! The values with short names: a number, plus ups or downs, plus a nimber.
//!
//! They add part by part, so sums and comparisons among them need no recursion.

use std::{
    cmp::Ordering,
    fmt,
    ops::{Add, Neg},
};

use super::{Dyadic, Sides};
use crate::play::{Nimber, Player};

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Name {
    pub number: Dyadic,
    /// Downs are negative.
    pub ups: i64,
    pub star: Nimber,
}

impl Name {
    pub fn number(number: Dyadic) -> Self {
        Self { number, ..Self::default() }
    }

    pub fn nimber(star: Nimber) -> Self {
        Self { star, ..Self::default() }
    }

    pub fn as_number(&self) -> Option<&Dyadic> {
        (self.ups == 0 && self.star == Nimber::ZERO).then_some(&self.number)
    }

    pub fn as_nimber(&self) -> Option<Nimber> {
        (self.ups == 0 && self.number.sign().is_eq()).then_some(self.star)
    }

    /// Whether more than one of the three parts is there.
    pub fn is_compound(&self) -> bool {
        let parts = [self.number.sign().is_ne(), self.ups != 0, self.star != Nimber::ZERO];
        parts.into_iter().filter(|&is_there| is_there).count() > 1
    }

    /// The same number with other infinitesimals.
    pub fn with(&self, ups: i64, star: Nimber) -> Self {
        Self { number: self.number.clone(), ups, star }
    }

    /// The options of the canonical form.
    pub fn options(&self) -> Sides<Vec<Self>> {
        let number = || self.with(0, Nimber::ZERO);
        match (self.ups, self.star) {
            (0, Nimber::ZERO) => {
                let options = self.number.options();
                Sides::from_fn(|player| options[player].iter().cloned().map(Self::number).collect())
            }
            (0, Nimber(n)) => Sides::from_fn(|_| (0..n).map(|k| self.with(0, Nimber(k))).collect()),
            // ↑∗ = {0, ∗ | 0}
            (1, Nimber::STAR) => {
                Sides { left: vec![number(), self.with(0, Nimber::STAR)], right: vec![number()] }
            }
            // Otherwise G = {0 | G + ↓∗}.
            (1.., star) => Sides {
                left: vec![number()],
                right: vec![self.with(self.ups - 1, star + Nimber::STAR)],
            },
            (..0, _) => {
                let mirror = (-self).options();
                Sides::from_fn(|player| mirror[player.opponent()].iter().map(Neg::neg).collect())
            }
        }
    }

    /// The name whose canonical form has exactly these options, if there is one.
    pub fn with_options(options: &Sides<Vec<&Self>>) -> Option<Self> {
        let (left, right) = (options.left.first(), options.right.first());
        let guess = match (left, right) {
            (None, None) => Self::default(),
            (Some(left), None) => Self::number(&left.number + &Dyadic::integer(1)),
            (None, Some(right)) => Self::number(&right.number + &Dyadic::integer(-1)),
            (Some(left), Some(right)) if left.number != right.number => {
                Self::number((&left.number + &right.number).half())
            }
            (Some(left), _) if options.left == options.right => {
                left.with(0, Nimber(options.left.len() as u64))
            }
            (Some(left), Some(right)) if left.as_number().is_some() && options.right.len() == 1 => {
                right.with(right.ups + 1, right.star + Nimber::STAR)
            }
            (Some(left), _) => left.with(left.ups - 1, left.star + Nimber::STAR),
        };
        // An arena meets the options of a name in the order in which `options` lists them.
        let expected = guess.options();
        Player::BOTH
            .iter()
            .all(|&player| expected[player].iter().eq(options[player].iter().copied()))
            .then_some(guess)
    }

    pub fn birthday(&self) -> u64 {
        let ups = self.ups.unsigned_abs();
        // Each up that is played away flips a star, and ↑∗ is born a day late.
        let last_star = (self.star.0 ^ (ups & 1)).max(u64::from(ups > 0));
        self.number.birthday().saturating_add(ups).saturating_add(last_star)
    }

    /// Whether this value is at least `other`. Only ↑∗ has an up and is confused with zero.
    pub fn at_least(&self, other: &Self) -> bool {
        match (self.number.cmp(&other.number), self.ups - other.ups) {
            (Ordering::Equal, 0) => self.star == other.star,
            (Ordering::Equal, 1) => self.star + other.star != Nimber::STAR,
            (Ordering::Equal, ups) => ups > 0,
            (order, _) => order.is_gt(),
        }
    }
}

impl Add for &Name {
    type Output = Name;

    fn add(self, other: Self) -> Name {
        Name {
            number: &self.number + &other.number,
            ups: self.ups + other.ups,
            star: self.star + other.star,
        }
    }
}

impl Neg for &Name {
    type Output = Name;

    fn neg(self) -> Name {
        Name { number: -&self.number, ups: -self.ups, star: self.star }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.number.sign().is_ne() || self.as_number().is_some() {
            write!(f, "{}", self.number)?;
        }
        let arrow = if self.ups > 0 { "^" } else { "v" };
        match self.ups.unsigned_abs() {
            count @ 0..=2 => f.write_str(&arrow.repeat(count as usize))?,
            count => write!(f, "{arrow}{count}")?,
        }
        match self.star {
            Nimber::ZERO => Ok(()),
            Nimber::STAR => f.write_str("*"),
            star => write!(f, "*{star}"),
        }
    }
}
