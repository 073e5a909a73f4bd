//! Writing files so that a failure or an interrupt loses nothing and leaves nothing behind.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::FileError;

/// Files to be written together, all of them or none. The disk is not touched until [`commit`].
///
/// A file that is replaced keeps its permissions, and a symbolic link goes on pointing to it.
///
/// [`commit`]: Self::commit
#[derive(Debug, Default)]
pub struct Writes(Vec<Planned>);

#[derive(Debug)]
struct Planned {
    path: PathBuf,
    bytes: Vec<u8>,
    may_replace: bool,
}

impl Writes {
    /// Adds a file that must not exist yet.
    pub fn create(&mut self, path: &Path, bytes: impl Into<Vec<u8>>) {
        self.0.push(Planned { path: path.to_owned(), bytes: bytes.into(), may_replace: false });
    }

    /// Adds a file that takes the place of any other there.
    pub fn replace(&mut self, path: &Path, bytes: impl Into<Vec<u8>>) {
        self.0.push(Planned { path: path.to_owned(), bytes: bytes.into(), may_replace: true });
    }

    /// Writes every file in full beside its place, making directories as needed, and then renames
    /// each into it. On Unix, signals to this thread wait until that is done or undone.
    pub fn commit(self) -> Result<(), FileError> {
        #[cfg(unix)]
        let mask = nix::sys::signal::SigSet::all()
            .thread_swap_mask(nix::sys::signal::SigmaskHow::SIG_BLOCK);
        let mut directories = Vec::new();
        let written = self.write(&mut directories);
        if written.is_err() {
            directories.iter().rev().for_each(|directory| drop(fs::remove_dir(directory)));
        }
        #[cfg(unix)]
        let _ = mask.and_then(|mask| mask.thread_set_mask());
        written
    }

    fn write(&self, directories: &mut Vec<PathBuf>) -> Result<(), FileError> {
        let unwritable = |file: &Planned, error: io::Error| {
            FileError::new(&file.path, format!("cannot be written: {error}"))
        };
        let mut drafts = Vec::new();
        for file in &self.0 {
            drafts.push(file.draft(directories).map_err(|error| unwritable(file, error))?);
        }
        let mut placed = Vec::new();
        for (file, Draft { place, new, old }) in self.0.iter().zip(drafts) {
            let renamed =
                if file.may_replace { new.persist(&place) } else { new.persist_noclobber(&place) };
            if let Err(failure) = renamed {
                for (place, old) in placed {
                    match old {
                        Some(old) => drop(NamedTempFile::persist(old, place)),
                        None => drop(fs::remove_file(place)),
                    }
                }
                return Err(unwritable(file, failure.error));
            }
            placed.push((place, old));
        }
        Ok(())
    }
}

/// Hidden files beside a `place`: what it is to hold, and a copy of what it holds.
struct Draft {
    place: PathBuf,
    new: NamedTempFile,
    old: Option<NamedTempFile>,
}

impl Planned {
    fn draft(&self, directories: &mut Vec<PathBuf>) -> io::Result<Draft> {
        let place = match fs::canonicalize(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => std::path::absolute(
                fs::read_link(&self.path)
                    .map_or(self.path.clone(), |to| self.path.with_file_name(to)),
            )?,
            found => found?,
        };
        let existing = fs::metadata(&place).ok();
        match &existing {
            Some(other) if !other.is_file() => return Err(io::Error::other("it is not a file")),
            Some(file) if file.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            _ => {}
        }
        let directory = place.parent().unwrap_or(&place);
        let missing: Vec<_> = directory.ancestors().take_while(|above| !above.exists()).collect();
        for directory in missing.into_iter().rev() {
            fs::create_dir(directory)?;
            directories.push(directory.to_owned());
        }
        let hidden = |bytes: &[u8]| -> io::Result<_> {
            let mut draft =
                tempfile::Builder::new().make_in(directory, |path| File::create_new(path))?;
            if let Some(existing) = &existing {
                draft.as_file().set_permissions(existing.permissions())?;
            }
            draft.as_file_mut().write_all(bytes)?;
            draft.as_file().sync_all()?;
            Ok(draft)
        };
        let old = existing.as_ref().map(|_| hidden(&fs::read(&place)?)).transpose()?;
        Ok(Draft { new: hidden(&self.bytes)?, old, place })
    }
}
