//! `grundy`: a ruleset's Grundy values, under any play.

use itertools::Itertools;
use serde_json::json;

use super::{Question, TABULAR, captioned, check_listable, period_json, position::under, pretty};
use crate::{
    Budget, Failure, Play, ValueTable,
    claims::index::TextTable,
    impartial::{Counters, Period, Ruleset},
    output::Format,
};

/// A printed value takes the memory of this many positions.
const WEIGHT_OF_A_VALUE: u64 = 8;

#[derive(clap::Args)]
pub struct Grundy {
    /// nim, kayles, dawson, an octal code such as 0.07, or a subtraction set such as "sub{1,3,4}"
    ruleset: Ruleset,
    /// The largest heap
    #[arg(long, value_name = "N")]
    to: Counters,
    /// normal, misere, or pass (normal play with one shared pass)
    #[arg(long, default_value_t = Play::Normal)]
    play: Play,
}

impl Question for Grundy {
    const FORMATS: &[Format] = TABULAR;

    fn answer(self, format: Format, budget: &Budget) -> Result<String, Failure> {
        let Self { ruleset, to, play } = self;
        let one = format!(", or ask for one heap: value \"{ruleset}({to})\"");
        check_listable(
            to,
            WEIGHT_OF_A_VALUE,
            budget,
            if play == Play::Normal { &one } else { "" },
        )?;
        let table = ValueTable::of(&ruleset, to, play, budget)?;
        let values = &table.values;
        let period = match (table.period, play) {
            (Some(Period { start, length }), _) => {
                format!("Proved for every heap: period {length} from heap {start}.")
            }
            (None, Play::Normal) => "They are exact, and prove no period.".to_owned(),
            (None, _) => "They are exact. No period was proved.".to_owned(),
        };
        let caption = match play {
            Play::Normal => format!("Grundy values of {ruleset} to heap {to}. {period}"),
            _ => format!(
                "Grundy values of {ruleset} to heap {to}, {}. {period}\n\
                 A heap of value c is lost beside the one Nim heap of c counters. The values do not add, and say nothing of other sums.",
                under(play)
            ),
        };
        Ok(match format {
            Format::Json => pretty(&json!({
                "ruleset": ruleset.to_string(),
                "play": play.to_string(),
                "values": values.iter().map(|value| value.0).collect_vec(),
                "period": period_json(table.period),
                "proved": true,
            })),
            Format::Text => {
                // With a period to a line, the repeats stand in columns.
                let line = table
                    .period
                    .map(|period| period.length.0)
                    .filter(|length| (5..=36).contains(length))
                    .unwrap_or(20);
                let (margin, width) = (
                    to.to_string().len(),
                    values.iter().max().map_or(1, |most| most.to_string().len()),
                );
                let mut lines = values.chunks(line as usize).zip((0..).step_by(line as usize)).map(
                    |(values, first): (_, u64)| {
                        format!(
                            "{first:>margin$}:  {}",
                            values.iter().map(|value| format!("{value:>width$}")).join(" ")
                        )
                    },
                );
                format!("{caption}\n\n{}", lines.join("\n"))
            }
            format => {
                let rows = values
                    .iter()
                    .enumerate()
                    .map(|(heap, value)| [heap.to_string(), value.to_string()]);
                captioned(format, &caption, &TextTable::new(["heap", "value"], rows))
            }
        })
    }
}
