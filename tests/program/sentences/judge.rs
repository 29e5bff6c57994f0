//! A move on a board, and the exact values around it.

use super::board::{Board, Player, other};
use connect4::engine::{Limit, Solver};
use connect4::game::Game;

/// The worth of a win at once. Each further move of the winner's takes one off, and a draw is 0.
const WIN: i32 = 100;

pub fn win_in(moves: i32) -> i32 {
    WIN + 1 - moves
}

#[derive(Clone)]
pub struct Move<'a> {
    /// The values come from the engine, which its own tests hold to plain minimax.
    pub solver: &'a Solver,
    pub before: Board,
    pub bin: i32,
}

impl Move<'_> {
    pub fn me(&self) -> Player {
        self.before.mover()
    }

    pub fn opponent(&self) -> Player {
        other(self.me())
    }

    pub fn after(&self) -> Board {
        self.before.after(self.bin)
    }

    pub fn instead(&self, bin: i32) -> Self {
        Self {
            bin,
            ..self.clone()
        }
    }

    pub fn then(&self, bin: i32) -> Self {
        Self {
            before: self.after(),
            ..self.instead(bin)
        }
    }

    /// This move and every other on its board.
    pub fn choices(&self) -> Vec<Self> {
        let bins = self.before.open_bins().into_iter();
        bins.map(|bin| self.instead(bin)).collect()
    }

    pub fn replies(&self) -> Vec<Self> {
        let bins = self.after().open_bins().into_iter();
        bins.map(|bin| self.then(bin)).collect()
    }

    /// What the move is worth to the side that plays it.
    pub fn worth(&self) -> i32 {
        let game = Game::from_position(self.solver.rules(), &self.before.slashes()).unwrap();
        let square = game.landing(self.bin as usize - 1).unwrap();
        let score = self
            .solver
            .score_move(&game, square, &Limit::none())
            .unwrap();
        let moves = score.moves_to_win(&game).unwrap_or(0) as i32;
        score.value().signum() * win_in(moves)
    }

    /// 1 for a win, 0 for a draw and -1 for a loss.
    pub fn result(&self) -> i32 {
        self.worth().signum()
    }

    pub fn best_worth(&self) -> i32 {
        self.choices().iter().map(Self::worth).max().unwrap()
    }

    pub fn is_best(&self) -> bool {
        self.worth() == self.best_worth()
    }

    /// Whether `winner` wins in so many of their own moves, counted from before this move.
    pub fn is_won_in(&self, winner: Player, moves: i32) -> bool {
        self.worth()
            == if winner == self.me() {
                win_in(moves)
            } else {
                -win_in(moves)
            }
    }
}
