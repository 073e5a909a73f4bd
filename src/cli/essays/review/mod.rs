//! `review`: each proposal in turn, a person's answer, and then the files that follow from those.

mod prompt;
mod screen;

use std::io::{IsTerminal, stdin, stdout};

use itertools::Itertools;
use serde_json::json;

use super::Desk;
use crate::{
    Failure,
    claims::{
        Lock,
        index::{Catalogue, blocks},
        prose::{Finding, audit_all},
        update::{Proposal, Review},
    },
    layout::{findings, wrote},
    output::{self, Format, counted},
};
use prompt::Answer;

impl Desk {
    pub fn review(&self) -> Result<(), Failure> {
        let (suite, directory) = (&self.suite, self.directory.as_ref());
        let mut review = Review::of(suite, directory);
        // What no proposal covers, such as a new sentence that nothing claims.
        let problems = || audit_all(suite, directory);
        if self.format == Format::Json || !stdin().is_terminal() || !stdout().is_terminal() {
            let proposals = review.proposals()?;
            return self
                .list(&proposals, &if proposals.is_empty() { problems()? } else { Vec::new() });
        }
        let finished = Lock::take(suite.root())?.finished;
        let (proposals, accepted) = decide(&mut review)?;
        let is_accepted = |it: &&Proposal| accepted.iter().any(|seen| seen.is_the_same_as(it));
        let accepted =
            proposals.iter().filter(is_accepted).filter(|it| it.obstacles.is_empty()).collect_vec();
        let (written, held) = review.finish(&accepted)?;
        output::print(wrote(&[finished, written].concat()).trim_end())?;
        if !held.is_empty() {
            output::print(format!(
                "Held back, since a claim moves only whole:\n{}",
                findings(&held)
            ))?;
        }
        let is_done = accepted.len() == proposals.len() && held.is_empty();
        Failure::unless(is_done, "some changes still await review")?;
        let problems = problems()?;
        if problems.is_empty() && blocks::are_quoted(suite) {
            self.refresh()?;
        }
        self.list(&[], &problems)
    }

    /// The generated pages quote every claim, so they need a whole run.
    fn refresh(&self) -> Result<(), Failure> {
        let report = Catalogue::of(&self.suite)?.run()?;
        let cause = "the pages were not refreshed, since `cargo test` fails";
        Failure::unless(report.passed(), format!("{cause}\n\n{}", report.failures_text()))?;
        output::print(wrote(&report.refresh_pages(&self.suite)?).trim_end())
    }

    fn list(&self, proposals: &[Proposal], problems: &[Finding]) -> Result<(), Failure> {
        let (text, failure) = match (proposals.len(), problems.len()) {
            (0, 0) => ("Nothing awaits review.".to_owned(), None),
            (0, count) => {
                (findings(problems), Some(format!("the audit found {}", counted(count, "problem"))))
            }
            (count, _) => (
                proposals.iter().map(screen::of).join("\n"),
                Some(format!("{} to review; run this in a terminal", counted(count, "change"))),
            ),
        };
        self.format.print(json!({ "waiting": proposals, "problems": problems }), text)?;
        failure.map(Failure::CheckFailed).map_or(Ok(()), Err)
    }
}

/// Asks about each proposal until none is new. Returns them as they stand, and those that were
/// accepted as they stood then: an edit to a shared sentence makes a proposal new again.
fn decide(review: &mut Review) -> Result<(Vec<Proposal>, Vec<Proposal>), Failure> {
    let mut proposals = review.proposals()?;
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
        output::print(format!("\n[{}/{}] {}", place + 1, proposals.len(), screen::of(proposal)))?;
        match prompt::ask(proposal)? {
            Answer::Accept => accepted.push(proposal.clone()),
            Answer::Skip => skipped.push(proposal.name.clone()),
            Answer::Edit(file, line) => prompt::edit(&file, line),
            Answer::Quit => has_quit = true,
        }
    }
}
