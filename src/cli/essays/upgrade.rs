//! `upgrade`: the claim files that were moved to the present format, and what is left for a person.

use crate::claims::{
    Suite,
    prose::{EssayDirectory, upgrade},
};
use itertools::Itertools;
use serde_json::json;

use super::counted;
use crate::{
    Failure,
    output::{self, Format},
};

pub fn run(
    suite: &Suite,
    directory: Option<EssayDirectory>,
    format: Format,
) -> Result<(), Failure> {
    let upgraded = upgrade(suite, directory.as_ref()).map_err(Failure::bad_input)?;
    if format == Format::Json {
        return output::print_json(&json!(upgraded));
    }
    let done = upgraded.essays.iter().map(|essay| format!("Upgraded claims/{essay}.yaml"));
    let ending = match (upgraded.essays.len(), upgraded.left.len()) {
        (0, 0) => "The claim files are already in the present format.".to_owned(),
        (_, 0) => "Nothing is left to do.".to_owned(),
        (_, left) => {
            format!("The suite is red until you have settled {}.", counted(left, "problem"))
        }
    };
    output::print(
        upgraded.left.iter().map(ToString::to_string).chain(done).chain([ending]).join("\n"),
    )
}
