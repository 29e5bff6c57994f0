//! The few moves of a review that are worth a person's attention.

use super::attack::Ending;
use super::claim::{Claim, Gain};
use super::review::{Review, ReviewedMove};
use super::value::{Proof, Value};
use crate::game::{Outcome, Setup, Side, Square};
use std::cmp::Reverse;

/// A win this hard to see, or harder, is no slip to overlook unless the result changes.
const OUT_OF_SIGHT: usize = 4;
/// How much harder a win is to see, in moves, if it takes more than threats.
const QUIET_MOVES_HIDE: usize = 3;
/// A game that is lost in so few moves has little left to throw away.
const HOPELESS: usize = 5;

impl ReviewedMove {
    /// Whether the move is a turning point, or overlooks a short win of either side. A miss that
    /// changes no result counts too: between people the next move may well be wrong again.
    pub fn is_mistake(&self) -> bool {
        let moves_lost = match (self.before, self.after) {
            (Value::Proven(Proof::Win(best)), Value::Proven(Proof::Win(own))) => own - best,
            (Value::Proven(Proof::Loss(best)), Value::Proven(Proof::Loss(own))) => best - own,
            _ => usize::MAX,
        };
        self.is_turning_point()
            || self.difficulty() == 1
            || self.difficulty() < OUT_OF_SIGHT && moves_lost > 1
    }

    /// Whether there is an idea to practise in it. The deep wins of the opening have to be known.
    pub(crate) fn is_instructive(&self) -> bool {
        !self.is_in_opening || self.difficulty() <= OUT_OF_SIGHT
    }

    /// How far ahead the player had to look to avoid the move.
    pub(crate) fn difficulty(&self) -> usize {
        let Some(overlooked) = self.reason.oversight() else {
            return usize::MAX;
        };
        let moves = match (self.before, self.after, overlooked.attack()) {
            (.., Some(attack)) => return attack.moves(),
            (Value::Proven(Proof::Win(won)), Value::Proven(Proof::Loss(lost)), _) => won.min(lost),
            (Value::Proven(Proof::Win(moves)), ..) | (_, Value::Proven(Proof::Loss(moves)), _) => {
                moves
            }
            _ => return usize::MAX,
        };
        moves + QUIET_MOVES_HIDE
    }

    /// How much a best move deserves to be pointed out. Most other moves must have been worse, and
    /// not only slower.
    fn credit(&self) -> Option<usize> {
        let rank = match &self.reason.claims[..] {
            [Claim::Attacks(attack)] if attack.moves() > 1 => 4 + attack.moves(),
            [
                Claim::Prepares { is_sure: true, .. } | Claim::Threatens(_),
                ..,
            ] => 5,
            [Claim::Prevents(refutation), ..] if refutation.gain != Gain::Cell => 4,
            [
                Claim::Follows { is_kept: false, .. } | Claim::Forces(..),
                ..,
            ] => 3,
            [Claim::Blocks(others)] if others.is_empty() => 1,
            _ => return None,
        };
        let as_good = self.best.len().max(self.reason.keeping.len());
        (self.is_among_the_best() && 2 * as_good <= self.choices).then_some(rank)
    }
}

impl Review {
    /// The mistake of a side that is most worth its attention: the easiest to see, then one that
    /// changed the result, then the latest. If the side threw away a result, it is never a move
    /// made when the game was about to be lost anyway.
    pub fn key_mistake(&self, side: Side) -> Option<&ReviewedMove> {
        let has_turned = self.turning_points().any(|it| it.side == side);
        let is_too_late = |it: &ReviewedMove| {
            has_turned && matches!(it.before, Value::Proven(Proof::Loss(..=HOPELESS)))
        };
        let mistakes =
            (self.moves.iter()).filter(|it| it.side == side && it.is_mistake() && !is_too_late(it));
        mistakes.min_by_key(|it| (it.difficulty(), !it.is_turning_point(), Reverse(it.number)))
    }

    /// The move of a side that most deserves credit: a best one, where most moves were not.
    pub fn good_move(&self, side: Side) -> Option<&ReviewedMove> {
        let moves = self.moves.iter().filter(|it| it.side == side);
        let credited = moves.filter_map(|it| Some((it.credit()?, Reverse(it.number), it)));
        let best = credited.max_by_key(|&(credit, number, _)| (credit, number));
        best.map(|(.., reviewed)| reviewed)
    }

    /// The sides that a review speaks to: the person who played the computer, or else both, the
    /// loser first.
    pub(crate) fn audience(&self) -> Vec<Side> {
        match (self.game.players().lone_person(), self.game.outcome()) {
            (Some(person), _) => vec![person],
            (None, Some(Outcome::Win(winner))) => vec![winner.other(), winner],
            (None, _) => Side::BOTH.to_vec(),
        }
    }

    /// How the game was won on the board, unless by the loser's oversight.
    pub(crate) fn ending(&self) -> Option<Ending> {
        let Some(Outcome::Win(_)) = self.game.current().outcome() else {
            return None;
        };
        let start = self.game.start();
        Ending::of_line(
            &Setup::from(&start),
            start.side_to_move(),
            self.game.moves(),
        )
    }

    /// The number of the move that made a side's threat, unless it was there from the start.
    pub(crate) fn move_making(&self, side: Side, threat: Square) -> Option<usize> {
        let stands = |&moves: &usize| self.game.first_moves(moves).completes_line(side, threat);
        (0..self.moves.len()).find(stands).filter(|&it| it > 0)
    }
}
