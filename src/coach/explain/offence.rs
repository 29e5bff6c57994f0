//! Claims of what a move makes for the mover, now or on its next turn.

use super::attack::Attack;
use super::claim::{Claim, Reason};
use super::forcing::LONGEST_CHAIN;
use super::survey::Survey;
use super::threat::favoured_side;
use super::value::{Proof, Value};
use crate::game::{Setup, Square};

/// The longest attack that counts as a trap. The player would not find a longer one either.
const LONGEST_TRAP: usize = 4;

impl Survey<'_> {
    pub(super) fn attack(&self, square: Square) -> Option<Claim> {
        let moves = match self.value {
            Value::Proven(Proof::Win(moves)) => moves,
            Value::Proven(_) => return None,
            Value::Estimated(_) => LONGEST_CHAIN,
        };
        Attack::find(&self.board, self.me, Some(square), moves).map(Claim::Attacks)
    }

    /// The attack that follows the longest defence, if every reply to a winning move allows one.
    pub(super) fn sure_attack(&self, square: Square) -> Option<Claim> {
        let Value::Proven(Proof::Win(moves)) = self.value else {
            return None;
        };
        let after = self.after(square);
        let attack_after =
            |reply, moves| Attack::find(&after.with(self.me.other(), reply), self.me, None, moves);
        let is_sure = (after.moves()).all(|reply| attack_after(reply, LONGEST_CHAIN).is_some());
        let game = self.game.after(square).ok().filter(|_| is_sure)?;
        let defences = (self.prover).best_moves(&game, self.value.for_next_position());
        defences.into_iter().find_map(|reply| {
            let next = Reason::of_attack(&game.after(reply).ok()?, attack_after(reply, moves - 1)?);
            Some(Claim::Prepares {
                reply,
                next,
                is_sure,
            })
        })
    }

    /// What the mover's next move achieves, if one move is best after every longest defence. That
    /// rules out a move whose cell such a defence could simply take.
    pub(super) fn next_move(&self, square: Square) -> Option<Claim> {
        let after = self.game.after(square).ok().filter(|_| self.is_won())?;
        let defences = (self.prover).best_moves(&after, self.value.for_next_position());
        let value = self.value.for_next_position().for_next_position();
        let games = defences.iter().filter_map(|&reply| after.after(reply).ok());
        let games: Vec<_> = games.collect();
        let point_of = |game, next| {
            let is_best = self.prover.reaches(game, next, value.score(game)?)?;
            is_best.then(|| Survey::new(self.prover, game, value).gain(next))?
        };
        let next = after
            .legal_moves()
            .into_iter()
            .chain(games.first()?.legal_moves());
        let next = next.into_iter().find_map(|next| {
            let mut points = games.iter().map(|game| point_of(game, next));
            let first = points.next()??;
            points.all(|point| point.is_some()).then_some(first)
        })?;
        // Past the limit, the list of defences may have been cut short.
        (!self.prover.limit.is_reached()).then(|| Claim::Prepares {
            reply: defences[0],
            next: next.into(),
            is_sure: false,
        })
    }

    /// What a best move makes, as far as that shows without a look at the move after it.
    pub(super) fn gain(&self, square: Square) -> Option<Reason> {
        let claim = self.attack(square).or_else(|| {
            let backing = self.backing(square);
            let decisive =
                (backing.as_ref()).and_then(|claim| self.decisive_threats(square, claim));
            let plan = backing.filter(|claim| matches!(claim, Claim::Follows { .. }));
            decisive.or_else(|| self.favoured_threats(square)).or(plan)
        })?;
        Some(Reason::new(self.game, square, vec![claim]))
    }

    /// A short attack that the move makes ready, if at least half of the replies leave it open.
    pub(super) fn trap(&self, square: Square) -> Option<Claim> {
        let after = self.after(square);
        let attack = Attack::find(&after, self.me, None, LONGEST_TRAP)?;
        let is_open = |board: &Setup| {
            let left = Attack::find(board, self.me, Some(attack.first()), attack.moves());
            left.is_some_and(|left| left.ending == attack.ending)
        };
        let replies = after
            .moves()
            .map(|reply| after.with(self.me.other(), reply));
        let slips = replies.filter(is_open).count();
        let applies = attack.moves() > 1
            && after.wins(self.me.other()).is_empty()
            && 2 * slips >= after.moves().count();
        applies.then_some(Claim::Trap { attack, slips })
    }

    /// New threats on which the plan or the count rests.
    pub(super) fn decisive_threats(&self, square: Square, backing: &Claim) -> Option<Claim> {
        let decisive = match backing {
            Claim::Counts(count) => &count.threats,
            Claim::Follows { plan, .. } => &plan.goal,
            _ => return None,
        };
        let mut threats = self.board.threats_made(self.me, square);
        threats.retain(|threat| decisive.contains(threat));
        (!threats.is_empty()).then_some(Claim::Threatens(threats))
    }

    /// New threats on the mover's kind of row, with none of the opponent's lower in their bin. A
    /// threat that a failing move makes too is not the point, nor is one in an easy draw.
    pub(super) fn favoured_threats(&self, square: Square) -> Option<Claim> {
        let mut threats = self.board.threats_made(self.me, square);
        threats.retain(|&threat| {
            let makes_it = |&other: &Square| self.after(other).is_threat(self.me, threat);
            favoured_side(self.board.rules(), threat) == self.me
                && !self.board.has_threat_below(self.me.other(), threat)
                && !self.failing().iter().any(makes_it)
        });
        let applies = !threats.is_empty() && (self.is_won() || self.is_hard_to_find());
        applies.then_some(Claim::Threatens(threats))
    }

    /// Whether most moves fail, or nothing is known of them.
    pub(super) fn is_hard_to_find(&self) -> bool {
        (self.keeping()).is_none_or(|keeping| keeping.len() <= self.failing().len())
    }
}
