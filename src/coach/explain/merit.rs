//! Chooses, among the claims that are true of a good move, those that tell it from the moves that
//! fail: first what it does, and then what wins or holds the game after it.

use super::attack::Attack;
use super::claim::{Claim, Reason};
use super::count::Count;
use super::plan::Plan;
use super::survey::{Survey, is_opening};
use super::value::{Proof, Value};
use crate::game::{Game, Square};

/// Of equal moves, so many are searched for the one that is easiest to explain.
const MOVES_COMPARED: usize = 3;

impl Survey<'_> {
    /// Of some legal `moves` that are equally good, the reason for the one that is easiest to
    /// explain, or else for the first.
    pub(super) fn merit(&self, moves: &[Square]) -> Reason {
        let first_with = |claim: &dyn Fn(Square) -> Option<Claim>| {
            let found = moves.iter().find_map(|&it| Some((it, claim(it)?)))?;
            Some((found.0, vec![found.1]))
        };
        let forced = first_with(&|it| self.attack(it)).or_else(|| first_with(&|it| self.block(it)));
        if let Some((square, claims)) = forced {
            return Reason::new(self.game, square, claims);
        }
        let (square, claims) = first_with(&|it| self.sure_attack(it)).unwrap_or_else(|| {
            let compared = moves.iter().take(MOVES_COMPARED);
            let explained = compared.map(|&it| (it, self.quiet_claims(it)));
            let clearest = explained.min_by_key(|(_, claims)| vagueness(claims));
            clearest.expect("there is a move")
        });
        Reason {
            keeping: self.keeping().unwrap_or_default().to_vec(),
            ..Reason::new(self.game, square, claims)
        }
    }

    fn quiet_claims(&self, square: Square) -> Vec<Claim> {
        let urgent = self.only_safe_move(square).or_else(|| self.parry(square));
        if self.is_lost() {
            let sequel = urgent.is_none().then(|| self.loss(square)).flatten();
            return [urgent.or(Some(Claim::HoldsOut)), sequel]
                .into_iter()
                .flatten()
                .collect();
        }
        let Some(backing) = self.backing(square) else {
            return urgent.map_or_else(|| self.unsettled(square), |it| vec![it]);
        };
        let is_count = matches!(backing, Claim::Counts(_));
        let action = (self.decisive_threats(square, &backing))
            .or(urgent)
            .or_else(|| self.prevention(square))
            .or_else(|| {
                is_count.then(|| self.waiting_move(square).or_else(|| self.avoidance()))?
            });
        action.into_iter().chain([backing]).collect()
    }

    /// What a move does where no plan or count settles the game.
    fn unsettled(&self, square: Square) -> Vec<Claim> {
        let both = [self.prevention(square), self.favoured_threats(square)];
        if both.iter().any(Option::is_some) {
            return both.into_iter().flatten().collect();
        }
        let claim = (self.forcing_move(square))
            .or_else(|| self.attack_ahead(square))
            .or_else(|| self.threat_ahead(square));
        let groundwork = self.groundwork(square);
        if claim.is_none() && !groundwork.is_empty() {
            return groundwork;
        }
        let claim = claim
            .or_else(|| match is_opening(self.game) {
                true => self.centre(square),
                false => (self.pass(square))
                    .or_else(|| self.avoidance())
                    .or_else(|| self.contested_cell(square)),
            })
            // Where most moves draw, the reason to choose one is the problem that it sets.
            .or_else(|| (!self.is_won() && !self.is_hard_to_find()).then(|| self.trap(square))?);
        Vec::from_iter(claim)
    }

    fn block(&self, square: Square) -> Option<Claim> {
        let opponent = self.me.other();
        (self.board.is_threat(opponent, square))
            .then(|| Claim::Blocks(self.after(square).wins(opponent)))
    }

    /// The answer that is due in the plan that the mover was told, if that plan still serves.
    pub(super) fn kept_plan(&self) -> Option<(Square, Claim)> {
        let (answer, plan) = self.prover.told.as_ref()?.answer_in(self.game)?;
        let plan = self.fitting(plan)?;
        let is_kept = true;
        Some((answer, Claim::Follows { plan, is_kept }))
    }

    pub(super) fn plan(&self, square: Square) -> Option<Claim> {
        let plan = self.fitting(Plan::find(&self.game.after(square).ok()?)?)?;
        let is_kept = false;
        Some(Claim::Follows { plan, is_kept })
    }

    /// A plan that only holds is no reason where there may be a win.
    fn fitting(&self, plan: Plan) -> Option<Plan> {
        (plan.wins() || self.value == Value::Proven(Proof::Draw)).then_some(plan)
    }

    /// What wins or holds the game after the move, against every defence.
    fn backing(&self, square: Square) -> Option<Claim> {
        if let Some((_, plan)) = self.kept_plan().filter(|it| it.0 == square) {
            return Some(plan);
        }
        let may_win = self.is_won() || !self.value.is_proven();
        let count = may_win.then(|| Count::find(&self.after(square), self.me.other(), self.me));
        match count.flatten() {
            Some(it) if it.is_stacked() || it.is_short() => Some(Claim::Counts(it)),
            count => self.plan(square).or(count.map(Claim::Counts)),
        }
    }

    /// What is left to say in a lost game: a short proof of the loss, or else a trap, or else the
    /// point of the winning reply.
    fn loss(&self, square: Square) -> Option<Claim> {
        let Value::Proven(Proof::Loss(moves)) = self.value else {
            return None;
        };
        let (board, opponent) = (self.after(square), self.me.other());
        let (after, value) = (
            self.game.after(square).ok()?,
            self.value.for_next_position(),
        );
        let attack = Attack::find(&board, opponent, None, moves);
        (attack.map(|it| Claim::Faces(Reason::of_attack(&after, it))))
            .or_else(|| Count::find(&board, opponent, opponent).map(Claim::Counts))
            .or_else(|| self.trap(square))
            .or_else(|| self.plain_best_move(&after, value).map(Claim::Faces))
    }

    /// A best move of a later position, if its point needs no look further ahead.
    fn plain_best_move(&self, game: &Game, value: Value) -> Option<Box<Reason>> {
        let best = self.prover.best_moves(game, value);
        best.first()?;
        let reason = Survey::new(self.prover, game, value).merit(&best);
        let looks_ahead = matches!(
            reason.claims[..],
            [
                Claim::Forces(..) | Claim::Prepares { is_sure: false, .. },
                ..
            ]
        );
        (reason.is_active() && !looks_ahead).then(|| reason.into())
    }

    fn waiting_move(&self, square: Square) -> Option<Claim> {
        let is_free = self.keeping().is_some() && self.puzzling().is_empty();
        (is_free && !self.is_under_a_threat(square)).then_some(Claim::Waits)
    }

    /// A threat that has to be blocked, if the move after it has a point of its own.
    fn forcing_move(&self, square: Square) -> Option<Claim> {
        let &block = self.after(square).wins(self.me).first()?;
        let game = self.game.after(square).ok()?.after(block).ok()?;
        let value = self.value.for_next_position().for_next_position();
        (self.is_won() || self.is_hard_to_find()).then_some(())?;
        Some(Claim::Forces(block, self.plain_best_move(&game, value)?))
    }

    fn centre(&self, square: Square) -> Option<Claim> {
        let rules = self.game.rules();
        let is_middle = |cell: Square| (2 * cell.column + 1).abs_diff(rules.width()) <= 1;
        let lines = |cell| rules.spans_through(cell).count();
        // An even width has two middles.
        let is_behind = |it| lines(it) < lines(square) + usize::from(is_middle(it));
        let applies = is_middle(square) && self.board.moves().all(is_behind);
        applies.then_some(Claim::Centre)
    }
}

/// Lower for claims that explain more.
fn vagueness(claims: &[Claim]) -> usize {
    match claims {
        [.., Claim::Follows { .. } | Claim::Counts(_)] => 0,
        [Claim::HoldsOut] | [] => 3,
        [
            Claim::Avoids(_) | Claim::Builds(_) | Claim::Spoils(_) | Claim::Centre,
            ..,
        ]
        | [_, Claim::Faces(_)] => 2,
        _ => 1,
    }
}
