//! The claim file's side: a search's `stated` figures follow what it computed.

use itertools::Itertools;

use super::Splice;
use crate::{
    files::{Claim, ClaimFile, Entry, Figure, FileError, Number, yaml::Outline},
    index::Checked,
};

/// Restates the figures of a search that have moved, and returns the key and the complaint for each
/// one that needs a person.
pub(super) fn restate(claim: &mut Claim, checked: &Checked) -> Vec<(String, String)> {
    let mut left = Vec::new();
    for (key, stated) in &mut claim.stated {
        let computed = checked.evidence.computed.iter().filter(|(own, _)| own == key);
        let computed = computed.map(|(_, value)| value).collect_vec();
        let restated = match computed[..] {
            _ if computed.iter().all(|computed| stated.admits(computed)) => continue,
            _ if claim.read_from.contains_key(key) => {
                Err("the essay gives it in other words (`read_from`)")
            }
            [computed] => restated(&stated.0, computed),
            _ => Err("the test computes it in more than one way"),
        };
        match restated {
            Ok(restated) => stated.0 = restated,
            Err(doubt) => {
                let computed = computed.iter().join(" and ");
                let problem = format!("states {key} = {stated}; computed {computed}, and {doubt}");
                left.push((key.clone(), problem));
            }
        }
    }
    left
}

/// The figure as it would be written, or why it is left as it is.
fn restated(stated: &Entry, computed: &Entry) -> Result<Entry, &'static str> {
    if stated.items().len() != computed.items().len() {
        return Err("the list has another length");
    }
    let item = |(old, new): (&String, &String)| -> Result<_, &str> {
        if Figure(Entry::One(old.clone())).admits(&Entry::One(new.clone())) {
            return Ok(old.clone());
        }
        let (_, number) =
            Number::alone_in(old).zip(Number::alone_in(new)).ok_or("it is not one exact number")?;
        Ok(number.written_like(old).unwrap_or_else(|| number.to_string()))
    };
    let mut items: Vec<_> = stated.items().iter().zip(computed.items()).map(item).try_collect()?;
    Ok(if let Entry::One(_) = stated { Entry::One(items.remove(0)) } else { Entry::List(items) })
}

/// The splices that turn the `text` of the claim file `old` into that of `new`.
pub(super) fn splices(
    text: &str,
    old: &ClaimFile,
    new: &ClaimFile,
) -> Result<Vec<Splice>, FileError> {
    let (outline, mut splices) = (Outline::of(text, &old.path)?, Vec::new());
    for (place, (old, new)) in old.claims.iter().zip(&new.claims).enumerate() {
        for ((key, old), new) in old.stated.iter().zip(new.stated.values()) {
            let items = old.0.items().iter().zip(new.0.items()).enumerate();
            for (item, (_, new)) in items.filter(|(_, (old, new))| old != new) {
                let steps = ["claims", &place.to_string(), "stated", key, &item.to_string()];
                splices
                    .extend(outline.find(&steps).map(|bytes| Splice { bytes, new: new.clone() }));
            }
        }
    }
    // Figures that are aliases of one anchor have the same bytes.
    splices.sort_by_key(|it| it.bytes.start);
    splices.dedup_by_key(|it| it.bytes.start);
    if ClaimFile::parse(&Splice::all(text, &splices), &old.path).ok().as_ref() != Some(new) {
        let cause = "cannot have its figures rewritten in place; write each one out, with no alias";
        return Err(FileError::new(&old.path, cause));
    }
    Ok(splices)
}
