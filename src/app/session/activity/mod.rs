//! What the player can be doing. Each activity owns its state, takes its own commands, and offers
//! one view of its board. None knows of the stack that it is on.

mod analysis;
mod exercise;
mod game;
mod setup;
mod view;

pub(super) use analysis::AnalysisActivity;
pub(crate) use exercise::ExerciseActivity;
pub(super) use game::GameActivity;
pub(crate) use setup::Question;
pub(super) use setup::{Seating, SetupActivity};
pub(crate) use view::BoardView;

#[allow(clippy::large_enum_variant, reason = "a stack holds five at most")]
pub(super) enum Activity {
    Setup(SetupActivity),
    /// A game, or on top of one a replay of it.
    Game(GameActivity),
    /// Always right on top of the game whose tree it walks.
    Analysis(AnalysisActivity),
    Exercise(ExerciseActivity),
}

/// What is in front of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ActivityKind {
    /// No game has started, and none is being set up.
    Idle,
    Setup(Question),
    Game,
    Analysis,
    Exercise,
}

impl Activity {
    pub(super) fn kind(&self) -> ActivityKind {
        match self {
            Self::Setup(setup) => ActivityKind::Setup(setup.question),
            Self::Game(_) => ActivityKind::Game,
            Self::Analysis(_) => ActivityKind::Analysis,
            Self::Exercise(_) => ActivityKind::Exercise,
        }
    }
}
