//! Proven values of positions.

use crate::game::{Game, Position};
use std::fmt;
use std::ops::{Neg, RangeInclusive};

/// The exact value of a position for the side to move: who wins with perfect play, and how soon.
///
/// A draw is 0. A win is `(cells + 1 - m) / 2`, where `m` pieces are on the board before the
/// winning move, so a sooner win is greater. A loss is the negative of the opponent's win. This is
/// the convention of Pascal Pons's solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

/// How a game ends with perfect play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Prospect {
    /// The opponent can force a win.
    Loss = -1,
    /// Neither side can force a win.
    Draw = 0,
    /// The side to move can force a win.
    Win = 1,
}

impl Score {
    /// The score of a draw.
    pub const DRAW: Self = Self(0);

    /// The score of a win with the board's last move or two.
    pub(crate) const SLOWEST_WIN: Self = Self(1);

    /// The window that tells only a win from a draw from a loss.
    pub(crate) const SIGNS: RangeInclusive<Self> = Self(-1)..=Self(1);

    /// The score of a win by the move made when `pieces` of the board's `cells` are taken.
    pub(crate) fn win_after(pieces: usize, cells: usize) -> Self {
        Self(((cells + 1).saturating_sub(pieces) / 2) as i32)
    }

    /// The score of the side to move in `game` if it wins in `moves` moves of its own. The score is
    /// a draw if the board is full before then.
    pub(crate) fn win_in(moves: usize, game: &Game) -> Self {
        Self::win_after(
            game.current().piece_count() + 2 * (moves - 1),
            game.rules().cells(),
        )
    }

    /// The score of the side to move in `game` if the opponent wins in `moves` moves of its own.
    pub(crate) fn loss_in(moves: usize, game: &Game) -> Self {
        -Self::win_after(
            game.current().piece_count() + 2 * moves - 1,
            game.rules().cells(),
        )
    }

    /// The next worse score.
    pub(crate) fn just_below(self) -> Self {
        Self(self.0 - 1)
    }

    /// The score as a number.
    pub fn value(self) -> i32 {
        self.0
    }

    /// Whether this is a win, a draw or a loss.
    pub fn prospect(self) -> Prospect {
        match self.0 {
            ..0 => Prospect::Loss,
            0 => Prospect::Draw,
            1.. => Prospect::Win,
        }
    }

    /// How many more moves of its own the winner needs, if this is the score of `game` or of a
    /// move in it. 1 is a win at once, or a loss to the next reply; a draw has no winner.
    pub fn moves_to_win(self, game: &Game) -> Option<usize> {
        self.moves_to_win_at(game.current())
    }

    /// [`moves_to_win`](Self::moves_to_win), for a position.
    pub fn moves_to_win_at(self, position: &Position) -> Option<usize> {
        let winner_waits = match self.prospect() {
            Prospect::Win => 0,
            Prospect::Draw => return None,
            Prospect::Loss => 1,
        };
        let soonest = Self::win_after(
            position.piece_count() + winner_waits,
            position.rules().cells(),
        );
        // Every further move of the winner's costs one point.
        usize::try_from(soonest.0 - self.0.abs() + 1).ok()
    }
}

impl Neg for Score {
    type Output = Self;

    /// The score from the opponent's point of view.
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rules;

    #[test]
    fn counts_the_winners_own_moves() {
        let moves_to_win = |position, score| {
            Score(score).moves_to_win(&Game::from_position(Rules::default(), position).unwrap())
        };
        assert_eq!(moves_to_win("start", 1), Some(21));
        assert_eq!(moves_to_win("4455", 18), Some(2));
        assert_eq!(moves_to_win("44553", -18), Some(1));
        assert_eq!(moves_to_win("445532", 18), Some(1));
        assert_eq!(moves_to_win("3", 0), None);
    }
}
