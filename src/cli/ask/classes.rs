//! `classes`: the positions that no small company tells apart.

use itertools::Itertools;
use serde_json::json;

use super::{Question, TABULAR, captioned, counted, position::under, pretty};
use crate::{
    Budget, Failure, Play,
    claims::index::TextTable,
    classes,
    impartial::{Counters, Heap, Heaps, Ruleset},
    output::Format,
};

/// Text shows this many members of a class. The other formats show all.
const MEMBERS_SHOWN: usize = 8;

#[derive(clap::Args)]
pub struct Classes {
    /// nim, kayles, dawson, octal codes such as 0.07, or subtraction sets such as "sub{1,3,4}"
    #[arg(required = true, value_name = "RULESET")]
    rulesets: Vec<Ruleset>,
    /// The largest heap
    #[arg(long, value_name = "N")]
    max_heap: Counters,
    /// Classify every sum of at most A heaps [default: the single heaps]
    #[arg(long, value_name = "A")]
    heaps: Option<usize>,
    /// The most heaps in a company
    #[arg(long, value_name = "B")]
    company: usize,
    /// normal, misere, or pass (normal play with one shared pass)
    #[arg(long, default_value_t = Play::Normal)]
    play: Play,
}

impl Question for Classes {
    const FORMATS: &[Format] = TABULAR;

    fn answer(self, format: Format, budget: &Budget) -> Result<String, Failure> {
        let rulesets = self.rulesets.into_iter().unique().collect_vec();
        let pool = Heap::up_to(&rulesets, self.max_heap, budget)?;
        let subjects = match self.heaps {
            Some(count) => Heaps::sums_up_to(&pool, count, budget)?,
            None => Heaps::sums_of(&pool, 1, budget)?,
        };
        let companies = Heaps::sums_up_to(&pool, self.company, budget)?;
        let classes = classes(&subjects, &companies, self.play, budget)?;
        let classes = classes
            .iter()
            .map(|class| class.iter().map(|&member| subjects[member].to_string()).collect_vec())
            .collect_vec();
        if format == Format::Json {
            return Ok(pretty(&json!({
                "count": classes.len(),
                "classes": classes,
                "positions": subjects.len(),
                "companies": companies.len(),
                "rulesets": rulesets.iter().map(Ruleset::to_string).collect_vec(),
                "max_heap": self.max_heap.0,
                "play": self.play.to_string(),
                "proved": false,
            })));
        }
        let caption = format!(
            "{} among {} of {} to heap {}, {}.\nThis holds within the companies of at most {} ({} in all), drawn from the same heaps. A larger company, or another game, may split a class.",
            counted(classes.len(), "class"),
            counted(subjects.len(), "position"),
            rulesets.iter().join(", "),
            self.max_heap,
            under(self.play),
            counted(self.company, "heap"),
            companies.len(),
        );
        let shown = if format == Format::Text { MEMBERS_SHOWN } else { usize::MAX };
        let rows = classes.iter().zip(1..).map(|(class, number): (_, usize)| {
            let members = class
                .iter()
                .map(String::as_str)
                .take(shown)
                .chain((class.len() > shown).then_some("…"))
                .join("; ");
            [number.to_string(), class.len().to_string(), members]
        });
        Ok(captioned(format, &caption, &TextTable::new(["class", "size", "members"], rows)))
    }
}
