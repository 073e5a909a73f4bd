//! `compare`: which of two positions is better for Left.

use std::cmp::Ordering;

use serde_json::json;

use super::{Question, convention::Convention, pair::Pair, pretty};
use crate::{
    Budget, Error, Failure, Play, Position, compare, compare_in,
    output::{Format, bold},
    partizan::Arena,
};

#[derive(clap::Args)]
pub struct Compare {
    #[command(flatten)]
    pair: Pair,
    #[command(flatten)]
    convention: Convention,
}

impl Question for Compare {
    fn answer(self, format: Format, budget: &Budget) -> Result<String, Failure> {
        let (mut arena, pair) = self.pair.read(budget)?;
        let scope = self.convention.scope_without_pass("compare", &arena, &pair)?;
        let (a, b) = (pair[0].write(&arena)?, pair[1].write(&arena)?);
        let found = match scope.play {
            Play::Misere => compare_in(&mut arena, &pair, scope.universe)?,
            _ => compare(&mut arena, &pair, budget)?,
        };
        let relation = match found.ordering() {
            Some(Ordering::Equal) => "=",
            Some(Ordering::Greater) => ">",
            Some(Ordering::Less) => "<",
            None => "||",
        };

        let mut json = json!({ "relation": relation });
        let mut text = format!("{a} {} {b} {scope}.", bold(relation));
        for (key, sign, fares, refutation) in [
            ("not_at_least", ">=", "worse", &found.not_at_least),
            ("not_at_most", "<=", "better", &found.not_at_most),
        ] {
            let Some(refutation) = refutation else {
                json[key] = json!(null);
                text +=
                    &format!("\nProved {sign}: beside no company does Left do {fares} with {a}.");
                continue;
            };
            let company =
                written(&arena, &refutation.company, || format!("{a} {relation} {b} {scope}"))?;
            let [of_a, of_b] = refutation.outcomes;
            text += &format!(
                "\nNot {sign}: beside the company {company}, {a} is {of_a} and {b} is {of_b}."
            );
            json[key] = company.into();
            json["outcomes"][key] = json!([of_a.to_string(), of_b.to_string()]);
        }
        if found.ordering().is_some() {
            text += &scope.caution();
        }
        scope.mark(&mut json);
        json["proved"] = true.into();
        Ok(if format == Format::Json { pretty(&json) } else { text })
    }
}

/// A company in the notation. If it could not be typed back, the error still gives the `verdict`.
pub fn written(
    arena: &Arena,
    company: &Position,
    verdict: impl Fn() -> String,
) -> Result<String, Failure> {
    typable(arena, company).map_err(|cause| {
        Failure::OutOfBudget(format!(
            "{}, but the company that shows it cannot be printed: {cause}",
            verdict()
        ))
    })
}

/// A computed position in the notation, or the limit that would stop it from being read again.
pub fn typable(arena: &Arena, position: &Position) -> Result<String, String> {
    let text = position.write(arena).map_err(|cause| cause.to_string())?;
    match Position::read(&mut Arena::default(), &text) {
        Err(Error::Notation(fault)) => Err(fault.cause().to_owned()),
        _ => Ok(text),
    }
}
