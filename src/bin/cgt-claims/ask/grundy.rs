//! `grundy`: a ruleset's Grundy values.

use cgt_claims::{
    Budget,
    impartial::{Counters, GrundyValues, Period, Ruleset},
    sheet::Sheet,
};
use itertools::Itertools;
use serde_json::json;

use super::{Question, TABULAR, captioned, period_json, pretty};
use crate::{Failure, Options, output::Format};

/// A printed value takes the memory of this many positions.
const WEIGHT_OF_A_VALUE: u64 = 8;

#[derive(clap::Args)]
pub struct Grundy {
    /// nim, kayles, dawson, an octal code such as 0.07, or a subtraction set such as "sub{1,3,4}"
    ruleset: Ruleset,
    /// The largest heap
    #[arg(long, value_name = "N")]
    to: Counters,
}

impl Question for Grundy {
    const FORMATS: &[Format] = TABULAR;

    fn answer(self, options: &Options, budget: &Budget) -> Result<String, Failure> {
        let Self { ruleset, to } = self;
        let most = budget.positions() / WEIGHT_OF_A_VALUE;
        if to.0 > most {
            return Err(Failure::OutOfBudget(format!(
                "a budget of {} positions lists values only to heap {most}, and none was computed\n\
                 Allow more with --budget, or ask for one heap: value \"{ruleset}({to})\"",
                budget.positions()
            )));
        }
        let table = GrundyValues::of(&ruleset, to, budget)?;
        let values = (0..=to.0).filter_map(|size| table.value(Counters(size))).collect_vec();
        let caption = match table.period() {
            Some(Period { start, length }) => format!(
                "Grundy values of {ruleset} to heap {to}. Proved for every heap: period {length} from heap {start}."
            ),
            None => format!(
                "Grundy values of {ruleset} to heap {to}. They are exact, and prove no period."
            ),
        };
        Ok(match options.format {
            Format::Json => pretty(&json!({
                "ruleset": ruleset.to_string(),
                "values": values.iter().map(|value| value.0).collect_vec(),
                "period": period_json(table.period()),
                "proved": true,
            })),
            Format::Text => {
                // With a period to a line, the repeats stand in columns.
                let line = table
                    .period()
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
                captioned(format, &caption, &Sheet::new(["heap", "value"], rows))
            }
        })
    }
}
