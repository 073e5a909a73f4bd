//! A directory of essays, and the name that each file gives its essay.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::files::FileError;

/// Rust's keywords, and the modules, crates and files that an essay's name would collide with.
const TAKEN: &str = "abstract as async await become box break const continue crate do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref \
    return self static struct super trait true try type typeof unsafe unsized use virtual where \
    while yield census harness index main pools vocabulary core std";

/// The name of the essay in a file: its stem, made fit to name a Rust module.
///
/// ```
/// use cgt_harness::prose::essay_name;
///
/// assert_eq!(essay_name("Misère Sums (draft 2).md".as_ref()).unwrap(), "misere_sums_draft_2");
/// assert_eq!(essay_name("1901.txt".as_ref()).unwrap(), "essay_1901");
/// ```
pub fn essay_name(file: &Path) -> Result<String, FileError> {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String =
        stem.nfkd().filter(|&c| !is_combining_mark(c) && !"'’".contains(c)).collect();
    let words = stem.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.map(str::to_ascii_lowercase).join("_");
    if name.is_empty() {
        Err(FileError::new(file, "cannot name an essay; put some Latin letters in the file's name"))
    } else if name.starts_with(|c: char| c.is_ascii_digit()) || TAKEN.split(' ').contains(&&*name) {
        Ok(format!("essay_{name}"))
    } else {
        Ok(name)
    }
}

const EXTENSIONS: [&str; 5] = ["txt", "md", "markdown", "qmd", "rmd"];

pub(super) fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    let own = file.extension().unwrap_or_default();
    extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

pub(super) fn is_an_essay(file: &Path) -> bool {
    has_extension(file, &EXTENSIONS)
}

/// Refuses a document whose markup would be taken for prose, and says how to convert it.
pub(super) fn check_format(file: &Path) -> Result<(), FileError> {
    if !has_extension(file, &["tex", "latex", "html", "htm", "docx", "odt", "rst"]) {
        return Ok(());
    }
    let advice = "is not plain text or Markdown; convert it first, as with \
        `pandoc FILE --to markdown --output ESSAY.md`";
    Err(FileError::new(file, advice))
}

/// The plain text and Markdown files of a directory, by the names of their essays.
#[derive(Clone, Debug)]
pub struct EssayDirectory {
    directory: PathBuf,
    files: BTreeMap<String, Vec<PathBuf>>,
    /// Why the files that would have to be converted are not read.
    unread: BTreeMap<String, FileError>,
}

impl EssayDirectory {
    /// Lists a directory, leaving out the hidden and lock files that editors drop there.
    pub fn open(directory: &Path) -> Result<Self, FileError> {
        let unreadable =
            |error| FileError::new(directory, format!("is not a directory of essays: {error}"));
        let mut files = BTreeMap::<_, Vec<_>>::new();
        let mut unread = BTreeMap::new();
        for entry in fs::read_dir(directory).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let (file, hidden) = (entry.path(), entry.file_name());
            let hidden = hidden.to_string_lossy().starts_with(['.', '~']);
            if let Ok(name) = essay_name(&file)
                && !hidden
                && !file.is_dir()
            {
                if is_an_essay(&file) {
                    files.entry(name).or_default().push(file);
                } else if let Err(advice) = check_format(&file) {
                    unread.insert(name, advice);
                }
            }
        }
        Ok(Self { directory: directory.to_owned(), files, unread })
    }

    /// The file of an essay, if it is here. Two files for one essay are an error.
    pub fn find(&self, essay: &str) -> Result<Option<&Path>, FileError> {
        match self.files.get(essay).map_or(&[][..], Vec::as_slice) {
            [] => Ok(None),
            [file] => Ok(Some(file)),
            files => {
                let names = files.iter().filter_map(|file| file.file_name()).sorted();
                let names = names.map(|name| name.display()).join(" and ");
                let cause = format!("has {names}, and either could be `{essay}`; keep one");
                Err(FileError::new(&self.directory, cause))
            }
        }
    }

    pub(super) fn essays(&self) -> impl Iterator<Item = (&str, &Path)> {
        self.files.iter().map(|(name, files)| (name.as_str(), files[0].as_path()))
    }

    pub(super) fn lacks(&self, essay: &str) -> String {
        match self.unread.get(essay) {
            Some(advice) => format!("is missing: {advice}"),
            None => {
                format!("is missing: {} has no {essay}.txt or {essay}.md", self.directory.display())
            }
        }
    }
}
