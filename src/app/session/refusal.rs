//! Why a session turns an action down.

use crate::game::{MoveError, PositionError, RulesError};

/// Why an action changed nothing.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{0}")]
    Because(String),
    /// The action cannot be taken back, so the player has to confirm it by answering this question.
    #[error("{0}")]
    NeedsYes(String),
    #[error("{cause}")]
    NoPuzzle { cause: String, is_too_big: bool },
}

pub(super) fn refuse<T>(cause: impl ToString) -> Result<T, Refusal> {
    Err(Refusal::Because(cause.to_string()))
}

macro_rules! refusals_from {
    ($($cause:ty),*) => {$(
        impl From<$cause> for Refusal {
            fn from(cause: $cause) -> Self {
                Self::Because(cause.to_string())
            }
        }
    )*};
}

refusals_from!(&str, String, MoveError, PositionError, RulesError);
