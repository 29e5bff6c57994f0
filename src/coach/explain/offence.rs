//! Claims of what a move makes for the mover, now or on its next turn.

use super::attack::Attack;
use super::claim::{Claim, Gain};
use super::forcing::LONGEST_CHAIN;
use super::survey::Survey;
use super::threat::favoured_side;
use super::value::{Proof, Value};
use crate::engine::Score;
use crate::game::{Setup, Square};

impl Survey<'_> {
    pub(super) fn attack(&self, square: Square) -> Option<Claim> {
        let moves = match self.value {
            Value::Proven(Proof::Win(moves)) => moves,
            Value::Proven(_) => return None,
            Value::Estimated(_) => LONGEST_CHAIN,
        };
        Attack::find(&self.board, self.me, Some(square), moves).map(Claim::Attacks)
    }

    /// An attack that a quiet move makes ready, if every reply allows that one or another.
    pub(super) fn sure_attack(&self, square: Square) -> Option<Claim> {
        let (attack, after) = (self.attack_prepared(square)?, self.after(square));
        let allows_one = |reply| {
            Attack::find(
                &after.with(self.me.other(), reply),
                self.me,
                None,
                LONGEST_CHAIN,
            )
            .is_some()
        };
        (self.is_won() && after.moves().all(allows_one)).then(|| prepares(attack, true))
    }

    /// An attack that a quiet move makes ready, as no move which fails does.
    pub(super) fn attack_ahead(&self, square: Square) -> Option<Claim> {
        let attack = self.attack_prepared(square)?;
        let does_the_same = |&other: &Square| self.attack_prepared(other).is_some();
        (!self.puzzling().iter().any(does_the_same)).then(|| prepares(attack, false))
    }

    fn attack_prepared(&self, square: Square) -> Option<Attack> {
        let attack = Attack::find(&self.after(square), self.me, None, LONGEST_CHAIN);
        attack.filter(|it| it.moves() > 1)
    }

    /// A threat that the move is the first half of, as no move which fails is. After most replies
    /// the second half has to win, and no later than the move promises.
    pub(super) fn threat_ahead(&self, square: Square) -> Option<Claim> {
        let threats = |first: Square, next: Square| {
            let (mut threats, without) =
                (self.favoured(&self.after(first), next), self.after(next));
            threats.retain(|&it| !without.is_threat(self.me, it));
            threats
        };
        let (after, score) = (self.game.after(square).ok()?, self.value.score(self.game)?);
        let replies = after.legal_moves();
        replies.iter().find_map(|&next| {
            let made = threats(square, next);
            let is_alone = |&other: &Square| other == next || threats(other, next) != made;
            let wins = |&&reply: &&Square| {
                after.after(reply).is_ok_and(|game| {
                    made.iter().all(|&it| it != reply)
                        && self
                            .prover
                            .reaches(&game, next, score.max(Score::SLOWEST_WIN))
                            == Some(true)
                })
            };
            let is_the_point = !made.is_empty()
                && self.puzzling().iter().all(is_alone)
                && 2 * replies.iter().filter(wins).count() > replies.len();
            is_the_point.then_some(Claim::Prepares {
                next,
                gain: Gain::Threats(made),
                is_sure: false,
            })
        })
    }

    /// New threats on which the plan or the count rests.
    pub(super) fn decisive_threats(&self, square: Square, backing: &Claim) -> Option<Claim> {
        let decisive = match backing {
            Claim::Counts(count) => &count.threats,
            Claim::Follows { plan, .. } => &plan.goal,
            _ => return None,
        };
        let mut threats = self.board.threats_made(self.me, square);
        threats.retain(|it| decisive.contains(it));
        self.threatens(threats)
    }

    /// New threats of the kind that wins. In a draw they are the point only if most moves fail.
    pub(super) fn favoured_threats(&self, square: Square) -> Option<Claim> {
        let claim = self.threatens(self.favoured(&self.board, square))?;
        (self.is_won() || self.is_hard_to_find()).then_some(claim)
    }

    /// Whether most moves fail, or nothing is known of them.
    pub(super) fn is_hard_to_find(&self) -> bool {
        (self.keeping()).is_none_or(|keeping| keeping.len() <= self.failing().len())
    }

    /// The claim of some threats, but for any that a move which fails makes too.
    fn threatens(&self, mut threats: Vec<Square>) -> Option<Claim> {
        threats.retain(|&threat| {
            !(self.failing().iter()).any(|&it| self.after(it).is_threat(self.me, threat))
        });
        (!threats.is_empty()).then_some(Claim::Threatens(threats))
    }

    /// The threats that a move makes on the mover's kind of row, with none of the opponent's lower
    /// in their bin.
    fn favoured(&self, board: &Setup, square: Square) -> Vec<Square> {
        let mut threats = board.threats_made(self.me, square);
        threats.retain(|&cell| {
            favoured_side(board.rules(), cell) == self.me
                && !board.has_threat_below(self.me.other(), cell)
        });
        threats
    }
}

fn prepares(attack: Attack, is_sure: bool) -> Claim {
    Claim::Prepares {
        next: attack.first(),
        gain: Gain::Attack(attack),
        is_sure,
    }
}
