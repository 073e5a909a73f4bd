//! Why a command failed, and the exit code that says so.

use std::{fmt::Display, process::ExitCode};

use crate::output;

pub enum Failure {
    /// Exit code 1.
    CheckFailed(String),
    /// Exit code 2.
    BadInput(String),
    /// Exit code 3.
    #[cfg_attr(not(feature = "games"), expect(dead_code, reason = "only games have a budget"))]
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
