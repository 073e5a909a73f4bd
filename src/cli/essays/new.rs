//! `new`: the files that were started, and what is left to do.

use std::path::Path;

use crate::claims::{Suite, prose::scaffold};
use serde_json::json;

use super::counted;
use crate::{
    Failure,
    output::{self, Format},
};

pub fn run(suite: &Suite, file: &Path, format: Format) -> Result<(), Failure> {
    let started = scaffold(suite, file).map_err(Failure::bad_input)?;
    if format == Format::Json {
        return output::print_json(&json!(started));
    }
    for file in &started.files {
        output::print(format_args!("Wrote {}", file.display()))?;
    }
    let essay = &started.essay;
    output::print(match started.sentences {
        0 => format!("\n{essay} has no sentence with a number."),
        count => format!(
            "\n{essay} has {} with a number. `cargo test` is red until each is claimed or exempt in \
             claims/{essay}.yaml;\n`cargo claims sentences FILE --open` shows which are left.",
            counted(count, "sentence")
        ),
    })
}
