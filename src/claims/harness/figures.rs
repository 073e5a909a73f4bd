//! A computed figure against the one that the essay states.

use itertools::Itertools;

use super::Claim;
use crate::files::{Entry, Figure, Kind};

impl Claim {
    /// How `computed` differs from the figure `key`, if it does. The error is a fault of the entry.
    pub(super) fn mismatch(&self, key: &str, computed: &Entry) -> Result<Option<String>, String> {
        let (place, stated) = (self.place(), self.written.stated.get(key));
        let states = |stated: &Figure| {
            let (line, others) = self.lines(key);
            format!("{line} states {key} = {stated}; computed {computed}{others}")
        };
        if self.written.kind != Kind::Erratum {
            return match stated {
                Some(stated) => Ok((!stated.admits(computed)).then(|| states(stated))),
                None => Err(format!(
                    "{place} does not state `{key}`; computed {computed}. Add the essay's figure \
                     under `stated`, or use `claim.line` if the essay gives none"
                )),
            };
        }
        if let Some(stated) = stated.filter(|stated| stated.admits(computed)) {
            return Err(format!(
                "{}\n  `stated` at {place} has to keep the false figure. If the essay is corrected, \
                 retire the erratum with `corrected: true`; if it was right all along, this is no erratum.",
                states(stated)
            ));
        }
        match self.written.correct.get(key) {
            Some(correct) => Ok((!correct.admits(computed)).then(|| {
                format!(
                    "{} is corrected to {key} = {correct}; computed {computed}",
                    self.lines(key).0
                )
            })),
            None => Err(format!("{place} has no `{key}` under `correct`; computed {computed}")),
        }
    }

    /// The first line of the essay that gives a figure, and a remark that lists any others.
    fn lines(&self, key: &str) -> (String, String) {
        let coverage = &self.essay.coverage;
        let (essay, lines) = (&coverage.file().essay, coverage.lines_of(&self.written, key));
        let mut lines = lines.iter().map(|line| format!("{essay}:{line}"));
        let first = lines.next().unwrap_or_else(|| self.place());
        let others = lines.join(", ");
        (first, if others.is_empty() { others } else { format!(" (also {others})") })
    }
}
