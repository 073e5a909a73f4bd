//! `value`: the simplest form of a position.

use serde_json::json;

use super::{Question, compare::typable, convention::Convention, pretty, read};
use crate::{
    Budget, Failure, Play,
    output::{Format, bold},
    partizan::MisereOrder,
};

#[derive(clap::Args)]
pub struct Value {
    /// A sum of games and heaps, such as "{1|0} + ^*" or "dawson(3,3,5)"
    #[arg(allow_hyphen_values = true)]
    position: String,
    #[command(flatten)]
    convention: Convention,
}

impl Question for Value {
    fn answer(self, format: Format, budget: &Budget) -> Result<String, Failure> {
        let (mut arena, position) = read(&self.position, budget)?;
        let scope =
            self.convention.scope_without_pass("value", &arena, std::slice::from_ref(&position))?;
        let written = position.write(&arena)?;
        let (canonical, proof) = if scope.play == Play::Misere {
            let order = &mut MisereOrder::new(scope.universe, &arena);
            let simplest = position.simplest(&mut arena, order)?;
            let canonical = typable(&arena, &simplest.form().into()).map_err(|cause| {
                Failure::OutOfBudget(format!("the simplest form cannot be printed: {cause}"))
            })?;
            (canonical, format!("Proved {scope}.{}", scope.caution()))
        } else {
            (position.write_value(&mut arena, budget)?, "Proved for normal play.".to_owned())
        };
        let mut json = json!({ "position": written, "canonical": canonical, "proved": true });
        scope.mark(&mut json);
        Ok(match format {
            Format::Json => pretty(&json),
            _ => format!("{written} = {}\n{proof}", bold(canonical)),
        })
    }
}
