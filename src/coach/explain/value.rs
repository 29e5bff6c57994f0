//! What a position or a move is worth, in the terms that players use.

use crate::engine::estimate::Estimate;
use crate::engine::{Prospect, Score};
use crate::game::Game;

/// The leads, in the estimating search's points, that count as better and as winning.
const CLEAR_LEAD: i32 = 100;
const WINNING_LEAD: i32 = 350;

/// The worth of a position, or of a move in it, to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// The result with best play is certain.
    Proven(Proof),
    /// There was no time for a proof.
    Estimated(Lean),
}

/// How the game ends with best play. A number counts the winner's own moves, the last included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// The side to move wins in this many moves.
    Win(usize),
    /// Neither side can force a win.
    Draw,
    /// The opponent wins in this many moves.
    Loss(usize),
}

/// How the game looks to a search that has not seen it to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Lean {
    /// The opponent seems to be winning.
    Losing,
    /// The opponent seems to stand better.
    Worse,
    /// The game looks even.
    Even,
    /// The side to move seems to stand better.
    Better,
    /// The side to move seems to be winning.
    Winning,
}

impl Value {
    pub(super) const UNKNOWN: Self = Self::Estimated(Lean::Even);

    /// The value behind the score of `game`, or of a move in it.
    pub(crate) fn proven(score: Score, game: &Game) -> Self {
        Self::Proven(match (score.prospect(), score.moves_to_win(game)) {
            (Prospect::Win, Some(moves)) => Proof::Win(moves),
            (Prospect::Loss, Some(moves)) => Proof::Loss(moves),
            _ => Proof::Draw,
        })
    }

    /// The value of a move in `game`, from what the estimating search made of it.
    pub(super) fn estimated(estimate: &Estimate, game: &Game) -> Self {
        let lean = match estimate.points {
            WINNING_LEAD.. => Lean::Winning,
            CLEAR_LEAD.. => Lean::Better,
            points if points > -CLEAR_LEAD => Lean::Even,
            points if points > -WINNING_LEAD => Lean::Worse,
            _ => Lean::Losing,
        };
        let proven = estimate.proof.map(|score| Self::proven(score, game));
        proven.unwrap_or(Self::Estimated(lean))
    }

    /// Whether the value is proven, and not an estimate.
    pub fn is_proven(self) -> bool {
        matches!(self, Self::Proven(_))
    }

    /// Which way the value points, proven or not.
    pub(crate) fn lean(self) -> Lean {
        match self {
            Self::Proven(Proof::Win(_)) => Lean::Winning,
            Self::Proven(Proof::Draw) => Lean::Even,
            Self::Proven(Proof::Loss(_)) => Lean::Losing,
            Self::Estimated(lean) => lean,
        }
    }

    /// The score that stands for a proven win, draw or loss, however soon it comes.
    pub(super) fn lean_score(self) -> Option<Score> {
        match self {
            Self::Proven(Proof::Win(_)) => Some(Score::SLOWEST_WIN),
            Self::Proven(Proof::Draw) => Some(Score::DRAW),
            Self::Proven(Proof::Loss(_)) => Some(-Score::SLOWEST_WIN),
            Self::Estimated(_) => None,
        }
    }

    /// The value of the move that led to a position of this value, for the side that played it.
    pub(super) fn of_last_move(self) -> Self {
        match self {
            Self::Proven(Proof::Win(moves)) => Self::Proven(Proof::Loss(moves)),
            Self::Proven(Proof::Draw) => self,
            Self::Proven(Proof::Loss(moves)) => Self::Proven(Proof::Win(moves + 1)),
            Self::Estimated(lean) => Self::Estimated(lean.for_opponent()),
        }
    }

    /// The value of the position after a move of this value, if the game goes on.
    pub(crate) fn for_next_position(self) -> Self {
        match self {
            Self::Proven(Proof::Win(moves)) => Self::Proven(Proof::Loss(moves - 1)),
            Self::Proven(Proof::Draw) => self,
            Self::Proven(Proof::Loss(moves)) => Self::Proven(Proof::Win(moves)),
            Self::Estimated(lean) => Self::Estimated(lean.for_opponent()),
        }
    }

    /// The score behind the value of `game`, or of a move in it, if that is proven.
    pub(crate) fn score(self, game: &Game) -> Option<Score> {
        match self {
            Self::Proven(Proof::Win(moves)) => Some(Score::win_in(moves, game)),
            Self::Proven(Proof::Draw) => Some(Score::DRAW),
            Self::Proven(Proof::Loss(moves)) => Some(Score::loss_in(moves, game)),
            Self::Estimated(_) => None,
        }
    }
}

impl Lean {
    pub(crate) fn for_opponent(self) -> Self {
        match self {
            Self::Losing => Self::Winning,
            Self::Worse => Self::Better,
            Self::Even => Self::Even,
            Self::Better => Self::Worse,
            Self::Winning => Self::Losing,
        }
    }
}
