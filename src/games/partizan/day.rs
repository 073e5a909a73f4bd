//! The values born by a given day: 1, 4, 22 and 1,474 of them by days 0 to 3.

use indexmap::IndexSet;
use itertools::iproduct;
use smallvec::SmallVec;

use super::{Arena, Form, Sides, Value};
use crate::play::{Day, Error, Exhausted};

impl Arena {
    /// Every value born by `day`, the older ones first.
    pub fn born_by(&mut self, day: Day) -> Result<Vec<Value>, Error> {
        if day > Day::LAST_LISTED {
            return Err(Error::TooManyGames(day));
        }
        let mut born = IndexSet::from([Value::ZERO]);
        for _ in 0..day.0 {
            // A canonical form has no dominated option, so each side is an antichain.
            let sides = self.antichains(&born)?;
            for (left, right) in iproduct!(&sides, &sides) {
                born.insert(self.simplify(Sides { left: left.clone(), right: right.clone() })?);
            }
        }
        Ok(born.into_iter().collect())
    }

    /// The sets of values that are confused with one another, the smaller sets first.
    fn antichains(
        &mut self,
        values: &IndexSet<Value>,
    ) -> Result<Vec<SmallVec<[Form; 4]>>, Exhausted> {
        let mut antichains = vec![SmallVec::<[Form; 4]>::new()];
        for value in values {
            'antichain: for mut antichain in antichains.clone() {
                for &member in &antichain {
                    if self.compare(member, value.form())?.is_some() {
                        continue 'antichain;
                    }
                }
                antichain.push(value.form());
                antichains.push(antichain);
            }
        }
        antichains.sort_by_key(SmallVec::len);
        Ok(antichains)
    }
}
