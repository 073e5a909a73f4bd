//! Finding claims by a test's name, a place in an essay, or a figure.

use itertools::Itertools;

use super::{Catalogue, Listing};
use crate::{
    files::{Claim, Entry, Figure, Kind, Label, TestName, suggest::suggestion},
    prose::{Coverage, Recorded, essay_name},
};

/// How like a claim's name a bare word has to be, to be taken for a slip and not another test's name.
const MISTYPED: f64 = 0.75;

/// No claim answers a query. It says what came closest.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotFound(String);

impl Catalogue {
    /// The claims at `essay:line` or `essay:label`; or else those of the first of these that any
    /// claim has: the query as its name, as a former name, as a stated or corrected figure, as a
    /// position, as a number of its sentences, within its name, or within what it says.
    pub fn find(&self, query: &str) -> Result<Vec<&Listing>, NotFound> {
        let query = query.trim().trim_matches(['`', '[', ']']).trim();
        if query.is_empty() {
            return Err(NotFound("give a test's name, essay:line, or a figure".to_owned()));
        }
        let words = query.to_lowercase();
        if let Some((essay, place)) = words.split_once(':')
            && place.trim().starts_with(|c: char| c.is_ascii_digit())
        {
            return self.at(essay.trim(), place.trim());
        }
        let name = words.replace([' ', '-'], "_").replace('è', "e");
        let former = |listing: &Listing| {
            listing.claim.formerly.iter().map(ToString::to_string).collect_vec()
        };
        let figure = Figure(Entry::One(query.to_owned()));
        let sums = sums_in(query);
        let position = sums.first();
        let is_a_number = query.chars().all(|c| !c.is_alphabetic());
        let readings: [&dyn Fn(&Listing) -> bool; 8] = [
            &|listing| listing.test.to_string() == name || listing.test.name == name,
            &|listing| former(listing).contains(&name),
            &|Listing { claim, .. }| {
                claim.stated.values().chain(claim.correct.values()).any(|own| own.mentions(query))
            },
            &|listing| position.is_some_and(|position| listing.spells(position)),
            &|listing| self.numbers(listing).any(|number| figure.mentions(&number)),
            &|listing| !is_a_number && listing.test.to_string().contains(&name),
            &|listing| !is_a_number && former(listing).iter().any(|former| former.contains(&name)),
            &|listing| !is_a_number && listing.claim.says.to_lowercase().contains(&words),
        ];
        let mut found = readings.into_iter().map(|reading| self.those(reading));
        found.find(|found| !found.is_empty()).ok_or_else(|| {
            let names = self.listings.iter().map(|Listing { test, .. }| {
                if name.contains("::") { test.to_string() } else { test.name.clone() }
            });
            NotFound(format!("no claim matches `{query}`{}", suggestion(&name, names)))
        })
    }

    /// The complaint about a test filter that selected nothing, if it was meant to cite a claim.
    /// It gives the claim's new name, or the nearest.
    pub(crate) fn miscitation(&self, filter: &str) -> Option<String> {
        let is_a_path = filter.contains("::");
        let names = self.listings.iter().flat_map(|Listing { test, claim, .. }| {
            let spelt =
                move |name: &TestName| if is_a_path { name.to_string() } else { name.name.clone() };
            [test].into_iter().chain(&claim.formerly).map(move |name| (spelt(name), name, test))
        });
        let likeness = |spelt: &str| strsim::normalized_levenshtein(filter, spelt);
        let names = names.map(|(spelt, name, test)| (likeness(&spelt), spelt, name, test));
        // Of a name and a former one that are as near, the first.
        let (likeness, spelt, name, test) = names.min_by(|a, b| b.0.total_cmp(&a.0))?;
        let mut parts = filter.split("::");
        let names_an_essay = parts.next().is_some_and(|essay| self.coverage(essay).is_some());
        let names_a_kind = parts.next().is_some_and(|kind| kind.parse::<Kind>().is_ok());
        if !(is_a_path && (names_an_essay || names_a_kind) || likeness >= MISTYPED) {
            return None;
        }
        Some(match (spelt == filter, name == test) {
            (true, false) => format!("`{filter}` is now {test}; no test has the old name"),
            (true, true) => format!("`{filter}` is a claim, but no test of it ran"),
            (false, _) => format!("`{filter}` matches no test; the nearest claim is {test}"),
        })
    }

