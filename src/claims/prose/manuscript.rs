//! Finding an essay, and reading it together with its claims.

use std::path::PathBuf;

use itertools::Itertools;

use super::{Coverage, Essay, EssayDirectory, Finding, Grounds, directory::check_format};
use crate::files::{ESSAY_LIMIT_MIB, FileError, Suite, TextFile, Writes};

/// The files of one essay, as they were read.
pub(crate) struct Manuscript {
    pub recorded: Coverage,
    /// None if the essay is not at hand.
    pub prose: Option<(PathBuf, TextFile, Essay)>,
    /// The complaint, if it should have been.
    pub absence: Option<Finding>,
}

impl Manuscript {
    /// Reads those of every essay, and watches them with all else that a run would read.
    pub fn all(
        grounds: &Grounds,
        directory: Option<&EssayDirectory>,
    ) -> Result<(Vec<Self>, Writes), FileError> {
        let (suite, mut writes) = (&grounds.suite, Writes::watching(&grounds.suite));
        let read = |recorded: Coverage| {
            let given = recorded.file().claims.iter().flat_map(|claim| grounds.files(claim));
            given.for_each(|path| writes.watch(&path));
            let directory = directory.filter(|_| recorded.file().source.is_none());
            let (path, absence) = recorded.whereabouts(suite, directory)?;
            let prose = path.map(|path| {
                writes.watch(&path);
                let file = check_format(&path).and(TextFile::read(&path, ESSAY_LIMIT_MIB))?;
                let essay = Essay::parse_as(&file.text, &path);
                Ok((path, file, essay))
            });
            Ok(Self { recorded, prose: prose.transpose()?, absence })
        };
        Ok((Coverage::all(suite)?.into_iter().map(read).try_collect()?, writes))
    }

    /// The complaint that the essay is not at hand, for when it is needed.
    pub fn absent(&self) -> Finding {
        let advice = "is not at hand; name the directory that holds it".to_owned();
        self.absence.clone().unwrap_or_else(|| self.recorded.finding(None, advice))
    }
}

impl Coverage {
    /// The essay's file in the `directory`, or with none in the project; or else a complaint, if it
    /// belongs there.
    pub(crate) fn whereabouts(
        &self,
        suite: &Suite,
        directory: Option<&EssayDirectory>,
    ) -> Result<(Option<PathBuf>, Option<Finding>), FileError> {
        let (essay, source) = (&self.file().essay, self.file().source.as_ref());
        let (path, lack) = match directory {
            Some(it) => {
                (it.find(essay)?.map(PathBuf::from), source.is_none().then(|| it.lacks(essay)))
            }
            None => (
                source.map(|it| suite.root().join(it)).filter(|path| path.exists()),
                source
                    .map(|it| format!("is missing: its `source`, {}, is not there", it.display())),
            ),
        };
        let absence = lack.filter(|_| path.is_none()).map(|lack| self.finding(None, lack));
        Ok((path, absence))
    }
}
