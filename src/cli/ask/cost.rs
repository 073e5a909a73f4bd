//! `cost`: how many positions a misère search visits.

use serde_json::{Value, json};

use super::{Question, TABULAR, captioned, counted, pretty};
use crate::{
    Budget, Failure,
    claims::index::TextTable,
    impartial::{self, Counters, Ruleset},
    output::Format,
};

#[derive(clap::Args)]
pub struct Cost {
    /// nim, kayles, dawson, an octal code such as 0.07, or a subtraction set such as "sub{1,3,4}"
    ruleset: Ruleset,
    /// The number of heaps in each sum
    #[arg(long, value_name = "K")]
    heaps: usize,
    /// The largest heap
    #[arg(long, value_name = "N")]
    max_heap: Counters,
    /// Also price each sum on its own, with a fresh memo. CSV then lists every sum
    #[arg(long)]
    each: bool,
}

impl Question for Cost {
    const FORMATS: &[Format] = TABULAR;

    fn answer(self, format: Format, budget: &Budget) -> Result<String, Failure> {
        let Self { ruleset, heaps, max_heap, each } = self;
        let measure = if each { impartial::Cost::each } else { impartial::Cost::shared };
        let cost = measure(&ruleset, heaps, max_heap, budget)?;
        let mut figures: Vec<(&str, Value, &str)> = vec![
            ("sums", cost.sums.into(), "sums decided"),
            ("losing", cost.losing.into(), "of them lost by the mover"),
            ("shared", cost.shared.into(), "positions searched, with one memo for all"),
        ];
        if each {
            let mean = (100.0 * cost.total() as f64 / cost.sums as f64).round() / 100.0;
            figures.extend([
                ("total", cost.total().into(), "positions searched, with a fresh memo for each"),
                ("mean", mean.into(), "positions a sum"),
                ("worst", cost.worst().map(|(sum, _)| sum.to_string()).into(), "the dearest sum"),
                ("worst_cost", cost.worst().map(|&(_, cost)| cost).into(), "its positions"),
            ]);
        }
        Ok(match format {
            Format::Json => {
                let mut json: Value = figures.into_iter().map(|(key, it, _)| (key, it)).collect();
                (json["ruleset"], json["heaps"]) = (json!(ruleset.to_string()), json!(heaps));
                (json["max_heap"], json["proved"]) = (json!(max_heap.0), json!(false));
                pretty(&json)
            }
            Format::Csv if each => TextTable::new(
                ["sum", "cost"],
                cost.each.iter().map(|(sum, cost)| [sum.to_string(), cost.to_string()]),
            )
            .csv(),
            format => {
                let caption = format!(
                    "Misère search of {ruleset}. The counts hold for exactly {} of at most {max_heap}, with no other game beside them.",
                    counted(heaps, "heap")
                );
                let shown = |figure: &Value| {
                    figure.as_str().map_or_else(|| figure.to_string(), str::to_owned)
                };
                let rows = figures.iter().map(|(key, figure, meaning)| {
                    [(*key).to_owned(), shown(figure), (*meaning).to_owned()]
                });
                captioned(format, &caption, &TextTable::new(["figure", "value", "meaning"], rows))
            }
        })
    }
}
