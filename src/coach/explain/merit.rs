//! Chooses among the claims that are true of a good move: first what the move does, and then what
//! decides the game after it.

use super::attack::{Attack, Ending};
use super::best_play::best_line;
use super::card::card_moves;
use super::claim::{Claim, Reason};
use super::count::Count;
use super::opening::is_opening;
use super::survey::Survey;
use super::value::{Proof, Value};
use crate::game::Square;

/// How many equally good moves are compared to find the one that is easiest to explain.
const MOVES_COMPARED: usize = 3;
/// A line of best play with up to this many moves is short enough to be read out.
pub(crate) const SHORT_LINE: usize = 9;

impl Survey<'_> {
    /// Of some legal `moves` that are equally good, the reason for the one that is easiest to
    /// explain, or else for the first.
    pub(super) fn merit(&self, moves: &[Square]) -> Reason {
        let first_with = |claim: fn(&Self, Square) -> Option<Claim>| {
            (moves.iter()).find_map(|&square| Some((square, claim(self, square)?)))
        };
        if let Some((square, attack)) = first_with(Self::attack) {
            return Reason::new(self.game, square, vec![attack]);
        }
        if let Some((square, block)) = first_with(Self::block) {
            let claims = [block].into_iter().chain(self.defeat(square));
            return Reason::new(self.game, square, claims.collect());
        }
        let compared = moves.iter().take(MOVES_COMPARED);
        let explained = compared.map(|&square| (square, self.quiet_claims(square)));
        let clearest = explained.min_by_key(|(_, claims)| vagueness(claims));
        let (mut square, mut claims) = clearest.expect("there is a move");
        // The course goes on from its own move, so that is preferred to any but a whole proof.
        let card = card_moves(self.game)
            .into_iter()
            .find(|card| moves.contains(card));
        if let Some(card) = card.filter(|&card| card == square || vagueness(&claims) > 0) {
            let own = if card == square {
                claims
            } else {
                self.quiet_claims(card)
            };
            square = card;
            claims = match vagueness(&own) {
                0 => own,
                _ => self.card_claims(card, own.into_iter().next()),
            };
        }
        Reason {
            keeping: self.keeping().unwrap_or_default().to_vec(),
            ..Reason::new(self.game, square, claims)
        }
    }

    /// The claims of a move that neither attacks nor blocks.
    fn quiet_claims(&self, square: Square) -> Vec<Claim> {
        let urgent = || self.only_safe_move(square).or_else(|| self.guard(square));
        if self.is_lost() {
            // What else a move does is beside the point if the opponent wins straight after it.
            let is_lost_at_once = self.value == Value::Proven(Proof::Loss(1));
            let action = (urgent().or_else(|| self.denial(square))).filter(|_| !is_lost_at_once);
            return match (action, self.defeat(square)) {
                (None, None) => vec![self.trap(square).unwrap_or(Claim::HoldsOut)],
                (action, defeat) => [action.unwrap_or(Claim::HoldsOut)]
                    .into_iter()
                    .chain(defeat)
                    .collect(),
            };
        }
        let backing = self.backing(square);
        let is_counted_out =
            matches!(&backing, Some(Claim::Counts(count)) if count.spare_moves.is_some());
        if !is_counted_out && let Some(attack) = self.sure_attack(square) {
            return vec![attack];
        }
        let Some(backing) = backing else {
            return urgent().map_or_else(|| self.unsettled(square), |claim| vec![claim]);
        };
        // A plan's rule fills a whole hint, so no other claim goes with it.
        if let Claim::Follows { .. } | Claim::Standoff = backing {
            return vec![backing];
        }
        let action = (self.decisive_threats(square, &backing))
            .or_else(urgent)
            .or_else(|| self.denial(square))
            .or_else(|| self.waiting_move(square))
            .or_else(|| self.avoidance());
        action.into_iter().chain([backing]).collect()
    }

    /// What a move does where no plan or count decides the game.
    fn unsettled(&self, square: Square) -> Vec<Claim> {
        let both = [self.denial(square), self.favoured_threats(square)];
        if both.iter().any(Option::is_some) {
            return both.into_iter().flatten().collect();
        }
        let claim = (self.next_move(square))
            .or_else(|| self.best_line(square, Self::is_short))
            .or_else(|| self.groundwork(square))
            .or_else(|| self.opening_claim(square))
            .or_else(|| self.rejection(square))
            .or_else(|| {
                self.avoidance()
                    .filter(|_| !self.is_won() || self.is_hard_to_find())
            })
            .or_else(|| self.trap(square));
        if matches!(claim, None | Some(Claim::Centre))
            && let Some(forestalling) = self.forestalling(square)
        {
            let action = self.spoiled_line(square).or(claim);
            return action.into_iter().chain([forestalling]).collect();
        }
        Vec::from_iter(claim.or_else(|| self.best_line(square, Self::ends_on_a_threat)))
    }

    /// What wins or holds the game after the move, against every defence.
    pub(super) fn backing(&self, square: Square) -> Option<Claim> {
        let count = |moves| Count::find(&self.after(square), self.me.other(), self.me, moves);
        let count = match self.value {
            Value::Proven(Proof::Win(moves)) => count(Some(moves - 1)),
            Value::Proven(_) => None,
            Value::Estimated(_) => count(None),
        };
        match count {
            Some(count) if count.is_stacked() || count.spare_moves.is_some() => {
                Some(Claim::Counts(count))
            }
            count => self.pairing(square).or(count.map(Claim::Counts)),
        }
    }

    /// What the opponent wins with after the move, in a lost game.
    fn defeat(&self, square: Square) -> Option<Claim> {
        let Value::Proven(Proof::Loss(moves)) = self.value else {
            return None;
        };
        let (board, opponent) = (self.after(square), self.me.other());
        let after = self.game.after(square).ok()?;
        let best_reply = || {
            let theirs = Survey::new(self.prover, &after, self.value.for_next_position());
            let mut replies = self.prover.best_moves(&after, theirs.value).into_iter();
            replies.find_map(|reply| theirs.gain(reply))
        };
        let attack = Attack::find(&board, opponent, None, moves);
        (attack.map(|attack| Claim::Faces(Reason::of_attack(&after, attack))))
            .or_else(|| Count::find(&board, opponent, opponent, Some(moves)).map(Claim::Counts))
            .or_else(|| self.best_line(square, Self::is_short))
            .or_else(|| Some(Claim::Faces(best_reply()?.into())))
            .or_else(|| self.best_line(square, Self::ends_on_a_threat))
    }

    /// Best play from the move to the win, if `is_worth_telling` approves of that line.
    fn best_line(
        &self,
        square: Square,
        is_worth_telling: fn(&Self, &[Square], Ending) -> bool,
    ) -> Option<Claim> {
        // In the opening the line is slow to find, and far too long to follow.
        let is_decided = (self.is_won() || self.is_lost()) && !is_opening(self.game);
        let after = self.game.after(square).ok().filter(|_| is_decided)?;
        let score = self.value.for_next_position().score(&after)?;
        let solver = self.prover.solver.as_ref()?;
        let moves: Vec<_> = best_line(solver, &after, score, &self.prover.limit).collect();
        let end = (moves.iter()).try_fold(after, |game, &next| game.after(next).ok())?;
        let ending = Ending::of_line(&self.after(square), self.me.other(), &moves)?;
        (end.is_over() && is_worth_telling(self, &moves, ending))
            .then_some(Claim::Line { moves, ending })
    }

    fn is_short(&self, moves: &[Square], _: Ending) -> bool {
        moves.len() <= SHORT_LINE
    }

    /// Whether a line is won on threats that are on the board already.
    fn ends_on_a_threat(&self, _: &[Square], ending: Ending) -> bool {
        let winner = if self.is_won() {
            self.me
        } else {
            self.me.other()
        };
        (ending.cells().iter()).all(|&cell| self.board.is_threat(winner, cell))
    }
}

/// Ranks a list of claims: the more the claims explain, the lower the number.
pub(super) fn vagueness(claims: &[Claim]) -> usize {
    match claims {
        [Claim::HoldsOut] | [] => 4,
        [Claim::Builds(_) | Claim::Spoils(_) | Claim::Centre | Claim::Line { .. }]
        | [.., Claim::Forestalls { .. }] => 3,
        [Claim::Avoids(_) | Claim::Rejects { .. } | Claim::Trap { .. }] | [Claim::HoldsOut, ..] => {
            2
        }
        [
            ..,
            Claim::Follows { .. }
            | Claim::Standoff
            | Claim::Counts(_)
            | Claim::Prepares { is_sure: true, .. },
        ] => 0,
        _ => 1,
    }
}
