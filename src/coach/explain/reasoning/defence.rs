//! What a move does against the opponent's win.

use super::{Inquiry, RIVALS};
use crate::coach::explain::best_play::best_line;
use crate::coach::explain::forcing::{LONGEST_CHAIN, forcing_line};
use crate::coach::explain::what_if::above;
use crate::coach::{FollowUp, Plan, Point, Proof, Value};
use crate::engine::Score;
use crate::game::{Setup, Side, Square};

/// The most cells that a plan of defence names.
const SPOILERS: usize = 3;

impl Inquiry<'_> {
    pub(super) fn block(&self) -> Option<Point> {
        let span = self.board.line_through(self.me.other(), self.square)?;
        let others = self.after.wins(self.me.other());
        Some(Point::Blocks { span, others })
    }

    /// A win by threats that the opponent has ready, and that the move stops for good.
    pub(super) fn parry(&self) -> Option<Point> {
        let opponent = self.me.other();
        let attack = |board: &Setup| forcing_line(board, opponent, None, LONGEST_CHAIN);
        let plan = Plan::read(&self.board, opponent, attack(&self.board)?)?;
        // A threat of the mover's own only puts the attack off until it has been blocked.
        let settled = match self.after.wins(self.me).first() {
            Some(&block) => self.after.with(opponent, block),
            None => self.after.clone(),
        };
        let is_no_slower = matches!(self.value, Value::Proven(Proof::Loss(n)) if n <= plan.moves());
        let is_needed =
            || (self.others()).any(|it| attack(&self.board.with(self.me, it)).is_some());
        (!is_no_slower && attack(&settled).is_none() && is_needed()).then_some(Point::Parries(plan))
    }

    /// Why the move holds a draw.
    pub(super) fn defence(&self) -> Option<Point> {
        (self.only_safe_move())
            .or_else(|| self.hold())
            .or_else(|| self.prevention(Score::DRAW))
            .or_else(|| self.poison())
            .or_else(|| self.standoff(self.me))
            .or_else(|| self.standoff(self.me.other()))
    }

    /// Why the move puts off a loss: a much quicker win that needs its cell, or else the win itself.
    pub(super) fn resistance(&self) -> Option<Point> {
        self.only_safe_move().or_else(|| {
            let plan = self
                .planner
                .plan_against(self.game, self.square, self.value);
            let much_worse = self.value.score(self.game)?.just_below();
            (self.taken_away(much_worse))
                .or(plan.map(Point::Delays))
                .or_else(|| self.poison())
        })
    }

    /// A win that needs the move's cell, after another move that scores below `score`. There is
    /// something else to tell, so this gets little effort.
    pub(super) fn taken_away(&self, score: Score) -> Option<Point> {
        let planner = self.planner.glancing();
        let glance = Inquiry::new(&planner, self.game, self.square, self.value);
        let needs_cell =
            |it: &Point| matches!(it, Point::Prevents { plan, .. } if plan.needs(self.square));
        glance.prevention(score).filter(needs_cell)
    }

    /// The opponent's threats just above the other moves.
    pub(super) fn poison(&self) -> Option<Point> {
        let opponent = self.me.other();
        let cells = self.others().map(above);
        let threats: Vec<_> = cells
            .filter(|&it| self.board.is_threat(opponent, it))
            .collect();
        let is_alone = threats.len() == self.others().count();
        let applies = self.game.rules().has_gravity() && self.after.wins(opponent).is_empty();
        (applies && !threats.is_empty()).then_some(Point::Avoids { threats, is_alone })
    }

    pub(super) fn only_safe_move(&self) -> Option<Point> {
        (self.poison()).filter(|it| matches!(it, Point::Avoids { is_alone: true, .. }))
    }

    fn hold(&self) -> Option<Point> {
        let follow_up = FollowUp::find(&self.after, self.me)?;
        let cells = self.spoilers(self.me, &follow_up.claimed, &self.after);
        (!cells.is_empty()).then_some(Point::Holds(follow_up, cells))
    }

    /// Where no move loses: the cells with which `defender` stops the other side's last lines.
    fn standoff(&self, defender: Side) -> Option<Point> {
        let (solver, after) = (
            self.planner.solver.as_ref()?,
            self.game.after(self.square).ok()?,
        );
        let rest = best_line(solver, &after, Score::DRAW, &self.planner.limit);
        let line: Vec<_> = std::iter::once(self.square).chain(rest).collect();
        let own = line
            .iter()
            .copied()
            .skip(usize::from(defender != self.me))
            .step_by(2);
        let cells = self.spoilers(defender, &own.collect::<Vec<_>>(), &self.board);
        // A search that was cut short may have missed a move that loses.
        let is_sure = !self.planner.limit.is_reached();
        (is_sure && !cells.is_empty()).then_some(Point::Standoff {
            defender,
            cells,
            line,
        })
    }

    /// A few of the `cells` that `defender` gets, each of which stops another of the opponent's
    /// lines: those that are nearest to complete.
    fn spoilers(&self, defender: Side, cells: &[Square], board: &Setup) -> Vec<Square> {
        let (mut board, mut spoilers) = (board.clone(), Vec::new());
        while spoilers.len() < SPOILERS {
            let nearest = |&cell: &Square| {
                let spans = board.spans_through(cell);
                let missing = spans.filter_map(|span| board.missing(defender.other(), span));
                Some((missing.min()?, cell.row, cell))
            };
            let Some((.., cell)) = cells.iter().filter_map(nearest).min() else {
                break;
            };
            board.put(defender, cell);
            spoilers.push(cell);
        }
        spoilers
    }

    /// The win that a move below `score` allows: if possible, one that needs this move's cell.
    pub(super) fn prevention(&self, score: Score) -> Option<Point> {
        let refuted = |other| {
            let value = self.planner.value_below(self.game, other, score)?;
            Some((other, self.planner.plan_against(self.game, other, value)?))
        };
        let mut refutations = self.rivals().filter_map(refuted).take(RIVALS);
        let first = refutations.next()?;
        let (other, plan) = match first.1.needs(self.square) {
            true => first,
            false => refutations
                .find(|it| it.1.needs(self.square))
                .unwrap_or(first),
        };
        Some(Point::Prevents { other, plan })
    }
}
