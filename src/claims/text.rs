//! Text files as people save them: with a byte-order mark, in UTF-16, with any line ends.

use std::{
    fmt,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// What is wrong with a file, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct FileError {
    /// The file.
    pub path: PathBuf,
    /// The line, counted from 1, if the fault has one.
    pub line: Option<usize>,
    /// The fault, and what to do about it.
    pub cause: String,
}

impl FileError {
    /// A fault of the file as a whole.
    pub fn new(path: &Path, cause: impl fmt::Display) -> Self {
        Self { path: path.to_owned(), line: None, cause: cause.to_string() }
    }

    /// A fault on one line.
    pub fn at(path: &Path, line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(path, cause) }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", self.path.display(), self.cause)
    }
}

/// The most that a claim or pool file may hold, in MiB.
pub const DATA_LIMIT_MIB: u64 = 4;

/// The most that an essay may hold, in MiB.
pub const ESSAY_LIMIT_MIB: u64 = 10;

/// Reads a UTF-8 or UTF-16 file of at most `limit_mib` MiB. Every line end becomes `\n`.
pub fn read_text(path: &Path, limit_mib: u64) -> Result<String, FileError> {
    let limit = limit_mib << 20;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::new(path, format!("cannot be read: {error}")))?;
    if bytes.len() as u64 > limit {
        return Err(FileError::new(path, format!("is larger than the limit of {limit_mib} MiB")));
    }
    decode(&bytes).map_err(|line| {
        FileError::at(path, line, "is not UTF-8 or UTF-16 text; save the file as UTF-8")
    })
}

/// The text, or the line of the first thing in it that is not text.
pub(super) fn decode(bytes: &[u8]) -> Result<String, usize> {
    let encoding = Encoding::for_bom(bytes).map_or_else(|| unmarked(bytes), |(marked, _)| marked);
    let (text, malformed) = encoding.decode_with_bom_removal(bytes);
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    match text.find(|c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER)) {
        Some(fault) => Err(text[..fault].matches('\n').count() + 1),
        None => Ok(text),
    }
}

/// Without a mark, UTF-16 shows in the zero half of each ASCII character.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let zeros = |half| bytes.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (_, second) if second > bytes.len() / 4 => UTF_16LE,
        (first, _) if first > bytes.len() / 4 => UTF_16BE,
        _ => UTF_8,
    }
}
