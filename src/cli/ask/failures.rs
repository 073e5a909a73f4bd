//! The exit code for each way in which the game theory gives no answer.

use crate::{Error, Exhausted, Failure, claims::PoolError, partizan::UniverseError};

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
