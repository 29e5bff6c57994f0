//! Plays the strategy out against every defence, which is its proof.

use super::board::{Board, Cells, cell_of, each, squares};
use super::{Answer, Basis, Drawing, Follower};
use crate::game::{Rules, Span, Square};
use std::collections::{HashMap, HashSet};

/// A line of four is worth naming only if it wins at least one in this many games.
const RAREST_AIM: usize = 10;

/// How the games end. Each board before a winning move counts once.
#[derive(Default)]
pub(crate) struct Endings {
    /// The boards already played out, each taken just after the first player's move. The play from
    /// a board depends on the plan in force, so each plan has its own set.
    visited: HashMap<Option<Drawing>, HashSet<Board>>,
    /// The first player's discs at each end, and the cell of the last one.
    wins: Vec<(Cells, Cells)>,
}

impl Follower {
    /// Tries every reply, and every move where the strategy leaves a choice. An error holds the
    /// occupied cells of a board where the strategy has no move, or which is lost or drawn.
    pub(crate) fn play_out(&self) -> Result<Endings, Vec<Square>> {
        let mut endings = Endings::default();
        endings.add(self).map_err(|board| squares(board.taken))?;
        Ok(endings)
    }
}

impl Endings {
    fn add(&mut self, follower: &Follower) -> Result<(), Board> {
        let board = follower.turn.board;
        let (moves, basis) = follower.decide().ok_or(board)?;
        let plan = follower.answer.as_ref().and_then(Answer::drawing).copied();
        for cell in each(moves) {
            let after = board.with_mine(cell);
            if basis == Basis::Win {
                self.wins.push((after.mine, cell));
            } else if after.blocks() != 0 || after.playable() == 0 {
                return Err(after);
            } else if self.visited.entry(plan).or_default().insert(after) {
                // A reply that leaves a win at once ends the game, and needs no trying.
                let replies = match after.safe_replies() {
                    0 => each(after.playable()).next().unwrap_or(0),
                    replies => replies,
                };
                each(replies).try_for_each(|reply| self.add(&follower.after(cell, reply)))?;
            }
        }
        Ok(())
    }

    /// The cell on which the most games are won.
    pub(crate) fn usual_cell(&self) -> Option<Square> {
        let wins = |&square: &Square| {
            self.wins
                .iter()
                .filter(|win| win.1 == cell_of(square))
                .count()
        };
        Rules::default().squares().max_by_key(wins)
    }

    /// Of the lines of four through a cell, the one that wins the most games, if it wins many.
    pub(crate) fn usual_line_through(&self, square: Square) -> Option<Span> {
        let wins = |span: Span| {
            let cells: Cells = span.cells().map(cell_of).sum();
            (
                self.wins
                    .iter()
                    .filter(|win| win.0 & cells == cells)
                    .count(),
                span,
            )
        };
        let spans = Rules::default().spans_through(square);
        let (count, span) = spans.map(wins).max_by_key(|(count, _)| *count)?;
        (count * RAREST_AIM >= self.wins.len()).then_some(span)
    }
}
