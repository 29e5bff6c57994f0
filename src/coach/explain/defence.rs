//! Claims of what a move prevents, and of what goes wrong after other moves.

use super::attack::Attack;
use super::claim::{Claim, Reason};
use super::forcing::LONGEST_CHAIN;
use super::survey::Survey;
use super::threat::favoured_side;
use super::what_if::above;
use crate::game::{Setup, Side, Square};

/// The most moves to avoid that a reason may list. A longer list is no short reason.
const MOST_TO_AVOID: usize = 6;
/// The most moves to avoid that may lie under a cell that is not a threat.
const MOST_PUZZLING: usize = 3;

impl Survey<'_> {
    pub(super) fn block(&self, square: Square) -> Option<Claim> {
        (self.board.is_threat(self.me.other(), square)).then_some(Claim::Blocks)
    }

    /// The opponent's threats, if every other move is just under one.
    pub(super) fn only_safe_move(&self, square: Square) -> Option<Claim> {
        let others = self.board.moves().filter(|&other| other != square);
        let cells: Vec<_> = others.map(above).collect();
        let applies = self.game.rules().has_gravity()
            && (1..=MOST_TO_AVOID).contains(&cells.len())
            && (cells.iter()).all(|&cell| self.board.is_threat(self.me.other(), cell))
            && self.board.is_safe(self.me, square);
        applies.then_some(Claim::Avoids(cells))
    }

    /// The cells above the moves that fail, if each is refuted there.
    pub(super) fn avoidance(&self) -> Option<Claim> {
        let (failing, puzzling) = (self.failing(), self.puzzling());
        let applies = self.game.rules().has_gravity()
            && (1..=MOST_TO_AVOID).contains(&failing.len())
            && puzzling.len() <= MOST_PUZZLING
            && (failing.iter()).all(|&played| self.refutes(above(played), played))
            && (puzzling.iter()).all(|&played| self.stands_out(above(played), played));
        applies.then(|| Claim::Avoids(failing.iter().copied().map(above).collect()))
    }

    /// The moves that fail, except those under a threat, whose fault is plain.
    fn puzzling(&self) -> Vec<Square> {
        let mut moves = self.failing().to_vec();
        moves.retain(|&square| !self.is_under_a_threat(square));
        moves
    }

    fn is_under_a_threat(&self, square: Square) -> bool {
        let is_threat = |side| self.board.is_threat(side, above(square));
        self.game.rules().has_gravity() && Side::BOTH.into_iter().any(is_threat)
    }

    /// The attack that the opponent would have if it could move now, if the move ends the danger.
    pub(super) fn guard(&self, square: Square) -> Option<Claim> {
        let (opponent, after) = (self.me.other(), self.after(square));
        let attack_on = |board: &Setup| Attack::find(board, opponent, None, LONGEST_CHAIN);
        let danger = attack_on(&self.board)?;
        // A threat that has to be blocked first only puts an attack off.
        let is_put_off = |&block: &Square| attack_on(&after.with(opponent, block)).is_some();
        let remains = attack_on(&after).is_some() || after.wins(self.me).iter().any(is_put_off);
        (!remains).then_some(Claim::Guards(danger))
    }

    /// The threats that the opponent would make on the move's cell, if they matter.
    pub(super) fn denial(&self, square: Square) -> Option<Claim> {
        let opponent = self.me.other();
        let taken = self.board.with(opponent, square);
        let (mut threats, after) = (
            self.board.threats_made(opponent, square),
            self.after(square),
        );
        if self.keeping().is_none() {
            // No refutation shows that this cell matters, so drop threats that another reply makes
            // too.
            let makes = |reply, threat| after.with(opponent, reply).is_threat(opponent, threat);
            threats.retain(|&threat| !after.moves().any(|reply| makes(reply, threat)));
        }
        let matters = match self.keeping() {
            // The opponent's move on this cell must refute at least half of the puzzling moves, and
            // at least as many moves as keep the result.
            Some(keeping) => {
                let puzzling = self.puzzling();
                let is_refuted = |&&played: &&Square| self.refutes(square, played);
                let refuted = || puzzling.iter().filter(is_refuted).count();
                !threats.is_empty() && refuted() >= keeping.len().max(puzzling.len().div_ceil(2))
            }
            None => (threats.iter()).any(|&threat| is_strong(&taken, opponent, threat)),
        };
        matters.then_some(Claim::Denies(threats))
    }

    /// The most natural failing move whose refutation can be explained, with that refutation.
    pub(super) fn rejection(&self, square: Square) -> Option<Claim> {
        (self.puzzling().into_iter()).find_map(|other| self.rejection_of(other, square))
    }

    /// The refutation of the failing move `other`, if it can be explained.
    pub(super) fn rejection_of(&self, other: Square, square: Square) -> Option<Claim> {
        let attack = Attack::find(&self.after(other), self.me.other(), None, LONGEST_CHAIN);
        let reply = match attack {
            Some(attack) => Reason::of_attack(&self.game.after(other).ok()?, attack),
            None => self.threat_allowed(other, &[square])?,
        };
        Some(Claim::Rejects { other, reply })
    }

    /// The number of moves that fail to the opponent's taking the move's cell, if most do.
    pub(super) fn forestalling(&self, square: Square) -> Option<Claim> {
        let fails_there =
            |&&played: &&Square| self.refutes(square, played) && self.stands_out(square, played);
        let moves = self.puzzling().iter().filter(fails_there).count();
        let is_won = self.is_won();
        (moves > 1 && 2 * moves >= self.board.moves().count() - 1)
            .then_some(Claim::Forestalls { moves, is_won })
    }

    /// A reply that refutes `played` with a threat that matters, and that makes no such threat after
    /// any of the `better` moves.
    pub(super) fn threat_allowed(&self, played: Square, better: &[Square]) -> Option<Box<Reason>> {
        let (game, opponent) = (self.game.after(played).ok()?, self.me.other());
        let board = self.after(played);
        board.moves().find_map(|reply| {
            let follows = |threat, other: &Square| {
                let board = self.after(*other);
                board.is_playable(reply) && board.with(opponent, reply).is_threat(opponent, threat)
            };
            let mut threats = board.threats_made(opponent, reply);
            threats.retain(|&threat| !better.iter().any(|other| follows(threat, other)));
            let answered = board.with(opponent, reply);
            let applies = (threats.iter()).any(|&threat| is_strong(&answered, opponent, threat))
                && self.refutes(reply, played);
            applies.then(|| Reason::new(&game, reply, vec![Claim::Threatens(threats)]).into())
        })
    }

    /// A move that changes nothing but whose turn it is, where any such move would do.
    pub(super) fn waiting_move(&self, square: Square) -> Option<Claim> {
        let makes_threat = |side| {
            let after = self.board.with(side, square);
            (after.threats(side)).any(|threat| !self.board.is_threat(side, threat))
        };
        let applies = self.keeping().is_some()
            && self.puzzling().is_empty()
            && !self.is_under_a_threat(square)
            && !Side::BOTH.into_iter().any(makes_threat);
        applies.then_some(Claim::Waits)
    }

    /// Whether `reply` is proven to make the move `played` fail.
    fn refutes(&self, reply: Square, played: Square) -> bool {
        let after = self.game.after(played).ok().zip(self.result());
        after.is_some_and(|(after, result)| {
            self.prover.reaches(&after, reply, -result.just_below()) == Some(true)
        })
    }

    /// Whether `reply` can be given as the reason that `played` fails. Where most replies refute
    /// the move, `reply` has to be the only best one.
    fn stands_out(&self, reply: Square, played: Square) -> bool {
        let stands_out = || {
            let after = self.game.after(played).ok()?;
            let refutations = self
                .prover
                .all_reaching(&after, -self.result()?.just_below())?;
            if 2 * refutations.len() <= after.legal_moves().len() + 1 {
                return Some(true);
            }
            let solver = self.prover.solver.as_ref()?;
            Some(solver.best_moves(&after, &self.prover.limit).ok()?.1 == [reply])
        };
        stands_out() == Some(true)
    }
}

/// Whether a threat is stacked or on its side's kind of row, with none of the opponent's below it.
fn is_strong(board: &Setup, side: Side, threat: Square) -> bool {
    (favoured_side(board.rules(), threat) == side || board.is_stacked(side, threat))
        && !board.has_threat_below(side.other(), threat)
}
