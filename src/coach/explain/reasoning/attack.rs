//! What a quiet move does towards a win.

use super::{Inquiry, RIVALS};
use crate::coach::{Ending, Plan, Point, Role, Route, favoured_side};
use crate::engine::Score;
use crate::game::Square;

impl Inquiry<'_> {
    pub(super) fn quiet_win(&self) -> Option<Point> {
        let Some(plan) = self.planner.plan_from(self.game, self.square, self.value) else {
            return self.prevention(Score::DRAW).or_else(|| self.poison());
        };
        if let Route::FollowUp(_) = plan.route {
            return Some(Point::Wins(plan, Role::Unclear));
        }
        let role = (self.part_in(&plan))
            .or_else(|| self.gets_there_first())
            .or_else(|| self.support(&plan));
        match role {
            Some(role) => Some(Point::Wins(plan, role)),
            None => (self.taken_away(Score::DRAW)).or(Some(Point::Wins(plan, Role::Unclear))),
        }
    }

    /// The move's part in the plan's ending, or in its timing.
    fn part_in(&self, plan: &Plan) -> Option<Role> {
        let span = plan.spans.iter().find(|span| span.contains(self.square));
        Some(
            match (plan.made_at, span, self.after.wins(self.me).first()) {
                (Some(0), ..) => Role::Threatens,
                (_, Some(&span), _) => Role::Builds(span),
                (_, _, Some(&block)) => Role::Forces(block),
                (None, ..) if self.is_under(plan.threat) => Role::Climbs,
                (None, ..) if plan.ending == Ending::Zugzwang => Role::Waits,
                _ => return None,
            },
        )
    }

    /// Another natural move, after which the opponent would save the game on this move's cell.
    fn gets_there_first(&self) -> Option<Role> {
        let (solver, limit) = (self.planner.solver.as_ref()?, &self.planner.limit);
        let saves = |&other: &Square| {
            let after = self.game.after(other);
            after.is_ok_and(|it| {
                solver.move_reaches(&it, self.square, Score::DRAW, limit) == Ok(true)
            })
        };
        self.rivals()
            .take(RIVALS)
            .find(saves)
            .map(Role::GetsThereFirst)
    }

    /// A cell of the ending's lines that the move brings nearer.
    fn support(&self, plan: &Plan) -> Option<Role> {
        let cells = plan
            .spans
            .iter()
            .flat_map(|&span| span.cells().map(move |cell| (cell, span)));
        let lowest = cells.filter(|it| self.is_under(it.0)).min_by_key(|it| it.0);
        lowest.map(|(cell, span)| Role::Supports(cell, span))
    }

    fn is_under(&self, cell: Square) -> bool {
        let Square { column, row } = self.square;
        self.game.rules().has_gravity() && cell.column == column && cell.row > row
    }

    /// Where nothing is proven of the position: a plan that needs no search, or a rule of thumb.
    pub(super) fn rule_of_thumb(&self) -> Option<Point> {
        let plan = Plan::following_up(&self.board, self.me, self.square);
        (plan.map(|plan| Point::Wins(plan, Role::Unclear)))
            .or_else(|| self.only_safe_move())
            .or_else(|| self.favoured_threat())
            .or_else(|| self.centre())
    }

    fn favoured_threat(&self) -> Option<Point> {
        let rules = self.game.rules();
        let is_telling = |&cell: &Square| {
            !self.board.is_threat(self.me, cell)
                && !self.after.is_playable(cell)
                && favoured_side(rules, cell) == self.me
        };
        self.after
            .threats(self.me)
            .find(is_telling)
            .map(Point::Threatens)
    }
}
