//! The few moves of a review that are worth a person's attention.

use super::attack::Ending;
use super::claim::Claim;
use super::fault::SOON;
use super::review::{Review, ReviewedMove};
use super::value::{Proof, Value};
use crate::game::{Outcome, Setup, Side, Square};
use std::cmp::Reverse;

/// Overlooking a win by threats in up to this many moves is a mistake, even if the result stays.
const EASY_TO_SEE: usize = 4;
/// Nobody can be expected to see a win that is further off than this.
const POSSIBLE_TO_SEE: usize = 6;
/// How much harder a win is to see, in moves, if it takes more than threats.
const QUIET_MOVES_HIDE: usize = 3;
/// A game that is lost within this many moves is hopeless, so a mistake in it matters little.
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
        let collapses = matches!(self.after, Value::Proven(Proof::Loss(..=SOON)));
        self.is_turning_point()
            || self.difficulty() == 1
            || self.difficulty() <= EASY_TO_SEE && moves_lost > 1
            || collapses && moves_lost > SOON && self.could_be_seen()
    }

    /// Whether the move has an idea to practise. Deep wins in the opening can only be memorised.
    pub(crate) fn is_instructive(&self) -> bool {
        !self.is_in_opening || self.difficulty() <= EASY_TO_SEE
    }

    /// The move to show in place of this one: the one that the reason names, or else a best move.
    pub(crate) fn better(&self) -> Square {
        match &self.reason.claims[..] {
            [Claim::Misses(better)] => better.square(),
            _ => self.best[0],
        }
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

    /// Whether a person could have seen what is wrong with the move: a short win, or after the
    /// opening a threat that is made or given up.
    fn could_be_seen(&self) -> bool {
        match self
            .reason
            .oversight()
            .and_then(|reason| reason.claims.first())
        {
            None => false,
            Some(Claim::Attacks(attack)) => attack.moves() <= POSSIBLE_TO_SEE,
            Some(Claim::Threatens(_) | Claim::Blocks) if !self.is_in_opening => true,
            Some(_) => self.difficulty() <= POSSIBLE_TO_SEE + QUIET_MOVES_HIDE,
        }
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
            [Claim::Guards(_) | Claim::Denies(_), ..] => 4,
            [Claim::Blocks] => 1,
            _ => return None,
        };
        let as_good = self.best.len().max(self.reason.keeping.len());
        let choices = self.game.legal_moves().len();
        (self.is_among_the_best() && 2 * as_good <= choices).then_some(rank)
    }
}

impl Review {
    /// The mistake of a side that is most worth its attention. There is none if the side made no
    /// mistake that it could have seen.
    ///
    /// It is the easiest to see, then one that changed the result, then the latest. A move made
    /// when the game was about to be lost anyway comes last.
    pub fn key_mistake(&self, side: Side) -> Option<&ReviewedMove> {
        let moves = self.moves.iter().filter(|reviewed| reviewed.side == side);
        let mistakes = moves.filter(|reviewed| reviewed.is_mistake() && reviewed.could_be_seen());
        mistakes.min_by_key(|mistake| {
            (
                matches!(mistake.before, Value::Proven(Proof::Loss(..=HOPELESS))),
                mistake.difficulty(),
                !mistake.is_turning_point(),
                Reverse(mistake.number),
            )
        })
    }

    /// The one mistake that the review is about: the key mistake of the first side in its
    /// [`audience`](Self::audience) that has one.
    pub(crate) fn moral(&self) -> Option<&ReviewedMove> {
        (self.audience().into_iter()).find_map(|side| self.key_mistake(side))
    }

    /// The one good move that the review points out. Whoever is shown a mistake comes first.
    pub(crate) fn praise(&self) -> Option<&ReviewedMove> {
        let corrected = self.moral().map(|mistake| mistake.side);
        (corrected.into_iter().chain(self.audience())).find_map(|side| self.good_move(side))
    }

    /// The move of a side that most deserves credit: a best one, where most moves were not.
    pub fn good_move(&self, side: Side) -> Option<&ReviewedMove> {
        let moves = self.moves.iter().filter(|reviewed| reviewed.side == side);
        let credited = moves.filter_map(|good| Some((good.credit()?, Reverse(good.number), good)));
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
        (0..self.moves.len())
            .find(stands)
            .filter(|&number| number > 0)
    }
}
