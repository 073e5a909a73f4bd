//! Holds the essays to their records.

use std::path::PathBuf;

use serde::Serialize;

use super::{
    Citable, Essay, Finding, Labelled, Ledger, Recorded, Sentence, Shelf, Standing, ledger::list,
};
use crate::claims::{ESSAY_LIMIT_MIB, FileError, Kind, Label, Suite, read_text};

/// The result of an [`audit`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Audit {
    /// The counts for each essay that was read.
    pub essays: Vec<Tally>,
    /// What fails the audit.
    pub problems: Vec<Finding>,
    /// What does not: citations of former names, and files that no claim file covers.
    pub notes: Vec<Finding>,
}

/// How one essay's number-bearing sentences are accounted for.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// The essay's name.
    pub essay: String,
    /// How many sentences have a number.
    pub sentences: usize,
    /// How many of those are unchanged and claimed.
    pub claimed: usize,
    /// How many are unchanged and exempt.
    pub exempt: usize,
    /// How many test names the essay cites.
    pub citations: usize,
}

/// Audits the essays on a shelf, where every essay without a `source` must be.
/// With no shelf, audits those that have a `source`.
pub fn audit(suite: &Suite, shelf: Option<&Shelf>) -> Result<Audit, FileError> {
    let ledgers = Ledger::all(suite)?;
    let citable = Citable::new(ledgers.iter().map(Ledger::file));
    let mut audit = Audit::default();
    for ledger in &ledgers {
        match whereabouts(suite, ledger, shelf)? {
            Whereabouts::At(path) => {
                audit.add(ledger, &citable, &read_text(&path, ESSAY_LIMIT_MIB)?)
            }
            Whereabouts::Missing(problem) => audit.problems.push(problem),
            Whereabouts::Elsewhere => {}
        }
    }
    for (essay, path) in shelf.into_iter().flat_map(Shelf::essays) {
        if ledgers.iter().any(|ledger| ledger.file().essay == essay) {
            continue;
        }
        if suite.record_path(essay).exists() {
            let problem = format!("has a record but no claims; restore claims/{essay}.yaml");
            audit.problems.push(Finding::new(essay, None, problem));
        } else {
            let note = format!(
                "has no claim file and was not audited; `cargo claims new` starts one for {}",
                path.display()
            );
            audit.notes.push(Finding::new(essay, None, note));
        }
    }
    Ok(audit)
}

pub(super) enum Whereabouts {
    At(PathBuf),
    Missing(Finding),
    /// It is in the project and we are looking at a shelf, or the other way round.
    Elsewhere,
}

pub(super) fn whereabouts(
    suite: &Suite,
    ledger: &Ledger,
    shelf: Option<&Shelf>,
) -> Result<Whereabouts, FileError> {
    let (essay, source) = (&ledger.file().essay, ledger.file().source.as_ref());
    Ok(match (shelf, source) {
        (Some(shelf), _) => match shelf.find(essay)? {
            Some(path) => Whereabouts::At(path.to_owned()),
            None if source.is_some() => Whereabouts::Elsewhere,
            None => Whereabouts::Missing(ledger.finding(None, shelf.lacks(essay))),
        },
        (None, Some(source)) if suite.root().join(source).exists() => {
            Whereabouts::At(suite.root().join(source))
        }
        (None, Some(source)) => {
            let problem = format!("is missing: its `source`, {}, is not there", source.display());
            Whereabouts::Missing(ledger.finding(None, problem))
        }
        (None, None) => Whereabouts::Elsewhere,
    })
}

impl Audit {
    fn add(&mut self, ledger: &Ledger, citable: &Citable, text: &str) {
        let essay = Essay::parse(text);
        let labelled = ledger.record().label(&essay);
        let citations = citable.check(&ledger.file().essay, text);

        let numbered = labelled.iter().filter(|now| !now.sentence.numbers.is_empty());
        let linked = numbered.clone().filter(|now| now.standing == Standing::Unchanged);
        let listed = linked.filter(|now| ledger.is_listed(now.label));
        let claimed = listed.clone().filter(|now| ledger.is_claimed(now.label)).count();
        self.essays.push(Tally {
            essay: ledger.file().essay.clone(),
            sentences: numbered.count(),
            claimed,
            exempt: listed.count() - claimed,
            citations: citations.count,
        });

        let mut problems = ledger.mislabelled();
        problems.extend(labelled.iter().filter_map(|now| problem(ledger, now)));
        let removed = ledger.record().removed(&labelled);
        problems.extend(removed.into_iter().filter_map(|old| removal(ledger, old)));
        problems.extend(citations.unknown);
        problems.sort_by_key(|problem| problem.line);
        self.problems.extend(problems);
        self.notes.extend(citations.renamed);
    }
}

/// Whether the essay is held to a recorded sentence: it has a number, or a claim pins it.
fn is_held(ledger: &Ledger, old: &Recorded) -> bool {
    !old.numbers.is_empty() || ledger.is_claimed(old.label)
}

fn problem(ledger: &Ledger, now: &Labelled) -> Option<Finding> {
    let (label, numbers) = (now.label, &now.sentence.numbers);
    let problem = match now.standing {
        Standing::Changed(old) if is_held(ledger, old) => {
            let how = difference(old, now.sentence);
            let advice = retirement(ledger, label).unwrap_or_default();
            format!(
                "sentence {label} {how}{}. {advice}Run `cargo claims relink`",
                who(ledger, label)
            )
        }
        _ if numbers.is_empty() => return None,
        Standing::Unchanged if ledger.is_listed(label) => return None,
        Standing::Unchanged => ledger.unanswered_problem(label, numbers),
        Standing::Changed(_) | Standing::New => format!(
            "has a new sentence with a number ({}), neither claimed nor exempt: “{}” \
             Run `cargo claims relink`, then list {label} in {}",
            list(numbers),
            opening(&now.sentence.text),
            ledger.file_name(),
        ),
    };
    Some(ledger.finding(now.sentence.line, problem))
}

pub(super) fn difference(old: &Recorded, new: &Sentence) -> String {
    if old.numbers == new.numbers {
        return "is reworded".to_owned();
    }
    format!("has changed from ({}) to ({})", list(&old.numbers), list(&new.numbers))
}

pub(super) fn removal(ledger: &Ledger, old: &Recorded) -> Option<Finding> {
    let Recorded { label, line, numbers, .. } = old;
    let advice = if ledger.is_listed(*label) {
        format!("Take {label} out of {}, then run", ledger.file_name())
    } else {
        "Run".to_owned()
    };
    let problem = format!(
        "sentence {label} ({}) is removed{}. {}{advice} `cargo claims relink`",
        list(numbers),
        who(ledger, *label),
        retirement(ledger, *label).unwrap_or_default(),
    );
    (is_held(ledger, old) || ledger.is_listed(*label)).then(|| ledger.finding(*line, problem))
}

fn who(ledger: &Ledger, label: Label) -> String {
    ledger.answer(label).map(|answer| format!("; it is {answer}")).unwrap_or_default()
}

/// The advice for a changed sentence, if an erratum says that it was false.
pub(super) fn retirement(ledger: &Ledger, label: Label) -> Option<String> {
    let errata = ledger.names(ledger.claims(label).filter(|claim| claim.kind == Kind::Erratum));
    (!errata.is_empty()).then(|| {
        format!(
            "If this corrects the essay, retire the erratum {errata}: give the claim another kind, \
             and keep its old name under `formerly`. "
        )
    })
}

fn opening(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    text.char_indices().nth(80).map_or_else(|| text.clone(), |(at, _)| format!("{}…", &text[..at]))
}
