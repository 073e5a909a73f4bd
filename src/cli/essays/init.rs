//! `init`: a suite of one's own, and what to do in it.

use std::path::PathBuf;

use crate::starter::{Origin, init};
use itertools::Itertools;
use serde_json::json;

use crate::{
    Failure,
    output::{self, Format},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to put it
    #[arg(value_name = "DIR")]
    directory: PathBuf,
    /// Take cgt-claims from this checkout [default: the one that this binary was built from]
    #[arg(long, value_name = "CHECKOUT", conflicts_with = "git")]
    path: Option<PathBuf>,
    /// Take cgt-claims from this repository
    #[arg(long, value_name = "URL")]
    git: Option<String>,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let checkout =
            self.path.unwrap_or_else(|| concat!(env!("CARGO_MANIFEST_DIR"), "/../..").into());
        let origin = self.git.map_or(Origin::Path(checkout), Origin::Git);
        let files = init(&self.directory, &origin).map_err(Failure::bad_input)?;
        if format == Format::Json {
            return output::print_json(&json!({ "files": files }));
        }
        let wrote = files.iter().map(|file| format!("Wrote {}\n", file.display())).join("");
        output::print(
            wrote
                + "\nIn that directory, run `cargo claims new FILE` on an essay, and then `cargo test`.",
        )
    }
}
