//! `quotient`: a verified misère quotient.

use cgt_claims::{
    Budget,
    impartial::{self, Counters, Period, Ruleset, Step, Unfinished},
    sheet::Sheet,
};
use itertools::Itertools;
use serde_json::json;

use super::{Question, TABULAR, captioned, period_json, pretty};
use crate::{Failure, Options, output::Format};

#[derive(clap::Args)]
pub struct Quotient {
    /// nim, kayles, dawson, an octal code such as 0.07, or a subtraction set such as "sub{1,3,4}"
    ruleset: Ruleset,
    /// The largest heap. The work stops sooner if the heaps' values are proved periodic
    #[arg(long, value_name = "N")]
    to: Counters,
}

impl Question for Quotient {
    const FORMATS: &[Format] = TABULAR;

    fn answer(self, options: &Options, budget: &Budget) -> Result<String, Failure> {
        let quotient =
            impartial::Quotient::of(&self.ruleset, self.to, budget).map_err(out_of_budget)?;
        let presentation = quotient.presentation();
        let word = |element| presentation.word(element).to_string();
        let losing = quotient
            .losing()
            .map(|element| presentation.word(element))
            .sorted()
            .map(ToString::to_string)
            .collect_vec();
        let listed = quotient
            .period()
            .map_or(self.to, |period| Counters(period.start.0 + period.length.0 - 1));
        let values = (0..=listed.0)
            .filter_map(|size| quotient.value(Counters(size)))
            .map(word)
            .collect_vec();
        if options.format == Format::Json {
            let step = |step: &Step| json!({ "heap": step.heap.0, "order": step.order, "losing": step.losing });
            return Ok(pretty(&json!({
                "ruleset": self.ruleset.to_string(),
                "to": self.to.0,
                "order": quotient.order(),
                "losing": losing.len(),
                "steps": quotient.steps().iter().map(step).collect_vec(),
                "presentation": presentation.to_string(),
                "p_portion": losing,
                "values": values,
                "period": period_json(quotient.period()),
                "proved": true,
            })));
        }
        let reach = match quotient.period() {
            Some(Period { start, length }) => {
                format!("for every heap: the values have period {length} from heap {start}")
            }
            None => format!("for heaps of at most {}", self.to),
        };
        let caption = format!(
            "The misère quotient of {} has order {}, with {} in its P-portion.\nProved for sums of every length, and {reach}.",
            self.ruleset,
            quotient.order(),
            losing.len(),
        );
        let steps = captioned(options.format, &caption, &steps(&quotient));
        if options.format != Format::Text {
            return Ok(steps);
        }
        let rows = values.chunks(10).zip((0..).step_by(10)).map(|(words, first): (_, usize)| {
            [format!("{first}:")]
                .into_iter()
                .chain(words.iter().cloned())
                .pad_using(11, |_| String::new())
        });
        let header =
            ["heap".to_owned()].into_iter().chain((0..10).map(|offset| format!("+{offset}")));
        Ok(format!(
            "{steps}\n\nQ = {presentation}\nP = {{{}}}\n\n{}",
            losing.join(", "),
            Sheet::new(header, rows).text()
        ))
    }
}

fn steps(quotient: &impartial::Quotient) -> Sheet {
    let row =
        |step: &Step| [step.heap.to_string(), step.order.to_string(), step.losing.to_string()];
    Sheet::new(["heap", "order", "losing"], quotient.steps().iter().map(row))
}

fn out_of_budget(unfinished: Unfinished) -> Failure {
    let steps = steps(&unfinished.proved).text();
    Failure::OutOfBudget(format!("{unfinished}\n\n{steps}\n\nAllow more with --budget."))
}
