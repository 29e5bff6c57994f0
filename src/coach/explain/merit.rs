//! Chooses, among the claims that are true of a good move, those that tell it from the moves that
//! fail: first what it does, and then what wins or holds the game after it.

use super::attack::Attack;
use super::claim::{Claim, Gain, Reason};
use super::count::Count;
use super::plan::Plan;
use super::survey::Survey;
use super::value::{Proof, Value};
use crate::game::Square;

/// Of equal moves, so many are searched for the one that is easiest to explain.
const MOVES_COMPARED: usize = 3;
/// The opening lasts until one cell in so many is taken.
const OPENING: usize = 5;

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
            let planned = self.planned_answer().filter(|it| moves.contains(it));
            let compared = planned.iter().chain(moves).take(MOVES_COMPARED);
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
        let is_opening = self.game.current().piece_count() < self.game.rules().cells() / OPENING;
        let claim = (self.forcing_move(square))
            .or_else(|| self.attack_ahead(square))
            .or_else(|| self.threat_ahead(square))
            .or_else(|| match is_opening {
                true => self.centre(square),
                false => (self.pass(square))
                    .or_else(|| self.avoidance())
                    .or_else(|| self.contested_cell(square)),
            });
        Vec::from_iter(claim)
    }

    fn block(&self, square: Square) -> Option<Claim> {
        let opponent = self.me.other();
        (self.board.is_threat(opponent, square))
            .then(|| Claim::Blocks(self.after(square).wins(opponent)))
    }

    /// The answer that is due, if the mover is keeping to a plan.
    pub(super) fn planned_answer(&self) -> Option<Square> {
        let mut before = self.game.clone();
        let last = before.undo().filter(|_| self.prover.keeps_plan)?;
        self.fitting(Plan::find(&before)?)?
            .answer(&self.board, last)
    }

    pub(super) fn plan(&self, square: Square) -> Option<Claim> {
        let plan = self.fitting(Plan::find(&self.game.after(square).ok()?)?)?;
        let is_kept = self.planned_answer() == Some(square);
        Some(Claim::Follows { plan, is_kept })
    }

    /// A plan that only holds is no reason where there may be a win.
    fn fitting(&self, plan: Plan) -> Option<Plan> {
        (plan.wins() || self.value == Value::Proven(Proof::Draw)).then_some(plan)
    }

    /// What wins or holds the game after the move, against every defence.
    fn backing(&self, square: Square) -> Option<Claim> {
        if self.planned_answer() == Some(square)
            && let Some(plan) = self.plan(square)
        {
            return Some(plan);
        }
        let may_win = self.is_won() || !self.value.is_proven();
        let count = may_win.then(|| Count::find(&self.after(square), self.me.other(), self.me));
        match count.flatten() {
            Some(it) if it.is_stacked() || it.is_short() => Some(Claim::Counts(it)),
            count => self.plan(square).or(count.map(Claim::Counts)),
        }
    }

    /// How the opponent wins after the move, if there is a short way to say it.
    fn loss(&self, square: Square) -> Option<Claim> {
        let (after, opponent) = (self.after(square), self.me.other());
        let Value::Proven(Proof::Loss(moves)) = self.value else {
            return None;
        };
        (Attack::find(&after, opponent, None, moves).map(Claim::Faces))
            .or_else(|| Count::find(&after, opponent, opponent).map(Claim::Counts))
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
        let best = self.prover.best_moves(&game, value);
        let next =
            (!best.is_empty()).then(|| Survey::new(self.prover, &game, value).merit(&best))?;
        let has_point = match &next.claims[..] {
            [Claim::Prevents(refutation), ..] => refutation.gain != Gain::Cell,
            [Claim::Forces(..)] => false,
            _ => next.is_active(),
        };
        (has_point && (self.is_won() || self.is_hard_to_find()))
            .then(|| Claim::Forces(block, next.into()))
    }

    fn centre(&self, square: Square) -> Option<Claim> {
        let rules = self.game.rules();
        let is_middle = |at: usize, length: usize| (2 * at + 1).abs_diff(length) <= 1;
        let lines = |cell| rules.spans_through(cell).count();
        let applies = is_middle(square.column, rules.width())
            && (self.board.moves()).all(|it| it == square || lines(it) < lines(square));
        applies.then(|| Claim::Centre(lines(square)))
    }
}

/// Lower for claims that explain more.
fn vagueness(claims: &[Claim]) -> usize {
    match claims {
        [.., Claim::Follows { .. } | Claim::Counts(_)] => 0,
        [Claim::Avoids(_) | Claim::Centre(_) | Claim::HoldsOut, ..] => 2,
        [] => 3,
        _ => 1,
    }
}
