//! Chooses, among the things that are true of a move, the one that is why it is good or bad.
//!
//! What forces matters comes first, then what is proven for every defence, then single lines of
//! best play, and rules of thumb last.

use super::follow_up::FollowUp;
use super::forcing::{LONGEST_CHAIN, forcing_line};
use super::planner::Planner;
use super::sketch::{Sketch, above};
use super::{Ending, Plan, Point, Proof, Reason, Role, Route, Value, favoured_side, warning};
use crate::engine::{Score, estimate};
use crate::game::{Game, Side, Square};

/// The opening lasts until one cell in so many is taken.
const OPENING: usize = 5;
/// How many worse moves are followed up, in search of one that shows what the move is for.
const RIVALS: usize = 3;
/// The most cells that a plan of defence names.
const SPOILERS: usize = 3;

/// One move under the glass.
pub(super) struct Inquiry<'a> {
    planner: &'a Planner,
    game: &'a Game,
    square: Square,
    value: Value,
    me: Side,
    board: Sketch,
    after: Sketch,
}

impl<'a> Inquiry<'a> {
    /// `value` is that of the move, which has to be legal.
    pub(super) fn new(planner: &'a Planner, game: &'a Game, square: Square, value: Value) -> Self {
        let (me, board) = (game.side_to_move(), Sketch::new(game.current()));
        let after = board.with(me, square);
        Self {
            planner,
            game,
            square,
            value,
            me,
            board,
            after,
        }
    }

    /// Why the move is as good as it is.
    pub(super) fn merit(&self) -> Reason {
        let point = (self.forced_win())
            .or_else(|| self.block())
            .or_else(|| self.parry())
            .or_else(|| self.centre().filter(|_| self.is_opening()))
            .or_else(|| match self.value {
                Value::Proven(Proof::Win(_)) => self.quiet_win(),
                Value::Proven(Proof::Draw) => self.defence(),
                Value::Proven(Proof::Loss(_)) => self.resistance(),
                Value::Estimated(_) => self.rule_of_thumb(),
            });
        Reason::new(self.game, self.square, point.unwrap_or(Point::Nothing))
    }

    /// What the move allows or misses, given the value of the best one: whichever is easier to see.
    pub(super) fn fault(&self, best_value: Value) -> Option<Reason> {
        warning(self.game, self.square).or_else(|| {
            let allowed = self
                .planner
                .plan_against(self.game, self.square, self.value);
            let missed = self.planner.plan(self.game, best_value);
            let missed = missed.filter(|plan| plan.first() != self.square);
            let point = match (allowed, missed) {
                (Some(allowed), Some(missed)) if missed.difficulty() < allowed.difficulty() => {
                    Point::Misses(missed)
                }
                (Some(allowed), _) => Point::Allows(allowed),
                (None, missed) => Point::Misses(missed?),
            };
            Some(Reason::new(self.game, self.square, point))
        })
    }

    fn is_opening(&self) -> bool {
        self.game.current().piece_count() < self.game.rules().cells() / OPENING
    }

    fn others(&self) -> impl Iterator<Item = Square> {
        self.board.moves().filter(|&it| it != self.square)
    }

    fn forced_win(&self) -> Option<Point> {
        let moves = match self.value {
            Value::Proven(Proof::Win(moves)) => moves,
            _ => LONGEST_CHAIN,
        };
        let line = forcing_line(&self.board, self.me, Some(self.square), moves)?;
        let plan = Plan::read(&self.board, self.me, line)?;
        Some(Point::Wins(plan, Role::Threatens))
    }

    fn block(&self) -> Option<Point> {
        let span = self.board.line_through(self.me.other(), self.square)?;
        let others = self.after.wins(self.me.other());
        Some(Point::Blocks { span, others })
    }

