//! The essay's side: each tied number follows its claims.

use super::Splice;
use crate::{
    files::{Label, Number},
    prose::{Backing, Coverage, Finding, Labelled, Recorded, Slip},
};

/// A sentence with numbers that their claims no longer have.
pub(super) struct Rewrite {
    pub label: Label,
    pub splices: Vec<Splice>,
    /// All its numbers, once the splices are made.
    pub numbers: Vec<Number>,
    /// The numbers that a person has to write.
    pub left: Vec<Finding>,
}

impl Rewrite {
    /// `present` has the claims as they will be, beside the `text` as it is.
    pub fn of(
        text: &str,
        &Labelled { sentence, label, .. }: &Labelled,
        recorded: Option<&Recorded>,
        present: &Coverage,
    ) -> Option<Self> {
        let numbers = sentence.numbers.clone();
        let mut rewrite = Self { label, splices: Vec::new(), numbers, left: Vec::new() };
        let recorded = recorded.filter(|it| it.numbers.len() == sentence.numbers.len());
        for ((at, tied), place) in present.ties(label).iter().enumerate().zip(&sentence.places) {
            let Backing::Tied { anchor, slip: Some(Slip::Differs { found, .. }), .. } =
                &tied.backing
            else {
                continue;
            };
            // What the author has typed since is never overruled.
            if recorded.is_none_or(|it| it.numbers[at] != tied.number) {
                continue;
            }
            let bytes = place.bytes.clone();
            let (before, after) = (&text[..bytes.start], &text[bytes.end..]);
            // "8th" is no cardinal, and in TeX `2^9` may not become `2^10`.
            let fits = |new: &String| {
                !(after.starts_with(char::is_alphabetic)
                    || before.ends_with(['^', '_']) && new.len() > bytes.len())
            };
            if let Some(new) = found.written_like(&text[bytes.clone()]).filter(fits) {
                rewrite.splices.push(Splice { bytes, new });
                rewrite.numbers[at] = found.clone();
            } else {
                let problem = format!(
                    "sentence {label} says {}, and `{anchor}` is now {found}; write that yourself, \
                     since it is not in plain digits or cardinal words",
                    tied.number
                );
                rewrite.left.push(present.finding(place.line, problem));
            }
        }
        (!rewrite.splices.is_empty() || !rewrite.left.is_empty()).then_some(rewrite)
    }
}
