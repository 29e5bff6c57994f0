//! Plays the strategy out against every defence, which is its proof.

use super::board::{Board, each, squares};
use super::{Answer, Basis, Drawing, Follower};
use crate::game::Square;
use std::collections::{HashMap, HashSet};

/// The boards already played out, each taken just after the first player's move. The play from a
/// board depends on the plan in force, so each plan has its own set.
type Visited = HashMap<Option<Drawing>, HashSet<Board>>;

impl Follower {
    /// Tries every reply, and every move where the strategy leaves a choice. An error holds the
    /// occupied cells of a board where the strategy has no move, or which is lost or drawn.
    pub(crate) fn play_out(&self) -> Result<(), Vec<Square>> {
        (self.wins(&mut Visited::new())).map_err(|board| squares(board.taken))
    }

    fn wins(&self, visited: &mut Visited) -> Result<(), Board> {
        let board = self.turn.board;
        let (moves, basis) = self.decide().ok_or(board)?;
        let plan = self.answer.as_ref().and_then(Answer::drawing).copied();
        for cell in each(moves).filter(|_| basis != Basis::Win) {
            let after = board.with_mine(cell);
            if after.blocks() != 0 || after.playable() == 0 {
                return Err(after);
            } else if visited.entry(plan).or_default().insert(after) {
                // A reply that leaves a win at once ends the game, and needs no trying.
                let replies = match after.safe_replies() {
                    0 => each(after.playable()).next().unwrap_or(0),
                    replies => replies,
                };
                each(replies).try_for_each(|reply| self.after(cell, reply).wins(visited))?;
            }
        }
        Ok(())
    }
}
