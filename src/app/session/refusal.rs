//! Why a session turns an action down.

use crate::game::{MoveError, PositionError, RulesError};

/// Why an action changed nothing.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{0}")]
    Because(String),
    /// The action costs something, and needs a yes to this question first.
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
