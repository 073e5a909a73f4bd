//! `genus`: the genus of one position, or of each heap of a ruleset.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Question, TABULAR, captioned, check_listable, pretty, read};
use crate::{
    Budget, Failure,
    claims::index::TextTable,
    impartial::{self, Counters, Ruleset},
    output::{Format, bold},
};

/// The sums whose outcomes a genus is sure to give.
const SCOPE: &str = "only beside copies of *2 and one other Nim heap";

/// A row of the table takes the memory of this many positions.
const WEIGHT_OF_A_ROW: u64 = 100;

#[derive(clap::Args)]
pub struct Genus {
    /// An impartial position, such as "kayles(5,5)"; with --to, a ruleset, such as kayles
    #[arg(allow_hyphen_values = true)]
    position: String,
    /// List the ruleset's heaps, from heap 0 to this one
    #[arg(long, value_name = "N")]
    to: Option<Counters>,
}

impl Question for Genus {
    const FORMATS: &[Format] = TABULAR;

    fn answer(self, format: Format, budget: &Budget) -> Result<String, Failure> {
        match (self.position.parse::<Ruleset>(), self.to) {
            (Ok(ruleset), Some(to)) => of_heaps(&ruleset, to, format, budget),
            (Err(_), None) => of_position(&self.position, format, budget),
            (Ok(ruleset), None) => Err(Failure::BadInput(format!(
                "{ruleset} is a ruleset: list its heaps with --to 20, or ask for one, as in \"{ruleset}(8)\""
            ))),
            (Err(fault), Some(_)) => {
                Err(Failure::BadInput(format!("--to takes a ruleset with no heap sizes: {fault}")))
            }
        }
    }
}

/// The keys of a genus, after the `key` that says whose it is.
fn genus_json(key: &str, subject: impl Into<Value>, genus: &impartial::Genus) -> Value {
    json!({
        key: subject.into(),
        "grundy": genus.grundy().0,
        "tail": genus.tail().iter().map(|entry| entry.0).collect_vec(),
        "symbol": genus.to_string(),
        "tame": genus.is_tame(),
        "stands_for": genus.stands_for().map(|nim| nim.to_string()),
    })
}

fn of_position(text: &str, format: Format, budget: &Budget) -> Result<String, Failure> {
    format.among(Format::PLAIN)?;
    let (mut arena, position) = read(text, budget)?;
    let genus = position.genus(&mut arena, budget)?;
    let written = position.write(&arena)?;
    if format == Format::Json {
        let mut json = genus_json("position", written, &genus);
        (json["scope"], json["proved"]) = (SCOPE.into(), true.into());
        return Ok(pretty(&json));
    }
    let kind = match genus.stands_for() {
        Some(nim) => format!("tame: {nim} has the same genus"),
        None => "wild: no Nim position has it".to_owned(),
    };
    let warning = genus.stands_for().filter(|nim| *nim != *position.heaps()).map(|nim| {
        format!(
            "\nIn other sums {written} may differ from {nim}. To find out: separate \"{written}\" \"{nim}\" --play misere"
        )
    });
    Ok(format!(
        "{written} has genus {}, which is {kind}.\n\
         Its Grundy value is {}. Beside 0, 1, 2, … copies of *2 its misère values are {}, …\n\
         The last two are proved to alternate for ever.\n\
         The genus settles the misère outcome {SCOPE}.{}",
        bold(&genus),
        genus.grundy(),
        genus.tail().iter().join(", "),
        warning.unwrap_or_default(),
    ))
}

fn of_heaps(
    ruleset: &Ruleset,
    to: Counters,
    format: Format,
    budget: &Budget,
) -> Result<String, Failure> {
    check_listable(to, WEIGHT_OF_A_ROW, budget, "")?;
    let heaps = (0..=to.0).map(|size| ruleset.sum([Counters(size)])).collect_vec();
    let genera = impartial::Genus::of_each(&heaps, budget)?;
    let genera = genera.iter().enumerate();
    if format == Format::Json {
        let heaps = genera.map(|(heap, genus)| genus_json("heap", heap, genus)).collect_vec();
        let json = json!({ "ruleset": ruleset.to_string(), "heaps": heaps, "scope": SCOPE, "proved": true });
        return Ok(pretty(&json));
    }
    let rows = genera.map(|(heap, genus)| {
        let kind = if genus.is_tame() { "tame" } else { "wild" };
        let stand_in = genus.stands_for().map(|nim| nim.to_string()).unwrap_or_default();
        [heap.to_string(), genus.to_string(), kind.to_owned(), stand_in]
    });
    let caption = format!(
        "The genus of each {ruleset} heap to {to}, all proved. A heap is tame when a Nim position, its stand-in, has its genus.\n\
         The two are sure to have one misère outcome {SCOPE}."
    );
    Ok(captioned(format, &caption, &TextTable::new(["heap", "genus", "kind", "stand-in"], rows)))
}
