//! The few moves of a review that are worth a person's attention.

use super::idea::Idea;
use super::plan::Plan;
use super::reason::Point;
use super::review::{Review, ReviewedMove};
use super::value::{Lean, Proof, Value};
use crate::game::{Outcome, Setup, Side};
use std::cmp::Reverse;

/// A win this hard to see, or harder, is no slip to overlook unless the result changes.
const OUT_OF_SIGHT: usize = 4;
const OPENING_MOVES: usize = 8;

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
        self.number > OPENING_MOVES || self.difficulty() <= OUT_OF_SIGHT
    }

    /// How far ahead the player had to look to avoid the move.
    pub(crate) fn difficulty(&self) -> usize {
        self.reason.oversight().map_or(usize::MAX, Plan::difficulty)
    }

    /// How much a best move deserves to be pointed out, if at all.
    fn credit(&self) -> Option<usize> {
        let had_to_be_found = self.is_among_the_best() && 2 * self.best.len() <= self.choices;
        let rank = match self.reason.idea {
            Idea::Forcing => 7,
            Idea::OddThreat | Idea::EvenThreat | Idea::StackedThreats => 6,
            Idea::DoubleThreat => 5,
            Idea::OpenThree | Idea::Prevention => 4,
            Idea::FollowUp | Idea::Zugzwang => 3,
            Idea::Block | Idea::PoisonedCell | Idea::BuildUp => 2,
            Idea::Centre | Idea::SafeMove | Idea::Win => 1,
            Idea::Standoff | Idea::HoldOut | Idea::None => return None,
        };
        let is_in_vain =
            matches!(&self.reason.point, Point::Blocks { others, .. } if !others.is_empty());
        let is_lost = self.after.lean() == Lean::Losing;
        (had_to_be_found && !is_in_vain).then_some(if is_lost { rank / 2 } else { rank })
    }
}

impl Review {
    /// The mistake of a side that is most worth its attention: the easiest to see, then one that
    /// changed the result, then the latest.
    pub fn key_mistake(&self, side: Side) -> Option<&ReviewedMove> {
        let mistakes = self
            .moves
            .iter()
            .filter(|it| it.side == side && it.is_mistake());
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

    /// How the game was won on the board, unless by the loser's oversight, and the number of the
    /// move with which the plan's line starts.
    pub(crate) fn finish(&self) -> Option<(usize, Plan)> {
        let Some(Outcome::Win(winner)) = self.game.current().outcome() else {
            return None;
        };
        let first = self.moves.iter().find(|it| it.side == winner)?.number;
        let board = Setup::from(self.position_before(first).current());
        let line = self.game.moves()[first - 1..].to_vec();
        Some((first, Plan::read(&board, winner, line)?))
    }
}