    /// A win by threats that the opponent has ready, and that the move stops for good.
    fn parry(&self) -> Option<Point> {
        let opponent = self.me.other();
        let attack = |board: &Sketch| forcing_line(board, opponent, None, LONGEST_CHAIN);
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

    fn centre(&self) -> Option<Point> {
        let (rules, Square { column, row }) = (self.game.rules(), self.square);
        let is_middle = |at: usize, length: usize| (2 * at + 1).abs_diff(length) <= 1;
        let edge = Square { column: 0, row };
        let [lines, edge_lines] =
            [self.square, edge].map(|it| self.board.spans_through(it).count());
        let is_central = is_middle(column, rules.width())
            && (rules.has_gravity() || is_middle(row, rules.height()));
        (is_central && lines > edge_lines).then_some(Point::Centre {
            lines,
            edge,
            edge_lines,
        })
    }

    fn quiet_win(&self) -> Option<Point> {
        let Some(plan) = self.planner.plan_from(self.game, self.square, self.value) else {
            return self.poison().or_else(|| self.prevention(Score::DRAW));
        };
        let role = self.role(&plan);
        if role != Role::Unclear || matches!(plan.route, Route::FollowUp(_)) {
            return Some(Point::Wins(plan, role));
        }
        let role = self.gets_there_first().unwrap_or(role);
        Some(Point::Wins(plan, role))
    }

    fn role(&self, plan: &Plan) -> Role {
        let span = plan.spans.iter().find(|span| span.contains(self.square));
        let is_under = self.game.rules().has_gravity() && plan.threat.column == self.square.column;
        match (plan.made_at, span, self.after.wins(self.me).first()) {
            (Some(0), ..) => Role::Threatens,
            (_, Some(&span), _) => Role::Builds(span),
            (_, _, Some(&block)) => Role::Forces(block),
            (None, ..) if is_under => Role::Climbs,
            (None, ..) if plan.ending == Ending::Zugzwang => Role::Waits,
            _ => Role::Unclear,
        }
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

    /// The other moves that do not lose at once, the most natural first.
    fn rivals(&self) -> impl Iterator<Item = Square> {
        let moves = estimate::ranked_moves(self.game.current()).into_iter();
        moves.filter(|&it| it != self.square && self.board.is_safe(self.me, it))
    }

    fn defence(&self) -> Option<Point> {
        (self.only_safe_move())
            .or_else(|| self.hold())
            .or_else(|| self.prevention(Score::DRAW))
            .or_else(|| self.poison())
    }

    fn resistance(&self) -> Option<Point> {
        let plan = self
            .planner
            .plan_against(self.game, self.square, self.value);
        (self.only_safe_move())
            .or(plan.map(Point::Delays))
            .or_else(|| self.poison())
    }

    fn rule_of_thumb(&self) -> Option<Point> {
        let plan = Plan::following_up(&self.board, self.me, self.square);
        (plan.map(|plan| Point::Wins(plan, Role::Unclear)))
            .or_else(|| self.only_safe_move())
            .or_else(|| self.favoured_threat())
            .or_else(|| self.centre())
    }

    /// The opponent's threats just above the other moves.
    fn poison(&self) -> Option<Point> {
        let opponent = self.me.other();
        let cells = self.others().map(above);
        let threats: Vec<_> = cells
            .filter(|&it| self.board.is_threat(opponent, it))
            .collect();
        let is_alone = threats.len() == self.others().count();
        let applies = self.game.rules().has_gravity() && self.after.wins(opponent).is_empty();
        (applies && !threats.is_empty()).then_some(Point::Avoids { threats, is_alone })
    }

    fn only_safe_move(&self) -> Option<Point> {
        (self.poison()).filter(|it| matches!(it, Point::Avoids { is_alone: true, .. }))
    }

    fn hold(&self) -> Option<Point> {
        let follow_up = FollowUp::find(&self.after, self.me)?;
        let mut cells = follow_up.spoilers(&self.after, self.me.other());
        cells.truncate(SPOILERS);
        (!cells.is_empty()).then_some(Point::Holds(follow_up, cells))
    }

    /// The win that a move below `score` allows: if possible, one that needs this move's cell.
    fn prevention(&self, score: Score) -> Option<Point> {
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
