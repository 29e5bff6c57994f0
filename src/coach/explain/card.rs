//! The reason for a card of the course: what it is heading for, and what the natural move allows.

use super::claim::{Claim, Reason};
use super::coach::Coach;
use super::survey::Survey;
use super::value::Value;
use crate::coach::strategy::{Basis, Follower};
use crate::engine::{Limit, Score};
use crate::game::{Game, Square};

impl Coach {
    /// What a move does, whether or not another move wins sooner, and what it is worth.
    pub(in crate::coach) fn own_merit(
        &self,
        game: &Game,
        square: Square,
        limit: &Limit,
    ) -> Option<(Reason, Value)> {
        let score = (self.solver.get(game.rules())?).score_move(game, square, limit);
        let value = Value::proven(score.ok()?, game);
        let prover = self.prover(game, self.think_time, limit);
        Some((Survey::new(&prover, game, value).merit(&[square]), value))
    }
}

/// The moves that a card gives in this position. There are two if the board is symmetric.
pub(super) fn card_moves(game: &Game) -> Vec<Square> {
    let guidance = Follower::of(game).and_then(|follower| follower.guidance());
    let card = guidance.filter(|guidance| guidance.basis == Basis::Card);
    card.map(|card| card.moves).unwrap_or_default()
}

impl Survey<'_> {
    /// The claims of a card's move, after `first` if that is something to see on the board.
    pub(super) fn card_claims(&self, square: Square, first: Option<Claim>) -> Vec<Claim> {
        let failure = self.natural_failure(square);
        let is_contested = matches!(failure, Some(Claim::Fails { reply, .. }) if reply == square);
        let lines = self.game.rules().spans_through(square);
        let wins = Follower::of(self.game).map(|follower| follower.wins_after(square));
        let aim = wins.and_then(|wins| wins.usual_line(lines));
        let first = match first {
            Some(Claim::Centre) if self.game.current().piece_count() == 0 => first,
            Some(
                Claim::Threatens(_)
                | Claim::Prepares { .. }
                | Claim::Guards(_)
                | Claim::Denies(_)
                | Claim::Trap { .. },
            ) => first,
            _ => (self.forced_block(square))
                .or_else(|| self.spoiled_line(square).filter(|_| is_contested))
                .or_else(|| self.built_line(square).filter(|_| aim.is_none())),
        };
        let card = (aim.is_some() || first.is_none()).then_some(Claim::Card { aim });
        let claims = [first, card, failure];
        claims.into_iter().flatten().collect()
    }

    fn forced_block(&self, square: Square) -> Option<Claim> {
        let wins = self.after(square).wins(self.me);
        wins.first().copied().map(Claim::Forces)
    }

    /// What goes wrong after the most natural of the moves that fail. People answer on top before
    /// anything else, and then they take the centre.
    fn natural_failure(&self, square: Square) -> Option<Claim> {
        let (game, failing) = (self.game, self.failing());
        let on_top = game.last_move().and_then(|last| game.landing(last.column));
        let mut natural = on_top.into_iter().chain(game.landing(game.width() / 2));
        let other = (natural.find(|other| failing.contains(other))).or(failing.first().copied())?;
        self.rejection_of(other, square).or_else(|| {
            let loses = !self.prover.reaches(game, other, Score::DRAW)?;
            let result = if loses {
                Score::SLOWEST_WIN
            } else {
                Score::DRAW
            };
            let after = game.after(other).ok()?;
            // The card's own cell is the reply that says most about the card.
            let replies = self.prover.all_reaching(&after, result)?;
            let reply = match replies.contains(&square) {
                true => square,
                false => {
                    *(replies.iter()).min_by_key(|reply| reply.column.abs_diff(other.column))?
                }
            };
            Some(Claim::Fails {
                other,
                reply,
                loses,
            })
        })
    }
}
