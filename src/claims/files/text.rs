//! Text files as people save them: with a byte-order mark, in UTF-16, with any line ends.

use std::{
    fmt,
    fs::File,
    io::Read,
    ops::Range,
    path::{Path, PathBuf},
};

use encoding_rs::{Encoding, UTF_8};

use crate::files::pasted::is_invisible;

/// What is wrong with a file, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", at_line(path.display(), *line))]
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

/// `place:line`, or the place alone.
pub fn at_line(place: impl fmt::Display, line: Option<usize>) -> String {
    line.map_or(place.to_string(), |line| format!("{place}:{line}"))
}

/// Someone's words, with nothing in them that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// The most that a claim or pool file may hold, in MiB.
pub const DATA_LIMIT_MIB: u64 = 4;

/// The most that an essay may hold, in MiB.
pub const ESSAY_LIMIT_MIB: u64 = 10;

/// Reads a file of at most `limit_mib` MiB, in UTF-8 or in UTF-16 with its byte-order mark.
/// Every line end becomes `\n`.
pub fn read_text(path: &Path, limit_mib: u64) -> Result<String, FileError> {
    TextFile::read(path, limit_mib).map(|file| with_plain_line_ends(&file.text))
}

/// A file's text with its own line ends and byte-order mark, so that it can be saved as it was.
pub(crate) struct TextFile {
    pub text: String,
    encoding: &'static Encoding,
}

impl TextFile {
    pub fn read(path: &Path, limit_mib: u64) -> Result<Self, FileError> {
        let limit = limit_mib << 20;
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
            .map_err(|error| FileError::new(path, format!("cannot be read: {error}")))?;
        if bytes.len() as u64 > limit {
            return Err(FileError::new(
                path,
                format!("is larger than the limit of {limit_mib} MiB"),
            ));
        }
        Self::decode(&bytes).map_err(|line| {
            let cause = "is neither UTF-8 nor UTF-16 with a byte-order mark; save it as UTF-8";
            FileError::at(path, line, cause)
        })
    }

    /// Fails with the line of the first thing that is not text.
    fn decode(bytes: &[u8]) -> Result<Self, usize> {
        let (text, encoding, malformed) = UTF_8.decode(bytes);
        let unread = malformed.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
        match text.find('\0').into_iter().chain(unread).min() {
            Some(fault) => Err(Lines::of(&text).at(fault)),
            None => {
                let mark = Encoding::for_bom(bytes).map_or("", |_| "\u{feff}");
                Ok(Self { text: format!("{mark}{text}"), encoding })
            }
        }
    }

    /// How its lines end.
    pub fn line_end(&self) -> &'static str {
        ["\r\n", "\r"].into_iter().find(|end| self.text.contains(end)).unwrap_or("\n")
    }

    /// Another text in this file's encoding.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        match self.encoding.name() {
            "UTF-16LE" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "UTF-16BE" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.into(),
        }
    }
}

pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.trim_start_matches(is_invisible).replace("\r\n", "\n").replace('\r', "\n")
}

/// Where the lines of a text start, however they end.
pub(crate) struct Lines(Vec<usize>);

impl Lines {
    pub fn of(text: &str) -> Self {
        let ends = text.match_indices(['\n', '\r']).map(|(at, _)| at);
        let ends = ends.filter(|&at| !text[at..].starts_with("\r\n"));
        Self([0].into_iter().chain(ends.map(|at| at + 1)).collect())
    }

    /// The line of a byte, from 1.
    pub fn at(&self, byte: usize) -> usize {
        self.0.partition_point(|&start| start <= byte)
    }

    /// The bytes of each line of a text of this length, with its line end.
    pub fn ranges(&self, length: usize) -> impl Iterator<Item = Range<usize>> {
        let ends = self.0[1..].iter().copied().chain([length]);
        self.0.iter().zip(ends).map(|(&start, end)| start..end)
    }
}

/// New text for some bytes of a text.
pub(crate) struct Splice {
    pub bytes: Range<usize>,
    pub new: String,
}

impl Splice {
    pub fn all(text: &str, splices: &[Self]) -> String {
        Self::within(text, 0..text.len(), splices)
    }

    /// These bytes of `text`, with the splices made. They lie inside, in order.
    pub fn within(text: &str, within: Range<usize>, splices: &[Self]) -> String {
        let (mut result, mut from) = (String::new(), within.start);
        for Self { bytes, new } in splices {
            result.extend([&text[from..bytes.start], new]);
            from = bytes.end;
        }
        result + &text[from..within.end]
    }
}
