//! Writing several files so that a failure part-way loses nothing.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use crate::claims::FileError;

/// Files that are written in full beside their places, and then renamed into them.
#[derive(Default)]
pub(super) struct Staged {
    files: Vec<(NamedTempFile, PathBuf, Mode)>,
    /// The directories made for them, outermost first.
    directories: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    /// The file must not exist.
    Create,
    Replace,
}

impl Staged {
    /// Writes `text` to a hidden file beside `path`. A file too large to read back is refused.
    pub fn add(
        &mut self,
        path: &Path,
        text: &str,
        limit_mib: u64,
        mode: Mode,
    ) -> Result<(), FileError> {
        if text.len() as u64 > limit_mib << 20 {
            let cause = format!("would pass its limit of {limit_mib} MiB; split the essay");
            return Err(FileError::new(path, cause));
        }
        // Replace what a symbolic link points to, and not the link.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let draft = self.draft(&path, text).map_err(|error| unwritable(&path, &error))?;
        self.files.push((draft, path, mode));
        Ok(())
    }

    fn draft(&mut self, path: &Path, text: &str) -> io::Result<NamedTempFile> {
        let directory = path.parent().unwrap_or(path);
        let missing: Vec<_> = directory.ancestors().take_while(|above| !above.exists()).collect();
        for directory in missing.into_iter().rev() {
            fs::create_dir(directory)?;
            self.directories.push(directory.to_owned());
        }
        let mut draft =
            tempfile::Builder::new().make_in(directory, |path| File::create_new(path))?;
        draft.write_all(text.as_bytes())?;
        if let Ok(existing) = fs::metadata(path) {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.as_file().sync_all()?;
        Ok(draft)
    }

    /// Renames each file into its place, in order. After a failure the files created are taken back,
    /// and each one replaced is whole.
    pub fn commit(mut self) -> Result<(), FileError> {
        let mut created = Vec::new();
        for (draft, path, mode) in std::mem::take(&mut self.files) {
            let placed = match mode {
                Mode::Create => draft.persist_noclobber(&path),
                Mode::Replace => draft.persist(&path),
            };
            if let Err(failure) = placed {
                created.into_iter().for_each(|path| drop(fs::remove_file(path)));
                return Err(unwritable(&path, &failure.error));
            }
            created.extend((mode == Mode::Create).then_some(path));
        }
        self.directories.clear();
        Ok(())
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        self.files.clear();
        self.directories.iter().rev().for_each(|directory| drop(fs::remove_dir(directory)));
    }
}

fn unwritable(path: &Path, error: &io::Error) -> FileError {
    FileError::new(path, format!("cannot be written: {error}"))
}