    fn at(&self, essay: &str, place: &str) -> Result<Vec<&Listing>, NotFound> {
        let named = essay_name(essay.as_ref()).ok().filter(|_| self.coverage(essay).is_none());
        let essay = named.as_deref().unwrap_or(essay);
        let coverage = self.coverage(essay).ok_or_else(|| {
            let essays = self.coverages.iter().map(|coverage| &coverage.file().essay);
            NotFound(format!("there is no essay `{essay}`{}", suggestion(essay, essays)))
        })?;
        let (line, label) = (place.parse::<usize>().ok(), place.parse::<Label>().ok());
        let there =
            |sentence: &&Recorded| Some(sentence.line) == line || Some(sentence.label) == label;
        let labels = coverage.record().sentences().filter(there).map(|it| it.label).collect_vec();
        let answers = |claim: &Claim| claim.sentences.iter().any(|label| labels.contains(label));
        let found = self.those(&|listing| listing.essay == essay && answers(&listing.claim));
        if !found.is_empty() {
            return Ok(found);
        }
        let claimed = self.listings.iter().filter(|listing| listing.essay == essay);
        let closest = line.and_then(|line| {
            claimed.flat_map(|listing| &listing.lines).min_by_key(|other| other.abs_diff(line))
        });
        let remark = match (labels.iter().find_map(|&label| coverage.exemption(label)), closest) {
            (Some(exemption), _) => format!("; it is exempt as {}", exemption.reason),
            (None, Some(line)) => format!("; the nearest is at {essay}:{line}"),
            (None, None) => String::new(),
        };
        Err(NotFound(format!("there is no claim at {essay}:{place}{remark}")))
    }

    fn those(&self, wanted: &dyn Fn(&Listing) -> bool) -> Vec<&Listing> {
        self.listings.iter().filter(|listing| wanted(listing)).collect()
    }

    fn coverage(&self, essay: &str) -> Option<&Coverage> {
        self.coverages.iter().find(|coverage| coverage.file().essay == essay)
    }

    /// The numbers of a claim's sentences.
    fn numbers(&self, listing: &Listing) -> impl Iterator<Item = String> {
        let record = self.coverage(&listing.essay).map(Coverage::record);
        let sentences = listing.claim.sentences.iter().filter_map(move |&label| record?.get(label));
        sentences.flat_map(|sentence| &sentence.numbers).map(ToString::to_string)
    }
}

impl Listing {
    /// Whether it has the position, alone or within a larger sum.
    fn spells(&self, position: &Sum) -> bool {
        let Claim { says, given, .. } = &self.claim;
        let given = given.values().flat_map(Entry::items);
        let mut sums = given.chain([says]).chain(&self.source.text).flat_map(|text| sums_in(text));
        sums.any(|sum| {
            let mut rest = sum.iter();
            position.iter().all(|part| rest.contains(part))
        })
    }
}

/// Each part's name and size, in order, so that `b(2) + A(8, 1)` is `a(1,8)+b(2)`.
type Sum = Vec<(String, u64)>;

fn sums_in(text: &str) -> Vec<Sum> {
    let mut sums: Vec<Sum> = Vec::new();
    for piece in text.to_lowercase().split(')') {
        let (before, sizes) = piece.rsplit_once('(').unwrap_or_default();
        let name = before.trim_end().rsplit([' ', '+', '(', '[', '"']).next().unwrap_or_default();
        if sums.is_empty() || before.trim_end().strip_suffix(name).map(str::trim) != Some("+") {
            sums.push(Sum::new());
        }
        let parts = sizes.split(',').filter_map(|it| Some((name.into(), it.trim().parse().ok()?)));
        sums.last_mut().expect("one was pushed").extend(parts);
    }
    sums.into_iter().filter(|sum| !sum.is_empty()).update(|sum| sum.sort()).collect()
}
