//! `quotient`: a verified quotient, for misère play or a held pass.

use itertools::Itertools;
use serde_json::json;

use super::{Question, TABULAR, captioned, infinite, period_json, pretty};
use crate::{
    Budget, Failure, Play,
    claims::index::TextTable,
    impartial::{Counters, HeapQuotient, Period, Ruleset, Step, Unfinished},
    output::Format,
};

/// Text shows this many heaps' values to a line.
const VALUES_PER_LINE: usize = 10;

#[derive(clap::Args)]
pub struct Quotient {
    /// nim, kayles, dawson, octal codes such as 0.07, or subtraction sets such as "sub{1,3,4}"
    #[arg(required = true, value_name = "RULESET")]
    rulesets: Vec<Ruleset>,
    /// The largest heap. The work stops sooner if the heaps' values are proved periodic
    #[arg(long, value_name = "N")]
    to: Counters,
    /// misere, pass (normal play with one shared pass), or normal
    #[arg(long, default_value_t = Play::Misere)]
    play: Play,
}

impl Question for Quotient {
    const FORMATS: &[Format] = TABULAR;

    fn answer(self, format: Format, budget: &Budget) -> Result<String, Failure> {
        let rulesets = self.rulesets.into_iter().unique().collect_vec();
        if self.play == Play::Pass
            && let Some(answer) = infinite::answer(&rulesets, self.to, format)
        {
            return Ok(answer);
        }
        let quotient =
            HeapQuotient::of(self.play, &rulesets, self.to, budget).map_err(out_of_budget)?;
        let presentation = quotient.presentation();
        let word = |element| presentation.word(element).to_string();
        let losing = quotient
            .losing()
            .map(|element| presentation.word(element))
            .sorted()
            .map(ToString::to_string)
            .collect_vec();
        let values = |ruleset: &Ruleset| {
            let period = quotient.period(ruleset);
            let listed = period.map_or(self.to.0, |period| period.start.0 + period.length.0 - 1);
            let heaps = (0..=listed).map(|size| ruleset.heap(Counters(size)));
            heaps.filter_map(|heap| quotient.value(&heap)).map(word).collect_vec()
        };
        let periods = rulesets.iter().map(|ruleset| quotient.period(ruleset));
        if format == Format::Json {
            let step = |step: &Step| json!({ "heap": step.heap.0, "order": step.order, "losing": step.losing });
            let game = |ruleset: &Ruleset| json!({ "ruleset": ruleset.to_string(), "values": values(ruleset), "period": period_json(quotient.period(ruleset)) });
            let only = rulesets.iter().exactly_one().ok();
            return Ok(pretty(&json!({
                "ruleset": only.map(Ruleset::to_string),
                "play": self.play.to_string(),
                "to": self.to.0,
                "infinite": false,
                "order": quotient.order(),
                "losing": losing.len(),
                "steps": quotient.steps().iter().map(step).collect_vec(),
                "presentation": presentation.to_string(),
                "p_portion": losing,
                "values": only.map(values),
                "period": period_json(periods.reduce(common_period).flatten()),
                "rulesets": rulesets.iter().map(game).collect_vec(),
                "scope": quotient.coverage().to_string(),
                "proved": true,
            })));
        }
        let kind = match self.play {
            Play::Normal => "normal-play",
            Play::Misere => "misère",
            Play::Pass => "held-pass",
        };
        let periods = rulesets.iter().zip(periods).filter_map(|(ruleset, period)| {
            let Period { start, length } = period?;
            Some(format!("\nThe values of {ruleset} have period {length} from heap {start}."))
        });
        let caption = format!(
            "The {kind} quotient of {} has order {}, with {} in its P-portion.\n\
             Proved for sums of every length of {}, and for no sum with any other term.{}",
            rulesets.iter().join(", "),
            quotient.order(),
            losing.len(),
            quotient.coverage(),
            periods.format(""),
        );
        let steps = captioned(format, &caption, &steps(&quotient));
        if format != Format::Text {
            return Ok(steps);
        }
        let mut tables = rulesets.iter().map(|ruleset| {
            let corner = if rulesets.len() > 1 { ruleset.to_string() } else { "heap".to_owned() };
            in_lines(corner, &values(ruleset)).text()
        });
        let (losing, tables) = (losing.join(", "), tables.join("\n\n"));
        Ok(format!("{steps}\n\nQ = {presentation}\nP = {{{losing}}}\n\n{tables}"))
    }
}

/// The least period that two rulesets share, if both have one.
fn common_period(one: Option<Period>, other: Option<Period>) -> Option<Period> {
    let (one, other) = (one?, other?);
    let mut multiples = (1..).map_while(|times| one.length.0.checked_mul(times));
    let length = Counters(multiples.find(|length| length.is_multiple_of(other.length.0))?);
    Some(Period { start: one.start.max(other.start), length })
}

fn in_lines(corner: String, values: &[String]) -> TextTable {
    let firsts = (0_usize..).step_by(VALUES_PER_LINE).map(|first| format!("{first}:"));
    let rows = firsts.zip(values.chunks(VALUES_PER_LINE)).map(|(first, words)| {
        let words = words.iter().cloned().pad_using(VALUES_PER_LINE, |_| String::new());
        [first].into_iter().chain(words)
    });
    let offsets = (0..VALUES_PER_LINE).map(|offset| format!("+{offset}"));
    TextTable::new([corner].into_iter().chain(offsets), rows)
}

fn steps(quotient: &HeapQuotient) -> TextTable {
    let row =
        |step: &Step| [step.heap.to_string(), step.order.to_string(), step.losing.to_string()];
    TextTable::new(["heap", "order", "losing"], quotient.steps().iter().map(row))
}

fn out_of_budget(unfinished: Unfinished) -> Failure {
    let steps = steps(&unfinished.proved).text();
    Failure::OutOfBudget(format!("{unfinished}\n\n{steps}\n\nAllow more with --budget."))
}
