//! Writing files so that nothing is lost: not to an editor, another command, a failure or a kill.
//!
//! Each file is first written in full as a hidden draft beside its place. A journal lists the
//! drafts, and renaming the journal is the moment of decision: whoever next takes the [`Lock`]
//! throws away the drafts of an undecided journal, and moves those of a decided one into place.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Digest, FileError, Suite};

const UNDECIDED: &str = ".cgt-claims-drafts";
const DECIDED: &str = ".cgt-claims-journal";

/// More than any file that we read may hold.
const MOST_BYTES_WATCHED: u64 = 64 << 20;

/// The right to write a directory's files, which one command has at a time.
#[derive(Debug)]
pub struct Lock {
    directory: PathBuf,
    /// Windows cannot lock a directory. There the later of two commands finds its files changed.
    _held: Option<File>,
    /// The files of an interrupted command, whose work was finished when this was taken.
    pub finished: Vec<PathBuf>,
}

/// Files to be written together, all of them or none. The disk is not touched until [`commit`].
///
/// A file that is replaced keeps its permissions, and a symbolic link goes on pointing to it.
///
/// [`commit`]: Self::commit
#[derive(Clone, Debug, Default)]
pub struct Writes {
    watched: BTreeMap<PathBuf, Option<Digest>>,
    planned: Vec<(PathBuf, Vec<u8>)>,
}

/// Its paths are from the locked directory, unless they lie outside.
#[derive(Default, Serialize, Deserialize)]
struct Journal {
    /// The directories that are made for the drafts, each before those inside it.
    directories: Vec<PathBuf>,
    /// Each place, and what it held.
    files: Vec<(PathBuf, Option<Digest>)>,
}

impl Lock {
    /// Waits for any other command that is writing there, and finishes the work of one that was killed.
    pub fn take(directory: &Path) -> Result<Self, FileError> {
        let directory = directory.canonicalize().map_err(unwritable(directory))?;
        let held = File::open(&directory).ok().filter(|handle| handle.lock().is_ok());
        let mut lock = Self { directory, _held: held, finished: Vec::new() };
        lock.discard();
        lock.finished = lock.finish()?;
        Ok(lock)
    }

    /// One that was cut short has no drafts yet.
    fn journal(&self, name: &str) -> Option<Journal> {
        Some(serde_json::from_slice(&fs::read(self.directory.join(name)).ok()?).unwrap_or_default())
    }

    fn discard(&self) {
        let Some(Journal { directories, files }) = self.journal(UNDECIDED) else { return };
        files.iter().for_each(|(it, _)| drop(fs::remove_file(draft_of(&self.directory.join(it)))));
        directories.iter().rev().for_each(|it| drop(fs::remove_dir(self.directory.join(it))));
        drop(fs::remove_file(self.directory.join(UNDECIDED)));
    }

    fn finish(&self) -> Result<Vec<PathBuf>, FileError> {
        let Some(journal) = self.journal(DECIDED) else { return Ok(Vec::new()) };
        let (mut places, mut refusal) = (Vec::new(), None);
        for (place, was) in journal.files {
            let place = self.directory.join(place);
            let draft = draft_of(&place);
            if draft.exists() && contents(&place) != was {
                fs::remove_file(&draft).map_err(unwritable(&draft))?;
                let cause = "changed while a command was writing, and keeps that change; the \
                             command's other files are written";
                refusal = Some(FileError::new(&place, cause));
            } else if draft.exists() {
                fs::rename(&draft, &place).map_err(unwritable(&place))?;
            }
            places.push(place);
        }
        fs::remove_file(self.directory.join(DECIDED)).map_err(unwritable(&self.directory))?;
        refusal.map_or(Ok(places), Err)
    }

    fn inside(&self, path: &Path) -> PathBuf {
        path.strip_prefix(&self.directory).unwrap_or(path).to_owned()
    }
}

impl Writes {
    /// Watches the claim files, the pools and the records of a suite.
    pub(crate) fn watching(suite: &Suite) -> Self {
        let mut writes = Self::default();
        suite.files("claims", "yaml").iter().for_each(|path| writes.watch(path));
        writes
    }

