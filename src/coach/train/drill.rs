//! The drill of the first player's win: whole games, and between them the positions that were missed.

use super::exercise::{Exercise, Source};
use super::goal::Goal;
use crate::engine::{Limit, Solver};
use crate::game::{Game, Rules, Square};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// At most so many missed positions stand between two games.
const MISSES_BETWEEN_GAMES: usize = 5;

#[derive(Clone, Debug)]
pub(super) struct Drill {
    rng: ChaCha8Rng,
    /// The first replies that have not had their turn yet.
    first_replies: Vec<Square>,
    /// The missed positions, oldest first.
    missed: Vec<Game>,
    /// How many of them are to come before the next game.
    due: usize,
}

impl Drill {
    /// `missed` are left over from earlier runs, and come first.
    pub(super) fn new(seed: u64, missed: Vec<Game>) -> Self {
        Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            first_replies: Vec::new(),
            due: missed.len().min(MISSES_BETWEEN_GAMES),
            missed,
        }
    }

    /// What follows an exercise from `last`.
    pub(super) fn next(&mut self, last: Option<Source>) -> Exercise {
        if let Some(Source::Drill) = last {
            self.due = self.missed.len().min(MISSES_BETWEEN_GAMES);
        }
        let (game, goal, source) = if self.due > 0 {
            self.due -= 1;
            (self.missed.remove(0), Goal::KeepWin, Source::DrillMiss)
        } else {
            (Game::new(Rules::default()), Goal::Win, Source::Drill)
        };
        Exercise { game, goal, source }
    }

    /// Brings a position back later. Says whether it was not waiting already.
    pub(super) fn miss(&mut self, game: &Game) -> bool {
        let is_new = !self.missed.iter().any(|it| it.current() == game.current());
        if is_new {
            self.missed.push(game.clone());
        }
        is_new
    }

    /// The computer's reply. Its first goes through all the bins in turn. Of the later ones half are
    /// the longest defence, and half any that lasts five sixths as long.
    pub(super) fn defence(
        &mut self,
        game: &Game,
        solver: &Solver,
        limit: &Limit,
    ) -> Option<Square> {
        if game.current().piece_count() == 1 {
            if self.first_replies.is_empty() {
                self.first_replies = game.legal_moves();
                self.first_replies.shuffle(&mut self.rng);
            }
            return self.first_replies.pop();
        }
        let scores = solver.score_moves(game, limit).ok()?.into_iter();
        let mut lengths: Vec<_> = scores
            .filter_map(|(square, score)| Some((square, score.moves_to_win(game)?)))
            .collect();
        let longest = lengths.iter().map(|&(_, length)| length).max()?;
        let slack = if self.rng.random() { longest / 6 } else { 0 };
        lengths.retain(|&(_, length)| length + slack >= longest);
        lengths.choose(&mut self.rng).map(|&(square, _)| square)
    }
}
