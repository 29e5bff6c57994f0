//! What an exercise asks of the player.

use crate::engine::{Limit, Prospect, Score, Solver};
use crate::game::Game;
use serde::Deserialize;

/// A mistake is set as a "win in N" up to this N. A longer win only has to be begun.
const LONGEST_TO_PLAY_OUT: usize = 4;

/// What the side to move has to do. A number counts the winner's own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Goal {
    /// Win within this many moves.
    WinIn(usize),
    /// Win, however long it takes.
    Win,
    /// Find one move that keeps the win.
    KeepWin,
    /// Find one move that does not lose.
    Hold,
    /// Find one move that does not lose within this many moves.
    Survive(usize),
    /// Play the strategy's moves, or those of a lesson's plan.
    Recall,
}

impl Goal {
    /// The score that a move has to reach, if the goal was set in `game`.
    pub(super) fn target(self, game: &Game) -> Score {
        match self {
            Self::WinIn(moves) => Score::win_in(moves, game),
            Self::Win | Self::KeepWin | Self::Recall => Score::SLOWEST_WIN,
            Self::Hold => Score::DRAW,
            Self::Survive(moves) => Score(Score::loss_in(moves, game).value() + 1).min(Score::DRAW),
        }
    }

    /// Whether the goal takes the rest of the game, and not just one move.
    pub(crate) fn is_played_out(self) -> bool {
        matches!(self, Self::WinIn(_) | Self::Win)
    }

    /// How many moves ahead the player has to look. A goal without a number counts as one move
    /// deeper than `LONGEST_TO_PLAY_OUT`.
    pub(super) fn depth(self) -> usize {
        match self {
            Self::WinIn(moves) | Self::Survive(moves) => moves,
            _ => LONGEST_TO_PLAY_OUT + 1,
        }
    }

    /// The most that can fairly be asked in `game`, if it is proven and some move falls short.
    pub(super) fn best_in(game: &Game, solver: &Solver, limit: &Limit) -> Option<Self> {
        let score = solver.score(game, limit).ok()?;
        let mut goal = match (score.prospect(), score.moves_to_win(game)) {
            (Prospect::Win, Some(moves @ ..=LONGEST_TO_PLAY_OUT)) => Self::WinIn(moves),
            (Prospect::Win, _) => Self::KeepWin,
            (Prospect::Loss, Some(moves @ 2..)) => {
                Self::Survive((moves - 1).min(LONGEST_TO_PLAY_OUT))
            }
            (Prospect::Loss, _) => return None,
            (Prospect::Draw, _) => Self::Hold,
        };
        let right = |goal: Self| solver.moves_reaching(game, goal.target(game), limit).ok();
        let solutions = right(goal)?;
        // A plain block should not be set as if it took four moves of foresight.
        while let Self::Survive(moves @ 2..) = goal
            && right(Self::Survive(moves - 1))? == solutions
        {
            goal = Self::Survive(moves - 1);
        }
        (solutions.len() < game.legal_moves().len()).then_some(goal)
    }
}
