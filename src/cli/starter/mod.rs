//! Starts a suite of one's own: a crate that takes its harness from this library.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use cgt_harness::{FileError, Lock, Writes};

/// Where a new suite takes this library from.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// A checkout on this machine.
    Path(PathBuf),
    /// A git repository.
    Git(String),
}

/// What a new suite takes from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// The harness and the commands.
    Any,
    /// The game theory too.
    Games,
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

/// Writes the files of an empty suite in `directory`, or none of them, and returns their paths.
/// The directory may exist, and nothing in it is overwritten.
pub fn init(
    directory: &Path,
    origin: &Origin,
    subject: Subject,
) -> Result<Vec<PathBuf>, FileError> {
    let manifest = include_str!("manifest.toml").replace("$NAME", &package_name(directory));
    let mut manifest = manifest.replacen("$DEPENDENCY", &origin.dependency(subject)?, 1);
    manifest.extend((subject == Subject::Games).then_some(OPTIMISED_GAMES));
    std::fs::create_dir_all(directory).map_err(|error| FileError::new(directory, error))?;
    let (lock, mut writes) = (Lock::take(directory)?, Writes::default());
    if lock.finished.iter().any(|path| path.ends_with("Cargo.toml")) {
        return Ok(lock.finished);
    }
    for (file, text) in [("Cargo.toml", &*manifest)].into_iter().chain(FIXED) {
        let path = directory.join(file);
        if path.symlink_metadata().is_ok() {
            return Err(FileError::new(
                &path,
                "already exists; start the suite in another directory",
            ));
        }
        writes.put(&path, text);
    }
    writes.commit(&lock)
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

impl Origin {
    /// The lines for a manifest. A JSON string is a TOML string.
    fn dependency(&self, subject: Subject) -> Result<String, FileError> {
        let source = |package: &[&str]| match self {
            Self::Git(url) => Ok(format!("git = {}", serde_json::Value::from(&**url))),
            Self::Path(checkout) if !checkout.join("src/claims/harness").is_dir() => {
                let advice = "is no checkout of cgt-claims; give one with --path, or a repository with --git";
                Err(FileError::new(checkout, advice))
            }
            Self::Path(checkout) => {
                let mut whole = std::path::absolute(checkout)
                    .map_err(|error| FileError::new(checkout, error))?;
                whole.extend(package);
                Ok(format!("path = {}", serde_json::Value::from(whole.to_string_lossy())))
            }
        };
        let with_games = format!("cgt-claims = {{ {} }}", source(&[])?);
        if subject == Subject::Games {
            return Ok(with_games);
        }
        let source = source(&["src", "cli"])?;
        Ok(format!(
            "cgt-claims = {{ {source}, package = \"cgt-commands\", default-features = false }}\n\
             # For the game theory too, use this line instead, and give `cgt-games` an `opt-level` of 2.\n\
             # {with_games}"
        ))
    }
}
