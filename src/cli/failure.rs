//! Why a command failed, and the exit code that says so.

use std::{fmt::Display, process::ExitCode};

use crate::{Error, Exhausted, claims::PoolError, partizan::UniverseError};

use crate::output;

pub enum Failure {
    /// Exit code 1.
    CheckFailed(String),
    /// Exit code 2.
    BadInput(String),
    /// Exit code 3.
    OutOfBudget(String),
}

impl Failure {
    pub fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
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

impl From<Exhausted> for Failure {
    fn from(limit: Exhausted) -> Self {
        let advice = match limit {
            Exhausted::Depth { .. } => "",
            _ => "\nAsk a smaller question, or allow more with --budget.",
        };
        Self::OutOfBudget(format!("{limit}{advice}"))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Exhausted(limit) => limit.into(),
            Error::TooLongToWrite => Self::OutOfBudget(error.to_string()),
            _ => Self::bad_input(error),
        }
    }
}

impl From<UniverseError> for Failure {
    fn from(error: UniverseError) -> Self {
        match error {
            UniverseError::Exhausted(limit) => limit.into(),
            _ => Self::bad_input(error),
        }
    }
}

impl From<PoolError> for Failure {
    fn from(error: PoolError) -> Self {
        match error {
            PoolError::Exhausted(limit) => limit.into(),
            _ => Self::bad_input(error),
        }
    }
}
