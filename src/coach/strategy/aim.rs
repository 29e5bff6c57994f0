//! What a card or a plan is heading for, judged by how a sample of its games is won.

use super::board::{Cells, cell_of, each};
use super::{Basis, Follower};
use crate::game::{Rules, Span, Square};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

const GAMES: usize = 120;
/// A line or a cell is worth naming only if it wins at least one game in this many.
const RAREST_AIM: usize = 10;

/// The end of each game: the winner's discs, and the cell of the last one.
pub(crate) struct Wins(Vec<(Cells, Cells)>);

impl Follower {
    /// Games that go on with `square`, and then keep to the strategy. The defence picks at random
    /// among the replies that do not lose to tactics. The same question gets the same games.
    pub(crate) fn wins_after(&self, square: Square) -> Wins {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let games = (0..GAMES).filter_map(|_| self.win_after(cell_of(square), &mut rng));
        Wins(games.collect())
    }

    fn win_after(&self, cell: Cells, rng: &mut ChaCha8Rng) -> Option<(Cells, Cells)> {
        let board = self.turn.board.with_mine(cell);
        let reply = (board.open_turns().map(|turn| turn.last).choose(rng)).or_else(|| {
            each(board.safe_replies())
                .chain(each(board.playable()))
                .next()
        })?;
        let next = self.after(cell, reply);
        let (moves, basis) = next.decide()?;
        let cell = each(moves).next()?;
        match basis {
            Basis::Win => Some((next.turn.board.mine | cell, cell)),
            _ => next.win_after(cell, rng),
        }
    }
}

impl Wins {
    /// The cell on which the most games are won, if many are.
    pub(crate) fn usual_cell(&self) -> Option<Square> {
        let is_won_on = |&square: &Square, _, last| last == cell_of(square);
        self.usual(Rules::default().squares(), is_won_on)
    }

    /// Of some lines of four, the one that wins the most games, if it wins many.
    pub(crate) fn usual_line(&self, lines: impl Iterator<Item = Span>) -> Option<Span> {
        self.usual(lines, |line, mine, _| {
            line.cells().all(|square| mine & cell_of(square) != 0)
        })
    }

    fn usual<T>(
        &self,
        aims: impl Iterator<Item = T>,
        is_reached: impl Fn(&T, Cells, Cells) -> bool,
    ) -> Option<T> {
        let count = |aim: T| {
            let wins = self.0.iter();
            let reached = wins.filter(|&&(mine, last)| is_reached(&aim, mine, last));
            (reached.count(), aim)
        };
        let (most, aim) = aims.map(count).max_by_key(|(count, _)| *count)?;
        (most * RAREST_AIM >= GAMES).then_some(aim)
    }
}
