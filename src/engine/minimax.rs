//! Plain minimax over the real board: the slow, obviously right answer that tests compare with.

use super::score::Score;
use crate::game::{Game, Outcome, Position, Square};
use std::collections::HashMap;

/// Searches every move to the end of the game. It remembers positions, so use one for each set of
/// rules.
#[derive(Default)]
pub(crate) struct Minimax {
    known: HashMap<Position, Score>,
}

impl Minimax {
    /// The score of an unfinished position for the side to move.
    pub(crate) fn score(&mut self, game: &Game) -> Score {
        if let Some(&score) = self.known.get(game.current()) {
            return score;
        }
        let scores = self.score_moves(game).into_iter().map(|(_, score)| score);
        let best = scores.max().expect("an unfinished game has a move");
        self.known.insert(game.current().clone(), best);
        best
    }

    /// The moves that keep the position's score. A finished game has none.
    pub(crate) fn best_moves(&mut self, game: &Game) -> Vec<Square> {
        let moves = self.score_moves(game);
        let top = moves.iter().map(|&(_, score)| score).max();
        let best = moves.into_iter().filter(|&(_, score)| Some(score) == top);
        best.map(|(square, _)| square).collect()
    }

    /// The score of each legal move, for the side that plays it.
    pub(crate) fn score_moves(&mut self, game: &Game) -> Vec<(Square, Score)> {
        let empty_cells = game.rules().cells() - game.current().piece_count();
        let score_move = |square| {
            let after = game.after(square).expect("the move is legal");
            let score = match after.outcome() {
                None => -self.score(&after),
                Some(Outcome::Draw) => Score::DRAW,
                Some(_) => Score(empty_cells.div_ceil(2) as i32),
            };
            (square, score)
        };
        game.legal_moves().into_iter().map(score_move).collect()
    }
}
