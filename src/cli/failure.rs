//! Why a command failed, and the exit code that says so.

use std::{fmt::Display, process::ExitCode};

use crate::{claims::FileError, output};

pub enum Failure {
    CheckFailed(String),
    BadInput(String),
    #[cfg_attr(not(feature = "games"), expect(dead_code, reason = "only games have a budget"))]
    OutOfBudget(String),
}

impl Failure {
    pub fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    /// Fails a check with this `cause`, unless it has `passed`.
    pub fn unless(passed: bool, cause: impl Display) -> Result<(), Self> {
        if passed { Ok(()) } else { Err(Self::CheckFailed(cause.to_string())) }
    }

    /// Prints the cause on standard error.
    pub fn report(self) -> ExitCode {
        let (code, cause) = match self {
            Self::CheckFailed(cause) => (1, cause),
            Self::BadInput(cause) => (2, cause),
            Self::OutOfBudget(cause) => (3, cause),
        };
        output::error(cause);
        ExitCode::from(code)
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::bad_input(error)
    }
}