    /// Notes what a file holds, just before it is read. Nothing is written if that changes.
    pub fn watch(&mut self, path: &Path) {
        self.watched.entry(path.to_owned()).or_insert_with(|| contents(path));
    }

    /// Adds a file. It can take the place only of one that is watched.
    pub fn put(&mut self, path: &Path, bytes: impl Into<Vec<u8>>) {
        self.watched.entry(path.to_owned()).or_default();
        self.planned.push((path.to_owned(), bytes.into()));
    }

    /// The same, unless it would be too large to read back.
    pub(crate) fn put_within(
        &mut self,
        path: &Path,
        text: String,
        limit_mib: u64,
    ) -> Result<(), FileError> {
        let cause = format!("would pass its limit of {limit_mib} MiB; split the essay");
        (text.len() as u64 <= limit_mib << 20)
            .then(|| self.put(path, text))
            .ok_or_else(|| FileError::new(path, cause))
    }

    /// Fails with the first watched file that is not as it was.
    pub fn check(&self) -> Result<(), FileError> {
        match self.watched.iter().find(|(path, was)| contents(path) != **was) {
            None => Ok(()),
            Some((path, None)) => Err(FileError::new(path, "already exists; nothing was written")),
            Some((path, Some(_))) => Err(FileError::new(
                path,
                "changed while this command ran; nothing was written, so run it again",
            )),
        }
    }

    /// Writes the files, making directories as needed, and returns their paths.
    pub fn commit(self, lock: &Lock) -> Result<Vec<PathBuf>, FileError> {
        self.check()?;
        if !self.planned.is_empty() {
            self.decide(lock).inspect_err(|_| lock.discard())?;
            lock.finish()?;
        }
        Ok(self.planned.into_iter().map(|(path, _)| path).collect())
    }

    fn decide(&self, lock: &Lock) -> Result<(), FileError> {
        let (mut journal, mut places) = (Journal::default(), Vec::new());
        for (path, _) in &self.planned {
            let place = place_of(path).map_err(unwritable(path))?;
            let missing = place.ancestors().skip(1).take_while(|above| !above.exists());
            journal.directories.extend(missing.map(|directory| lock.inside(directory)));
            journal.files.push((lock.inside(&place), self.watched[path]));
            places.push(place);
        }
        journal.directories.sort();
        let undecided = lock.directory.join(UNDECIDED);
        let listed = serde_json::to_vec(&journal).map_err(io::Error::from);
        listed.and_then(|it| create(&undecided, &it, None)).map_err(unwritable(&lock.directory))?;
        for ((path, bytes), place) in self.planned.iter().zip(places) {
            fs::create_dir_all(place.parent().unwrap_or(&place))
                .and_then(|()| create(&draft_of(&place), bytes, fs::metadata(&place).ok()))
                .map_err(unwritable(path))?;
        }
        self.check()?;
        fs::rename(&undecided, lock.directory.join(DECIDED)).map_err(unwritable(&undecided))
    }
}

fn contents(path: &Path) -> Option<Digest> {
    let (mut bytes, file) = (Vec::new(), path.is_file().then(|| File::open(path))?);
    // A file that cannot be read is still there, and must not be taken for a free place.
    let _ = file.and_then(|file| file.take(MOST_BYTES_WATCHED).read_to_end(&mut bytes));
    Some(Digest::of(bytes))
}

/// The file that a path leads to, if we may replace it.
fn place_of(path: &Path) -> io::Result<PathBuf> {
    match fs::metadata(path) {
        Ok(other) if !other.is_file() => Err(io::Error::other("it is not a file")),
        Ok(file) if file.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Err(error) if error.kind() == ErrorKind::NotFound => std::path::absolute(
            fs::read_link(path).map_or(path.to_owned(), |to| path.with_file_name(to)),
        ),
        _ => path.canonicalize(),
    }
}

fn draft_of(place: &Path) -> PathBuf {
    place.with_file_name(format!(".{}.cgt-draft", place.file_name().unwrap_or_default().display()))
}

fn create(path: &Path, bytes: &[u8], like: Option<fs::Metadata>) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    like.map(|like| file.set_permissions(like.permissions())).transpose()?;
    file.write_all(bytes)?;
    file.sync_all()
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> FileError {
    move |error| FileError::new(path, format!("cannot be written: {error}"))
}
