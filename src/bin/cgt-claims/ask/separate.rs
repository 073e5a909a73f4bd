//! `separate`: a company that tells two positions apart.

use cgt_claims::{
    Budget, Play, Position, Reach, Separation,
    impartial::{Counters, Ruleset},
    separate,
};
use itertools::Itertools;
use serde_json::json;

use super::{PLAIN, Question, counted, position::under, pretty, read};
use crate::{
    Failure, Options,
    output::{Format, bold},
};

#[derive(clap::Args)]
pub struct Separate {
    /// A position
    #[arg(allow_hyphen_values = true)]
    a: String,
    /// Another
    #[arg(allow_hyphen_values = true)]
    b: String,
    /// normal, misere, or pass (normal play with one shared pass)
    #[arg(long, default_value_t = Play::Normal)]
    play: Play,
    /// The most counters in a company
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
    const FORMATS: &[Format] = PLAIN;

    fn answer(self, options: &Options, budget: &Budget) -> Result<String, Failure> {
        let (mut arena, first) = read(&self.a, budget)?;
        let pair = [first, Position::read(&mut arena, &self.b)?];
        let (a, b, play) = (pair[0].write(&arena)?, pair[1].write(&arena)?, under(self.play));
        let mut reach = Reach::default();
        reach.rulesets.extend(self.with);
        (reach.counters, reach.heaps) = (self.counters, self.heaps);

        let (json, text) = match separate(&mut arena, &pair, self.play, &reach, budget)? {
            Separation::Separated { company, outcomes: [of_a, of_b] } => {
                let company = company.write(&arena)?;
                (
                    json!({ "verdict": "separated", "company": company, "outcomes": [of_a.to_string(), of_b.to_string()], "proved": true }),
                    format!(
                        "{} {play}. The proof is the company {company}.\nBeside it, {a} is {of_a} and {b} is {of_b}.",
                        bold("Separated")
                    ),
                )
            }
            Separation::Equal(proof) => (
                json!({ "verdict": "equal", "company": null, "proof": proof.to_string(), "proved": true }),
                format!("{} {play}. {a} and {b} are proved to have {proof}.", bold("Equal")),
            ),
            Separation::Unknown(Reach { rulesets, counters, heaps, day, .. }) => {
                let rulesets = rulesets.iter().map(Ruleset::to_string).collect_vec();
                let text = format!(
                    "{} {play}. {a} and {b} agree beside every sum of at most {} in {} of {}{}.\n\
                     That is no proof. Widen the search with --counters, --heaps or --with.",
                    bold("Unknown"),
                    counted(counters.0, "counter"),
                    counted(heaps, "heap"),
                    rulesets.join(", "),
                    day.map(|day| format!(", and beside every value born by day {day}"))
                        .unwrap_or_default(),
                );
                let bound = json!({ "rulesets": rulesets, "counters": counters.0, "heaps": heaps, "day": day.map(|day| day.0) });
                (
                    json!({ "verdict": "unknown", "company": null, "bound": bound, "proved": false }),
                    text,
                )
            }
        };
        Ok(if options.format == Format::Json { pretty(&json) } else { text })
    }
}
