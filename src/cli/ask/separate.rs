//! `separate`: a company that tells two positions apart.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    Question,
    compare::written,
    convention::{Convention, Scope},
    counted,
    pair::Pair,
    pretty,
};
use crate::{
    Budget, Failure, Outcome, Play, Position, Reach, Separation,
    impartial::{Counters, Coverage, Ruleset},
    output::{Format, bold},
    partizan::{Arena, Refutation, Universe},
    separate, separate_in,
};

#[derive(clap::Args)]
pub struct Separate {
    #[command(flatten)]
    pair: Pair,
    #[command(flatten)]
    convention: Convention,
    /// The most counters in a company of heaps
    #[arg(long, value_name = "N", default_value_t = Reach::default().counters)]
    counters: Counters,
    /// The most heaps in a company
    #[arg(long, value_name = "K", default_value_t = Reach::default().heaps)]
    heaps: usize,
    /// Draw companies from this ruleset too, besides the positions' own, Nim, Kayles and Dawson's chess
    #[arg(long, value_name = "RULESET")]
    with: Vec<Ruleset>,
}

impl Question for Separate {
    fn answer(self, format: Format, budget: &Budget) -> Result<String, Failure> {
        let (mut arena, pair) = self.pair.read(budget)?;
        let impartial = pair.iter().all(|position| position.is_impartial(&arena));
        let usual = if impartial { Universe::Impartial } else { Universe::All };
        let scope = self.convention.scope(usual, &arena, &pair)?;
        let names = [pair[0].write(&arena)?, pair[1].write(&arena)?];

        let (mut json, text) =
            if scope.play == Play::Misere && scope.universe != Universe::Impartial {
                match separate_in(&mut arena, &pair, scope.universe)? {
                    Some(Refutation { company, outcomes, .. }) => {
                        separated(&arena, &company, outcomes, &names, scope)?
                    }
                    None => equal("equal misère values", &names, scope),
                }
            } else {
                let mut reach = Reach::default();
                reach.rulesets.extend(self.with);
                (reach.counters, reach.heaps) = (self.counters, self.heaps);
                match separate(&mut arena, &pair, scope.play, &reach, budget)? {
                    Separation::Separated { company, outcomes } => {
                        separated(&arena, &company, outcomes, &names, scope)?
                    }
                    Separation::Equal(proof) => equal(&proof.to_string(), &names, scope),
                    Separation::Unknown(reach, proved) => {
                        let is_cut_short = proved.is_some() && reach.counters < self.counters;
                        unknown(&reach, is_cut_short, proved, &names, scope)
                    }
                }
            };
        scope.mark(&mut json);
        Ok(if format == Format::Json { pretty(&json) } else { text })
    }
}

/// An answer in JSON, and in words.
type Answer = (Value, String);

fn separated(
    arena: &Arena,
    company: &Position,
    [of_a, of_b]: [Outcome; 2],
    [a, b]: &[String; 2],
    scope: Scope,
) -> Result<Answer, Failure> {
    let company = written(arena, company, || format!("{a} and {b} differ {scope}"))?;
    Ok((
        json!({ "verdict": "separated", "company": company, "outcomes": [of_a.to_string(), of_b.to_string()], "proved": true }),
        format!(
            "{} {scope}. The proof is the company {company}.\nBeside it, {a} is {of_a} and {b} is {of_b}.",
            bold("Separated")
        ),
    ))
}

fn equal(proof: &str, [a, b]: &[String; 2], scope: Scope) -> Answer {
    (
        json!({ "verdict": "equal", "company": null, "proof": proof, "proved": true }),
        format!(
            "{} {scope}. {a} and {b} are proved to have {proof}.{}",
            bold("Equal"),
            scope.caution()
        ),
    )
}

fn unknown(
    reach: &Reach,
    is_cut_short: bool,
    proved: Option<Coverage>,
    [a, b]: &[String; 2],
    scope: Scope,
) -> Answer {
    let Reach { rulesets, counters, heaps, day, .. } = reach;
    let rulesets = rulesets.iter().map(Ruleset::to_string).collect_vec();
    let advice = match is_cut_short {
        true => "The search stopped there for want of budget. Allow more with --budget.",
        false => "Widen the search with --counters, --heaps or --with.",
    };
    let mut text = format!(
        "{} {scope}. {a} and {b} agree beside every sum of at most {} in {} of {}.\n\
         That is no proof. {advice}",
        bold("Unknown"),
        counted(counters.0, "counter"),
        counted(*heaps, "heap"),
        rulesets.join(", "),
    );
    let proved = proved.map(|coverage| coverage.to_string());
    if let Some(heaps) = &proved {
        text += &format!(
            "\nA verified quotient does prove that they agree beside sums of every length of {heaps}. It says nothing of other companies."
        );
    }
    if scope.play == Play::Misere {
        text += "\n`compare --play misere --universe impartial` decides it, if the trees fit the budget.";
    }
    let bound = json!({ "rulesets": rulesets, "counters": counters.0, "heaps": heaps, "day": day.map(|day| day.0) });
    (
        json!({ "verdict": "unknown", "company": null, "bound": bound, "equal_beside": proved, "proved": false }),
        text,
    )
}
