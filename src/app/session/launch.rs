//! The questions that flags have answered, so that no front end asks them again.

use std::time::Duration;

use crate::game::{Game, Players, PositionError, Rules, Seat, Size, Variant};

/// Who plays whom, leaving aside who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    TwoPlayer,
    Computer,
    Demo,
}

impl Mode {
    pub(crate) fn of(players: Players) -> Self {
        match players {
            Players::TWO_PEOPLE => Self::TwoPlayer,
            Players::DEMO => Self::Demo,
            _ => Self::Computer,
        }
    }

    /// The seats, unless they depend on who is `first` and that is not known.
    pub(crate) fn players(self, first: Option<Seat>) -> Option<Players> {
        match self {
            Self::TwoPlayer => Some(Players::TWO_PEOPLE),
            Self::Demo => Some(Players::DEMO),
            Self::Computer => first.map(Players::against_computer),
        }
    }
}

/// What the flags say. `None` is a question that they leave open.
#[derive(Clone, Debug, Default)]
pub(crate) struct Launch {
    pub(crate) variant: Option<Variant>,
    pub(crate) size: Option<Size>,
    pub(crate) connect: Option<usize>,
    /// The three above, with defaults in the gaps.
    pub(crate) rules: Rules,
    /// `--first`, and tic-tac-toe without `--mode`, make this [`Mode::Computer`].
    pub(crate) mode: Option<Mode>,
    pub(crate) first: Option<Seat>,
    /// The opening moves of the first game, which are legal under `rules`.
    pub(crate) moves: Option<String>,
    /// How long a move of a demo takes. Zero turns all animation off.
    pub(crate) delay: Option<Duration>,
    /// The verdict of `--color`, `NO_COLOR` and the kind of output.
    pub(crate) color: bool,
}

impl Launch {
    /// The pace of a demo on a terminal, unless `delay` gives another.
    pub(crate) const DEFAULT_DELAY: Duration = Duration::from_secs(1);

    /// The first game. Its opening moves can only fail under other rules than the flags'.
    pub(crate) fn game(&self, rules: Rules, players: Players) -> Result<Game, PositionError> {
        let moves = self.moves.as_deref().unwrap_or_default();
        Ok(Game::from_position(rules, moves)?.with_players(players))
    }
}
