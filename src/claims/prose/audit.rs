//! Holds the essays to their records.

use itertools::Itertools;
use serde::Serialize;

use super::{
    Citable, Coverage, Essay, EssayDirectory, Finding, Grounds, Labelled, Recorded, Sentence,
    SentenceCounts, Standing, coverage::list,
};
use crate::files::{FileError, Kind, Label, Suite, printable};

#[derive(Default, Serialize)]
pub struct Audit {
    #[serde(flatten)]
    pub total: SentenceCounts,
    /// Those that were read.
    pub essays: Vec<AuditCounts>,
    /// What fails the audit.
    pub problems: Vec<Finding>,
    /// What does not: citations of former names, and files that no claim file covers.
    pub notes: Vec<Finding>,
}

#[derive(Serialize)]
pub struct AuditCounts {
    pub essay: String,
    #[serde(flatten)]
    pub counts: SentenceCounts,
    citations: usize,
}

/// Audits the essays in a directory, where every essay without a `source` must be.
/// With none, audits those that have a `source`.
pub fn audit(suite: &Suite, directory: Option<&EssayDirectory>) -> Result<Audit, FileError> {
    Audit::of(suite, &Coverage::all(suite)?, Some(&Grounds::of(suite)?), directory)
}

/// The problems of the essays in a directory and of those with a `source`.
pub fn audit_all(
    suite: &Suite,
    directory: Option<&EssayDirectory>,
) -> Result<Vec<Finding>, FileError> {
    let given = directory.map(|_| audit(suite, directory)).transpose()?.unwrap_or_default();
    Ok(given.problems.into_iter().chain(audit(suite, None)?.problems).unique().collect())
}

impl Audit {
    /// With no `grounds`, it leaves out what awaits review though the essay is as recorded.
    pub(crate) fn of(
        suite: &Suite,
        coverages: &[Coverage],
        grounds: Option<&Grounds>,
        directory: Option<&EssayDirectory>,
    ) -> Result<Self, FileError> {
        let citable = Citable::new(coverages.iter().map(Coverage::file));
        let mut audit = Self::default();
        for coverage in coverages {
            let (path, absence) = coverage.whereabouts(suite, directory)?;
            audit.problems.extend(absence);
            if let Some(path) = path {
                audit.add(coverage, &citable, &Essay::read(&path)?);
                audit.problems.extend(grounds.iter().flat_map(|it| coverage.unread(it)));
            }
        }
        for (essay, path) in directory.into_iter().flat_map(EssayDirectory::essays) {
            if coverages.iter().any(|coverage| coverage.file().essay == essay) {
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

    fn add(&mut self, coverage: &Coverage, citable: &Citable, essay: &Essay) {
        let (name, labelled) = (&coverage.file().essay, coverage.record().label(essay));
        let citations = citable.check(name, &essay.text);
        let numbered = labelled.iter().filter(|now| !now.sentence.numbers.is_empty());
        let counts = coverage
            .counts(numbered.map(|now| (now.standing == Standing::Unchanged).then_some(now.label)));
        self.essays.push(AuditCounts { essay: name.clone(), counts, citations: citations.count });
        self.total = self.total + counts;

        let mut problems: Vec<_> =
            labelled.iter().filter_map(|now| problem(coverage, now)).collect();
        let removed = coverage.record().removed(&labelled);
        problems.extend(removed.into_iter().filter_map(|old| removal(coverage, old)));
        problems.extend(coverage.beside(&labelled).faults_of_claims());
        problems.extend(citations.unknown);
        problems.sort_by_key(|problem| problem.line);
        self.problems.extend(problems);
        self.notes.extend(citations.renamed);
    }
}

/// Whether the essay is held to a recorded sentence: it has a number, or a claim pins it.
fn is_held(coverage: &Coverage, old: &Recorded) -> bool {
    !old.numbers.is_empty() || coverage.is_claimed(old.label)
}

fn problem(coverage: &Coverage, now: &Labelled) -> Option<Finding> {
    let (label, numbers) = (now.label, &now.sentence.numbers);
    let problem = match now.standing {
        Standing::Changed(old) if is_held(coverage, old) => {
            let how = difference(old, now.sentence);
            let advice = retirement(coverage, label).unwrap_or_default();
            let problem = format!(
                "sentence {label} {how}{}. {advice}Run `cargo claims review`",
                who(coverage, label)
            );
            return Some(coverage.finding(changed_line(old, now.sentence), problem));
        }
        _ if numbers.is_empty() => return None,
        Standing::Unchanged if coverage.is_listed(label) => return None,
        Standing::Unchanged => coverage.unanswered_problem(label, numbers),
        Standing::Changed(_) | Standing::New => format!(
            "has a new sentence with a number ({}), neither claimed nor exempt: “{}” \
             Run `cargo claims relink`, then list {label} in {}",
            list(numbers),
            opening(&now.sentence.text),
            coverage.file_name(),
        ),
    };
    Some(coverage.finding(now.sentence.line, problem))
}

/// The line of the first number that has changed, or else the sentence's first.
fn changed_line(old: &Recorded, new: &Sentence) -> usize {
    let changed = (0..new.numbers.len()).find(|&at| old.numbers.get(at) != new.numbers.get(at));
    changed.map_or(new.line, |at| new.places[at].line)
}

pub(super) fn difference(old: &Recorded, new: &Sentence) -> String {
    if old.numbers == new.numbers {
        return "is reworded".to_owned();
    }
    format!("has changed from ({}) to ({})", list(&old.numbers), list(&new.numbers))
}

pub(crate) fn removal(coverage: &Coverage, old: &Recorded) -> Option<Finding> {
    let Recorded { label, line, numbers, .. } = old;
    let advice = if coverage.is_listed(*label) {
        format!("Take {label} out of {}, then run", coverage.file_name())
    } else {
        "Run".to_owned()
    };
    let problem = format!(
        "sentence {label} ({}) is removed{}. {}{advice} `cargo claims relink`",
        list(numbers),
        who(coverage, *label),
        retirement(coverage, *label).unwrap_or_default(),
    );
    (is_held(coverage, old) || coverage.is_listed(*label)).then(|| coverage.finding(*line, problem))
}

fn who(coverage: &Coverage, label: Label) -> String {
    coverage.answer(label).map(|answer| format!("; it is {answer}")).unwrap_or_default()
}

/// The advice for a changed sentence, if an erratum says that it was false.
fn retirement(coverage: &Coverage, label: Label) -> Option<String> {
    let errata = coverage
        .names(coverage.claims(label).filter(|it| it.kind == Kind::Erratum && !it.corrected));
    (!errata.is_empty()).then(|| {
        format!("If this corrects the essay, retire the erratum {errata} with `corrected: true`. ")
    })
}

fn opening(text: &str) -> String {
    let text = printable(text);
    text.char_indices().nth(80).map_or_else(|| text.clone(), |(at, _)| format!("{}…", &text[..at]))
}
