//! `review`: each proposal in turn, a person's answer, and then the files that follow from those.

mod prompt;
mod screen;

use std::{
    io::{IsTerminal, stdin, stdout},
    path::PathBuf,
};

use itertools::Itertools;
use serde_json::json;

use super::{counted, from_here};
use crate::{
    Failure,
    claims::{
        Lock, Suite,
        index::{Catalogue, blocks},
        prose::{EssayDirectory, Finding, audit},
        update::{Proposal, Review},
    },
    output::{self, Format},
};
use prompt::Answer;

pub fn run(
    suite: &Suite,
    directory: Option<EssayDirectory>,
    format: Format,
) -> Result<(), Failure> {
    let mut review = Review::of(suite, directory.clone());
    if format == Format::Json || !stdin().is_terminal() || !stdout().is_terminal() {
        let proposals = review.proposals().map_err(Failure::bad_input)?;
        let problems = if proposals.is_empty() { problems(suite, directory)? } else { Vec::new() };
        return list(&proposals, &problems, format);
    }
    let finished = Lock::take(suite.root()).map_err(Failure::bad_input)?.finished;
    let (proposals, accepted) = decide(&mut review)?;
    let is_accepted = |it: &&Proposal| accepted.iter().any(|seen| seen.is_the_same_as(it));
    let accepted =
        proposals.iter().filter(is_accepted).filter(|it| it.obstacles.is_empty()).collect_vec();
    let (written, held) = review.finish(&accepted).map_err(Failure::bad_input)?;
    wrote(&[finished, written].concat())?;
    if !held.is_empty() {
        output::print(format_args!(
            "Held back, since a claim moves only whole:\n{}",
            screen::findings(&held)
        ))?;
    }
    if accepted.len() < proposals.len() || !held.is_empty() {
        return Err(Failure::CheckFailed("some changes still await review".to_owned()));
    }
    let problems = problems(suite, directory)?;
    if problems.is_empty() && blocks::are_quoted(suite) {
        refresh(suite)?;
    }
    list(&[], &problems, format)
}

/// Asks about each proposal until none is new. Returns them as they stand, and those that were
/// accepted as they stood then: an edit to a shared sentence makes a proposal new again.
fn decide(review: &mut Review) -> Result<(Vec<Proposal>, Vec<Proposal>), Failure> {
    let mut proposals = review.proposals().map_err(Failure::bad_input)?;
    let (mut accepted, mut skipped, mut has_quit) = (Vec::<Proposal>::new(), Vec::new(), false);
    loop {
        if !review.is_current() {
            proposals = loop {
                match review.proposals() {
                    Ok(proposals) => break proposals,
                    Err(error) => prompt::mend(error)?,
                }
            };
        }
        let is_open = |it: &Proposal| {
            let is_accepted = accepted.iter().any(|seen| seen.is_the_same_as(it));
            !(has_quit || skipped.contains(&it.name) || is_accepted && it.obstacles.is_empty())
        };
        let Some(place) = proposals.iter().position(is_open) else {
            return Ok((proposals, accepted));
        };
        let proposal = &proposals[place];
        output::print(format_args!(
            "\n[{}/{}] {}",
            place + 1,
            proposals.len(),
            screen::of(proposal)
        ))?;
        match prompt::ask(proposal)? {
            Answer::Accept => accepted.push(proposal.clone()),
            Answer::Skip => skipped.push(proposal.name.clone()),
            Answer::Edit(file, line) => prompt::edit(&file, line),
            Answer::Quit => has_quit = true,
        }
    }
}

/// What no proposal covers, such as a new sentence that nothing claims.
fn problems(suite: &Suite, directory: Option<EssayDirectory>) -> Result<Vec<Finding>, Failure> {
    let audits = [None, directory.as_ref()].into_iter().dedup_by(|_, it| it.is_none());
    let problems = audits.map(|it| audit(suite, it).map(|it| it.problems));
    let problems: Vec<_> = problems.flatten_ok().try_collect().map_err(Failure::bad_input)?;
    Ok(problems.into_iter().unique().collect())
}

/// The generated pages quote every claim, so they need a whole run.
fn refresh(suite: &Suite) -> Result<(), Failure> {
    let report = Catalogue::of(suite).and_then(|it| it.run()).map_err(Failure::bad_input)?;
    if !report.passed() {
        let failures = report.failures().map(|it| format!("{}: {}", it.listing.test, it.verdict));
        let failures = failures.chain(report.problems.iter().cloned()).join("\n");
        let cause = "the pages were not refreshed, since `cargo test` fails";
        return Err(Failure::CheckFailed(format!("{cause}:\n{failures}")));
    }
    wrote(&report.refresh_pages(suite).map_err(Failure::bad_input)?)
}

fn wrote(files: &[PathBuf]) -> Result<(), Failure> {
    files.iter().try_for_each(|it| output::print(format_args!("Wrote {}", from_here(it).display())))
}

fn list(proposals: &[Proposal], problems: &[Finding], format: Format) -> Result<(), Failure> {
    if format == Format::Json {
        output::print_json(&json!({ "waiting": proposals, "problems": problems }))?;
    } else if proposals.is_empty() && problems.is_empty() {
        output::print("Nothing awaits review.")?;
    } else {
        let problems = (!problems.is_empty()).then(|| screen::findings(problems));
        output::print(proposals.iter().map(screen::of).chain(problems).join("\n"))?;
    }
    Err(Failure::CheckFailed(match (proposals.len(), problems.len()) {
        (0, 0) => return Ok(()),
        (0, count) => format!("the audit found {}", counted(count, "problem")),
        (count, _) => format!("{} to review; run this in a terminal", counted(count, "change")),
    }))
}
