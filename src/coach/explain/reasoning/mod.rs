//! Chooses, among the things that are true of a move, the one that is why it is good or bad.
//!
//! What forces matters comes first, then what is proven for every defence, then single lines of
//! best play, and rules of thumb last.

mod attack;
mod defence;

use super::forcing::{LONGEST_CHAIN, forcing_line};
use super::plan::{Plan, Route};
use super::planner::Planner;
use super::reason::{Point, Reason, Role};
use super::value::{Proof, Value};
use super::warning::warning;
use crate::engine::{Score, estimate};
use crate::game::{Game, Setup, Side, Square};

/// The opening lasts until one cell in so many is taken.
const OPENING: usize = 5;
/// How many worse moves are followed up, in search of one that shows what the move is for.
const RIVALS: usize = 3;
/// A game that is over in so few moves is out of the opening, however empty the board.
const NEAR_END: usize = 6;

/// One move whose reason is wanted.
pub(super) struct Inquiry<'a> {
    planner: &'a Planner,
    game: &'a Game,
    square: Square,
    value: Value,
    me: Side,
    board: Setup,
    after: Setup,
}

impl<'a> Inquiry<'a> {
    /// `value` is that of the move, which has to be legal.
    pub(super) fn new(planner: &'a Planner, game: &'a Game, square: Square, value: Value) -> Self {
        let (me, board) = (game.side_to_move(), Setup::from(game.current()));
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
    pub(super) fn fault(&self, best_value: Value) -> Reason {
        warning(self.game, self.square).unwrap_or_else(|| {
            let allowed = self
                .planner
                .plan_against(self.game, self.square, self.value);
            let point = match (allowed, self.missed_win(best_value)) {
                (Some(allowed), Some(missed)) if allowed.difficulty() <= missed.difficulty() => {
                    Point::Allows(allowed)
                }
                (_, Some(missed)) => Point::Misses(missed),
                (allowed, None) => allowed.map_or(Point::Nothing, Point::Allows),
            };
            Reason::new(self.game, self.square, point)
        })
    }

    /// A move whose value is not proven may win as well. It is blamed only for passing up a win by
    /// threats, and only if it has none of its own.
    fn missed_win(&self, best_value: Value) -> Option<Plan> {
        let plan = self.planner.plan(self.game, best_value)?;
        let is_worse =
            self.value.is_proven() || plan.route == Route::Forced && self.forced_win().is_none();
        (is_worse && plan.first() != self.square).then_some(plan)
    }

    /// The most natural move that is proven to give up the win or the draw, or to lose sooner, and its value.
    pub(super) fn rival(&self) -> Option<(Square, Value)> {
        let same_result = self.value.score(self.game)?.min(Score::SLOWEST_WIN);
        let worse = |other| {
            Some((
                other,
                self.planner.value_below(self.game, other, same_result)?,
            ))
        };
        self.rivals().find_map(worse)
    }

    fn is_opening(&self) -> bool {
        use Proof::{Loss, Win};
        let is_ending = matches!(
            self.value,
            Value::Proven(Win(..=NEAR_END) | Loss(..=NEAR_END))
        );
        !is_ending && self.game.current().piece_count() < self.game.rules().cells() / OPENING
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

    /// The other moves that do not lose at once, the most natural first.
    fn rivals(&self) -> impl Iterator<Item = Square> {
        let moves = estimate::ranked_moves(self.game.current()).into_iter();
        moves.filter(|&it| it != self.square && self.board.is_safe(self.me, it))
    }
}
