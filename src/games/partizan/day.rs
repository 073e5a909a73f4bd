//! The values born by a given day: 1, 4, 22 and 1,474 of them by days 0 to 3.

use indexmap::IndexSet;
use itertools::iproduct;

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
            let forms = born.iter().map(|value| value.form());
            let sides = antichains(forms, |g, h| Ok(self.compare(g, h)?.is_some()))?;
            for (left, right) in iproduct!(&sides, &sides) {
                born.insert(
                    self.simplify(Sides { left: left[..].into(), right: right[..].into() })?,
                );
            }
        }
        Ok(born.into_iter().collect())
    }
}

/// The sets of `forms` in which no two `are_comparable`, the smaller sets first.
pub(super) fn antichains(
    forms: impl IntoIterator<Item = Form>,
    mut are_comparable: impl FnMut(Form, Form) -> Result<bool, Exhausted>,
) -> Result<Vec<Vec<Form>>, Exhausted> {
    let mut antichains = vec![Vec::new()];
    for form in forms {
        'antichain: for antichain in antichains.clone() {
            for &member in &antichain {
                if are_comparable(member, form)? {
                    continue 'antichain;
                }
            }
            antichains.push([antichain, vec![form]].concat());
        }
    }
    antichains.sort_by_key(Vec::len);
    Ok(antichains)
}
