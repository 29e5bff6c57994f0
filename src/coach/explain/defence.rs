//! Claims by contrast: what goes wrong after the moves that fail, and not after this one.

use super::attack::Attack;
use super::claim::{Claim, Gain, Refutation};
use super::survey::Survey;
use super::what_if::above;
use crate::game::{Side, Square};

/// More cells to keep out from under than this, besides threats, make no short reason.
const MOST_TO_AVOID: usize = 3;

impl Survey<'_> {
    /// The opponent's threats, if every other move is just under one.
    pub(super) fn only_safe_move(&self, square: Square) -> Option<Claim> {
        let others = self.board.moves().filter(|&it| it != square);
        let cells: Vec<_> = others.map(above).collect();
        let applies = self.game.rules().has_gravity()
            && !cells.is_empty()
            && (cells.iter()).all(|&it| self.board.is_threat(self.me.other(), it))
            && self.board.is_safe(self.me, square);
        applies.then_some(Claim::Avoids(cells))
    }

    /// The cells above the moves that fail, if each is refuted there.
    pub(super) fn avoidance(&self) -> Option<Claim> {
        let (failing, puzzling) = (self.failing(), self.puzzling());
        let applies = self.game.rules().has_gravity()
            && self.keeping().is_some()
            && !failing.is_empty()
            && puzzling.len() <= MOST_TO_AVOID
            && failing.iter().all(|&it| self.refutes(above(it), it))
            && puzzling.iter().all(|&it| self.stands_out(above(it), it));
        applies.then(|| Claim::Avoids(failing.iter().copied().map(above).collect()))
    }

    /// The moves that fail, but for those under a threat, whose fault is plain.
    pub(super) fn puzzling(&self) -> Vec<Square> {
        let mut moves = self.failing().to_vec();
        moves.retain(|&it| !self.is_under_a_threat(it));
        moves
    }

    pub(super) fn is_under_a_threat(&self, square: Square) -> bool {
        let is_threat = |side| self.board.is_threat(side, above(square));
        self.game.rules().has_gravity() && Side::BOTH.into_iter().any(is_threat)
    }

    /// An attack that follows most moves that fail.
    pub(super) fn parry(&self, square: Square) -> Option<Claim> {
        let puzzling = self.puzzling().into_iter();
        let replies = puzzling.filter_map(|it| Some(self.attack_after(it, None)?.first()));
        self.prevents(square, replies.collect(), |played, reply| {
            self.attack_after(played, Some(reply)).map(Gain::Attack)
        })
    }

    /// A threat that the opponent makes after most moves that fail.
    pub(super) fn prevention(&self, square: Square) -> Option<Claim> {
        self.keeping()?;
        self.prevents(square, self.board.moves().collect(), |played, reply| {
            let (before, opponent) = (self.after(played), self.me.other());
            let (mut threats, after) = (
                before.threats_made(opponent, reply),
                before.with(opponent, reply),
            );
            // A threat above one of the mover's matters less than one that comes first in its bin.
            if !threats
                .iter()
                .all(|&it| after.has_threat_below(self.me, it))
            {
                threats.retain(|&it| !after.has_threat_below(self.me, it));
            }
            let stack = threats
                .iter()
                .find_map(|&it| after.stack_with(opponent, it));
            (!threats.is_empty()).then(|| Gain::Threats(stack.map_or(threats, Vec::from)))
        })
    }

    /// The move's own cell, if the opponent's taking it is why most other moves fail.
    pub(super) fn contested_cell(&self, square: Square) -> Option<Claim> {
        (self.puzzling().len() > self.keeping()?.len()).then_some(())?;
        self.prevents(square, vec![square], |_, _| Some(Gain::Cell))
    }

    /// What the opponent has to guard against after the move, if most replies do not.
    pub(super) fn trap(&self, square: Square) -> Option<Claim> {
        let after = self.game.after(square).ok().filter(|it| !it.is_over())?;
        let theirs = Survey::new(self.prover, &after, self.value.for_next_position());
        let &defence = theirs.keeping()?.first()?;
        let Claim::Prevents(refutation) = (theirs.parry(defence))
            .or_else(|| theirs.prevention(defence))
            .or_else(|| self.is_lost().then(|| theirs.contested_cell(defence))?)?
        else {
            return None;
        };
        let wins = !self.is_lost() || matches!(refutation.gain, Gain::Attack(_));
        (2 * refutation.refuted.len() >= after.legal_moves().len())
            .then_some(Claim::Trap { refutation, wins })
    }

    /// A move that changes nothing but whose turn it is, where only such moves keep the result.
    pub(super) fn pass(&self, square: Square) -> Option<Claim> {
        let is_idle = |square: Square| {
            let counts = |side, cell| self.board.with(side, square).has_two(side, cell);
            !(Side::BOTH.into_iter())
                .any(|side| counts(side, square) || counts(side, above(square)))
        };
        let applies = self.game.rules().has_gravity()
            && is_idle(square)
            && self.failing().len() >= self.keeping()?.len()
            && !self.failing().iter().any(|&it| is_idle(it));
        applies.then_some(Claim::Passes)
    }

    /// Of the `replies` whose gain the move stops, the one that refutes the most moves. `gain`
    /// says what a reply makes after a move.
    fn prevents(
        &self,
        square: Square,
        mut replies: Vec<Square>,
        gain: impl Fn(Square, Square) -> Option<Gain>,
    ) -> Option<Claim> {
        crate::sort::ascending(&mut replies);
        replies.dedup();
        let puzzling = self.puzzling();
        let gain_after = |played, reply| {
            let after = self.after(played);
            after.is_playable(reply).then(|| gain(played, reply))?
        };
        let refutation = |reply: Square| {
            let gains = (puzzling.iter()).filter_map(|&it| Some((it, gain_after(it, reply)?)));
            let gains: Vec<_> = gains.collect();
            let alike = |gain: &Gain| {
                gains
                    .iter()
                    .filter(|it| it.1.cells() == gain.cells())
                    .count()
            };
            let gain = gains.iter().rev().max_by_key(|it| alike(&it.1))?.1.clone();
            let allows =
                |played| gain_after(played, reply).is_some_and(|it| it.cells() == gain.cells());
            if allows(square) || self.outlasts(&gain, square, reply) {
                return None;
            }
            let is_attack = matches!(gain, Gain::Attack(_));
            let (refuted, exceptions): (Vec<_>, Vec<_>) = (puzzling.iter())
                .partition(|&&it| allows(it) && (is_attack || self.refutes(reply, it)));
            // A gain that good moves allow as well is not what makes a move fail.
            let keeping = self.keeping().unwrap_or_default().iter();
            let harmless = keeping.filter(|&&it| allows(it)).count();
            let is_the_reason = refuted.len() > exceptions.len().max(harmless)
                && (is_attack || self.stands_out(reply, refuted[0]));
            is_the_reason.then_some(Refutation {
                reply,
                gain,
                refuted,
                exceptions,
            })
        };
        let best = (replies.into_iter().filter_map(refutation))
            .min_by_key(|it| (it.exceptions.len(), it.reply != square));
        best.map(Claim::Prevents)
    }

    /// Whether a reply still makes its gain after the move: the same threats among others, or the
    /// same attack once the move's own threat has been blocked.
    fn outlasts(&self, gain: &Gain, square: Square, reply: Square) -> bool {
        let (after, opponent) = (self.after(square), self.me.other());
        match (gain, after.wins(self.me).first()) {
            (Gain::Attack(attack), Some(&block)) => {
                let blocked = after.with(opponent, block);
                Attack::find(&blocked, opponent, Some(reply), attack.moves()).is_some()
            }
            (Gain::Threats(threats), _) if after.is_playable(reply) => {
                let answered = after.with(opponent, reply);
                (threats.iter()).all(|&it| answered.is_lasting_threat(opponent, it))
            }
            _ => false,
        }
    }

    /// Whether a reply to a move that fails is proven to make it fail.
    fn refutes(&self, reply: Square, played: Square) -> bool {
        let after = self.game.after(played).ok().zip(self.result());
        after.is_some_and(|(after, result)| {
            self.prover.reaches(&after, reply, -result.just_below()) == Some(true)
        })
    }

    /// Where most replies refute a move, one is the reason that it fails only if it is the best.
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
