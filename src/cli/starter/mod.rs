//! `init` starts a suite of one's own: a crate that takes its harness from this library.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::{Value, json};

use crate::{
    Failure,
    claims::{FileError, Lock, Writes},
    layout::wrote,
    output::Format,
};

#[derive(clap::Args)]
pub struct Init {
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

const OPTIMISED_GAMES: &str = "\n[profile.dev.package.cgt-games]\nopt-level = 2\n";

/// The files that are the same in every suite.
const FIXED: [(&str, &str); 5] = [
    (".cargo/config.toml", include_str!("config.toml")),
    (".gitignore", "/target\n*.snap.new\n"),
    ("claims/.gitkeep", ""),
    ("src/main.rs", include_str!("claims.rs.txt")),
    ("tests/claims/main.rs", include_str!("main.rs.txt")),
];

impl Init {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let files = self.write()?;
        let advice =
            "In that directory, run `cargo claims new FILE` on an essay, and then `cargo test`.";
        format.print(json!({ "files": files }), format_args!("{}\n{advice}", wrote(&files)))
    }

    /// Writes the files of an empty suite, or none of them, and returns their paths.
    /// The directory may exist, and nothing in it is overwritten.
    fn write(&self) -> Result<Vec<PathBuf>, FileError> {
        let directory = &self.directory;
        let manifest = include_str!("manifest.toml").replace("$NAME", &package_name(directory));
        let mut manifest = manifest.replacen("$DEPENDENCY", &self.dependency()?, 1);
        manifest.extend(self.games.then_some(OPTIMISED_GAMES));
        std::fs::create_dir_all(directory).map_err(|error| FileError::new(directory, error))?;
        let (lock, mut writes) = (Lock::take(directory)?, Writes::default());
        if lock.finished.iter().any(|path| path.ends_with("Cargo.toml")) {
            return Ok(lock.finished);
        }
        for (file, text) in [("Cargo.toml", &*manifest)].into_iter().chain(FIXED) {
            let (path, advice) = (directory.join(file), "start the suite in another directory");
            if path.symlink_metadata().is_ok() {
                return Err(FileError::new(&path, format!("already exists; {advice}")));
            }
            writes.put(&path, text);
        }
        writes.commit(&lock)
    }

    /// The lines for a manifest. A JSON string is a TOML string.
    fn dependency(&self) -> Result<String, FileError> {
        let built_from = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
        let given = self.path.as_deref().or(built_from).unwrap_or(Path::new("."));
        let checkout = std::path::absolute(given).map_err(|error| FileError::new(given, error))?;
        let [whole, commands] = match &self.git {
            Some(url) => [url, url].map(|url| format!("git = {}", json!(url))),
            None if checkout.join("src/claims/harness").is_dir() => {
                let commands = checkout.join("src").join("cli");
                [checkout, commands]
                    .map(|it| format!("path = {}", Value::from(it.to_string_lossy())))
            }
            None => {
                let advice = "is no checkout of cgt-claims; give one with --path, or a repository with --git";
                return Err(FileError::new(given, advice));
            }
        };
        let with_games = format!("cgt-claims = {{ {whole} }}");
        let without = format!(
            "cgt-claims = {{ {commands}, package = \"cgt-commands\", default-features = false }}\n\
             # For the game theory too, use this line instead, and give `cgt-games` an `opt-level` of 2.\n\
             # {with_games}"
        );
        Ok(if self.games { with_games } else { without })
    }
}

/// The ending keeps it clear of Rust's keywords and of this library's own name.
fn package_name(directory: &Path) -> String {
    let directory = std::path::absolute(directory).unwrap_or_default();
    let name = directory.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = name.split(|c: char| !c.is_ascii_alphanumeric());
    words
        .skip_while(|word| !word.starts_with(char::is_alphabetic))
        .filter(|word| !word.is_empty())
        .chain(["suite"])
        .join("-")
}
