//! `init`: a suite of one's own, and what to do in it.

use std::path::{Path, PathBuf};

use crate::starter::{Origin, Subject, init};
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
    /// Depend on the game theory and its calculator too, which take longer to build
    #[arg(long)]
    games: bool,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let built_from = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
        let checkout = self.path.or(built_from.map(PathBuf::from)).unwrap_or_default();
        let subject = if self.games { Subject::Games } else { Subject::Any };
        let origin = self.git.map_or(Origin::Path(checkout), Origin::Git);
        let files = init(&self.directory, &origin, subject).map_err(Failure::bad_input)?;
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
