//! Why a move is worse than the best: the reply that it allows, or the move that it misses.

use super::appraisal::Appraisal;
use super::attack::Attack;
use super::claim::{Claim, Reason};
use super::forcing::LONGEST_CHAIN;
use super::survey::{Prover, Survey};
use super::value::{Lean, Proof, Value};
use crate::game::{Game, Setup};

/// A player can foresee a win or a loss within this many moves, even if it takes a quiet move.
pub(super) const SOON: usize = 4;

impl Appraisal {
    /// The fault of the move, if it has one that matters, and else its merit.
    pub(super) fn reason(&self, prover: &Prover, game: &Game) -> Reason {
        // A lost move holds out longest only if the other moves are proven to lose too.
        let value = match self.after {
            Value::Proven(Proof::Loss(_)) if !self.before.is_proven() => self.before,
            after => after,
        };
        let merit = || Survey::new(prover, game, value).merit(&[self.played]);
        if self.is_best() {
            return merit();
        }
        let gives_up_result = self.is_proven() && self.after.lean() != self.before.lean();
        let loses_soon = matches!(self.after, Value::Proven(Proof::Loss(..=SOON)));
        let fault = (self.overlooked_attack(game))
            .or_else(|| (gives_up_result || loses_soon).then(|| self.quiet_fault(prover, game))?);
        match fault {
            None if self.after.is_proven() && self.after.lean() == Lean::Winning => merit(),
            fault => Reason::new(game, self.played, Vec::from_iter(fault)),
        }
    }

    /// The shorter of an attack that the move allows and one that it misses.
    fn overlooked_attack(&self, game: &Game) -> Option<Claim> {
        let (board, me) = (Setup::from(game.current()), game.side_to_move());
        let after = game.after(self.played).ok()?;
        let own = Attack::find(&board, me, Some(self.played), LONGEST_CHAIN);
        let quicker = match (own, self.after) {
            (_, Value::Proven(Proof::Win(moves))) => moves - 1,
            (Some(_), _) => 0,
            (None, _) => LONGEST_CHAIN,
        };
        let missed = Attack::find(&board, me, None, quicker);
        let sooner = match (&missed, self.before) {
            (Some(missed), _) => missed.moves() - usize::from(missed.moves() == 1),
            (_, Value::Proven(Proof::Loss(moves))) => moves - 1,
            _ => LONGEST_CHAIN,
        };
        let allowed = Attack::find(&Setup::from(after.current()), me.other(), None, sooner);
        (allowed.map(|attack| Claim::Allows(Reason::of_attack(&after, attack))))
            .or_else(|| missed.map(|attack| Claim::Misses(Reason::of_attack(game, attack))))
    }

    /// What the opponent's reply makes, or what a best move makes: the one that decides sooner.
    /// Without either, it is the bare reply.
    fn quiet_fault(&self, prover: &Prover, game: &Game) -> Option<Claim> {
        let after = game
            .after(self.played)
            .ok()
            .filter(|after| !after.is_over())?;
        let own = Survey::new(prover, game, self.before);
        let theirs = Survey::new(prover, &after, self.after.for_next_position());
        let replies = prover.best_moves(&after, theirs.value);
        let allowed = || {
            replies.first()?;
            let reply = theirs.merit(&replies);
            let threat = || own.threat_allowed(self.played, &self.best);
            let reply = match &reply.claims[..] {
                [Claim::Attacks(_) | Claim::Prepares { is_sure: true, .. }] => reply.into(),
                // The move gave up a threat by playing under it.
                [Claim::Blocks, ..] if own.board.is_threat(own.me, reply.square()) => reply.into(),
                // A threat is easier to see than the plan that it belongs to.
                [Claim::Follows { plan, .. }] if plan.wins => threat().unwrap_or(reply.into()),
                _ => threat()?,
            };
            Some(Claim::Allows(reply))
        };
        let missed = || {
            let better = own.merit(&self.best);
            better.is_active().then(|| Claim::Misses(better.into()))
        };
        let bare = || {
            let reply = Reason::new(&after, *replies.first()?, Vec::new());
            Some(Claim::Allows(reply.into()))
        };
        match self.before {
            Value::Proven(Proof::Win(..=SOON)) => missed().or_else(allowed),
            _ => allowed().or_else(missed),
        }
        .or_else(bare)
    }
}
